"""When it fails: a short condition that fits every trial so far, and outlasts an attempt to refute it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from banrye.diagnosis.causes import quoted
from banrye.diagnosis.condition import proposals
from banrye.diagnosis.condition.model import Conjecture, Upheld
from banrye.diagnosis.condition.observations import Observations
from banrye.diagnosis.condition.refutation import Refutation, explore
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding, Trace
from banrye.diagnosis.meter import Meter
from banrye.diagnosis.pool import LONGEST
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark

Proposer = Callable[[Observations], proposals.Proposal | None]

_TRIES = 3  # claims of each kind
# These are the same on any input, or are not about one test case.
_NEEDS_NONE = ("local-file", "debug-output", "output-format", "leftover-state", "too-slow", "too-much-memory")


def examine(evidence: Evidence) -> Finding:
    if not _may_have_one(evidence, diagnosis_effort.LATEST_CONDITION):
        return Finding()
    return _search(evidence, (proposals.exact, proposals.sufficient, proposals.necessary))


def examine_lines(evidence: Evidence) -> Finding:
    """Once more for an exact one, now that the search for a fix has left a way to see which lines run."""
    trace = next((each.trace for each in evidence.findings if each.trace), None)
    if (
        not trace
        or evidence.mistake
        or evidence.is_accounted_for
        or not _may_have_one(evidence, diagnosis_effort.LATEST_CONDITION + 1)
    ):
        return Finding()
    return _search(evidence, (proposals.by_lines,), trace) if evidence.pool.passing else Finding()


def _may_have_one(evidence: Evidence, latest: float) -> bool:
    failure, mistake = evidence.failure, evidence.mistake
    # Runs that are cut short show nothing of a program that is only slow.
    is_moot = mistake.id in _NEEDS_NONE if mistake else failure.verdict == "time_limit"
    return not (is_moot or len(failure.case.input) > LONGEST or evidence.is_past(latest))


def _search(evidence: Evidence, proposers: Sequence[Proposer], trace: Trace | None = None) -> Finding:
    """The first claim that stands. The inputs that refute one shape the next."""
    seen = Observations(evidence, trace)
    if evidence.failure.case.input not in seen.decided:
        return Finding()
    meter = Meter(evidence.allowance)
    if not trace:
        explore(evidence, seen)
    tried: set[Conjecture] = set()
    for propose in proposers:
        for _try in range(_TRIES):
            proposal = seen.is_whole and not meter.past(diagnosis_effort.CLAIMS) and propose(seen)
            if not proposal or proposal.claim in tried:
                break
            tried.add(proposal.claim)
            if upheld := Refutation(evidence, seen, proposal.claim).attempt(len(tried) * proposal.rivals):
                return Finding() if evidence.sampler.is_partial else _finding(evidence, seen, upheld)
    return Finding()


def _finding(evidence: Evidence, seen: Observations, upheld: Upheld) -> Finding:
    claim, condition = upheld.claim, upheld.claim.condition
    quotes = (text for atom in condition.atoms for text in quoted(evidence.source, atom.line))

    def explains(trial: Trial) -> bool:
        return (facts := seen.facts(trial)) is None or condition.holds(facts)

    return Finding(
        said=(Remark("claim", upheld=upheld), *quotes),
        fails_when=Remark("condition", condition=condition) if claim.is_exact else None,
        explains=explains if condition.atoms and not claim.is_necessary else None,
    )


EXPERIMENT = Experiment(examine, "condition", ("model", "cause"))
BY_LINES = Experiment(examine_lines, "contrast", ("model", "cause", "condition", "fix"))
