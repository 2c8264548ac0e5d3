"""A misspelt word, the wrong word, and the wrong separator."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, is_printed, is_stored
from banrye.languages.common.syntax import Node

_LITERAL = re.compile(r"""(["'])([^"'\n]{0,40})\1""")
_PLAIN = re.compile(r"""[^"'\\{}%\x00-\x1f]{1,40}""")
_WORD = re.compile(r"""[^"'\\{}%]+""")
_CONVERSION = re.compile(r"%([\d.]*)(l*[df])")
_SEPARATORS = ("", " ", "\\n")


def edits(node: Node, program: EditableProgram, hints: Hints) -> Iterator[Edit]:
    if node.kind in syntax.NUMBER | syntax.UNARY and syntax.callee(syntax.call_of(node)) == "print":
        yield from (replacing(node, f'"{word}"', 2) for word in hints.words if word.isalpha())
    if node.kind in ("true", "false") and is_stored(node) and not program.is_typed:
        yield from (replacing(node, f'"{word}"', 1) for word in hints.words if word.isalpha())
    if node.kind in syntax.STRING and "char" not in node.kind:
        for wrong, right in hints.misprints:
            if wrong in node.text[1:-1] and _WORD.fullmatch(right):
                yield replacing(node, node.text[0] + node.text[1:].replace(wrong, right, 1), 40)
            head, piece, tail = wrong.partition(node.text[1:-1] or " ")  # as where a number follows it
            if piece and (
                meant := re.fullmatch(f"{re.escape(head)}({_WORD.pattern}){re.escape(tail)}", right)
            ):
                yield replacing(node, node.text[0] + meant[1] + node.text[-1], 10)
    literal = _LITERAL.fullmatch(node.text) if node.kind in syntax.STRING else None
    for found in _CONVERSION.finditer(node.text) if node.kind in syntax.STRING else ():
        is_real = found[2].endswith("f")
        for flags in [f".{each}" for each in hints.decimals] if is_real else [f"0{hints.width or 2}"]:
            yield replacing(node, f"{node.text[: found.start(1)]}{flags}{node.text[found.end(1) :]}", 6)
    if not literal or node.within in ("expression_statement", "preproc_include"):
        return
    quote, old = literal[1], literal[2]
    word = old.removesuffix("\\n")
    ending = old[len(word) :]
    options = {new: 2.0 for new in _SEPARATORS if old in _SEPARATORS}
    if word.strip() and program.placeholder not in word:
        printed = [found[2] for found in _LITERAL.finditer(program.text)][:12]
        others = (
            dict.fromkeys(printed, 1.0) | dict.fromkeys(hints.given, 0.7) | dict.fromkeys(hints.words, 2.0)
        )
        for other, weight in others.items():
            if _PLAIN.fullmatch(other):
                likeness = SequenceMatcher(None, word.lower(), other.lower()).ratio()
                options[other + ending] = weight * (1 + 12 * likeness**2)
        for other in (word.strip(), word[:-1], word[1:], word.upper(), word.lower(), word.capitalize()):
            options.setdefault(other + ending, 1)
        if not ending and is_printed(node):
            options[word + "\\n"] = 1.5
    elif not word:
        options[" " + ending] = 2
    for new, weight in options.items():
        if "char" not in node.kind or len(new.removeprefix("\\")) == 1:
            yield replacing(node, f"{quote}{new}{quote}", weight)
