"""A comparison that breaks no ties, and a loop that runs the wrong way."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, shifted
from banrye.languages.common.syntax import Node


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if program.is_indented or not program.takes_statements:
        return
    if node.within == "return_statement" or (node.role == "body" and node.within in syntax.LAMBDA):
        yield from _with_ties_broken(node, program)
    if node.kind == "for_statement":
        yield from _reversed(node)


def _with_ties_broken(order: Node, program: EditableProgram) -> Iterator[Edit]:
    is_call = syntax.callee(order) == "compare"
    sides = order.parts[-1].parts if is_call else order.parts if order.operator in ("-", "<", ">") else []
    keyed = [found for each in sides if (found := re.fullmatch(r"(\w+)([.\[].+)", each.text))]
    if len(sides) != 2 or len(keyed) != 2 or keyed[0][2] != keyed[1][2]:
        return
    (one, key), (other, _key) = (each.groups() for each in keyed)
    head, between = order.whole[order.start : sides[0].start], order.whole[sides[0].end : sides[1].start]
    tail, differ = order.whole[sides[1].end : order.end], f"{one}{key} {program.equality[1]} {other}{key}"
    for first, last in ((one, other), (other, one)):
        ties = [f"{head}{first}{each}{between}{last}{each}{tail}" for each in program.keys_beside(key)]
        if key in (".length()", ".size()", ".length") and program.type_of(
            syntax.base_of(sides[0].parts[0])
        ) in ("", "string"):
            ties.append(program.word_order.format(first, order.operator, last))
        yield from (
            replacing(order, f"{differ} ? {order.text} : {it}", 5 if first == one else 3) for it in ties
        )


def _reversed(loop: Node) -> Iterator[Edit]:
    """One that fills a table from its own cells."""
    head, body = loop.get("init", "initializer"), loop.get("body")
    test = next(filter(syntax.is_condition, loop.walk()), None)
    step, start = (
        loop.get("update", "increment"),
        head.parts[-1].get("value") if head and head.parts else None,
    )
    if not (body and test and step and start and test.operator in ("<", "<=") and "++" in step.text):
        return
    name, end = test.parts[0].text, test.parts[-1]
    if re.search(rf"(\w+)\[{re.escape(name)}\] *\S?= .*\b\1\[{re.escape(name)} *-", body.text):
        last = end.text if test.operator == "<=" else shifted(end, -1)
        turned = replacing(test, f"{name} >= {start.text}"), replacing(step, f"{name}--")
        yield together([replacing(start, last), *turned], 5)
