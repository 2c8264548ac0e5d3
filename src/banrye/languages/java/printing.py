"""The slips of Java's output, and of a `Scanner` that is left at the end of a line."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, adding, following
from banrye.languages.common.syntax import Node


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    owner = node.get("object") if node.kind in syntax.CALL else None
    if not owner or not (statement := node.enclosing({"expression_statement"} | syntax.DECLARATION)):
        return
    name, kind, given = syntax.callee(node), program.type_of(owner), node.parts[-1].parts
    if kind == "Scanner" and name == "nextLine" and statement.within in syntax.BLOCK:
        around = next((each for each in statement.ancestors() if each.kind in syntax.LOOP), statement)
        places = (each for each in dict.fromkeys((statement, around)) if each.within in syntax.BLOCK)
        yield from (adding(each, node.text, 8, "misread-input") for each in places)
    if (
        kind in ("BufferedWriter", "PrintWriter")
        and statement.kind == "expression_statement"
        and name not in ("flush", "close")
    ):
        is_flushed = re.search(rf"\b{re.escape(owner.text)}\.(flush|close)\b", program.code)
        yield following(statement, f"{owner.text}.flush()", 2 if is_flushed else 30)
    if len(given) != 1 or name not in ("print", "println", "write", "append"):
        return
    value, type = given[0], program.type_of(given[0])
    if name == "write" and type == "int":  # which it takes for a character
        yield replacing(value, f"String.valueOf({value.text})", 30)
    elif name != "write" and (is_printer(owner, program) or kind == "StringBuilder"):
        yield from (replacing(value, each, 4, "output-format") for each in _shapes(value, type, hints))


def is_printer(owner: Node, program: EditableProgram) -> bool:
    return owner.text == "System.out" or program.type_of(owner) == "PrintWriter"


def _shapes(value: Node, type: str, hints: Hints) -> Iterator[str]:
    """Other ways to print it."""
    if type == "double":
        yield f"(long) {value.operand}"
        yield from (f'String.format("%.{places}f", {value.text})' for places in hints.decimals)
    elif type == "int" and "'" in value.text:
        yield f"(char) {value.operand}"
    elif type in ("int", "long") and hints.width:
        yield f'String.format("%0{hints.width}d", {value.text})'
