"""What was left out: a jump, an `else`, braces, a visited mark, a guard, a step back, a last round."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, following, statements_of
from banrye.languages.common.syntax import Node

_BRANCHES = syntax.kinds("if_statement elif_clause else_clause")
_RUNAWAYS = ("endless-loop", "recursion-limit", "too-much-memory")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if not program.takes_statements:
        return
    if syntax.is_condition(node) and (test := node.enclosing(_BRANCHES)) and test.line == node.line:
        yield from _marks(node, test, program, hints.mistake * (hints.mistake in _RUNAWAYS))
    if syntax.is_condition(node) and not program.reads_input(node.line):
        yield from _guarded(node, program)
    if node.kind == "if_statement" and not node.get("alternative"):
        yield from _other_branch(node, program, hints)
    if node.kind in syntax.LOOP | {"if_statement"} and not (program.is_indented or node.get("alternative")):
        yield from _braces(node, program)
    if node.kind != "expression_statement" or program.reads_input(node.line):
        return
    yield from _steps_back(node, program)
    branch = node.parent.parent if node.parent and node.within in syntax.BLOCK else node.parent
    if branch and branch.kind in _BRANCHES and node.parent:
        if node.parent is branch or node is node.parent.parts[-1]:
            share = 2 if re.match(program.prints, node.text) else 1
            yield from (following(node, each, share) for each in program.jumps(node))
            yield from (following(node, each, 1) for each in _restarts(node, _loop_of(node), program))
        yield from _once_more(node, program)


def _loop_of(node: Node) -> Node | None:
    owner = node.enclosing(syntax.LOOP | syntax.FUNCTION)
    return owner if owner and owner.kind in syntax.LOOP else None


def _braces(owner: Node, program: EditableProgram) -> Iterator[Edit]:
    """Around the statements that are indented as its body is."""

    def column(node: Node) -> int:
        return node.start - node.whole.rfind("\n", 0, node.start)

    body, last = owner.children[-1], owner
    if body.kind in syntax.SIMPLE_STATEMENT and column(body) > column(owner):
        while (after := last.successor) and column(after) == column(body):
            last = after
        head = owner.children[-2]
        if last is not owner and head.text.endswith(")"):
            opening = Edit(head.end - 1, head.end, ") {", owner.line)
            yield together([opening, Edit(last.end - 1, last.end, last.text[-1] + " }", last.line)], 30)


def _marks(condition: Node, test: Node, program: EditableProgram, mends: str) -> Iterator[Edit]:
    """In the branch that it guards, or after one that only leaves."""
    body = statements_of(test.get("consequence"))
    leaves = body and body[-1].kind in syntax.JUMP
    for mark in dict.fromkeys(filter(None, map(program.marking, condition.walk()))):
        for place in filter(None, (*body[:1], test.successor if leaves else None)):
            yield from program.before(place, mark, 4, mends)


def _guarded(condition: Node, program: EditableProgram) -> Iterator[Edit]:
    """Against an index that is out of bounds, or a stack or a queue that is empty; or is not, at the end."""
    _negation, either, both = program.logic
    is_loose = condition.operator == either or condition.kind in syntax.CHOICE
    text = condition.operand if is_loose else condition.text
    lookups = (each.parts[-1] for each in condition.walk() if each.kind in syntax.INDEXING)
    indices = [it.parts[0] if it.kind == "subscript_argument_list" and it.parts else it for it in lookups]
    names = list(dict.fromkeys(it.text for it in indices if program.named_in(it) and program.is_number(it)))
    lows = [f"{name} >= 0" for name in names]
    in_view = set(program.in_view(condition))
    highs = (it.text for name in names for it in program.bounds[name] if set(program.named_in(it)) <= in_view)
    for guard in (*lows, f" {both} ".join(lows), *highs):
        if guard not in condition.text:
            yield replacing(condition, f"{guard} {both} {text}", 1.5)
    for variable in (each for each in program.in_view(condition) if each.name in program.popped):
        empty, filled = (each.format(variable.name) for each in program.emptiness)
        options = (f"{filled} {both} {text}", f"{empty} {either} {text}", f"{text} {both} {empty}")
        for option in (*options, f"{text} {either} {filled}") if empty not in condition.text else ():
            yield replacing(condition, option, 3)


def _restarts(place: Node, changed_in: Node | None, program: EditableProgram) -> Iterator[str]:
    """Of the counters that outlive a round of the loop."""
    loop, in_view = _loop_of(place), program.in_view(place)
    for variable, change in program.changes if loop and changed_in else ():
        is_counted = change.operator != "=" and changed_in and changed_in.holds(change)
        if (
            is_counted
            and variable in in_view
            and variable.is_scalar
            and loop
            and not loop.holds(variable.node)
        ):
            yield from (f"{variable.name} = {start}" for start in (0, 1))


def _other_branch(test: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    body = statements_of(test.get("consequence"))
    if not body or body[-1].kind not in syntax.SIMPLE_STATEMENT:
        return
    others = [*_restarts(test, test, program), *["break"] * bool(_loop_of(test))]
    last = body[-1].parts[0] if body[-1].parts else body[-1]
    if last.operator == "=" and last.parts[0].kind in syntax.INDEXING:  # a table's cell keeps an earlier one
        cells = (each.text for each in last.parts[-1].walk() if each.kind in syntax.INDEXING)
        shape = re.escape(syntax.base_of(last.parts[0]).text) + r"\[[^]]*\]" * last.parts[0].text.count("[")
        others += (f"{last.parts[0].text} = {each}" for each in cells if re.fullmatch(shape, each))
    if re.match(program.prints, last.text):
        rights = (right for _wrong, right in hints.misprints if len(right) <= 2)
        words = dict.fromkeys((*hints.words[:2], *rights, "-1", "0"))
        others += (program.printing.format(word) for word in words if re.fullmatch(r"[-\w]+", word))
    yield from (program.otherwise(test, each, 1.5) for each in others)


def _steps_back(call: Node, program: EditableProgram) -> Iterator[Edit]:
    """What was done before a function calls itself is undone after it."""
    own = syntax.function_name(call.enclosing(syntax.FUNCTION))
    if own and call.parent and call.within in syntax.BLOCK and own in map(syntax.callee, call.walk()):
        done = (each for each in call.parent.parts if each.end <= call.start)
        undoings = [it for each in done if (it := program.undoing(each)) and it not in call.parent.text]
        yield from (following(call, each, 5) for each in (*undoings, "; ".join(undoings)) if each)


def _once_more(statement: Node, program: EditableProgram) -> Iterator[Edit]:
    """A group is dealt with where the next one begins, so the last never is."""
    loop = _loop_of(statement)
    after = loop and loop.successor
    if after and set(program.named_in(statement)) <= set(program.in_view(after)):
        yield from program.before(after, statement.text.removesuffix(";"), 1.5)
