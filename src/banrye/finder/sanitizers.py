"""C and C++ under the address and undefined-behaviour sanitizers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from banrye.finder.effort import SHORT
from banrye.finder.endings import inline
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.finder.runner import Runner, run_once
from banrye.i18n import _
from banrye.problems.problem import Case
from banrye.running.runs import CompileError, Limits
from banrye.running.sources import Source

_REPORT = re.compile(
    r"runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)|include/c\+\+.*: (Assertion '.*' failed)"
)
# A failed assertion is well defined, and the rest come of the sanitizers' own appetite.
_NOT_UNDEFINED = ("ABRT", "stack-overflow", "out", "out-of-memory", "allocator", "requested", "failed")
_OUT_OF_BOUNDS = re.compile(
    r"out of bounds|buffer-(over|under)flow|insufficient space|^Assertion .*(size|empty)\(\)"
)
_OVERFLOW = re.compile(
    r"signed integer overflow|negation of|shift exponent \d+ is too large|left shift of \d"
)


class Undefined(NamedTuple):
    """One piece of undefined behaviour."""

    what: str
    line: int | None

    @property
    def is_out_of_bounds(self) -> bool:
        return bool(_OUT_OF_BOUNDS.search(self.what))

    @property
    def is_overflow(self) -> bool:
        return bool(_OVERFLOW.search(self.what))

    def in_words(self, name: str, given: bytes) -> str:
        return _("Undefined behaviour at {place}: {finding}. Input: {input}").format(
            place=f"{name}:{self.line}" if self.line else name,
            finding=self.what,
            input=inline(given),
        )


def checked(source: Source) -> Source:
    """With libstdc++'s own checks, since an index past a vector's size may still be inside its memory."""
    if not source.language.c_family:
        return source
    return replace(source, flags=(*source.flags, "-D_GLIBCXX_ASSERTIONS"))


def undefined_on(sanitized: Runner, limits: Limits, given: bytes) -> Undefined | None:
    said = run_once(sanitized, limits, given).errors.decode(errors="replace")
    found = _REPORT.search(said)
    if not found or found[2] in _NOT_UNDEFINED:
        return None
    line = re.search(re.escape(sanitized.name) + r":(\d+)", said)
    return Undefined(found[1] or found[2] or found[3], int(line[1]) if line else None)


def first_warning(pipeline: Pipeline, source: Source, passes: Sequence[Trial]) -> str | None:
    """The first undefined behaviour in these runs, with its line and input."""
    judge, cases = pipeline.judge, [trial.case for trial in passes]
    try:
        program = judge.jury.machine.build(checked(source), judge.limits.megabytes, "sanitize")
    except CompileError:
        return _("The sanitizers were not run: this compiler cannot build with them.")

    def first_among(lane: list[Case]) -> str | None:
        allowance = pipeline.effort.allow("sanitize")
        for case in lane:
            if (left := allowance.deadline - allowance.clock()) <= 0:
                break
            limits = judge.limits._replace(seconds=left)
            if found := undefined_on(program, limits, case.input):
                other = judge.jury.validation.respell(case)
                if not other or undefined_on(program, limits, other.input):
                    return found.in_words(program.name, case.input)
        return None

    # Side by side, the many short inputs and the few that fill an array to its end.
    long = sorted((case for case in cases if len(case.input) > SHORT), key=lambda case: -len(case.input))
    lanes = [case for case in cases if len(case.input) <= SHORT], long
    return next(filter(None, list(pipeline.pool.map(first_among, lanes))), None)
