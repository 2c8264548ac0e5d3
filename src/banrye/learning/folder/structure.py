"""The lines and repeats that all the examples share, found by walking through them side by side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise

from banrye.learning.folder.lines import Rules, by_marker, numbers_in, option, readings
from banrye.learning.tree.examples import Example
from banrye.learning.tree.outline import (
    Block,
    LearntChoice,
    LearntField,
    LearntLine,
    LearntRepeat,
    Matcher,
    Position,
    SampleRow,
    Statement,
    ends_at,
)
from banrye.learning.tree.terms import Operand, Term, constant, counts

_MOST_STEPS = 260_000  # tokens looked at under one set of rules, besides a few passes over the examples
_MOST_STATEMENTS = 16
_MOST_DEPTH = 3
_ODD = 2  # the oddity of rows of several lines, or of a count that is worked out
_ALLOWANCES = (0, 1, 2, 3, 4, 6, 8)
_MOST_ROWS = 100  # that a line is judged by


class _OutOfSteps(Exception):
    pass


def structure(examples: list[Example]) -> Block | None:
    """The least odd block that matches every example."""
    size = sum(len(line) for lines in examples for line in lines)
    starts = [Position(lines, 0, {}) for lines in examples]
    for strict in (True, False):
        search = _Search(strict, _MOST_STEPS + 20 * size)
        with suppress(_OutOfSteps):
            for allowance in _ALLOWANCES:
                for block, cursors in search.blocks(starts, [], 0, allowance):
                    if all(ends_at(cursor.lines, cursor.at) for cursor in cursors):
                        return block
    return None


def _oddity(part: Statement | LearntField) -> int:
    """Odd parts match too easily, or there are too many to try, so plain ones go first."""
    if isinstance(part, LearntField):
        return 0
    if isinstance(part, LearntChoice):
        return sum(map(_oddity, part.options.values())) // 2 + 2 * _ODD * (len(part.options) > 6)
    if isinstance(part, LearntLine):
        return sum(map(_oddity, [*part.items, *part.then])) + _ODD * bool(part.then)
    if part.count is None:
        own = _ODD
    else:
        is_one_line = len(part.body) == 1 and not isinstance(part.body[0], LearntRepeat)
        own = 0 if part.inline else _count_oddity(part.count) + _ODD * (not is_one_line)
    return own + sum(map(_oddity, part.body))


def _count_oddity(count: Term) -> int:
    return 0 if not count.variables or (count.plain and not count.offset) else _ODD


class _Search:
    def __init__(self, strict: bool, steps: int) -> None:
        self.strict, self.steps = strict, steps

    def blocks(
        self,
        cursors: list[Position],
        variables: list[Operand],
        depth: int,
        allowance: int,
        before: Sequence[list[Position]] = (),
    ) -> Iterator[tuple[Block, list[Position]]]:
        """Every block that can start at the cursors, with where it ends. A block comes before longer ones.

        `before` holds the cursors at the block's earlier statements.
        """
        if len(before) >= _MOST_STATEMENTS >> min(depth, 1) or all(
            at >= len(lines) for lines, at, _ in cursors
        ):
            return
        if self.strict and any(all(map(_goes_on, earlier, cursors)) for earlier in before):
            allowance -= 2 * _ODD  # the validator is back at an earlier read, so this is most likely a loop
        if allowance < 0:
            return
        for statement in self._statements(cursors, variables, depth, allowance, is_first=not before):
            left = allowance - _oddity(statement)
            after = self._past(statement, cursors) if left >= 0 else None
            if after is None:
                continue
            yield [statement], after
            if isinstance(statement, LearntRepeat) and not (statement.count or statement.until):
                continue
            numbers = (
                numbers_in(statement, [c.row() for c in after]) if isinstance(statement, LearntLine) else []
            )
            for rest, end in self.blocks(after, numbers + variables, depth, left, [*before, cursors]):
                yield [statement, *rest], end

    def _statements(
        self, cursors: list[Position], variables: list[Operand], depth: int, allowance: int, is_first: bool
    ) -> Iterator[Statement]:
        for repeat, numbers in self._headers(cursors, variables, depth, allowance, is_first):
            left = allowance - (_count_oddity(repeat.count) if repeat.count else 0)
            yield from self._repeats(repeat, cursors, numbers, variables, depth, left)
        yield from self._readings([cursor.row() for cursor in cursors], variables, allowance)

    def _headers(
        self, cursors: list[Position], variables: list[Operand], depth: int, allowance: int, is_first: bool
    ) -> Iterator[tuple[LearntRepeat, list[int]]]:
        """Repeats with no body yet, each with its number of rows at each cursor, should a row be one line."""
        if depth >= _MOST_DEPTH:
            return
        tried: set[tuple[int, ...]] = set()
        room = [(len(lines) - at, scope) for lines, at, scope in cursors]
        for count in counts(tuple(each for each in variables if not isinstance(each, LearntRepeat))):
            if _count_oddity(count) > allowance:
                continue
            self._spend(1)
            if all(0 <= count.at(scope) <= most for most, scope in room):
                numbers = tuple(count.at(cursor.scope) for cursor in cursors)
                # Anything matches a count that is always 0 or 1, and a constant can be reached in many ways.
                is_name = count.plain and not count.offset
                if len(set(numbers)) > 1:
                    telling = is_name or max(numbers) > 1
                else:
                    telling = is_name and (numbers[0] > 1 or numbers == (1,))
                if telling and numbers not in tried:
                    tried.add(numbers)
                    yield LearntRepeat(count), list(numbers)
        if run := self._run(cursors):
            yield LearntRepeat(constant(run)), [run] * len(cursors)
        if allowance >= _ODD and depth < 2 and not (depth and is_first):
            yield from ((LearntRepeat(None, until=until), rows) for until, rows in _endings(cursors, depth))

    def _run(self, cursors: list[Position]) -> int:
        """How many like lines start here, if that is always the same and too many to be chance."""
        runs = set()
        for lines, at, _scope in cursors:
            roles = [[each.role for each in line] for line in lines[at : at + 200]]
            runs.add(next((index for index, each in enumerate(roles) if each != roles[0]), len(roles)))
            if len(runs) > 1 or not roles or not roles[0]:
                return 0
        return runs.pop() if min(runs) >= (2 if cursors[0].row().tokens[0].read else 4) else 0

    def _repeats(
        self,
        repeat: LearntRepeat,
        cursors: list[Position],
        numbers: list[int],
        variables: list[Operand],
        depth: int,
        allowance: int,
    ) -> Iterator[LearntRepeat]:
        """The repeat with each body in turn."""
        variables = [repeat, *(each for each in variables if not isinstance(each, LearntRepeat))]
        used = [(cursor, number) for cursor, number in zip(cursors, numbers, strict=True) if number]
        rows = [
            SampleRow(lines[at + index], {**scope, repeat: index + 1})
            for (lines, at, scope), number in used
            for index in range(min(number, max(_MOST_ROWS // len(used), 3)))
        ]
        line_allowance = allowance - 2 * _ODD * (repeat.count is None)
        for line in self._readings(rows, variables, line_allowance) if rows and line_allowance >= 0 else ():
            repeat.body = [line]
            yield repeat
        if allowance >= _ODD and not (repeat.count and _count_oddity(repeat.count)):
            starts = [start for cursor, number in used for start in self._row_starts(repeat, cursor, number)]
            for body, ends in self.blocks(starts, variables, depth + 1, allowance - _ODD):
                following = [end.row().tokens for end in ends if end.at < len(end.lines)]
                if following and not any(following):
                    repeat.body, repeat.spaced = body, True
                    yield repeat
                if len(body) > 1 or isinstance(body[0], LearntRepeat):
                    repeat.body, repeat.spaced = body, False
                    yield repeat
            if allowance > _ODD and (
                choice := self._commands(repeat, used, variables, depth, allowance - _ODD)
            ):
                repeat.body, repeat.spaced = [choice], False
                yield repeat

    def _commands(
        self,
        repeat: LearntRepeat,
        used: list[tuple[Position, int]],
        variables: list[Operand],
        depth: int,
        allowance: int,
    ) -> LearntChoice | None:
        """Rows whose first token decides which lines follow. Only a recording tells where those end."""
        tables = [list(self._row_starts(repeat, cursor, number, _MOST_ROWS // 10)) for cursor, number in used]
        starts = [(start, start is table[-1]) for table in tables for start in table]
        if all(b.at == a.at + 1 for table in tables for a, b in pairwise(table)):
            return None
        options = {}
        for marker, own in by_marker([start.row() for start, _is_last in starts]).items():
            cursors = [starts[index][0] for index in own]
            line = option([cursor.row() for cursor in cursors], variables, Rules(self.strict, False))
            if not line or not (after := self._past(LearntChoice({marker: line}), cursors)):
                return None
            in_view = numbers_in(line, [cursor.row() for cursor in after]) + variables
            for then, ends in chain([([], after)], self.blocks(after, in_view, depth + 1, allowance)):
                if all(
                    starts[at][1] or _goes_on(starts[at][0], end) for at, end in zip(own, ends, strict=True)
                ):
                    line.then, options[marker] = then, line
                    break
            else:
                return None
        shapes = {tuple(map(type, line.then)) for line in options.values()}
        return LearntChoice(options) if len(shapes) > 1 else None

    def _row_starts(
        self, repeat: LearntRepeat, cursor: Position, number: int, most: int = 3
    ) -> Iterator[Position]:
        """Where rows of several lines begin. Only a recording tells that of any but the first."""
        lines, at, scope = cursor
        starts = [at]
        if self.strict and lines[at] and lines[at][0].read:
            alike = (each for each in range(at, len(lines)) if _goes_on(cursor, Position(lines, each, scope)))
            starts = list(islice(alike, min(number, most)))
        for index, start in enumerate(starts, 1):
            if repeat.until and tuple(each.text for each in lines[start]) == repeat.until:
                return
            yield Position(lines, start, {**scope, repeat: index})

    def _readings(
        self, rows: Sequence[SampleRow], variables: list[Operand], allowance: int
    ) -> Iterator[Statement]:
        self._spend(100 + sum(len(row.tokens) + 1 for row in rows))
        return readings(rows, variables, Rules(self.strict, open_ended=allowance >= 2 * _ODD))

    def _past(self, statement: Statement, cursors: list[Position]) -> list[Position] | None:
        matcher = Matcher(self.strict)
        after = matcher.past(statement, cursors)
        self._spend(matcher.steps + 5)
        if (
            after
            and self.strict
            and isinstance(statement, LearntRepeat)
            and all(map(_goes_on, cursors, after))
        ):
            return None
        return after

    def _spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise _OutOfSteps


def _endings(cursors: list[Position], depth: int) -> Iterator[tuple[tuple[str, ...], list[int]]]:
    """Each way for a repeat with no count to end, with the number of lines before it does."""
    ahead = [[tuple(each.text for each in line) for line in lines[at:]] for lines, at, _scope in cursors]
    if not all(ahead):
        return
    for until in dict.fromkeys(reversed(ahead[0])):
        is_last = all(lines[-1] == until for lines in ahead) and len(cursors) > 2
        is_usual = len(set(until)) == 1 and until[0] in ("0", "-1", "#", "*", "END")
        if until and (is_last or is_usual) and all(until in lines for lines in ahead):
            yield until, [lines.index(until) for lines in ahead]
    if not depth:
        yield (), [len(lines) for lines in ahead]


def _goes_on(start: Position, end: Position) -> bool:
    """Whether the validator was still in its loop after these rows."""
    first, following = start.row().tokens, end.row().tokens
    return bool(first and following and first[0].read and first[0].role == following[0].role)
