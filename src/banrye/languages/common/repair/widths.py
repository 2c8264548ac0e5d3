"""A wider type, where types are written as in C: for one declaration, one product or one literal."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, line_at, replacing, together
from banrye.languages.common.repair.places import Hints, is_stream
from banrye.languages.common.repair.program import ParsedProgram
from banrye.languages.common.syntax import Node

_NARROW = re.compile(r"(unsigned\s+)?int|short|unsigned|u?int32_t|Integer|float")
_OVERFLOW = "narrow-integers"
_SUMMING = ("+=", "*=", "-=")


def wider(
    node: Node, program: ParsedProgram, hints: Hints, whole: str, suffix: str, after_new: bool = False
) -> Iterator[Edit]:
    """`whole` is the wide type, and `suffix` its literals'. `after_new`: the type is named again there."""
    if node.kind == "binary_expression" and len(node.parts) == 2 and not is_stream(node):
        left = node.parts[0]
        if node.operator in ("*", "<<") and left.text.isdecimal():
            yield replacing(left, left.text + suffix, 5, _OVERFLOW)
        elif (
            node.operator in ("*", "+", "-") and left.kind != "binary_expression" and program.is_number(node)
        ):
            yield replacing(left, f"1{suffix} * {left.text}", 5 if node.operator == "*" else 1, _OVERFLOW)
        elif node.operator == "/":
            yield replacing(left, f"1.0 * {left.text}", 1.5, "precision")
    if node.text == "0" and syntax.callee(syntax.call_of(node)) == "accumulate":
        yield replacing(node, "0LL", 10, _OVERFLOW)
    if node.kind in syntax.DECLARATION | {
        "function_definition",
        "method_declaration",
        "parameter_declaration",
        "formal_parameter",
    }:
        yield from _declaration(node, program, hints, whole, after_new)


def _declaration(
    node: Node, program: ParsedProgram, hints: Hints, whole: str, after_new: bool
) -> Iterator[Edit]:
    written, declarators = node.get("type"), [it for it in node.children if it.role in ("declarator", "name")]
    if not (written and declarators and _NARROW.search(written.text)) or re.search(r"\blong\b", written.text):
        return
    if declarators[0].text.startswith("main") or (
        node.within == "for_statement" and hints.mistake != _OVERFLOW
    ):
        return
    wide, mends = (
        {"float": "double", "Integer": "Long"},
        "precision" if "float" in written.text else _OVERFLOW,
    )

    def widened(text: str) -> str:
        return re.sub(rf"\b(?:{_NARROW.pattern})\b", lambda found: wide.get(found[0], whole), text)

    def edit(start: int, end: int, text: str, among: list[Node], share: float = 1) -> Edit:
        names = [re.findall(r"\w+", each.text)[0] for each in among]
        weight = share * max(_weight(name, node, program, hints) for name in names)
        formats = program.formats_for(names, "float" in written.text)
        return together([Edit(start, end, text, line_at(node.whole, start)), *formats], weight, mends)

    is_function = node.kind in syntax.FUNCTION
    types = (each.end for each in node.walk() if each.role == "type" and after_new and not is_function)
    last = max(types, default=written.end)
    can_split = len(declarators) > 1 and node.within != "for_statement"
    yield edit(written.start, last, widened(node.whole[written.start : last]), declarators, 1 - can_split / 2)
    # The others may be sizes, or be read as what they are.
    head = node.whole[node.start : written.end]
    for place, own in enumerate(declarators if can_split else ()):
        before, after = declarators[:place], declarators[place + 1 :]
        start, end = before[-1].end if before else node.start, after[0].start if after else own.end
        text = "; " * bool(before) + f"{widened(head)} {widened(own.text) if after_new else own.text}"
        yield edit(start, end, text + f"; {head} " * bool(after), [own])


def _weight(name: str, declaration: Node, program: ParsedProgram, hints: Hints) -> float:
    """A sum is likelier to overflow than what never changes, and most so on a line that is pointed at."""
    changes = [it for each, it in program.changes if each.name == name and declaration.holds(each.node)]
    weight = 1.0 if changes or declaration.kind in syntax.FUNCTION else 0.4
    if any(it.operator in _SUMMING or re.search("[+*]", it.text.replace("++", "")) for it in changes):
        weight *= 3
    pointed_at = re.findall(r"\w+", " ".join(program.lines[line - 1] for line in hints.lines))
    return weight * (4 if any(it.line in hints.lines for it in changes) else 2 if name in pointed_at else 1)
