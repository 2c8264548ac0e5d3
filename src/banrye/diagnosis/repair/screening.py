"""Trying edits on inputs whose answers are known, through a switchboard."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial
from itertools import chain, repeat

from banrye.diagnosis.pool import affordable
from banrye.diagnosis.repair.edits import Edit
from banrye.diagnosis.repair.switches.board import Attempt, Switchboard, lines_reached
from banrye.errors import BrokenProblem
from banrye.finder import diagnosis_effort
from banrye.finder.effort import UNLIMITED, Allowance
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.languages.endings import recursed_too_deep
from banrye.running.runs import Run

Pair = tuple[Edit | None, Trial]

_TRACING_COST, _TURNING_COST = 8, 2  # times a plain run's
_WATCHING_SECONDS, _WATCHING_BYTES = 0.2, 1 << 20


class Effect(Enum):
    """What an edit makes of an input."""

    RIGHT = "right"
    SAME = "as wrong as before"
    OTHER = "another output, which is wrong"
    BROKEN = "a crash or a loop that was not there"


class Screening:
    def __init__(self, pipeline: Pipeline, board: Switchboard) -> None:
        self._pipeline, self.board, self._judge = pipeline, board, pipeline.judge
        self._effects: dict[tuple[Edit, bytes], Effect] = {}
        self._outputs: dict[tuple[bytes, int], Effect] = {}
        # What a usual run takes here, and what it took as a process of its own.
        self._usual = self._usual_alone = 0.0
        # The counterexample's own time is a fresh process's, which is mostly the start of its runtime.
        self._timed: dict[bytes, float] = {}

    def is_faithful(self, trials: Sequence[Trial]) -> bool:
        """Whether with no edit it passes or fails as the program does. The first trial is a usual one."""
        self._usual = self._usual_alone = _seconds(trials[0])
        # Twice, since a run may leave something behind for the next.
        rounds = 2 if self._usual < diagnosis_effort.SLOW_RUN else 1
        pairs = [(None, trial) for trial in (*trials,) * rounds]
        runs = self._run(pairs, slack=4)
        if len(runs) < len(pairs):
            return False
        for place, trial in enumerate(trials):
            if _seconds(trial) and runs[place].verdict != "time_limit":
                self._timed[trial.case.input] = min(run.seconds for run in runs[place :: len(trials)])
        self._usual = self._timed.get(trials[0].case.input, self._usual)
        return all(
            (self._effect(run, trial) is Effect.RIGHT) == (trial.verdict == "passed")
            for run, (_edit, trial) in zip(runs, pairs, strict=True)
        )

    def traces(self, trials: Sequence[Trial]) -> list[tuple[Trial, frozenset[int]]]:
        """Of the first few, as time allows. A run that tracing cut short would leave lines out."""
        if not trials or self._cost(trials[0]) >= diagnosis_effort.SLOW_RUN:
            return []
        trials = affordable(trials, self._cost, diagnosis_effort.TRACING)
        until = self._pipeline.effort.allow_seconds(4 * diagnosis_effort.TRACING)
        runs = self._run([(None, trial) for trial in trials], _TRACING_COST, traced=True, until=until)
        return [
            (trial, lines_reached(run))
            for trial, run in zip(trials, runs, strict=False)
            if run.verdict == "passed" or trial.run.verdict != "passed"
        ]

    def watched(self, edit: Edit, trial: Trial) -> Run:
        """With an edit that prints much, and so takes longer."""
        leash = _WATCHING_SECONDS + _TRACING_COST * self._cost(trial)
        return self.board.run([Attempt(edit, trial.case.input, leash, _WATCHING_BYTES)])[0]

    def turned(self, edit: Edit, trial: Trial, turns: Sequence[int], until: Allowance) -> list[int]:
        """The turns with which the edit that watches passes, of as many as there is time for."""
        runs = self._run([(edit, trial)] * len(turns), _TURNING_COST, until=until, turns=turns)
        pairs = zip(turns, runs, strict=False)
        return [turn for turn, run in pairs if self._effect(run, trial) is Effect.RIGHT]

    def batch_for(self, trials: Sequence[Trial]) -> int:
        """How many edits to run on these at a time."""
        most = diagnosis_effort.SCREENING_BATCH / max(sum(map(self._cost, trials)), 1e-4)
        return max(1, int(min(most, self.board.batch / len(trials) ** 0.5))) * self._pipeline.effort.jobs

    def effects(
        self, edits: Sequence[Edit], trials: Sequence[Trial], until: Allowance
    ) -> Iterator[dict[Edit, list[Effect]]]:
        """Each edit's on each trial, a batch at a time, while there is time. They run on all cores."""
        pipeline, step = self._pipeline, self.batch_for(trials)
        size = max(1, -(-min(step, len(edits)) // pipeline.effort.jobs))
        for start in range(0, len(edits), step):
            if until.expired:
                return
            some = edits[start : start + step]
            batches = [some[at : at + size] for at in range(0, len(some), size)]
            list(pipeline.pool.map(partial(self._learn, trials, until), batches))
            found = {edit: [self._effects.get((edit, each.case.input)) for each in trials] for edit in some}
            yield {edit: list(filter(None, effects)) for edit, effects in found.items() if all(effects)}

    def passing(self, edits: Sequence[Edit], tests: Sequence[Trial], until: Allowance) -> list[Edit]:
        """Those that pass these tests, or as many of them as are quickly run."""
        tests = affordable(tests, self._cost, diagnosis_effort.ONE_SURVIVOR)
        # Runs may take far longer than they did, as they do once a warm host has given up.
        start, enough = 0, self._pipeline.effort.allow_seconds(len(edits) * diagnosis_effort.ONE_SURVIVOR)
        while edits and start < len(tests) and not enough.expired:  # most fall at once
            batches = self.effects(edits, tests[start : (start := 4 * start + 2)], until)
            found = chain.from_iterable(batch.items() for batch in batches)
            edits = [edit for edit, effects in found if set(effects) == {Effect.RIGHT}]
        return list(edits)

    def failed_by(self, edit: Edit, tests: Sequence[Trial], until: Allowance) -> Trial | None:
        """The first of these tests that it fails."""
        for start in range(0, len(tests), self.board.batch):
            some = tests[start : start + self.board.batch]
            for batch in self.effects([edit], some, until):
                for test, effect in zip(some, batch.get(edit, ()), strict=False):
                    if effect is not Effect.RIGHT:
                        return test
        return None

    def _learn(self, trials: Sequence[Trial], until: Allowance, edits: Sequence[Edit]) -> None:
        pairs = [
            (edit, each) for edit in edits for each in trials if (edit, each.case.input) not in self._effects
        ]
        for (edit, trial), run in zip(pairs, self._run(pairs, until=until), strict=False):
            self._effects[edit, trial.case.input] = self._effect(run, trial)

    def _cost(self, trial: Trial) -> float:
        # Where the program ran away, one that is mended takes about as long as the reference.
        beyond = max(0, (_seconds(trial) or trial.answer.seconds) - 1.5 * self._usual_alone)
        return max(self._usual, self._timed.get(trial.case.input, self._usual + beyond))

    def _run(
        self,
        pairs: Sequence[Pair],
        slack: int = 1,
        traced: bool = False,
        until: Allowance = UNLIMITED,
        turns: Sequence[int] = (),
    ) -> list[Run]:
        attempts = [
            Attempt(
                edit,
                trial.case.input,
                slack * (self.board.least_leash + 3 * self._cost(trial)),
                (1 << 14) + 4 * max(len(trial.expected or b""), len(trial.run.output)),
                turn,
            )
            for (edit, trial), turn in zip(pairs, turns or repeat(0), strict=False)
        ]
        runs: list[Run] = []
        while len(runs) < len(attempts) and not until.expired:
            runs += self.board.run(attempts[len(runs) :][: self.board.batch], traced)
        return runs

    def _effect(self, run: Run, trial: Trial) -> Effect:
        if run.verdict != "passed":
            return Effect.BROKEN if trial.run.verdict == "passed" else Effect.SAME
        if trial.run.verdict == "passed" and run.output == trial.run.output:
            return Effect.SAME if trial.objection else Effect.RIGHT
        # Most edits print what another has, and a checker takes as long to run as they do.
        if (printed := (trial.case.input, hash(run.output))) not in self._outputs:
            self._outputs[printed] = self._effect_of_output(run.output, trial)
        return self._outputs[printed]

    def _effect_of_output(self, output: bytes, trial: Trial) -> Effect:
        try:
            ruling = self._judge.jury.ruling(trial.case, trial.expected, output)
        except BrokenProblem:  # the checker tripped over what the edit prints
            return Effect.OTHER
        is_wrong = ruling.objection if ruling else trial.is_judged
        return Effect.OTHER if is_wrong else Effect.RIGHT


def _seconds(trial: Trial) -> float:
    """Nothing for a run that went on until it met a limit."""
    ran_away = trial.run.verdict not in ("passed", "runtime_error") or recursed_too_deep(trial.run)
    return 0.0 if ran_away else trial.run.seconds
