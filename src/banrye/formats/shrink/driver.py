"""The shrinker's memory: the best input so far, and the gate that every candidate must pass."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from hashlib import blake2b

from banrye.formats.base.bulk import without_collecting
from banrye.formats.base.terms import Record
from banrye.formats.constructs.construct import NumberField
from banrye.formats.model import Format
from banrye.formats.plan import plan_of
from banrye.formats.sources.layout import Layout
from banrye.formats.sources.replay import Cut, replay_and_count
from banrye.formats.write import write

# The caller's budget is only checked in `fails`, so a pass must not run long without calling it.
_MOST_IDLE_CELLS = 400_000


class Stalled(Exception):
    """A pass is producing nothing that is worth running."""


class Descent:
    def __init__(self, fmt: Format, values: Record, fails: Callable[[str], bool]) -> None:
        self.idle = 0
        self.squares = _squares(fmt)
        self.values = values  # of the best
        self._fmt, self._fails = fmt, fails
        self._tried: set[bytes] = set()
        self._cuts: set[tuple[Cut, ...]] = set()

    @cached_property
    def best(self) -> Layout:
        """A long start takes a second to lay out, and may never be edited."""
        with without_collecting():
            return Layout(self._fmt, self.values)

    @cached_property
    def length(self) -> int:
        """Of the best input's text."""
        return len(write(self._fmt, self.values))

    def attempt(self, base: Layout, changes: Mapping[int, int], *cuts: Cut) -> bool:
        """Whether `base`, with these cells changed and these cuts made, became the best input."""
        if not cuts and all(base.flat[place] == value for place, value in changes.items()):
            return False
        if self.idle > _MOST_IDLE_CELLS:
            raise Stalled
        if not changes:  # passes overlap, and on a large input each replay counts
            if cuts in self._cuts:
                return False
            self._cuts.add(cuts)
        self.idle += min(len(base.flat), _MOST_IDLE_CELLS // 8) + 10
        with without_collecting():
            replayed = replay_and_count(self._fmt, base, changes, *cuts)
        if replayed is None or replayed.size > self.best.size:
            return False
        values = replayed.values
        text = write(self._fmt, values)
        digest = blake2b(text.encode(), digest_size=16).digest()
        if digest in self._tried:
            return False
        self._tried.add(digest)
        layout = Layout(self._fmt, values) if replayed.size == self.best.size else None
        if layout and not layout.is_simpler(self.best):
            return False
        self.idle = 0
        if not self._fails(text):
            return False
        self._cuts.clear()
        with without_collecting():
            self.best = layout or Layout(self._fmt, values)
        self.values, self.length = values, len(text)
        return True


def _squares(fmt: Format) -> set[NumberField]:
    """The dimensions that measure both some rows and something in each of them."""
    plan, keys = plan_of(fmt), set[str]()
    for repeat in plan.repeats:
        inner = {key for part in repeat.body.descendants() for size in part.sizes() for key in size.names}
        keys |= repeat.length.names & inner
    return {number for number in plan.numbers if number.key in keys}


def least_working(low: int, high: int, works: Callable[[int], bool]) -> int:
    """Binary search for the least of low..high that works, taking it that `high` does. `low` goes first."""
    if low >= high or works(low):
        return min(low, high)
    while high - low > 1:
        # Over a wide range, first find the number of digits: most answers are small.
        wide = low >= 0 and high > 64 * (low + 1)
        middle = 1 << (low.bit_length() + high.bit_length()) // 2 if wide else (low + high) // 2
        low, high = (low, middle) if works(middle) else (middle, high)
    return high
