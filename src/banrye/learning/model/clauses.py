"""Where a description's text has its fields, bounds, promises and conditions, so that one can be changed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from banrye.formats.syntax.marks import is_note, lines_of, marks, taken

_QUOTED = r""""[^"]*"|'[^']*'"""
_GROUP = r"[(\[](?:[^()\[\]]|[(\[](?:[^()\[\]]|[(\[][^()\[\]]*[)\]])*[)\]])*[)\]]"
_TERM = rf"-?(?:\d+(?:\.\d+)?\w*|[A-Za-z_]\w*(?:{_GROUP})*|{_GROUP})"
_SUM = rf"{_TERM}(?: *[-+*/%^] *{_TERM})*"
_RANGE = re.compile(rf"{_QUOTED}|(?<![\w.])({_SUM}) *\.\. *({_SUM})")
_ALPHABET = re.compile(rf": *((?:like +)?(?:{_QUOTED})(?: +or +(?:{_QUOTED}))*)")
_PROMISE = re.compile(
    rf"{_QUOTED}|(?<= )((?:distinct|sorted|descending|palindrome|balanced|prime|strongly connected|connected"
    rf"|acyclic|forest|ordered|multi|loops|directed)\b(?! *[(:])|(?:reachable|towards){_GROUP}"
    rf"|(?:except|step) +{_SUM})"
)
_FIELD = re.compile(rf" *([A-Za-z_]\w*)(?:{_GROUP})* *:")
_PASTED = re.compile(rf"({_SUM}) *(?:<=|≤) *([A-Za-z_]\w*)(?:{_GROUP})* *(?:<=|≤) *({_SUM})")
_PARTING = re.compile(rf"{_QUOTED}|{_GROUP}|(,|\bwhere\b|#)")
_NAME = re.compile(rf"{_QUOTED}|\b([A-Za-z_]\w*)\b(?!\()")


class Span(NamedTuple):
    line: int  # from 0
    start: int
    end: int
    text: str  # with the assumed side of any doubt in its place
    is_doubted: bool = False


class TextClause(NamedTuple):
    """A part of a line, between its commas. A condition's span starts at its comma or `where`."""

    kind: Literal["field", "graph", "repeat", "condition"]
    name: str
    span: Span
    bounds: list[Span]  # each end of each range, and an alphabet
    promises: list[Span]


def clauses(text: str) -> Iterator[TextClause]:
    for number, line in enumerate(lines_of(text)):
        yield from () if is_note(line) else _Line(number, line).clauses()


def names_in(text: str) -> set[str]:
    return set(_NAME.findall(text)) - {"", "where"}


def renamed(text: str, names: dict[str, str]) -> str:
    return _NAME.sub(lambda found: names.get(found[1], found[0]), text)


class _Line:
    def __init__(self, number: int, line: str) -> None:
        self._number, self._code = number, taken(line)
        self._marks = [mark.span() for mark in marks(line)]

    def clauses(self) -> Iterator[TextClause]:
        code = self._code
        partings = [each for each in _PARTING.finditer(code) if each[1]]
        last = next((each.start() for each in partings if each[1] == "#"), len(code))
        is_header = code.lstrip().startswith("repeat ")
        last = len(code[:last].rstrip().removesuffix(":" * is_header))
        starts = [0, *(each.start() for each in partings if each.start() < last)]
        for start, end in zip(starts, [*starts[1:], last], strict=True):
            text = code[start:end].lstrip(", ")
            if text.startswith("where ") or (is_header and start):
                yield TextClause("condition", "", self._span(start, end), [], [])
            elif is_header:
                yield self._clause("repeat", "", start, end)
            elif re.match(r"(graph|tree) ", text):
                yield self._clause("graph", "", start, end)
            elif field := _FIELD.match(text):
                yield self._clause("field", field[1], start, end)
            elif pasted := _PASTED.match(code, end - len(text), end):
                bounds = [self._span(*pasted.span(side)) for side in (1, 3)]
                yield self._clause("field", pasted[2], start, end)._replace(bounds=bounds)

    def _clause(
        self, kind: Literal["field", "graph", "repeat"], name: str, start: int, end: int
    ) -> TextClause:
        def spans(pattern: re.Pattern[str]) -> list[Span]:
            found = pattern.finditer(self._code, start, end)
            groups = range(1, pattern.groups + 1)
            return [self._span(*each.span(group)) for each in found for group in groups if each[group]]

        return TextClause(
            kind, name, self._span(start, end), spans(_RANGE) + spans(_ALPHABET), spans(_PROMISE)
        )

    def _span(self, start: int, end: int) -> Span:
        text = self._code[start:end].rstrip()
        is_doubted = any(start < last and first < end for first, last in self._marks)
        return Span(self._number, start, start + len(text), text, is_doubted)
