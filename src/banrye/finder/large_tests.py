"""A package's larger tests, one in memory at a time. There may be too many to run in a check."""

from __future__ import annotations

from collections.abc import Iterator

from banrye.problems.problem import Case, Problem
from banrye.problems.stored import loaded

_GOLDEN = 0.6180339887  # steps of this share of a circle spread evenly, however few are taken


def large_tests(problem: Problem) -> Iterator[Case]:
    """The largest first, then all sizes in turns. The judge runs them, whatever a validator says."""
    tests = problem.large_cases[::-1]
    turns = sorted(range(len(tests)), key=lambda turn: turn * _GOLDEN % 1)
    for _turn, case in sorted(zip(turns, tests, strict=True), key=lambda pair: pair[0]):
        yield loaded(case)._replace(is_vouched_for=True)
