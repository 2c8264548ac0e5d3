"""Counting how many writes a program's output takes.

A pipe in packet mode hands each write to its reader by itself, in pieces of at most 4 KiB; see O_DIRECT in
pipe(2). Only Linux has one.
"""

from __future__ import annotations

import os
import sys
from dataclasses import replace

from banrye.running import containment
from banrye.running.runs import Program, Run

_COUNTED = 1 << 20  # bytes; the rest of the output is taken to be written in the same way
_COUNTER = f"""
import os, sys
source, sink = os.pipe2(os.O_DIRECT | os.O_CLOEXEC)
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, sink, 1)])
os.close(sink)
writes = size = 0
while size < {_COUNTED} and (packet := os.read(source, 1 << 16)):
    writes, size = writes + 1, size + len(packet)
os.kill(pid, 9)
os.waitpid(pid, 0)
print(writes, size)
"""


def counting_writes(program: Program) -> Program | None:
    """A program that runs this one, and prints only what `writes_for` reads."""
    if sys.platform != "linux" or program.output_file:
        return None
    python = os.path.realpath(sys.executable)
    return replace(
        program.fresh(),
        command=(python, "-I", "-S", "-c", _COUNTER, *program.command),
        reads=(*program.reads, *containment.narrow([python, os.path.join(sys.base_prefix, "lib")])),
    )


def writes_for(run: Run, size: int) -> int:
    """For a whole output of so many bytes. 0 where they could not be counted."""
    counts = run.output.split() if run.verdict == "passed" else []
    return int(counts[0]) * size // max(int(counts[1]), 1) if len(counts) == 2 else 0
