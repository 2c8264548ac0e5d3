"""The bounds of a format, and which of them an input lies on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import eq
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from banrye.formats.base.terms import HEAD, TAIL
from banrye.formats.constructs.block import Block
from banrye.formats.constructs.choice import Alternatives, OneOf
from banrye.formats.constructs.construct import Field, column_of
from banrye.formats.constructs.repeat import Repeat
from banrye.formats.expressions.expression import Expression
from banrye.formats.model import Format, Record

if TYPE_CHECKING:
    from banrye.formats.base.terms import Frame, Scope


class Bound(NamedTuple):
    line: int  # of the format
    name: str  # such as `N`, `len(S)` or `sum(N)`; for a kind of line, its leading text
    end: Literal["lowest", "highest", "kind"]
    value: str = ""  # where it is the same in every input
    is_size: bool = False


def bounds_of(form: Format) -> set[Bound]:
    """Some may be out of any input's reach, as where two conditions pull against each other."""
    return {bound for bound, _is_met in _visit(form.body, [], {}, lists=True)}


def bounds_met(form: Format, values: Record) -> set[Bound]:
    return {bound for bound, is_met in _visit(form.body, [values], {}) if is_met}


def _visit(
    block: Block, rows: Sequence[Record], scope: Scope, lists: bool = False
) -> Iterator[tuple[Bound, bool]]:
    """`lists` goes into blocks that have no rows too."""
    if not (rows or lists):
        return
    frame: Frame = {}
    for field in block.own_fields:
        frame |= field.frame(column_of(rows, field.name))
    for part in block.parts:
        if isinstance(part, Repeat):
            yield from _of_repeat(part, rows, scope, frame, lists)
        elif isinstance(part, Alternatives):
            for index, option in enumerate(part.options):
                chosen = [row for row in rows if row[part.key] == index]
                if isinstance(part, OneOf):
                    yield Bound(part.place[1], " ".join(part.markers[index]), "kind"), bool(chosen)
                yield from _visit(option, chosen, scope, lists)
        elif isinstance(part, Field) and part.name not in (TAIL, HEAD):
            for number in part.numbers():
                yield from _ends(number, frame[number.key], frame[number.key], scope, frame, number.dimension)
            if not part.scalar and part.domain.spelling.numeric:
                lows, highs = ([end(each, default=None) for each in frame[part.name]] for end in (min, max))
                yield from _ends(part, lows, highs, scope, frame, False)


def _of_repeat(
    repeat: Repeat, rows: Sequence[Record], scope: Scope, frame: Frame, lists: bool
) -> Iterator[tuple[Bound, bool]]:
    tables = [row[repeat.key] for row in rows]
    if repeat.free:
        counts = list(map(len, tables))
        yield from _ends(repeat.free, counts, counts, scope, frame, True)
    for cap in repeat.caps:
        if (name := cap.term.variable) in repeat.names and cap.limit.is_constant:
            bound = Bound(
                repeat.place[1], f"sum({name})", "highest", cap.limit.spelling.brief(cap.limit.most), True
            )
            yield bound, any(sum(column_of(table, name)) == cap.limit.most for table in tables)
    if lists:
        yield from _visit(repeat.body, [], scope, lists)
    for at, table in enumerate(tables):
        yield from _visit(repeat.body, table, scope | {key: column[at] for key, column in frame.items()})


def _ends(
    field: Field, lows: list[Any], highs: list[Any], scope: Scope, frame: Frame, is_size: bool
) -> Iterator[tuple[Bound, bool]]:
    domain = field.domain
    if domain.least == domain.most or not domain.spelling.numeric:
        return
    for bound, limit, cells in (
        (Bound(field.place[1], field.name, "lowest"), domain.low, lows),
        (Bound(field.place[1], field.name, "highest"), domain.high, highs),
    ):
        value = domain.spelling.brief(limit.least) if limit.is_constant else ""
        yield bound._replace(value=value, is_size=is_size), _touches(cells, limit, scope, frame)


def _touches(cells: list[Any], limit: Expression, scope: Scope, frame: Frame) -> bool:
    """A bound that needs more than the fields in view, such as the row before, is never seen to be met."""
    with suppress(KeyError, ArithmeticError):
        return any(map(eq, cells, limit.over(scope, frame, len(cells))))
    return False
