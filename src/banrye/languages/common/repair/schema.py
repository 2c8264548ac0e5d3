"""Many edits in one text, each behind a test of a number that is given at run time: a mutant schema.

A site is a statement, a condition or a first value. It is written out once for each of its edits, each
on a line of its own, so that a compiler's errors tell which edits to leave out.

Its arguments are `site:edit` pairs, with commas; the edit's number, or -1 for tracing; and the most steps
to take. A failure ends well, with \\x03 last in the output: a warm host would run a crash again from cold.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, Variant, spliced
from banrye.languages.common.repair.editable import ELSE, EditableProgram
from banrye.languages.common.repair.watching import MOST_POINTS, MOST_RUNS
from banrye.languages.common.syntax import Node

Form = Literal["statement", "condition", "value", "addition", "else"]

_NUMBER_TYPE = re.compile(r"((unsigned|long|int|short|byte|char|ll|double|float)\s*)+")
_STATEMENT_FORMS = "{{ {} }}", "{{ if ({}) {} else {} }}"  # of one variant, and of a choice between two
_NUMBERED = re.compile(r"/\*banrye (\d+)\*/")


class SwitchSite(NamedTuple):
    start: int
    end: int
    form: Form
    line: int
    type: str = ""  # of the variable that a value starts, where it is a plain number


class Schema(ABC):
    """As it is written in the languages that took C's syntax."""

    steps_a_second: float  # sites passed. Counting them ends an endless loop without killing a warm host.
    most_builds = 4  # each without the edits that the last one refused
    cheap_edits = 400  # so many take little longer to build than none
    joins_edits = True  # whether two can be switched on at once
    owner = ""  # before the prelude's names
    truth = "!!"  # makes a condition of any value

    def __init__(self, program: EditableProgram) -> None:
        self.program = program
        self._sites = sorted(self._find_sites(), key=lambda site: (site.start, -site.end))
        self._starts = [site.start for site in self._sites]
        self.numbers: dict[Edit, int] = {}
        self._slots: dict[SwitchSite, int] = {}  # in `banrye_on`

    def holds(self, edit: Edit) -> bool:
        return self.takes_arguments and all(map(self.site_of, edit.places))

    def site_of(self, edit: Edit) -> SwitchSite | None:
        """None for an edit that needs a build of its own, such as one of a type or an array's size."""
        if edit.start == edit.end:
            return SwitchSite(*edit[:2], "else" if edit.text.startswith(ELSE) else "addition", edit.line)
        before = reversed(self._sites[: bisect_right(self._starts, edit.start)])
        return next((site for site in before if edit.end <= site.end), None)

    def sets_size(self, edit: Edit) -> bool:
        """Whether it is on a line that declares an array, or a constant for one's size."""
        line = self.program.lines[edit.line - 1]
        return "[" in line or any(
            word in self.sizes for word in re.findall(r"[A-Za-z]\w*(?=\s*=|\s+[\d(])", line)
        )

    def write(self, edits: list[Edit], optimised: bool) -> Variant:
        self.numbers = {edit: number for number, edit in enumerate(edits, 1)}
        at: defaultdict[SwitchSite, list[Edit]] = defaultdict(list)
        for edit in edits:
            for site in self._sites_of(edit):
                at[site].append(edit)
        self._slots = {site: slot for slot, site in enumerate(at)}
        sites = sorted(
            {*self._sites, *at},
            key=lambda site: (site.start, site.form != "else", site.form != "addition", -site.end),
        )
        sites.reverse()

        def render(start: int, end: int) -> str:
            pieces = []
            while sites and sites[-1].start < end and sites[-1].end <= end:
                site = sites.pop()
                pieces += [
                    self.program.text[start : site.start],
                    self.switch(site, self._variants(site, at[site]), render(site.start, site.end)),
                ]
                start = site.end
            return "".join(pieces) + self.program.text[start:end]

        return self.with_prelude(render(0, len(self.program.text)), optimised)

    def arguments(self, edits: Sequence[Edit], seconds: float, traced: bool, turn: int = 0) -> list[str]:
        """For no edit, one, or two that `can_join`. A `turn` goes into the slot after the last site's."""
        choices = [
            f"{self._slots[site]}:{self.numbers[edit]}" for edit in edits for site in self._sites_of(edit)
        ]
        choices += [f"{len(self._slots)}:{turn}"] * bool(turn)
        number = self.numbers[edits[0]] if edits else -traced
        return [",".join(choices or ["0:0"]), str(number), str(int(seconds * self.steps_a_second))]

    def can_join(self, one: Edit, other: Edit) -> bool:
        """A site that is switched has the original text of any site within it."""
        ours, theirs = self._sites_of(one), self._sites_of(other)
        overlap = any(a == b or (a.start < b.end and b.start < a.end) for a in ours for b in theirs)
        return self.joins_edits and not overlap

    def sized(self, prelude: str) -> str:
        lines, sites = len(self.program.lines) + 1, len(self._slots) + 1
        sizes = {"LINES": lines, "SITES": sites, "MOST_POINTS": MOST_POINTS, "MOST_RUNS": MOST_RUNS}
        return re.sub("|".join(sizes), lambda name: str(sizes[name[0]]), prelude)

    def refused(self, text: str, complaint: str, name: str) -> set[Edit]:
        """The edits on the lines of the file `name` that a compiler's errors point at."""
        lines, edits = text.split("\n"), list(self.numbers)
        place = (
            rf"(?m){re.escape(name)}:(\d+)(?:$|(?::\d+)?:\s+(?:error|required from|note: in (?:inst|expan)))"
        )
        # A choice between two types is refused at its test, which is on the line before them.
        named = "".join(
            "".join(lines[line - 1 : line + 3]) if "banrye_on[" in lines[line - 1] else lines[line - 1]
            for line in map(int, re.findall(place, complaint))
            if line <= len(lines)
        )
        return {edits[int(number) - 1] for number in _NUMBERED.findall(named)}

    @property
    def takes_arguments(self) -> bool:
        return True

    @abstractmethod
    def with_prelude(self, text: str, optimised: bool) -> Variant:
        """With `banrye_on`, each site's edit or 0, and `banrye_step`, which traces and ends a loop."""

    def narrowed(self, value: str, type: str) -> str:
        return f"({type})({value})"

    def type_at(self, node: Node) -> str:
        return _number_type(node)

    def _sites_of(self, edit: Edit) -> list[SwitchSite]:
        return list(dict.fromkeys(filter(None, map(self.site_of, edit.places))))

    def _variants(self, site: SwitchSite, edits: list[Edit]) -> dict[int, str]:
        """By number. Each stays on one line, or its errors could not be traced to it."""
        code, start, variants = self.program.code[site.start : site.end], site.start, {}
        for edit in edits:
            within = [
                # A statement is taken out by making a comment of it.
                Edit(each.start - start, each.end - start, "" if each.text.startswith("// ") else each.text)
                for each in edit.places
                if start <= each.start <= each.end <= site.end
                and (each.start == each.end) == (start == site.end)
            ]
            variants[self.numbers[edit]] = spliced(code, within).replace("\n", " ").removeprefix(ELSE)
        return variants

    def switch(self, site: SwitchSite, variants: dict[int, str], original: str) -> str:
        chosen, step = (
            f"{self.owner}banrye_on[{self._slots.get(site)}]",
            f"{self.owner}banrye_step({site.line})",
        )
        leaf, fork = _STATEMENT_FORMS
        if site.form in ("condition", "value"):
            leaf, fork = self.truth * (site.form == "condition") + "({})", "({} ? {} : {})"
        if site.form == "value" and site.type:  # one variant of a wider type would widen them all
            variants = {number: self.narrowed(text, site.type) for number, text in variants.items()}

        def halved(numbers: list[int]) -> str:
            """A compiler takes seconds over one long chain of tests."""
            if len(numbers) == 1:
                number = numbers[0]
                return f"\n/*banrye {number}*/ {leaf.format(variants[number])}\n"
            low, high = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
            return fork.format(f"{chosen} < {high[0]}", halved(low), halved(high))

        if site.form == "value" and not variants:
            return original
        text = leaf.format(original)
        text = fork.format(f"{chosen} > 0", halved(sorted(variants)), text) if variants else text
        if site.form == "condition":
            return f"({step} && {text})"
        return f"{{ {step}; {text} }}" if site.form == "statement" else ELSE * (site.form == "else") + text

    def _find_sites(self) -> Iterator[SwitchSite]:
        for node in self.program.nodes:
            if (form := self.form_of(node)) and not (_has_error(node) or self.is_fixed(node, form)):
                yield SwitchSite(node.start, node.end, form, node.line, self.type_at(node))

    def form_of(self, node: Node) -> Form | None:
        parent = node.parent
        if parent is None:
            return None
        if node.kind in syntax.SIMPLE_STATEMENT:
            return (
                "statement"
                if parent.kind in syntax.BLOCK
                or node.role in ("body", "consequence", "alternative")
                or parent.kind in ("else_clause", "program", "case_statement")
                else None
            )
        if syntax.is_condition(node):
            is_chosen = parent.kind in syntax.CHOICE or (
                parent.kind in syntax.BRACKETS and parent.within in syntax.CHOICE
            )
            return None if is_chosen else "condition"
        if parent.kind == "comma_expression" and (loop := node.enclosing({"loop_macro"})):
            return "value" if node in syntax.macro_arguments(loop)[1:] else None
        if node.role in ("update", "increment") or (
            node.role == "initializer" and node.kind in syntax.ASSIGNMENT
        ):
            return "value"
        starts = (node.role == "value" and parent.kind in syntax.DECLARATOR) or (
            parent.kind == "argument_list" and parent.within == "init_declarator"
        )
        # A reference or a pair of names takes no value of another type.
        is_plain = parent.kind not in syntax.DECLARATOR or parent.parts[0].kind == "identifier"
        if (
            starts
            and (is_plain or not self.program.is_typed)
            and node.kind
            not in (
                "argument_list",
                "initializer_list",
                "array_initializer",
                "string_literal",
            )
        ):
            return (
                None
                if any(each.kind in syntax.LAMBDA for each in node.walk()) and self.program.is_typed
                else "value"
            )
        return None

    def is_fixed(self, node: Node, form: Form) -> bool:
        """Whether it must be known before the program runs, or before the edit's number is."""
        function, declaration = node.enclosing(syntax.FUNCTION), node.enclosing(syntax.DECLARATION)
        heads = [
            each.whole[each.start : (each.get("body") or node).start]
            for each in (function, declaration)
            if each
        ]
        if any(re.search(r"\bconst(expr|eval)\b", head) for head in heads):
            return True
        if form != "value" or not declaration:
            return not function
        return self.starts_early(node, heads[-1])

    def starts_early(self, value: Node, head: str) -> bool:
        """Of a first value, and its declaration up to it."""
        return not value.enclosing(syntax.FUNCTION) or "static" in head

    @cached_property
    def sizes(self) -> set[str]:
        """The names that a compiler needs the values of."""
        places = ("array_declarator", "template_argument_list", "case_statement", "enumerator")
        nodes = self.program.nodes
        constants = [
            each for each in nodes if each.kind == "declaration" and re.match(r"[\w ]*\bconst", each.text)
        ]
        names = {word for each in nodes if each.kind in places for word in re.findall(r"\w+", each.text)}
        for declaration in reversed(constants):  # and those that they are made of
            words = set(re.findall(r"\w+", declaration.text.partition("=")[2]))
            if names.intersection(each.name for each in self.program.named_in(declaration)):
                names |= words
        return names


def _has_error(node: Node) -> bool:
    return any(child.kind == "ERROR" for each in node.walk() for child in each.children)


def _number_type(value: Node) -> str:
    declarator = value.parent
    if not declarator or declarator.kind not in syntax.DECLARATOR or not declarator.parent:
        return ""
    written = declarator.parent.get("type")
    is_plain = declarator.parts[0].kind == "identifier" and len(declarator.parts) == 2
    return written.text if written and is_plain and _NUMBER_TYPE.fullmatch(written.text) else ""
