"""A statement too many or out of turn, the wrong keyword, and a missing sort or way back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, following
from banrye.languages.common.syntax import Node

_KEYWORDS: dict[str, dict[str, float]] = {
    "break_statement": {"continue": 6, "return": 1.5, "exit()": 2},
    "continue_statement": {"break": 3},
    "elif_clause": {"if": 4},
    "if_statement": {"while": 2, "elif": 1.5},
    "while_statement": {"if": 0.5},
}
_END = r"([a-z]\w*(?: ?- ?1)?)"
_EDGE = re.compile(
    rf"(\w+\[){_END}(\]\[|\]\.(?:append|add|push|push_back|insert)\(){_END}(\] ?= ?\w+;?|\);?)"
)


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    has_else = node.kind == "if_statement" and node.get("alternative")
    for keyword, weight in _KEYWORDS.get(node.kind, {}).items():
        is_possible = keyword in ("break", "continue", "while", "if", *program.own_words)
        if is_possible and not (has_else and keyword == "while"):
            yield replacing(node.children[0], keyword, weight)
    if node.kind in syntax.SIMPLE_STATEMENT and (program.is_indented or node.kind != "return_statement"):
        yield from _removed(node, program)
    if node.kind in syntax.BLOCK or not (node.parent or program.is_typed):
        yield from _sorted(node, program)
        yield from _exchanged(node, program)
    if node.kind == "expression_statement" and (mirror := _mirrored(node.text)):
        yield following(node, mirror.removesuffix(";"), 1.5)


def _exchanged(block: Node, program: EditableProgram) -> Iterator[Edit]:
    """Two statements in a row, of which one changes what the other uses."""
    for one, other in pairwise(block.parts):
        if one.kind == other.kind == "expression_statement" and other.line == one.line + 1:
            shared = set(program.named_in(one)) & set(program.named_in(other))
            changes = (change for variable, change in program.changes if variable in shared)
            is_first_value = any(one.holds(each.node) for each in shared)
            if not is_first_value and any(one.holds(each) or other.holds(each) for each in changes):
                yield together([replacing(one, other.text), replacing(other, one.text)], 3)


def _mirrored(statement: str) -> str | None:
    """The way back along an edge that it stores."""
    found = _EDGE.fullmatch(statement)
    return found and f"{found[1]}{found[4]}{found[3]}{found[2]}{found[5]}"


def _sorted(block: Node, program: EditableProgram) -> Iterator[Edit]:
    """Each list that the block fills, as soon as it is full; and all that are filled together."""
    sorts: dict[Node, list[str]] = {}
    for variable in program.variables:
        fills = [change for each, change in program.changes if each is variable] or [variable.node]
        statement = program.sorting(variable)
        is_own = block.holds(variable.node) and variable.node.enclosing(syntax.BLOCK) in (block, None)
        after = next((each for each in block.parts if each.start >= fills[0].end), None)
        if statement and is_own and after and variable.scope.holds(after):
            sorts.setdefault(after, []).append(statement)
    for after, statements in sorts.items():
        for each in dict.fromkeys((*statements, "; ".join(statements))):
            yield from program.before(after, each, 1.5)


def _removed(node: Node, program: EditableProgram) -> Iterator[Edit]:
    if program.reads_input(node.line):
        return
    alone = node.parent and (
        node.within not in syntax.SEQUENCE or (program.is_indented and len(node.parent.parts) == 1)
    )
    if program.lines[node.line - 1].strip() == node.text and not alone:
        nothing = f"{program.comment} {node.text}"
    else:
        nothing = program.nothing
    prints = re.match(program.prints, node.text)
    # Without its assignment, a variable may be refused on some other line.
    weight = 6 if prints else 0.1 if program.insists_on_values and " = " in node.text else 1
    yield replacing(node, nothing, weight, "debug-output" if prints else "")
