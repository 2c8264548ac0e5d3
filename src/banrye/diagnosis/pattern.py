"""A counterexample that is too long to read, told whole as a few passages that repeat or count."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, count, cycle, islice, repeat
from operator import ne
from typing import Literal, NamedTuple

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.finder.remarks import Remark
from banrye.formats.shrink import READABLE

_LINE = 60  # characters that are shown as they are
_UNITS = range(1, 5)  # items that repeat, or count, together
_LEAST_RUN = 8  # items
_MOST_PASSAGES = 16
_WHOLE = re.compile(r"-?[1-9]\d{0,29}|0")


class Passage(NamedTuple):
    """Of the input's lines, of one line's values, or of a word's letters."""

    kind: Literal["plain", "repeats", "counts", "irregular"]
    start: int
    length: int
    items: tuple[str, ...]  # all of them; the unit; the first two units and the last; the first two
    within: tuple[Passage, ...] = ()  # of a long line, in place of its text
    of: Literal["lines", "values", "letters"] = "lines"


def examine(evidence: Evidence) -> Finding:
    given = next((each.smaller for each in evidence.findings if each.smaller), evidence.failure).case.input
    if len(given) <= READABLE:
        return Finding()
    found = passages(given.decode(errors="replace"))
    is_telling = any(it.kind in ("repeats", "counts") for each in found for it in (each, *each.within))
    return Finding(said=(Remark("pattern", passages=found),)) if is_telling else Finding()


def passages(text: str) -> list[Passage]:
    lines = text.removesuffix("\n").split("\n")
    return [_opened(each) for each in _of(lines, "lines")]


def _opened(passage: Passage) -> Passage:
    line = passage.items[0]
    if len(line) <= _LINE or passage.kind == "irregular":
        return passage
    if len(passage.items) > 1:
        return passage._replace(kind="irregular", items=passage.items[:2])
    values = line.split()
    return passage._replace(within=tuple(_of(values, "values") if len(values) > 1 else _of(line, "letters")))


def _of(items: Sequence[str], of: Literal["lines", "values", "letters"]) -> Iterator[Passage]:
    """Each is as long as it can be. What follows too many of them is left as irregular."""
    start = 0
    for _passage in range(_MOST_PASSAGES):
        if start == len(items):
            return
        runs = (run(items, start, unit) for run in (_repeating, _counting) for unit in _UNITS)
        found = next(filter(None, runs), Passage("plain", start, 1, (items[start],)))
        yield found._replace(of=of)
        start += found.length
    if start < len(items):
        yield Passage("irregular", start, len(items) - start, tuple(items[start : start + 2]), of=of)


def _repeating(items: Sequence[str], start: int, unit: int) -> Passage | None:
    if length := _length(items, start, unit, cycle(first := items[start : start + unit])):
        return Passage("repeats", start, length, tuple(first))
    return None


def _counting(items: Sequence[str], start: int, unit: int) -> Passage | None:
    """Each number of a unit goes on by a step of its own."""
    opening = items[start : start + 2 * unit]
    series = list(map(_continued, opening, opening[unit:]))
    in_turn = chain.from_iterable(zip(*series, strict=False))
    if len(series) == unit and (length := _length(items, start, unit, in_turn)):
        return Passage("counts", start, length, (*opening, *items[start + length - unit : start + length]))
    return None


def _continued(first: str, second: str) -> Iterator[str]:
    """A word that is no whole number stays as it is."""
    columns = [
        map(str, count(int(a), int(b) - int(a))) if all(map(_WHOLE.fullmatch, (a, b))) else repeat(a)
        for a, b in zip(first.split(" "), second.split(" "), strict=False)
    ]
    return map(" ".join, zip(*columns, strict=False))


def _length(items: Sequence[str], start: int, unit: int, foretold: Iterable[str]) -> int:
    """Of the whole units that are as foretold, or 0 if they are too few."""
    changes = map(ne, islice(items, start, None), foretold)
    length = next(compress(count(), changes), len(items) - start) // unit * unit
    return length if length >= max(_LEAST_RUN, 3 * unit) else 0


EXPERIMENT = Experiment(examine, "contrast", ("cause",), runs_nothing=True)
