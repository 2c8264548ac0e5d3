"""A compiler's switchboard: a schema, built, and told by its arguments what to be."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from banrye.diagnosis.pool import affordable
from banrye.diagnosis.repair.switches.board import Attempt
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Judge
from banrye.languages.common.edits import Edit
from banrye.languages.common.repair.schema import Schema
from banrye.languages.sources import Source
from banrye.running.runs import CompileError, Run

_WARMING = 5  # runs, after which a warm host has started


def changes_of(edit: Edit) -> object:
    """What it does to the text. Its weight may have changed since its board was begun."""
    return tuple(each[:3] for each in edit.places)


class SchemaBoard:
    batch, least_leash = 64, diagnosis_effort.SCHEMA_LEASH

    def __init__(
        self, judge: Judge, source: Source, schema: Schema, edits: list[Edit], is_light: bool
    ) -> None:
        """With those of the edits that compile. Raises CompileError."""
        self._schema, self._limits = copy(schema), judge.limits  # which numbers the edits that it writes
        # Some edits never compile, and a second try under another standard would take longer than the first.
        source = replace(source, language=replace(source.language, otherwise=""))
        self.refused: set[object] = set()  # the changes that did not compile
        for builds in range(1, schema.most_builds + 1):
            variant = self._schema.write(edits, optimised=not is_light)
            try:
                self._runner = judge.jury.machine.build(
                    source.varied(variant), judge.limits.megabytes, "board"
                )
                break
            except CompileError as error:
                if not edits or builds == schema.most_builds:
                    raise
                refused = self._schema.refused(variant.text or "", str(error), source.path.name)
                self.refused.update(map(changes_of, refused))
                edits = (
                    [edit for edit in edits if edit not in refused] if refused else edits[: len(edits) // 4]
                )
        self._written = {changes_of(edit): edit for edit in self._schema.numbers}
        self._pairs: dict[Edit, tuple[Edit, Edit]] = {}
        self._start_up = 0.05 if source.language.starts_quickly else 1
        self._is_cold = self._runner.warm and not source.language.starts_quickly

    def holds(self, edit: Edit) -> bool:
        return changes_of(edit) in self._written or edit in self._pairs

    def joined(self, one: Edit, other: Edit) -> Edit | None:
        both = one.joined(other) if self.holds(other) and self._schema.can_join(one, other) else None
        if both:
            self._pairs[both] = one, other
        return both

    def run(self, attempts: Sequence[Attempt], traced: bool = False) -> list[Run]:
        # A batch cannot be broken off, and each run may take its whole leash.
        attempts = affordable(attempts, lambda each: each.leash, diagnosis_effort.SCHEMA_BATCH)
        # The schema keeps its own leash. This one is for a loop that it cannot see.
        seconds = min(2 * max(each.leash for each in attempts) + self._start_up, self._limits.seconds)
        limits = self._limits._replace(seconds=seconds, output_bytes=max(each.room for each in attempts))
        jobs = [(self._arguments(each, traced), each.given) for each in attempts]
        if self._is_cold:
            self._is_cold = False
            self._runner.run_each(jobs[:1] * _WARMING, limits)
        return [
            run._replace(verdict="runtime_error") if run.output.endswith(b"\x03") else run  # see `Schema`
            for run in self._runner.run_each(jobs, limits)
        ]

    def _arguments(self, attempt: Attempt, traced: bool) -> list[str]:
        edits = self._pairs.get(attempt.edit, [attempt.edit]) if attempt.edit else []
        return self._schema.arguments(
            [self._written[changes_of(each)] for each in edits], attempt.leash, traced, attempt.turn
        )
