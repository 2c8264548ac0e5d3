"""A shell command of the user's own. It is not contained, but it is bounded, and leaves nothing running."""

from __future__ import annotations

import os
import selectors
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from banrye.running.runs import Stopped

_ERROR_BYTES = 2000
_GLANCE = 0.05  # seconds between looks at the clock
# The read ends when banrye does, however that happens.
_WATCHDOG = "read _; kill -9 -$0"


class CommandLimits(NamedTuple):
    silence: float  # seconds with no output
    seconds: float
    output_bytes: int


class CommandRun(NamedTuple):
    ending: Literal["exit", "silence", "time", "flood"]
    status: int
    output: bytes
    errors: bytes  # their end


def run_command(
    command: str,
    given: bytes,
    variables: Mapping[str, str],
    folder: Path,
    limits: CommandLimits,
    is_stopped: Callable[[], bool],
) -> CommandRun:
    """Raises Stopped. The run ends with the command itself, whatever it has left holding its output."""
    with _in_own_group(command, given, variables, folder) as process, selectors.DefaultSelector() as waiting:
        output, errors = bytearray(), bytearray()
        for stream, kept in ((process.stdout, output), (process.stderr, errors)):
            assert stream
            waiting.register(stream, selectors.EVENT_READ, kept)
        began = spoke = time.monotonic()
        while not is_stopped():
            status, length = process.poll(), len(output)
            for key, _event in waiting.select(_GLANCE if status is None else 0):
                if chunk := os.read(key.fd, 1 << 16):
                    key.data.extend(chunk)
                else:
                    waiting.unregister(key.fileobj)
            del errors[:-_ERROR_BYTES]
            now = time.monotonic()
            spoke = now if len(output) > length else spoke
            ending: Literal["exit", "silence", "time", "flood"]
            if len(output) > limits.output_bytes:
                ending = "flood"
            elif status is not None and len(output) == length:
                ending = "exit"
            elif now - spoke > limits.silence:
                ending = "silence"
            elif now - began > limits.seconds:
                ending = "time"
            else:
                continue
            return CommandRun(ending, status or 0, bytes(output), bytes(errors))
    raise Stopped


@contextmanager
def _in_own_group(
    command: str, given: bytes, variables: Mapping[str, str], folder: Path
) -> Iterator[subprocess.Popen[bytes]]:
    with tempfile.TemporaryFile() as prompt:  # a command need not read it all
        prompt.write(given)
        prompt.seek(0)
        process = subprocess.Popen(
            command,
            shell=True,
            stdin=prompt,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, **variables},
            start_new_session=True,
        )
    with process:
        try:
            with subprocess.Popen(
                ["/bin/sh", "-c", _WATCHDOG, str(process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            ) as watchdog:
                try:
                    yield process
                finally:
                    watchdog.kill()
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group that has ended
                os.killpg(process.pid, signal.SIGKILL)
