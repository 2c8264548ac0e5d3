"""A counterexample that is too long to read, told whole as a few passages that repeat or count."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count, islice, repeat
from operator import ne
from typing import Literal, NamedTuple

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.finder.remarks import Remark
from banrye.formats.shrink import READABLE

_LINE = 60  # characters that are shown as they are
_LONGEST_UNIT = 4  # items that repeat
_LEAST_RUN = 8  # items
_MOST_PASSAGES = 8
_WHOLE = re.compile(r"-?[1-9]\d{0,29}|0")


class Passage(NamedTuple):
    """Of the input's lines, of one line's values, or of a word's letters."""

    kind: Literal["plain", "repeats", "counts", "irregular"]
    start: int
    length: int
    items: tuple[str, ...]  # all of them; the unit; the first two and the last; the first two
    within: tuple[Passage, ...] = ()  # of a long line, in place of its text
    of: Literal["lines", "values", "letters"] = "lines"


def examine(evidence: Evidence) -> Finding:
    given = evidence.failure.case.input
    if len(given) <= READABLE or any(each.smaller for each in evidence.findings):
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
        found = (
            _repeating(items, start) or _counting(items, start) or Passage("plain", start, 1, (items[start],))
        )
        yield found._replace(of=of)
        start += found.length
    if start < len(items):
        yield Passage("irregular", start, len(items) - start, tuple(items[start : start + 2]), of=of)


def _repeating(items: Sequence[str], start: int) -> Passage | None:
    for period in range(1, _LONGEST_UNIT + 1):
        changes = map(ne, islice(items, start, None), islice(items, start + period, None))
        length = next(compress(count(period), changes), len(items) - start) // period * period
        if length >= max(_LEAST_RUN, 3 * period):
            return Passage("repeats", start, length, tuple(items[start : start + period]))
    return None


def _counting(items: Sequence[str], start: int) -> Passage | None:
    """Each number goes on by a step of its own."""
    first, second = (each.split(" ") for each in (*items[start : start + 2], "")[:2])
    pairs = list(zip(first, second, strict=False))
    if len(first) != len(second) or not all(a == b or all(map(_WHOLE.fullmatch, (a, b))) for a, b in pairs):
        return None
    columns = [map(str, count(int(a), int(b) - int(a))) if a != b else repeat(a) for a, b in pairs]
    changes = map(ne, islice(items, start, None), map(" ".join, zip(*columns, strict=False)))
    length = next(compress(count(), changes), len(items) - start)
    if length < _LEAST_RUN:
        return None
    return Passage("counts", start, length, (items[start], items[start + 1], items[start + length - 1]))


EXPERIMENT = Experiment(examine, "contrast", ("cause",), runs_nothing=True)
