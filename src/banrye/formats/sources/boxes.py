"""All the tiny inputs of a format, in boxes that grow, and what each box is known to hold."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from banrye.formats.base.terms import HEAD, TAIL, Record
from banrye.formats.constructs.branch import Branch
from banrye.formats.constructs.repeat import Repeat
from banrye.formats.model import Format
from banrye.formats.sources.counting import Odometer, TooMany
from banrye.formats.sources.recorded import Recorded
from banrye.formats.values.allowed import Allowed

if TYPE_CHECKING:
    from banrye.formats.constructs.construct import Field, NumberField
    from banrye.formats.sources.counting import Box

_WALKS_A_RUN = 5  # so many take about as long as a run of a quick program
_TESTS_A_RUN = 20
_ONE_BY_ONE = 8  # windows grow by one cell up to this many, and then double
_IDLE_BOXES = 12  # in a row with nothing new, before no larger one is tried
_LEEWAY = 2  # for an estimate that was too low


class Limit(NamedTuple):
    """A window, as the input would spell it."""

    name: str
    kind: Literal["number", "elements", "rows", "characters", "tokens"]
    low: str | None  # None where the format allows nothing lower
    high: str
    among: tuple[str, ...] = ()  # for characters and tokens


class Covered(NamedTuple):
    """Every valid input within these limits has come by now. With no limits, that is all of them."""

    limits: tuple[Limit, ...]
    number: int  # of those inputs
    is_packed: bool = False  # it is every test case that has come, with others in the same input

    @property
    def is_whole(self) -> bool:
        return not (self.limits or self.is_packed)


class Packing(NamedTuple):
    """Rows that may be test cases."""

    repeat: Repeat
    number: NumberField  # of the rows


def tiny_inputs(fmt: Format, runs: int, tests: Packing | None = None) -> Iterator[Record | Covered]:
    """Box after box, for as long as the next will fit in about so many inputs. None comes twice."""
    return _Boxes(fmt, tests).growing(runs)


def all_inputs(fmt: Format, runs: int) -> Iterator[Record | Covered] | None:
    """Where the format allows no more than about so many."""
    boxes = _Boxes(fmt, None)
    odometer = Odometer(fmt.body, boxes.always)
    return boxes.whole(odometer, runs) if boxes.fits(odometer, runs) else None


def packing_of(fmt: Format) -> Packing | None:
    """Where the input is only a number of rows, each of which would be allowed by itself too."""
    parts = [part for part in fmt.body.parts if part.writes]
    numbers = [number for part in parts for number in part.numbers()]
    if fmt.function or len(numbers) != 1 or not isinstance(repeat := parts[-1], Repeat):
        return None
    (number,) = numbers
    if len(parts) != 2 - number.hidden or repeat.length.names != {number.key} or repeat.past or repeat.stores:
        return None
    is_counted = all(repeat.length.at({number.key: count}) == count for count in (1, 2))
    uses: set[str] = set()
    for part in repeat.body.descendants():
        tests = [rule.condition for rule in part.rules()] + (
            [part.condition] if isinstance(part, Branch) else []
        )
        uses.update(
            *(each.names for each in (*part.sizes(), *tests)), *(f.domain.uses for f in part.fields())
        )
    ceilings = [cap for cap in repeat.caps if cap.term.least >= 0 and cap.limit.is_constant]
    rules = fmt.body.own_rules
    is_loose = len(rules) <= len(ceilings) and all(
        getattr(rule, "operator", "") in ("<", "<=") for rule in rules
    )
    if is_counted and is_loose and number.key not in uses and 1 in number.domain.allowed({}):
        return Packing(repeat, number)
    return None


class _Boxes:
    def __init__(self, fmt: Format, tests: Packing | None) -> None:
        self._format, self._tests = fmt, tests
        parts = list(fmt.body.descendants())
        self._sizes = [number for part in parts for number in part.numbers() if number.dimension]
        fields = dict.fromkeys(field for part in parts for field in part.fields())
        # A vertex and a `word of` are held in by what they refer to.
        self._values = [
            field
            for field in fields
            if field not in self._sizes
            and field.name not in (TAIL, HEAD)
            and (field.domain.spelling.numeric or field.domain.spelling.labels)
        ]
        self._in_order = list(dict.fromkeys(f for part in parts for f in (*part.numbers(), *part.fields())))
        self.always: dict[Field, tuple[int, int]] = {tests.number: (1, 1)} if tests else {}
        self._seen: set[str] = set()
        self._walks = 0

    def growing(self, runs: int) -> Iterator[Record | Covered]:
        room, idle = runs * (_WALKS_A_RUN if self._tests else 1), 0
        steps = [(1, 1)]
        while idle < _IDLE_BOXES:
            for size, value in steps:
                box = self._box(size, value)
                if self.fits(odometer := Odometer(self._format.body, box), room, runs):
                    break
            else:
                return
            before = len(self._seen)
            if not (yield from self._through(odometer, room, runs)):
                return
            idle = 0 if len(self._seen) > before else idle + 1
            cut = odometer.cut.difference(self.always)
            limited = [field for field in self._in_order if field in cut]
            if not odometer.is_partial:
                limits = dict.fromkeys(_limit(field, *box[field]) for field in limited)
                yield Covered(tuple(limits), len(self._seen), bool(self._tests))
            longer = [(_grown(size), value)] * any(field in self._sizes for field in limited)
            higher = [(size, _grown(value))] * any(field in self._values for field in limited)
            steps = longer + higher if size < value else higher + longer

    def whole(self, odometer: Odometer, runs: int) -> Iterator[Record | Covered]:
        if (yield from self._through(odometer, runs, runs)) and not odometer.is_partial:
            yield Covered((), len(self._seen))

    def fits(self, odometer: Odometer, room: int, runs: int | None = None) -> bool:
        with suppress(TooMany):
            inputs, walks = odometer.census()
            return inputs <= room and self._walks + walks <= self._most_walks(runs or room)
        return False

    def _most_walks(self, runs: int) -> int:
        return runs * _WALKS_A_RUN * (2 if self._tests else 1)

    def _through(self, odometer: Odometer, room: int, runs: int) -> Generator[Record, None, bool]:
        """What is new in its box. Whether that was all."""
        waiting: list[Record] = []
        try:
            for record in odometer.walks():
                self._walks += 1
                if self._walks > _LEEWAY * self._most_walks(runs) or len(self._seen) > _LEEWAY * room:
                    return False
                if record is not None and (key := repr(record)) not in self._seen:
                    self._seen.add(key)
                    waiting.append(record)
                    if len(waiting) >= (_TESTS_A_RUN if self._tests else 1):
                        yield from self._packed(waiting)
                        waiting = []
        except TooMany:
            return False
        yield from self._packed(waiting)
        return True

    def _packed(self, records: list[Record]) -> Iterator[Record]:
        """Inputs of one test case each, in as few as the format allows."""
        if len(records) < 2 or not self._tests:
            yield from records
            return
        repeat, number = self._tests
        joined: Record = {} if number.hidden else {number.name: len(records)}
        joined[repeat.key] = [record[repeat.key][0] for record in records]
        if Recorded(joined).is_valid(self._format.body):
            yield joined
        else:
            yield from self._packed(records[: len(records) // 2])
            yield from self._packed(records[len(records) // 2 :])

    def _box(self, size: int, value: int) -> Box:
        box: dict[Field, tuple[int, int]] = {field: _window(field, value) for field in self._values}
        box |= {number: _window(number, size + (number.domain.least == 0)) for number in self._sizes}
        return box | self.always


def _grown(cells: int) -> int:
    return cells + 1 if cells < _ONE_BY_ONE else 2 * cells


def _window(field: Field, count: int) -> tuple[int, int]:
    """About so many cells, those nearest to 0."""
    domain = field.domain
    allowed = domain.allowed({}) if domain.ends else Allowed(domain.least, domain.most)
    cells = list(islice(allowed.outward(), count)) or [0]
    return min(cells), max(cells)


def _limit(field: Field, low: int, high: int) -> Limit:
    spelling = field.domain.spelling
    if spelling.labels:
        among = spelling.labels[low : high + 1]
        return Limit(field.name, "characters" if field.is_text else "tokens", None, "", among)
    lowest = spelling.write(low) if low > field.domain.least else None
    if not field.scalar:
        return Limit(field.name, "elements", lowest, spelling.write(high))
    is_rows = field.numbers()[0].hidden and field.name == "rows"
    return Limit(field.name, "rows" if is_rows else "number", lowest, spelling.write(high))
