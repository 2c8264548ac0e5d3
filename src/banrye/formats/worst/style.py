"""A recipe for one worst case, and the style that follows it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain, filterfalse, islice
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from banrye.formats.shapes import graphs, patterns, traps
from banrye.formats.shapes.patterns import CellRow, Pattern
from banrye.formats.shapes.styles import Largest
from banrye.formats.sizing import DEEP
from banrye.formats.values.allowed import Allowed
from banrye.formats.worst.roles import END, START, Roles

if TYPE_CHECKING:
    from banrye.formats.base.terms import Frame, Scope
    from banrye.formats.constructs.construct import Field
    from banrye.formats.constructs.graph import EdgeList


Pick = Callable[[int, int], int]  # a single number, from its bounds

_MANY_ROWS = 5000


def lowest(low: int, high: int) -> int:
    return low


def highest(low: int, high: int) -> int:
    return high


def exactly(value: int) -> Pick:
    return lambda low, high: value


class WorstRecipe(NamedTuple):
    """What it leaves out is demanding too: wide queries, a deep tree, single numbers at their costliest."""

    label: str
    pattern: Pattern | None = None
    fields: Collection[Field] = ()  # those that take the pattern
    singles: Mapping[Field, Pick] = MappingProxyType({})
    queries: Pattern = patterns.wide_ranges
    kinds: Pattern | None = None  # which line of a choice each row takes
    trap: traps.Trap = traps.path
    lean: str = DEEP
    greedy: bool = False
    caps: Mapping[str, int] = MappingProxyType({})
    aimed_at_hash: bool = False
    aimed_at_python: bool = False  # and so at banrye too, wherever it puts these values in a set


class Worst(Largest):
    keeps_within = False

    def __init__(self, rng: Random, roles: Roles, recipe: WorstRecipe) -> None:
        super().__init__(rng, recipe.lean, "random", "path", recipe.greedy)
        self.roles, self.recipe = roles, recipe
        self._turn = 0

    def number(self, field: Field, low: int, high: int, near: Sequence[int]) -> int:
        roles = self.roles
        if pick := self.recipe.singles.get(field):
            return min(max(pick(low, high), low), high)
        if field not in roles.singles:  # a column, in rows that are drawn one by one
            return self.row(field, 1, low, high, near)[0]
        if roles.is_vertex(field):  # a search starts where the edges do, and ends as far away as can be
            return low if field is next(filter(roles.is_vertex, roles.singles)) else high
        return (low + high) // 2 if roles.is_position(field) else high

    def bound(self, field: Field, low: int, high: int, near: Sequence[int]) -> int:
        return self.number(field, low, high, near) if field in self.recipe.singles else high

    def row(self, field: Field, length: int, low: int, high: int, near: Sequence[int]) -> list[int]:
        return self._patterned(field, CellRow(self.rng, length, low, high, length), near)

    def grid(self, field: Field, lengths: list[int], low: int, high: int, near: Sequence[int]) -> list[int]:
        if field in self.roles.grids or len(lengths) > _MANY_ROWS:
            return self._patterned(field, CellRow(self.rng, sum(lengths), low, high, max(lengths)), near)
        return [cell for length in lengths if length for cell in self.row(field, length, low, high, near)]

    def column(self, field: Field, lows: list[int], highs: list[int], near: list[list[int]]) -> list[int]:
        """Drawn over all the ranges together; each cell is then brought within its own."""
        low, high = min(lows, default=0), max(highs, default=0)
        has_room = high - low + 1 >= (len(lows) if field.distinct else 1)
        if has_room and (field in self.recipe.fields or field in self.roles.positions):
            return self.row(field, len(lows), low, high, ())
        return super().column(field, lows, highs, near)

    def options(self, kinds: int, count: int) -> list[int]:
        if self.recipe.kinds and count:
            return self.recipe.kinds(CellRow(self.rng, count, 0, kinds - 1, count))
        return super().options(kinds, count)

    def edges(self, graph: EdgeList, vertices: int, count: int, scope: Scope) -> Frame:
        traits, alone = graph.traits, 0
        if pieces := graph.pieces(scope):  # the trap is one component, as large as the others let it be
            traits, alone = traits | {"connected"}, max(pieces[0], vertices - count, 1) - 1
        is_crowded = alone and count > graph.most_edges(vertices - alone, 1)
        if "strong" in traits or is_crowded or not 2 <= vertices - alone <= 4 * count + 16:
            return super().edges(graph, vertices, count, scope)
        vertices -= alone
        weights = graph.weights[:1] if graph.weights and graph.weights[0].domain.plain else []
        low = high = 0
        for weight in weights:
            low = max(weight.domain.low.estimate(scope, weight.domain.least), min(1, weight.domain.most))
            high = max(
                min(weight.domain.high.estimate(scope, weight.domain.most), self.roles.most(weight)), low
            )
        built = self.recipe.trap(traps.GraphSize(self.rng, traits, vertices, count, low, high))
        edges = graphs.filled(self.rng, built.edges, vertices, count, graph.traits)
        for index in built.turned if "directed" not in graph.traits else ():
            edges[index] = edges[index][::-1]
        frame = graphs.columns(
            graph,
            [u for u, _ in edges],
            [v for _, v in edges],
            (1, min(vertices, count + 1)),
            graph.ends(scope),
        )
        for weight in weights if built.weights else ():
            frame[weight.name] = (built.weights + [high] * count)[:count]
        return frame

    def choose(self, places: list[int], count: int) -> list[int]:
        """From either end in turn, which puts a start and a goal far apart."""
        self._turn += 1
        return places[:count] if self._turn % 2 else places[::-1][:count]

    def _patterned(self, field: Field, row: CellRow, near: Sequence[int]) -> list[int]:
        role = self.roles.positions.get(field.numbers()[0]) if field.scalar else None
        if self.recipe.pattern and field in self.recipe.fields:
            cells = self.recipe.pattern(row._replace(field=field, scope=self.scope))
        elif self.recipe.kinds and field in self.roles.kinds and row.length:
            cells = self.recipe.kinds(row)
        elif role:
            cells = self.recipe.queries(row._replace(side={START: -1, END: 1}.get(role, 0)))
        else:
            return super().row(field, row.length, row.low, row.high, near)
        if cells:
            cells = Allowed(row.low, row.high).fitted(cells)
        apart = field.distinct or (field in self.roles.apart and row.high - row.low >= len(cells) - 1)
        return _different(cells, row.low, row.high) if apart and cells else cells


def _different(cells: list[int], low: int, high: int) -> list[int]:
    """In place of the repeats, values that count on from the first."""
    kept = dict.fromkeys(cells)
    unused = filterfalse(
        kept.__contains__, chain(range(cells[0], high + 1), range(cells[0] - 1, low - 1, -1))
    )
    return [*kept, *islice(unused, len(cells) - len(kept))]
