"""Comparisons as promises. `1 ≤ L ≤ R ≤ N` bounds each field by what comes before it: `L: 1..N, R: L..N`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from banrye.learning.statement.meaning.fields import Fields, NotUnderstood
from banrye.learning.statement.structure.lines import StatedField
from banrye.learning.tree.outline import HIGH, LOW
from banrye.learning.tree.render import Promise
from banrye.learning.tree.terms import Term, constant, named

SLOTS = ("low", "high")
SIGNS = {"<": "<", "≤": "<=", "≠": "!=", "=": "=", ">": ">", "≥": ">="}


def compared(left: Term, sign: str, right: Term, fields: Fields) -> Iterator[Promise]:
    if sign in "≥>":
        left, sign, right = right, "≤" if sign == "≥" else "<", left
    field = fields.latest(*left.variables, *right.variables)
    if not field or (left == right and sign in "≤="):
        return
    left, right = (_as_seen_from(field, each, fields) for each in (left, right))
    own, other = (left, right) if field in left.variables else (right, left)
    is_real = any(
        isinstance(each, StatedField) and each.kind == "real" for each in (*left.variables, *right.variables)
    )
    if left == right or field.kind == "listed" or (is_real and len(left.variables + right.variables) > 1):
        raise NotUnderstood
    if own.template == "abs({0})" and own is left and not own.offset and not other.variables and sign in "≤<":
        yield from compared(constant(-other.offset), sign, named(field), fields)
        yield from compared(named(field), sign, other, fields)
    elif (
        own.template == "abs({0})"
        and own is right
        and not other.variables
        and other.offset + (sign == "<") < 2
    ):
        yield from [Promise(field, "except", term=constant(0))] * (other.offset + (sign == "<"))
    elif sign == "≠" and field.kind == "word":
        yield where(field, re.sub(r"len\(|[()]", "", f"{left} != {right}"), fields)
    elif own.plain and field not in other.variables:
        bound = other.plus(-own.offset)
        if sign == "≠":
            yield Promise(field, "except", term=bound)
        for side in (LOW, HIGH) if sign == "=" else () if sign == "≠" else [HIGH if own is left else LOW]:
            yield Promise(field, SLOTS[side], term=bound.plus((sign == "<") * (1 - 2 * side)))
    elif (many := fields.many(field)) and many.inline:
        raise NotUnderstood
    else:
        yield where(field, f"{left} {SIGNS[sign]} {right}", fields)
        if (
            own is left
            and sign in "≤<"
            and not right.variables
            and re.fullmatch(r"\{\d\}([*+]\{\d\})+", left.template)
        ):
            # N*M ≤ 10^6 may be all that bounds N.
            yield from (
                Promise(each, "high", term=right, far_fetched=True)
                for each in fields.all
                if each in left.variables
            )


def where(field: StatedField, condition: str, fields: Fields) -> Promise:
    """A condition on the field's own line."""
    return Promise(field, "where", condition, after=fields.line(field))


def _as_seen_from(field: StatedField, term: Term, fields: Fields) -> Term:
    """In `A_i ≤ B_i`, B sees the element of A that has its own position."""
    for position, each in enumerate(term.variables):
        if each is not field and not fields.sees(field, each):
            own, other = fields.many(field), fields.many(each) if isinstance(each, StatedField) else None
            if not (own and other and own.inline and other.inline and own.count == other.count):
                raise NotUnderstood
            term = term._replace(template=term.template.replace(f"{{{position}}}", f"{{{position}}}[index]"))
    return term


def of(field: StatedField, side: int, promises: Iterable[Promise]) -> list[Term]:
    stated = (each.term for each in promises if each.owner is field and each.slot == SLOTS[side])
    return [*field.sides[side].terms, *filter(None, stated)]


def extreme(term: Term, side: int, promises: Sequence[Promise]) -> int | None:
    """Its value when everything in it is at that side."""
    values = []
    for each in term.variables:
        bounds = of(each, side, promises) if isinstance(each, StatedField) else []
        known = [value for bound in bounds if (value := extreme(bound, side, promises)) is not None]
        if not known:
            return None
        values.append(max(known) if side == LOW else min(known))
    return term.function(*values) + term.offset


def implied(promises: Sequence[Promise], fields: Fields) -> list[Promise]:
    """A field's lower bounds are at most its upper ones, which bounds the fields before it."""
    found = [each for each in promises if not (each.far_fetched and _is_said(each, promises))]
    for field in reversed(fields.all):
        sides = [
            [
                *(Promise(field, slot, term=term) for term in field.sides[side].terms),
                *(each for each in found if each.owner is field and each.slot == slot),
            ]
            for side, slot in enumerate(SLOTS)
        ]
        for low, high in product(*sides):
            assert low.term and high.term
            if "[" in low.term.template + high.term.template or field.kind == "real":
                continue
            try:
                more = list(compared(low.term, "≤", high.term, fields))
            except NotUnderstood:
                continue
            for each in more:
                owner, side = each.owner, SLOTS.index(each.slot) if each.slot in SLOTS else None
                if side is not None and isinstance(owner, StatedField):
                    # There may be no rows, and then nothing follows from them.
                    is_beside = fields.places[owner].repeats == fields.places[field].repeats
                    if is_beside or (side == HIGH and not of(owner, side, found)):
                        found.append(each._replace(assumed=low.assumed or high.assumed))
    return list(dict.fromkeys(found))


def _is_said(weak: Promise, promises: Sequence[Promise]) -> bool:
    """Whether another lower bound takes its place, as in "a natural number or 0"."""
    own = [
        each
        for each in promises
        if each.owner is weak.owner and each.slot == weak.slot == "low" and not each.assumed
    ]
    least = weak.term.offset if weak.term else 0
    return any(
        each.term and not each.term.variables and (not each.far_fetched or 0 <= each.term.offset < least)
        for each in own
    )
