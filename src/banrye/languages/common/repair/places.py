"""What a node is there for, and how to write a change in it."""

from __future__ import annotations

import re
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.syntax import Node

_SMALL_WHOLE = re.compile(r"[0-9]{1,9}")
_LEAST_PERIOD = 2  # a smaller difference is likelier to be a count that is off


class Hints(NamedTuple):
    """What the failure itself suggests."""

    words: tuple[str, ...] = ()  # of the right outputs, that the program did not print
    given: tuple[str, ...] = ()  # words of the inputs
    mistake: str = ""  # that another experiment has named, by id
    misprints: tuple[tuple[str, str], ...] = ()  # a word that it printed, and the right one for that place
    lines: tuple[int, ...] = ()  # that other experiments point at

    @property
    def decimals(self) -> list[int]:
        """How many the right numbers have."""
        return [len(found[1]) for _wrong, right in self.misprints if (found := re.search(r"\.(\d+)", right))]

    @property
    def periods(self) -> list[str]:
        """24, where it printed 24 for 0 or 25 for 1."""
        wholes = (map(int, pair) for pair in self.misprints if all(map(_SMALL_WHOLE.fullmatch, pair)))
        return [str(wrong - right) for wrong, right in wholes if wrong > 2 * right + _LEAST_PERIOD]

    @property
    def width(self) -> int:
        """Of a right number that starts with a zero."""
        return len(max(re.findall(r"(?<![\d.])0\d+", " ".join(it[1] for it in self.misprints)), default=""))


def adding(before: Node, statement: str, weight: float, mends: str = "") -> Edit:
    return Edit(before.start, before.start, f"{statement}; ", before.line, weight, mends)


def statements_of(body: Node | None) -> list[Node]:
    return [] if not body else body.parts if body.kind in syntax.BLOCK else [body]


def following(node: Node, statement: str, weight: float) -> Edit:
    """A statement after this simple one, even where that is the whole body of an `if`."""
    text = f"{node.text.removesuffix(';')}; {statement}{';' * node.text.endswith(';')}"
    return replacing(node, text if node.within in syntax.SEQUENCE else f"{{ {text} }}", weight)


def is_stream(node: Node) -> bool:
    return node.kind == "binary_expression" and bool(re.match(r"(std::)?c(in|out|err)\s*[<>]", node.text))


def is_target(node: Node) -> bool:
    """Whether it is given a value, so that nothing but a variable can stand there."""
    if node.parent and is_stream(node.parent):
        return node.parent.operator == ">>"
    is_assigned = node.role in ("left", "declarator", "name") and node.within not in syntax.BINARY
    is_stepped = node.within in ("update_expression", "pointer_expression")
    return is_assigned or is_stepped or syntax.callee(syntax.call_of(node)) == "swap"


def is_printed(node: Node) -> bool:
    if node.parent and is_stream(node.parent):
        return node is node.parent.parts[-1] and node.parent.operator == "<<"
    return syntax.callee(syntax.call_of(node)) in syntax.PRINTING


def is_stored(node: Node) -> bool:
    assigned = node.role in ("right", "value") and node.within in syntax.ASSIGNMENT | syntax.DECLARATOR
    return assigned or node.within == "return_statement"


def shifted(node: Node, step: int) -> str:
    """`n` for `n - 1` and one more."""
    text = node.text
    if node.kind in syntax.BINARY and node.operator in "+-" and node.parts[-1].text.isdecimal():
        text, step = node.parts[0].text, step + int(node.operator + node.parts[-1].text[:30])
    elif node.kind in syntax.BINARY and node.operator in ("<<", ">>"):
        text = node.operand
    if not step:
        return text
    space = " " * (node.operator not in ("+", "-") or " " in node.text)
    text = space.join((text, "+" if step > 0 else "-", str(abs(step))))
    is_tight = (
        node.parent
        and node.within in syntax.BINARY
        and node.parent.operator in ("*", "/", "//", "%", "**", "-")
    )
    return f"({text})" if is_tight else text
