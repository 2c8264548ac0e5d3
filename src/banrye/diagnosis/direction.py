"""Which way wrong outputs err. Too small points at a case that is missed, and too large at one too many."""

from __future__ import annotations

import re

from banrye.diagnosis.causes import cause, mistake_of
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark

_FEWEST = 12  # wrong outputs
_FEWEST_WRAPPED = 3
_SLIGHT = 10


def examine(evidence: Evidence) -> Finding:
    trials = evidence.sampler.history(evidence.earlier)
    outputs = {trial.run.output.strip() if trial.run.verdict == "passed" else None for trial in trials}
    if len(trials) >= _FEWEST and len(outputs) == 1 and None not in outputs:
        return Finding(said=(_sameness(evidence, _count(evidence, trials), is_blank=outputs == {b""}),))
    if evidence.mistake or evidence.failure.verdict != "wrong_answer":
        return Finding()
    failed = [trial for trial in trials if trial.verdict == "wrong_answer"]
    # Where outputs are not compared place by place, the numbers that differ need not be the wrong ones.
    is_placed = not evidence.problem.checker and evidence.problem.compare != "any-order"
    wrong = [_errors(trial) for trial in failed] if is_placed else []
    errors = set[int]().union(*wrong) if all(wrong) else set()
    if len(wrong) >= _FEWEST_WRAPPED and errors and not any(each % 2**32 for each in errors):
        return cause(mistake_of("wraps"), evidence.source, None, Remark("errs by 2³²", count=len(wrong)))
    if len(failed) < _FEWEST:
        return Finding()
    count = _count(evidence, failed)
    if errors:
        way = _one_way(errors)
        return Finding(said=(Remark("errs one way", count=count, is_low=way[0], by=way[1]),) if way else ())
    if evidence.source.harness or any(each.expected is None for each in failed):
        return Finding()
    extra = {len(each.run.output.split()) - len((each.expected or b"").split()) for each in failed}
    # A checker may accept any number of values, so only a constant difference tells.
    way = _one_way(extra) if is_placed or len(extra) == 1 else None
    return Finding(said=(Remark("miscounts", count=count, is_low=way[0], by=way[1]),) if way else ())


def _count(evidence: Evidence, trials: list[Trial]) -> int:
    """A condition counts the inputs of one test case, and the two counts stand side by side."""
    alone = sum(not evidence.sampler.has_several_tests(trial.case) for trial in trials)
    return alone if alone >= _FEWEST else len(trials)


def _one_way(errors: set[int]) -> tuple[bool, int | None] | None:
    """Whether all are too low, and by how much if that is always the same; None where they go both ways."""
    if min(errors) <= 0 <= max(errors):
        return None
    return min(errors) < 0, abs(min(errors)) if len(errors) == 1 and abs(min(errors)) <= _SLIGHT else None


def _sameness(evidence: Evidence, count: int, is_blank: bool) -> Remark:
    if evidence.source.harness:
        return Remark("returns the same", count=count)
    return Remark("silent", count=count) if is_blank else Remark("constant", count=count)


def _errors(trial: Trial) -> set[int]:
    """By how much each number is off; none unless only whole numbers differ."""
    wanted, given = (trial.expected or b"").split(), trial.run.output.split()
    if trial.verdict != "wrong_answer" or len(wanted) != len(given):
        return set()
    pairs = [pair for pair in zip(wanted, given, strict=True) if pair[0] != pair[1]]
    if not all(re.fullmatch(rb"-?\d{1,30}", word) for pair in pairs for word in pair):
        return set()
    return {int(shown) - int(right) for right, shown in pairs} - {0}


EXPERIMENT = Experiment(examine, "condition", ("model", "cause"))
