"""A small edit that was seen to mend the program, or some of its failures. docs/fixes.md has the method."""

from __future__ import annotations

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.finder.effort import SHORT
from banrye.languages.common import syntax

_NO_SLIP = ("local-file", "too-slow")  # mistakes that no small edit mends


def examine(evidence: Evidence) -> Finding:
    failure, mistake, language = evidence.failure, evidence.mistake, evidence.source.language
    is_slow = failure.verdict == "time_limit" and (
        len(failure.case.input) > SHORT or not (mistake or evidence.pool.passing)
    )
    if is_slow or not language.repairs or (mistake and mistake.id in _NO_SLIP):
        return Finding()
    if len(evidence.text) > syntax.MAX_CHARACTERS:
        return Finding()
    # Most checks pass, and should not pay for loading this.
    from banrye.diagnosis.repair.search import FixSearch

    return FixSearch(evidence).finding()


EXPERIMENT = Experiment(examine, "fix", ("model", "cause"))
