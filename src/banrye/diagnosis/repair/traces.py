"""Which lines the failing runs reach, and which the passing ones."""

from __future__ import annotations

from collections import Counter
from math import sqrt

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit
from banrye.languages.common.repair.program import ParsedProgram
from banrye.languages.common.syntax import Node

_UNREACHED = 0.02


class Traces:
    def __init__(self, program: ParsedProgram) -> None:
        self._program = program
        self._heads = _heads(program)
        self._reached: frozenset[int] = frozenset()
        self._runs: Counter[bool] = Counter()  # by whether they passed
        self._hits: Counter[tuple[int, bool]] = Counter()

    def note(self, lines: frozenset[int], passed: bool) -> None:
        """The counterexample's comes first."""
        if not self._runs:
            self._reached = self._widened(lines)
        self._runs[passed] += 1
        self._hits.update((line, passed) for line in self._widened(lines))

    def may_matter(self, edit: Edit) -> bool:
        """Where the counterexample never reaches, only an edit that moves code can mend it."""
        old = self._program.text[edit.start : edit.end]
        return (
            self.suspicion(edit.line) > _UNREACHED
            or old == "elif"
            or old[:1].isspace()
            or edit.text[:1].isspace()
        )

    def suspicion(self, line: int) -> float:
        """Ochiai's coefficient. A line that a trace cannot see counts as one that every run reaches."""
        failed, passed = self._hits[line, False], self._hits[line, True]
        if not self._reached or not (
            self._program.traces_every_line or line in self._heads or line in self._reached
        ):
            failed, passed = self._runs[False], self._runs[True]
        elif line not in self._reached:
            return _UNREACHED
        return (failed + 1) / sqrt((self._runs[False] + 1) * (failed + 1 + passed))

    def _widened(self, lines: frozenset[int]) -> frozenset[int]:
        return lines | {line for line, head in self._heads.items() if head in lines}


def _heads(program: ParsedProgram) -> dict[int, int]:
    """For each line of a simple statement or a condition, the line that a trace reports for it."""
    heads: dict[int, int] = {}
    for node in program.nodes:
        if node.kind in syntax.SIMPLE_STATEMENT or syntax.is_condition(node):
            holds_code = (
                node.kind == "expression_statement" and not program.traces_every_line and "{" in node.text
            )
            last = node.line if holds_code else node.line + node.text.count("\n")
            heads.update(dict.fromkeys(range(node.line, last + 1), node.line))
    # A loop whose head leaves no mark is reached even where its body, on the same line, never runs.
    unmarked = {node.line for node in program.nodes if _has_unmarked_head(node, program)}
    return {line: head for line, head in heads.items() if line not in unmarked}


def _has_unmarked_head(node: Node, program: ParsedProgram) -> bool:
    is_loop = node.kind in syntax.LOOP and not program.traces_every_line
    return is_loop and (node.kind == "loop_macro" or not node.get("condition"))
