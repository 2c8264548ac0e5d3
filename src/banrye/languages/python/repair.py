"""Python's own slips, and its host for edits."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, line_at, replacing, support
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, adding, is_printed, is_stored, shifted, statements_of
from banrye.languages.common.repair.program import COMPREHENSION, Variable
from banrye.languages.common.repair.repairs import Repairs
from banrye.languages.common.repair.watching import MOST_POINTS, MOST_RUNS
from banrye.languages.common.syntax import Node
from banrye.languages.python import containers

_SEQUENCE_WRAPS = {
    "sorted({})": 2,
    "{}[::-1]": 1,
    "{}[1:]": 1.5,
    "{}[:-1]": 1,
    "{}[:]": 1,
    "set({})": 0.5,
    "list({})": 0.5,
    "len({})": 0.5,
}
_PRINTED_WRAPS = {
    "*{}": 6,
    "int({})": 3,
    '"".join({})': 1,
    "round({})": 1,
    "max({})": 0.5,
    "min({})": 0.5,
    "sum({})": 0.5,
    "len({})": 0.5,
}
_DEEP = 10**6
_IMPORTS = ("import_statement", "import_from_statement")


class PythonProgram(EditableProgram):
    counterparts = (
        "min max, any all, floor ceil, find rfind, upper lower, pop popleft, append appendleft, "
        "append extend, bisect_left bisect_right, bisect bisect_left, combinations permutations, "
        "startswith endswith, combinations combinations_with_replacement, set sorted, list sorted, list set, "
        "int round, int float, len sum, len max, sum max, keys values, lstrip rstrip, sort reverse, "
        "remove discard, True False, gcd lcm"
    )
    own_words = ("//", "//=", "**", "elif", "return", "exit()")
    logic = ("not ", "or", "and")
    whole_division = "//"
    huge = ("10**18", "10**30")
    comment, nothing = "#", "pass"
    guard = "if {}: {}"
    prints = r"print\("
    turning = "{} == (not ({}))"
    watching = ("{};", "")
    is_indented = True
    declares = False
    has_negative_remainders = False
    traces_every_line = True
    scopes = syntax.FUNCTION | COMPREHENSION
    printing = 'print("{}")'
    truth = "True"
    emptiness = ("not {}", "{}")
    undoings = (
        (r"(.+\]) ?= ?True", r"\1 = False"),
        (r"(\w+)\.append\(.*", r"\1.pop()"),
        (r"(\w+)\.add(\(.*)", r"\1.remove\2"),
        *EditableProgram.undoings,
    )

    def before(self, node: Node, statement: str, weight: float, mends: str = "") -> Iterator[Edit]:
        """Only simple statements can share a line."""
        lead = node.whole[node.whole.rfind("\n", 0, node.start) + 1 : node.start]
        if node.kind in syntax.SIMPLE_STATEMENT and not statement.startswith("if "):
            yield adding(node, statement, weight, mends)
        elif not lead.strip():
            yield Edit(node.start, node.start, f"{statement}\n{lead}", node.line, weight, mends)

    def otherwise(self, test: Node, statement: str, weight: float) -> Edit:
        last = statements_of(test.get("consequence"))[-1]
        end = f"{self.text}\n".index("\n", last.end)
        return Edit(end, end, f"\n{_indent(self.lines[test.line - 1])}else: {statement}", test.line, weight)

    def jumps(self, place: Node) -> list[str]:
        return super().jumps(place) + ["exit()"] * (not self.is_called)

    def marking(self, test: Node) -> str | None:
        variable = self.variable(test.parts[-1]) if test.operator in ("in", "not in") else None
        if variable and variable.value and re.match(r"set\(|\{[^:}]+\}", variable.value.text):
            return f"{variable.name}.add({test.parts[0].text})"
        return super().marking(test)

    def resets(self, variable: Variable) -> Iterator[str]:
        yield from super().resets(variable)
        if not variable.is_scalar:
            yield f"{variable.name}.clear()"

    def wrappings(self, node: Node) -> list[str]:
        return [*super().wrappings(node), f"int({node.text})"]

    def sorting(self, variable: Variable) -> str | None:
        is_list = variable.value and variable.value.text.startswith(
            ("[]", "list(", "[int(", "[list(", "[tuple(")
        )
        return f"{variable.name}.sort()" if is_list else None

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        yield from containers.of_program(self) if node is self.root else containers.of_node(node, self)
        yield from _comparisons(node)
        yield from _padded(node, hints)
        if node is self.root and not self.is_called:
            yield from _started(self)
        yield from _calls(node, self, is_printed(node))
        if node.kind in syntax.SIMPLE_STATEMENT:
            yield from _moved(node, self)
        if node.kind == "keyword_argument" and node.parts[0].text == "key":
            yield from _other_keys(node.parts[-1])
        if is_printed(node) and node.kind in syntax.INDEXING:  # the best need not end at the last place
            yield from (replacing(node, f"{name}({node.parts[0].text})", 2) for name in ("max", "min", "sum"))
        if hints.mistake == "recursion-limit":
            yield from _deeper(node, self)


def _calls(node: Node, program: EditableProgram, printed: bool) -> Iterator[Edit]:
    name = syntax.callee(node)
    if name == "range" and len(arguments := node.parts[-1].parts) == 1:
        yield replacing(arguments[0], f"1, {arguments[0].text}", 6)
        yield replacing(arguments[0], f"1, {shifted(arguments[0], 1)}", 4)
    if name == "round" and len(arguments := node.parts[-1].parts) == 1:  # it takes a half to the even side
        yield replacing(node, f"int({arguments[0].text} + 0.5)", 8)
    if name == "sort" and not node.parts[-1].parts:
        yield replacing(node.parts[-1], "(reverse=True)", 2)
        yield replacing(node.parts[-1], "(key=lambda x: (x[0], -x[1]))", 0.7)
        yield replacing(node.parts[-1], "(key=lambda x: (x[1], x[0]))", 1)
        yield replacing(node.parts[-1], "(key=lambda x: x[1])", 2)
    if name in ("input", "readline") and node.within not in syntax.MEMBER | syntax.ARGUMENTS:
        yield replacing(node, f"int({node.text})", 2)
        yield replacing(node, f"{node.text}.strip()", 4 if "readline" in program.text else 0.1)
    if is_stored(node) and not node.enclosing(syntax.BLOCK):  # a value that was put there to try it out
        is_word = node.kind in syntax.STRING
        if is_word or re.fullmatch(r"[-\d_* ]+", node.text):
            weight = 1.0 if re.search(program.reading, program.code) else 20
            yield replacing(node, "input()" if is_word else "int(input())", weight)
    if name == "split" and node.role == "right":
        yield replacing(node, f"list(map(int, {node.text}))", 3)
    if (
        node.kind == "expression_statement"
        and node.parts[0].kind in syntax.CALL | syntax.BINARY
        and "print" not in node.text
    ):
        yield replacing(node, f"print({node.text})", 0.3)
    if node.kind == "list_splat":
        yield replacing(node, f'"".join({node.text[1:]})', 1)
    wraps: dict[str, float] = {}
    if node.kind in syntax.ATOM - syntax.NUMBER - syntax.STRING:
        variable = program.variable(node)
        is_sequence = (
            node.kind in syntax.INDEXING or not program.is_number(node) or (variable and not variable.value)
        )
        is_used_whole = (
            printed
            or is_stored(node)
            or node.role == "right"
            or node.within in ("list_splat", "argument_list")
        )
        if (
            is_sequence
            and is_used_whole
            and syntax.callee(syntax.call_of(node)) not in ("map", "range", "int", "list")
        ):
            share = 1 if node.within != "argument_list" or printed else 0.4
            wraps = {wrap: share * weight for wrap, weight in _SEQUENCE_WRAPS.items()}
    if printed and node.kind not in syntax.STRING | syntax.NUMBER | {"keyword_argument", "list_splat"}:
        wraps |= _PRINTED_WRAPS
    elif node.kind == "binary_operator" and node.operator in ("/", "**"):
        wraps["int({})"] = 1
    elif node.kind in syntax.INDEXING and is_stored(node):  # a digit, taken for its value
        wraps["int({})"] = 0.5
    for wrap, weight in wraps.items():
        yield replacing(node, wrap.format(node.text), weight)


def _other_keys(key: Node) -> Iterator[Edit]:
    """To sort by: with ties broken, or with one part descending."""
    if key.text == "len":
        yield replacing(key, "lambda x: (len(x), x)", 8)
    elif key.kind == "lambda" and len(key.parts) == 2:
        item, body = key.parts[0].text, key.parts[1]
        parts = body.parts if body.kind == "tuple" else [body]
        yield from (replacing(each, f"-{each.operand}", 2) for each in parts)
        for second in (item, *(f"{sign}{item}[{place}]" for sign in ("", "-") for place in range(3))):
            keys = ", ".join((*(each.text for each in parts), second))
            yield replacing(body, f"({keys})", 6 if second == item else 8)


def _comparisons(node: Node) -> Iterator[Edit]:
    """`x == 1 or 2` is always true."""
    if node.kind != "boolean_operator" or node.within == "boolean_operator":
        return
    others: list[Node] = []
    first = node
    while first.kind == "boolean_operator" and first.parts[-1].kind in syntax.NUMBER | syntax.STRING:
        first, others = first.parts[0], [first.parts[-1], *others]
    if others and first.kind == "comparison_operator" and first.operator in ("==", "!="):
        values = ", ".join(each.text for each in (first.parts[-1], *others))
        yield replacing(node, f"{first.parts[0].text} {'not ' * (first.operator == '!=')}in ({values})", 40)


def _started(program: EditableProgram) -> Iterator[Edit]:
    """A call of the function that holds the whole solution, where nothing calls it."""
    end = len(program.text.rstrip())
    for function in (each for each in program.root.parts if each.kind == "function_definition"):
        name = syntax.function_name(function)
        is_named_once = len(re.findall(rf"\b{name}\b", program.code)) == 1
        if function.text_of("parameters") == "()" and is_named_once and "print" in function.text:
            yield Edit(end, end, f"\n{name}()", line_at(program.text, end), 8)


def _padded(node: Node, hints: Hints) -> Iterator[Edit]:
    """With zeros in front, as a time of day has."""
    if hints.width and is_printed(node):
        yield replacing(node, f"str({node.text}).zfill({hints.width})", 8, "output-format")
    for width in (2, 3):
        if syntax.callee(node) == "str":
            yield replacing(node, f"{node.text}.zfill({width})", 1)
        elif node.kind == "interpolation" and len(node.parts) == 1:
            yield replacing(node, f"{node.text[:-1]}:0{width}}}", 2)


def _moved(node: Node, program: EditableProgram) -> Iterator[Edit]:
    """The last statement of a block moves out of it, and the first after a block moves in."""
    line, parent = program.lines[node.line - 1], node.parent
    indent = _indent(line)
    if (
        not parent
        or not line[len(indent) :].startswith(node.text)
        or node.whole[node.start - len(indent) - 1] != "\n"
    ):
        return
    place = parent.parts.index(node)
    others = []
    if parent.kind == "block" and place and node is parent.parts[-1]:
        others = [
            each for each in node.ancestors() if each.kind.endswith("_statement") and each.end <= parent.end
        ]
    if place:
        last = parent.parts[place - 1]
        while last.parts and last.kind not in syntax.SIMPLE_STATEMENT | syntax.FUNCTION:
            if (last := last.parts[-1]).kind == "block":
                others.append(last)
    for other in others:
        new = _indent(program.lines[other.line - 1])
        yield Edit(node.start - len(indent), node.end, new + node.text, node.line, 2)


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _deeper(node: Node, program: EditableProgram) -> Iterator[Edit]:
    if syntax.callee(node) == "setrecursionlimit":
        yield replacing(node.parts[-1], f"({_DEEP})", 10, "recursion-limit")
    elif node is program.root and "setrecursionlimit" not in program.text:
        for first in [
            each for each in node.parts if each.kind in ("import_statement", "expression_statement")
        ][:1]:
            raising = f"sys.setrecursionlimit({_DEEP})"
            if first.text == "import sys":
                yield replacing(first, f"import sys; {raising}", 10, "recursion-limit")
            else:
                yield adding(first, f"import sys; {raising}", 10, "recursion-limit")


def _host(
    program: EditableProgram, harness: dict[str, str], input_file: str | None, output_file: str | None
) -> str:
    text = program.text
    imports = [node.text for node in program.nodes if node.kind in _IMPORTS and "__future__" not in node.text]
    driver = harness.get("Harness.py", "")
    if driver:
        imports += [line for line in driver.split("\n") if line.startswith("import ")]
    starts = [0, *(node.start for node in program.root.parts[1:] if text[node.start - 1] == "\n")]
    starts = [0] if any(node.kind == "ERROR" for node in program.root.parts) else starts
    # A fork server loads the modules that the script names, and neighbours are found by their imports.
    named = "".join(f"if not __name__:\n    {statement}\n" for statement in imports)
    host = support(__package__, "switchboard.py")
    given = text, starts, imports, driver, input_file, output_file, MOST_RUNS, MOST_POINTS
    return f"{host}\n{named}serve{given!a}\n"


REPAIRS = Repairs(PythonProgram, host=_host)
