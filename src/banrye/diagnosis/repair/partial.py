"""An edit that mends the counterexample and is no fix, with what else it does."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.findings import Finding, SourceChange
from banrye.diagnosis.pool import by_turns_of_output, in_turns, spread
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Judge, Trial
from banrye.finder.remarks import Remark
from banrye.languages.common.edits import Fix
from banrye.languages.sources import Source

_COUNTED = 20  # failing inputs, and passing ones


class Edited(NamedTuple):
    source: Source
    lines: tuple[Fix, ...]


class Partial(NamedTuple):
    """The edited program, as it ran on inputs that had failed or passed."""

    edited: Edited
    judge: Judge
    had_failed: list[Trial]
    had_passed: list[Trial]
    is_beaten: bool  # it has failed some input, though these may not show it

    @property
    def mended(self) -> int:
        return sum(each.verdict == "passed" for each in self.had_failed)

    @property
    def broken(self) -> int:
        return sum(each.verdict != "passed" for each in self.had_passed)

    @property
    def is_harmless(self) -> bool:
        """An input may have passed only because two bugs cancel out, but that is rare."""
        return 10 * self.broken <= len(self.had_passed)

    @property
    def is_untested(self) -> bool:
        """Where every answer was "No", an edit that always says so looks as good as any."""
        trials = (*self.had_failed, *self.had_passed)
        is_uniform = len({(each.verdict, each.run.output) for each in trials}) < 2
        return is_uniform and (len(trials) > 1 or not self.is_beaten)

    @property
    def is_lucky(self) -> bool:
        """Whether it mends little but the counterexample, as some edit does even where the idea is wrong."""
        return bool(self.had_failed) and 10 * self.mended <= len(self.had_failed)

    def finding(self, evidence: Evidence) -> Finding:
        lines, trials = self.edited.lines, (*self.had_failed, *self.had_passed)
        if not self.is_beaten and all(each.verdict == "passed" for each in trials):
            said = Remark("edit is unproved", changes=lines, inputs=1 + len(trials))
            return Finding(
                said=(said,), lines=tuple(it.line for it in lines), change=SourceChange(lines, "some")
            )
        said = Remark(
            "edit mends some",
            changes=lines,
            mended=self.mended,
            failing=len(self.had_failed),
            broken=self.broken,
            passing=len(self.had_passed),
        )
        return Finding(
            said=(said,),
            lines=tuple(each.line for each in lines),
            change=SourceChange(lines, "some"),
            explains=lambda trial: self.judge.try_one(trial.case, evidence.leash).verdict == "passed",
        )


def tried_out(
    evidence: Evidence, edited: Edited, failing: Sequence[Trial], passing: Sequence[Trial], is_beaten: bool
) -> Partial | None:
    """In a build of its own, since a switchboard only screens. None unless that passes the counterexample."""
    judge = evidence.build(edited.source)
    if not judge or evidence.retry(judge, evidence.failure).verdict != "passed":
        return None
    others = [each for each in failing if each is not evidence.failure]
    judge.try_one(evidence.failure.case, evidence.leash)  # which starts any warm host
    until = evidence.pipeline.effort.allow_seconds(diagnosis_effort.GRADING)  # no edit is shown uncounted
    partial = Partial(edited, judge, [], [], is_beaten)
    for trial in in_turns(spread(others[::-1], _COUNTED), islice(by_turns_of_output(passing), _COUNTED)):
        if not until.expired:
            again = judge.try_one(trial.case._replace(expected=trial.expected), evidence.leash)
            (partial.had_passed if trial.verdict == "passed" else partial.had_failed).append(again)
    return partial
