"""An input in the problem's terms, for whoever draws or describes it; and smaller inputs made from it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from banrye.formats.base.terms import HEAD, TAIL, Record
from banrye.formats.constructs.choice import OneOf
from banrye.formats.constructs.repeat import Repeat
from banrye.formats.constructs.structures import Parents
from banrye.formats.model import Format
from banrye.formats.sources.layout import Layout
from banrye.formats.sources.recorded import Recorded
from banrye.formats.sources.replay import Cut, replay

if TYPE_CHECKING:
    from banrye.formats.constructs.array import ArrayField
    from banrye.formats.constructs.construct import Field, NumberField
    from banrye.formats.constructs.graph import EdgeList


Value = int | float | str


class Number(NamedTuple):
    name: str
    value: Value
    text: str  # as the input spells it
    dimension: bool


class Array(NamedTuple):
    name: str
    values: list[Value]
    decimals: int  # how many the input shows
    first_child: int | None  # where the values are parents, the vertex whose parent comes first
    no_parent: int | None = None  # and what the root has in place of one, where it has a cell


class Word(NamedTuple):
    name: str
    text: str


class Grid(NamedTuple):
    """Rows of one array or word each, which may differ in length."""

    name: str
    rows: list[list[Value]] | list[str]
    decimals: int


class Table(NamedTuple):
    """Rows of single values. For rows of several kinds, `columns` is empty and each starts with its text."""

    name: str
    columns: list[str]
    rows: list[list[Value]]
    decimals: list[int]
    intervals: list[tuple[int, int]]  # pairs of columns, of which the second starts from the first


class Graph(NamedTuple):
    name: str
    vertices: int
    first: int  # the lowest vertex
    edges: list[tuple[int, int]]
    weights: dict[str, list[Value]]
    directed: bool
    tree: bool
    root: int | None


class Group(NamedTuple):
    """Rows that are more than a table, such as test cases."""

    name: str
    rows: list[list[Part]]


Part = Number | Array | Word | Grid | Table | Graph | Group


def parts(fmt: Format, values: Record) -> list[Part]:
    """In the order of the input."""
    viewer = _Viewer(values)
    viewer.walk(fmt.body)
    return viewer.parts


def tests(fmt: Format, values: Record) -> list[Record]:
    """One input for each test case of a leading repeat; none where the format has no test cases."""
    repeat = _test_cases(fmt)
    if repeat is None:
        return []
    count = {repeat.length.variable: 1} if not repeat.free else {}
    singles = ({**count, repeat.key: [row]} for row in values[repeat.key])
    return [single for single in singles if Recorded(single).is_valid(fmt.body)]


def count_tests(fmt: Format, values: Record) -> int:
    """0 where the format has no test cases."""
    repeat = _test_cases(fmt)
    return len(values[repeat.key]) if repeat else 0


def resized(fmt: Format, values: Record, name: str, size: int) -> Record | None:
    """The input with this extent cut to `size` wherever it is larger; None where that is not valid.

    Lists keep their starts. Values that are no dimension are clamped.
    """
    base = Layout(fmt, values)
    changes: dict[int, int] = {}
    for owner, places in base.groups.items():
        if not isinstance(owner, OneOf) and owner.name == name:
            cap = size * 10**owner.domain.spelling.decimals
            changes |= {place: max(-cap, min(base.flat[place], cap)) for place in places}
    sites = [(node, site) for node, site in base.sites if site.name == name and node.sizes[site] > size]
    cuts = [Cut(node, site, size, node.sizes[site] - size) for node, site in sites]
    return replay(fmt, base, changes, *cuts)


def _test_cases(fmt: Format) -> Repeat | None:
    """The repeat that is the whole input, but for its count; rows of several kinds are commands instead."""
    written = [part for part in fmt.body.parts if part.writes]
    repeat = written[-1] if written else None
    if not isinstance(repeat, Repeat) or type(repeat) is not Repeat or fmt.function:
        return None
    head = [field.name for part in written[:-1] for field in part.fields()]
    if len(head) != len(written) - 1 or head != [repeat.length.variable] * (not repeat.free):
        return None
    inner = list(repeat.body.descendants())
    uses = {key for part in inner for size in part.sizes() for key in size.names}
    uses |= {key for part in inner for field in part.fields() for key in field.domain.uses}
    named_so = repeat.free or repeat.length.variable.lower() in ("t", "tc", "tests", "cases")
    is_list = repeat.body.flat and not any(n.dimension and not n.hidden for p in inner for n in p.numbers())
    if (
        repeat.past
        or not uses.isdisjoint(head)
        or isinstance(repeat.body.parts[0], OneOf)
        or (is_list and not named_so)
    ):
        return None
    return repeat


class _Viewer(Recorded):
    checks = strict = False

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.parts: list[Part] = []

    def number(self, field: NumberField) -> int:
        cell = super().number(field)
        self.parts.append(Number(field.name, field.plain(cell), field.text(self.record), field.dimension))
        return cell

    def cells(self, field: ArrayField, length: int | None) -> list[int]:
        cells = super().cells(field, length)
        first = field.first_child(self.scope)
        roots = (each.root.at(self.scope) for each in field.traits if isinstance(each, Parents) and each.root)
        decimals = field.domain.spelling.decimals
        self.parts.append(Array(field.name, field.plain(cells), decimals, first, next(roots, None)))
        return cells

    def word(self, field: ArrayField, length: int | None) -> str:
        self.parts.append(Word(field.name, word := super().word(field, length)))
        return word

    def option(self, choice: OneOf) -> int:
        index = super().option(choice)
        self.parts.append(Word(choice.key, " ".join(choice.markers[index])))
        return index

    def columns(self, repeat: Repeat, count: int) -> dict[str, list[Any]] | None:
        if frame := super().columns(repeat, count):
            fields = repeat.body.own_fields
            rows = list(map(list, zip(*(map(f.plain, frame[f.name]) for f in fields), strict=True)))
            decimals = [field.domain.spelling.decimals for field in fields]
            self.parts.append(Table(_name(repeat), repeat.names, rows, decimals, _intervals(fields)))
        return frame

    def edges(self, graph: EdgeList, count: int) -> dict[str, list[Any]] | None:
        frame = Recorded.columns(self, graph, count)
        assert frame
        self.parts.append(
            Graph(
                _name(graph),
                graph.vertices.at(self.scope),
                graph.first,
                list(zip(frame[TAIL], frame[HEAD], strict=True)),
                {field.name: list(map(field.plain, frame[field.name])) for field in graph.weights},
                "directed" in graph.traits,
                graph.is_tree,
                graph.root.at(self.scope) if graph.root else None,
            )
        )
        return frame

    def rows(self, repeat: Repeat, count: int | None) -> list[Record]:
        outer, self.parts = self.parts, []
        rows = super().rows(repeat, count)
        inner = [group.rows[0] for group in self.parts if isinstance(group, Group)]
        self.parts = [*outer, _gathered(repeat, inner)]
        return rows

    def row(self, repeat: Repeat, before: list[Record]) -> Record:
        outer, self.parts = self.parts, []
        row = repeat.row(self, before)
        outer.append(Group("", [self.parts]))
        self.parts = outer
        return row


def _gathered(repeat: Repeat, rows: list[list[Part]]) -> Part:
    fields, cells = repeat.body.own_fields, [part for row in rows for part in row]
    if repeat.body.flat and len(fields) == 1 and not fields[0].scalar:
        lines: list[Any] = [cell[1] for cell in cells]
        return Grid(fields[0].name, lines, fields[0].domain.spelling.decimals)
    if not all(isinstance(cell, Number | Word) for cell in cells):
        return Group(_name(repeat), rows)
    values: list[Any] = [[cell[1] for cell in row] for row in rows]
    fields = fields if repeat.body.flat else []
    decimals = [field.domain.spelling.decimals for field in fields]
    return Table(_name(repeat), [field.name for field in fields], values, decimals, _intervals(fields))


def _name(repeat: Repeat) -> str:
    return repeat.alias or repeat.key


def _intervals(fields: list[Field]) -> list[tuple[int, int]]:
    pairs = ((a, start, b, end) for a, start in enumerate(fields) for b, end in enumerate(fields))
    return [(a, b) for a, start, b, end in pairs if start.name in end.domain.low.names]
