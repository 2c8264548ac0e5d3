"""Every trial that a claim has to fit, each with its facts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from banrye.diagnosis.condition.facts import facts_of
from banrye.diagnosis.condition.model import Condition, Conjecture, Facts, Tally
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.pool import LONGEST, in_turns
from banrye.finder.judge import Trial
from banrye.finder.sizes import size_of
from banrye.formats.generate import extents


class Observed(NamedTuple):
    trial: Trial
    facts: Facts
    fails: bool


class Observations:
    """Conditions speak of one test case, so inputs of several are kept apart."""

    def __init__(self, evidence: Evidence) -> None:
        self._verb = "returns" if evidence.source.harness else "prints"
        self._evidence, self._form = evidence, evidence.problem.format
        self.decided: dict[bytes, Observed] = {}  # by input, the counterexample first
        self.stalled: list[Observed] = []  # ran out a shortened time limit, so they neither pass nor fail
        self.several: list[Trial] = []
        self._met: set[bytes] = set()
        self._earlier = {trial.case.input for trial in evidence.earlier}
        pool = evidence.pool
        known = [
            evidence.failure,
            *in_turns(pool.failing, pool.passing),
            *evidence.sampler.history(evidence.earlier),
        ]
        # Long inputs are costly to describe, so they wait until there is a claim to test.
        self._waiting = known
        self.add([each for each in known if len(each.case.input) <= LONGEST])
        self.usual = [
            each.facts
            for each in self.decided.values()
            if not each.fails and each.trial.case.kind != "shrunk"
        ]

    @property
    def sides(self) -> tuple[list[Facts], list[Facts]]:
        """Of those that fail, and those that pass."""
        decided = self.decided.values()
        return [each.facts for each in decided if each.fails], [
            each.facts for each in decided if not each.fails
        ]

    def facts(self, trial: Trial) -> Facts | None:
        """None for an input of several test cases, or one that the format cannot read."""
        if self._evidence.sampler.has_several_tests(trial.case) or (self._form and trial.case.values is None):
            return None
        facts = facts_of(self._form, trial.case)
        facts.verb = self._verb
        facts.note_run(trial.expected, trial.run.output if trial.run.verdict == "passed" else None)
        return facts

    def add(self, trials: Iterable[Trial]) -> None:
        new = list({each.case.input: each for each in trials if each.case.input not in self._met}.values())
        self._met.update(trial.case.input for trial in new)
        for trial in new:
            self._evidence.sampler.pace.note(trial)
            if not (facts := self.facts(trial)):
                self.several += [trial] * (trial.case.values is not None and not self._has_stalled(trial))
                continue
            if self._has_stalled(trial):
                self.stalled.append(Observed(trial, facts, True))
            else:
                self.decided[trial.case.input] = Observed(trial, facts, trial.verdict != "passed")

    def catch_up(self) -> None:
        self.add(self._waiting)
        self._waiting = []

    def refutes(self, claim: Conjecture) -> bool:
        holds, hangs_on = claim.condition.holds, self._evidence.sampler.pace.hangs_on
        if any(claim.is_refuted_by(holds(each.facts), each.fails) for each in self.decided.values()):
            return True
        stalled = (each for each in self.stalled if claim.is_refuted_by(holds(each.facts), True))
        return any(hangs_on(each.trial.case) for each in stalled)

    def is_refuted_by_several(self, claim: Conjecture) -> bool:
        """An input of several test cases should fail just where one of them meets the condition."""

        def meets(trial: Trial) -> bool:
            tests = self._evidence.sampler.tests(trial.case)
            return any(claim.condition.holds(facts_of(self._form, test)) for test in tests)

        several = () if claim.condition.needs_run else self.several
        return any(claim.is_refuted_by(meets(trial), trial.verdict != "passed") for trial in several)

    def tally(self, condition: Condition, meets: bool) -> Tally:
        fails = [each.fails for each in self.decided.values() if condition.holds(each.facts) == meets]
        return Tally(sum(fails), len(fails))

    def reached(self) -> dict[str, int]:
        """One large failure that the search came upon is no test of its size."""
        tried = (each.trial.case for given, each in self.decided.items() if given not in self._earlier)
        sizes = [size_of(self._form, case) for case in (self._evidence.failure.case, *tried)]
        bounds = list(extents(self._form)) if self._form else []
        if self._evidence.sampler.tests(self._evidence.failure.case) and bounds and bounds[0].dimension:
            del bounds[0]  # the number of test cases, and a condition speaks of one
        reached = {extent: max(size[extent.name] for size in sizes) for extent in bounds}
        fields = self._form.body.measure([]) if self._form else ()
        names = {field.name: f"max({field.name})" for field, _size in fields if not field.scalar}
        return {names.get(it.name, it.name): most for it, most in reached.items() if 2 * most < it.most}

    def _has_stalled(self, trial: Trial) -> bool:
        """The search's own time limits were whole ones, and an endless loop outlasts any."""
        is_sure = self._evidence.failure.verdict == "time_limit" or trial.case.input in self._earlier
        return trial.verdict == "time_limit" and not is_sure
