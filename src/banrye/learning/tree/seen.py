"""What the examples hold for a field: its values, and the spellings that fit them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from banrye.formats.base.characters import escaped, quoted, set_expression
from banrye.learning.tree.examples import Token
from banrye.learning.tree.outline import LearntField, LearntRepeat, Place
from banrye.learning.tree.terms import Operand, Scope

_MOST_LISTED = 10


def is_listed(texts: Sequence[str]) -> bool:
    """Whether a few words come so often that they must be all there are."""
    words = set(texts)
    return 2 <= len(words) <= _MOST_LISTED and len(texts) >= 6 * len(words) and '"' not in "".join(words)


def listing(words: Sequence[str]) -> str:
    return " or ".join(f'"{word}"' for word in sorted(set(words)))


def like(expression: str) -> str:
    return f"like {quoted(expression)}"


def shape(texts: Sequence[str]) -> str:
    """A pattern for tokens such as times and dates, which have their punctuation in the same places."""
    skeletons = {re.sub(r"[0-9]", "0", re.sub(r"[A-Za-z]", "a", text)) for text in texts}
    if len(skeletons) > 1 or len(set(*skeletons)) < 2 or len(set(texts)) < 5:
        return ""
    columns = [sorted(set(column)) for column in zip(*texts, strict=True)]
    return like("".join(escaped(c[0]) if len(c) == 1 else set_expression(c) for c in columns))


def value(field: LearntField, token: Token) -> int:
    """What the field's sides bound."""
    if field.kind == "real":
        return int(Fraction(token.text) * 10**field.decimals)
    return token.number or 0 if field.kind == "integer" else len(token.text)


def values(part: LearntField | LearntRepeat) -> list[tuple[Scope, int]]:
    return (
        part.seen
        if isinstance(part, LearntRepeat)
        else [(scope, value(part, each)) for scope, each in part.seen]
    )


def variables_of(place: Place, seen: Sequence[tuple[Scope, int]]) -> list[Operand]:
    """Those in view whose values are known wherever these were seen."""
    return [each for each in place.variables() if all(each in scope for scope, _number in seen)]
