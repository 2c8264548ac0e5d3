"""From the text of a description to a `Format`. The language is described in docs/format.md."""

from __future__ import annotations

from banrye.formats.base.errors import FormatError
from banrye.formats.model import Format, Subtask
from banrye.formats.syntax.blocks import GRAMMAR, parse_block
from banrye.formats.syntax.context import Context
from banrye.formats.syntax.indentation import misaligned
from banrye.formats.syntax.lexer import Cursor
from banrye.formats.syntax.marks import lines_of, taken
from banrye.i18n import _

__all__ = ["FormatError", "parse"]


def parse(text: str, source: str = "format.txt") -> Format:
    """Raises `FormatError`, with the line and column, for any text that is not a description.

    Of each doubt it takes the assumed side.
    """
    lines = list(map(taken, lines_of(text)))
    try:
        return _parse(lines, source)
    except FormatError as error:
        from banrye.formats.syntax.mistakes import correction

        error.text = lines[error.line - 1]
        error.fix = correction(lines, error, lambda guess: _parse(guess, source))
        raise


def _parse(lines: list[str], source: str) -> Format:
    cursors = [Cursor(source, number, line) for number, line in enumerate(lines, 1)]
    described = [cursor for cursor in cursors if cursor.symbols and not _is_subtask(cursor)]
    if not described:
        raise FormatError((source, 1, 1), _("The description is empty."))
    form = _format(source, lines, described)
    if headings := list(filter(_is_subtask, cursors)):
        form.subtasks = _subtasks(form, described, headings)
    return form


def _format(source: str, lines: list[str], cursors: list[Cursor]) -> Format:
    pending = cursors[::-1]
    context, function = Context(pending, GRAMMAR), None
    body = parse_block(context)
    if pending and pending[-1].starts_with("call"):
        from banrye.formats.syntax.call import parse_call

        function = parse_call(pending.pop(), context, body)
    if pending:
        raise misaligned(pending[-1])
    return Format(source, lines, body, function)


def _is_subtask(cursor: Cursor) -> bool:
    """No field of that name is followed by a word or a number."""
    return cursor.symbols[:1] == ["subtask"] and "".join(cursor.symbols[1:2])[:1].isalnum()


def _subtasks(form: Format, described: list[Cursor], headings: list[Cursor]) -> tuple[Subtask, ...]:
    from banrye.formats.syntax.subtasks import narrowed, parse_headings

    def parsed(cursors: list[Cursor]) -> Format:
        return _format(form.source, form.lines, cursors)

    for cursor in described:
        cursor.index = 0
    return tuple(
        Subtask(name, points, condition, parsed(narrowed(described, wheres, parsed)) if wheres else form)
        for name, points, condition, wheres in parse_headings(headings, form.body)
    )
