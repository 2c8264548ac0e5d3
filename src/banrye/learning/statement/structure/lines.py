"""What one line may be: each shape that the samples allow there, with the next mentions in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain, count, product
from operator import sub
from typing import NamedTuple

from banrye.learning.statement.arithmetic import meant_by, stem, terms
from banrye.learning.statement.structure.mentions import CONTRADICTS, SEVERAL, Mention
from banrye.learning.statement.wording import nouns
from banrye.learning.tree.outline import LearntField, LearntLine, LearntRepeat, SampleRow
from banrye.learning.tree.terms import Operand, Term, constant, named

_MOST_SINGLES = 12
_MOST_UNSEEN = 6  # single values on a line that no sample shows
_UNMENTIONED = 1.3  # the cost of a value that the statement does not mention
_AHEAD = 14  # mentions
_MOST_JUDGED = 12  # rows whose tokens are compared with the words
_BEAM = 3


@dataclass(eq=False)
class StatedField(LearntField):
    mention: Mention = field(default_factory=Mention)


def counts_cases(variable: object) -> bool:
    return isinstance(variable, StatedField) and nouns.has(nouns.CASES, variable.mention.about)


@dataclass(frozen=True)
class Setting:
    """Where a line stands, and what came before it."""

    mentions: Sequence[Mention]
    at: int = 0  # the first mention that is left
    in_view: tuple[StatedField, ...] = ()  # single numbers
    counted: frozenset[Operand] = frozenset()
    rows: LearntRepeat | None = None  # the repeat of this line alone
    last: Mention | None = None

    def said(self, text: str) -> Term | None:
        return _said(text, self.in_view) if text and text != SEVERAL else None

    @cached_property
    def usual_counts(self) -> dict[Term, float]:
        """Each with the cost that it has where the words do not give it."""
        found: dict[Term, float] = {}
        for each in self.in_view:
            if self.may_count(each):
                cost = 0.6 + 0.3 * (each in self.counted) - 0.15 * (each.mention.name in ("N", "n"))
                cost -= 0.2 * nouns.has(nouns.COUNTS, each.mention.about)
                offsets = {0: 0} if counts_cases(each) else {0: 0, -1: 0.6, 1: 1.2}
                found |= {named(each).plus(by): cost + more for by, more in offsets.items()}
        return found

    def counts(self, said: Sequence[str]) -> dict[Term, float]:
        """What may count something here."""
        found = filter(None, map(self.said, said))
        return {each: 1.5 for each in found if all(map(self.may_count, each.variables))} | self.usual_counts

    def may_count(self, variable: Operand) -> bool:
        """The number of test cases counts only what follows it at once."""
        return not (
            isinstance(variable, StatedField) and counts_cases(variable) and variable.mention is not self.last
        )


@lru_cache(maxsize=4096)
def _said(text: str, in_view: tuple[StatedField, ...]) -> Term | None:
    fields = {each.mention.name: each for each in in_view}
    return next(terms(text, lambda symbol: [named(fields[name]) for name in meant_by(symbol, fields)]), None)


class _Shape(NamedTuple):
    singles: int
    group: int = 0  # values in each element of the array that follows them
    length: Term | int | None = None  # a number is the position of the single that gives it
    cost: float = 0  # unless the words give that length
    until: str = ""
    whole_line: bool = False


def readings(rows: Sequence[SampleRow], setting: Setting) -> Iterator[tuple[float, LearntLine, Setting]]:
    for shape in _shapes(rows, setting):
        for cost, at, mentions in _alignments(shape, rows[:_MOST_JUDGED], setting):
            line = _line(shape, mentions)
            yield cost, line, replace(setting, at=at, last=mentions[-1])


def _shapes(rows: Sequence[SampleRow], setting: Setting) -> Iterator[_Shape]:
    widths = {len(row.tokens) for row in rows}
    ahead = setting.mentions[setting.at :][:_AHEAD]
    lengths = setting.counts([each.length for each in ahead])
    if setting.rows and rows:  # a triangle
        lengths[named(setting.rows)] = 1.2
        if (height := setting.rows.count) and height.plain:
            lengths[Term("{0}-{1}", sub, (*height.variables, setting.rows), height.offset + 1)] = 1.2
    if len(widths) <= 1:
        yield from map(
            _Shape,
            [each for each in widths if 0 < each <= _MOST_SINGLES] if rows else range(1, _MOST_UNSEEN + 1),
        )
        lengths = {constant(each): 2.0 - 0.8 * (each > 6) for each in widths if each > 3} | lengths
    for singles, group in [*product(range(4), [1]), (0, 2), (1, 2), (1, 3)] if rows else [(0, 1), (1, 1)]:
        for term, cost in lengths.items():
            wanted = [singles + group * term.at(row.scope) for row in rows]
            if all(size in (0, len(row.tokens)) for size, row in zip(wanted, rows, strict=True)):
                yield _Shape(singles, group, term, cost + 0.8 * bool(singles) + group - 1)
        for own in range(singles):
            sizes = (row.tokens[own].number if row.tokens[own:] else None for row in rows)
            if all(
                size is not None and singles + group * size == len(row.tokens)
                for size, row in zip(sizes, rows, strict=True)
            ):
                yield _Shape(singles, group, own, 0.8 + 0.3 * (singles - own - 1) + group - 1)
    if not rows or 0 in widths:
        return
    if any(each.number is None for row in rows for each in row.tokens):
        roles = [each.role for row in rows for each in row.tokens]
        is_prose = 4 * roles.count(True) < len(roles)  # few of its words are numbers
        yield from [
            _Shape(1, cost=1.5 * (not is_prose) + 0.6 * (len(widths) == 1 < len(rows)), whole_line=True)
        ] * (widths != {1})
    elif len(widths) > 1:
        yield _Shape(0, 1, cost=2.5)
        (until, *others) = {row.tokens[-1].text for row in rows}
        for singles, group in product((0, 1, 2), (1, 2)) if until in ("0", "-1") and not others else ():
            if all(size > singles and (size - singles - 1) % group == 0 for size in widths):
                yield _Shape(singles, group, cost=1.3 - 0.4 * group - 0.1 * (singles == 1), until=until)


def _alignments(
    shape: _Shape, rows: Sequence[SampleRow], setting: Setting
) -> list[tuple[float, int, list[Mention]]]:
    """The cheapest few ways to give each of its values a mention, and the first mention that each leaves."""
    best: list[tuple[float, int, list[Mention]]] = [(0, setting.at, [])]
    for slot in range(shape.singles + shape.group):
        ways: dict[int, tuple[float, int, list[Mention]]] = {}
        for cost, at, chosen in best:
            last = chosen[-1] if chosen else setting.last or Mention()
            unnamed = Mention(sentence=last.sentence, line=-1)
            options = [(_UNMENTIONED, at, unnamed)]
            if chosen and not last.name and last.line >= 0:
                options.append((0.7, at, last))  # "the coordinates" are two values
            passed = 0.0
            for index, mention in enumerate(setting.mentions[at:][:_AHEAD], at + 1):
                options.append((passed + _order_cost(mention, last, bool(chosen)), index, mention))
                if (passed := passed + mention.due) > CONTRADICTS + 1:
                    break
            for more, after, mention in options:
                more += _shape_cost(mention, slot, shape, chosen, rows, setting)
                if after not in ways or cost + more < ways[after][0]:
                    ways[after] = cost + more, after, [*chosen, mention]
        # Getting on is worth a little.
        best = sorted(ways.values(), key=lambda way: way[0] - 0.2 * way[1])[:_BEAM]
    return best


def _order_cost(mention: Mention, last: Mention, is_within_line: bool) -> float:
    cost = 0.1 * (not mention.name) + 0.3 * (not mention.is_given) + 0.15 * (mention.due < 0.2)
    cost += 0.5 * (mention.name in ("i", "j") and not mention.most)
    if is_within_line and mention.line != last.line >= 0:
        return cost + 1.2
    is_beside = mention.line == last.line and last.is_given
    return cost + (0.6 if mention.sentence == last.sentence else 0.1) * (is_beside and not is_within_line)


def _shape_cost(
    mention: Mention,
    slot: int,
    shape: _Shape,
    chosen: list[Mention],
    rows: Sequence[SampleRow],
    setting: Setting,
) -> float:
    count = setting.rows.count if setting.rows else None
    length, cost = setting.said(mention.length), 0.0
    if not slot:  # its length may count the rows, unless it counts the values of each
        cost = _rows_cost(mention, length if shape.length != length else None, setting)
    if slot >= shape.singles:
        own = chosen[shape.length].name if isinstance(shape.length, int) else None
        if (length and length == shape.length) or (own and stem(mention.length) == own):
            return cost + 0.1 * (shape.group > 1)
        is_one = mention.name and not (mention.is_indexed or mention.length)
        cost += 2 * bool(length and length != count) + 1.2 * bool(is_one)
        is_across = isinstance(shape.length, Term) and any(
            _is_across(each) for each in shape.length.variables
        )
        return cost + (shape.cost - 0.2 * is_across) * (slot == shape.singles)
    if shape.whole_line:
        return cost + shape.cost + (0.7 if mention.is_text else 1.2 if not mention.name else 2)
    column = [(row.tokens[slot], row.scope) for row in rows if row.tokens[slot:]]
    if any(token.role is False for token, _scope in column):  # a word
        is_number = nouns.has(nouns.NUMBER, mention.about) or (mention.most and not mention.is_text)
        cost += 0.7 * bool(is_number) + 0.8 * any(token.role for token, _scope in column)
    elif mention.most and not mention.is_text:
        cost += any((token.number or 0) > mention.most for token, _scope in column)
    is_word = length and all(len(token.text) == length.at(scope) for token, scope in column)
    # "N lines hold N numbers" may be one on each.
    if length and (length != count or (is_word and mention.rows not in ("", SEVERAL))):
        return cost + (0.4 * (not mention.is_text) if is_word else 2.5)
    is_many = (mention.is_indexed or mention.length) and not setting.rows
    return cost + 0.4 * bool(is_many and not mention.is_text)


def _is_across(variable: Operand) -> bool:
    return isinstance(variable, StatedField) and nouns.has(
        nouns.ACROSS, f"{variable.mention.about} {variable.mention.name}"
    )


def _rows_cost(mention: Mention, length: Term | None, setting: Setting) -> float:
    said = setting.said(mention.rows)
    firmness = mention.firmness
    if not setting.rows:  # a later fold may yet repeat it
        return 0.4 * firmness * bool(mention.rows and said != constant(1))
    if not (count := setting.rows.count):
        return 2 * firmness * bool(said and said.variables)
    if any(map(counts_cases, count.variables)):
        return 0
    if count == said or (count == length and not said):
        return 0.2 * (count != said)
    cost = setting.usual_counts.get(count, 1.7 if count.variables else CONTRADICTS)
    for each in count.variables:
        if isinstance(each, StatedField):
            cost -= 0.15 * bool(nouns.of(each.mention.about) & nouns.of(mention.about)) - 0.15 * _is_across(
                each
            )
    if said and said.variables:
        return cost + 2 * firmness
    return cost + (0 if mention.rows else 1.6 if mention.name and not mention.is_indexed else 0.7) * firmness


def _line(shape: _Shape, mentions: list[Mention]) -> LearntLine:
    fields = [StatedField(whole_line=shape.whole_line, mention=each) for each in mentions]
    line = LearntLine([*fields[: shape.singles]])
    if shape.group:
        length = named(fields[shape.length]) if isinstance(shape.length, int) else shape.length
        until = (shape.until,) * bool(shape.until)
        line.items.append(LearntRepeat(length, [LearntLine([*fields[shape.singles :]])], until, inline=True))
    return line


def spare_names(taken: set[str], letters: Iterable[str]) -> Iterator[str]:
    every = chain(letters, "ABCDEFGHUVXYZ", (f"X{number}" for number in count(1)))
    banned = {re.sub(r"\d", "", name).upper() if len(name) == 1 else name.upper() for name in taken}
    return (name for name in every if name not in banned)
