"""Java's slips, and its schema."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, Variant, replacing, together
from banrye.languages.common.repair.declared import NUMBERS, DeclaringProgram
from banrye.languages.common.repair.places import Hints, is_printed, is_stored, is_target
from banrye.languages.common.repair.program import Variable
from banrye.languages.common.repair.repairs import Repairs
from banrye.languages.common.repair.schema import Form, Schema, SwitchSite
from banrye.languages.common.repair.widths import Widths
from banrye.languages.common.syntax import Node
from banrye.languages.java import printing

_WIDTHS = Widths("long", "L", is_named_after_new=True)
_CLEARED = re.compile(r"\w*(List|Set|Map|Deque|Queue|Stack)\b")
_BOXED = ("get", "peek", "poll", "pop", "next", "readLine", "nextToken")  # `==` asks if it is the same object
_AS_A_HEAP = {"pollFirst": "poll", "first": "peek"} | {
    name: name for name in ("add", "remove", "size", "isEmpty", "contains", "clear")
}
_PRELUDE = r"""
final class Banrye {
    static long banrye_edit, steps = 1 << 30, deadline = Long.MAX_VALUE;
    static final boolean[] seen = new boolean[LINES];
    static final int[] banrye_on = new int[SITES];
    static void start(String[] words) {
        banrye_edit = Long.parseLong(words[words.length - 2]);
        for (java.lang.String pair : words[words.length - 3].split(","))
            banrye_on[Integer.parseInt(pair.split(":")[0])] = Integer.parseInt(pair.split(":")[1]);
        steps = Long.parseLong(words[words.length - 1]);
        deadline = System.nanoTime() + 80 * steps;
    }
    // CALLED
    static void drop(Object value) {}
    static void fail() {
        System.out.print("\003");
        System.out.flush();
        System.exit(0);
    }
    static boolean banrye_step(int line) {
        // A step may be slow, as one that lengthens a string is. The clock gives it four times as long.
        if (--steps < 0 || (steps % 1024 == 0 && System.nanoTime() > deadline)) fail();
        if (banrye_edit < 0 && !seen[line]) {
            seen[line] = true;
            System.out.print("\001" + line + "\002");
            System.out.flush();
        }
        return true;
    }
    static final int[] runs = new int[MOST_POINTS], noted = new int[MOST_POINTS];
    static int marks;
    static java.lang.String mark;
    static boolean banrye_open(int number) {
        mark = "\004" + number;
        runs[number / 2] += 1 - number % 2;
        if (banrye_on[SITES - 1] > 0) return false;
        if (runs[number / 2] <= MOST_RUNS) return ++marks > 0;
        if (noted[number / 2] == marks) return false;
        noted[number / 2] = marks;
        mark += "?";
        return banrye_shut();
    }
    static boolean banrye_turns(int point) {
        return (long) runs[point] * MOST_POINTS + point == banrye_on[SITES - 1];
    }
    static boolean banrye_put(Object value) {
        mark += "\006";
        if (value instanceof Character) mark += "'" + (int) (Character) value;
        else if (value instanceof Number || value instanceof Boolean) mark += value;
        else if (value instanceof java.lang.String && value.toString().length() <= 40)
            mark += "\"" + value + "\"";
        return true;
    }
    static boolean banrye_shut() {
        System.out.print(mark + "\005");
        return false;
    }
}
"""
_MAIN = re.compile(r"void\s+main\s*\(\s*(?:final\s+)?String\W+(\w+)[^)]*\)[^{;]*\{")
_CALLED = "static { start(BanryeCall.words); BanryeCall.isTrial = true; }"  # see Harness.java
# javac stops at 100 errors. Each run has new classes, and would link each `+` of strings anew.
_FLAGS = ("-Xmaxerrs", "2000", "-XDstringConcat=inline")
_UPDATE = "Object"  # as a site's type
# An endless recursion takes seconds to fill the usual stack. A lambda would be linked anew in each run.
_WRAPPER = (
    r"\g<0> Banrye.start(\1); Thread banrye_thread = new Thread(null, new Runnable() { public void run() {"
    r' try { banrye_main(\1); } catch (Throwable banrye_error) { Banrye.fail(); } } }, "", 8 << 20);'
    r" banrye_thread.start(); try { banrye_thread.join(); } catch (InterruptedException banrye_error) {} }"
    r" static void banrye_main(String[] \1) throws Throwable {"
)


class JavaProgram(DeclaringProgram):
    counterparts = (
        "min max, floor ceil, true false, indexOf lastIndexOf, pollFirst pollLast, peekFirst peekLast, "
        "addFirst addLast, getFirst getLast, removeFirst removeLast, floorKey ceilingKey, firstKey lastKey, "
        "MIN_VALUE MAX_VALUE, print println, next nextLine"
    )
    math = "Math."
    long_infinity = "(long) 1e18"
    prints = r"(printf?|System\.out\.\w+|\w+\.print(ln|f)?)\("
    insists_on_values = True
    word_order = "{0}.compareTo({2})"
    emptiness = ("{}.isEmpty()", "!{}.isEmpty()")
    printing = 'System.out.println("{}")'

    @cached_property
    def watching(self) -> tuple[str, ...]:  # type: ignore[override]
        """Nothing where a method runs before `main`, and so before the watching is switched on."""
        early = (it for it in self.nodes if it.kind in ("static_initializer", "field_declaration"))
        calls = {syntax.callee(each) for node in early for each in node.walk()}
        return () if calls & self.functions else ("if ({}) {{}}", "Banrye.")

    def is_plumbing(self, node: Node) -> bool:
        """A class for quick input or output."""
        is_own = node.kind == "class_declaration" and re.search(
            "(?i)scan|read|input|writ|print|io$", node.text_of("name")
        )
        return bool(is_own and not _MAIN.search(node.text))

    def resets(self, variable: Variable) -> Iterator[str]:
        name, value, written = variable.name, variable.value, variable.type
        is_final = self.is_final(variable)
        if value and value.kind != "array_initializer" and not is_final:
            yield f"{name} = {value.text}"
        if _CLEARED.match(written):
            yield f"for (var each : {name}) each.clear()" if written.endswith("]") else f"{name}.clear()"
        elif not (value or is_final) and written in (*NUMBERS, "boolean"):
            yield f"{name} = {'false' if written == 'boolean' else 0}"

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        yield from _WIDTHS.edits(node, self, hints)
        yield from printing.edits(node, self, hints)
        if node.kind == "local_variable_declaration" and re.fullmatch(r"var \w+ ?= ?\d+;", node.text):
            yield replacing(
                node.parts[-1].parts[-1], node.parts[-1].parts[-1].text + "L", 3, "narrow-integers"
            )
        if node.kind == "cast_expression" and self.type_of(node) in ("int", "long"):
            yield from self._rounded(node.parts[-1])
        if node.kind == "object_creation_expression" and (given := node.get("arguments")):
            if node.text_of("type").startswith("PriorityQueue"):
                order = "()" if given.parts else "(java.util.Collections.reverseOrder())"
                yield replacing(given, order, 8)
            if _is_declared_as(node, "Queue"):
                yield replacing(node, re.sub("LinkedList|ArrayDeque", self._heap, node.text), 3)
            if (
                re.match("Hash(Map|Set)", node.text_of("type"))
                and not given.parts
                and _is_declared_as(node, "Map", "Set")
            ):
                yield replacing(node, node.text.replace("Hash", "java.util.Tree", 1), 3)
        if node.kind in syntax.DECLARATION:
            yield from self._keeping_repeats(node)
        if node.kind == "binary_expression" and node.operator in ("==", "!=") and len(node.parts) == 2:
            left, right = node.parts
            if self._may_be_an_object(left):
                yield replacing(
                    node, f"{'!' * (node.operator == '!=')}{left.operand}.equals({right.text})", 30
                )

    def _rounded(self, real: Node) -> Iterator[Edit]:
        """It is about to be cut to a whole number."""
        if self.type_of(real) == "double":
            is_rounded = syntax.callee(real) in ("floor", "ceil", "round") and real.parts[-1].parts
            inner = real.parts[-1].parts[0] if is_rounded else real
            yield from (replacing(real, f"Math.{name}({inner.text})", 3) for name in ("round", "ceil"))

    def undoing(self, statement: Node) -> str | None:
        call = statement.parts[0] if statement.parts else statement
        owner = call.get("object") if syntax.callee(call) == "add" else None
        if owner and re.match(r"\w*List<", self.type_of(owner)):
            return f"{owner.text}.remove({owner.text}.size() - 1)"
        return super().undoing(statement)

    def may_become(self, word: Node, counterpart: str) -> bool:
        call = word.parent if word.within in syntax.CALL else None
        owner = call and call.get("object")
        if counterpart.startswith("print"):
            return bool(call and call.parts[-1].parts and owner and printing.is_printer(owner, self))
        return not counterpart.startswith("next") or bool(owner and self.type_of(owner) == "Scanner")

    def may_be_long(self, value: Node) -> bool:
        """Nothing is narrowed without a cast."""
        while value.parent and (
            value.within in syntax.BRACKETS | syntax.BINARY | syntax.UNARY | syntax.CHOICE
        ):
            if self.type_of(value := value.parent) in ("bool", "string"):
                return True
        call, parent = syntax.call_of(value), value.parent
        if call and syntax.callee(call) in ("min", "max", "abs") and call.text_of("object") == "Math":
            return self.may_be_long(call)
        if value.within == "return_statement":
            function = value.enclosing(syntax.FUNCTION)
            return bool(function and function.text_of("type") in ("long", "double"))
        if parent and is_stored(value):
            return parent.operator not in ("=", "") or self.type_of(parent.parts[0]) in ("long", "double")
        return value.within == "cast_expression" or is_printed(value) or syntax.callee(call) == "append"

    def in_view(self, node: Node) -> list[Variable]:
        return [each for each in super().in_view(node) if not _is_local(each) or self._can_read(each, node)]

    def _can_read(self, local: Variable, place: Node) -> bool:
        """It must have been given a value. A lambda takes only one that no edit assigns to."""
        changes = self._assignments.get(local.node, ())
        if (function := place.enclosing(syntax.FUNCTION)) and not function.holds(local.node):
            return self.is_final(local)
        return bool(local.value) or any(_has_surely_run(each, place) for each in changes)

    def is_final(self, variable: Variable) -> bool:
        return super().is_final(variable) or variable.node in self._captured

    @cached_property
    def _captured(self) -> set[Node]:
        """The declarations of the local variables that a lambda, or a method of an inner class, reads."""
        functions = (each for each in self.nodes if each.kind in syntax.FUNCTION)
        return {
            variable.node
            for each in functions
            if each.enclosing(syntax.FUNCTION)
            for variable in self.named_in(each)
            if variable.scope.kind != "class_body" and not each.holds(variable.node)
        }

    @cached_property
    def _assignments(self) -> dict[Node, list[Node]]:
        """By the variable's declaration."""
        found: dict[Node, list[Node]] = {}
        for variable, change in self.changes:
            if change.kind not in syntax.CALL and change.parts[0].kind == "identifier":
                found.setdefault(variable.node, []).append(change)
        return found

    @property
    def _heap(self) -> str:
        return "PriorityQueue" if "java.util.*" in self.text else "java.util.PriorityQueue"

    def _keeping_repeats(self, declaration: Node) -> Iterator[Edit]:
        """Java has no multiset, but a heap does for a `TreeSet` that is only taken from at its low end."""
        declarator = declaration.get("declarator")
        if not (declarator and "new TreeSet" in declarator.text_of("value")):
            return
        calls = [each for each in self.nodes if each.text_of("object") == declarator.text_of("name")]
        names = list(filter(None, (each.get("name") for each in calls)))
        if all(each.text in _AS_A_HEAP for each in names):
            types = (each for each in declaration.walk() if each.text in ("TreeSet", "SortedSet", "Set"))
            renamed = [replacing(each, self._heap) for each in types if not each.children]
            yield together(renamed + [replacing(each, _AS_A_HEAP[each.text]) for each in names], 8)

    def is_number(self, node: Node) -> bool:
        """No edit of a number is safe where it is boxed as a `Long`, or must stay a `char`."""
        call = syntax.call_of(node)
        owner = call and call.get("object")
        if node.text == "null" or (self.type_of(node) == "char" and (call or is_stored(node))):
            return False
        function = node.enclosing(syntax.FUNCTION) if node.within == "return_statement" else None
        if function and function.text_of("type") in ("Long", "Double"):
            return False
        return not (owner and re.search("<.*(long|double)", self.type_of(owner))) and super().is_number(node)

    def fits(self, number: Node, place: Node) -> bool:
        """Nothing is narrowed without a cast."""
        ours, theirs = self.type_of(number), self.type_of(place)
        is_wider = ours in NUMBERS and theirs in NUMBERS and NUMBERS.index(ours) > NUMBERS.index(theirs)
        return ours == theirs or (self.is_number(place) and not is_wider and not is_target(place))

    def can_store(self, target: Node, value: Node) -> bool:
        """`+=` converts a value, and `=` does not."""
        own, given = self.type_of(target), self.type_of(value)
        return own == given or (own in NUMBERS and given in ("", *NUMBERS[: NUMBERS.index(own)]))

    def _may_be_an_object(self, value: Node) -> bool:
        variable = self.variable(value)
        declaration = variable and variable.node.enclosing(syntax.DECLARATION | {"formal_parameter"})
        is_boxed = declaration and declaration.text_of("type") in ("Integer", "Long")
        return bool(is_boxed or syntax.callee(value) in _BOXED or self.type_of(value) == "string")

    def infinities(self, node: Node) -> list[str]:
        return super().infinities(node) if self.may_be_long(node) else ["1000000000"]

    def sorting(self, variable: Variable) -> str | None:
        if re.fullmatch(r"\w*List<(int|string)>", variable.type):
            return f"java.util.Collections.sort({variable.name})"
        return f"java.util.Arrays.sort({variable.name})" if variable.type == "int[]" else None


def _has_surely_run(change: Node, place: Node) -> bool:
    """One in an `if` with an `else` counts, as the other branch mostly has its own."""
    ended = [each for each in change.ancestors() if not each.holds(place)]
    common = [change, *ended][-1].within
    may_be_skipped = (
        it.kind in syntax.LOOP or (it.kind == "if_statement" and not it.get("alternative")) for it in ended
    )
    return change.end <= place.start and common != "if_statement" and not any(may_be_skipped)


def _is_local(variable: Variable) -> bool:
    return bool(variable.node.parent and variable.node.parent.within == "local_variable_declaration")


def _is_declared_as(creation: Node, *types: str) -> bool:
    declaration = creation.enclosing(syntax.DECLARATION)
    return bool(declaration and declaration.text_of("type").startswith(types))


class JavaSchema(Schema):
    steps_a_second = 5e7
    owner, truth = "Banrye.", ""

    @property
    def takes_arguments(self) -> bool:
        return self.program.is_called or bool(_MAIN.search(self.program.text))

    def with_prelude(self, text: str, optimised: bool) -> Variant:
        prelude = self.sized(_PRELUDE)
        if self.program.is_called:
            return Variant(text + prelude.replace("// CALLED", _CALLED), _FLAGS)
        return Variant(_MAIN.sub(_WRAPPER, text) + prelude, _FLAGS)

    def holds(self, edit: Edit) -> bool:
        """One variant that leaves a variable with no value makes the compiler refuse every use of it."""
        spoils = (
            each.start < end and start < each.end for each in edit.places for start, end in self._first_values
        )
        leaves = (
            "break" in each.text and loop.start <= each.start < loop.end
            for each in edit.places
            for loop in self._endless_loops
        )
        # The edit that watches has no weight, and does neither.
        return super().holds(edit) and not (edit.weight and (any(spoils) or any(leaves)))

    @cached_property
    def _endless_loops(self) -> list[Node]:
        """With nothing after them, so that a way out makes the compiler miss a `return`."""
        loops = (each for each in self.program.nodes if each.kind in ("while_statement", "for_statement"))
        last = (each for each in loops if each.text_of("condition") in ("(true)", "") and not each.successor)
        return [
            each for each in last if (it := each.enclosing(syntax.FUNCTION)) and it.text_of("type") != "void"
        ]

    @cached_property
    def _first_values(self) -> list[tuple[int, int]]:
        """The span of `x =`, for each local variable that is declared without one."""
        bare = (
            change
            for variable, change in self.program.changes
            if not variable.value
            and change.operator == "="
            and change.parts[0].kind == "identifier"
            and _is_local(variable)
        )
        return [(each.start, each.parts[-1].start) for each in bare]

    def narrowed(self, value: str, type: str) -> str:
        return value if type == _UPDATE else f"new {type}[] {{{value}}}[0]"

    def form_of(self, node: Node) -> Form | None:
        """Java relies on `while (true)` never ending."""
        form = super().form_of(node)
        is_bare = node.role == "initializer" or (node.role == "update" and node.kind in syntax.CALL)
        if form == "condition":  # and on `(c = read()) > 0` giving `c` a value whichever way it goes
            is_bare = node.kind == "true" or any(node.start <= at < node.end for at, _ in self._first_values)
        return None if is_bare else form

    def type_at(self, node: Node) -> str:
        return _UPDATE if node.role == "update" else super().type_at(node)

    def switch(self, site: SwitchSite, variants: dict[int, str], original: str) -> str:
        """The head of a `for` takes only statements."""
        if site.type == _UPDATE and variants:
            return f"Banrye.drop({super().switch(site, variants, original)})"
        return super().switch(site, variants, original)


REPAIRS = Repairs(JavaProgram, JavaSchema)
