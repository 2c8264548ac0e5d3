"""A condition that lacks a clause, or is another altogether; a statement or a loop that lacks one."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, combinations, product

from banrye.diagnosis.repair.edits.terms import AtHand, Terms
from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing, spliced
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.syntax import Node

_TESTS = {
    **dict.fromkeys(("== 0", "!= 0", "> 0", ">= 0", "== 1"), 1),
    **dict.fromkeys(("< 0", "% 2 == 0"), 0.7),
    **dict.fromkeys(("<= 0", "!= 1", "> 1", "== 2", "% 2 != 0"), 0.4),
}
_JOINED_TESTS = 4


def edits(node: Node, program: EditableProgram, terms: Terms) -> Iterator[Edit]:
    if _may_be_guarded(node, program):
        for clause, weight in _clauses(terms.at(node), program):
            yield replacing(node, program.guard.format(clause, node.text), 0.6 * weight)
    loop = node.parent.parent if node.parent and node.within in syntax.BLOCK else None
    if loop and loop.kind in syntax.LOOP and program.takes_statements and not program.reads_input(node.line):
        for (clause, weight), jump in product(_clauses(terms.at(node), program), ("continue", "break")):
            yield from program.before(node, program.guard.format(clause, jump), 0.4 * weight)
    if not syntax.is_condition(node) or "__name__" in node.text:
        return
    _negation, either, both = program.logic
    joined = node.operand if node.operator in ("or", "||") or node.kind in syntax.CHOICE else node.text
    tests = terms.tests_at(node)
    for first, second in combinations(tests[:_JOINED_TESTS], 2):
        yield replacing(node, f"{first.text} {both} {second.text}", first.weight * second.weight)
    for clause, weight in chain(tests, _clauses(terms.at(node), program)):
        yield replacing(node, f"{joined} {both} {clause}", weight)
        yield replacing(node, f"{node.text} {either} {clause}", 0.8 * weight)
        yield replacing(node, clause, 0.2 * weight)
    # `a < x < b`, where b may as well be the smaller.
    names = [each for each in node.walk() if program.variable(each) and program.is_number(each)]
    for one, other in combinations(list(dict.fromkeys(each.text for each in names))[:4], 2):
        swaps = {one: other, other: one}
        places = (
            Edit(it.start - node.start, it.end - node.start, swaps.get(it.text, it.text)) for it in names
        )
        yield replacing(node, f"{node.text} {either} {spliced(node.text, places)}", 1)


def _may_be_guarded(node: Node, program: EditableProgram) -> bool:
    """Whether it is a line of its own in a block, and the program still compiles where it is skipped."""
    if (
        node.kind != "expression_statement"
        or node.within not in syntax.BLOCK
        or program.reads_input(node.line)
    ):
        return False
    is_alone = program.code.split("\n")[node.line - 1].strip() == node.text
    return is_alone and not (program.insists_on_values and node.parts and node.parts[0].operator == "=")


def _clauses(terms: list[AtHand], program: EditableProgram) -> Iterator[tuple[str, float]]:
    equal, unequal = program.equality
    tests = {test.replace("==", equal).replace("!=", unequal): share for test, share in _TESTS.items()}
    for text, weight in terms:
        yield from ((f"{text} {test}", share * weight) for test, share in tests.items())
    for one, other in combinations(terms, 2):
        weight = 0.8 * one.weight * other.weight
        for sign in (equal, unequal, "<", "<=", ">", ">="):
            yield (f"{one.text} {sign} {other.text}", weight)
        yield (f"({one.text} + {other.text}) % 2 {equal} 0", 0.4 * weight)
