"""A program whose variables are declared as in C, and the type of an expression as far as its text says.

One edit that does not compile costs a whole build, so none is proposed that the types rule out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from banrye.languages.common import syntax
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.program import Variable
from banrye.languages.common.syntax import Node, kinds

_PARAMETER = kinds("parameter_declaration formal_parameter for_range_loop enhanced_for_statement")
_CLASS_BODY = kinds("class_body field_declaration_list")
_PLAIN_NAMES = {
    "": r"const|static|final|std::",
    "double": r"(long\s+)?double|float|Double",
    "long": r"((un)?signed\s+)?(long(\s+(long|int))*|ll|lli|i64|u?int64_t|size_t|__int128(_t)?|Long)",
    "int": r"((un)?signed\s+)?(short\s+)?int|unsigned|signed|short|u?int\d+_t|Integer",
    "string": "String",
}
_ALIASES = (
    r"typedef\s+(?P<type>[^;{]+?)\s*\b(?P<name>\w+)\s*;",
    r"using\s+(?P<name>\w+)\s*=\s*(?P<type>[^;]+);",
    r"#[ \t]*define[ \t]+(?P<name>\w+)[ \t]+(?P<type>(?:long|unsigned|int|double|pair|vector)\b[\w<>, \t]*)",
)
NUMBERS = ("char", "int", "long", "double")  # arithmetic gives the later of two
_ARITHMETIC = ("+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^")
_RESULTS = {
    **dict.fromkeys(kinds("size length count strlen indexOf ordinal nextInt parseInt stoi atoi"), "int"),
    **dict.fromkeys(kinds("nextLong parseLong stoll longValue"), "long"),
    **dict.fromkeys(
        kinds("sqrt pow ceil floor round log log2 log10 fabs nextDouble parseDouble doubleValue"), "double"
    ),
    **dict.fromkeys(kinds("begin end rbegin rend lower_bound upper_bound"), "iterator"),
    "charAt": "char",
}
_GIVING_AN_ITEM = kinds("front back top at get getOrDefault peek poll pollFirst pollLast peekFirst peekLast")
_GIVING_AN_ARGUMENT = kinds("min max abs gcd __gcd lcm")


class DeclaringProgram(EditableProgram):
    is_typed = True
    long_infinity = "1e18"

    def declared(self) -> Iterator[Variable]:
        for node in self.nodes:
            if node.kind == "loop_macro":
                for name in syntax.macro_arguments(node)[:1]:
                    yield Variable(name.text, name, node, "int", None)
            elif node.kind in syntax.DECLARATION | _PARAMETER:
                for name, declarator, type in self._declarators(node):
                    if name.kind == "identifier":
                        alike = re.sub(r"\blong\b", "int", type)
                        yield Variable(name.text, name, self._scope_of(node), alike, declarator.get("value"))

    def is_number(self, node: Node) -> bool:
        if type := self.type_of(node):
            return type in NUMBERS
        # What is added to a number, or compared with one, is one.
        parent = node.parent
        is_operand = (
            parent and parent.kind in syntax.BINARY and parent.operator not in ("<<", ">>", "&&", "||")
        )
        return bool(parent and is_operand and any(self.type_of(each) in NUMBERS for each in parent.parts))

    def type_of(self, node: Node) -> str:
        """With `long` for any 64-bit integer, and `[]` for each dimension. "" where the text does not say."""
        if node not in self._types:
            self._types[node] = ""  # `auto x = x` must end
            self._types[node] = self._worked_out(node)
        return self._types[node]

    def fits(self, number: Node, place: Node) -> bool:
        if syntax.callee(syntax.call_of(place)) == "swap":
            return self.type_of(number) == self.type_of(place)
        return self.type_of(number) != "double" or self.type_of(place) == "double"

    def is_final(self, variable: Variable) -> bool:
        declaration = variable.node.enclosing(syntax.DECLARATION | _PARAMETER)
        head = declaration.whole[declaration.start : variable.node.start] if declaration else ""
        return bool(re.search(r"\b(const(expr)?|final)\b", head))

    def infinities(self, node: Node) -> list[str]:
        holder = node.parent.parts[0] if node.parent and node.within != "preproc_def" else None
        if node.within in syntax.ARGUMENTS or (node.parent and node.parent.operator in _ARITHMETIC):
            return ["1000000000"]
        is_narrow = holder and holder is not node and self.type_of(holder) not in ("long", "double")
        return ["1000000000"] if is_narrow else [self.long_infinity, "1000000000"]

    def _worked_out(self, node: Node) -> str:
        kind, parts = node.kind, node.parts
        if kind in syntax.NUMBER:
            is_real = re.fullmatch(r"[-+]?[\d']*[.eE].*", node.text)
            return "double" if is_real else "long" if node.text[-1] in "lL" or len(node.text) > 10 else "int"
        if kind in syntax.STRING:
            return "char" if "char" in kind else "string"
        if kind == "identifier":
            variable = self.variable(node)
            if not variable:
                if node.text in self.functions:
                    return "function"
                return "int" * (node.text.isupper() or node.text in self._numeric_macros)
            type = self._declared_types.get(variable.node, variable.type)
            return type if type not in ("auto", "var") else self._inferred(variable)
        if kind in syntax.INDEXING and parts:
            return _item(self.type_of(parts[0]))
        if kind in syntax.MEMBER:
            return self._field(node)
        if kind in syntax.CALL:
            return self._result(node)
        if kind in ("cast_expression", "object_creation_expression"):
            return self._plain(node.text_of("type"))
        if (kind in syntax.BRACKETS or (kind in syntax.UNARY and node.operator == "-")) and len(parts) == 1:
            return self.type_of(parts[0])
        if kind in syntax.BINARY and len(parts) == 2:
            return self._joined(parts) if node.operator in _ARITHMETIC else "bool"
        return self._joined(parts[1:]) if kind in syntax.CHOICE else ""

    def _joined(self, operands: list[Node]) -> str:
        types = [self.type_of(each) for each in operands]
        if others := [each for each in types if each and each not in NUMBERS]:
            return others[0]
        return max(("int", *types), key=NUMBERS.index) if types and all(types) else ""

    def _inferred(self, variable: Variable) -> str:
        if walked := variable.scope.kind in _PARAMETER and variable.scope.get("right", "value"):
            return "" if "map<" in self.type_of(walked) else _item(self.type_of(walked))
        return self.type_of(variable.value) if variable.value else ""

    def _field(self, member: Node) -> str:
        name, owner = member.parts[-1].text, self.type_of(member.parts[0])
        if owner.startswith("pair<") and name in ("first", "second"):
            return _arguments(owner)[-(name == "second")]
        return "int" if name == "length" or name.endswith("_VALUE") else self._named_types.get(name, "")

    def _result(self, call: Node) -> str:
        name, function, given = syntax.callee(call), call.parts[0], call.parts[-1].parts
        owner = call.get("object") or (function.parts[0] if function.kind in syntax.MEMBER else None)
        if name in self.functions:
            return self._named_types.get(name, "")
        if owner and name in _GIVING_AN_ITEM:
            return _item(self.type_of(owner))
        return self._joined(given) if name in _GIVING_AN_ARGUMENT else _RESULTS.get(name, "")

    def _declarators(self, declaration: Node) -> Iterator[tuple[Node, Node, str]]:
        """Each name, with its declarator and its type."""
        written = declaration.text_of("type")
        for declarator in (each for each in declaration.children if each.role in ("declarator", "name")):
            name, marks = declarator, declaration.text_of("dimensions")  # as in `String args[]`
            while name.parts and name.kind != "function_declarator":
                marks += "[]" * (name.kind in ("array_declarator", "pointer_declarator"))
                marks += "".join(part.text for part in name.parts if part.kind == "dimensions")
                name = name.parts[0]
            if name.kind == "function_declarator" and declaration.enclosing(syntax.FUNCTION):
                name = name.parts[0]  # as `vector<int> a(n)` looks
            if written:
                yield name, declarator, self._plain(written) + marks

    def _scope_of(self, declaration: Node) -> Node:
        if declaration.kind in syntax.LOOP:
            return declaration
        # The parameters of a function that is only announced are in view nowhere.
        is_parameter = "parameter" in declaration.kind
        holders = syntax.FUNCTION | syntax.DECLARATION if is_parameter else syntax.BLOCK | syntax.LOOP
        return declaration.enclosing(holders | _CLASS_BODY) or self.root

    def _plain(self, written: str) -> str:
        for _depth in range(3):
            written = re.sub(r"\w+", lambda word: self._aliases.get(word[0], word[0]), written)
        for plain, names in _PLAIN_NAMES.items():
            written = re.sub(rf"\b(?:{names})\b", plain, written)
        return re.sub(r"\s", "", written)

    @cached_property
    def _types(self) -> dict[Node, str]:
        return {}

    @cached_property
    def _aliases(self) -> dict[str, str]:
        found = (each for pattern in _ALIASES for each in re.finditer(pattern, self.code))
        return {each["name"]: each["type"] for each in found}

    @cached_property
    def _numeric_macros(self) -> set[str]:
        return set(re.findall(r"#[ \t]*define[ \t]+(\w+)[ \t]+[-(]*\d", self.code))

    @cached_property
    def _declared_types(self) -> dict[Node, str]:
        declarations = (each for each in self.nodes if each.kind in syntax.DECLARATION | _PARAMETER)
        return {name: type for each in declarations for name, _declarator, type in self._declarators(each)}

    @cached_property
    def _named_types(self) -> dict[str, str]:
        """Of its classes' fields, and of what its functions return."""
        fields = {name.text: type for name, type in self._declared_types.items() if _is_field(name)}
        return fields | {
            syntax.function_name(each): self._plain(each.text_of("type"))
            for each in self.nodes
            if each.kind in syntax.FUNCTION
        }


def _is_field(name: Node) -> bool:
    return bool(name.enclosing({"field_declaration"}))


def _item(container: str) -> str:
    if container.endswith("[]"):
        return container[:-2]
    if container.endswith(">"):
        return _arguments(container)[-("map<" in container.lower().partition(",")[0])]
    return "char" if container == "string" else ""


def _arguments(template: str) -> list[str]:
    """`int` and `pair<int,int>` for `map<int,pair<int,int>>`."""
    found, depth = [""], 0
    for letter in template.partition("<")[2][:-1]:
        depth += (letter == "<") - (letter == ">")
        if letter == "," and not depth:
            found.append("")
        else:
            found[-1] += letter
    return found
