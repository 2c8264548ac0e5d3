from __future__ import annotations

import re

from banrye.languages.common.comments import BLOCK_COMMENT, DOUBLE, LINE, SINGLE, SLASHED, Comments
from banrye.languages.common.edits import inserting
from banrye.languages.common.syntax import Grammar

COMMENTS = Comments((LINE, BLOCK_COMMENT), (r"`(?:\\.|[^`\\])*`", DOUBLE, SINGLE, SLASHED))
GRAMMAR = Grammar("javascript")
USUAL_STACK = "\n;'banrye: the usual stack';\n"  # in a program that is to run without --stack-size


def is_es_module(code: str) -> bool:
    return bool(re.search(r"""(?m)^[ \t]*(?:import\s*[\w{*"']|export\s)""", code))


def opened(text: str, statements: str) -> str:
    """With these ahead of its code, and on its line. `#!` and "use strict" count only at the very start."""
    for node in GRAMMAR.parse(text).parts:
        is_directive = node.kind == "expression_statement" and node.parts[0].kind == "string"
        if not (is_directive or node.kind == "hash_bang_line"):
            return inserting(node.start, statements).applied(text)
    return f"{text}\n{statements}"
