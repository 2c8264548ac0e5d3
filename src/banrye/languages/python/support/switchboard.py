"""Takes the place of a Python solution, and runs many edits of its text in this one process.

That is some ten times quicker than a fork for each. What one run leaves in a module may mislead the next,
so these runs only choose the edits that are worth a real build. It runs under the user's Python, and
imports nothing from banrye. A call of `serve` is added to it.
"""

import __future__

import _signal  # type: ignore[import-not-found]  # `signal` takes longer to import than most runs take
import atexit
import builtins
import fcntl
import gc
import json
import os
import sys
import time
from contextlib import suppress
from typing import Any

FILE = "./Main.py"
SECONDS = 0.25  # after which no more runs are begun
own_time = getattr(time, "thread_time", time.process_time)


class Overdue(BaseException):
    pass


def watch(leash: float) -> None:
    """A timer of CPU time ticks only every few milliseconds, which is longer than most runs take."""
    deadline = own_time() + leash

    def look(*_details: object) -> None:
        if (left := deadline - own_time()) <= 0:
            raise Overdue
        _signal.setitimer(_signal.ITIMER_REAL, left + 1e-4)

    _signal.signal(_signal.SIGALRM, look)
    look()


class Text:
    """In pieces that each start a top-level statement, so that an edit recompiles only its own."""

    def __init__(self, text: str, starts: "list[int]", driver: str) -> None:
        self.text, self.spans = text, list(zip(starts, [*starts[1:], len(text)]))  # noqa: B905 (PyPy may be older than 3.10)
        self.flags = __future__.annotations.compiler_flag if "__future__" in text else 0
        self.driver = driver and compile(driver, "./Harness.py", "exec")
        self.plain = [self.compiled(start, text[start:end]) for start, end in self.spans]

    def compiled(self, start: int, piece: str) -> Any:
        return compile("\n" * self.text.count("\n", 0, start) + piece, FILE, "exec", self.flags)

    def edited(self, start: int, end: int, new: str) -> Any:
        """The code objects to run in turn."""
        if self.driver:
            with open(FILE, "w", encoding="utf-8") as file:
                file.write(self.text[:start] + new + self.text[end:])
            return [self.driver]
        # An edit at the start of a piece may join it to the one before, as an `elif` does.
        touched = [at for at, (low, high) in enumerate(self.spans) if low <= end and start <= high]
        low, high = self.spans[touched[0]][0], self.spans[touched[-1]][1]
        code = self.compiled(low, self.text[low:start] + new + self.text[end:high])
        return [*self.plain[: touched[0]], code, *self.plain[touched[-1] + 1 :]]


def tracer(output: int) -> Any:
    seen = set()

    def trace(frame: Any, event: str, _argument: object) -> Any:
        if event == "call":
            return trace if frame.f_code.co_filename == FILE else None
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            os.write(output, b"\x01%d\x02" % frame.f_lineno)
        return trace

    return trace


class Watcher:
    """The functions that `common/repair/watching.py` asks for."""

    def __init__(self, output: int, most_runs: int, most_points: int = 0, turn: int = 0) -> None:
        self.output, self.most_runs = output, most_runs
        self.turn = divmod(turn, most_points) if turn else None
        self.runs: dict[int, int] = {}
        self.noted: set[int] = set()
        self.mark = ""
        vars(builtins).update(
            banrye_open=self.open, banrye_put=self.put, banrye_shut=self.shut, banrye_turns=self.turns
        )

    def open(self, number: int) -> bool:
        point = number // 2
        self.runs[point] = self.runs.get(point, 0) + 1 - number % 2
        if self.turn:
            return False
        if self.runs[point] <= self.most_runs:
            self.noted.clear()
            self.mark = f"\x04{number}"
            return True
        if point not in self.noted:
            self.noted.add(point)
            self.mark = f"\x04{number}?"
            self.shut()
        return False

    def turns(self, point: int) -> bool:
        return (self.runs[point], point) == self.turn

    def put(self, value: object) -> bool:
        self.mark += "\x06" + (repr(value) if is_small(value, 2) else "")
        return True

    def shut(self) -> bool:
        with suppress(ValueError, AttributeError):
            sys.stdout.flush()
        os.write(self.output, (self.mark + "\x05").encode())
        return False


def is_small(value: Any, depth: int) -> bool:
    kind = type(value)
    if kind in (list, tuple, set, dict) or kind.__name__ == "deque":
        items = value.items() if kind is dict else value
        return depth > 0 and len(value) <= 10 and all(is_small(each, depth - 1) for each in items)
    if kind is int:
        return bool(value.bit_length() <= 128)
    return len(value) <= 40 if kind is str else kind in (bool, float, type(None))


def execute(codes: Any, names: Any) -> None:
    """And end in Python's own order: threads, atexit, flush, finalisers."""
    try:
        for code in codes:
            exec(code, names)
    except SystemExit as stop:
        if stop.code:
            raise
    for thread in other_threads():
        thread.join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    names.clear()  # which closes the files that it opened


def other_threads() -> Any:
    return sys.modules["threading"].enumerate()[1:] if "threading" in sys.modules else []


def run(codes: Any, leash: float, trace: Any) -> str:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=FILE, __builtins__=builtins)
    for place, name, mode in ((0, "stdin", "r"), (1, "stdout", "w")):
        stream = open(place, mode, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    depth, own_output = sys.getrecursionlimit(), sys.stdout
    try:
        try:
            # The second timer kills, where the first is caught or comes inside one long operation.
            watch(leash)
            _signal.setitimer(_signal.ITIMER_VIRTUAL, 2 * leash + 0.01)
            sys.settrace(trace)
            execute(codes, vars(main))
            return "passed"
        finally:
            _signal.setitimer(_signal.ITIMER_REAL, 0)
    except BaseException as error:
        return "time_limit" if isinstance(error, Overdue) else "runtime_error"
    finally:
        _signal.setitimer(_signal.ITIMER_VIRTUAL, 0)
        sys.settrace(None)
        sys.setrecursionlimit(depth)
        # Whatever is still buffered must not turn up in the next run's output.
        atexit._clear()
        vars(main).clear()
        with suppress(ValueError, OSError):
            own_output.close()


def aside(descriptor: int) -> int:
    """Out of the way of an edit that turns `os.write(1, …)` into `os.write(3, …)`."""
    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD, 77)
    os.close(descriptor)
    return moved


def serve(
    text: str,
    starts: "list[int]",
    imports: "list[str]",
    driver: str,
    input_file: str,
    output_file: str,
    most_runs: int,
    most_points: int,
) -> None:
    """Reads the attempts as JSON, and writes a line of JSON after each run."""
    attempts, traced = json.load(sys.stdin)
    replies, nowhere = aside(os.dup(1)), aside(os.open(os.devnull, os.O_WRONLY))
    given = aside(os.open(input_file or ".input", os.O_RDWR | os.O_CREAT))
    output = aside(os.open(output_file or ".output", os.O_RDWR | os.O_CREAT | os.O_APPEND))
    os.dup2(nowhere, 1)
    for statement in imports:  # a timer must not break into an import
        with suppress(Exception):
            exec(statement, {})
    program, last, codes = Text(text, starts, driver), None, None
    leave = os._exit
    vars(os).update(_exit=sys.exit)
    getattr(gc, "freeze", gc.collect)()
    until = time.process_time() + SECONDS
    for edit, data, leash, room, turn in attempts:
        os.ftruncate(given, os.pwrite(given, data.encode("latin-1"), 0))
        os.lseek(given, 0, os.SEEK_SET)
        os.ftruncate(output, 0)
        for place, stream in enumerate((given, nowhere if output_file else output, nowhere)):
            os.dup2(stream, place)
        try:
            codes, last = codes if edit == last else program.edited(*edit), edit
        except (SyntaxError, ValueError):
            verdict, seconds = "runtime_error", 0.0
        else:
            Watcher(output, most_runs, most_points, turn)
            began = time.process_time()
            verdict = run(codes, leash, tracer(replies) if traced else None)
            seconds = time.process_time() - began
        printed = os.pread(output, room, 0).decode("latin-1") if verdict == "passed" and not traced else ""
        os.write(replies, json.dumps([verdict, seconds, printed]).encode() + b"\n")
        if other_threads() or time.process_time() > until:
            break
    leave(0)  # no thread of the program's may keep it alive
