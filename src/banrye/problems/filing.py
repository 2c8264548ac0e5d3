"""How a setter has filed a problem's tests and solutions: in groups, and by the verdicts they should get."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from banrye.languages.sources import Source
from banrye.running.runs import Verdict

Verdicts = frozenset[Verdict]
PASSES: Verdicts = frozenset({"passed"})
WRONG: Verdicts = frozenset({"wrong_answer"})
SLOW: Verdicts = frozenset({"time_limit"})
CRASHES: Verdicts = frozenset({"runtime_error", "memory_limit", "output_limit"})
FAILS = WRONG | SLOW | CRASHES
ANYTHING = PASSES | FAILS


class Batch(NamedTuple):
    """A group of tests. One with points is a subtask."""

    name: str
    folder: Path | None = None  # where a new test of it would be saved, as NAME.in and NAME.ans
    points: float | None = None  # for passing all of it
    by_test: bool = False  # each test that passes earns its share of them
    needs: tuple[str, ...] = ()  # the groups that must pass too, before it earns anything
    is_samples: bool = False
    validator_args: tuple[tuple[str, ...], ...] = ()  # for each of the problem's validators, in their order
    checker_args: tuple[str, ...] = ()  # for its checker or interactor
    full_score: float | None = None  # the most that its checker can give one test, if that is known


class Expectation(NamedTuple):
    """What a solution should get on some tests."""

    permitted: Verdicts = ANYTHING  # every test gets one of these
    required: Verdicts = ANYTHING  # and some test one of these
    tests: frozenset[str] | None = None  # their origins; None for all, and for every other valid input
    label: str = ""  # the setter's name for those tests


class Filed(NamedTuple):
    """One of the setter's solutions."""

    path: Path  # a file or a folder
    heading: str  # what it is filed under, in the setter's word
    expectations: tuple[Expectation, ...]  # all of them hold
    source: Source | None = None  # None where it cannot be run here
    obstacle: str = ""  # and then why not, as a sentence
    points: tuple[float, float] | None = None  # the least and the most that it should score
    sets_time_limit: bool = True  # if it is accepted, and the limit is not stated

    @property
    def permitted(self) -> Verdicts:
        """On any valid input."""
        return ANYTHING.intersection(*(each.permitted for each in self.expectations if each.tests is None))

    @property
    def is_accepted(self) -> bool:
        return self.permitted == PASSES


class TimeRule(NamedTuple):
    """How the time limit should stand to the setter's solutions."""

    above_accepted: float = 2  # it is at least this many times the slowest accepted solution's time
    below_slow: float = 1.5  # a slow solution takes at least this many times it
    resolution: float = 1  # seconds; a limit that is worked out is a multiple of this
    is_stated: bool = True  # or else it follows from the accepted solutions, by this rule
