"""The plan of an input whose wording is not known: its names in order of mention, and the counts beside them.

No verb and no word for a line is needed. Each name is a part, and the samples show where the lines break.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from banrye.formats.learn.statement.arithmetic import SYMBOL, names_in, plain_name, rewrite, stem
from banrye.formats.learn.statement.claims import MARK, Claims, Sentence
from banrye.formats.learn.statement.structure import items, prose, queries
from banrye.formats.learn.statement.structure.outline import CONTRADICTS, SEVERAL, Item, Loop, Part, Plan
from banrye.formats.learn.statement.wording import hints, nouns, places

_SYMBOL = re.compile(rf"(?<![A-Za-z\d_'\"`^.]){SYMBOL}")
_SUBSCRIPT = re.compile(r"(?:_\{[ijk](?:,? ?[ijk])?\}|(?:\[[ijk]\])+|(?<=^[A-Za-z])ij?)$")
_WORD = re.compile(r"I|[A-Za-z]{2,}")  # a name only if some formula bounds it
_MOST_PARTS = 24
_MARGIN = 0.24  # wider than for a description that was followed
_MOST_GUESSES = 2  # in cost: two sizes that the words do not give
_MOST_COST = 3.4  # one bounded name may be left out


class _Mention(NamedTuple):
    name: str
    at: int
    end: int
    is_indexed: bool
    is_plain: bool  # it is not within a formula, a count or another value's description


class _Count(NamedTuple):
    size: str
    at: int
    is_of_lines: bool


def plan(sentences: Sequence[Sentence], claims: Claims, kinds: list[list[Item]]) -> Plan:
    stated = [each for each in sentences if each.is_stated and not hints.EXAMPLE.match(each.text)]
    bounded = bounded_names(sentences, claims)
    known = {item.name for kind in kinds for item in kind}
    parts: list[Part] = []
    for sentence in stated:
        parts += _parts(sentence, claims, bounded, known, parts[-1] if parts else None)
    for part in parts:
        part.kinds = [] if part.wordings[0][0].name else kinds
    del parts[_MOST_PARTS:]
    told = (each.marked for each in sentences if each.section != "output")
    said = [count.size for text in told for count in _counts(items.fold_runs(text))]
    return Plan(
        parts, _loops(parts, stated), counts=said, most_cost=_MOST_COST, margin=_MARGIN, strain=_MOST_GUESSES
    )


def bounded_names(sentences: Sequence[Sentence], claims: Claims) -> set[str]:
    formulas = "".join(claims.formulas_of(each) for each in sentences if each.is_stated)
    return {each.name for each in _mentions(formulas, claims)} - {"i", "j"}


def last_resort(sentences: Sequence[Sentence], first: list[Part]) -> Iterator[Plan]:
    """The shape of the samples is still a start, under the first line's names if they fit."""
    loops = [None, Loop(1, 4, SEVERAL, 1), Loop(0, 4, cost=3)]
    rest = [Part([[Item()]], sentence=len(sentences), omission=0) for _index in range(3)]
    for head in [*first, Part([[Item()]], sentence=len(sentences))]:
        yield Plan([head, *rest], loops)


def _counts(text: str) -> list[_Count]:
    """The N of "N lines" and of "N integers"."""
    found = [
        _Count(next(filter(None, each.groups())), each.start(), bool(places.OF_LINES.search(each[0])))
        for each in places.SO_MANY.finditer(text)
    ]
    for each in places.SIDES.finditer(text):
        down, across = filter(None, each.groups())
        found += [_Count(down, each.start(), True), _Count(across, each.start() + 2, False)]
    return [each for each in found if not each.size.isalpha() or items.is_name(each.size, "")]


def _mentions(text: str, claims: Claims) -> list[_Mention]:
    found, counts = [], _counts(text)
    for symbol in _SYMBOL.finditer(text):
        after = text[symbol.end() :]
        is_within = any(0 <= symbol.start() - each.at <= len(each.size) for each in counts)
        if items.is_name(symbol[0], after) and not re.fullmatch("[A-Za-z]{2,}'", symbol[0]):
            found.append(_mention(symbol[0], symbol.start(), not (is_within or places.MENTION.match(after))))
    for mark in MARK.finditer(text):
        symbols = _SYMBOL.findall(claims[mark[0]].text) if claims[mark[0]].kind == "chain" else []
        found += [_mention(each, mark.start(), False) for each in symbols if names_in(each)]
    return sorted(found, key=lambda each: each.at)


def _mention(symbol: str, at: int, is_plain: bool) -> _Mention:
    bare = _SUBSCRIPT.sub("", symbol)
    is_one_of_many = re.search(r"[{[].*[A-Za-z]", bare)  # A_N, or A_{i+1}
    name = stem(bare) if is_one_of_many else plain_name(bare)
    return _Mention(name, at, at + len(symbol) * is_plain, bare != symbol or bool(is_one_of_many), is_plain)


def _introduced(text: str, claims: Claims, bounded: set[str], known: set[str]) -> list[_Mention]:
    """Each new name once. In "the sides of an N*M grid, M and N", the order is that of the list."""
    every = [
        each
        for each in _mentions(text, claims)
        if each.name not in (*known, "i", "j") and (each.name in bounded or not _WORD.fullmatch(each.name))
    ]
    firsts = {each.name: each for each in sorted(every, key=lambda each: (each.is_plain, -each.at))}
    indexed = {each.name for each in every if each.is_indexed}
    found = [each for each in every if firsts[each.name] is each]
    return [each._replace(is_indexed=each.name in indexed) for each in found]


def _parts(
    sentence: Sentence, claims: Claims, bounded: set[str], known: set[str], last: Part | None
) -> Iterator[Part]:
    """One for each new name, and one that may be left out for any other words. Adds to `known`."""
    text, firsts = items.fold_runs(sentence.marked), items.first_subscripts(sentence.marked)
    new = _introduced(text, claims, bounded, known)
    known.update(each.name for each in new)
    counts = [] if queries.is_listed(sentence.text) or places.CLOSING.search(sentence.text) else _counts(text)

    def part(item: Item, said: list[_Count], omission: float) -> Part:
        said = [each for each in said if item.name not in names_in(each.size)]
        rows = [each.size for each in said if each.is_of_lines] or [""]
        others = [each.size for each in said if not each.is_of_lines]
        item.is_text = items.is_text(item.about)
        return Part([[item]], rows[-1], item.about, sentence.number, omission=omission, counts=others)

    # "N lines follow. Each holds…" carries its count over.
    carried = [_Count(last.rows, 0, True)] if last and last.rows else []
    starts = [0, *(each.end() for each in places.BREAK.finditer(text))]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        own, here = [each for each in new if start <= each.at < end], _between(counts, start, end)
        carried = carried if places.EACH.search(text[start:end]) else []
        for each, about in zip(own, _descriptions(text, own, start, end), strict=True):
            omission = CONTRADICTS if each.name in bounded else 1.5 if each.is_plain else 0.2
            said = carried + _between(here, start, each.end + 1)
            item = Item(each.name, about, indexed=each.is_indexed, first=firsts.get(each.name, 1))
            yield part(item, said, omission)
        rest = own[-1].end + 1 if own else start
        is_telling = here or (not own and re.search("[a-z]{3}|[가-힣]", text[rest:end]))
        if sentence.section == "input" and is_telling and (_between(here, rest, end) or not own):
            words = prose.without_places(text[rest:end])
            nameless = part(Item(about=words), carried + here, 0)
            nameless.names = [each for each in items.items_in(words, known, claims) if not each.name][-3:]
            yield nameless
        carried = [each for each in carried + here if each.is_of_lines]


def _between(counts: list[_Count], start: int, end: int) -> list[_Count]:
    return [each for each in counts if start <= each.at < end]


def _descriptions(text: str, names: list[_Mention], start: int, end: int) -> Iterator[str]:
    """The words before each name, which a list shares, and those after it up to the next value."""
    lead = ""
    for index, each in enumerate(names):
        before = text[names[index - 1].end if index else start : each.at]
        after = text[each.at : names[index + 1].at if names[index + 1 :] else end]
        own = places.AND.split(f"x{before}" if index else before)[-1]
        lead = own if not index or re.search(r"\w", MARK.sub("", own)) else lead
        tail = re.split(r",? and ", after)[0] if places.GLOSS.search(after) else places.AND.split(after)[0]
        yield prose.without_places(lead + re.sub("⟨.*?⟩", "", tail))


def _loops(parts: list[Part], stated: Sequence[Sentence]) -> list[Loop | None]:
    text = " ".join(each.text for each in stated)
    has_cases = bool(places.EACH_CASE.search(text) or places.CLOSING.search(text))
    loops = [None, Loop(0, len(parts), cost=0.1 if has_cases else CONTRADICTS)]
    for index, part in enumerate(parts[:4]):
        (item,) = part.wordings[0]
        if nouns.CASES.search(item.about) or item.name in ("T", "t"):
            return [Loop(index + 1, len(parts), item.name or SEVERAL, -0.3), *loops]
    first = next((index for index, part in enumerate(parts) if part.wordings[0][0].name), 0)
    return [*loops, Loop(first + 1, len(parts), SEVERAL, 0.5 if has_cases else 1.5)]


def unused_counts(sentences: Sequence[Sentence], sizes: Sequence[str], names: Sequence[str]) -> list[str]:
    """The names that the input's words use as in "Q lines", and that count nothing."""
    used = {name for size in sizes for name in names_in(size)}
    said = (count for each in sentences if each.section == "input" for count in prose.row_counts(each.marked))
    return [name for count in said for name in names_in(rewrite(count, names) or "") if name not in used]
