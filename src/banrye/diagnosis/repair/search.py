"""The search for a fix: small edits, larger ones where those did good, and then a second edit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.pool import in_turns
from banrye.diagnosis.repair.bench import EditBench
from banrye.diagnosis.repair.grades import Grade, Suspect
from banrye.diagnosis.repair.partial import Edited, Partial, tried_out
from banrye.diagnosis.repair.pointing import Pointer
from banrye.diagnosis.repair.proof import Proof, can_prove, is_short
from banrye.diagnosis.repair.switches import Switches
from banrye.errors import BanryeError
from banrye.finder import diagnosis_effort
from banrye.finder.judge import Trial
from banrye.languages.common.edits import Edit, Fix
from banrye.running.runs import CompileError

_OWN_BUILDS = 3  # for edits that no switchboard holds: this many if aimed, and as many if not
_WORTH_A_BUILD, _WORTH_A_BOARD = 6, 3  # least weights
_FEWEST_FAILURES = 5
_PROMISING = 0.6  # the worth of a small edit, below which no build of larger ones gave a real program a fix
_STARTS = 2  # edits to try a second one on
_MORE_CARE = 3  # times the fresh small inputs, for an edit that was picked from far more


class FixSearch:
    def __init__(self, evidence: Evidence, switches: Switches | None) -> None:
        self._evidence = evidence
        switches = switches or Switches(evidence.pipeline, evidence.source)
        self._bench = EditBench(evidence, switches, *self._trials())
        self._pointer = Pointer(evidence, self._bench)
        self._building = evidence.allow(diagnosis_effort.FIX_SEARCH)
        self._has_caught_up = False
        self._can_prove = can_prove(evidence)
        self._care = 1
        self._defeats: list[Trial] = []  # of the edits that were no fix
        self._best: Proof | None = None  # that has passed the small inputs
        self._halfway: Edit | None = None  # aimed at a known cause, it mends the counterexample and no more
        self._unproved: Edited | None = None  # that had failed nothing when its proof stopped
        self._beaten: set[tuple[Fix, ...]] = set()  # the changes that their proofs saw fail
        self._partial: Partial | None = None
        self._suspect: Suspect | None = None  # where no edit is a fix

    def finding(self) -> Finding:
        if not self._bench.switches.schema:  # there will be no compiler to wait for
            self._catch_up()
        if self._is_worth_it:
            with suppress(BanryeError, CompileError):  # what cannot be built or run shows nothing more
                self._search()
                if self._unproved and not (self._best or self._partial):
                    self._partial = tried_out(
                        self._evidence, self._unproved, *self._trials(), is_beaten=False
                    )
            self._bench.switches.stop()
        self._catch_up()
        if self._best:
            return self._best.finding()
        if self._partial and self._partial.is_harmless and not self._partial.is_untested:
            return self._partial.finding(self._evidence)
        return self._pointer.finding(self._suspect)

    def _catch_up(self) -> bool:
        """Have the conditions looked for, and take up their trials. Whether that was still to do.

        It is put off until a compiler is at work, as it keeps only one core busy.
        """
        if self._has_caught_up:
            return False
        left = self._building.deadline - self._building.clock()
        self._evidence.find_conditions()
        self._bench.know(*self._trials())
        self._building, self._has_caught_up = self._evidence.allow(left), True
        return True

    def _trials(self) -> tuple[list[Trial], list[Trial]]:
        """Those that fail, led by the shortest that fails as the counterexample does; and those that pass."""
        pool, failure = self._evidence.pool, self._evidence.failure
        # A time-out on a short leash may be a program that is merely slow.
        failing = [each for each in pool.failing if each.verdict != "time_limit" or each.fails_like(failure)]
        gate = next((each for each in failing if each.fails_like(failure)), failure)
        return [gate, *(each for each in failing if each is not gate)], pool.passing

    @property
    def _is_worth_it(self) -> bool:
        """Where no answer is known, taking out the line that crashes would count as a cure."""
        return self._can_prove or self._bench.failing[0].expected is not None

    @property
    def _is_over(self) -> bool:
        """Where the large inputs take too long for one edit, they do for any."""
        return bool(self._best and not self._best.defeat) or self._evidence.allowance.expired

    @property
    def _may_build(self) -> bool:
        """With time left for its runs, and for the experiments that follow."""
        needed = diagnosis_effort.STEP + diagnosis_effort.FIX_BUILDS * bool(self._bench.switches.schema)
        return not (self._is_over or self._building.expired) and self._evidence.has_time(needed)

    @property
    def _knows_the_failures(self) -> bool:
        """Among thousands of larger edits, one mends a few rare failures by luck."""
        is_exact = any(each.fails_when for each in self._evidence.findings)
        return is_exact or len(self._bench.failing) >= _FEWEST_FAILURES

    def _search(self) -> None:
        bench = self._bench
        self._first_round(bench)
        if self._best:
            return
        self._care = _MORE_CARE
        if self._halfway:
            self._partial = self._tried_out(self._halfway)
            self._go_on_from(self._partial)
            return
        if not self._knows_the_failures:
            self._catch_up()
        grades = bench.grades()
        suspect = bench.suspect(grades)
        held, later = self._second_round(grades)
        bench.build_ahead(later)
        self._catch_up()
        if suspect and suspect.edit:
            self._evidence.build_ahead(self._edited(suspect.edit).source)
        slips = sorted((each for each in grades if each.as_a_slip), key=lambda each: -each.as_a_slip)
        starts = [each.edit for each in slips[:_STARTS]]
        # One edit is likelier than two, but the pairs can be run while the other board is built.
        for edits in (bench.survivors(held), *map(bench.pairs, starts), bench.survivors(later)):
            if not self._best and self._evidence.has_time():
                self._prove_each(bench, edits)
        if not self._best:
            self._settle_for(suspect or bench.suspect(bench.grades()))

    def _second_round(self, grades: list[Grade]) -> tuple[list[Edit], list[Edit]]:
        """The small edits that are left, and larger ones: those on a board, and those worth another."""
        bench = self._bench
        if not bench.is_faithful or not self._evidence.has_time():
            return [], []
        larger = []
        if self._knows_the_failures:
            good = [(each.edit.line, each.worth) for each in grades]
            good += [(test.step.line, test.share)] if (test := self._pointer.decisive) else []
            larger = bench.untried(bench.larger_edits(good))
        edits = list(in_turns(left := bench.untried(bench.small_edits), larger))
        held = [each for each in edits if bench.built_with([each])]
        is_near = larger and any(each.worth >= _PROMISING for each in grades)
        rest = [each for each in (edits if is_near else left) if not bench.built_with([each])]
        is_worth_it = self._may_build and (is_near or any(each.weight >= _WORTH_A_BOARD for each in rest))
        return held, rest if is_worth_it else []

    def _settle_for(self, suspect: Suspect | None) -> None:
        self._suspect = suspect
        if suspect and suspect.edit and not self._is_over:
            partial = self._tried_out(suspect.edit)
            self._partial = partial if partial and not partial.is_lucky else None

    def _aimed_apart(self, bench: EditBench) -> Iterator[Edit]:
        """The edits for the cause that was named, where each needs a build of its own."""
        return (edit for edit in bench.small_edits if bench.is_aimed(edit) and not bench.switches.holds(edit))

    def _first_round(self, bench: EditBench) -> None:
        edits, switches = bench.small_edits, bench.switches
        self._one_by_one(bench, self._aimed_apart(bench))
        if not self._is_over and self._evidence.has_time() and (held := bench.untried(edits)):
            self._prove_each(bench, bench.survivors(held))

        def needs_a_build(edit: Edit) -> bool:
            if switches.holds(edit):  # undefined behaviour may show in no build but the real one
                return not bench.is_faithful and (bench.is_aimed(edit) or edit.weight >= _WORTH_A_BUILD)
            # A type or a size that is too small would have been named by now, and its edits aimed.
            is_size = switches.schema and switches.schema.sets_size(edit)
            return edit.weight >= _WORTH_A_BUILD and not (edit.mends or is_size)

        self._one_by_one(bench, filter(needs_a_build, edits))

    def _go_on_from(self, partial: Partial | None) -> None:
        """It may have mended one bug of two."""
        if not (partial and self._may_build):
            return
        trials = sorted((*partial.had_failed, *partial.had_passed), key=lambda each: len(each.case.input))
        if failing := [each for each in trials if each.verdict not in ("passed", "time_limit")]:
            passing = [each for each in trials if each.verdict == "passed"]
            bench = EditBench(
                self._evidence, Switches(self._evidence.pipeline, partial.edited.source), failing, passing
            )
            bench.tests += self._bench.tests
            self._first_round(bench)

    def _one_by_one(self, bench: EditBench, edits: Iterable[Edit]) -> None:
        for edit in islice(edits, _OWN_BUILDS):
            if self._may_build:
                self._prove_each(bench, [edit])

    def _prove_each(self, bench: EditBench, edits: Iterable[Edit]) -> None:
        for edit in edits:
            if not self._can_prove:
                continue
            edited = self._edited(edit, bench)
            if not self._has_caught_up:
                self._evidence.build_ahead(edited.source)
            if self._catch_up() and not bench.still_survives(edit):
                continue
            proof = Proof(self._evidence, edited, self._care)
            proof.run(self._defeats, bench.tests)
            defeat = proof.defeat
            if proof.has_passed_the_small and not (defeat and (self._best or is_short(defeat))):
                self._best = proof
            elif proof.has_passed_the_counterexample and bench is self._bench and bench.is_aimed(edit):
                self._halfway = self._halfway or edit
            elif proof.has_passed_the_counterexample and not defeat and self._evidence.allowance.expired:
                self._unproved = edited
            self._beaten |= {edited.lines} if defeat else set()
            if self._is_over or not self._evidence.has_time():
                return
            if defeat:
                self._learn_from(defeat, bench)

    def _learn_from(self, defeat: Trial, bench: EditBench) -> None:
        self._defeats.insert(0, defeat)
        # A run that was cut short does not say how long a large input may take.
        if defeat.verdict == "wrong_answer" or is_short(defeat):
            bench.tests.insert(0, defeat)
        if is_short(defeat):
            for own in self._evidence.sampler.run([defeat.case._replace(expected=defeat.expected)]):
                (self._bench.passing if own.verdict == "passed" else self._bench.failing).append(own)

    def _edited(self, edit: Edit, bench: EditBench | None = None) -> Edited:
        evidence, text = self._evidence, (bench or self._bench).text
        return Edited(replace(evidence.source, edited=edit.applied(text)), edit.changes(text, evidence.text))

    def _tried_out(self, edit: Edit) -> Partial | None:
        bench, edited = self._bench, self._edited(edit)
        is_beaten = edited.lines in self._beaten or not bench.still_survives(edit)
        return tried_out(self._evidence, edited, bench.failing, bench.passing, is_beaten)
