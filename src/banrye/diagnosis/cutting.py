"""Shrinking a trial for an experiment: briefly, and by a test of its own."""

from __future__ import annotations

from collections.abc import Callable

from banrye.diagnosis.evidence import Evidence
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Trial
from banrye.finder.reducing import Enough, reduce
from banrye.problems.problem import Case, Trust

_QUICK_RUNS, _SLOW_RUNS = 300, 20


def cut_down(evidence: Evidence, start: Trial, leash: float, will_do: Callable[[Trial], bool]) -> Trial:
    """The simplest trial found that will do. `will_do` may raise `reducing.Enough`."""
    pipeline, best, seconds = evidence.pipeline, start, diagnosis_effort.CUTTING

    def keeps(case: Case) -> bool:
        nonlocal best, seconds
        if seconds <= 0:
            raise Enough
        if not isinstance(trial := pipeline.try_one(case, leash), Trial):
            return False
        seconds -= trial.run.seconds + trial.answer.seconds
        if is_kept := not trial.answer.crash and will_do(trial):
            best = trial
        return is_kept

    if evidence.problem.trust_in_made is not Trust.OUTLINED:
        runs = _QUICK_RUNS if pipeline.effort.is_quick else _SLOW_RUNS
        reduce(pipeline.judge.jury, start.case, keeps, evidence.allowance._replace(runs=runs))
    return best
