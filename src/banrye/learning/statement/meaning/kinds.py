"""What kind of value each field holds, by the samples, and the name that the format gives it."""

from __future__ import annotations

import re

from banrye.learning.statement.arithmetic import meant_by, terms
from banrye.learning.statement.structure.lines import StatedField, spare_names
from banrye.learning.statement.wording import nouns
from banrye.learning.tree.outline import Block, LearntRepeat, Place, dimensions, places
from banrye.learning.tree.render import unreserved
from banrye.learning.tree.terms import Operand, Term, named


def describe(block: Block, symbols: set[str]) -> None:
    """`symbols` are those that the statement uses, which nameless fields must not take."""
    counts, used = dimensions(block), list[tuple[str, int]]()
    symbols = symbols | {each.name for each, *_rest in places(block)}
    for place in places(block):
        field = place.part
        if not isinstance(field, StatedField):
            continue
        if field not in counts and field.kind == "integer":
            _classify(field, place, counts)
        # Queries of different kinds may share a name.
        kind = id(place.line) if place.line and place.line.marker else 0
        taken = {name for name, own in used if not (kind and own) or own == kind}
        if not field.name:
            name = unreserved(field.mention.name)
            letters = (
                "T" * bool(nouns.CASES.search(field.mention.about)) + "NMKQ"
                if field in counts
                else "SW" * (field.kind == "word")
            )
            numbered = (f"{name}{number}" for number in range(2, 99))
            own = [name, *numbered] if name else spare_names(taken | symbols, letters)
            field.name = next(each for each in own if each not in taken)
        used.append((field.name, kind))


def _classify(field: StatedField, place: Place, counts: set[Operand]) -> None:
    values, mention = [token.text for _scope, token in field.seen], field.mention
    is_element = bool(place.repeats and place.repeats[-1].inline)
    length = None if is_element or field.whole_line else _length(field, place, counts)
    are_numbers = all(re.fullmatch(r"-?(0|[1-9]\d{0,900})(\.\d{1,50})?", each) for each in values)
    is_text = mention.is_text and not is_element and all(each.isdigit() for each in values)
    if (
        length
        or is_text
        or not are_numbers
        or field.whole_line
        or (nouns.BASE.search(mention.about) and not is_element)
    ):
        field.kind = "word"
        for side in field.sides:
            side.terms = [length] if length else []
    elif "." in "".join(values) or nouns.REAL.search(mention.about):
        field.kind, field.decimals = (
            "real",
            max((len(each.partition(".")[2]) for each in values), default=0) or 2,
        )


def _length(field: StatedField, place: Place, counts: set[Operand]) -> Term | None:
    """What the words give as its length; or an earlier number that is its length throughout the samples."""
    earlier = [each for each in place.earlier if isinstance(each, StatedField) and each.kind == "integer"]
    names, mention = {each.mention.name: each for each in earlier}, field.mention
    values = [token.text for _scope, token in field.seen]
    rows = [each.count for each in place.repeats[-1:] if isinstance(each, LearntRepeat)]

    def holds(term: Term) -> bool:
        return all(
            all(each in scope for each in term.variables) and term.at(scope) == len(token.text)
            for scope, token in field.seen
        )

    said = next(
        terms(mention.length, lambda symbol: [named(names[each]) for each in meant_by(symbol, names)]), None
    )
    is_numeric = all(each.isdigit() for each in values)
    if (
        said
        and holds(said)
        and (said not in rows or mention.rows or not is_numeric or max(map(len, values), default=0) > 2)
    ):
        return said
    if max(map(len, values), default=0) < 2 or any(re.fullmatch(r"-\d+|-?\d+\.\d+", each) for each in values):
        return None
    # A number's digits may match an earlier number by chance.
    is_board = len(values) > 2 and (
        not mention.name or len({*"".join(values)}) < 4 or any(each[0] == "0" for each in values)
    )
    if is_numeric and not (mention.is_text or (is_board and max(map(len, values)) > 2)):
        return None
    # Three names of three letters are no square.
    others = [each for each in earlier if not (nouns.WORD.search(mention.about) and each in counts)]
    is_beside = (place.line and place.line.items[1:]) or any(each.body[1:] for each in place.repeats[-1:])
    if is_beside:  # and a word among others is no row of one
        others = [each for each in others if named(each) not in rows]
    others.sort(
        key=lambda each: (
            bool(nouns.POINT.search(each.mention.about)),
            each in counts,
            not nouns.ACROSS.search(f"{each.mention.about} {each.name}"),
        )
    )
    fixed = [each for each in rows if each and not each.variables]
    return next(
        filter(
            holds, [*(named(each) for each in others if not nouns.CASES.search(each.mention.about)), *fixed]
        ),
        None,
    )
