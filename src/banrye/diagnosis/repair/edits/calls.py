"""A function for its counterpart, a call that is missing, and one too many."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, is_printed, is_stored
from banrye.languages.common.repair.program import Variable
from banrye.languages.common.syntax import Node

_WORDS = syntax.kinds("identifier field_identifier property_identifier type_identifier true false")
_MODULUS = re.compile(r"(?i)mod\w*|md")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if (
        node.kind in _WORDS
        and not program.variable(node)
        and node.text not in program.functions
        and not node.enclosing({"import_from_statement"})
    ):
        for rank, other in enumerate(_counterparts(program.counterparts, node.text), 1):
            if program.may_become(node, other):
                yield replacing(node, other, (0.7 if node.text in ("int", "list", "len") else 4) / rank)
    if node.kind in syntax.CALL:
        yield from _unwrapped(node, program)
    if node.kind == "slice":
        yield from (replacing(node, node.text.replace(part.text, "", 1), 1.5) for part in node.parts)
    elif node.role == "subscript" and program.is_number(node):
        yield from (replacing(node, text, 0.7) for text in (f"{node.text}:", f":{node.text}"))
    if node.kind in syntax.ARGUMENTS and len(node.parts) > 1:
        yield from _with_one_fewer(node)
    if program.variable(node) and node.within in syntax.INDEXING | {"subscript_argument_list"}:
        yield from _through_own_function(node, program)
    printed = is_printed(node)
    if printed or is_stored(node):
        yield from _wrapped_number(node, program, printed, hints)


@lru_cache(1024)
def _counterparts(listed: str, name: str) -> list[str]:
    pairs = map(str.split, listed.split(","))
    return [other for pair in pairs if name in pair for other in pair if other != name]


def _through_own_function(index: Node, program: EditableProgram) -> Iterator[Edit]:
    """`parent[find(a)]` for `parent[a]`, where the program has `find(a)` a line or two away."""
    nearby = " ".join(program.lines[max(0, index.line - 3) : index.line + 1])
    for name in sorted(program.functions & set(re.findall(rf"(\w+)\({re.escape(index.text)}\)", nearby))):
        call = next((each for each in program.nodes if each.text == f"{name}({index.text})"), None)
        if call and program.is_number(call) and program.is_number(index) and program.fits(call, index):
            yield replacing(index, call.text, 3)


def _with_one_fewer(arguments: Node) -> Iterator[Edit]:
    name = syntax.callee(arguments.parent)
    takes_any_number = name in ("print", "log", "range") or (
        name in ("max", "min") and len(arguments.parts) > 2
    )
    for first, second in pairwise(arguments.parts):
        if takes_any_number or second.kind == "keyword_argument":
            yield Edit(first.start, second.end, first.text, first.line, 1.5)
        if takes_any_number and first is arguments.parts[0]:
            yield Edit(first.start, second.end, second.text, first.line, 1)


def _unwrapped(call: Node, program: EditableProgram) -> Iterator[Edit]:
    function, arguments = call.get("function"), call.get("arguments")
    if call.within == "expression_statement" or not arguments or syntax.callee(call) in ("map", "range"):
        return
    if len(arguments.parts) == 1 or syntax.callee(call) in ("max", "min", "round"):
        for argument in arguments.parts:
            if program.is_typed and not (program.is_number(call) and program.is_number(argument)):
                continue
            if syntax.callee(call) == "round" and program.insists_on_values:  # Java's gives a whole number
                continue
            yield replacing(call, argument.operand if call.within in syntax.BINARY else argument.text, 1)
    if function and function.kind == "attribute" and syntax.callee(call) != "split":
        yield replacing(call, function.parts[0].text, 0.7)


def _is_modulus(variable: Variable) -> bool:
    is_usual = variable.value and re.fullmatch(r"998244353|10{8}7|.*9\s*\+\s*7", variable.value.text)
    return bool(is_usual or _MODULUS.fullmatch(variable.name))


def _wrapped_number(node: Node, program: EditableProgram, printed: bool, hints: Hints) -> Iterator[Edit]:
    if not program.is_number(node) or node.kind in syntax.NUMBER or program.reads_input(node.line):
        return
    yield replacing(node, program.absolute(node), 1.5 if "-" in node.text else 0.3)
    if program.can_call_extremes:
        yield replacing(node, program.not_negative(node), 1 if "-" in node.text or printed else 0.3)
    named = (
        each.name for each in program.in_view(node) if _is_modulus(each) and program.fits(each.node, node)
    )
    for modulus in dict.fromkeys((*named, *program.moduli)) if program.type_of(node) != "double" else ():
        if node.operator != "%":
            grows = not printed and node.operator in ("+", "*")
            weight = 12 if printed else 3 if grows else 1
            yield replacing(node, f"{node.operand} % {modulus}", weight, "narrow-integers" * grows)
        if printed and program.has_negative_remainders:
            yield replacing(node, f"({node.text} + {modulus}) % {modulus}", 3)
    for period in hints.periods if program.type_of(node) != "double" else ():
        yield replacing(node, f"{node.operand} % {period}", 1)
    if printed:
        yield replacing(node, f"{node.operand} {program.whole_division} 2", 0.7)
        yield replacing(node, f"{node.operand} * 2", 0.5)
