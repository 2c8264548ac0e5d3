"""The cheapest tree under which every sample has the right values on the right lines.

An attempt grows by a line, or by rows of one line each. It may also *fold* its last few statements into
rows, once it has followed the first of them: that is how test cases are found.
"""

from __future__ import annotations

import heapq
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import NamedTuple

from banrye.learning.statement.structure import queries
from banrye.learning.statement.structure.lines import Setting, StatedField, counts_cases, readings
from banrye.learning.statement.structure.mentions import CONTRADICTS, Mention
from banrye.learning.statement.wording import nouns
from banrye.learning.statement.wording.places import ENDED_BY
from banrye.learning.tree.examples import Example
from banrye.learning.tree.outline import (
    Block,
    LearntChoice,
    LearntLine,
    LearntRepeat,
    Matcher,
    Position,
    SampleRow,
    Statement,
    places,
)
from banrye.learning.tree.terms import constant, named

_MOST_STEPS = 12_000  # ways to go on that are weighed: about a second
_BEAM = 6  # attempts that go on, of those that have come as far
_MOST_ROWS = 30  # of a sample, that a line is judged by
_GUESSED_KINDS = 2.4  # the cost of kinds of query that the statement does not list
_MARGIN = 0.3  # two trees whose costs differ by less are equally likely
_CLOSING = re.compile(r"(0|-1)( \1)*|[^\w\s\"[]+|END|end|EO[FI]")


class FittedLayout(NamedTuple):
    block: Block
    cost: float
    has_rival: bool  # other lengths or counts fit the samples as well
    has_guessed_kinds: bool  # the kinds of query are only those that the samples show


class Clues(NamedTuple):
    """What the words say of the input as a whole."""

    mentions: Sequence[Mention]
    kinds: dict[str, list[Mention]]  # of query, by the token that starts each
    has_cases: bool
    closings: str  # the sentences about the input's end


@dataclass(frozen=True)
class _Attempt:
    setting: Setting
    cursors: Sequence[Position]  # one for each sample
    block: tuple[Statement, ...] = ()
    before: _Attempt | None = None  # without the last statement
    pending: Statement | None = None  # still to be matched
    is_whole: bool = False


_Ways = Iterator[tuple[float, _Attempt]]  # each with what it adds to the cost


def layout(clues: Clues, samples: Sequence[Example], most: float = math.inf) -> FittedLayout | None:
    """None if there is none that costs at most `most`."""
    if not (wholes := [*_cheapest_first(clues, samples, most)]):
        return None
    cost, best = wholes[0]
    has_rival = any(_counts(other.block) != _counts(best.block) for _cost, other in wholes)
    is_guessed = any(each.options.keys() != clues.kinds.keys() for each in _choices_in(best.block))
    return FittedLayout([*best.block], cost, has_rival, is_guessed)


def _cheapest_first(clues: Clues, samples: Sequence[Example], most: float) -> _Ways:
    """The cheapest whole layout, and those that cost about as much.

    Ways to go on are worked out only once the least that they can cost is reached.
    """
    order = count()
    start = _Attempt(Setting(clues.mentions), [Position(each, 0, {}) for each in samples])
    queue: list[tuple[float, int, float, _Attempt | _Ways]] = [(0, next(order), 0, start)]
    visited: set[object] = set()
    stages: Counter[object] = Counter()
    while queue and queue[0][0] <= most and next(order) < _MOST_STEPS:
        _least, _order, cost, item = heapq.heappop(queue)
        if not isinstance(item, _Attempt):
            for more, longer in item:
                heapq.heappush(queue, (cost + more, next(order), cost + more, longer))
        elif item.is_whole:
            most = min(most, cost + _MARGIN)
            yield cost, item
        elif matched := _matched(item):
            stage = matched.setting.at, len(matched.block), any(each.left for each in matched.cursors)
            if stages[stage] < _BEAM and (state := _state(matched)) not in visited:
                stages[stage] += 1
                visited.add(state)
                for least, ways in _next(matched, clues):
                    heapq.heappush(queue, (cost + least, next(order), cost, ways))
    if most == math.inf:  # the steps ran out before a layout was proved cheapest
        ended = ((cost, each) for _least, _order, cost, each in sorted(queue) if isinstance(each, _Attempt))
        yield from islice(((cost, each) for cost, each in ended if each.is_whole), 1)


def _counts(block: Sequence[Statement]) -> tuple[object, ...]:
    """What counts each list. A number is known by its position, since its name changes no input."""
    parts = [part for part, *_rest in places([*block])]
    fields: list[object] = [each for each in parts if isinstance(each, StatedField)]
    return tuple(
        (term.template, term.offset, *(one in fields and fields.index(one) for one in term.variables))
        if term
        else each.until
        for each in parts
        if isinstance(each, LearntRepeat) and (not (term := each.count) or term.variables)
    )


def _state(attempt: _Attempt) -> object:
    """Of two attempts that have come as far in the same way, only the cheaper matters."""
    names = tuple(each.mention for each in attempt.setting.in_view if each.mention.line >= 0)
    is_text = [each.whole_line for each, *_rest in places([*attempt.block]) if isinstance(each, StatedField)]
    return attempt.setting.at, *(each.at for each in attempt.cursors), names, _counts(attempt.block), *is_text


def _choices_in(block: Sequence[Statement]) -> Iterator[LearntChoice]:
    for each in block:
        if isinstance(each, LearntRepeat):
            yield from _choices_in(each.body)
        elif isinstance(each, LearntChoice):
            yield each


def _matched(attempt: _Attempt) -> _Attempt | None:
    if not (statement := attempt.pending):
        return attempt
    if (cursors := Matcher().past(statement, attempt.cursors)) is None:
        return None
    singles = statement.items if isinstance(statement, LearntLine) else []
    numbers = [
        each
        for each in singles
        if isinstance(each, StatedField) and all(each in one.scope for one in cursors)
    ]
    repeats = [part for part, *_rest in places([statement]) if isinstance(part, LearntRepeat)]
    counted = {variable for each in repeats if each.count for variable in each.count.variables}
    setting = attempt.setting
    setting = replace(
        setting, in_view=(*setting.in_view, *numbers), counted=setting.counted | counted, rows=None
    )
    return replace(attempt, setting=setting, cursors=cursors, block=(*attempt.block, statement), pending=None)


def _with(attempt: _Attempt, statement: Statement, after: Setting) -> _Attempt:
    return _Attempt(after, attempt.cursors, attempt.block, attempt, statement)


def _next(attempt: _Attempt, clues: Clues) -> Iterator[tuple[float, _Ways]]:
    """Each sort of way to go on, with the least that it can cost."""
    setting = attempt.setting
    if attempt.block and not any(each.left for each in attempt.cursors):
        yield 0, iter([(_unexplained(attempt, clues), replace(attempt, is_whole=True))])
    yield 0, _folds(attempt, clues)
    if setting.at >= len(setting.mentions) and not attempt.cursors:
        return
    late = 0.05 + 1.5 * any(map(counts_cases, setting.counted))  # nothing follows the test cases
    ahead = [each.row() for each in attempt.cursors]
    yield late, ((late + cost, _with(attempt, line, after)) for cost, line, after in readings(ahead, setting))
    for least, repeat in _heights(attempt):
        yield late + least, _rows(attempt, repeat, late)
        yield late + least + _GUESSED_KINDS * (not clues.kinds), _choices(attempt, repeat, clues, late)
    for cost, repeat in _open_ended(attempt, clues):
        yield late + cost, _rows(attempt, repeat, late + cost)


def _unexplained(attempt: _Attempt, clues: Clues) -> float:
    """The cost of what the words say and a finished layout does not do."""
    setting = attempt.setting
    cost = sum(each.due for each in setting.mentions[setting.at :])
    cost += 1.5 * bool(clues.kinds and not any(_choices_in(attempt.block)))
    idle_counts, unrepeated = 0, dict[int, float]()  # by described line
    for field, earlier, repeats, _line in places([*attempt.block]):
        if not isinstance(field, StatedField):
            continue
        is_single = all(each.body[1:] for each in repeats)
        if field not in setting.counted:
            cost += CONTRADICTS * counts_cases(field)
            idle_counts += is_single and nouns.has(nouns.COUNTS, field.mention.about)
        in_view = tuple(each for each in earlier if isinstance(each, StatedField))
        said = replace(setting, in_view=in_view).said(field.mention.rows)
        around = {one for each in repeats if each.count for one in each.count.variables}
        is_in_rows = any(not (each.inline or each.body[1:]) for each in repeats)  # which were paid for
        if said and said.variables and around.isdisjoint(said.variables) and not is_in_rows:
            unrepeated[field.mention.line] = 2.2 * field.mention.firmness
    return cost + sum(unrepeated.values()) + 0.4 * min(idle_counts, 2)


def _heights(attempt: _Attempt) -> Iterator[tuple[float, LearntRepeat]]:
    """Each number of rows that the samples have room for, with the least that it can cost."""
    setting, cursors = attempt.setting, attempt.cursors
    texts = [text for each in setting.mentions[setting.at :][:8] for text in (each.rows, each.length)]
    said = [*map(setting.said, texts)]
    rests = [{each.left for each in cursors}]
    for cases in filter(counts_cases, setting.in_view):  # if they are all as high
        rests.append({(len(lines) - 1) // (scope[cases] or 1) + 1 - at for lines, at, scope in cursors})
    fixed = {constant(each): 1.5 for rest in rests for each in rest if len(rest) == 1 and each > 1}
    for term, cost in (fixed | setting.counts(texts)).items():
        sizes = [term.at(each.scope) for each in cursors]
        has_room = all(0 <= size <= each.left for size, each in zip(sizes, cursors, strict=True))
        # Anything fits rows that no sample shows.
        if has_room and term != constant(1) and (any(sizes) or term in said):
            yield 0 if term in said else cost - 0.3, LearntRepeat(term)


def _open_ended(attempt: _Attempt, clues: Clues) -> Iterator[tuple[float, LearntRepeat]]:
    """Rows up to a closing line, or to the end of the input."""
    if len(attempt.block) > 2 or not (attempt.cursors and all(each.left for each in attempt.cursors)):
        return
    cost = (0.4 if clues.has_cases else 2.2) + 1.2 * bool(attempt.block)
    closing, *others = {tuple(token.text for token in each.lines[-1]) for each in attempt.cursors}
    line = " ".join(closing)
    is_named = re.search(rf"(?<![A-Za-z\d]){re.escape(line)}(?![A-Za-z\d]| ?번)", clues.closings)
    is_said = (is_named and line[2:]) or (line[0] == "-" and ENDED_BY.search(clues.closings))
    if not others and (_CLOSING.fullmatch(line) or (is_said and '"' not in line)):
        yield cost / 2, LearntRepeat(None, until=closing)
    firsts = [(each.lines[each.at], each.left - 1) for each in attempt.cursors]
    is_counted = all(
        (size := first[0].number) and not first[1:] and rest % size == 0 < rest for first, rest in firsts
    )
    yield cost + 0.3 + 1.5 * is_counted, LearntRepeat(None)


def _covered(attempt: _Attempt, repeat: LearntRepeat) -> list[SampleRow]:
    """Some of the lines that these rows would cover."""
    return [
        SampleRow(each.lines[each.at + index], {**each.scope, repeat: index + 1})
        for each in attempt.cursors
        for height in [repeat.count.at(each.scope) if repeat.count else each.left - bool(repeat.until)]
        for index in range(min(height, _MOST_ROWS))
    ]


def _rows(attempt: _Attempt, repeat: LearntRepeat, cost: float) -> _Ways:
    for more, line, after in readings(_covered(attempt, repeat), replace(attempt.setting, rows=repeat)):
        lengths = (each.count for each in line.items if isinstance(each, LearntRepeat) and each.count)
        own = repeat if any(repeat in each.variables for each in lengths) else replace(repeat, body=[])
        if not own.body:  # a triangle's length names this very repeat, which keeps its best line
            own.body = [line]
            yield cost + more, _with(attempt, own, after)


def _folds(attempt: _Attempt, clues: Clues) -> _Ways:
    start, setting = attempt, attempt.setting
    are_counted = any(map(counts_cases, (*setting.in_view, *setting.counted)))
    while start.before:
        start = start.before
        first, *rest = attempt.block[len(start.block) :]
        # Rows of one line are found directly, unless the words speak of it as a test case.
        if rest or (first.count if isinstance(first, LearntRepeat) else clues.has_cases and start.block):
            after = replace(setting, in_view=start.setting.in_view)
            uncounted = () if are_counted else _open_ended(start, clues)
            for cost, repeat in (*_counters(start, setting, clues), *uncounted):
                yield cost, _with(start, replace(repeat, body=[first, *rest]), after)


def _counters(start: _Attempt, end: Setting, clues: Clues) -> Iterator[tuple[float, LearntRepeat]]:
    """What may count rows of several lines. `2N lines` may be N rows."""
    setting = start.setting
    said = [term for each in setting.mentions[setting.at :][:2] if (term := setting.said(each.rows))]
    costs = {
        named(each): 1.0 for each in setting.in_view if each not in end.counted and setting.may_count(each)
    }
    if len(setting.in_view) == len(start.block) == 1:
        costs = dict.fromkeys(costs, 0.2 if clues.has_cases else 0.6)
    costs |= {term: 0.5 for term in said if term != constant(1)}
    costs |= {named(one): 0.4 for term in said for one in term.variables if term.template == "2*{0}"}
    for term, cost in costs.items():
        is_cases = any(map(counts_cases, term.variables))
        if all(term.at(each.scope) <= each.left for each in start.cursors):
            yield cost * (not is_cases), LearntRepeat(term)


def _choices(attempt: _Attempt, repeat: LearntRepeat, clues: Clues, cost: float) -> _Ways:
    """Rows whose first token says what the rest are."""
    setting, term = attempt.setting, repeat.count
    assert term
    groups: dict[str, list[SampleRow]] = {}
    for tokens, scope in _covered(attempt, repeat):
        groups.setdefault(tokens[0].text, []).append(SampleRow(tokens[1:], scope))
    ahead = list(enumerate(setting.mentions))[setting.at :]
    own = [(at, each) for at, each in ahead if setting.said(each.rows) == term]
    at, first = next(iter(own or ahead), (setting.at, Mention()))
    cost += sum(each.due for each in setting.mentions[setting.at : at])
    cost += 0 if own else setting.usual_counts.get(term, 2.5) + 0.4
    end = max([at, *(n + 1 for n, each in ahead if each.line == first.line)])
    if clues.kinds and groups.keys() <= clues.kinds.keys():
        lines = {
            marker: LearntLine([StatedField(mention=each) for each in mentions], marker)
            for marker, mentions in clues.kinds.items()
        }
    elif (own or term.plain) and (guess := queries.guessed(groups, replace(setting, at=at, last=None))):
        lines, end, cost = guess[0], max(end, guess[1]), cost + _GUESSED_KINDS
    else:
        return
    after = replace(setting, at=end, last=first)
    yield cost, _with(attempt, LearntRepeat(term, [LearntChoice(lines)]), after)
