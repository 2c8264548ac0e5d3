"""A variable that keeps its value from one round of a loop, or one call, to the next."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints
from banrye.languages.common.syntax import Node

_PREAMBLE = syntax.kinds("global_statement nonlocal_statement")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    owner = node.parent
    if node.kind not in syntax.BLOCK or not owner or owner.kind not in syntax.LOOP | syntax.FUNCTION:
        return
    first = next((each for each in node.parts if each.kind not in _PREAMBLE), None)
    if first is None or re.search(r"\bmain\s*\(", owner.whole[owner.start : node.start]):
        return
    calls = {syntax.callee(each) for each in node.walk()}
    changed = {
        variable.node
        for variable, change in program.changes
        if node.holds(change) or syntax.function_name(change.enclosing(syntax.FUNCTION)) in calls - {""}
    }
    weight = 1.5 if owner.enclosing(syntax.LOOP) else 3
    for variable in program.in_view(first):
        is_read_in = variable.value and program.reads_input(variable.value.line) and not variable.is_scalar
        if variable.node in changed and not (owner.holds(variable.node) or is_read_in):
            for reset in program.resets(variable):
                yield from program.before(first, reset, weight, "leftover-state")
