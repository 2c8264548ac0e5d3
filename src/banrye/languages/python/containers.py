"""The wrong container of Python, the wrong end of it, or the same one many times over."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing, together
from banrye.languages.common.repair.program import ParsedProgram
from banrye.languages.common.syntax import Node

_SWAPS = {"set()": ("[]", "add", "append"), "[]": ("set()", "append", "add")}


def of_node(node: Node, program: ParsedProgram) -> Iterator[Edit]:
    if node.kind == "binary_operator" and node.operator == "*" and node.parts[0].kind == "list":
        rows = node.parts[0].parts
        if len(rows) == 1 and rows[0].text.startswith(("[", "{", "set(", "deque(")):
            yield replacing(node, f"[{rows[0].text} for _ in range({node.parts[-1].text})]", 30)
    if syntax.callee(node) == "pop" and node.parts[-1].text in ("()", "(0)"):
        yield replacing(node.parts[-1], "(0)" if node.parts[-1].text == "()" else "()", 3)
    variable = program.variable(node)
    is_table = (
        variable
        and variable.value
        and variable.value.text.startswith(("{}", "dict(", "defaultdict(", "Counter("))
    )
    if is_table and node.within in ("argument_list", "for_statement", "for_in_clause"):
        yield replacing(node, f"{node.text}.values()", 5)
    if node.kind in ("list", "tuple", "set") and 2 <= len(node.parts) <= 8 and node.role == "right":
        for item in node.parts:
            others = ", ".join(each.text for each in node.parts if each is not item)
            yield replacing(node, f"{node.text[0]}{others}{node.text[-1]}", 0.5)


def of_program(program: ParsedProgram) -> Iterator[Edit]:
    calls = [each for each in program.nodes if each.kind == "call"]
    for variable in program.variables:
        if variable.value and (swap := _SWAPS.get(variable.value.text)):
            members = (
                it.parts[0].parts[-1] for it in calls if it.parts[0].text == f"{variable.name}.{swap[1]}"
            )
            yield together(
                [replacing(variable.value, swap[0]), *(replacing(it, swap[2]) for it in members)], 2
            )
    yield from _heaps_turned_over(calls, program)


def _heaps_turned_over(calls: list[Node], program: ParsedProgram) -> Iterator[Edit]:
    """A heap gives its least, so one that should give its greatest holds its values negated."""
    uses: defaultdict[str, list[Node]] = defaultdict(list)
    for call in calls:
        name, given = syntax.callee(call), call.parts[-1].parts
        if (name, len(given)) in (("heappush", 2), ("heappop", 1)):
            uses[given[0].text].append(given[1] if name == "heappush" else call)
    for heap, values in uses.items():
        values += (each for each in program.nodes if each.text == f"{heap}[0]")
        negated = [_negated(each) for each in values if each.within != "expression_statement"]
        places = [each for each in negated if not any(it.start < each.start < it.end for it in negated)]
        if places:
            yield together(sorted(places), 4)


def _negated(value: Node) -> Edit:
    if value.parent and value.within == "unary_operator" and value.parent.operator == "-":
        return replacing(value.parent, value.text)
    return replacing(value, value.text[1:] if value.kind == "unary_operator" else f"-{value.operand}")
