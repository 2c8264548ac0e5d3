"""Java's slips, and its schema."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, Variant, replacing
from banrye.languages.common.repair.places import Hints
from banrye.languages.common.repair.program import ParsedProgram, Variable
from banrye.languages.common.repair.repairs import Repairs
from banrye.languages.common.repair.schema import Form, Schema
from banrye.languages.common.repair.widths import wider
from banrye.languages.common.syntax import Node

_CLEARED = re.compile(r"\w*(List|Set|Map|Deque|Queue|Stack)\b")
_BOXED = ("get", "peek", "poll", "pop", "next", "readLine", "nextToken")  # `==` asks if it is the same object
_PRELUDE = r"""
final class Banrye {
    static long banrye_edit, steps = 1 << 30;
    static final boolean[] seen = new boolean[LINES];
    static void start(String[] words) {
        banrye_edit = Long.parseLong(words[words.length - 2]);
        steps = Long.parseLong(words[words.length - 1]);
    }
    static void fail() {
        System.out.print("\003");
        System.out.flush();
        System.exit(0);
    }
    static boolean banrye_step(int line) {
        if (--steps < 0) fail();
        if (banrye_edit < 0 && !seen[line]) {
            seen[line] = true;
            System.out.print("\001" + line + "\002");
            System.out.flush();
        }
        return true;
    }
}
"""
_MAIN = re.compile(r"void\s+main\s*\(\s*(?:final\s+)?String\W+(\w+)[^)]*\)[^{;]*\{")
# An endless recursion takes seconds to fill the usual stack.
_WRAPPER = (
    r"\g<0> Banrye.start(\1); Thread banrye_thread = new Thread(null, () -> {"
    r' try { banrye_main(\1); } catch (Throwable banrye_error) { Banrye.fail(); } }, "", 8 << 20);'
    r" banrye_thread.start(); try { banrye_thread.join(); } catch (InterruptedException banrye_error) {} }"
    r" static void banrye_main(String[] \1) throws Throwable {"
)


class JavaProgram(ParsedProgram):
    is_typed = True
    counterparts = (
        "min max, floor ceil, true false, indexOf lastIndexOf, pollFirst pollLast, peekFirst peekLast, "
        "addFirst addLast, floorKey ceilingKey, MIN_VALUE MAX_VALUE"
    )
    math = "Math."
    huge = "(long) 1e18"
    prints = r"(printf?|System\.out\.\w+)\("
    insists_on_values = True

    def resets(self, variable: Variable) -> Iterator[str]:
        name, value, written = variable.name, variable.value, variable.type
        if value and value.kind != "array_initializer":
            yield f"{name} = {value.text}"
        if _CLEARED.match(written):
            yield f"for (var each : {name}) each.clear()" if written.endswith("]") else f"{name}.clear()"
        elif not value:
            yield f"{name} = {'false' if written == 'boolean' else 0}"

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        yield from wider(node, self, hints, "long", "L", after_new=True)
        if node.kind == "object_creation_expression" and (given := node.get("arguments")):
            if node.text_of("type").startswith("PriorityQueue"):
                order = "()" if given.parts else "(java.util.Collections.reverseOrder())"
                yield replacing(given, order, 8)
            if re.match("Hash(Map|Set)", node.text_of("type")) and not given.parts:
                yield replacing(node, node.text.replace("Hash", "java.util.Tree", 1), 3)
        if node.kind == "binary_expression" and node.operator in ("==", "!=") and len(node.parts) == 2:
            left, right = node.parts
            variable = self.variable(left)
            if syntax.callee(left) in _BOXED or (variable and variable.type in ("String", "Integer", "Long")):
                yield replacing(
                    node, f"{'!' * (node.operator == '!=')}{left.operand}.equals({right.text})", 8
                )

    def sorting(self, variable: Variable) -> str | None:
        return f"java.util.Arrays.sort({variable.name})" if variable.type == "int[]" else None


class JavaSchema(Schema):
    steps_a_second = 5e7
    owner, truth = "Banrye.", ""

    @property
    def takes_arguments(self) -> bool:
        return bool(_MAIN.search(self.program.text))

    def with_prelude(self, text: str, optimised: bool) -> Variant:
        prelude = _PRELUDE.replace("LINES", str(len(self.program.lines) + 1))
        return Variant(_MAIN.sub(_WRAPPER, text) + prelude, ("-Xmaxerrs", "2000"))  # javac stops at 100

    def narrowed(self, value: str, type: str) -> str:
        return f"new {type}[] {{{value}}}[0]"

    def form_of(self, node: Node) -> Form | None:
        """Java relies on `while (true)` never ending, and takes only statements in the head of a `for`."""
        form = super().form_of(node)
        return (
            None
            if (form == "condition" and node.kind == "true") or node.role in ("update", "initializer")
            else form
        )


REPAIRS = Repairs(JavaProgram, JavaSchema)
