"""An input's parts as things to draw, each cut to what a reader can take in.

Each class has a macro in `assets/figures.html`, named by its `kind`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from banrye.formats import parts
from banrye.formats.parts import Part, Value
from banrye.i18n import _
from banrye.views.numbers import short
from banrye.views.report_page import network
from banrye.views.text import plain

FIRST_CELLS, LAST_CELLS = 40, 8
ROWS, COLUMNS = 20, 30
CASES = 6  # and half as many at each level below
_WIDTH = 21  # any 64-bit number is shown whole
_SHADES = 5
_DEPTHS = "depths in "
_BLANKS = (".", "0", 0, " ")  # what an empty square usually is

Bar = tuple[float, float]  # where it starts and how long it is, in per cent
FirstOf = Callable[[Sequence[Value]], int]  # the number of the first of these cells


@dataclass
class Figure:
    name: str
    remark: str = field(default="", kw_only=True)  # how much there is in all, where some is left out

    @property
    def kind(self) -> str:
        return type(self).__name__.removesuffix("Figure").lower()


@dataclass
class Numbers(Figure):
    values: list[tuple[str, str]]


@dataclass
class Row(Figure):
    cells: list[tuple[int, str, Bar | None]]  # each with its place


@dataclass
class GridFigure(Figure):
    rows: list[list[tuple[str, int]]]  # each cell with its shade
    first: int  # the number of the first row, and of the first column


@dataclass
class TableFigure(Figure):
    columns: list[str]
    rows: list[tuple[list[str], list[Bar]]]
    scales: list[tuple[str, str]]  # the two ends of each column of intervals


@dataclass
class GraphFigure(Figure):
    network: network.Network
    directed: bool
    description: str


@dataclass
class Cases(Figure):
    cases: list[list[Figure]]


def figures(
    given: Sequence[Part], first_of: FirstOf = lambda _cells: 1, cases: int = CASES
) -> Iterator[Figure]:
    arrays = {part.name: part for part in given if isinstance(part, parts.Array)}
    for are_numbers, run in groupby(given, lambda part: isinstance(part, parts.Number)):
        if are_numbers:
            yield Numbers(
                "", [(each.name, _text(each.text)) for each in run if isinstance(each, parts.Number)]
            )
        else:
            for part in run:
                # A binary tree comes as two arrays: its values from left to right, and their depths.
                depths = arrays.get(_DEPTHS + part.name)
                if depths and isinstance(part, parts.Array):
                    yield _binary_tree(part, depths)
                elif not part.name.startswith(_DEPTHS):
                    yield from _figures_of(part, first_of, cases)


def _figures_of(part: Part, first_of: FirstOf, cases: int) -> Iterator[Figure]:
    match part:
        case parts.Word():
            yield _row(part.name, part.text, 0, first=first_of(part.text))
        case parts.Array(first_child=int(first_child)) if part.values:
            yield _row(part.name, part.values, 0, first=first_child)
            yield _graph(_as_tree(part, first_child))
        case parts.Array():
            yield _row(part.name, part.values, part.decimals, bars=True, first=first_of(part.values))
        case parts.Grid() if part.rows:
            yield _grid(part, first_of(part.rows[0]))
        case parts.Table() if part.rows:
            yield _table(part)
        case parts.Graph() if part.vertices:
            yield _graph(part)
        case parts.Group() if part.rows:
            shown = [list(figures(row, first_of, max(1, cases // 2))) for row in part.rows[:cases]]
            yield Cases("", shown, remark=_first(len(shown), len(part.rows)))


def _row(name: str, values: Sequence[Value], decimals: int, bars: bool = False, first: int = 1) -> Row:
    count = len(values)
    places = sorted({*range(count)[:FIRST_CELLS], *range(count)[-LAST_CELLS:]})
    numbers = _numbers([values[at] for at in places]) if bars and count > 1 else []
    low, high = min([0, *numbers]), max([0, *numbers])
    drawn = (
        [_bar(0, number, low, high) for number in numbers] if len(set(numbers)) > 1 else [None] * len(places)
    )
    cells = [(at + first, _text(values[at], decimals), bar) for at, bar in zip(places, drawn, strict=True)]
    remark = _("{count:,} in all").format(count=count) if len(places) < count else ""
    return Row(name, cells, remark=remark if count else _("(nothing)"))


def _grid(grid: parts.Grid, first: int) -> GridFigure:
    rows: list[Sequence[Value]] = [row[:COLUMNS] for row in grid.rows[:ROWS]]
    kinds = sorted({value for row in rows for value in row}, key=lambda value: (value not in _BLANKS, value))
    # A few kinds of square get a colour each; many numbers, or many letters, would be noise.
    shades = (
        {value: at + (kinds[0] not in _BLANKS) for at, value in enumerate(kinds)}
        if len(kinds) < _SHADES
        else {}
    )
    width, remark = max(map(len, grid.rows)), ""
    if len(grid.rows) > ROWS or width > COLUMNS:
        remark = _("the top left corner of {rows:,} × {columns:,}").format(rows=len(grid.rows), columns=width)
    cells = [[(_text(value, grid.decimals), shades.get(value, 0)) for value in row] for row in rows]
    return GridFigure(grid.name, cells, first, remark=remark)


def _table(table: parts.Table) -> TableFigure:
    rows = table.rows[:ROWS]
    bars: list[list[Bar]] = [[] for _row in rows]
    scales = []
    for start, end in table.intervals:
        if numbers := _numbers([row[at] for row in rows for at in (start, end)]):
            low, high = min(numbers), max(numbers)
            scales.append((_text(low, table.decimals[start]), _text(high, table.decimals[end])))
            for each, left, right in zip(bars, numbers[::2], numbers[1::2], strict=True):
                each.append(_bar(left, right, low, high))
    texts = [list(map(_text, row, table.decimals or [0] * len(row))) for row in rows]
    shown = list(zip(texts, bars, strict=True))
    return TableFigure("", table.columns, shown, scales, remark=_first(len(rows), len(table.rows)))


def _as_tree(parents: parts.Array, first_child: int) -> parts.Graph:
    pairs = [(int(parent), child) for child, parent in enumerate(parents.values, first_child)]
    edges = [(parent, child) for parent, child in pairs if parent != parents.no_parent]
    first = min([first_child, *(parent for parent, _child in edges)])
    roots = {*range(first, first_child), *(child for parent, child in pairs if parent == parents.no_parent)}
    count = pairs[-1][1] - first + 1
    is_tree = len(roots) == 1 and len(network.reached(edges, min(roots), count)) == count
    return parts.Graph("", count, first, edges, {}, not is_tree, is_tree, min(roots, default=None))


def _graph(graph: parts.Graph) -> GraphFigure:
    def label(edge: int) -> str:
        return ", ".join(short(plain(str(column[edge])), 11) for column in graph.weights.values())

    if graph.tree:
        drawn = network.tree(graph.edges, graph.first if graph.root is None else graph.root, label)
    else:
        drawn = network.graph(range(graph.first, graph.first + graph.vertices), graph.edges, label)
    return _drawn("", drawn, graph.vertices, len(graph.edges), graph.directed)


def _binary_tree(nodes: parts.Array, depths: parts.Array) -> Figure:
    if not nodes.values:
        return _row(nodes.name, [], 0)
    drawn = network.binary_tree(
        list(map(int, depths.values)), lambda at: _text(nodes.values[at], nodes.decimals)
    )
    return _drawn(nodes.name, drawn, len(nodes.values), len(nodes.values) - 1, False)


def _drawn(name: str, drawn: network.Network, vertices: int, edges: int, directed: bool) -> GraphFigure:
    counts = {"vertices": vertices, "edges": edges}
    remark = ""
    if (len(drawn.vertices), len(drawn.links)) != tuple(counts.values()):
        remark = _("part of {vertices:,} vertices and {edges:,} edges").format(**counts)
    description = _("A graph. Vertices: {vertices:,}. Edges: {edges:,}.").format(**counts)
    return GraphFigure(name, drawn, directed, description, remark=remark)


def _numbers(values: Sequence[Value]) -> list[float]:
    """None of them, if they are words."""
    return [value for value in values if not isinstance(value, str)]


def _bar(start: float, end: float, low: float, high: float) -> Bar:
    if low == high:
        return 50, 0
    left, length = min(start, end) - low, abs(end - start)
    return round(100 * left / (high - low), 2), round(100 * length / (high - low), 2)


def _text(value: Value, decimals: int = 0) -> str:
    if isinstance(value, float):
        value = f"{value:.{decimals}f}" if decimals else str(value)
    return plain(short(value, _WIDTH))


def _first(shown: int, count: int) -> str:
    return _("the first {shown} of {count:,}").format(shown=shown, count=count) if shown < count else ""
