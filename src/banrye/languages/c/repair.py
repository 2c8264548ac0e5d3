"""The slips of C and C++, and their schema."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from banrye.languages.c import containers
from banrye.languages.c.checks import unset
from banrye.languages.c.widening import conversions
from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, Variant, line_at, replacing
from banrye.languages.common.repair.places import Hints
from banrye.languages.common.repair.program import ParsedProgram, Variable
from banrye.languages.common.repair.repairs import Repairs
from banrye.languages.common.repair.schema import Schema
from banrye.languages.common.repair.widths import wider
from banrye.languages.common.syntax import Node

_PAIRS = "floor ceil, true false, INT_MIN INT_MAX, LLONG_MIN LLONG_MAX"
_CLEARED = re.compile(r"(std::)?(vector|deque|string|(unordered_)?(multi)?(set|map))\b")
# Edits of these seldom compile, and one that does not costs a whole build.
_PLUMBING = re.compile(r"(std::)?(cin\b[^,]*;|cout\.tie|ios(_base)?::|freopen)")
# The C library gives a constructor the arguments of main. The word `int` is often a macro.
_PRELUDE = r"""
#include <stdio.h>
static long banrye_edit, banrye_steps = 1 << 30;
static char banrye_seen[LINES];
__attribute__((constructor(101))) static void banrye_start(signed count, char **words) {
    if (count < 3) return;
    sscanf(words[count - 2], "%ld", &banrye_edit);
    sscanf(words[count - 1], "%ld", &banrye_steps);
}
__attribute__((noinline)) static signed banrye_step(signed line) {
    if (--banrye_steps < 0) __builtin_trap();
    if (banrye_edit < 0 && !banrye_seen[line])
        banrye_seen[line] = 1, printf("\001%d\002", line), fflush(stdout);
    return 1;
}
"""
# These stay first: a precompiled header is used only for a source that starts with it.
_OPENING = re.compile(r"(?:\s*(?://.*|/\*(?s:.*?)\*/|#[ \t]*(?:include|pragma|define[ \t]+_CRT).*))*")


class CProgram(ParsedProgram):
    is_typed = True
    counterparts = _PAIRS
    prints = r"(printf?|puts)\(|(std::)?cout\b"
    has_extremes = False

    def is_plumbing(self, node: Node) -> bool:
        return node.kind == "expression_statement" and bool(_PLUMBING.match(node.text))

    def resets(self, variable: Variable) -> Iterator[str]:
        name, value, written = variable.name, variable.value, variable.type
        if _CLEARED.match(written):
            if written.endswith("]") or written.count("vector") > 1:
                yield f"for (auto &each : {name}) each.clear()"
            if not written.endswith("]"):
                yield f"{name}.clear()"
            if re.fullmatch(r"(std::)?vector<\w+>", written):
                yield f"{name}.assign({name}.size(), 0)"
        elif written.endswith("]"):
            prefix = "" if re.search(r"stdc\+\+|cstring|string\.h", self.text) else "__builtin_"
            yield from (f"{prefix}memset({name}, {byte}, sizeof {name})" for byte in (0, -1))
        elif value and value.kind not in ("argument_list", "initializer_list"):
            yield f"{name} = {value.text}"
        else:
            yield f"{name} = {'{}' if '<' in written else 0}"

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        is_declared = node.role == "declarator" and node.within in ("declaration", "field_declaration")
        is_bare = is_declared and node.kind.endswith(("identifier", "array_declarator"))
        name = node.text.partition("[")[0].strip() if is_bare else ""
        if is_bare and hints.mistake == "uninitialised" and (node.line, name) in self._unset:
            yield replacing(node, f"{node.text} = {'{0}' if '[' in node.text else 0}", 10, "uninitialised")
        yield from wider(node, self, hints, "long long", "LL")

    def formats_for(self, names: list[str], is_real: bool) -> list[Edit]:
        return [
            Edit(
                *found.span(),
                f"%{found['flags']}{'l' if is_real else 'll'}{found['kind']}",
                line_at(self.text, found.start()),
            )
            for found, value, is_printed in self._conversions
            if value
            and not found["length"]
            and found["kind"] in ("feg" * (not is_printed) if is_real else "diu")
            if _takes_its_type(value, names)
        ]

    @cached_property
    def _conversions(self) -> list[tuple[re.Match[str], Node | None, bool]]:
        return list(conversions(self.nodes))

    @cached_property
    def _unset(self) -> set[tuple[int, str]]:
        return set(unset(self.comments.blank(self.text, literals=True)))


def _takes_its_type(value: Node, names: list[str]) -> bool:
    """Whether it is as wide as one of these names. An index or a comparison passes no width on."""
    if value.kind in syntax.INDEXING or (
        value.kind in syntax.CALL and syntax.callee(value) not in ("max", "min")
    ):
        return _takes_its_type(value.parts[0], names)
    if value.kind in syntax.BINARY and value.operator not in "+-*/%":
        return False
    return value.text in names or any(_takes_its_type(part, names) for part in value.parts)


class CppProgram(CProgram):
    counterparts = (
        f"{_PAIRS}, min max, find rfind, lower_bound upper_bound, front back, min_element max_element, "
        "push_back push_front, pop_back pop_front, first second, sort stable_sort, sort reverse, less greater"
    )
    has_extremes = True

    @cached_property
    def math(self) -> str:
        return "" if re.search(r"\bnamespace\s+std\b", self.text) else "std::"

    def not_negative(self, node: Node) -> str:
        return f"{self.math}max<long long>(0, {node.text})"

    def extreme(self, name: str, left: Node, right: str) -> str:
        """Two whole numbers may be of two types, and one edit that does not compile costs a whole build."""
        named = {each.name: each.type for each in self.in_view(left)}
        is_whole = all(
            named.get(each, "int").startswith("int") for each in re.findall(r"\w+", f"{left.text} {right}")
        )
        return f"{self.math}{name}{'<long long>' * is_whole}({left.text}, {right})"

    def sorting(self, variable: Variable) -> str | None:
        name, is_list = (
            variable.name,
            re.fullmatch(r"(std::)?vector<(int|string|pair<int,int>)>", variable.type),
        )
        is_there = re.search(r"<(bits/stdc\+\+\.h|algorithm)>", self.text)
        return f"{self.math}sort({name}.begin(), {name}.end())" if is_list and is_there else None

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        return containers.edits(self) if node is self.root else super().own_edits(node, hints)


class CSchema(Schema):
    steps_a_second = 15e7

    def with_prelude(self, text: str, optimised: bool) -> Variant:
        prelude = _PRELUDE.replace("LINES", str(len(self.program.lines) + 1))
        if not optimised:  # -O0 would need a precompiled header of its own
            prelude += '#pragma GCC optimize("O0")\n'
        return Variant(_OPENING.sub(lambda found: found[0] + prelude, text, count=1))


class CppSchema(CSchema):
    def starts_early(self, value: Node, head: str) -> bool:
        return "const" in head and (value.parent or value).parts[0].text in self.sizes


C_REPAIRS, CPP_REPAIRS = Repairs(CProgram, CSchema), Repairs(CppProgram, CppSchema)
