"""A Rust program's variables, with as much of their types as its text readily tells.

One of no known type takes no other's place: the compiler would infer its type from that edit.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from banrye.languages.common import syntax
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.program import Variable
from banrye.languages.common.syntax import Node

UNKNOWN = "?"
_NUMBER = re.compile(r"[iu](\d+|size)|f32|f64")
_KEEPING_TYPE = ("min", "max", "abs", "pow", "clone", "unwrap", "rev", "sqrt", "step_by")


class TypedProgram(EditableProgram):
    is_typed = True

    def declared(self) -> Iterator[Variable]:
        for node in self.nodes:
            target = node.get("pattern", "name")
            if not target or node.kind not in ("variable_declarator", "parameter", "for_statement"):
                continue
            holder = syntax.FUNCTION if node.kind == "parameter" else syntax.BLOCK
            scope = node if node.kind in syntax.LOOP else node.enclosing(holder) or self.root
            value = node.get("value")
            for name in (each for each in target.walk() if each.kind == "identifier"):
                is_whole = name is target and (scope is not node or ".." in node.text_of("value"))
                kind = (_written(node.text_of("type")) or self.type_of(value)) * is_whole
                is_literal = bool(is_whole and value and re.fullmatch(r"[-+*<=.\d_() ]+", value.text))
                kind = kind or (self._by_use(name, scope) if is_literal else "")
                is_number = bool(_NUMBER.fullmatch(kind)) or is_literal
                own = value if name is target and scope is not node else None
                yield Variable(name.text, name, scope, kind or f"{UNKNOWN}{name.start}", own, is_number)

    def type_of(self, node: Node | None) -> str:
        """Nothing where it is not known."""
        if node is None:
            return ""
        if node.kind in syntax.NUMBER:
            return suffix[0] if (suffix := _NUMBER.search(node.text)) else ""
        if variable := self.variable(node):
            return "" if variable.type.startswith(UNKNOWN) else variable.type
        if node.kind == "type_cast_expression":
            return _written(node.text_of("type"))
        if node.kind == "scoped_identifier":
            return found[0] if (found := _NUMBER.search(node.text)) else ""
        if node.kind in syntax.INDEXING:
            return whole[:-2] if (whole := self.type_of(node.parts[0])).endswith("[]") else ""
        if node.kind == "array":
            return cell + "[]" if node.parts and (cell := self.type_of(node.parts[0])) else ""
        if node.kind in syntax.CALL:
            return self._returned(node)
        is_arithmetic = node.kind in syntax.BINARY and node.operator in (
            "+",
            "-",
            "*",
            "/",
            "%",
            "&",
            "|",
            "^",
        )
        if is_arithmetic or node.kind in syntax.UNARY | syntax.BRACKETS | {"range_expression"}:
            return next(filter(None, map(self.type_of, node.parts)), "")
        return ""

    def is_number(self, node: Node) -> bool:
        if kind := self.type_of(node):
            return bool(_NUMBER.fullmatch(kind)) and node.kind != "range_expression"
        return node.kind not in syntax.CALL | syntax.MEMBER and super().is_number(node)

    def _returned(self, call: Node) -> str:
        function, name = call.parts[0], syntax.callee(call)
        if parsed := re.search(r"\.(?:parse|sum)::<(\w+)>\Z", function.text):
            return parsed[1]
        if function.kind in syntax.MEMBER:
            return "usize" if name == "len" else self.type_of(function.parts[0]) * (name in _KEEPING_TYPE)
        return self._results.get(name, "")

    @cached_property
    def _results(self) -> dict[str, str]:
        functions = (each for each in self.nodes if each.kind == "function_definition")
        return {each.text_of("name"): _written(each.text_of("return_type")) for each in functions}

    def _by_use(self, name: Node, scope: Node) -> str:
        if re.search(rf"[\w\]]\[{name.text}(?:\s*[-+]\s*\d+)?\]", scope.text):
            return "usize"
        changes = (
            each
            for each in scope.walk()
            if each.kind in syntax.ASSIGNMENT and each.parts[0].text == name.text
        )
        return next(filter(None, (self.type_of(each.get("right")) for each in changes)), "")


def _written(type: str) -> str:
    """`i64[][]` for `&mut Vec<[i64; 2]>`."""
    type = re.sub(r"&|\bmut\b|\s|;[^\]]*", "", type)
    if cells := re.fullmatch(r"Vec<(.*)>|\[(.*)\]", type):
        return _written(cells[1] or cells[2]) + "[]"
    return "" if type == "_" else type
