"""A program's syntax tree, from tree-sitter, and the names that its grammars give to the same things."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Tree

MAX_CHARACTERS = 100_000
_DEEPEST = 100  # levels of the tree; what lies deeper is left alone


def kinds(words: str) -> frozenset[str]:
    return frozenset(words.split())


BINARY = kinds("binary_operator boolean_operator comparison_operator binary_expression")
UNARY = kinds("unary_operator not_operator unary_expression")
NUMBER = kinds(
    "integer float number number_literal decimal_integer_literal hex_integer_literal"
    " decimal_floating_point_literal"
)
STRING = kinds("string string_literal char_literal character_literal")
CALL = kinds("call call_expression method_invocation")
ARGUMENTS = kinds("argument_list arguments")
INDEXING = kinds("subscript subscript_expression array_access")
MEMBER = kinds("attribute field_expression field_access member_expression")
CHOICE = kinds("conditional_expression ternary_expression")
ASSIGNMENT = kinds("assignment augmented_assignment assignment_expression augmented_assignment_expression")
DECLARATOR = kinds("init_declarator variable_declarator")
DECLARATION = kinds(
    "declaration local_variable_declaration field_declaration lexical_declaration variable_declaration"
)
LOOP = kinds(
    "for_statement while_statement do_statement for_range_loop enhanced_for_statement for_in_statement"
    " loop_macro"
)
LAMBDA = kinds("lambda lambda_expression arrow_function function_expression")
FUNCTION = LAMBDA | kinds(
    "function_definition function_declaration method_declaration method_definition constructor_declaration"
)
BLOCK = kinds("block compound_statement statement_block")
SEQUENCE = BLOCK | kinds("module program")  # of statements
JUMP = kinds("return_statement break_statement continue_statement")
SIMPLE_STATEMENT = JUMP | {"expression_statement"}
BRACKETS = kinds("parenthesized_expression condition_clause")
COMPARING = kinds("< <= > >= == != === !==")  # operators
PRINTING = kinds("print println printf log")  # functions, by their last word
ATOM = (
    NUMBER | STRING | CALL | INDEXING | MEMBER | BRACKETS | kinds("identifier list tuple list_comprehension")
)


@dataclass(eq=False, slots=True)
class Node:
    kind: str
    role: str | None  # the grammar's name for its place in its parent
    is_named: bool  # false for punctuation, operators and keywords
    start: int
    end: int
    line: int
    whole: str = field(repr=False)  # the program's text
    parent: Node | None = field(repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def text(self) -> str:
        return self.whole[self.start : self.end]

    @property
    def parts(self) -> list[Node]:
        return [child for child in self.children if child.is_named]

    @property
    def operand(self) -> str:
        """Its text, safe to put beside any operator."""
        return self.text if self.kind in ATOM else f"({self.text})"

    @property
    def operator(self) -> str:
        return next((child.text for child in self.children if not child.is_named), "")

    @property
    def within(self) -> str:
        return self.parent.kind if self.parent else ""

    @property
    def successor(self) -> Node | None:
        """The next statement of its block."""
        others = self.parent.parts if self.parent and self.within in SEQUENCE else ()
        return next((each for each in others if each.start >= self.end), None)

    def get(self, *roles: str) -> Node | None:
        return next((child for child in self.children if child.role in roles), None)

    def text_of(self, role: str) -> str:
        return child.text if (child := self.get(role)) else ""

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def enclosing(self, wanted: Container[str]) -> Node | None:
        return next((node for node in self.ancestors() if node.kind in wanted), None)

    def holds(self, other: Node) -> bool:
        return self.start <= other.start and other.end <= self.end

    def walk(self, unread: bool = False) -> Iterator[Node]:
        """In the order of the text, leaving out what the parser could not read unless that is asked for."""
        waiting = [self]
        while waiting:
            if (node := waiting.pop()).kind != "ERROR" or unread:
                yield node
                waiting += reversed(node.children)


def callee(call: Node | None) -> str:
    """The last word of what is called: `max` for `Math.max(a, b)`."""
    function = call.get("function", "name") if call and call.kind in CALL else None
    return re.split(r"[.:>]", function.text)[-1].rstrip("!") if function else ""


def function_name(function: Node | None) -> str:
    name = function.get("name", "declarator") if function and function.kind in FUNCTION else None
    return name.text.partition("(")[0].strip() if name else ""


def call_of(argument: Node) -> Node | None:
    return argument.parent.parent if argument.parent and argument.within in ARGUMENTS else None


def base_of(node: Node) -> Node:
    """`a` for `a[i].b`."""
    while node.kind in INDEXING | MEMBER and node.parts:
        node = node.parts[0]
    return node


def is_condition(node: Node) -> bool:
    parent = node.parent
    if parent is None or node.kind in BRACKETS or node.kind.endswith(("statement", "declaration")):
        return False
    if parent.kind in BRACKETS:
        return parent.role == "condition" and parent.within not in (
            "switch_statement",
            "switch_expression",
            "loop_macro",
        )
    if parent.kind == "conditional_expression" and not parent.get("condition"):  # Python's
        return node is parent.parts[1]
    return node.role == "condition" or parent.kind == "if_clause"


class Grammar:
    def __init__(self, name: str) -> None:
        self.name = name  # its package is tree_sitter_NAME

    def parse(self, text: str) -> Node:
        return self.parse_as(text, text)

    def is_well_formed(self, text: str) -> bool:
        return not self._tree(text).root_node.has_error

    def parse_as(self, text: str, disguise: str) -> Node:
        """The tree of `disguise`, which is as long as `text`, over the words of `text`."""
        tree = self._tree(disguise)
        root = Node(tree.root_node.type, None, True, 0, len(text), 1, text, None)
        waiting = [(tree.root_node, root, 0)]
        while waiting:
            theirs, parent, depth = waiting.pop()
            if depth > _DEEPEST:
                parent.kind = "ERROR"
                continue
            line, counted = parent.line, parent.start
            for place, child in enumerate(theirs.children):
                start, kind = child.start_byte, child.type
                if kind.endswith("comment") or kind == "line_continuation":
                    continue
                line, counted = line + text.count("\n", counted, start), start
                role = theirs.field_name_for_child(place)
                node = Node(kind, role, child.is_named, start, child.end_byte, line, text, parent)
                parent.children.append(node)
                waiting.append((child, node, depth + 1))
        return root

    def _tree(self, text: str) -> Tree:
        from tree_sitter import Language, Parser

        language = Language(import_module(f"tree_sitter_{self.name}").language())
        # One byte a character, so that the parser's offsets are those of the text.
        return Parser(language).parse(re.sub(r"[^\x00-\x7f]", "x", text).encode())


def macro_arguments(loop: Node) -> list[Node]:
    """`i` and `n` for `rep(i, n)`."""
    found = []
    condition = loop.get("condition")
    rest = condition.parts if condition else []
    while rest and rest[-1].kind == "comma_expression":
        *first, last = rest[-1].parts
        found += first
        rest = [last]
    return found + rest
