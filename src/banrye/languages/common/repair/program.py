"""A parsed solution, with its variables: where each is declared, and as what."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.comments import Comments
from banrye.languages.common.edits import replacing, spliced
from banrye.languages.common.syntax import (
    ASSIGNMENT,
    BLOCK,
    CALL,
    DECLARATOR,
    FUNCTION,
    INDEXING,
    LOOP,
    MEMBER,
    Node,
    kinds,
)

_PATTERN = kinds("pattern_list tuple_pattern list_pattern list_splat_pattern array_pattern")
COMPREHENSION = kinds("list_comprehension set_comprehension dictionary_comprehension generator_expression")
_COLLECTION = re.compile(
    r"[\[{]|(list|sorted|set|dict|deque|defaultdict|Counter|tuple|new|Array)\b|.*\.(split|map|fill)\([^()]*\)$"
)

_CALLED_UNSEEN = "main run call compare compareTo equals hashCode toString constructor iterator hasNext"


class Variable(NamedTuple):
    name: str
    node: Node  # where it is declared, or first assigned
    scope: Node
    type: str  # "int" for any whole number, with "[]" for each dimension; "" where the text does not say
    value: Node | None  # that it starts with
    is_number: bool = False  # whatever its type is called

    @property
    def is_scalar(self) -> bool:
        return self.is_number or self.type in ("", "int", "double", "float")


class ParsedProgram:
    is_typed = False  # its variables are declared with their types
    declares = True  # or else the first assignment does, which may then be a slip like any other
    traces_every_line = False
    scopes = FUNCTION | BLOCK | LOOP  # where it is not typed
    prints = "(?!)"  # a pattern for the start of a statement that does
    # A statement that works out a condition, and what goes before the names in `watching.py`; or nothing.
    watching: tuple[str, ...] = ("if ({}) {{}}", "")

    def __init__(self, root: Node, comments: Comments, reading: str, is_called: bool = False) -> None:
        self.root, self.text, self.comments, self.reading = root, root.whole, comments, reading
        self.is_called = is_called  # by a harness, so it is functions and no `main`
        self.nodes = [node for node in self.root.walk() if node.is_named]
        self.lines = self.text.split("\n")
        self._by_name: defaultdict[str, list[Variable]] = defaultdict(list)
        self._by_scope: defaultdict[Node, list[Variable]] = defaultdict(list)
        for variable in self.declared():
            if all(other.scope is not variable.scope for other in self._by_name[variable.name]):
                self._by_name[variable.name].append(variable)
                self._by_scope[variable.scope].append(variable)

    @cached_property
    def code(self) -> str:
        """With spaces for its comments."""
        return self.comments.blank(self.text)

    @property
    def variables(self) -> list[Variable]:
        return [variable for scope in self._by_scope.values() for variable in scope]

    def variable(self, node: Node) -> Variable | None:
        """The one that an identifier means."""
        if (
            node.kind != "identifier"
            or node.role in ("attribute", "field")
            or (node.role == "name" and node.within in CALL | {"keyword_argument"})
        ):
            return None
        holding = (each for each in self._by_name.get(node.text, ()) if each.scope.holds(node))
        return min(holding, key=lambda each: each.scope.end - each.scope.start, default=None)

    def in_view(self, node: Node) -> list[Variable]:
        """The variables that have been declared by here, the innermost first."""
        found: dict[str, Variable] = {}
        for scope in node.ancestors():
            hoisted = scope.kind in COMPREHENSION | {"class_body"} or (
                not self.is_typed and scope is self.root and node.enclosing(FUNCTION)
            )
            for variable in reversed(self._by_scope.get(scope, ())):
                if hoisted or (variable.value or variable.node).end <= node.start:
                    found.setdefault(variable.name, variable)
        return [variable for name, variable in found.items() if name != "_"]

    def live_nodes(self) -> list[Node]:
        """All but those of functions that nothing calls, which are most of a template, and of reading."""
        live, dead_until, uncalled = [], 0, self._uncalled
        for node in self.nodes:
            if node in uncalled or self.is_plumbing(node):
                dead_until = max(dead_until, node.end)
            if node.start >= dead_until:
                live.append(node)
        return live

    @cached_property
    def _uncalled(self) -> set[Node]:
        """The functions that no chain of names leads to."""
        named = (it for it in self.nodes if it.parent is self.root or it.within == "class_body")
        left = {each for each in named if syntax.function_name(each).isidentifier() and not self.is_called}
        left -= {it for it in left if it.enclosing(FUNCTION) or it.kind == "constructor_declaration"}
        text = f"{_CALLED_UNSEEN} {spliced(self.code, (replacing(each, ' ') for each in left))}"
        while text:
            words = set(re.findall(r"\w+", text))
            called = {each for each in left if syntax.function_name(each) in words}
            left, text = left - called, " ".join(each.text for each in called)
        return left

    def named_in(self, node: Node) -> list[Variable]:
        return list(dict.fromkeys(filter(None, map(self.variable, node.walk()))))

    def reads_input(self, line: int) -> bool:
        return bool(re.search(self.reading, self.lines[line - 1]))

    def type_of(self, node: Node) -> str:
        """Nothing where the text does not say."""
        return ""

    def is_plumbing(self, node: Node) -> bool:
        """Whether it only sets up the streams, or the like. Edits there seldom compile."""
        return False

    @cached_property
    def bounds(self) -> defaultdict[str, list[Node]]:
        """Its comparisons such as `i < n`, by what is on the left."""
        found: defaultdict[str, list[Node]] = defaultdict(list)
        for node in self.nodes:
            if node.kind in syntax.BINARY and node.operator in ("<", "<=") and "\n" not in node.text:
                found[node.parts[0].text].append(node)
        return found

    @cached_property
    def popped(self) -> set[str]:
        """The names of its stacks and queues."""
        return set(re.findall(r"\b(\w+)(?=\.(?:pop|poll|shift)\w*\()", self.code))

    @cached_property
    def functions(self) -> set[str]:
        return set(map(syntax.function_name, self.nodes)) - {""}

    @cached_property
    def members(self) -> defaultdict[str, dict[str, Node]]:
        """By what stands before the dot, and then by name. Methods are left out."""
        found: defaultdict[str, dict[str, Node]] = defaultdict(dict)
        for node in self.nodes:
            if node.kind in MEMBER and node.role != "function" and node.parts:
                found[node.parts[0].text][node.parts[-1].text] = node
        return found

    @cached_property
    def moduli(self) -> list[str]:
        """The constants that it takes remainders by, but for small ones."""
        divisors = (each.parts[-1] for each in self.nodes if each.operator in ("%", "%=") and each.parts)
        constants = (it.text for it in divisors if it.kind in syntax.ATOM and not self.named_in(it))
        return list(dict.fromkeys(each for each in constants if len(each) > 2))[:2]

    @cached_property
    def changes(self) -> list[tuple[Variable, Node]]:
        """Each place where a variable may change after its declaration."""
        found = []
        for node in self.nodes:
            function = node.get("function")
            target = None
            if node.kind in ASSIGNMENT or node.kind == "update_expression":
                target = node.parts[0] if node.parts else None
            elif node.kind in CALL and re.search(
                "push|add|app|ins|put|offer|set|empl|ext", syntax.callee(node)
            ):
                target = node.get("object") or (function if function and function.kind in MEMBER else None)
                target = target or next(iter(node.parts[-1].parts), None)
            variable = target and self.variable(syntax.base_of(target))
            if variable and variable.node is not target:
                found.append((variable, node))
        return found

    def is_number(self, node: Node) -> bool:
        """Whether it may well be one."""
        if node.kind == "identifier":
            variable = self.variable(node)
            return variable.is_scalar if variable else self.is_typed and node.text.isupper()
        if node.kind in syntax.BINARY:
            arithmetic = node.operator in ("+", "-", "*", "/", "//", "%", "**", "<<", ">>")
            return arithmetic and all(
                map(
                    self.is_number,
                    node.parts[-1:] + [each for each in node.parts[:1] if each.kind not in syntax.BINARY],
                )
            )
        if node.kind in syntax.BRACKETS or (node.kind in syntax.UNARY and node.operator == "-"):
            return bool(node.parts) and self.is_number(node.parts[0])
        if node.kind in CALL:
            return not re.fullmatch(
                "input|list|map|range|sorted|set|str|join|split|print|r?strip|format|begin|end|readLine|next|nextLine|to[A-Z]\\w*|trim|substr\\w*|require|fill|from|slice|make_\\w+",
                syntax.callee(node),
            )
        if node.kind in INDEXING:
            return node.parts[-1].kind != "slice" and not (
                node.within in INDEXING and node.parent and node is node.parent.parts[0]
            )
        if node.kind in MEMBER:
            return node.role not in ("function", "object") and not node.text.startswith(("System.", "sys."))
        return node.kind in syntax.NUMBER

    def declared(self) -> Iterator[Variable]:
        for node in self.nodes:
            yield from self._assigned(node)

    def _assigned(self, node: Node) -> Iterator[Variable]:
        value = None
        if node.kind in ("assignment", "for_in_clause", "for_in_statement", "for_statement", *DECLARATOR):
            targets = list(filter(None, [node.get("left", "name")]))
            value = node.get("right", "value") if "for" not in node.kind else None
        elif node.kind in ("parameters", "lambda_parameters", "formal_parameters"):
            targets = [
                part.parts[0] if "parameter" in part.kind and part.parts else part for part in node.parts
            ]
        else:
            return
        holder = self.scopes
        scope = node if node.kind in holder else node.enclosing(holder) or self.root
        for target in targets:
            if target.kind in _PATTERN:
                targets += target.parts
            elif target.kind == "identifier":
                own = value if target.parent is node else None
                yield Variable(target.text, target, scope, _type_of(own), own)


def _type_of(value: Node | None) -> str:
    if value is None:
        return ""
    if value.kind in FUNCTION or value.kind == "attribute":
        return "function"
    if value.kind in syntax.STRING or re.fullmatch(r"input\(\)(\.r?strip\(\))?", value.text):
        return "[]"
    return "[]" if _COLLECTION.match(value.text) else ""
