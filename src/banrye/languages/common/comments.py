"""Telling comments from string literals, which may hold anything.

Every build needs this, so it takes no parser: some languages have no grammar here, loading one would slow
`banrye test`, and in a broken source a parser can lose track of a literal.
"""

from __future__ import annotations

import re
from typing import NamedTuple

LINE = r"//[^\n]*"
BLOCK_COMMENT = r"/\*.*?(?:\*/|\Z)"
NESTING = r"/\*"  # its end is found by counting
HASH = r"#[^\n]*"
DOUBLE = r'"(?:\\.|[^"\\\n])*"'
SINGLE = r"'(?:\\.|[^'\\\n])*'"
LONG_DOUBLE = r'"(?:\\.|[^"\\])*"'
LONG_SINGLE = r"'(?:\\.|[^'\\])*'"
TRIPLE = r'"""(?:\\.|[^\\])*?"""'
RAW_TRIPLE = r'""".*?"{3,}'
# One character, so that neither Rust's lifetimes nor the separators in 1'000'000 open a literal.
CHARACTER = r"'(?:\\.[^'\n]{0,8}|[^'\\\n])'"
# A slash starts a regular expression only where no value has just ended.
SLASHED = r"(?<=[(,=:\[!&|?{;~])[ \t]*/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/"
_BRACKET = re.compile(r"/\*|\*/")


class Comments(NamedTuple):
    """Patterns."""

    comments: tuple[str, ...]
    literals: tuple[str, ...]

    def blank(self, text: str, literals: bool = False) -> str:
        """`text` with spaces for its comments, and for its `literals` if asked. Line breaks stay."""
        token = re.compile(f"(?P<comment>{'|'.join(self.comments)})|{'|'.join(self.literals)}", re.DOTALL)
        pieces: list[str] = []
        done = 0
        while match := token.search(text, done):
            end = _end_of_nesting(text, match.start()) if match[0] == "/*" else match.end()
            piece = text[match.start() : end]
            if literals or match["comment"]:
                piece = "\n".join(" " * len(line) for line in piece.split("\n"))
            pieces += text[done : match.start()], piece
            done = end
        return "".join(pieces) + text[done:]


def _end_of_nesting(text: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "/*" else -1
        if not depth:
            return bracket.end()
    return len(text)
