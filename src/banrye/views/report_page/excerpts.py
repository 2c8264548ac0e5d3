"""An input or an output as numbered lines, cut to the part that matters."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from banrye.i18n import _, ngettext
from banrye.views.difference import Spot
from banrye.views.text import plain

LINES, COLUMNS = 40, 300
_LINES_BEFORE, _COLUMNS_BEFORE = 5, 60  # of a difference


class Line(NamedTuple):
    number: int
    before: str
    marked: str | None  # "" where the text ends too soon
    after: str
    note: str


class Excerpt(NamedTuple):
    lines: list[Line]
    remark: str  # what is missing


def excerpt(text: str, spot: Spot | None = None, notes: Sequence[str] = ()) -> Excerpt:
    """`spot` is marked and kept in view. There is one of `notes` for each line, or none."""
    if not text:
        return Excerpt([], _("(nothing)"))
    lines = text.removesuffix("\n").split("\n")
    first = spot.line - _LINES_BEFORE if spot and spot.line >= LINES // 3 else 0
    shown = []
    for at, line in enumerate(lines[first : first + LINES], first):
        before, marked, after = _split(line, spot) if spot and spot.line == at else (_clipped(line), None, "")
        shown.append(Line(at + 1, before, marked, after, plain(notes[at]) if at < len(notes) else ""))
    if not text.strip():
        remark = ngettext("(a blank line)", "({count:,} blank lines)", len(lines))
    else:
        remark = _("… {count:,} lines in all") if len(shown) < len(lines) else ""
    return Excerpt(shown, remark.format(count=len(lines)))


def is_cut(text: str) -> bool:
    """Whether its excerpt leaves something out."""
    lines = text.removesuffix("\n").split("\n", LINES)
    return len(lines) > LINES or max(map(len, lines)) > COLUMNS


def _split(line: str, spot: Spot) -> tuple[str, str, str]:
    start = spot.column - _COLUMNS_BEFORE if spot.column > 2 * _COLUMNS_BEFORE else 0
    if start:  # begin at a whole token
        start = line.find(" ", start, spot.column) + 1 or start
    token = spot.token.partition("\n")[0]
    after = line[spot.column + len(token) :] if len(token) <= COLUMNS else ""
    return "… " * bool(start) + plain(line[start : spot.column]), _clipped(token), _clipped(after)


def _clipped(text: str) -> str:
    return plain(text[:COLUMNS]) + " …" * (len(text) > COLUMNS)
