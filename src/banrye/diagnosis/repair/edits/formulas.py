"""A number that lacks a term, a bound or a remainder, or is another one altogether."""

from __future__ import annotations

from collections.abc import Iterator

from banrye.diagnosis.repair.edits.terms import Terms
from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import is_printed, is_stored, is_stream, is_target
from banrye.languages.common.syntax import Node

_MOST_ARRAYS = 4
_LISTS = ("[]", "int[]", "vector<int>")
_MODULI = ("2", "10", "26")


def edits(node: Node, program: EditableProgram, terms: Terms) -> Iterator[Edit]:
    if (
        is_target(node)
        or is_stream(node)
        or node.within == "expression_statement"
        or not program.is_number(node)
    ):
        return
    is_part = node.within in syntax.BINARY and node.parent and program.is_number(node.parent)
    share = 1 if is_printed(node) or is_stored(node) else 0.35 if is_part else 0.7

    def edit(text: str, weight: float, is_loose: bool = False) -> Edit:
        return replacing(node, f"({text})" if is_loose and is_part else text, share * weight)

    unfit = {node.operand} | (set() if program.may_be_long(node) else terms.longs)
    at_hand = [term for term in terms.at(node) if term.text not in unfit]
    is_real = program.type_of(node) == "double"
    yield from (edit(text, weight) for text, weight in at_hand)
    if node.kind in syntax.NUMBER:
        return
    for text, weight in at_hand:
        for operator, likelihood in (("+", 0.5), ("-", 0.5), ("*", 0.2), ("%", 0.3))[: 4 - is_real]:
            left = node.text if operator in "+-" and node.operator not in ("<<", ">>") else node.operand
            yield edit(f"{left} {operator} {text}", likelihood * weight, is_loose=True)
        for name in ("min", "max") if program.can_call_extremes else ():
            yield edit(program.extreme(name, node, text), 0.7 * weight)
    for constant in () if is_real else dict.fromkeys((*terms.constants, *_MODULI)):
        yield edit(f"{node.operand} % {constant}", 0.3, is_loose=True)
    for wrapped in program.wrappings(node):
        yield edit(wrapped, 0.7)
    arrays = [each.name for each in program.in_view(node) if each.type in _LISTS][:_MOST_ARRAYS]
    if node.kind == "identifier" and not is_real:
        yield from (edit(f"{name}[{node.text}]", 0.7) for name in arrays)
