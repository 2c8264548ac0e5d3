"""A wider type, where types are written as in C: for some declarations, one product or one literal."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, line_at, replacing, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.flow import carrying
from banrye.languages.common.repair.places import Hints, is_printed, is_stored, is_stream
from banrye.languages.common.syntax import Node

_NARROW = re.compile(r"(unsigned\s+)?int|short|unsigned|u?int32_t|Integer|float")
_OVERFLOW = "narrow-integers"
_SUMMING = ("+=", "*=", "-=")
_DECLARING = syntax.DECLARATION | syntax.kinds(
    "function_definition method_declaration parameter_declaration formal_parameter"
)
_FIXED = ("", "main", "compare", "compareTo")  # names whose type is not the program's to choose
_ABOVE_ANY_ONE = 20  # as a weight


class Widths(NamedTuple):
    """How a language writes its wide whole numbers."""

    type: str
    suffix: str  # of a literal
    is_named_after_new: bool = False

    def edits(self, node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
        if node.kind == "binary_expression" and len(node.parts) == 2 and program.is_number(node):
            yield from self._operation(node, program, hints)
        if node.text == "0" and syntax.callee(syntax.call_of(node)) == "accumulate":
            yield replacing(node, "0LL", 10, _OVERFLOW)
        if node.kind in _DECLARING and (node.within != "for_statement" or hints.mistake == _OVERFLOW):
            names = _narrow_names(node)
            for some in dict.fromkeys((names, *((each,) for each in names))) if names else ():
                # The others may be sizes, or be read as what they are.
                weight = max(_weight(name, node, program, hints) for name in some) / min(len(some), 2)
                yield from self._together([node], some, program, weight)
        if node is program.root:
            yield from self._of_program(program, hints)

    def _operation(self, node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
        left, is_narrow = node.parts[0], program.type_of(node) in ("", "int")
        if node.operator != "/" and not program.may_be_long(node):
            return
        if node.operator in ("*", "<<") and left.text.isdecimal():
            yield replacing(left, left.text + self.suffix, 5, _OVERFLOW)
        elif node.operator in ("*", "+", "-") and left.kind != "binary_expression":
            if is_narrow and (node.operator == "*" or hints.mistake == _OVERFLOW):
                weight = 5 if node.operator == "*" else 1
                yield replacing(left, f"1{self.suffix} * {left.text}", weight, _OVERFLOW)
        elif node.operator == "/" and program.type_of(node) != "double" and _may_be_real(node, program):
            yield replacing(left, f"1.0 * {left.text}", 1.5, "precision")

    def _of_program(self, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
        """A large value is cut short wherever it goes, so all those places must be widened at once."""
        declarations = [each for each in program.live_nodes() if each.kind in _DECLARING]
        reals = [each for each in declarations if "float" in each.text_of("type")]
        if len(reals) > 1:
            names = [name for each in reals for name in _narrow_names(each)]
            yield from self._together(reals, names, program, _ABOVE_ANY_ONE)
        if hints.mistake == _OVERFLOW:
            wholes = [each for each in declarations if each not in reals]
            for rank, carriers in enumerate(carrying(program, hints.lines)):
                yield from self._together(wholes, carriers, program, _ABOVE_ANY_ONE / (1 + 4 * rank))

    def _together(
        self, declarations: list[Node], names: Collection[str], program: EditableProgram, weight: float
    ) -> Iterator[Edit]:
        """One edit that widens these names where these declare them, if any does."""
        own = {each: [name for name in _narrow_names(each) if name in names] for each in declarations}
        places = [self._retyped(declaration, some) for declaration, some in own.items() if some]
        if places:
            is_real = any("float" in each.text_of("type") for each, some in own.items() if some)
            formats = program.formats_for([name for some in own.values() for name in some], is_real)
            yield together([*places, *formats], weight, "precision" if is_real else _OVERFLOW)

    def _retyped(self, declaration: Node, names: list[str]) -> Edit:
        """One name among several gets a declaration of its own."""
        written, declarators, text = declaration.get("type"), _declarators(declaration), declaration.whole
        assert written
        if len(names) > 1 or len(declarators) == 1 or declaration.within == "for_statement":
            is_function = declaration.kind in syntax.FUNCTION
            again = declaration.walk() if self.is_named_after_new and not is_function else ()
            start, end = (
                written.start,
                max((it.end for it in again if it.role == "type"), default=written.end),
            )
            return Edit(start, end, self._widened(text[start:end]), line_at(text, start))
        place = [_name(each) for each in declarators].index(names[0])
        before, own, after = declarators[:place], declarators[place], declarators[place + 1 :]
        head = text[declaration.start : written.end]
        start, end = before[-1].end if before else declaration.start, after[0].start if after else own.end
        new = f"{self._widened(head)} {self._widened(own.text) if self.is_named_after_new else own.text}"
        return Edit(start, end, "; " * bool(before) + new + f"; {head} " * bool(after), line_at(text, start))

    def _widened(self, text: str) -> str:
        wide = {"float": "double", "Integer": "Long"}
        return re.sub(rf"\b(?:{_NARROW.pattern})\b", lambda found: wide.get(found[0], self.type), text)


def _declarators(declaration: Node) -> list[Node]:
    return [each for each in declaration.children if each.role in ("declarator", "name")]


def _name(declarator: Node) -> str:
    return next(iter(re.findall(r"\w+", declarator.text)), "")


def _narrow_names(declaration: Node) -> tuple[str, ...]:
    written = declaration.text_of("type")
    if not re.search(rf"\b(?:{_NARROW.pattern})\b", written) or re.search(r"\blong\b", written):
        return ()
    return tuple(name for name in map(_name, _declarators(declaration)) if name not in _FIXED)


def _may_be_real(node: Node, program: EditableProgram) -> bool:
    """Whether a fraction would do where this value goes."""
    while node.parent and node.within in syntax.BRACKETS | syntax.BINARY and not is_stream(node.parent):
        if (node := node.parent).operator in ("%", "&", "|", "^", "<<", ">>"):
            return False
    if node.parent and node.within == "cast_expression":
        return program.type_of(node.parent) == "double"
    if node.within == "return_statement":
        function = node.enclosing(syntax.FUNCTION)
        return bool(function and re.search("double|float", function.text_of("type")))
    if node.parent and is_stored(node):
        return program.type_of(node.parent.parts[0]) == "double"
    return (
        is_printed(node) or program.type_of(node) == "bool" or syntax.callee(syntax.call_of(node)) == "ceil"
    )


def _weight(name: str, declaration: Node, program: EditableProgram, hints: Hints) -> float:
    """A sum is likelier to overflow than what never changes, and most so on a line that is pointed at."""
    changes = [it for each, it in program.changes if each.name == name and declaration.holds(each.node)]
    weight = 1.0 if changes or declaration.kind in syntax.FUNCTION else 0.4
    if any(it.operator in _SUMMING or re.search("[+*]", it.text.replace("++", "")) for it in changes):
        weight *= 3
    pointed_at = re.findall(r"\w+", " ".join(program.lines[line - 1] for line in hints.lines))
    return weight * (4 if any(it.line in hints.lines for it in changes) else 2 if name in pointed_at else 1)
