"""A long failure made anew in a plain manner, which is far cheaper than editing it, and has a pattern."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from banrye.formats import attempts
from banrye.formats.base.errors import FormatError
from banrye.formats.base.terms import Record
from banrye.formats.constructs.choice import choices_in
from banrye.formats.extents import extents, measure
from banrye.formats.model import Format
from banrye.formats.plan import plan_of
from banrye.formats.shapes.plain import Manner, Plain
from banrye.formats.shrink.driver import least_working
from banrye.formats.sizing import WIDE

_SIMPLEST, _HIGHEST, _UP = Manner("simplest"), Manner("highest", "star"), Manner("up")
_ALTERNATING, _SPREAD, _DOWN = Manner("alternating"), Manner("spread"), Manner("down")
# Where tables end and integers wrap.
_ROUND = sorted({*(1 << bits for bits in range(4, 24)), *(n * 10**k for n in (1, 2, 5) for k in range(8))})
_SAMPLING = 97  # rows apart
_MOST = 0.75  # of the rows


class Remaking:
    def __init__(self, fmt: Format, values: Record, fails: Callable[[Record], bool]) -> None:
        self._fmt, self._plan, self._fails = fmt, plan_of(fmt), fails
        dimensions = {extent.name for extent in extents(fmt) if extent.dimension}
        self._least = {n.name: max(n.domain.least, 0) for n in self._plan.numbers if n.name in dimensions}
        self._singles = {name: value for name, value in values.items() if isinstance(value, int)}
        self.best, self.manner, self._sizes = values, _SIMPLEST, self._measured(values)
        self._passed: Record | None = None  # the latest that did

    @property
    def counts(self) -> bool:
        return self.manner.values in ("up", "down", "spread")

    def uniform(self) -> Iterator[Manner]:
        """With the failure's own mix of kinds of line."""
        return self._leaning([each._replace(mostly=self._usual_kind()) for each in (_SIMPLEST, _HIGHEST)])

    def varied(self) -> Iterator[Manner]:
        """The likeliest first, since there is time for only a dozen."""
        return self._leaning(list(self._varied()))

    def _leaning(self, manners: list[Manner]) -> Iterator[Manner]:
        yield from manners
        if self._plan.tests:
            yield from (manner._replace(lean=WIDE) for manner in manners)

    def _varied(self) -> Iterator[Manner]:
        usual = self._usual_kind()
        kinds = max((len(choice.options) for choice in choices_in(self._plan.parts)), default=0)
        # Kinds that take turns may undo each other. The one that builds something up is mostly listed first.
        others = [kind for kind in range(kinds) if kind != usual]
        building = others.pop(0) if others and usual is None else usual
        yield from (manner._replace(mostly=building) for manner in (_UP, _SPREAD))
        if building != usual:
            yield from (_HIGHEST._replace(mostly=building), _UP, _SPREAD)
        yield from (manner._replace(mostly=usual) for manner in (_ALTERNATING, _DOWN))
        yield from (_UP._replace(mostly=kind) for kind in others)

    def shorten(self, manners: Iterable[Manner]) -> bool:
        """Whether an input of the same sizes fails in some manner. `best` is then the shortest of those."""
        if not any(self._attempt(manner, self._sizes) for manner in manners):
            return False
        # What is cheap comes first, and makes the later tries cheaper still.
        for name, least in self._least.items():
            self._resized(name, max(least, 1))
        for name in self._unsimple():
            self._attempt(self.manner._replace(flat=self.manner.flat | {name}), self._sizes)
        # One size may hold another up, as a connected graph's vertices do its edges.
        settled: set[str] = set()
        while waiting := [name for name in self._least if name not in settled]:
            name, before = max(waiting, key=self._sizes.__getitem__), self._sizes
            _least_size(max(self._least[name], 1), before[name], partial(self._resized, name))
            settled = {name} if self._sizes != before else settled | {name}
        return True

    def _usual_kind(self) -> int | None:
        keys = [choice.key for choice in choices_in(self._plan.parts)]
        lists = (items for items in self.best.values() if keys and isinstance(items, list))
        rows = (item for items in lists for item in items[::_SAMPLING] if isinstance(item, dict))
        kinds = Counter(row[key] for row in rows for key in keys if key in row)
        return next((kind for kind, count in kinds.items() if count > _MOST * kinds.total()), None)

    def _unsimple(self) -> list[str]:
        names = [extent.name for extent in extents(self._fmt) if not extent.dimension]
        if self.manner.values == "simplest":
            return [name for name in names if name in self._singles]
        return names if len(names) > 1 or self.manner.mostly is not None else []

    def _resized(self, name: str, size: int) -> bool:
        return size >= self._sizes[name] or self._attempt(self.manner, self._sizes | {name: size})

    def _attempt(self, manner: Manner, sizes: dict[str, int]) -> bool:
        tries = attempts.in_style(Plain(manner, self._singles), self._plan.room)
        try:
            made = attempts.first_large(self._fmt, tries, sizes)
        except FormatError:
            return False
        measured = self._measured(made)  # a size gives way where the format needs more
        if any(measured[name] > size for name, size in self._sizes.items()) or made == self._passed:
            return False
        if made != self.best and not self._fails(made):
            self._passed = made
            return False
        self.best, self.manner, self._sizes = made, manner, measured
        return True

    def _measured(self, values: Record) -> dict[str, int]:
        measured = measure(self._fmt, values)
        return {name: measured[name] for name in self._least}


def _least_size(low: int, high: int, works: Callable[[int], bool]) -> None:
    """A failure mostly begins at a round size or just past one, so those go first. `low` has passed."""
    marks = [low, *(size for size in _ROUND if low < size < high), high]
    at = least_working(0, len(marks) - 1, lambda index: index > 0 and works(marks[index]))
    low, high = marks[max(at - 1, 0)], marks[at]
    if high - low > 1 and works(high - 1):
        least_working(low + 1, high - 1, works)
