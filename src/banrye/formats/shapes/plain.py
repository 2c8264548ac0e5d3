"""A style with no chance in it, so that an input of any length can be told in a few lines."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice, repeat
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

from banrye.formats.shapes import draws, graphs, traps
from banrye.formats.shapes.styles import Largest
from banrye.formats.sizing import DEEP
from banrye.formats.values.allowed import simplest

if TYPE_CHECKING:
    from banrye.formats.base.terms import Frame, Scope
    from banrye.formats.constructs.construct import Field
    from banrye.formats.constructs.graph import EdgeList

Values = Literal["simplest", "highest", "up", "down", "spread", "alternating"]

_FEW = 4  # values: counting goes round so many, and stays at the last of more


class Manner(NamedTuple):
    values: Values
    tree: Literal["path", "star"] = "path"
    mostly: int | None = None  # the kind of line that all but the last rows take; else the kinds take turns
    lean: str = DEEP
    flat: frozenset[str] = frozenset()  # the fields that are at their simplest, whatever the others are


class Plain(Largest):
    keeps_within = False

    def __init__(self, manner: Manner, singles: Mapping[str, int]) -> None:
        """`singles` are numbers that keep their values."""
        super().__init__(Random(0), manner.lean, "lowest", manner.tree)
        self._manner, self._singles = manner, singles

    def _values_of(self, field: Field) -> Values:
        return "simplest" if field.name in self._manner.flat else self._manner.values

    def number(self, field: Field, low: int, high: int, near: Sequence[int]) -> int:
        if field.name in self._singles and field.domain.plain and field.name not in self._manner.flat:
            return min(max(self._singles[field.name], low), high)
        return self.row(field, 1, low, high, near)[0]

    def row(self, field: Field, length: int, low: int, high: int, near: Sequence[int]) -> list[int]:
        values, start = self._values_of(field), simplest(low, high)
        if values == "spread" and (step := (high - low) // max(length, 1)) > 2:
            return list(range(low, high, (step - 1) | 1)[:length])  # an odd step changes the low bits too
        if field.distinct:
            return list(islice(_down(low, high) if values in ("highest", "down") else _up(low, high), length))
        if values in ("simplest", "highest"):
            return [start if values == "simplest" else high] * length
        if values == "alternating":
            return list(islice(cycle((low, high)), length))
        top = min(high, start + length - 1) if high - start >= length else high
        counted = _down(low, top) if values == "down" else _up(low, high)
        if high - low < _FEW:
            return list(islice(cycle(counted), length))
        cells = list(islice(counted, length))
        return cells + cells[-1:] * (length - len(cells))

    def column(self, field: Field, lows: list[int], highs: list[int], near: list[list[int]]) -> list[int]:
        """Each cell is then brought within its own range."""
        low, high = min(lows, default=0), max(highs, default=0)
        is_crowded = high - low + 1 < (len(lows) if field.distinct else 1)
        return list(lows) if is_crowded else self.row(field, len(lows), low, high, ())

    def options(self, kinds: int, count: int) -> list[int]:
        if self._manner.mostly is None:
            return list(islice(cycle(range(kinds)), count))
        usual = self._manner.mostly % kinds
        # Whatever was built up is also asked about.
        others = [kind for kind in range(kinds) if kind != usual][: max(count - 1, 0)]
        return [usual] * (count - len(others)) + others

    def shares(self, count: int) -> list[int]:
        return [((1 << draws.SHARE_BITS) - 1) * (self._manner.values != "simplest")] * count

    def stride(self) -> int | None:
        return None if self._manner.values == "highest" else 1

    def edges(self, graph: EdgeList, vertices: int, count: int, scope: Scope) -> Frame:
        if "strong" in graph.traits or graph.pieces(scope) or vertices < 2:
            return super().edges(graph, vertices, count, scope)
        size = traps.GraphSize(self.rng, graph.traits, vertices, count, 0, 0)
        edges = traps.tree(self.tree)(size).edges
        if "multi" in graph.traits:
            edges = list(islice(chain(edges, repeat((1, 2))), count))
        edges = graphs.filled(self.rng, traps.thickened(size, edges), vertices, count, graph.traits)
        tails, heads = [u for u, _ in edges], [v for _, v in edges]
        return graphs.columns(graph, tails, heads, (1, size.reach), graph.ends(scope))

    def choose(self, places: list[int], count: int) -> list[int]:
        return places[::-1][:count]


def _up(low: int, high: int) -> chain[int]:
    """From the simplest value; those below it come last."""
    start = simplest(low, high)
    return chain(range(start, high + 1), range(start - 1, low - 1, -1))


def _down(low: int, high: int) -> range:
    return range(high, low - 1, -1)
