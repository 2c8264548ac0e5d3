"""The small edits worth trying. Each file proposes one family, weighted by how often it is the real fix."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from banrye.diagnosis.repair.edits import (
    calls,
    clauses,
    formulas,
    numbers,
    omissions,
    operators,
    orders,
    repeats,
    resets,
    statements,
    strings,
    variables,
)
from banrye.diagnosis.repair.edits.terms import Terms
from banrye.languages.common.edits import Edit
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints
from banrye.languages.common.syntax import Node

__all__ = ["Edit", "Hints", "propose", "propose_larger"]

_FAMILIES = (operators, numbers, variables, calls, strings, statements, resets, omissions, orders)
_LARGER = (clauses, formulas)
_LONGEST_NODE = 300  # characters; beyond it only these are edited:
_STATEMENTS = ("statement", "block", "clause")
_MOST_EDITS = 40_000


def propose(program: EditableProgram, hints: Hints, nodes: list[Node]) -> list[Edit]:
    """The small edits of these nodes, each result once."""

    def of_node(node: Node) -> Iterator[Edit]:
        shared = (edit for family in _FAMILIES for edit in family.edits(node, program, hints))
        return chain(shared, program.own_edits(node, hints))

    singles = _distinct(program, chain.from_iterable(map(of_node, filter(_is_short, nodes))))
    return _distinct(program, chain(singles, repeats.edits(singles, program.text)))


def propose_larger(program: EditableProgram, nodes: list[Node]) -> list[Edit]:
    """There are hundreds for one line, so they are for lines that are suspected already."""
    terms, short = Terms(program), filter(_is_short, nodes)
    return _distinct(
        program, (it for node in short for each in _LARGER for it in each.edits(node, program, terms))
    )


def _is_short(node: Node) -> bool:
    return node.end - node.start <= _LONGEST_NODE or not node.parent or node.kind.endswith(_STATEMENTS)


def _distinct(program: EditableProgram, edits: Iterable[Edit]) -> list[Edit]:
    """The weightiest for each result, of those that join or part no lines, though they may add one."""
    text, best = program.text, dict[object, Edit]()
    for edit in islice(edits, _MOST_EDITS):
        olds = [text[each.start : each.end] for each in edit.places]
        spans_lines = (old and "\n" in old + new.text for old, new in zip(olds, edit.places, strict=True))
        if olds[0] == edit.text or any(spans_lines) or ("\n" in edit.text and not program.is_indented):
            continue
        start, end, new = edit.as_one(text)
        opening, closing = text.rfind("\n", 0, start) + 1, text.find("\n", end)
        key = opening, text[opening:start] + new + text[end : closing if closing >= 0 else None]
        if key not in best or best[key].weight < edit.weight:
            best[key] = edit
    return list(best.values())
