"""One more failure, that differs. The smallest input often shows a slip that hides the real fault."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from banrye.diagnosis.crash import crash_line
from banrye.diagnosis.cutting import cut_down
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.pool import LONGEST, spread
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark
from banrye.languages.endings import error_of

Differs = Callable[[Trial], bool]

_TRIED = 8


def examine(evidence: Evidence) -> Finding:
    failure = evidence.failure
    if evidence.is_accounted_for:
        return Finding()
    if evidence.mistake and evidence.mistake.id == "local-file":  # it has not read any of these inputs
        return Finding()
    if failure.verdict == "time_limit" or len(failure.case.input) > LONGEST or not evidence.has_time():
        return Finding()
    # A time limit in the pool is a shortened one.
    unshrunk = [each for each in evidence.earlier[:1] if len(each.case.input) <= LONGEST]
    failing = (*evidence.pool.failing, *unshrunk)
    others = [each for each in failing if each.verdict != "time_limit" and each is not failure]
    for words, differs in _differences(evidence) if others else ():
        # Asking an experiment about a trial costs a run.
        asked = spread(others, _TRIED) if evidence.mistake else others
        if another := _confirmed(evidence, next(filter(differs, asked), None), differs):
            said = [words]
            if another.verdict == "runtime_error" and (line := crash_line(evidence, another.run)):
                error = error_of(another.run).strip().partition("\n")[0][:100]
                said.append(Remark("line", name=evidence.source.path.name, line=line, text=error))
            elif another.verdict != "wrong_answer":
                said.append(Remark("ending", run=another.run))
            return Finding(said=tuple(said), another=another)
    return Finding()


def _differences(evidence: Evidence) -> Iterator[tuple[Remark, Differs]]:
    failure = evidence.failure
    telling = sorted((each for each in evidence.findings if each.explains), key=lambda each: not each.change)
    if known := next(iter(telling), None):
        words = Remark("another cause too") if known.mistake else Remark("outside the condition")
        words = Remark("edit leaves this") if known.change else words
        yield words, lambda trial: not (known.explains and known.explains(trial))
        return

    def manner(trial: Trial) -> tuple[str, int | None]:
        return trial.verdict, crash_line(evidence, trial.run) if trial.verdict == "runtime_error" else None

    yield Remark("another manner too"), lambda trial: manner(trial) != manner(failure)


def _confirmed(evidence: Evidence, start: Trial | None, differs: Differs) -> Trial | None:
    if not start:
        return None
    smallest = cut_down(
        evidence, start, evidence.leash, lambda trial: trial.fails_like(start) and differs(trial)
    )
    admitted = evidence.gate.admit(smallest)
    return (
        admitted if isinstance(admitted, Trial) and admitted.accuses and admitted.fails_like(start) else None
    )


EXPERIMENT = Experiment(examine, "contrast", ("model", "cause", "condition", "fix"))
