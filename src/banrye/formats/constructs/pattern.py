"""A word that matches a regular expression: `like "[1-9][0-9]*"`."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from banrye.formats.constructs.automaton import Automaton, PatternError
from banrye.formats.constructs.traits import Trait
from banrye.formats.constructs.word import Word
from banrye.formats.model import FormatError, quote
from banrye.formats.syntax.arithmetic import applied, combine, constant
from banrye.i18n import _

if TYPE_CHECKING:
    from banrye.formats.constructs.array import Size
    from banrye.formats.model import Fault, Place, Scope
    from banrye.formats.syntax.lexer import Cursor

_automaton = lru_cache(maxsize=32)(Automaton)  # a learner parses hundreds of drafts with the same patterns


class Pattern(Trait):
    def __init__(self, field: Word, text: str, automaton: Automaton) -> None:
        self.field, self.text, self.automaton = field, text, automaton

    def fault(self, cells: list[int], scope: Scope) -> Fault | None:
        if not self.automaton.accepts(cells):
            return 0, _("{name} does not match {pattern}.").format(
                name=self.field.name, pattern=quote(self.text)
            )
        return None

    def mended(self, cells: list[int], scope: Scope) -> list[int]:
        return self.automaton.nearest(cells)


def parse_pattern(cursor: Cursor, place: Place, name: str, size: Size | None) -> Word:
    at, text = cursor.place, cursor.string()
    try:
        automaton = _automaton(text)
    except PatternError as error:
        raise FormatError(at, str(error)) from None
    shortest, longest = constant(automaton.shortest), automaton.longest
    if size is None:
        if longest is None:
            raise FormatError(
                at, _('This pattern has no longest match. Give a length, as in S[1..10]: like "a+".')
            )
        size = shortest, shortest if longest == automaton.shortest else constant(longest), ""
    elif size[0] is not size[1]:
        most = size[1] if longest is None else combine(at, "min", size[1], constant(longest))
        size = combine(at, "max", size[0], shortest), most, size[2]
    word = Word(place, name, size, automaton.alphabet)
    word.traits = [Pattern(word, text, automaton)]  # the automaton itself keeps spaces off the ends
    if word.free:
        word.free.domain.conditions.append(applied(automaton.has_length, (0, 1), word.length))
    return word
