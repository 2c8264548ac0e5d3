"""Names for the fields: the validator's where it has them, and otherwise the customary letters."""

from __future__ import annotations

import re
from itertools import chain, count

from banrye.learning.tree.outline import Block, LearntField, LearntRepeat, Place, dimensions, places
from banrye.learning.tree.render import unreserved

_CASES = re.compile(r"t|tc|(n|num|number)?_?(of_)?(tests?|test_?cases?|cases?|data_?sets?)(_?count)?", re.I)


def name_fields(block: Block) -> None:
    sizes, taken = dimensions(block), set()
    for place in places(block):
        field = place.part
        if isinstance(field, LearntField):
            own = _own_name(field)
            letters = _letters(place, field in sizes, counts_cases(block, field))
            choices = chain([own] if own else letters, (f"{own or letters[0]}{n}" for n in count(2)))
            field.name = next(name for name in choices if name not in taken)
            taken.add(field.name)


def counts_cases(block: Block, field: LearntField) -> bool:
    """Whether the input is this number, and then that many test cases."""
    first = next(places(block))
    if len(block) != 2 or first.part is not field or first.line is None or len(first.line.items) > 1:
        return False
    rows = block[1]
    if not (isinstance(rows, LearntRepeat) and rows.count and rows.count.variables == (field,)):
        return False
    return len(rows.body) > 1 or bool(_CASES.fullmatch(_own_name(field)))


def _own_name(field: LearntField) -> str:
    names = {each.read.name for _scope, each in field.seen if each.read}
    name = min(names, default="")
    if len(names) > 1:  # it holds the position
        name = re.sub(r"\d+", "", name)
    name = re.sub(r"\[.*|(_\{?[ij,]+\}?)+$", "", name)
    name = re.sub(r"\W+", "_", name).strip("_")[:24]
    return unreserved(name) if name.isidentifier() else ""


def _letters(place: Place, is_size: bool, is_cases: bool) -> str:
    if is_size:
        return "T" if is_cases else "NMKQL"
    if isinstance(place.part, LearntField) and place.part.kind in ("word", "listed"):
        return "SPRW"
    return "ABCDE" if place.repeats and place.repeats[-1].inline else "abcdefgxyz"
