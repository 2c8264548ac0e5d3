"""A watched run, read back: each step with the values that it read and wrote, and what it printed."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from banrye.finder.judge import Trial
from banrye.languages.common.repair.readings import Holder, Reading
from banrye.languages.common.repair.watching import MARK, Watches, WatchPoint
from banrye.languages.common.syntax import Node
from banrye.running.runs import Run

_AT = re.compile(r"\.(?:at|get)\(([^()]*)\)")  # other ways to write an index


class SeenValue(NamedTuple):
    holder: Holder
    name: str  # with the values of its indices, as in `dp[3][0]`
    text: str  # "" where it cannot be shown
    is_placed: bool = True  # whether every index could be

    @property
    def is_plain(self) -> bool:
        """Whether it is shown, and is no container."""
        return bool(self.text) and not self.text.startswith(("[", "{", "(", "set(", "deque("))

    def equals(self, printed: str) -> bool:
        return self.is_plain and self.text.strip("'\"") == printed.strip("'\"")

    def overlaps(self, other: SeenValue) -> bool:
        """Whether one of the two is the other, or a part of it."""
        short, long = sorted((_AT.sub(r"[\1]", each.name) for each in (self, other)), key=len)
        return long.startswith(short) and long[len(short) :][:1] in ("", "[", ".", "-")


@dataclass(eq=False)
class WatchedStep:
    """One run of one point. Its times count the marks before them."""

    point: WatchPoint
    began: int
    caller: WatchedStep | None  # the statement that was under way
    before: bytes
    ended: int | None = None
    after: bytes = b""

    @property
    def line(self) -> int:
        return self.point.node.line

    @property
    def reads(self) -> list[SeenValue]:
        return self.at_start[: len(self.point.reads)]

    def has_read(self, value: str) -> bool:
        return any(each.equals(value) for each in self.reads)

    @cached_property
    def at_start(self) -> list[SeenValue]:
        return list(_values(self.point.before, self.before))

    @cached_property
    def at_end(self) -> list[SeenValue]:
        return list(_values(self.point.after, self.after)) if self.ended else []


class History:
    def __init__(self, watches: Watches, marked: bytes) -> None:
        """Raises LookupError or ValueError where the program's own output looks like marks."""
        self.steps: list[WatchedStep] = []
        self.output = MARK.sub(b"", marked)
        self._too_often: set[Node] = set()  # the points that ran more than was watched
        self._printers: list[tuple[int, WatchedStep | None]] = []  # by where in the output each one stops
        self._changes: defaultdict[Holder, list[tuple[int, WatchedStep | None]]] = defaultdict(list)
        under_way: list[WatchedStep] = []
        done = printed = 0
        for time, mark in enumerate(MARK.finditer(marked), 1):
            number, is_after = divmod(int(mark[1]), 2)
            point, step = watches.points[number], None
            if mark[2]:
                self._too_often.add(point.node)
            elif is_after:
                while under_way[-1].point is not point:  # an exception has ended it
                    under_way.pop()
                step = under_way.pop()
                step.ended, step.after = time, mark[3]
            else:
                self.steps.append(WatchedStep(point, time, under_way[-1] if under_way else None, mark[3]))
                under_way += self.steps[-1:] * point.has_after
            if mark.start() > done:
                printed += mark.start() - done
                self._printers.append((printed, step))
            for reading in point.after if step or mark[2] else ():
                self._changes[reading.holder].append((time, step))
            done = mark.end()

    def printer_of(self, offset: int) -> WatchedStep | None:
        """The step that printed this byte of the output, if it was watched."""
        return next((step for end, step in self._printers if offset < end), None)

    def changes_of(self, holder: Holder, reader: WatchedStep) -> Iterator[WatchedStep | None]:
        """Before that step, the latest first. None stands for runs that were too many to watch."""
        return (step for time, step in reversed(self._changes.get(holder, ())) if time < reader.began)

    def has_run(self, point: WatchPoint) -> bool:
        return any(step.point is point for step in self.steps)

    def is_whole(self, point: WatchPoint) -> bool:
        """Whether every run of it was watched."""
        return point.node not in self._too_often


def history_of(trial: Trial, watches: Watches, run: Run) -> History | None:
    """`run` is of the edit that `watches` makes, on that trial's input. None unless it did the same."""
    is_called = watches.program.is_called  # and then what it prints may go to standard error
    try:
        history = History(watches, run.output + run.errors * is_called)
    except (LookupError, ValueError):
        return None
    printed = history.output[: len(trial.run.output)] if is_called else history.output
    return history if run.verdict == "passed" and printed == trial.run.output and history.steps else None


def _values(readings: list[Reading], mark: bytes) -> Iterator[SeenValue]:
    texts = map(_as_written, mark.decode(errors="replace").split("\x06")[1:])
    for reading in readings:
        indices = list(islice(texts, len(reading.indices)))
        shown = [value or text for value, text in zip(indices, reading.indices, strict=True)]
        name = "".join(chain.from_iterable(zip(reading.pieces, [*shown, ""], strict=True)))
        yield SeenValue(reading.holder, name, next(texts, "") if reading.value else "", all(indices))


def _as_written(text: str) -> str:
    if re.fullmatch(r"'-?\d+", text):
        code = int(text[1:])
        return repr(chr(code)) if 0 < code < 127 else str(code)
    if re.fullmatch(r"-?\d+\.\d{12,}", text):
        return repr(float(text))
    return text if text.isprintable() else ""
