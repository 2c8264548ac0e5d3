"""A regular expression as a deterministic automaton, which can also bend any word into a match.

It is Glushkov's construction, and then that of subsets: a state is the set of the expression's characters
that could have matched last. Sets of those, and of states, are bits of an integer.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import reduce
from operator import or_
from string import ascii_letters, digits, punctuation
from typing import NamedTuple

from banrye.i18n import _

_PRINTABLE = ascii_letters + digits + punctuation + " "
_CLASSES = {"d": digits, "w": ascii_letters + digits + "_", "s": " ", "S": _PRINTABLE[:-1]}
_MOST_STATES = 1200
_MOST_NESTING = 20
_REPETITION = re.compile(r"[?*+]|\{(\d{1,9})(,(\d{0,9}))?\}")


class PatternError(Exception):
    pass


class Fragment(NamedTuple):
    first: int
    last: int
    may_be_empty: bool


_NOTHING = Fragment(0, 0, True)


class Automaton:
    """State 0 is the start. `moves[state][cell]` is the next state, or -1."""

    def __init__(self, text: str) -> None:
        expression = _Expression(text)
        self.alphabet = "".join(dict.fromkeys("".join(expression.characters)))
        if not self.alphabet.strip():
            raise PatternError(_("Expected some text in double quotes here."))
        self.moves, self.accepting = _determinised(expression, self.alphabet)
        self._finishing, self._loop = self._finishing_sets()
        lengths = [length for length, states in enumerate(self._finishing) if states & 1]
        if not lengths:
            raise PatternError(_("Nothing matches this pattern without a space at its start or end."))
        self.shortest = lengths[0]
        self.longest = lengths[-1] if lengths[-1] < self._loop else None
        self._options: dict[tuple[int, int], list[int]] = {}

    def accepts(self, cells: list[int]) -> bool:
        state, moves = 0, self.moves
        for cell in cells:
            if (state := moves[state][cell]) < 0:
                return False
        return bool(self.accepting >> state & 1)

    def has_length(self, length: int) -> bool:
        return bool(self._finishing[self._phase(length)] & 1)

    def nearest(self, cells: list[int]) -> list[int]:
        """A match of the same length. Each cell stays if a match can still follow it."""
        if not self.has_length(len(cells)):
            return cells
        state, moves, known, result = 0, self.moves, self._options, []
        for phase, cell in zip(map(self._phase, range(len(cells) - 1, -1, -1)), cells, strict=True):
            instead = known.get((state, phase)) or self._instead(state, phase)
            result.append(cell := instead[cell])
            state = moves[state][cell]
        return result

    def _instead(self, state: int, phase: int) -> list[int]:
        states = self._finishing[phase]
        viable = [cell for cell, after in enumerate(self.moves[state]) if after >= 0 and states >> after & 1]
        instead = [viable[cell % len(viable)] for cell in range(len(self.alphabet))]
        for cell in viable:
            instead[cell] = cell
        self._options[state, phase] = instead
        return instead

    def _phase(self, length: int) -> int:
        loop = self._loop
        return length if length < loop else loop + (length - loop) % (len(self._finishing) - loop)

    def _finishing_sets(self) -> tuple[list[int], int]:
        """For each length, the states from which just so many characters can end a match; and where that
        list starts to repeat."""
        targets = [reduce(or_, (1 << after for after in set(row) if after >= 0), 0) for row in self.moves]
        seen: dict[int, int] = {}
        states = self.accepting
        while states not in seen:
            _keep_small(len(seen) // 2)
            seen[states] = len(seen)
            states = sum(1 << state for state, reached in enumerate(targets) if reached & states)
        return list(seen), seen[states]


def _determinised(expression: _Expression, alphabet: str) -> tuple[list[list[int]], int]:
    matching = [
        sum(1 << at for at, characters in enumerate(expression.characters) if character in characters)
        for character in alphabet
    ]
    # With each set goes whether a space came last: a line's text neither starts nor ends with one.
    states, numbers, moves = [(1, True)], {(1, True): 0}, []
    for positions, _after_space in states:
        following = reduce(or_, (expression.follow[at] for at in _bits(positions)))
        row = []
        for character, mask in zip(alphabet, matching, strict=True):
            after = following & mask, character == " "
            if not after[0] or (after[1] and positions == 1):
                row.append(-1)
                continue
            if after not in numbers:
                _keep_small(len(states))
                numbers[after] = len(states)
                states.append(after)
            row.append(numbers[after])
        moves.append(row)
    ends = (number for number, (at, space) in enumerate(states) if at & expression.whole.last and not space)
    return moves, sum(1 << number for number in ends) | expression.whole.may_be_empty


class _Expression:
    """Position 0 stands before the first character."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text.removeprefix("^"), 0
        self.characters = [""]
        self.follow = [0]
        self.whole = self._alternatives(0)
        self.follow[0] = self.whole.first
        if self.at < len(self.text):
            raise self._malformed()

    def _alternatives(self, depth: int) -> Fragment:
        result = self._sequence(depth)
        while self._accept("|"):
            result = Fragment(*map(or_, result, self._sequence(depth)))
        return result

    def _sequence(self, depth: int) -> Fragment:
        result = _NOTHING
        while self.text[self.at : self.at + 1] not in ("", "|", ")"):
            result = self._joined(result, self._repeated(depth))
        return result

    def _repeated(self, depth: int) -> Fragment:
        start, piece = self.at, self._atom(depth)
        times = _REPETITION.match(self.text, self.at)
        if not times:
            return piece
        fewest = int(times[1] or times[0] == "+")
        endless = times[0] in "*+" or times[3] == ""
        most = max(fewest, 1) if endless or times[0] == "?" else int(times[3] or fewest)
        if most < fewest or piece == _NOTHING:
            raise self._malformed()
        copies = [piece]
        while len(copies) < most:
            self.at = start
            copies.append(self._atom(depth))
        if endless:
            self._joined(copies[-1], copies[-1])
        result = _NOTHING
        for index in reversed(range(most)):  # x{1,3} is x(x(x)?)?
            result = self._joined(copies[index], result)
            result = result._replace(may_be_empty=result.may_be_empty or index >= fewest)
        self.at = times.end()
        return result

    def _atom(self, depth: int) -> Fragment:
        if self._accept("("):
            self._accept("?:")
            if depth >= _MOST_NESTING:
                raise PatternError(_("This is nested too deeply."))
            piece = self._alternatives(depth + 1)
            if not self._accept(")"):
                raise self._malformed()
            return piece
        if self.at == len(self.text) - 1 and self._accept("$"):
            return _NOTHING
        if self.text[self.at] in "?*+{":
            raise self._malformed()
        _keep_small(len(self.follow))
        self.characters.append(
            _PRINTABLE if self._accept(".") else self._set() if self._accept("[") else self._character()
        )
        self.follow.append(0)
        position = 1 << len(self.follow) - 1
        return Fragment(position, position, False)

    def _set(self) -> str:
        negated, characters = self._accept("^"), ""
        while not self._accept("]"):
            first = self._character()
            if len(first) == 1 and not self.text.startswith("-]", self.at) and self._accept("-"):
                last = self._character()
                if len(last) != 1 or not 0 <= ord(last) - ord(first) < len(_PRINTABLE):
                    raise self._malformed()
                first = "".join(map(chr, range(ord(first), ord(last) + 1)))
            characters += first
        if not characters.isprintable():
            raise self._malformed()
        return "".join(each for each in _PRINTABLE if each not in characters) if negated else characters

    def _character(self) -> str:
        escaped = self._accept("\\")
        character = self.text[self.at : self.at + 1]
        self.at += 1
        if escaped and character in _CLASSES:
            return _CLASSES[character]
        if not character or not character.isprintable() or (escaped and character.isalnum()):
            raise self._malformed()
        return character

    def _joined(self, left: Fragment, right: Fragment) -> Fragment:
        for position in _bits(left.last):
            self.follow[position] |= right.first
        return Fragment(
            left.first | right.first * left.may_be_empty,
            right.last | left.last * right.may_be_empty,
            left.may_be_empty and right.may_be_empty,
        )

    def _accept(self, text: str) -> bool:
        found = self.text.startswith(text, self.at)
        self.at += len(text) * found
        return found

    def _malformed(self) -> PatternError:
        return PatternError(
            _("This pattern is not understood at its character {index}.").format(index=self.at + 1)
        )


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _keep_small(states: int) -> None:
    if states > _MOST_STATES:
        raise PatternError(_("This pattern is too large. Use * or +, and give the length in brackets."))
