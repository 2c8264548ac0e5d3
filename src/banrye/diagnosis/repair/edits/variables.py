"""One variable for another, a variable for a constant, and two values in each other's place."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, is_target
from banrye.languages.common.repair.program import Variable
from banrye.languages.common.syntax import Node

_MOST_OTHERS = 12
_LISTS = syntax.ARGUMENTS | syntax.kinds("tuple list expression_list pattern_list initializer_list array")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if (variable := program.variable(node)) and variable.type != "function":
        if variable.node is not node or not program.declares:
            yield from _others(node, variable, program)
    elif node.within in syntax.MEMBER and node.role in ("attribute", "field", "property"):
        yield from _other_members(node, program)
    elif node.kind in syntax.NUMBER:
        numbers = (each for each in program.in_view(node) if each.is_scalar)
        scalars = [each for each in numbers if program.fits(each.node, node)][:_MOST_OTHERS]
        weight = 0.6 if node.text in ("0", "1") else 2
        yield from (replacing(node, each.name, weight / len(scalars) ** 0.5 / 2) for each in scalars)
    elif (
        node.kind in _LISTS
        and len(node.parts) <= 5
        and syntax.callee(node.parent) not in ("max", "min", "map", "range", "scanf", "printf")
    ):
        for first, second in pairwise(node.parts):
            if not program.is_typed or _type(first, program) == _type(second, program):
                yield _exchanged(first, second, 1)
    elif node.kind in syntax.INDEXING and node.parts[0].kind in syntax.INDEXING:
        yield _exchanged(node.parts[0].parts[-1], node.parts[-1], 1.5)


def _type(node: Node, program: EditableProgram) -> str:
    return "int" if program.is_number(node) else program.type_of(node) or node.text


def _exchanged(first: Node, second: Node, weight: float) -> Edit:
    text = second.text + first.whole[first.end : second.start] + first.text
    return Edit(first.start, second.end, text, first.line, weight)


def _others(node: Node, variable: Variable, program: EditableProgram) -> Iterator[Edit]:
    if program.is_typed:
        may_change = not program.is_final(variable) and (is_target(node) or not variable.is_scalar)
        others = [
            each
            for each in program.in_view(node)
            if each.type == variable.type and program.fits(each.node, node)
            if not (may_change and program.is_final(each))
            if each.type not in ("auto", "var") or program.type_of(each.node) == program.type_of(node)
        ]
    else:  # a parameter or a loop's variable may be anything
        unknown = not (variable.type or variable.value)
        others = [
            each
            for each in program.in_view(node)
            if each.type == variable.type or (each.type != "function" and (unknown or not each.value))
        ]
    likeness = {
        each.name: _likeness(variable, each, node, program) for each in others if each is not variable
    }
    names = sorted(likeness, key=lambda name: -likeness[name])[:_MOST_OTHERS]
    weight = 1 if node.role == "left" and node.within not in syntax.BINARY else 4
    total = 2 + sum(likeness[name] for name in names)
    for name in names:
        yield replacing(node, name, weight * likeness[name] / total)
    # Where the name is on the line again, the slip is likely to be there too.
    statement = node.enclosing(syntax.SIMPLE_STATEMENT | {"if_statement", "elif_clause", "while_statement"})
    uses = (
        [each for each in statement.walk() if each.line == node.line and program.variable(each) is variable]
        if statement
        else []
    )
    if len(uses) > 1 and uses[0] is node:
        between = [node.whole[one.end : other.start] for one, other in pairwise(uses)]
        for name in names[:4]:
            text = name.join(["", *between, ""])
            yield Edit(node.start, uses[-1].end, text, node.line, weight * likeness[name] / total / 2)


def _other_members(name: Node, program: EditableProgram) -> Iterator[Edit]:
    """`p.y` for `p.x`, where the program has both."""
    member = name.parent
    if not member or member.role == "function" or name.text in ("first", "second"):  # see `counterparts`
        return
    owner = syntax.base_of(member)
    if not (program.variable(owner) or owner.text == "this"):
        return
    alike = program.members[member.parts[0].text]
    others = [text for text, it in alike.items() if program.type_of(it) == program.type_of(member)]
    for other in others[:_MOST_OTHERS]:
        yield replacing(name, other, 4 / (1 + len(others)))


def _likeness(meant: Variable, other: Variable, place: Node, program: EditableProgram) -> float:
    """People mix up names that look alike, were made together, or are near at hand."""
    one, two = meant.name.lower(), other.name.lower()
    alike = len(one) == len(two) and sum(a != b for a, b in zip(one, two, strict=True)) <= 1
    together = abs(meant.node.line - other.node.line) <= 1
    nearby = " ".join(program.lines[max(0, place.line - 3) : place.line + 1])
    at_hand = other.name in re.findall(r"\w+", nearby)
    same_type = other.type == meant.type
    return (
        (1 + alike + (one in two or two in one)) * (1 + together) * (1 + at_hand) * (1 if same_type else 0.3)
    )
