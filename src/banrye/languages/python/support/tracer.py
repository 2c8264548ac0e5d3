"""Runs a Python solution line by line, and reports each step as a line of JSON on standard output.

This file is laid beside the solution for its interpreter to run, so it imports nothing of banrye.
Each step is written at once, so that a run which is killed still leaves its steps behind.
"""

from __future__ import annotations

import array
import ast
import atexit
import inspect
import json
import os
import sys
import tempfile
import threading
import time
import types
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count, islice
from operator import is_not
from pathlib import Path
from typing import Any

EVERY_STEP = 1000  # after so many, a busy line is left out, so that the code after a long loop is reached
LATER_VISITS = 25  # that each line still gets
MOST_STEPS, MOST_BYTES = 3000, 2_000_000
MOST_PRINTED = 20_000
VARIABLES, CELLS, ROWS, COLUMNS, CALLS = 40, 40, 12, 16, 6
WIDTH, CELL_WIDTH = 120, 40
FOLLOWED = 4000  # cells: of a larger list, only the start is shown

_SEQUENCES = (list, tuple, deque, array.array)
_ROWS = (list, deque, array.array)
_SCALARS = (int, float, complex, range, type(None))
_UNSHOWN = ("_io", "typing", "__future__", "re")  # modules whose objects are never the solution's data
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def _native(value: Any) -> Any:
    """The start of a NumPy array as lists, and a NumPy number as Python's."""
    if not _is_numpy(value) or not hasattr(value, "tolist"):
        return value
    return (value[(slice(CELLS + 1),) * value.ndim] if value.ndim else value).tolist()


def _brief(value: Any, width: int, depth: int = 2) -> str:
    """Like `repr`, but short, and it calls no code of the solution's, which might change something."""
    value = _native(value)
    kind = type(value)

    def listed(opening: str, items: Iterable[Any], closing: str, show: Callable[[Any], str]) -> str:
        shown = map(show, islice(items, width // 3 + 1)) if depth else ["…"]
        return opening + ", ".join(shown) + closing

    def inner(item: Any) -> str:
        return _brief(item, width // 2, depth - 1)

    if kind is int and value.bit_length() > 2000:
        text = f"{'-' * (value < 0)}≈2^{value.bit_length()}"
    elif kind in _SCALARS or kind is bool or kind.__module__ in ("fractions", "decimal"):
        text = repr(value)
    elif kind in (str, bytes, bytearray):
        text = repr(value[:width])
    elif isinstance(value, dict):
        text = listed("{", value.items(), "}", lambda pair: f"{inner(pair[0])}: {inner(pair[1])}")
    elif isinstance(value, (set, frozenset)):
        text = listed("{", value, "}", inner) if value else "set()"
    elif isinstance(value, _SEQUENCES):
        opening, closing = "()" if isinstance(value, tuple) else "[]"
        text = listed(opening, value, closing, inner)
    elif hasattr(value, "__dict__") and not callable(value):
        text = listed(f"{kind.__name__}(", vars(value).items(), ")", lambda at: f"{at[0]}={inner(at[1])}")
    else:
        text = f"<{kind.__name__}>"
    return text if len(text) <= width else text[: width - 1] + "…"


class _View:
    """The cells of one list or table that are shown. Where they do not all fit, it follows the changes."""

    def __init__(self) -> None:
        self.top = self.left = 0
        self._seen: list[list[Any]] = []

    def follow(self, rows: Any, width: int) -> list[int] | None:
        """The row and the column of a change, if it had to move for that."""
        if len(rows) > FOLLOWED or sum(map(len, rows)) > FOLLOWED:
            self.top, self.left, self._seen = 0, 0, []
            return None
        before, self._seen = self._seen, list(map(list, rows))
        self.top = min(self.top, max(0, len(rows) - ROWS))
        self.left = min(self.left, max(0, max(map(len, rows)) - width))
        changes = list(_changes(before, self._seen)) if before else []
        if not changes or any(
            0 <= at - self.top < ROWS and 0 <= to - self.left < width for at, to in changes
        ):
            return None
        row, column = changes[0]
        self.top = _around(row, self.top, ROWS, len(rows))
        self.left = _around(column, self.left, width, len(rows[row]))
        return [row, column]


def _around(place: int, start: int, room: int, length: int) -> int:
    """Where to start showing `room` of `length` cells, so that `place` is among them."""
    return start if 0 <= place - start < room else max(0, min(place - room // 2, length - room))


def _changes(before: list[list[Any]], after: list[list[Any]]) -> Iterator[tuple[int, int]]:
    """The first changed cell of each row. `==` could call the solution's code, so only numbers meet it."""
    for at, row in enumerate(after):
        old = before[at] if at < len(before) else []
        others = compress(count(), map(is_not, old, row))
        changed = (to for to in others if {type(old[to]), type(row[to])} - {int, float} or old[to] != row[to])
        if (column := next(changed, len(old))) < len(row):
            yield at, column


def _picture(value: Any, views: defaultdict[int, _View]) -> tuple[Any, ...]:
    """The fields of `stepping.Value`."""
    whole, value = value, _native(value)
    if isinstance(value, tuple) or not isinstance(value, (dict, *_SEQUENCES)) or not value:
        return _brief(value, WIDTH), [], [], False
    text = f"{type(whole).__name__}[{len(whole)}]"
    if isinstance(value, dict):
        keys, cells = (
            [_brief(item, CELL_WIDTH) for item in islice(items, CELLS)] for items in (value, value.values())
        )
        return text, keys, [cells], len(value) > CELLS
    examined = ROWS if len(value) > FOLLOWED else FOLLOWED
    is_table = all(type(row) in _ROWS for row in islice(value, examined)) and any(islice(value, examined))
    every, width = (value, COLUMNS) if is_table else ([value], CELLS)
    fresh, top, left = None, 0, 0
    if len(every) > ROWS or max(map(len, every)) > width:
        view = views[id(whole)]
        fresh, top, left = view.follow(every, width), view.top, view.left
    rows = list(islice(every, top, top + ROWS))
    table = [[_brief(item, CELL_WIDTH) for item in islice(row, left, left + width)] for row in rows]
    has_more = len(every) > top + ROWS or any(len(row) > left + width for row in rows)
    return text, [], table, has_more, is_table, top, left, fresh


def _is_numpy(value: Any) -> bool:
    return type(value).__module__ == "numpy"


def _is_data(name: str, value: Any) -> bool:
    if name == "_" or name.startswith(("__", ".")) or callable(value) or isinstance(value, types.ModuleType):
        return False
    return type(value).__module__ not in _UNSHOWN


class Tracer:
    def __init__(self, solution: str, seconds: float) -> None:
        nodes = list(ast.walk(ast.parse(_beside(solution).read_bytes())))
        self._files = (solution, str(_beside(solution)))
        # What a star import or a harness adds to the globals is not the solution's.
        self._names = {
            node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        self._globals: dict[str, Any] = {}
        self._deadline = time.process_time() + seconds
        self._report, self._output = os.dup(1), tempfile.TemporaryFile()  # noqa: SIM115
        os.dup2(self._output.fileno(), 1)
        self._values: dict[str, int] = {}
        self._views: defaultdict[int, _View] = defaultdict(_View)  # by the `id` of what is viewed
        self._last_call: tuple[str, dict[str, Any]] | None = None  # the outermost, with its last locals
        self._went_on = False  # after that call
        self._visits: Counter[int] = Counter()
        self._steps = self._skipped = self._sent = self._printed = 0
        self._failure: tuple[types.FrameType, int, str] | None = None
        self._lock = threading.RLock()
        # Since Python 3.12 each turn of a comprehension is a step; it is shown as one.
        self._comprehensions = {
            line: node.lineno
            for node in reversed(nodes)
            if isinstance(node, _COMPREHENSIONS)
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        }
        self._inside: tuple[int, int] | None = None

    def run(self, start: str) -> None:
        """`start` is the solution itself, or a harness that calls it."""
        main = types.ModuleType("__main__")
        self._own_module, sys.modules["__main__"] = sys.modules["__main__"], main
        main.__file__ = sys.argv[0] = str(_beside(start))
        code = compile(_beside(start).read_bytes(), sys.argv[0], "exec", dont_inherit=True)
        atexit.register(self._finish)  # the first registered runs last, after every thread has ended
        sys.excepthook = lambda _kind, error, _trace: self._fail(error)  # a harness calls it itself
        threading.excepthook = lambda crash: self._fail(crash.exc_value)
        sys.setrecursionlimit(sys.getrecursionlimit() + 4)  # the frames that are not the solution's
        threading.settrace(self._on_call)
        sys.settrace(self._on_call)
        try:
            exec(code, vars(main))
        except Exception as error:
            self._fail(error)

    def _on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Any:
        name = frame.f_code.co_name
        is_wanted = frame.f_code.co_filename in self._files and (
            name == "<module>" or not name.startswith("<")
        )
        return self._on_event if is_wanted else None

    def _on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        line = frame.f_lineno
        if event == "return" and self._is_outermost(frame):
            self._last_call, self._went_on = (frame.f_code.co_name, dict(frame.f_locals)), False
        if event == "line":
            self._went_on = True
            inside = (id(frame), self._comprehensions[line]) if line in self._comprehensions else None
            if inside and inside == self._inside:
                return self._on_event
            self._inside = inside
        elif event != "return" or argument is None:
            return self._on_event
        if self._steps >= EVERY_STEP:
            self._visits[line] += 1
        if self._visits[line] > LATER_VISITS:
            self._skipped += 1
            if self._skipped % 1024:
                return self._on_event
        else:
            self._record(event, frame, line, argument)
        if self._steps >= MOST_STEPS or self._sent > MOST_BYTES or time.process_time() > self._deadline:
            self._record("stop", frame, line)
            os._exit(0)
        return self._on_event

    def _is_outermost(self, frame: types.FrameType) -> bool:
        """Whether it is a function that no other function of the solution's has called."""
        caller = frame.f_back
        while caller and not self._is_call(caller):
            caller = caller.f_back
        return not caller and bool(frame.f_code.co_flags & inspect.CO_OPTIMIZED)

    def _is_call(self, frame: types.FrameType) -> bool:
        return frame.f_code.co_filename in self._files and not frame.f_code.co_name.startswith("<")

    def _fail(self, error: BaseException | None) -> None:
        if error is None or isinstance(error, SystemExit):
            return
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename in self._files:
                self._failure = trace.tb_frame, trace.tb_lineno, f"{type(error).__name__}: {error}"[:300]
            trace = trace.tb_next

    def _finish(self) -> None:
        sys.settrace(None)
        _flush(sys.stdout)
        if self._failure:
            self._record("error", *self._failure)
        else:
            self._record("end", None, 0)

    def _record(self, event: str, frame: types.FrameType | None, line: int, result: Any = "") -> None:
        calls, caller = [], frame
        while caller:
            if self._is_call(caller):
                calls.append(caller.f_code.co_name)
            caller = caller.f_back
        try:
            with self._lock:
                own = self._variables(frame.f_locals) if frame and calls else {}
                self._globals = frame.f_globals if frame else self._globals
                shared = self._variables(
                    {name: value for name, value in self._globals.items() if name in self._names}
                )
                depth = len(calls)
                # A program that is all in `main()` would end with nothing to show.
                if event == "end" and self._last_call and not (self._went_on and shared):
                    calls, own = [self._last_call[0]], self._variables(self._last_call[1])
                said = _brief(result, WIDTH) if event == "return" else result if event == "error" else ""
                step = [event, line, calls[:CALLS][::-1], depth, own, shared, said, self._skipped]
                self._send(json.dumps({"step": [*step, self._newly_printed()]}))
                self._steps, self._skipped = self._steps + 1, 0
        except RuntimeError:  # no room on the stack, or another thread changed a value meanwhile
            self._skipped += 1

    def _variables(self, scope: dict[str, Any]) -> dict[str, int]:
        """Each variable's place among the values sent so far."""
        places = {}
        data = ((name, value) for name, value in list(scope.items()) if _is_data(name, value))
        for name, value in islice(data, VARIABLES):
            sent = json.dumps({"value": _picture(value, self._views)})
            if sent not in self._values:
                self._send(sent)
                self._values[sent] = len(self._values)
            places[name] = self._values[sent]
        return places

    def _newly_printed(self) -> str:
        _flush(sys.__stdout__)
        data = os.pread(self._output.fileno(), MOST_PRINTED - self._printed, self._printed)
        self._printed += len(data)
        return data.decode(errors="replace")

    def _send(self, line: str) -> None:
        self._sent += os.write(self._report, line.encode() + b"\n")


def _beside(name: str) -> Path:
    return Path(__file__).with_name(name)


def _flush(stream: Any) -> None:
    if not getattr(stream, "closed", False) and hasattr(stream, "flush"):
        stream.flush()
