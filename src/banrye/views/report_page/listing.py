"""The solution's source, coloured, with its suspect lines and its fix."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from pygments.lexers import get_all_lexers, get_lexer_by_name  # type: ignore[import-untyped]
from pygments.token import Comment, Keyword, Literal, Operator  # type: ignore[import-untyped]
from pygments.util import ClassNotFound  # type: ignore[import-untyped]

from banrye.diagnosis.findings import Fix
from banrye.languages.common.language import Language
from banrye.languages.sources import Source
from banrye.views.text import plain

LINES, COLUMNS = 1500, 400
_AROUND = 8  # lines kept on each side of one that is pointed at, past `LINES`
_COLOURED_CHARACTERS = 200_000
_COLOURS = (
    (Comment.Preproc, "keyword"),
    (Comment, "comment"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (Literal, "literal"),
)

Span = tuple[str, str]  # a class of the style sheet, and text


class SourceLine(NamedTuple):
    number: int
    spans: list[Span]
    follows_gap: bool


def listing(source: Source, pointed_at: Iterable[int]) -> tuple[list[SourceLine], int]:
    """The lines to show, and how many there are in all."""
    if not source.language.has_text:
        return [], 0
    text = source.text().removesuffix("\n")
    lines: list[list[Span]] = [[]]
    for colour, token in spans(text, source.language):
        for place, piece in enumerate(token.split("\n")):
            if place:
                lines.append([])
            lines[-1].append((colour, piece))
    kept = {*range(1, LINES + 1), *(at + by for at in pointed_at for by in range(-_AROUND, _AROUND + 1))}
    shown = [
        SourceLine(number, _clipped(lines[number - 1]), number > 1 and number - 1 not in kept)
        for number in sorted(kept)
        if 1 <= number <= len(lines)
    ]
    return shown, len(lines)


def edit(fix: Fix) -> tuple[list[Span], list[Span]]:
    """The line before and after, with the words and signs that change marked."""
    old, new = (re.findall(r"\w+|\s+|[<>=!+*/&|-]+|.", line[: COLUMNS + 1]) for line in (fix.old, fix.new))
    before: list[Span] = []
    after: list[Span] = []
    for change, start, stop, new_start, new_stop in SequenceMatcher(None, old, new, False).get_opcodes():
        colour = "" if change == "equal" else "edited"
        before.append((colour, "".join(old[start:stop])))
        after.append((colour, "".join(new[new_start:new_stop])))
    return _clipped(before), _clipped(after)


def title_of(language: Language) -> str:
    """As people write it; a dialect has its own name too."""
    lexer = language.lexer or language.names[0]
    title = next((name for name, aliases, *_rest in get_all_lexers(plugins=False) if lexer in aliases), lexer)
    return str(title) if language.suffixes else f"{title} ({language.names[0]})"


def spans(text: str, language: Language) -> list[Span]:
    if len(text) > _COLOURED_CHARACTERS:
        return [("", text)]
    try:
        tokens = get_lexer_by_name(language.lexer or language.names[0], stripnl=False).get_tokens(text + "\n")
    except ClassNotFound:
        return [("", text)]
    found = [(next((name for kind, name in _COLOURS if token in kind), ""), piece) for token, piece in tokens]
    colour, last = found.pop()
    return [*found, (colour, last.removesuffix("\n"))]


def _clipped(line: list[Span]) -> list[Span]:
    shown: list[Span] = []
    room = COLUMNS
    for colour, text in line:
        if len(text) > room:
            return [*shown, (colour, plain(text[:room])), ("comment", " …")]
        shown += [(colour, plain(text))] * bool(text)
        room -= len(text)
    return shown
