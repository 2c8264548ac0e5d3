"""The search for a fix: the likeliest edits are screened first, and the smallest are proved first."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.findings import Trace
from banrye.diagnosis.meter import Meter
from banrye.diagnosis.pool import in_turns, spread
from banrye.diagnosis.repair.edits import Edit, Hints, propose
from banrye.diagnosis.repair.proof import Proof, can_prove, is_short
from banrye.diagnosis.repair.screening import Effect, Screening
from banrye.diagnosis.repair.suspects import Grade, NearMiss, Suspect, single_out
from banrye.diagnosis.repair.switches.board import Switchboard
from banrye.diagnosis.repair.switches.compiled import SchemaBoard
from banrye.diagnosis.repair.switches.hosted import HostedBoard
from banrye.diagnosis.repair.traces import Traces
from banrye.finder.judge import Trial
from banrye.languages.common.repair.program import ParsedProgram
from banrye.languages.common.repair.schema import Schema

# Seconds of work.
_BUILDING = 3.0  # after which no more builds are begun, but for a fresh search
_SCREENING = 2.0  # for the edits of one switchboard
_BETTERING = 0.5  # for the edits that would be preferred to one that has passed
_GRADING = 0.7
_LAST_PROOF = 6.0  # after which no fresh search is begun, but for the first
_LATEST = 8.0  # into the whole diagnosis, after which only the first build is still begun

_AIMED = 30  # how much likelier an edit is where the mistake that it mends has been shown
_POINTED_AT = 3  # and where another experiment has pointed at its line
_READING = 0.25  # and on a line that reads the input, which can mend a fault far from it
_SCHEMA_EDITS = 500
_OWN_BUILDS = 3  # for edits that no switchboard holds: this many if aimed, and as many if not
_WORTH_A_BUILD = 6  # the least weight
_TRACES = 12  # of failing runs, and of passing ones
_GRADED_ON = 12  # failing inputs, and passing ones


class FixSearch:
    def __init__(self, evidence: Evidence, program: ParsedProgram) -> None:
        self._evidence, self._program = evidence, program
        self._meter = Meter(evidence.allowance)
        pool, failure = evidence.pool, evidence.failure
        # A time-out on a short leash may be a program that is merely slow.
        self._failing = [
            each for each in pool.failing if each.verdict != "time_limit" or failure.verdict == "time_limit"
        ]
        self._passing = pool.passing
        self._gate = next((each for each in self._failing if each.fails_like(failure)), failure)
        self._failing = [each for each in self._failing if each is not self._gate]
        self._tests = list(in_turns(self._failing[::-1], self._passing[::-1]))
        self._hints = self._read_hints()
        self._can_prove = can_prove(evidence)
        self._menders: dict[Screening, list[Edit]] = {}  # of the gate
        self._swaying: Counter[int] = Counter()  # each line's edits that change the gate's output
        self._defeats: list[Trial] = []  # of the edits that were no fix
        self._near_miss: NearMiss | None = None
        self._has_tried_a_proof = False
        self._traces = Traces(program)
        self.trace: Trace | None = None
        self.fix: Edit | None = None
        self.inputs = 0  # that the fix has passed

    def run(self) -> None:
        repairs = self._evidence.source.language.repairs
        if repairs and repairs.schema:
            self._with_schemas(repairs.schema(self._program))
        elif screening := self._open(
            HostedBoard(self._evidence.pipeline.judge, self._evidence.source, self._program)
        ):
            self._screen(screening, self._edits())

    def suspect(self) -> Suspect | None:
        """For a search that has found no fix."""
        has_cause = any(finding.mistake and finding.lines for finding in self._evidence.findings)
        if self._near_miss or has_cause:  # the line of a cause rests on more than the rest would
            return self._near_miss
        return single_out(self._grades(), self._swaying)

    @property
    def _is_over(self) -> bool:
        """Where the large inputs take too long for one edit, they do for any."""
        return bool(self.fix or (self._near_miss and not self._near_miss.is_defeated))

    def _with_schemas(self, schema: Schema) -> None:
        edits = self._in_order(self._edits())
        held = {edit for edit in edits if schema.site_of(edit)}
        self._one_by_one([edit for edit in edits if edit not in held and self._is_aimed(edit)])
        waiting = [edit for edit in edits if edit in held]
        # A type or a size that is too small would have been named by now, and its edits aimed.
        rest = [edit for edit in edits if edit not in held and not (edit.mends or schema.sets_size(edit))]
        while schema.takes_arguments and not self._is_over:
            if not (
                screening := self._open(
                    SchemaBoard(
                        self._evidence.pipeline.judge,
                        self._evidence.source,
                        schema,
                        waiting[:_SCHEMA_EDITS],
                        all(
                            trial.run.seconds < 0.004
                            for trial in self._evidence.controls[-3:] or [self._evidence.failure]
                        ),
                    )
                )
            ):
                rest += waiting  # undefined behaviour may show in no build but the real one
                break
            self._screen(screening, list(filter(screening.board.holds, waiting)))
            waiting = [edit for edit in self._in_order(waiting[_SCHEMA_EDITS:]) if self._is_reached(edit)]
            if not waiting or self._is_late(_BUILDING):
                break
        rest = [
            edit for edit in self._in_order(rest) if self._is_aimed(edit) or edit.weight >= _WORTH_A_BUILD
        ]
        self._one_by_one(rest)

    def _is_late(self, seconds: float, grace: float = 0) -> bool:
        return self._meter.past(seconds) or self._evidence.is_past(_LATEST + grace)

    def _open(self, board: Switchboard) -> Screening | None:
        screening = Screening(self._evidence.pipeline, board)
        usual = sorted(self._passing, key=lambda trial: trial.run.seconds)[len(self._passing) // 2 :][:1]
        if not screening.is_faithful([*usual, self._gate]):
            return None
        if not self._traces.has_any:
            trials = [self._gate, *in_turns(spread(self._passing, _TRACES), spread(self._failing, _TRACES))]
            self.trace = screening.traces
            traced = screening.traces(trials)
            for trial, lines in traced if traced and traced[0][0] is self._gate else ():
                self._traces.note(lines, trial.verdict == "passed")
        return screening

    def _edits(self) -> list[Edit]:
        # Where no answer is known, taking out the line that crashes would count as a cure.
        if self._gate.expected is None and not self._can_prove:
            return []
        nodes = [node for node in self._program.live_nodes() if self._traces.may_matter(node)]
        return propose(self._program, self._hints, nodes)

    def _in_order(self, edits: list[Edit]) -> list[Edit]:
        return sorted(filter(self._promise, edits), key=lambda edit: -self._promise(edit))

    def _promise(self, edit: Edit) -> float:
        return edit.weight * (_AIMED if self._is_aimed(edit) else 1) * self._suspicion(edit.line)

    def _suspicion(self, line: int) -> float:
        is_reading = self._program.reads_input(line)
        prior = _POINTED_AT if line in self._hints.lines else _READING if is_reading else 1
        return prior * self._traces.suspicion(line)

    def _rank(self, edit: Edit) -> tuple[bool, int, float]:
        """Among edits that pass, the lowest is offered."""
        return not self._is_aimed(edit), edit.size(self._program.text), -self._promise(edit)

    def _is_aimed(self, edit: Edit) -> bool:
        return bool(edit.mends) and edit.mends == self._hints.mistake

    def _is_reached(self, edit: Edit) -> bool:
        return self._traces.is_reached(edit.line)

    def _screen(self, screening: Screening, edits: list[Edit]) -> None:
        untried, until = dict.fromkeys(self._in_order(edits)), self._meter.spent + _SCREENING
        for passing in self._survivors(screening, list(untried), untried, until):
            if not (passing and self._can_prove):
                continue
            best = min(map(self._rank, passing))
            better = [edit for edit in untried if self._rank(edit) < best]
            passing += chain(*self._survivors(screening, better, untried, self._meter.spent + _BETTERING))
            passing.sort(key=self._rank)
            while passing and not (self._has_tried_a_proof and self._is_late(_LAST_PROOF, grace=1)):
                self._prove(passing.pop(0))
                if self._is_over:
                    return
                # A failed proof adds a test, which may rule out the next ones too.
                passing = screening.passing(passing, self._tests, self._meter.until(until + _BETTERING + 1))

    def _survivors(
        self, screening: Screening, edits: list[Edit], untried: dict[Edit, None], until: float
    ) -> Iterator[list[Edit]]:
        """Those that pass the tests, a batch at a time. Each that is tried leaves `untried`."""
        for batch in screening.effects(edits, [self._gate], self._meter.until(until)):
            effects = {edit: effect for edit, (effect,) in batch.items() if edit in untried}
            for edit, effect in effects.items():
                del untried[edit]
                if effect in (Effect.RIGHT, Effect.OTHER):
                    self._swaying[edit.line] += 1
            menders = [edit for edit, effect in effects.items() if effect is Effect.RIGHT]
            self._menders.setdefault(screening, []).extend(menders)
            yield screening.passing(menders, self._tests, self._meter.until(until + 1))

    def _one_by_one(self, edits: list[Edit]) -> None:
        for edit in edits[:_OWN_BUILDS] if self._can_prove else ():
            if self._is_over or self._is_late(_BUILDING):
                return
            self._prove(edit)

    def _prove(self, edit: Edit) -> None:
        proof, self._has_tried_a_proof = Proof(self._evidence, edit, self._program.text), True
        if proof.holds(self._defeats, self._tests):
            self.fix, self.inputs = edit, proof.inputs
            return
        defeat = proof.defeat
        if proof.has_passed_the_small and not (defeat and (self._near_miss or is_short(defeat))):
            self._near_miss = NearMiss(edit, proof.inputs, is_defeated=bool(defeat))
        if defeat:
            self._defeats.insert(0, defeat)
            # A run that was cut short does not say how long a large input may take.
            if defeat.verdict == "wrong_answer" or is_short(defeat):
                self._tests.insert(0, defeat)

    def _grades(self) -> list[Grade]:
        """Empty where time is too short to grade every line, since the one left out may be the rival."""
        failing, passing = [self._gate, *spread(self._failing, _GRADED_ON)], spread(self._passing, _GRADED_ON)
        until = self._meter.spent + (_GRADING / 4 if self._evidence.is_past(_LATEST) else _GRADING)
        grades = []
        for screening, menders in self._menders.items():
            lines = dict.fromkeys(edit.line for edit in menders)
            in_fair_order = in_turns(*([edit for edit in menders if edit.line == line] for line in lines))
            for batch in screening.effects(list(in_fair_order), failing + passing, self._meter.until(until)):
                for edit, effects in batch.items():
                    mended = effects[: len(failing)].count(Effect.RIGHT)
                    broken = len(passing) - effects[len(failing) :].count(Effect.RIGHT)
                    grades.append(Grade(edit.line, mended, len(failing), broken, len(passing)))
        graded = {grade.line for grade in grades}
        return grades if all(edit.line in graded for edit in chain(*self._menders.values())) else []

    def _read_hints(self) -> Hints:
        def words(texts: list[bytes]) -> list[str]:
            text = b"\n".join(each[:200] for each in texts).decode(errors="replace")
            return list(dict.fromkeys(re.findall(r"(?<!\S)(?!-?[\d.]+(?!\S))\S+", text)))

        trials = [self._gate, *self._failing[:20]]
        printed = set(words([each.run.output for each in trials[:1]]))
        wanted = [word for word in words([each.expected or b"" for each in trials]) if word not in printed][
            :4
        ]
        given = words([each.case.input for each in trials])[:4]
        mistake = self._evidence.mistake
        lines = [line for finding in self._evidence.findings for line in finding.lines]
        return Hints(
            tuple(dict.fromkeys([*wanted, *"".join(wanted[:1])[:3]])),
            tuple(given),
            mistake.id if mistake else "",
            tuple(line for line in lines if line <= len(self._program.lines)),
        )
