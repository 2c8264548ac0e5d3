"""One edit that makes a program print what each statement reads and writes, among its own output.

A language's switchboard supplies four functions. Three are called as `open(N) && put(x) && … && shut()`:

- `banrye_open(N)` flushes the program's output, and begins the mark `\\x04N`. N is twice the point's number,
  and one more after its statement. Once a point has begun `MOST_RUNS` times it gives false, and writes only
  `\\x04N?\\x05`, unless it has done so since the last whole mark.
- `banrye_put(x)` adds `\\x06` and the value: nothing for a type that it cannot show, and `'65` for an A.
- `banrye_shut()` adds `\\x05`, and gives false.
- `banrye_turns(point)` says whether this run of an `if` goes the other way. A run of the program may be given
  one such *turn*, and then `banrye_open` only counts, and gives false.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.readings import Holder, Reading, Readings
from banrye.languages.common.syntax import Node

MOST_RUNS, MOST_POINTS = 1000, 400
MARK = re.compile(rb"\x04(\d+)(\??)([^\x04\x05]*)\x05")
_MOST_READ, _MOST_COUNTERS = 10, 6
_READER = re.compile(r"(next|read)([A-Z]\w*)?")
TESTING = syntax.kinds("if_statement while_statement for_statement")
_WATCHED = ("expression_statement", "return_statement")


class WatchPoint(NamedTuple):
    """A statement, a declaration, or the condition of an `if` or a loop."""

    node: Node
    reads: list[Reading]
    counters: list[Reading]  # its function's parameters, and the variables of the loops that it is in
    writes: list[Reading]
    touches: list[Reading]  # whole variables, which it puts something into

    @property
    def is_test(self) -> bool:
        return syntax.is_condition(self.node)

    @property
    def tested(self) -> Node | None:
        """The statement whose condition it is."""
        return self.node.enclosing(TESTING) if self.is_test else None

    @property
    def is_branch(self) -> bool:
        """Whether it is the test of an `if`."""
        return bool(self.tested and self.tested.kind == "if_statement")

    @property
    def is_return(self) -> bool:
        return self.node.kind == "return_statement"

    @property
    def has_after(self) -> bool:
        return not (self.is_test or self.is_return)

    @property
    def before(self) -> list[Reading]:
        return self.reads + self.counters

    @property
    def after(self) -> list[Reading]:
        return self.writes + self.touches


class Watches:
    def __init__(self, program: EditableProgram, holds: Callable[[Edit], bool]) -> None:
        """`holds` says where a switchboard can make an edit."""
        self.program, self.readings = program, Readings(program)
        nodes = filter(self._is_watched, program.live_nodes()) if program.watching else ()
        held = [each for each in nodes if self._is_declaration(each) or holds(Edit(each.start, each.end, ""))]
        self.points = [self._point(each) for each in held] if len(held) <= MOST_POINTS else []
        places = [each for number, point in enumerate(self.points) for each in self._places(number, point)]
        self.edit = together(places, 0) if places and all(map(holds, places)) else None

    def turn(self, point: WatchPoint, run: int) -> int:
        """The number that makes this run of a branch go the other way. The first run is 1."""
        return run * MOST_POINTS + next(number for number, each in enumerate(self.points) if each is point)

    def looped_over(self, holder: Holder, node: Node) -> list[Reading]:
        """What a loop around the node takes this variable from, as `for x in a` does."""
        for loop in (each for each in node.ancestors() if each.kind in syntax.LOOP):
            target, source = loop.get("left", "declarator", "name"), loop.get("right", "value")
            if target and source and holder.name in re.findall(r"\w+", target.text):
                names = () if syntax.callee(source) == "range" else source.walk()
                return list(filter(None, map(self.readings.whole, names)))
        return []

    def assignments(self, holder: Holder) -> list[WatchPoint] | None:
        """But for its declaration. None if it may change anywhere else, as it can through another name."""
        program, points = self.program, []
        if holder.name in self._out_of_sight:
            return None
        for name in (
            it for it in program.nodes if it.text == holder.name and self.readings.holder(it) == holder
        ):
            variable = program.variable(name)
            if variable and variable.node is name:
                # A parameter, a loop's variable and a reference are given their values out of sight.
                is_plain = (
                    name.enclosing(syntax.DECLARATION | syntax.ASSIGNMENT)
                    and name.within != "reference_declarator"
                )
                if not is_plain or variable.scope.kind in syntax.LOOP or name.within == "pointer_declarator":
                    return None
            elif self.readings.is_assigned(name):
                if not (
                    point := next((it for it in self.points if it.node.holds(name) and it.has_after), None)
                ):
                    return None
                points.append(point)
            elif self.readings.may_be_touched(name) or self.readings.may_be_shared(name):
                return None
        return points

    def reads_input(self, point: WatchPoint) -> bool:
        """Itself, or through a function of a line or two."""
        calls = map(syntax.callee, point.node.walk())
        is_calling = any(each in self._readers or _READER.fullmatch(each) for each in calls)
        return is_calling or self.program.reads_input(point.node.line)

    @cached_property
    def _readers(self) -> set[str]:
        program = self.program
        short = (
            each for each in program.nodes if each.kind in syntax.FUNCTION and each.text.count("\n") <= 3
        )
        return {syntax.function_name(each) for each in short if re.search(program.reading, each.text)} - {""}

    @cached_property
    def _out_of_sight(self) -> set[str]:
        """The names that a macro uses, or that are reached through a dot as well."""
        bodies = (each.text for each in self.program.nodes if each.kind == "preproc_arg")
        return set(re.findall(r"\w+", " ".join(bodies))).union(*self.program.members.values())

    def _is_watched(self, node: Node) -> bool:
        if syntax.is_condition(node):
            owner = node.parent.parent if node.parent and node.within in syntax.BRACKETS else node.parent
            is_wanted = bool(owner and owner.kind in TESTING | {"elif_clause"})
        else:
            is_text = node.kind == "expression_statement" and all(
                it.kind in syntax.STRING for it in node.parts
            )
            is_wanted = (node.kind in _WATCHED and not is_text) or self._is_declaration(node)
        # The statements of a function within it are watched instead.
        return is_wanted and not any(
            each.kind in syntax.BLOCK or each.kind == "ERROR" for each in node.walk(True)
        )

    def _is_declaration(self, node: Node) -> bool:
        if node.kind not in syntax.DECLARATION or node.within not in syntax.BLOCK | {"program"}:
            return False
        function = node.enclosing(syntax.FUNCTION)
        head = function.whole[function.start : node.end].partition("{")[0] if function else ""
        return (
            node.text.endswith(";") and "constexpr" not in head and any(it.get("value") for it in node.parts)
        )

    def _point(self, node: Node) -> WatchPoint:
        readings = self.readings
        reads = readings.read_by(node)[:_MOST_READ]
        touches = filter(None, map(readings.whole, readings.filled_by(node)))
        counters = (
            each
            for each in map(readings.whole, sorted(self._counters(node), key=lambda it: it.start))
            if each and each.value
        )
        return WatchPoint(
            node,
            reads,
            [each for each in dict.fromkeys(counters) if each not in reads][-_MOST_COUNTERS:],
            readings.written_by(node),
            list(dict.fromkeys(touches)),
        )

    def _counters(self, node: Node) -> Iterator[Node]:
        in_view = {each.node for each in self.program.in_view(node)} if self.program.declares else None
        for owner in node.ancestors():
            body = owner.get("body", "consequence")
            if owner.kind in syntax.LOOP | syntax.FUNCTION and body and body.holds(node):
                head = owner.get("left", "parameters") if in_view is None else owner
                for name in head.walk() if head else ():
                    if name.start >= body.start:
                        break
                    if (
                        name.kind == "identifier"
                        and name.text != "_"
                        and (in_view is None or name in in_view)
                    ):
                        yield name
            if owner.kind in syntax.FUNCTION:
                return

    def _places(self, number: int, point: WatchPoint) -> Iterator[Edit]:
        program, node = self.program, point.node
        negation, _either, both = program.logic
        statement, owner = program.watching

        def mark(number: int, readings: list[Reading]) -> str:
            values = (f"put(({it}))" for each in readings for it in each.expressions)
            calls = (f"{owner}banrye_{each}" for each in (f"open({number})", *values, "shut()"))
            return f" {both} ".join(calls)

        before, code = mark(2 * number, point.before), program.code[node.start : node.end]
        after = statement.format(mark(2 * number + 1, point.after)) * point.has_after
        if point.is_test:
            code = program.turning.format(f"{owner}banrye_turns({number})", code) if point.is_branch else code
            yield Edit(node.start, node.end, f"{negation}({before}) {both} ({code})", node.line)
        elif self._is_declaration(node):  # which must stay in its block
            yield Edit(node.start, node.start, statement.format(before), node.line)
            yield Edit(node.end, node.end, after, node.line)
        else:
            text = f"{statement.format(before)} {code.removesuffix(';')}; {after}"
            yield Edit(node.start, node.end, text.rstrip("; ") if program.is_indented else text, node.line)
