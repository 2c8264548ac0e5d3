"""When it fails: a short condition that fits every trial so far, and outlasts an attempt to refute it."""

from __future__ import annotations

from banrye.diagnosis.condition import proposals
from banrye.diagnosis.condition.model import Conjecture, Upheld
from banrye.diagnosis.condition.observations import Observations
from banrye.diagnosis.condition.refutation import Refutation, explore
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.pool import LONGEST
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark

_TRIES = 3  # claims of each kind
# These are the same on any input, or are not about one test case.
_NEEDS_NONE = (
    "local-file",
    "debug-output",
    "output-format",
    "leftover-state",
    "too-slow",
    "too-much-memory",
    "late-mark",
)


def examine(evidence: Evidence) -> Finding:
    """The first claim that stands. The inputs that refute one shape the next."""
    failure, mistake = evidence.failure, evidence.mistake
    # Runs that are cut short show nothing of a program that is only slow.
    is_moot = mistake.id in _NEEDS_NONE if mistake else failure.verdict == "time_limit"
    # A fix is worth more, and a compiler needs longer to find one.
    needed = diagnosis_effort.STEP + diagnosis_effort.FIX_BUILDS * (not evidence.source.language.interpreted)
    if is_moot or len(failure.case.input) > LONGEST or not evidence.has_time(needed):
        return Finding()
    seen = Observations(evidence)
    if failure.case.input not in seen.decided:
        return Finding()
    explore(evidence, seen)
    until = evidence.allow(diagnosis_effort.CLAIMS)
    tried: set[Conjecture] = set()
    for propose in (proposals.exact, proposals.sufficient, proposals.necessary):
        for _try in range(_TRIES):
            proposal = not until.expired and propose(seen)
            if not proposal or proposal.claim in tried:
                break
            tried.add(proposal.claim)
            if upheld := Refutation(evidence, seen, proposal.claim).attempt(len(tried) * proposal.rivals):
                return Finding() if evidence.sampler.is_partial else _finding(seen, upheld)
    return Finding()


def _finding(seen: Observations, upheld: Upheld) -> Finding:
    claim, condition = upheld.claim, upheld.claim.condition

    def explains(trial: Trial) -> bool:
        return (facts := seen.facts(trial)) is None or condition.holds(facts)

    return Finding(
        said=(Remark("claim", upheld=upheld),),
        fails_when=Remark("condition", condition=condition) if claim.is_exact else None,
        explains=explains if condition.atoms and not claim.is_necessary else None,
    )


EXPERIMENT = Experiment(examine, "condition", ("model", "cause"))
