"""Every input in turn, as an odometer counts: each walk repeats the last one's choices but for its end.

A *box* gives fields a *window* each, the lowest and the highest cell that they may take. Only the constructs'
own checks refuse anything else, so the walks that end well are all the valid inputs in the box.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from banrye.formats.base.errors import DeadEnd
from banrye.formats.base.terms import ELEMENT, PREVIOUS
from banrye.formats.constructs.binary_tree import Depths
from banrye.formats.constructs.construct import column_of
from banrye.formats.constructs.supplier import Supplier
from banrye.formats.constructs.traits import Distinct

if TYPE_CHECKING:
    from banrye.formats.base.terms import Frame, Record
    from banrye.formats.constructs.array import ArrayField
    from banrye.formats.constructs.block import Block
    from banrye.formats.constructs.choice import OneOf
    from banrye.formats.constructs.construct import Field, NumberField
    from banrye.formats.constructs.repeat import Repeat
    from banrye.formats.values.allowed import Allowed

    Box = Mapping[Field, tuple[int, int]]

_MOST_STEPS = 120  # cells and rows, in one input
_WIDEST = 1 << 20  # cells for one field to choose from
_MOST_TESTED = 2000  # the same, where each must be tested for being allowed
_PROBES = 40


class TooMany(Exception):
    """The inputs in this box cannot all be made."""


class Census(NamedTuple):
    inputs: float
    walks: float  # those that come to a dead end too


class Odometer(Supplier):
    def __init__(self, body: Block, box: Box) -> None:
        super().__init__()
        self._body, self._box = body, box
        self.cut: set[Field] = set()  # those whose window has kept out a cell that was allowed
        self.is_partial = False  # whether something in the box is valid, and yet is never made
        self._choices: list[int] = []
        self._options: list[int] = []  # how many there were, for each choice of this walk
        self._steps = 0
        self._rng: Random | None = None  # for the choices past those that are repeated

    def walks(self) -> Iterator[Record | None]:
        """None for each dead end. Raises `TooMany`."""
        choices = self._choices = []
        while True:
            yield self._one()
            while choices and choices[-1] + 1 == self._options[len(choices) - 1]:
                choices.pop()
            if not choices:
                return
            choices[-1] += 1

    def census(self) -> Census:
        """About how many there are, from a few walks at random (Knuth's estimate). Raises `TooMany`."""
        self._rng, inputs, walks = Random(0), 0.0, 0.0
        try:
            for _probe in range(_PROBES):
                self._choices, alike = [], 1.0
                is_valid = self._one() is not None
                for count in self._options:
                    alike *= count
                inputs, walks = inputs + (alike if is_valid else 0), walks + alike
        finally:
            self._rng = None
        return Census(inputs / _PROBES, walks / _PROBES)

    def number(self, field: NumberField) -> int:
        return self._pick(self._cells(field), field)

    def cells(self, field: ArrayField, length: int | None) -> list[int]:
        assert length is not None
        cells: list[int] = []
        is_distinct = any(isinstance(trait, Distinct) for trait in field.traits)
        is_shape = any(isinstance(trait, Depths) for trait in field.traits)
        options: Sequence[int] = ()
        for index in range(length):
            if field.by_element:
                self.scope[ELEMENT], self.scope[PREVIOUS] = index + 1, cells[-1] if cells else None
            if field.by_element or not index:
                options = range(length) if is_shape else self._cells(field)
            is_pruned = is_distinct and len(options) <= _MOST_STEPS
            cells.append(self._pick([c for c in options if c not in cells] if is_pruned else options, field))
        if (
            field.is_text
            and "  " in (word := field.pack(cells))
            and field.settled(cells, self.scope) != cells
        ):
            self.is_partial |= word == word.strip()  # it would be read, but few problems mean to allow it
            raise DeadEnd(field.place)
        return cells

    def option(self, choice: OneOf) -> int:
        return self._pick(range(len(choice.options)), choice)

    def edges(self, graph: Repeat, count: int) -> Frame:
        rows = self.rows(graph, count)
        return {name: column_of(rows, name) for name in graph.names}

    def rows(self, repeat: Repeat, count: int | None) -> list[Record]:
        assert count is not None
        rows: list[Record] = []
        for _row in range(count):
            self._step()
            rows.append(repeat.row(self, rows))
        return rows

    def _one(self) -> Record | None:
        self.scope, self._options, self._steps = {}, [], 0
        try:
            return self.walk(self._body)
        except (DeadEnd, ArithmeticError):
            return None

    def _cells(self, field: Field) -> Sequence[int]:
        """Those that are allowed here, and lie in its window."""
        domain = field.domain
        allowed = domain.allowed(self.scope)
        if domain.member:  # its table is only a sample
            least, most = _ends(allowed, domain.low.at(self.scope), domain.high.at(self.scope))
        elif allowed.size:
            least, most = allowed.cell(allowed.first), allowed.cell(allowed.last)
        else:
            return ()
        low, high = self._box.get(field, (least, most))
        if least < low or most > high:
            self.cut.add(field)
        low, high = max(low, least), min(high, most)
        if low > high:
            return ()
        first, last = (
            (low, high) if domain.member else (allowed.position(low - 1) + 1, allowed.position(high))
        )
        if last - first >= (_MOST_TESTED if domain.member else _WIDEST):
            raise TooMany
        places = range(first, last + 1)
        if domain.member:
            return [cell for cell in places if cell in allowed]
        return places if domain.plain else _Placed(allowed, places)

    def _pick(self, options: Sequence[int], at: Field | OneOf) -> int:
        if not (count := len(options)):
            raise DeadEnd(at.place)
        self._step()
        if (made := len(self._options)) == len(self._choices):
            self._choices.append(self._rng.randrange(count) if self._rng else 0)
        self._options.append(count)
        return options[self._choices[made]]

    def _step(self) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise TooMany


def _ends(allowed: Allowed, low: int, high: int) -> tuple[int, int]:
    """The least and the most that are allowed, or these bounds where a short search finds none."""
    inward = range(low, min(high, low + _MOST_TESTED) + 1), range(high, max(low, high - _MOST_TESTED) - 1, -1)
    least, most = (next(filter(allowed.__contains__, cells), cells.start) for cells in inward)
    return least, most


class _Placed(Sequence[int]):
    """The cells at these positions, each worked out only when it is asked for."""

    def __init__(self, allowed: Allowed, positions: range) -> None:
        self._allowed, self._positions = allowed, positions

    def __len__(self) -> int:
        return len(self._positions)

    def __getitem__(self, index: Any) -> Any:
        return self._allowed.cell(self._positions[index])
