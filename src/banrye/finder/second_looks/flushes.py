"""Output that is flushed line by line costs little here, where it goes to a file in memory or a fast disk.

A judge's sandbox or pipe makes each write far dearer.
"""

from __future__ import annotations

from collections.abc import Sequence

from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark, Warn
from banrye.languages.sources import Source

_ON_A_JUDGE = 1e-5  # seconds for a write, so that 100,000 lines use up a limit of one second
_ANYWHERE = 1e-7  # no machine writes faster
_MANY = 20_000  # fewer are not what makes a program slow


def look(pipeline: Pipeline, source: Source, passes: Sequence[Trial], warn: Warn) -> None:
    judge = pipeline.judge
    if judge.problem.interactor or not passes:  # an interactive program must flush
        return
    trial = max(passes, key=lambda each: _pieces(each.run.output))
    harmful = max((judge.limits.seconds - trial.run.seconds) / _ON_A_JUDGE, _MANY)
    if _pieces(trial.run.output) < harmful or trial.run.seconds < harmful * _ANYWHERE:
        return
    if (writes := judge.solution.writes(trial.case.input, judge.limits, len(trial.run.output))) >= harmful:
        warn(Remark("many flushes", count=round(writes, 2 - len(str(writes)))))


def _pieces(output: bytes) -> int:
    """The most writes that it is likely to take: one for each value, and one for what follows it."""
    return 2 * (output.count(b"\n") + output.count(b" "))
