"""A program that edits are written for: how its language spells each, and what its compiler would take."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.places import Hints, adding
from banrye.languages.common.repair.program import ParsedProgram, Variable
from banrye.languages.common.syntax import CALL, FUNCTION, INDEXING, LOOP, MEMBER, Node

ELSE = " else "  # how an edit that adds one starts
_FLAGS = re.compile(r"(?i)vis|check|chk|used|seen")  # in the name of a table of them


class EditableProgram(ParsedProgram):
    """As in the languages that took C's syntax. A subclass says where its own differs."""

    is_indented = False  # so no block may be empty
    insists_on_values = False  # it refuses a variable that may have been given none
    has_negative_remainders = True
    has_extremes = True  # `max` and `min`
    counterparts = ""  # names that are taken for each other. A compiler is slow to refuse any that it lacks.
    own_words: tuple[str, ...] = ()  # operators and keywords that only some languages can swap in
    logic = ("!", "||", "&&")
    equality = ("==", "!=")
    whole_division = "/"
    huge: tuple[str, ...] = ()  # numbers that can stand for infinity, the most usual first
    comment, nothing = "//", "{}"
    guard = "if ({}) {}"  # a condition and a statement
    turning = "{0} ? !({1}) : !!({1})"  # the second, or its opposite where the first holds
    placeholder = "%"  # in a format string
    takes_statements = True  # whether the ways to add one, below, suit it
    printing = 'puts("{}")'  # a statement that prints a word on a line
    truth = "true"
    word_order = "{} {} {}"  # in a comparator: of two words, and the sign between their lengths
    emptiness = ("{}.empty()", "!{}.empty()")  # of a stack or a queue
    # Patterns for a statement, and what undoes it.
    undoings: tuple[tuple[str, str], ...] = (
        (r"(.+\]) ?= ?true", r"\1 = false"),
        (r"(.+\]) ?= ?1", r"\1 = 0"),
        (r"(.+?) ?\+= ?(.+)", r"\1 -= \2"),
        (r"(.+)\+\+", r"\1--"),
        (r"(\w+)\.push(_back)?\(.*", r"\1.pop\2()"),
    )

    @cached_property
    def math(self) -> str:
        """What goes before `max` and `abs`."""
        return ""

    @cached_property
    def can_call_extremes(self) -> bool:
        is_hidden = not self.math and (self._by_name.get("max") or self._by_name.get("min"))
        return self.has_extremes and not is_hidden

    def absolute(self, node: Node) -> str:
        return f"{self.math}abs({node.text})"

    def not_negative(self, node: Node) -> str:
        return f"{self.math}max(0, {node.text})"

    def extreme(self, name: str, left: Node, right: str) -> str:
        return f"{self.math}{name}({left.text}, {right})"

    def infinities(self, node: Node) -> list[str]:
        """Those that fit in its place."""
        return list(self.huge)

    def fits(self, number: Node, place: Node) -> bool:
        """Whether a compiler would take it in the other's place."""
        return True

    def is_final(self, variable: Variable) -> bool:
        """Whether a compiler would refuse to change it."""
        return False

    def can_store(self, target: Node, value: Node) -> bool:
        """Whether a compiler would take `target = value`."""
        return True

    def may_be_long(self, value: Node) -> bool:
        """Whether a compiler would take a 64-bit number in its place."""
        return True

    def may_become(self, word: Node, counterpart: str) -> bool:
        """Whether a compiler would take it there."""
        return True

    def wrappings(self, node: Node) -> list[str]:
        """The calls that a number may be missing, wherever it stands."""
        return [self.absolute(node)]

    def formats_for(self, names: list[str], is_real: bool) -> list[Edit]:
        """What must change with the type of these variables or functions, once that is a longer one."""
        return []

    def sorting(self, variable: Variable) -> str | None:
        """A statement that sorts it, if it can be sorted."""
        return None

    def resets(self, variable: Variable) -> Iterator[str]:
        """Statements that may give it the value that it began with."""
        if variable.value and not self.reads_input(variable.value.line):
            yield f"{variable.name} = {variable.value.text}"

    def before(self, node: Node, statement: str, weight: float, mends: str = "") -> Iterator[Edit]:
        """The edit that puts a statement before this one, if any can."""
        if node.within in syntax.SEQUENCE:
            yield adding(node, statement, weight, mends)
        elif node.kind in syntax.SIMPLE_STATEMENT:
            yield replacing(node, f"{{ {statement}; {node.text} }}", weight, mends)

    def otherwise(self, test: Node, statement: str, weight: float) -> Edit:
        """The edit that gives an `if` its `else`."""
        return Edit(test.end, test.end, f"{ELSE}{statement};", test.line, weight)

    def jumps(self, place: Node) -> list[str]:
        """The statements that can leave a round, a loop or the function from here."""
        function, owner = place.enclosing(FUNCTION), place.enclosing(LOOP | FUNCTION)
        leaving = ["return"] if function and function.text_of("type") in ("void", "") else []
        if syntax.function_name(function) == "main" and not leaving:
            leaving = ["return 0"]
        is_in_lambda = self.is_typed and function and function.kind in syntax.LAMBDA
        return ["break", "continue"] * bool(owner and owner.kind in LOOP) + leaving * (not is_in_lambda)

    def marking(self, test: Node) -> str | None:
        """The statement that notes a place as seen, where this asks whether it has been."""
        if test.kind in CALL and (found := re.fullmatch(r"(\w+)\.(has|contains|count)(\(.+\))", test.text)):
            variable = self.variable(next(each for each in test.walk() if each.text == found[1]))
            if variable and "set" in f"{variable.type} {variable.value and variable.value.text}".lower():
                return f"{found[1]}.{'insert' if variable.type.count('set<') else 'add'}{found[3]}"
        variable = self.variable(syntax.base_of(test)) if test.kind in INDEXING else None
        if not variable or (test.parent and test.within in INDEXING | MEMBER):
            return None
        is_truth = "bool" in self.type_of(test) or (variable.value and "false" in variable.value.text.lower())
        is_named_so = _FLAGS.search(variable.name) and self.is_number(test)
        return f"{test.text} = {self.truth if is_truth else 1}" if is_truth or is_named_so else None

    def undoing(self, statement: Node) -> str | None:
        text = statement.text.removesuffix(";") * (statement.kind == "expression_statement")
        return next((it.expand(new) for old, new in self.undoings if (it := re.fullmatch(old, text))), None)

    def keys_beside(self, key: str) -> list[str]:
        """What else an item that has `[1]` or `.end` may be sorted by."""
        bodies = (
            it.enclosing({"class_body", "field_declaration_list"})
            for it in self._fields
            if f".{it.text}" == key
        )
        owner = next(bodies, None)
        fields = [f".{it.text}" for it in self._fields if owner and owner.holds(it)]
        for keys in (["[0]", "[1]"], [".first", ".second"], fields):
            if key in keys:
                return [each for each in keys if each != key]
        return []

    @cached_property
    def _fields(self) -> list[Node]:
        """The names of those that hold a whole number."""
        return [
            each if each.kind == "field_identifier" else each.parts[0]
            for each in self.nodes
            if each.within == "field_declaration" and each.kind in ("field_identifier", "variable_declarator")
            if each.parent and re.fullmatch(r"int|ll|long( long)?", each.parent.text_of("type"))
        ]

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        """For the slips that only this language has."""
        return iter(())
