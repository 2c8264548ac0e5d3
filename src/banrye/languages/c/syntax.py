"""The trees of C and C++, whose grammars take a macro's body for plain text."""

from __future__ import annotations

import re

from banrye.languages.common.comments import BLOCK_COMMENT, CHARACTER, DOUBLE, Comments
from banrye.languages.common.edits import Edit, spliced
from banrye.languages.common.syntax import Grammar, Node

COMMENTS = Comments(
    (r"//(?:\\\n|[^\n])*", BLOCK_COMMENT),
    (r'R"(?P<fence>[^\s()\\]{0,16})\(.*?\)(?P=fence)"', DOUBLE, r"\b\d\w*(?:'\w+)+", CHARACTER),
)


class _WithLoopMacros(Grammar):
    def parse(self, text: str) -> Node:
        """`rep(i, n) x++;` is no C, but `if (i, n) x++;` is."""
        names = re.findall(r"#[ \t]*define[ \t]+(\w\w+)\([^)]*\)[ \t]*for\b", text)
        if not names:
            return super().parse(text)
        uses = [use for use in re.finditer(rf"#.*|\b({'|'.join(names)})(?=\s*\()", text) if use[1]]
        root = self.parse_as(
            text, spliced(text, (Edit(*use.span(), "if".ljust(len(use[0]))) for use in uses))
        )
        places = {use.start() for use in uses}
        for node in root.walk():
            if node.kind == "if_statement" and node.start in places:
                node.kind = "loop_macro"
        return root


def expanded(grammar: Grammar, text: str) -> list[Node]:
    """Every node, the root first, and then those of each macro's body, read as a statement."""
    nodes = list(grammar.parse(text).walk(unread=True))
    for body in [each for each in nodes if each.kind == "preproc_arg" and each.role == "value"]:
        statement = body.text.replace("\\\n", "  ").replace("#", " ")
        disguise = f"{{{statement}\n;}}".rjust(body.end + 3)
        inner = grammar.parse_as(text, disguise).walk(unread=True)
        nodes += (each for each in inner if body.holds(each))
    return nodes


C_GRAMMAR, CPP_GRAMMAR = _WithLoopMacros("c"), _WithLoopMacros("cpp")
