"""What each field holds: its kind, and the bounds that the validator's reads state or the examples show."""

from __future__ import annotations

import math
from collections.abc import Sequence

from banrye.formats.base.characters import alphabet
from banrye.learning.tree import patterns
from banrye.learning.tree.examples import REAL, Read, Token
from banrye.learning.tree.outline import (
    HIGH,
    LOW,
    Block,
    LearntField,
    LearntRepeat,
    Place,
    Side,
    dimensions,
    places,
)
from banrye.learning.tree.seen import is_listed, like, listing, shape, values
from banrye.learning.tree.terms import Operand, Scope, named, terms


def describe(block: Block) -> None:
    """Set the kinds. A word then counts for its length, so the examples must be observed again."""
    counted = dimensions(block)
    for part, *_ in places(block):
        if isinstance(part, LearntField) and part not in counted:
            _describe(part)


def _describe(field: LearntField) -> None:
    tokens = [each for _scope, each in field.seen]
    texts = [each.text for each in tokens]
    reads = {each.read for each in tokens if each.read}
    given = {read.pattern for read in reads if not patterns.allows_anything(read.pattern)}
    runs = [patterns.as_run(pattern) for pattern in given]
    field.whole_line = field.whole_line or any(" " in text for text in texts)
    if given and all(runs):
        characters = frozenset().union(*(run.characters for run in runs if run))
        field.kind, field.spelling = "word", alphabet(characters - {" "} | _space(field))
    elif len(given) == 1 and len(words := patterns.as_words(*given)) > 1:
        field.kind, field.spelling = "listed", listing(words)
    elif all(each.number is not None for each in tokens) and not _looks_like_cells(field, reads):
        field.kind = "integer"
    elif all(map(REAL.fullmatch, texts)) and any("." in text for text in texts):
        field.kind, field.decimals = "real", max(len(text.partition(".")[2]) for text in texts)
    elif len(given) == 1:
        field.kind, field.spelling = "word", like(patterns.as_expression(*given))
    elif is_listed(texts) and not field.whole_line:
        field.kind, field.spelling = "listed", listing(texts)
    else:
        field.kind, field.spelling = "word", shape(texts) or alphabet("".join(texts))


def _space(field: LearntField) -> set[str]:
    return {" "} if field.whole_line else set()


def _looks_like_cells(field: LearntField, reads: set[Read]) -> bool:
    """Digits whose number is given earlier are a word, even if none happens to start with 0."""
    lengths = [(scope, len(each.text)) for scope, each in field.seen]
    if any(read.kind == "integer" for read in reads) or len({length for _, length in lengths}) < 3:
        return False
    return any(all(scope.get(name) == length for scope, length in lengths) for name in lengths[0][0])


def as_seen(part: LearntField | LearntRepeat, side: int, settled: bool = False) -> Side:
    return Side((min, max)[side]((number for _scope, number in values(part)), default=0), settled=settled)


def bound(place: Place, more: Sequence[tuple[Scope, Token]] = ()) -> None:
    """Set the sides. `more` holds reads of the field on inputs that need not be valid."""
    part, variables = place.part, place.variables()
    sides = [as_seen(part, LOW), as_seen(part, HIGH)]
    if isinstance(part, LearntRepeat):
        sides[LOW].number = min(sides[LOW].number or 0, 1)
    else:
        for side in (LOW, HIGH):
            stated = [(scope, _stated(part, place, each.read)[side]) for scope, each in [*part.seen, *more]]
            known = [(scope, number) for scope, number in stated if number is not None]
            if known and len(known) == len(stated):
                sides[side] = _fitted(known, variables, side)
        if part.kind == "word" and not (sides[LOW].terms and sides[HIGH].terms):
            sides = _given_length(part, variables) or sides
    part.sides = (sides[LOW], sides[HIGH])


def _stated(field: LearntField, place: Place, read: Read | None) -> tuple[int | None, int | None]:
    if read is None or field.kind == "listed":
        return None, None
    if field.kind == "word":
        run = patterns.as_run(read.pattern)
        shares_line = read.kind == "line" and (place.line is None or place.line.items != [field])
        if run is None or shares_line:
            return None, None
        is_open = run.longest is None or run.shortest == 0  # which may leave the real bound to later code
        return None if is_open else run.shortest, run.longest
    if read.low is None or read.high is None:
        return None, None
    return math.ceil(read.low * 10**field.decimals), math.floor(read.high * 10**field.decimals)


def _fitted(stated: Sequence[tuple[Scope, int]], variables: Sequence[Operand], side: int) -> Side:
    loosest, tightest = ((min, max), (max, min))[side]
    limit = loosest(number for _scope, number in stated)
    scope, number = tightest(stated, key=lambda each: each[1])
    if number == limit:
        return Side(limit)
    for capped in (False, True):
        for term in terms(variables):
            term = term.plus(number - term.at(scope))
            if abs(term.offset) > 3 and term.template not in ("{0}", "-{0}"):
                continue
            if all(n == (tightest(term.at(s), limit) if capped else term.at(s)) for s, n in stated):
                return Side(limit if capped else None, [term])
    return Side(limit)


def _given_length(word: LearntField, variables: Sequence[Operand]) -> list[Side]:
    lengths = values(word)
    # With one length only, a name that agrees is believed where no read says otherwise.
    is_stated = any(each.read and not patterns.allows_anything(each.read.pattern) for _, each in word.seen)
    if len({length for _scope, length in lengths}) > 1 or (
        lengths[0][1] > 2 and len(lengths) > 2 and not is_stated
    ):
        for term in [
            *terms(variables),
            *(named(each).plus(offset) for each in variables for offset in (-1, 1)),
        ]:
            if all(term.at(scope) == length for scope, length in lengths):
                return [Side(None, [term]), Side(None, [term])]
    return []
