"""Small edits of an accepted solution that are wrong, and that the tests let through."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, islice

from banrye.diagnosis.repair.mutants import Mutants
from banrye.errors import BanryeError
from banrye.finder.effort import Allowance
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.finder.subtasks import first_subtask
from banrye.languages.common.edits import Edit
from banrye.problems.problem import Case, Trust
from banrye.problems.stored import loaded
from banrye.running.runs import CompileError
from banrye.setting.additions import Additions
from banrye.setting.bench import Entrant, SettersBench
from banrye.setting.flaws import Flaw
from banrye.setting.hunting import Hunter
from banrye.setting.performance import Performance

# Counts and not times, so that a second `verify` tries the same edits on the same inputs.
_EDITS = 300
_DRAWS = 100
_SMALL = 2000  # bytes
_SMALL_TESTS = 40
_READABLE = 40  # bytes: no need to shrink
_BUILDS = 25  # of edits by themselves
_BACKSTOP = 2  # budgets, for each round of runs


def examine_edits(bench: SettersBench, hunter: Hunter, additions: Additions) -> int:
    """How many edits were tried."""
    editable = [each for each in hunter.accepted if each.source.language.repairs and not each.failures]
    return _Slips(bench, hunter, additions, editable[0]).run() if editable and bench.tests else 0


class _Slips:
    def __init__(self, bench: SettersBench, hunter: Hunter, additions: Additions, right: Performance) -> None:
        self._bench, self._hunter, self._additions, self._right = bench, hunter, additions, right
        self._jury = hunter.jury_in(None)
        self._pipeline: Pipeline = hunter.gate(right.source, right.runner, self._jury).pipeline

    def run(self) -> int:
        """The cheap runs come first: most edits fall on a small test, and most of the rest are not wrong."""
        cases = [test.case for test in self._bench.tests]
        count = max(1, min(_SMALL_TESTS, sum(test.size <= _SMALL for test in self._bench.tests)))
        if not (small := self._passes(cases[:count])):
            return 0
        mutants = self._mutants = Mutants(self._pipeline, self._right.source, small[0], _EDITS)
        survivors = self._surviving(mutants.edits, small)
        drawn = self._passes(self._drawn()) if survivors else []
        wrong = {edit: trial for edit, trial in self._failures(survivors, drawn).items() if trial}
        survivors = list(wrong)
        for case in cases[count:]:
            survivors = survivors and self._surviving(survivors, self._passes([case]))
        self._cover({edit: wrong[edit].case for edit in survivors}, drawn)
        return len(mutants.edits)

    def _drawn(self) -> list[Case]:
        inputs, seed = self._jury.inputs, self._bench.seed
        rungs = (case for case in islice(inputs.rungs(seed), _DRAWS // 3) if len(case.input) <= _SMALL)
        made = chain(inputs.smallest(seed), inputs.tiny(seed), rungs, islice(inputs.random(seed), _DRAWS))
        valid = self._jury.validation.validate_each(list(made))
        return [each for each in valid if isinstance(each, Case) and each.trust >= Trust.LEARNT]

    def _cover(self, suspects: dict[Edit, Case], drawn: list[Trial]) -> None:
        """Greedy set cover. A test that is to be added anyway costs nothing, so it goes first."""
        added = self._passes(each.case for each in self._additions.tests) if suspects else []
        catches = [
            (
                trial.case._replace(expected=trial.expected),
                {edit for edit, failed in self._failures(list(suspects), [trial]).items() if failed},
            )
            for trial in (*added, *drawn)
        ]
        left = set(suspects)
        for _build in range(_BUILDS):
            useful = [at for at, (_case, edits) in enumerate(catches) if edits & left]
            if not useful:
                return
            best = max(
                useful,
                key=lambda at: (at < len(added), len(catches[at][1] & left), -len(catches[at][0].input)),
            )
            test, caught = catches[best][0], catches[best][1] & left
            edit = max(caught, key=lambda each: (each.weight, each))
            flaw = self._flaw(edit, suspects[edit], test)
            left -= caught if flaw else {edit}
            if flaw:
                self._bench.note(flaw._replace(facts={**flaw.facts, "others": len(caught) - 1}))

    def _flaw(self, edit: Edit, shortest: Case, test: Case) -> Flaw | None:
        """Only the edit's own build shows that it is wrong, that it passes, and that `test` would stop it."""
        bench, hunter, jury, source = self._bench, self._hunter, self._jury, self._mutants.source_of(edit)
        try:
            runner = jury.machine.build(source, self._right.limits.megabytes)
            failure = hunter.failure_on(source, runner, jury, shortest)
            if not failure or failure.verdict == "time_limit":
                return None
            edited = Performance(bench, Entrant(self._right.filed, source), runner)
            if not edited.fails(test) or any(edited.fails(each.case) for each in bench.tests):
                return None
            if len(failure.case.input) > _READABLE:
                failure = hunter.shrunk(hunter.gate(source, runner, jury), source, failure) or failure
            if hunter.is_disputed(failure):  # the edit may be the very mend
                return None
        except (CompileError, BanryeError):  # a checker may trip over what it prints
            return None
        if not (remedy := self._additions.offer(test, None, "edit")):
            return None
        facts, subtask = {"fix": self._mutants.change_of(edit)}, first_subtask(bench.jury, failure.case)
        return Flaw("edit passes", False, facts, self._right.filed.path, None, failure, subtask, remedy)

    def _passes(self, cases: Iterable[Case]) -> list[Trial]:
        trials = self._bench.pool.map(self._pipeline.judge.try_one, map(loaded, cases))
        return [each for each in trials if each.verdict == "passed" and each.is_judged]

    def _surviving(self, edits: list[Edit], trials: list[Trial]) -> list[Edit]:
        return [edit for edit, failed in self._failures(edits, trials).items() if not failed]

    def _failures(self, edits: list[Edit], trials: list[Trial]) -> dict[Edit, Trial | None]:
        work, seconds = self._jury.machine.work, _BACKSTOP * max(self._bench.budget, 5)
        return self._mutants.failures(edits, trials, Allowance(10**9, work() + seconds, work))
