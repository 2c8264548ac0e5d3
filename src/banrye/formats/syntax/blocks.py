"""Lines into a block of statements."""

from __future__ import annotations

from banrye.formats.base.errors import FormatError
from banrye.formats.base.terms import MAX_GENERATED
from banrye.formats.constructs.block import Block
from banrye.formats.syntax.context import Parsers
from banrye.formats.syntax.indentation import misaligned
from banrye.formats.syntax.lexer import is_name
from banrye.formats.syntax.lines import parse_line
from banrye.i18n import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banrye.formats.constructs.construct import Construct
    from banrye.formats.expressions.expression import Expression
    from banrye.formats.syntax.context import Context
    from banrye.formats.syntax.lexer import Cursor


def parse_block(context: Context) -> Block:
    statements: list[Construct] = []
    pending = context.pending
    indent, smallest = pending[-1].indent, 0
    while pending and pending[-1].indent >= indent and not pending[-1].starts_with("call"):
        cursor = pending.pop()
        if cursor.indent > indent:
            raise misaligned(cursor)
        place = cursor.place
        for statement in _statements(cursor, context):
            context.append(statement, statements)
            smallest += statement.fewest_values()
        cursor.expect_end()
        if smallest > MAX_GENERATED:
            cause = _("Even the smallest input would hold more than {limit:,} values.")
            raise FormatError(place, cause.format(limit=MAX_GENERATED))
    return Block(statements)


def _statements(cursor: Cursor, context: Context) -> list[Construct]:
    if cursor.peek() == "repeat":
        from banrye.formats.syntax.repeats import parse_repeat

        return parse_repeat(cursor, context)
    if cursor.at("one of"):
        from banrye.formats.syntax.choices import parse_choice

        return [parse_choice(cursor, context)]
    if (start := _graph_start(cursor, context)) is not None:
        from banrye.formats.syntax.graphs import parse_graph

        return [parse_graph(cursor, context, start)]
    if cursor.starts_with("if"):
        from banrye.formats.syntax.branches import parse_branch

        return [parse_branch(cursor, context)]
    if _is_about_a_store(cursor):
        from banrye.formats.syntax.stores import parse_store_line

        return parse_store_line(cursor, context)
    return parse_line(cursor, context)


def _is_about_a_store(cursor: Cursor) -> bool:
    word = cursor.peek()
    if word in ("add", "remove", "pop") and cursor.symbols[-2:-1] in (["to"], ["from"]):
        return cursor.starts_with(word)
    return word in ("set", "multiset", "stack", "queue", "add", "remove", "pop", "clear") and is_name(
        cursor.peek(1)
    )


def _graph_start(cursor: Cursor, context: Context) -> int | None:
    """Where `tree` or `graph` stands in the line, unless it is a field's name."""
    if cursor.starts_with("tree") or cursor.starts_with("graph"):
        return 0
    for word in ("tree", "graph"):
        if cursor.symbols.count(word) == 1 and word not in context.fields:
            at = cursor.symbols.index(word)
            first = cursor.peek(at + 1)[:1]  # of the number of vertices
            if at and cursor.peek(at - 1) == "," and (first.isalnum() or first in ("(", "_")):
                return at
    return None


def _logic(cursor: Cursor, context: Context, depth: int) -> Expression:
    from banrye.formats.syntax.logic import parse_logic

    return parse_logic(cursor, context, depth)


def _reference(cursor: Cursor, context: Context, depth: int) -> Expression:
    from banrye.formats.syntax.functions import parse_reference

    return parse_reference(cursor, context, depth)


GRAMMAR = Parsers(parse_block, _logic, _reference)
