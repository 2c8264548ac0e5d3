"""What a worded claim such as "at most 9" or "sorted" means for the fields that it speaks of."""

from __future__ import annotations

from collections.abc import Iterator

from banrye.formats.learn.statement.arithmetic import shifted
from banrye.formats.learn.statement.claims import Claim
from banrye.formats.learn.statement.meaning.facts import (
    CONDITION_SIGNS,
    ORDERS,
    Meaning,
    NotUnderstood,
    compared,
    expression,
)
from banrye.formats.learn.statement.meaning.values import Values
from banrye.formats.learn.statement.structure.outline import Field

BOUNDS = {"low": "≥", "above": ">", "high": "≤", "below": "<"}


def of_phrase(claim: Claim, fields: list[Field], values: Values, absolute: bool) -> Iterator[Meaning]:
    kind, arguments = claim.kind, claim.arguments
    for field in fields:
        name, is_word = field.name, values.kind(field) == "word"
        measure = f"abs({name})" if absolute else values.measure(field)
        if kind in BOUNDS:
            yield from compared(measure, BOUNDS[kind], expression(arguments[0], values))
        elif kind == "equal" and field.length == expression(arguments[0], values):
            continue  # "an array of length n"
        elif kind in ("between", "equal"):
            yield from compared(measure, "≥", expression(arguments[0], values))
            yield from compared(measure, "≤", expression(arguments[-1], values))
        elif kind == "natural" and values.kind(field) == "real":
            yield "<", "0", name
        elif kind in ("natural", "zero"):
            yield "floor", name, "1" if kind == "natural" or (is_word and not field.item.is_text) else "0"
        elif kind in ("even", "odd", "multiple") and not is_word:
            yield (
                "step",
                name,
                expression(arguments[0], values) if arguments else "2",
                str(int(kind == "odd")),
            )
        elif kind == "int" and not is_word:
            yield from (("≤", "-2^31", name), ("≤", name, "2^31-1"))
        elif kind in ("once", "some") and field.length and set(arguments) <= set(values.cells(field)):
            often = "= 1" if kind == "once" else ">= 1"
            yield from (
                ("where", f"count({name}, {values.written(field, each)}) {often}") for each in arguments
            )
        elif kind == "corners" and (rows := values.rows(field)) and field.length:
            cell = values.written(field, arguments[0])
            yield from (
                ("where", f"{name}{at} = {cell}") for at in ("[1][1]", f"[{rows.count}][{field.length}]")
            )
        elif kind == "prime" and not is_word:
            yield "word", name, "prime"
        elif kind in ORDERS and values.is_many(field) and (len(fields) == 1 or field.length):
            yield from (("word", name, word) for word in ORDERS[kind])
        elif kind == "permutation" and (size := field.length or getattr(values.rows(field), "count", "")):
            first = "0" if "0" in values.seen.get(field, []) else "1"
            yield from (
                ("≤", first, name),
                ("≤", name, shifted(size, int(first) - 1)),
                ("word", name, "distinct"),
            )
        elif kind in ("alphabet", "binary") and is_word:
            yield "letters", name, *(arguments or "01")
        elif kind == "digits":
            size = expression(arguments[0], values)
            ends = (
                (size, size)
                if is_word
                else ("0" if size == "1" else f"10^{shifted(size, -1)}", f"10^{size}-1")
            )
            yield from (*compared(measure, "≥", ends[0]), *compared(measure, "≤", ends[1]))
            yield from [("letters", name, "0-9")] * is_word
        elif kind in ("among", "letters"):
            are_letters = is_word and all(len(each) == 1 for each in arguments)
            yield "letters" if are_letters else "among", name, *arguments
        else:
            raise NotUnderstood


def of_count(claim: Claim, count: str, values: Values) -> Iterator[Meaning]:
    signs = ["≥", "≤"] if claim.kind == "between" else [BOUNDS[claim.kind]]
    for sign, limit in zip(signs, claim.arguments, strict=True):
        yield "where", f"{count} {CONDITION_SIGNS[sign]} {expression(limit, values)}"
