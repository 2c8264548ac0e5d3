"""An interpreter's switchboard: a host that holds the text, and compiles it anew with each edit."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace

from banrye.diagnosis.repair.switches.board import Attempt
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Judge
from banrye.finder.runner import run_once
from banrye.languages.common.edits import Edit
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.sources import Source
from banrye.running.runs import Run

_START_UP = 2  # seconds, for imports


class HostedBoard:
    batch, least_leash = 400, diagnosis_effort.HOSTED_LEASH

    def __init__(self, judge: Judge, source: Source, program: EditableProgram) -> None:
        problem, repairs, self._text = judge.problem, source.language.repairs, program.text
        assert repairs and repairs.host
        name = source.language.builder.main_name(program.text, source.path.suffix)
        made = source.harness(source, name) if source.harness else {}
        text = repairs.host(program, made, problem.input_file, problem.output_file)
        host = replace(source, edited=text, harness=None)
        # A helper keeps the standard streams, whatever files the problem names.
        self._runner = judge.jury.machine.build(host, judge.limits.megabytes, "helper")
        self._limits = judge.limits

    def holds(self, edit: Edit) -> bool:
        return True

    def joined(self, one: Edit, other: Edit) -> Edit | None:
        return one.joined(other)

    def run(self, attempts: Sequence[Attempt], traced: bool = False) -> list[Run]:
        request = [
            (
                each.edit.as_one(self._text) if each.edit else (0, 0, ""),
                each.given.decode("latin-1"),
                each.leash,
                each.room,
                each.turn,
            )
            for each in attempts
        ]
        limits = self._limits._replace(seconds=_START_UP + 2 * max(each.leash for each in attempts))
        served = run_once(self._runner, limits, json.dumps([request, traced]).encode())
        *replies, unfinished = served.output.split(b"\n")
        runs = []
        for reply in replies:
            marks, bracket, rest = reply.partition(b"[")
            verdict, seconds, output = json.loads(bracket + rest)
            runs.append(Run(verdict, 0, seconds, output.encode("latin-1"), marks))
        if len(runs) < len(attempts) and (served.verdict != "passed" or not runs):
            runs.append(Run("runtime_error", served.status, 0, b"", unfinished))
        return runs
