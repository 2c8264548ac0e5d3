"""Probes for C and C++, as macros around operands and at the head of each stretch.

The compilers' own coverage would count the library's templates too, and see neither lines nor remainders.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.c.syntax import COMMENTS
from banrye.languages.common import syntax
from banrye.languages.common.edits import PLAIN_TARGET, Variant, inserting, spliced, support
from banrye.languages.common.probes import Planting, Probed, in_stretches
from banrye.languages.common.syntax import Grammar, Node, kinds

_STEPS_A_SECOND = 50_000_000
_COMPARISONS, _DIVISIONS = kinds("< <= == != > >="), kinds("% /")
_MAY_LEAVE = syntax.LOOP | kinds("if_statement switch_statement try_statement compound_statement")
# The compiler may need their values, or they hold no code that runs.
_CONSTANT = kinds(
    "template_argument_list array_declarator static_assert_declaration enum_specifier sizeof_expression"
    " decltype bitfield_clause type_descriptor preproc_def preproc_function_def requires_clause ERROR"
)
_IS_CONSTANT = re.compile(r"[^({]*\b(constexpr|consteval)\b")
_DECLARES_CONSTANT = re.compile(r"[^=({]*\b(const|constexpr|static)\b")
_PRECOMPILED = re.compile(
    r"(?:\s*#\s*(?:include|pragma|define\s+_CRT)[^\n]*)*?\s*#\s*include\s*.bits/stdc\+\+\.h."
)
_NO_VALUES = kinds("null nullptr initializer_list parameter_pack_expansion")


def probed(text: str, grammar: Grammar) -> Iterator[Probed]:
    """Where a macro hides the truth from the parser, the operands' probes may not compile."""
    if len(text) > syntax.MAX_CHARACTERS:
        return
    root, code = grammar.parse(text), COMMENTS.blank(text)
    opening = _PRECOMPILED.match(code)  # which must stay first
    for with_operands in (True, False):
        planting = _CPlanting(with_operands)
        planting.outside(root)
        counts = f"enum {{ BANRYE_SITES = {planting.sites}, BANRYE_STRETCHES = {len(planting.stretches)} }};"
        start = inserting(
            opening.end() if opening else 0, f"\n{counts}\n{support(__package__, 'probes.h')}\n"
        )
        variant = Variant(spliced(text, [start, *planting.edits]))
        yield Probed(
            variant, planting.stretches, _STEPS_A_SECOND, code * (not re.search(r"\bgoto\b|#\s*if", code))
        )


class _CPlanting(Planting):
    def __init__(self, with_operands: bool) -> None:
        super().__init__()
        self._with_operands = with_operands

    def outside(self, node: Node) -> None:
        """Finds the functions."""
        if node.kind == "compound_statement" and node.within in syntax.FUNCTION:
            self._block(node.parts, None)
        elif not _is_left_alone(node):
            for part in node.parts:
                self.outside(part)

    def _block(self, statements: list[Node], entry: int | None) -> None:
        for stretch in in_stretches(statements, lambda each: each.kind in _MAY_LEAVE):
            if (
                stretch[0].kind.startswith("preproc")
                or stretch[0].kind == "ERROR"
                or stretch[0].text[:4] == "else"
            ):
                stretch = stretch[1:]
                if not stretch or stretch[0].kind.startswith("preproc"):
                    continue
            number = self.new_stretch(stretch, entry)
            entry = self.stretches[number].entry
            self.insert(stretch[0].start, f" BANRYE_HIT({number}) ")
            for statement in stretch:
                self._visit(statement, entry)

    def _visit(self, node: Node, entry: int, is_tested: bool = False) -> None:
        parts = node.parts
        if _is_left_alone(node):
            return
        if node.kind in syntax.FUNCTION:
            self.outside(node)
        elif node.kind == "compound_statement" and node.within != "switch_statement":
            self._block(parts, entry)
        elif node.kind == "case_statement":
            self._block([each for each in parts if each.role != "value"], entry)
        elif _is_bare_body(node):
            self.insert(node.start, f"{{ BANRYE_HIT({self.new_stretch([node], entry)}) ")
            self._within(node, entry)
            self.insert(node.end, " }")
        elif not (
            self._with_operands and self._operation(node, entry, is_tested or syntax.is_condition(node))
        ):
            self._within(node, entry)

    def _within(self, node: Node, entry: int) -> None:
        for part in node.parts:
            if not (node.kind == "loop_macro" and part.role == "condition"):
                self._visit(part, entry)

    def _operation(self, node: Node, entry: int, is_tested: bool) -> bool:
        """Whether it is one that takes a probe."""
        parts, sign = node.parts, node.operator
        is_binary = node.kind == "binary_expression" and len(parts) == 2
        if is_binary and sign in _COMPARISONS:
            self._pair(parts, "RIGHT", entry)
        elif is_binary and sign in _DIVISIONS:
            self._pair(parts, "MODULUS", entry)
        elif node.kind == "assignment_expression" and sign == "%=" and PLAIN_TARGET.fullmatch(parts[0].text):
            site = self.new_site()
            self.insert(node.start, f"((void)BANRYE_TAP({site}, BANRYE_LEFT, {parts[0].text}), ")
            self._tap(site, "MODULUS", parts[1], entry)
            self.insert(node.end, ")")
        elif syntax.callee(node) in ("min", "max") and len(parts[-1].parts) == 2:
            self._pair(parts[-1].parts, "RIGHT", entry)
        elif not is_tested:
            return False
        elif (
            (is_binary and sign in ("&&", "||", "and", "or"))
            or sign in ("!", "not")
            or node.kind in syntax.BRACKETS
        ):
            for part in parts:
                self._visit(part, entry, is_tested=True)
        elif node.kind in syntax.CALL | syntax.INDEXING or is_binary or node.kind == "identifier":
            self._tap(self.new_site(), "ALONE", node, entry)
        else:
            return False
        return True

    def _pair(self, operands: list[Node], role: str, entry: int) -> None:
        """A 0 may stand for a null pointer, which it would no longer do after a probe."""
        (left, right), site = operands, self.new_site()
        if any(each.kind in _NO_VALUES or each.text == "NULL" for each in operands):
            return
        if "0" in (left.text, right.text):
            self._tap(site, "ALONE", right if left.text == "0" else left, entry)
        else:
            self._tap(site, "LEFT", left, entry)
            self._tap(site, role, right, entry)

    def _tap(self, site: int, role: str, operand: Node, entry: int) -> None:
        self.insert(operand.start, f" BANRYE_TAP({site}, BANRYE_{role}, ")
        if not (_is_left_alone(operand) or self._operation(operand, entry, is_tested=False)):
            self._within(operand, entry)
        self.insert(operand.end, ")")


def _is_left_alone(node: Node) -> bool:
    if node.kind in ("function_definition", "if_statement"):
        return bool(_IS_CONSTANT.match(node.whole, node.start, node.end))
    if node.kind == "declaration":
        return bool(_DECLARES_CONSTANT.match(node.whole, node.start, node.end))
    return node.kind in _CONSTANT or (node.role == "condition" and node.within.startswith("preproc"))


def _is_bare_body(node: Node) -> bool:
    """Of a loop or a branch, with no braces. One with no proper end is a macro, taken for a call."""
    if node.kind == "loop_macro" and node.get("alternative"):  # that `else` is an outer `if`'s
        return False
    is_body = node.role in ("body", "consequence") or node.within == "else_clause"
    is_statement = node.kind.endswith("_statement") or node.kind in syntax.LOOP
    return is_body and is_statement and node.kind != "compound_statement" and node.text[-1:] in (";", "}")
