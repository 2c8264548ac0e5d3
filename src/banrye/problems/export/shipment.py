"""All that goes into a package, in banrye's own terms."""

from __future__ import annotations

from typing import NamedTuple

from banrye.languages.sources import Source
from banrye.problems.filing import Batch, Filed, Verdicts
from banrye.problems.problem import Case, Mode, Problem

Files = dict[str, bytes]  # by their paths within some folder


class ShippedTest(NamedTuple):
    case: Case  # with its answer
    name: str  # for its file, after a number
    groups: tuple[str, ...]  # the names of those that hold it
    is_sample: bool = False
    dialogue: bytes | None = None  # what an interactive problem shows in a sample's place


class ShippedSolution(NamedTuple):
    filed: Filed
    source: Source
    verdicts: Verdicts  # of the tests that it fails
    has_points: bool  # some, but not all


class Likeness(NamedTuple):
    """How like the answer an output must be, where the problem has no checker."""

    mode: Mode
    tolerance: float


class Shipment(NamedTuple):
    problem: Problem  # with the limits to state
    groups: list[Batch]  # of secret tests; none where they are all alike
    tests: list[ShippedTest]
    solutions: list[ShippedSolution]
    likeness: Likeness | None  # None where a program judges, or the problem states its own leeway

    @property
    def is_scored(self) -> bool:
        return any(group.points is not None for group in self.groups)
