"""A format while it is being learnt, and how an example is matched against it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from banrye.learning.tree.examples import Example, Token, token
from banrye.learning.tree.terms import Operand, Scope, Term

LOW, HIGH = 0, 1


@dataclass(eq=False)
class Side:
    """One end of a range: a number, terms that may be tighter, or both."""

    number: int | None = None
    terms: list[Term] = field(default_factory=list)
    settled: bool = True  # otherwise the number is only the furthest seen
    missing: bool = False  # it stays so, since the statement seems to give no bound


@dataclass(eq=False)
class LearntField:
    """One token, or the text of a whole line. The sides bound a number's value, or a word's length."""

    role: Hashable = None
    whole_line: bool = False
    name: str = ""
    kind: str = "integer"  # or real, word, listed
    spelling: str = ""  # of a word or a listed token: what follows the colon
    decimals: int = 0  # a real's sides are in units of its last decimal
    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))
    seen: list[tuple[Scope, Token]] = field(default_factory=list)

    @property
    def symbol(self) -> str:
        return f"len({self.name})" if self.kind == "word" else self.name


@dataclass(eq=False)
class LearntLine:
    """With nothing in it, an empty line."""

    items: list[LearntField | LearntRepeat]
    marker: str = ""  # the text that it starts with, under `one of`
    then: Block = field(default_factory=list)  # and the lines that go with it there
    written: str = ""  # where more than spaces part its values: `{H}:{M:02}`


@dataclass(eq=False)
class LearntChoice:
    options: dict[str, LearntLine]


@dataclass(eq=False)
class LearntRepeat:
    """Rows, or within a line the elements of an array. With no count, the sides bound their number."""

    count: Term | None
    body: Block = field(default_factory=list)
    until: tuple[str, ...] = ()
    inline: bool = False
    leaves_empty_line: bool = False
    spaced: bool = False  # whether an empty line stands between two rows
    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))
    seen: list[tuple[Scope, int]] = field(default_factory=list)
    name: str = ""  # as a function's argument
    written: str = ""  # of an array, where more than spaces part its elements: `[1,2,3]`
    symbol = "index"

    @property
    def columns(self) -> list[LearntField]:
        """The fields, where a row is one line of nothing else."""
        items = self.body[0].items if len(self.body) == 1 and isinstance(self.body[0], LearntLine) else []
        columns = [item for item in items if isinstance(item, LearntField)]
        return columns if len(columns) == len(items) else []


Statement = LearntLine | LearntChoice | LearntRepeat
Block = list[Statement]


class Place(NamedTuple):
    """Where a field or a repeat stands."""

    part: LearntField | LearntRepeat
    earlier: tuple[LearntField, ...]  # the fields in view
    repeats: tuple[LearntRepeat, ...]  # those around it, outermost first
    line: LearntLine | None  # for an array's element, the array's

    def variables(self, most: int = 8) -> list[Operand]:
        numbers = [each for each in self.earlier if each.kind in ("integer", "word")]
        return [*numbers[: most // 2], *numbers[most // 2 :][-most // 2 :], *self.repeats[-1:]]


def places(
    block: Block,
    earlier: tuple[LearntField, ...] = (),
    repeats: tuple[LearntRepeat, ...] = (),
    around: LearntLine | None = None,
) -> Iterator[Place]:
    """In the order of the input."""
    for statement in block:
        if isinstance(statement, LearntChoice):
            for option in statement.options.values():
                yield from places([option, *option.then], earlier, repeats)
            continue
        line = around or (statement if isinstance(statement, LearntLine) else None)
        for part in statement.items if isinstance(statement, LearntLine) else [statement]:
            yield Place(part, earlier, repeats, line)
            if isinstance(part, LearntField):
                earlier += (part,)
            else:
                yield from places(part.body, earlier, (*repeats, part), line)


def dimensions(block: Block) -> set[Operand]:
    """The numbers that decide a count or a length."""
    found: set[Operand] = set()
    for part, *_ in places(block):
        if isinstance(part, LearntRepeat):
            found.update(part.count.variables if part.count else ())
        elif part.kind == "word":
            found.update(variable for term in part.sides[LOW].terms for variable in term.variables)
    return {each for each in found if isinstance(each, LearntField) and each.kind == "integer"}


def sizes(block: Block) -> list[Place]:
    """The dimensions, and the words whose length is free."""
    counted = dimensions(block)
    return [
        place
        for place in places(block)
        if isinstance(part := place.part, LearntField)
        and (part in counted or (part.kind == "word" and not part.sides[LOW].terms))
    ]


class SampleRow(NamedTuple):
    """One line of an example, with the numbers that were read before it."""

    tokens: list[Token]
    scope: Scope


class Position(NamedTuple):
    """How far an example has been matched."""

    lines: Example
    at: int
    scope: Scope

    @property
    def left(self) -> int:
        return len(self.lines) - self.at

    def row(self) -> SampleRow:
        return SampleRow(self.lines[self.at] if self.left > 0 else [], self.scope)


class Mismatch(ValueError):
    """The example does not follow the outline."""


class Matcher:
    """Each method returns the position after what it matched. If `strict`, tokens must be in their roles."""

    def __init__(self, strict: bool = False) -> None:
        self.strict, self.steps = strict, 0
        self.tokens: defaultdict[LearntField, list[tuple[Scope, Token]]] = defaultdict(list)
        self.rows: defaultdict[LearntRepeat, list[tuple[Scope, int]]] = defaultdict(list)

    def past(self, statement: Statement, positions: Iterable[Position]) -> list[Position] | None:
        """None unless it matches at every one."""
        after = []
        try:
            for lines, at, scope in positions:
                scope = dict(scope)
                after.append(Position(lines, self.block([statement], lines, at, scope), scope))
        except Mismatch:
            return None
        return after

    def block(self, block: Block, lines: Example, at: int, scope: Scope) -> int:
        for statement in block:
            tokens = lines[at] if at < len(lines) else None
            if isinstance(statement, LearntRepeat):
                at = self._repeat(statement, lines, at, scope)
            elif isinstance(statement, LearntLine):
                at += self._line(statement, tokens, scope)
            elif tokens and tokens[0].text in statement.options:
                option = statement.options[tokens[0].text]
                at = self.block(option.then, lines, at + self._line(option, tokens[1:], scope), scope)
            else:
                raise Mismatch
        return at

    def _repeat(self, repeat: LearntRepeat, lines: Example, at: int, scope: Scope) -> int:
        count, rows = self._count(repeat, scope), 0
        while rows != count:
            if repeat.until and at < len(lines) and tuple(each.text for each in lines[at]) == repeat.until:
                at += 1
                break
            if count is None and not repeat.until and ends_at(lines, at):
                break
            if repeat.spaced and rows:
                at = self.block([LearntLine([])], lines, at, scope)
            start, rows = at, rows + 1
            at = self.block(repeat.body, lines, at, {**scope, repeat: rows})
            if at == start:
                raise Mismatch
        self.rows[repeat].append((scope, rows))
        return at

    def _line(self, line: LearntLine, tokens: list[Token] | None, scope: Scope) -> int:
        first = line.items[0] if line.items else None
        if isinstance(first, LearntRepeat) and len(line.items) == 1 and self._count(first, scope) == 0:
            self.rows[first].append((scope, 0))
            first.leaves_empty_line = tokens == []
            return int(tokens == [])
        if tokens is None:
            raise Mismatch
        at = 0
        for item in line.items:
            if isinstance(item, LearntRepeat):
                at = self._array(item, tokens, at, scope)
            elif item.whole_line:
                whole = token(" ".join(each.text for each in tokens), tokens[0].read if tokens else None)
                self._field(item, [whole._replace(role=whole.role if whole.read else item.role)], 0, scope)
                at = len(tokens)
            else:
                at = self._field(item, tokens, at, scope)
        if at != len(tokens):
            raise Mismatch
        return 1

    def _array(self, array: LearntRepeat, tokens: list[Token], at: int, scope: Scope) -> int:
        columns, count = array.columns, self._count(array, scope)
        count = (len(tokens) - at - len(array.until)) // len(columns) if count is None else count
        if at + count * len(columns) > len(tokens):
            raise Mismatch
        for index in range(1, count + 1):
            inner = {**scope, array: index}
            for column in columns:
                at = self._field(column, tokens, at, inner)
        if tuple(each.text for each in tokens[at : at + len(array.until)]) != array.until:
            raise Mismatch
        self.rows[array].append((scope, count))
        return at + len(array.until)

    def _field(self, each: LearntField, tokens: list[Token], at: int, scope: Scope) -> int:
        self.steps += 1
        if at >= len(tokens) or (self.strict and tokens[at].role != each.role):
            raise Mismatch
        value = len(tokens[at].text) if each.kind == "word" else tokens[at].number
        if value is not None:
            scope[each] = value
        self.tokens[each].append((scope, tokens[at]))
        return at + 1

    def _count(self, repeat: LearntRepeat, scope: Scope) -> int | None:
        try:
            count = repeat.count.at(scope) if repeat.count else None
        except KeyError:
            raise Mismatch from None
        if count is not None and count < 0:
            raise Mismatch
        return count


def ends_at(lines: Example, at: int) -> bool:
    return not any(lines[index] for index in range(at, len(lines)))


def observe(block: Block, examples: list[Example]) -> None:
    """Give each field and repeat what the examples hold for it."""
    matcher = Matcher()
    for lines in examples:
        matcher.block(block, lines, 0, {})
    for part, *_ in places(block):
        if isinstance(part, LearntField):
            part.seen = matcher.tokens[part]
        else:
            part.seen = matcher.rows[part]
