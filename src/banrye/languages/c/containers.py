"""The wrong container of C++, or the wrong way to take something out of it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.syntax import Node

# A container that is changed takes a build of its own, so these weights are high enough to get one.
_OTHERS = {
    "set": ("multiset", 8),
    "multiset": ("set", 6),
    "unordered_set": ("set", 6),
    "unordered_map": ("map", 6),
}


def edits(program: EditableProgram) -> Iterator[Edit]:
    types = [each for each in program.live_nodes() if each.kind == "template_type"]
    for name, (other, weight) in _OTHERS.items():
        # All at once, since iterators and parameters must have the same type.
        renamed = [replacing(each.parts[0], other) for each in types if each.text_of("name") == name]
        if renamed and (other != "set" or name == "multiset" or _is_walked(program, name)):
            erasures = list(_erasures(program, name)) if other == "multiset" else []
            yield together([*renamed, *erasures], weight + 1)
            if erasures:
                yield together(renamed, weight)
    erasures = list(_erasures(program, "multiset"))
    yield from erasures
    if len(erasures) > 1:
        yield together(erasures, 10)
    for heap in (each for each in types if each.text_of("name") == "priority_queue"):
        yield from _turned_over(heap, program.math)


def _members(program: EditableProgram, container: str, name: str) -> Iterator[tuple[Node, Node]]:
    """Each call of this member on such a container, with that container."""
    for call in (each for each in program.nodes if syntax.callee(each) == name):
        owner = call.parts[0].parts[0] if call.parts[0].kind in syntax.MEMBER else None
        variable = owner and program.variable(syntax.base_of(owner))
        if owner and variable and re.search(rf"\b{container}<", variable.type):
            yield call, owner


def _is_walked(program: EditableProgram, container: str) -> bool:
    """Whether its order can matter."""
    return any(_members(program, container, "begin")) or any(
        it.kind == "for_range_loop" for it in program.nodes
    )


def _erasures(program: EditableProgram, container: str) -> Iterator[Edit]:
    """`erase(x)` takes out every copy of x."""
    for call, owner in _members(program, container, "erase"):
        given = call.parts[-1].parts
        variable = program.variable(given[0]) if len(given) == 1 else None
        is_place = re.match(r"[^*].*(begin|end|find|bound|prev)\(|prev\(", call.parts[-1].text[1:])
        if len(given) == 1 and not is_place and not (variable and re.search("auto|iterator", variable.type)):
            yield replacing(given[0], f"{owner.text}.find({given[0].text})", 20)


def _turned_over(heap: Node, std: str) -> Iterator[Edit]:
    arguments = heap.parts[-1]
    if not arguments.parts:
        return
    item = arguments.parts[0].text
    if len(arguments.parts) == 1:
        yield replacing(arguments, f"<{item}, {std}vector<{item}>, {std}greater<{item}>>", 8)
    elif "greater" in arguments.parts[-1].text:
        yield replacing(arguments, f"<{item}>", 6)
