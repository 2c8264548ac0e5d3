"""A value that is off by one, and a constant that is wrong or too small."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, is_stream, is_target, shifted
from banrye.languages.common.syntax import Node

_LITERAL = re.compile(r"(-?\d[\d_']{0,30})([lLuUn]{0,3})")
_LARGE = re.compile(r"-?\(?(\d[\d_']*(\.\d*)?(e\+?\d+)?[lLuU]*|\s|\*\*?|<<|[-+()])+|0x[\da-fA-F]+")
_MODULI = ("998244353", "1000000007")
_SIZED = syntax.kinds("array_declarator dimensions_expr")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if node.kind == "preproc_def" and (value := node.get("value")):
        number = re.match(r"[^/]*[^/\s]", value.text)
        if number and _LARGE.fullmatch(number[0]):
            for edit in _constant(value, number[0], program, 3):
                yield edit._replace(end=value.start + number.end())
    if not program.is_number(node) or is_target(node):
        return
    weight = _bound_weight(node)
    compared = node.parent.parts if node.parent and node.parent.operator in syntax.COMPARING else ()
    if re.fullmatch(r"\d", node.text) and "char" in map(program.type_of, compared):
        yield replacing(node, f"'{node.text}'", 20)
    if _LARGE.fullmatch(node.text):
        if node.within not in syntax.UNARY:
            yield from _constant(node, node.text, program, weight or 1.5)
    elif weight:
        mends = "out-of-bounds" if _is_size(node) else ""
        yield replacing(node, shifted(node, 1), weight, mends)
        yield replacing(node, shifted(node, -1), 0.6 * weight)
        if weight >= 6:
            yield replacing(node, shifted(node, 2), 1, mends)
            yield replacing(node, shifted(node, -2), 0.5)
            yield replacing(node, f"2 * {node.operand}", 1, mends)
        if weight >= 2:
            yield replacing(node, f"-{node.operand}", 0.2)
            for constant in ("0", "1"):
                yield replacing(node, constant, 0.3)


def _is_size(node: Node) -> bool:
    parent = node.parent
    if parent is None:
        return False
    if parent.kind in syntax.ARGUMENTS:
        return parent.within in ("init_declarator", "new_expression")
    if parent.kind in syntax.BRACKETS:
        return _is_size(parent)
    if node.role == "length":
        return True
    if parent.kind in _SIZED:
        return node.role != "declarator"
    return parent.kind == "binary_operator" and parent.parts[0].kind == "list"


def _bound_weight(node: Node) -> float:
    """How likely a value in this place is to be off by one."""
    parent = node.parent
    if parent is None or (node.kind in syntax.BRACKETS and not _is_plain_brackets(node)):
        return 0
    if _is_size(node):
        return 6
    if parent.kind in syntax.ARGUMENTS:
        name = syntax.callee(parent.parent)
        return 12 if name == "range" else 3 if name in syntax.PRINTING else 0 if name == "len" else 2
    if parent.kind == "comma_expression":
        return (
            10 if (loop := node.enclosing({"loop_macro"})) and node in syntax.macro_arguments(loop)[1:] else 0
        )
    if parent.kind in ("slice", "range_expression"):
        return 6
    if parent.kind == "subscript_argument_list" or (
        parent.kind in syntax.INDEXING and node is not parent.parts[0]
    ):
        return 3
    if parent.kind in syntax.BINARY:
        if parent.operator in syntax.COMPARING:
            return 0.5 if node is parent.parts[0] else 6 if parent.within == "for_statement" else 3
        if is_stream(parent):
            return 3 if parent.operator == "<<" and node is parent.parts[-1] else 0
        return 0.7 if parent.operator in ("*", "/", "//", "%", "**", "<<") else 0
    if parent.kind in syntax.ASSIGNMENT | syntax.DECLARATOR:
        return 4 if node.role in ("right", "value") else 0
    if parent.kind in (
        "return_statement",
        "block",
        "tuple",
        "list",
        "expression_list",
        "interpolation",
        *syntax.CHOICE,
    ):
        return 0 if syntax.is_condition(node) else 2
    return 1 if parent.kind in syntax.BRACKETS and _is_plain_brackets(parent) else 0


def _is_plain_brackets(node: Node) -> bool:
    return node.role != "condition" and node.within not in syntax.BINARY


def _constant(node: Node, text: str, program: EditableProgram, weight: float) -> Iterator[Edit]:
    literal = _LITERAL.fullmatch(text)
    value = int(re.sub("[_']", "", literal[1])) if literal else None
    if literal and value is not None:
        near = {value + 1: 1.0, value - 1: 1.0, value + 2: 0.2, value - 2: 0.15, -value: 0.2}
        others = {0: 0.3, 1: 0.3, -1: 0.1} | (
            {2 * value: 0.3, 10 * value: 0.3, value // 10: 0.1} if value > 3 else {}
        )
        if program.is_typed and not literal[2]:  # Java refuses what no `int` holds
            others = {other: share for other, share in others.items() if (other < 2**31) == (value < 2**31)}
        for other, share in (others | near).items():
            if (
                other <= 0
                and (addition := node.parent)
                and addition.operator in ("+", "-")
                and node.role == "right"
            ):
                yield replacing(
                    addition, addition.parts[0].text, share * min(weight, 8)
                )  # rather than `n + 0`
                continue
            written = f"{other}{literal[2]}"
            is_tight = other < 0 and node.within in syntax.BINARY and not node.whole[node.start - 1].isspace()
            mends = "out-of-bounds" if other > value > 9 else ""
            yield replacing(node, f"({written})" if is_tight else written, share * min(weight, 8), mends)
    if node.within in syntax.BINARY and node.parent and _LARGE.fullmatch(node.parent.text):
        return
    is_large = abs(value) >= 99 if value is not None else bool(re.search(r"\*|<<|e|x", text))
    if is_large and value is None and node.kind != "preproc_arg" and node.within != "cast_expression":
        yield replacing(node, shifted(node, 1), 6, "out-of-bounds")
        yield replacing(
            node,
            f"2 * {node.operand}" if node.operator in ("+", "-", "<<") else f"2 * {text}",
            3,
            "out-of-bounds",
        )
    if re.fullmatch(r"\d{9,10}|.*\+\s*7\)?", text):
        yield from (replacing(node, modulus, 6) for modulus in _MODULI)
    starts = node.within in syntax.ASSIGNMENT | syntax.DECLARATOR | {"list", "expression_list", "preproc_def"}
    sign, opposite = ("-", "") if text.startswith("-") else ("", "-")
    for rank, huge in enumerate(program.infinities(node) if is_large or starts else (), 1):
        yield replacing(node, sign + huge, (6 if is_large else 1) / rank)
        if rank == 1 and node.whole[node.start - 1] != "-":
            yield replacing(node, opposite + huge, 1)
