"""The numbers that a program has at hand at some place: its variables, and what it works out elsewhere."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.syntax import Node

_MOST_VARIABLES, _MOST_EXPRESSIONS, _MOST_CONSTANTS = 8, 6, 4
_LONGEST = 24  # characters
_WORKED_OUT = syntax.INDEXING | syntax.BINARY | syntax.CALL
_CHANGING = syntax.ASSIGNMENT | {"update_expression", "named_expression"}


class NumberAtHand(NamedTuple):
    text: str  # safe beside any operator
    weight: float  # 1 for one that the line has already


class Terms:
    def __init__(self, program: EditableProgram) -> None:
        self._program = program

    def at(self, place: Node) -> list[NumberAtHand]:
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
            *(NumberAtHand(name, found[name]) for name in names),
            *map(NumberAtHand._make, worked_out.items()),
        ]
        return sorted(terms, key=lambda term: -term.weight)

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
    def _expressions(self) -> list[Node]:
        program = self._program
        return [
            node
            for node in program.live_nodes()
            if node.kind in _WORKED_OUT and len(node.text) <= _LONGEST and "\n" not in node.text
            if not program.is_typed or program.type_of(node) not in ("", "double")
            if program.is_number(node) and program.named_in(node) and all(map(_changes_nothing, node.walk()))
        ]


def _nearness(distance: int) -> float:
    return 0.2 + 0.8 / (1 + distance)


def _changes_nothing(node: Node) -> bool:
    is_pure = node.kind not in syntax.CALL or syntax.callee(node) in ("len", "size", "length", "abs", "int")
    return is_pure and node.kind not in _CHANGING
