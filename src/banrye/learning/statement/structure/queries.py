"""The kinds of query: as a statement lists them (`1 i x: set A_i to x`), or as its samples show them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from banrye.learning.statement.arithmetic import SYMBOL
from banrye.learning.statement.claims import MarkedSentence
from banrye.learning.statement.structure.lines import Setting, readings
from banrye.learning.statement.structure.mentions import Mention, split_name
from banrye.learning.tree.outline import LearntLine, LearntRepeat, SampleRow

_MOST_KINDS = 8
_FORM = r"(\d|[a-z_]{2,12}|[A-Z]{2,12}|[A-Za-z+?!-])`?"
_FORM += rf"((?: `?(?!or\b)(?:{SYMBOL})(?<![a-z]{{3}})`?){{0,6}})"
_LISTED = re.compile(
    rf"""(?:[-*•] )?(?:(?i:type|query) \d ?: )?[`"']?(?:[a-z]_\{{i\}} = (?=\d [a-z]))?{_FORM} ?"""
    r"""[`"']?(?: ?(?::|—| - |\((?=[^()]*[≤<]))|$)(.*)"""
)
# `move X S moves the stone X`, which only a sample can tell from any other sentence.
_EXPLAINED = re.compile(rf"{_FORM}(?<![A-Za-z]{{2}}) ([a-z]{{3}}.*)")
# Within a sentence: `either "1 k u" or "2 a b"`.
_MENTIONED = re.compile(
    rf"""(?:[`"']|(?<!\S)(?=\d [A-Za-z]\b)){_FORM} ?(?:[`"']|(?=의? (?:형[태식]|꼴)|[.,]| ?\(| [a-z]{2}|$))"""
)


def kinds(
    sentences: Sequence[MarkedSentence], drawn: Sequence[str], samples: Sequence[str]
) -> dict[str, list[Mention]]:
    """By the token that starts each. The samples tell a list of queries from any other list."""
    starts = {
        (words[0], len(words))
        for sample in samples
        for words in map(str.split, sample.splitlines()[1:])
        if words
    }
    texts = [(each.number, each.text) for each in sentences if each.section != "output"] + [
        (0, line) for line in drawn
    ]
    found: dict[str, list[Mention]] = {}
    for number, text in texts:
        forms = [*_forms(text)]
        if (loose := _EXPLAINED.match(text)) and (loose[1], len(loose[2].split()) + 1) in starts:
            forms.append((loose[1], loose[2], loose[3]))
        for marker, symbols, meaning in forms:
            names = [split_name(symbol)[0] for symbol in symbols.replace("`", "").split()]
            if names or (meaning and len(marker) > 1) or (marker, 1) in starts:
                own = [Mention(name, text if meaning else "", number, is_given=True) for name in names]
                if marker not in found or (
                    (marker, len(own) + 1) in starts and (marker, len(found[marker]) + 1) not in starts
                ):
                    found[marker] = own
    alike = {
        marker.isdigit() for marker, own in found.items() if (marker, len(own) + 1) in starts or not samples
    }
    listed = {marker: own for marker, own in found.items() if marker.isdigit() in alike}
    values = {each.name for own in listed.values() for each in own}
    return listed if len(listed) > 1 and values - listed.keys() else {}


def marker_of(sentence: str) -> str:
    """What starts the kind of query that the sentence lists."""
    return next(iter(markers_in(sentence)), "")


def markers_in(sentence: str) -> list[str]:
    return [marker for marker, _symbols, _meaning in _forms(sentence)]


def _forms(text: str) -> Iterator[tuple[str, str, str | None]]:
    if kind := _LISTED.fullmatch(text):
        yield kind[1], kind[2], kind[3]
    yield from ((kind[1], kind[2], None) for kind in _MENTIONED.finditer(text))


def is_listed(sentence: str) -> bool:
    """Whether it starts with a kind of query, and does not merely mention one."""
    return bool(_LISTED.fullmatch(sentence))


def guessed(groups: dict[str, list[SampleRow]], setting: Setting) -> tuple[dict[str, LearntLine], int] | None:
    """The kinds of query that the samples show, and the first mention that they leave."""
    shapes = {tuple(each.role for each in row.tokens) for rows in groups.values() for row in rows}
    if not 1 < len(groups) <= _MOST_KINDS or len(shapes) < 2 or '"' in "".join(groups):
        return None
    if len(groups) > max(3, sum(map(len, groups.values())) * 2 / 3):
        return None  # any rows would fit, with a kind for almost each
    names = [(at, each) for at, each in enumerate(setting.mentions, 1) if at > setting.at and each.name]
    if names and names[0][1].most <= _MOST_KINDS:  # it is the kind's own number
        setting = replace(setting, at=names[0][0])
    lines, inner = {}, setting
    for marker, group in sorted(groups.items()):
        # A kind may have names of its own, or those of the first kind.
        ways = (
            (cost - sum(each.due for each in setting.mentions[inner.at : after.at]), line, after)
            for start in (inner, setting)
            for cost, line, after in readings(group, start)
        )
        found = min(ways, key=lambda way: way[0], default=None)
        if not found and any(row.tokens for row in group):
            return None
        items = found[1].items if found else []
        arrays = [each for each in items if isinstance(each, LearntRepeat)]
        if any(not (each.count and set(each.count.variables) & set(items)) for each in arrays):
            return None  # one row of each length would fit anything
        lines[marker] = LearntLine(items, marker)
        inner = replace(inner, at=found[2].at) if found else inner
    return lines, inner.at
