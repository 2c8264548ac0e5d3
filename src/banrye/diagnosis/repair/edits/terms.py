"""What a program has at hand at some place: its variables, and what it works out or tests elsewhere."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property
from itertools import product
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.syntax import Node

_MOST_VARIABLES, _MOST_EXPRESSIONS, _MOST_CONSTANTS, _MOST_TESTS = 8, 6, 4, 8
_LONGEST = 24  # characters
_WORKED_OUT = syntax.INDEXING | syntax.BINARY | syntax.CALL
_TESTING = syntax.COMPARING | {"in", "not in"}
_CHANGING = syntax.ASSIGNMENT | {"update_expression", "named_expression"}


class AtHand(NamedTuple):
    text: str  # safe beside any operator
    weight: float  # 1 for one that the line has already


class Terms:
    def __init__(self, program: EditableProgram) -> None:
        self._program = program

    def at(self, place: Node) -> list[AtHand]:
        """The nearest first."""
        program, found = self._program, dict[str, float]()
        in_view = program.in_view(place)
        for variable in (
            each for each in in_view if each.is_scalar and program.type_of(each.node) != "double"
        ):
            distance = min(
                abs(line - place.line) for line in self._lines.get(variable.name, [variable.node.line])
            )
            found[variable.name] = max(_nearness(distance), 0.5 * program.reads_input(variable.node.line))
        names = sorted(found, key=lambda name: -found[name])[:_MOST_VARIABLES]
        usable = (each for each in self._expressions if all(it in in_view for it in program.named_in(each)))
        worked_out: dict[str, float] = {}
        for node in sorted(usable, key=lambda each: abs(each.line - place.line)):
            if len(worked_out) < _MOST_EXPRESSIONS:
                worked_out.setdefault(node.operand, 0.8 * _nearness(abs(node.line - place.line)))
        terms = [
            *(AtHand(name, found[name]) for name in names),
            *map(AtHand._make, worked_out.items()),
        ]
        return sorted(terms, key=lambda term: -term.weight)

    def tests_at(self, condition: Node) -> list[AtHand]:
        """Its other comparisons that can be made here, also with this one's indices. The nearest first."""
        program, found = self._program, dict[str, float]()
        in_view, ours = set(program.in_view(condition)), _indices(condition, program)
        others = (each for each in self._tests if not condition.holds(each))
        for test in sorted(others, key=lambda each: abs(each.line - condition.line)):
            unseen = {each.name for each in program.named_in(test) if each not in in_view}
            texts = [test.text] * (not unseen)
            for old, new in product(_indices(test, program), ours):
                texts += [re.sub(rf"\b{re.escape(old)}\b", new, test.text)] * (unseen <= {old})
            for text in texts:
                found.setdefault(text, max(0.5, _nearness(abs(test.line - condition.line))))
        return list(map(AtHand._make, found.items()))[:_MOST_TESTS]

    @cached_property
    def longs(self) -> set[str]:
        """The texts of its 64-bit terms."""
        return {each.operand for each in self._program.nodes if self._program.type_of(each) == "long"}

    @cached_property
    def constants(self) -> list[str]:
        """Its commonest whole numbers above 2."""
        numbers = (each.text for each in self._program.nodes if each.kind in syntax.NUMBER)
        counts = Counter(text for text in numbers if text.isdecimal() and text not in ("0", "1", "2"))
        return [text for text, _count in counts.most_common(_MOST_CONSTANTS)]

    @cached_property
    def _lines(self) -> dict[str, list[int]]:
        lines: dict[str, list[int]] = {}
        for node in self._program.nodes:
            if node.kind == "identifier":
                lines.setdefault(node.text, []).append(node.line)
        return lines

    @cached_property
    def _tests(self) -> list[Node]:
        return [
            node
            for node in self._program.live_nodes()
            if node.kind in syntax.BINARY and node.operator in _TESTING and "\n" not in node.text
            if len(node.text) <= 2 * _LONGEST and self._program.named_in(node)
            if node.within != "for_statement" and not any(each.kind in _CHANGING for each in node.walk())
            if not self._program.is_typed or all(map(_changes_nothing, node.walk()))
        ]

    @cached_property
    def _expressions(self) -> list[Node]:
        program = self._program
        return [
            node
            for node in program.live_nodes()
            if node.kind in _WORKED_OUT and len(node.text) <= _LONGEST and "\n" not in node.text
            if not program.is_typed or program.type_of(node) not in ("", "double")
            if program.is_number(node) and program.named_in(node) and all(map(_changes_nothing, node.walk()))
        ]


def _indices(node: Node, program: EditableProgram) -> list[str]:
    """The variables that stand alone between square brackets in it."""
    names = {each.name for each in program.named_in(node) if each.is_scalar}
    return [name for name in dict.fromkeys(re.findall(r"\[(\w+)\]", node.text)) if name in names]


def _nearness(distance: int) -> float:
    return 0.2 + 0.8 / (1 + distance)


def _changes_nothing(node: Node) -> bool:
    is_pure = node.kind not in syntax.CALL or syntax.callee(node) in ("len", "size", "length", "abs", "int")
    return is_pure and node.kind not in _CHANGING
