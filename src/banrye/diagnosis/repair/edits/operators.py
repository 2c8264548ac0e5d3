"""Another operator, other brackets, one operand alone, or a condition's opposite."""

from __future__ import annotations

from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, is_stream
from banrye.languages.common.syntax import Node

_Table = dict[str, dict[str, float]]

_BINARY: _Table = {
    "<": {"<=": 10, ">": 3, ">=": 1.5, "!=": 0.7, "==": 0.7},
    "<=": {"<": 10, ">=": 3, ">": 1.5, "==": 1},
    ">": {">=": 10, "<": 3, "<=": 1.5, "!=": 0.7, "==": 0.7},
    ">=": {">": 10, "<=": 3, "<": 1.5, "==": 1},
    "==": {"!=": 4, ">=": 4, "<=": 4, ">": 0.7, "<": 0.7},
    "!=": {"==": 4, ">": 1.5, "<": 1.5},
    "===": {"!==": 4, ">=": 4, "<=": 4, "==": 1},
    "!==": {"===": 4, ">": 1.5, "<": 1.5},
    "+": {"-": 2, "*": 1},
    "-": {"+": 2},
    "*": {"+": 1, "%": 0.5, "**": 0.5, "//": 0.4, "/": 0.3},
    "/": {"//": 10, "*": 0.5, "%": 0.5},
    "//": {"/": 1, "%": 1, "*": 0.5},
    "%": {"//": 1, "/": 0.5},
    "**": {"*": 0.7},
    "^": {"**": 5, "|": 1, "&": 1},
    "&": {"|": 1, "^": 0.5},
    "|": {"&": 1, "^": 0.5},
    "<<": {">>": 1},
    ">>": {"<<": 1},
    "and": {"or": 3},
    "or": {"and": 3},
    "&&": {"||": 3},
    "||": {"&&": 3},
    "in": {"not in": 2},
    "not in": {"in": 2},
    "is": {"==": 5},
    "is not": {"!=": 5},
}
_ASSIGNING: _Table = {
    "=": {"+=": 2.5, "-=": 0.4, "*=": 0.3, "|=": 0.3},
    "+=": {"=": 2, "-=": 2, "*=": 0.5},
    "-=": {"+=": 2, "=": 0.7},
    "*=": {"+=": 1, "=": 0.5},
    "/=": {"//=": 10, "%=": 0.5},
    "//=": {"%=": 0.5},
    "|=": {"=": 1, "&=": 1, "^=": 0.5},
    "++": {"--": 1},
    "--": {"++": 1},
}
_EQUATING: _Table = {"==": {"!=": 4}, "!=": {"==": 4}}
_ORDERING: _Table = {
    **{sign: _BINARY[sign] for sign in ("<", "<=", ">", ">=")},
    **_EQUATING,
    "+=": {"=": 2},
}
_WITHOUT_EFFECT: _Table = {"==": {"=": 40, "+=": 5, "-=": 5}, "+": {"+=": 40}, "-": {"-=": 40}}
_UNORDERED = ("true", "false", "null", "this")
_RARE = ("//", "//=", "**")
_OF_WHOLE_NUMBERS = ("%", "%=", "|=")
_COMPARING = ("==", "!=", "<", ">", "<=", ">=")
_LOGICAL = ("and", "or", "&&", "||")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "<<", ">>", "&", "|", "^")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if is_stream(node):
        return
    if syntax.is_condition(node) and node.kind not in syntax.UNARY and node.operator not in _COMPARING:
        yield replacing(node, program.logic[0] + node.operand, 2)
    if program.type_of(node) == "string" and node.operator == "+":
        return
    if _is_on_objects(node, program):
        yield from _swapped(node, program, _EQUATING if _has_no_order(node, program) else _ORDERING)
        yield from _written_out(node, program, hints)
    elif node.kind in syntax.BINARY and len(node.parts) >= 2:
        idle = node.within == "expression_statement" and node.operator in _WITHOUT_EFFECT
        yield from _swapped(node, program, _WITHOUT_EFFECT if idle else _BINARY)
        yield from _rearranged(node, program)
    elif node.kind in syntax.ASSIGNMENT or node.kind == "update_expression":
        if node.parts and not _declares(node, program):
            yield from _swapped(node, program, _ASSIGNING)
            yield from _keeping_the_best(node, program)
            yield from _written_out(node, program, hints)
    elif node.kind in syntax.UNARY and node.parts:
        yield replacing(node, node.parts[0].text, 2 if node.operator != "-" else 1)


def _is_on_objects(node: Node, program: EditableProgram) -> bool:
    """A string, a pair or an iterator takes few of the operators that a number does."""
    is_operation = node.kind in syntax.BINARY | syntax.ASSIGNMENT and node.operator not in _LOGICAL
    if not (program.is_typed and is_operation and node.parts):
        return False
    if node.operator in _COMPARING and _has_no_order(node, program):
        return True
    return program.type_of(node.parts[0]) not in ("", "bool") and not program.is_number(node.parts[0])


def _has_no_order(node: Node, program: EditableProgram) -> bool:
    return any(program.type_of(it) == "iterator" or it.text in _UNORDERED for it in node.parts)


def _declares(assignment: Node, program: EditableProgram) -> bool:
    variable = program.variable(assignment.parts[0])
    return bool(variable and variable.node is assignment.parts[0])


def _swapped(node: Node, program: EditableProgram, table: _Table) -> Iterator[Edit]:
    for operator in (child for child in node.children if not child.is_named):
        for other, weight in table.get(operator.text, {}).items():
            if other in _OF_WHOLE_NUMBERS and any(program.type_of(each) == "double" for each in node.parts):
                continue
            if (
                other == "="
                and node.kind in syntax.ASSIGNMENT
                and not program.can_store(node.parts[0], node.parts[-1])
            ):
                continue
            if other not in _RARE or other in program.own_words:
                yield replacing(operator, other, weight)


def _rearranged(node: Node, program: EditableProgram) -> Iterator[Edit]:
    left, right, operator = node.parts[0], node.parts[-1], node.operator
    if operator in _LOGICAL or operator in _ARITHMETIC:
        yield replacing(node, left.text, 3 if operator in _LOGICAL else 1)
        yield replacing(node, right.text, 3 if operator in _LOGICAL else 0.6)
    if operator in ("-", "/", "//", "%", "**", "+"):
        yield replacing(node, f"{right.operand} {operator} {left.operand}", 0.2 if operator == "+" else 1)
    if operator in ("/", "//"):
        yield replacing(node, f"({left.text} + {right.operand} - 1) {operator} {right.operand}", 1.5)
    if operator == "%" and program.has_negative_remainders:
        yield replacing(node, f"({node.text} + {right.operand}) % {right.operand}", 2)
    if (
        left.kind in syntax.BINARY
        and len(left.parts) == 2
        and not is_stream(left)
        and _may_regroup(node, left)
    ):
        yield Edit(
            left.parts[1].start,
            node.end,
            f"({node.whole[left.parts[1].start : node.end]})",
            left.parts[1].line,
            0.8,
        )
    if right.kind in syntax.BINARY and len(right.parts) == 2 and _may_regroup(node, right):
        yield Edit(
            node.start, right.parts[0].end, f"({node.whole[node.start : right.parts[0].end]})", node.line, 0.8
        )


def _may_regroup(outer: Node, inner: Node) -> bool:
    """Brackets are forgotten among operators of one kind, and in `x & 1 == 0`."""
    is_alike = any(outer.operator in kind and inner.operator in kind for kind in (_ARITHMETIC, _LOGICAL))
    return is_alike or (outer.operator in ("&", "|", "^") and inner.operator in _COMPARING)


def _written_out(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    """`x += y` where a word should grow at its front, or a number should come round as a clock does."""
    if node.operator != "+=" or not (right := node.get("right")):
        return
    left, type = node.parts[0].text, program.type_of(node.parts[0])
    if type == "string" or not program.is_typed:
        yield replacing(node, f"{left} = {right.operand} + {left}", 0.3 if program.is_number(right) else 2)
    if {type, program.type_of(right)} <= {"int", "long"} or not program.is_typed:
        is_storable = program.can_store(node.parts[0], right)
        for period in hints.periods if is_storable else ():
            yield replacing(node, f"{left} = ({left} + {right.text}) % {period}", 3)


def _keeping_the_best(node: Node, program: EditableProgram) -> Iterator[Edit]:
    left, right = node.parts[0], node.get("right")
    if (
        node.operator == "="
        and right
        and program.is_number(right)
        and program.is_number(left)
        and program.can_call_extremes
        and not (program.insists_on_values and set(program.named_in(left)) - set(program.in_view(node)))
    ):
        weight = 3 if node.enclosing(syntax.LOOP) else 0.7
        for name in ("max", "min"):
            yield replacing(right, program.extreme(name, left, right.text), weight)
