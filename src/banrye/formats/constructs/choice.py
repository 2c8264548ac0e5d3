"""`one of:` several lines, told apart by their leading text. The record holds the line's index."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banrye.formats.constructs.block import Block, Construct
from banrye.formats.constructs.line import parse_line
from banrye.formats.model import FormatError
from banrye.formats.syntax.blocks import expect_indented, parse_indented
from banrye.i18n import _

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from banrye.formats.constructs.block import Field, Lines
    from banrye.formats.constructs.where import Rule
    from banrye.formats.model import Place, Record
    from banrye.formats.sizing import Guess
    from banrye.formats.sources.source import Source
    from banrye.formats.syntax.expressions import Context
    from banrye.formats.syntax.lexer import Cursor


class Alternatives(Construct):
    """Blocks of which one is there. Its values go in the record of the block around."""

    def __init__(self, place: Place, key: str, options: list[Block]) -> None:
        self.place, self.key, self.options = place, key, options

    def pick(self, source: Source) -> int:
        raise NotImplementedError

    def walk(self, source: Source, record: Record) -> None:
        record[self.key] = index = self.pick(source)
        self.options[index].walk(source, record)

    def write(self, record: Record, lines: Lines, blank: bool) -> None:
        self.options[record[self.key]].write(record, lines, blank)

    def texts(self, rows: list[Record]) -> Iterable[str] | None:
        key, kinds = self.key, []
        for index, option in enumerate(self.options):
            if (texts := option.texts([row for row in rows if row[key] == index])) is None:
                return None
            kinds.append(iter(texts))
        return [next(kinds[row[key]]) for row in rows]

    def children(self) -> Sequence[Construct]:
        return self.options

    def fewest_values(self) -> int:
        return min(option.fewest_values() for option in self.options)

    def volume(self, guess: Guess) -> int:
        return max(option.volume(guess) for option in self.options)

    def measure(self, records: list[Record]) -> Iterator[tuple[Field, int]]:
        for index, option in enumerate(self.options):
            yield from option.measure([record for record in records if record[self.key] == index])


class Choice(Alternatives):
    def __init__(self, place: Place, key: str) -> None:
        super().__init__(place, key, [])
        self.markers: list[list[str]] = []
        self.quotas: list[tuple[int, Rule]] = []  # an option, and a rule on how many rows take it

    def pick(self, source: Source) -> int:
        return source.option(self)

    def choices(self) -> Sequence[Choice]:
        return (self,)

    def option_of(self, marker: str) -> int | None:
        return self.markers.index(marker.split()) if marker.split() in self.markers else None


def parse_choice(cursor: Cursor, context: Context) -> Choice:
    choice = Choice(cursor.place, context.record_key("one of", cursor.line))
    cursor.index += 2
    cursor.expect(":")
    expect_indented(cursor, context)
    pending, branches = context.pending, []
    indent = pending[-1].indent
    while pending and pending[-1].indent == indent:
        option = pending.pop()
        place, marker = option.place, option.peek()[1:-1].split() if option.at_string() else []
        branches.append(context.branch())
        statements: list[Construct] = []
        for statement in parse_line(option, branches[-1]):
            branches[-1].append(statement, statements)
        option.expect_end()
        if pending and pending[-1].indent > indent:
            statements += parse_indented(option, branches[-1]).statements
        if not marker:
            raise FormatError(place, _('Each line under "one of" must start with text in double quotes.'))
        if any(marker[: len(other)] == other[: len(marker)] for other in choice.markers):
            raise FormatError(place, _("This line starts like an earlier one, so they cannot be told apart."))
        choice.options.append(Block(statements))
        choice.markers.append(marker)
    context.merge(branches)
    return choice
