"""A small edit that was seen to mend the program, or some of its failures. docs/fixes.md has the method."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import ENDED, Examine, Experiment
from banrye.diagnosis.findings import Finding
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.languages.common import syntax
from banrye.languages.sources import Source

if TYPE_CHECKING:
    from banrye.diagnosis.repair.switches import Switches

_NO_SLIP = ("local-file", "too-slow", "late-mark")  # no small edit mends these, or theirs has been tried


def begin(pipeline: Pipeline, source: Source, failure: Trial) -> Examine:
    repairs = source.language.repairs
    if not (repairs and repairs.schema and _can_be_edited(source)) or failure.verdict not in ENDED:
        return examine
    from banrye.diagnosis.repair.bench import with_first_board

    switches = with_first_board(pipeline, source, failure)
    return lambda evidence: examine(evidence, switches)


def examine(evidence: Evidence, switches: Switches | None = None) -> Finding:
    try:
        if not _may_be_a_slip(evidence):
            return Finding()
        # Most checks pass, and should not pay for loading this.
        from banrye.diagnosis.repair.search import FixSearch

        return FixSearch(evidence, switches).finding()
    finally:
        if switches:
            switches.stop()


def _can_be_edited(source: Source) -> bool:
    return bool(source.language.repairs) and len(source.text()) <= syntax.MAX_CHARACTERS


def _may_be_a_slip(evidence: Evidence) -> bool:
    failure, mistake = evidence.failure, evidence.mistake
    if not _can_be_edited(evidence.source) or (mistake and mistake.id in _NO_SLIP):
        return False
    return failure.verdict != "time_limit" or bool(
        failure.is_short_stall and (mistake or evidence.pool.passing)
    )


EXPERIMENT = Experiment(examine, "fix", ("model", "cause"), begin=begin)
