"""A solution's run on one input, step by step, with its variables."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from banrye.finder import diagnosis_effort
from banrye.finder.runner import Machine, run_once
from banrye.languages.sources import Source
from banrye.running.runs import Limits

_SPARE_SECONDS, _SPARE_MEGABYTES = 2.0, 64


class Value(NamedTuple):
    text: str  # the value or, where it has rows, its type and length
    keys: list[str]  # of a dictionary
    rows: list[list[str]]  # one for a list or a dictionary
    cut: bool  # it has more cells after these
    is_table: bool = False
    top: int = 0  # the row and the column that these cells start at
    left: int = 0
    fresh: list[int] | None = None  # the row and the column of a change that brought other cells into view


class TracedStep(NamedTuple):
    """The state before `line` runs, as a function returns, or as the run ends."""

    event: Literal["line", "return", "end", "error", "stop"]
    line: int
    calls: list[str]  # the innermost few, from the outside in; at the end, the one that the program was in
    depth: int
    locals: dict[str, int]  # places in `Steps.values`
    globals: dict[str, int]
    result: str  # what was returned or raised
    skipped: int  # steps left out just before this one
    printed: str  # since the step before


class Steps(NamedTuple):
    steps: list[TracedStep]
    values: list[Value]


def steps(machine: Machine, source: Source, given: bytes, limits: Limits) -> Steps | None:
    """None where its language has no tracer. The source must be one that builds."""
    tracer = source.language.rewrites.tracer
    if not tracer("", "", diagnosis_effort.TRACED_RUN):
        return None

    def with_tracer(plain: Source, name: str) -> dict[str, str]:
        made = source.harness(plain, name) if source.harness else {}
        return {**(tracer(name, next(iter(made), name), diagnosis_effort.TRACED_RUN) or {}), **made}

    traced = replace(source, harness=with_tracer)
    room = limits._replace(
        seconds=diagnosis_effort.TRACED_RUN + _SPARE_SECONDS, megabytes=limits.megabytes + _SPARE_MEGABYTES
    )
    found = Steps([], [])
    output = run_once(machine.build(traced, room.megabytes).fresh(), room, given).output
    # A run that was killed may end in half a line, and the solution can write to any descriptor.
    with suppress(ValueError, TypeError, KeyError):
        for entry in map(json.loads, output.splitlines()):
            if "value" in entry:
                found.values.append(Value(*entry["value"]))
            else:
                found.steps.append(TracedStep(*entry["step"]))
    if not any(step.event == "line" for step in found.steps):
        return None
    if (last := found.steps[-1]).event in ("line", "return"):
        found.steps.append(last._replace(event="stop", result="", skipped=0, printed=""))
    return found
