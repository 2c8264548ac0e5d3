"""One text of the program with the inputs that are known: which edits are worth trying, and what they do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.pool import by_turns_of_output, in_turns, spread
from banrye.diagnosis.repair.edits import Edit, propose, propose_larger
from banrye.diagnosis.repair.grades import Grade, Suspect, single_out
from banrye.diagnosis.repair.hints import hints_from, hints_in
from banrye.diagnosis.repair.screening import Effect, Screening
from banrye.diagnosis.repair.switches import Switches
from banrye.diagnosis.repair.traces import Traces
from banrye.finder import diagnosis_effort
from banrye.finder.effort import Allowance
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.languages.common import syntax
from banrye.languages.common.repair.program import ParsedProgram
from banrye.languages.sources import Source
from banrye.running.runs import Run

_AIMED = 30  # how much likelier an edit is where the mistake that it mends has been shown
_POINTED_AT = 3  # and where another experiment has pointed at its line
_READING = 0.25  # and on a line that reads the input, which can mend a fault far from it
_SCHEMA_EDITS = 800
_NEEDED = 6  # the promise of an edit that is worth building a board anew for
_TRACES = 12  # of failing runs, and of passing ones
_FIRST_TESTS = 2  # which most edits that mend the gate by luck fail
_HEAVY = 3  # times the usual run: such a test comes last, as a light one defeats most edits too
_GRADED_ON = 8  # failing inputs, and passing ones
_LINES_SEARCHED = 5  # for larger edits


def with_first_board(pipeline: Pipeline, source: Source, failure: Trial) -> Switches:
    """It is begun before the failure is shrunk or its cause known, which changes few of the edits."""
    switches = Switches(pipeline, source)
    program, passing = switches.program, [each for each in pipeline.remembered if each.verdict == "passed"]
    edits = filter(switches.holds, propose(program, hints_in([failure]), program.live_nodes()))
    likeliest = sorted(edits, key=lambda edit: -edit.weight * _share_of(edit.line, program))
    switches.begin(_filled(switches, likeliest[:_SCHEMA_EDITS]), not passing or _is_light(_usual(passing)))
    return switches


def _filled(switches: Switches, edits: Sequence[Edit]) -> Sequence[Edit]:
    """The first board has the watches too. Any room goes to likely clauses, which may spare a build."""
    if not switches.schema:
        return edits
    program, room = switches.program, switches.schema.cheap_edits - len(edits)
    tests = [each for each in program.live_nodes() if room > 0 and syntax.is_condition(each)]
    clauses = sorted(filter(switches.holds, propose_larger(program, tests)), key=lambda each: -each.weight)
    return [*filter(None, [switches.watches.edit]), *edits, *clauses[:room]]


def _share_of(line: int, program: ParsedProgram) -> float:
    return _READING if program.reads_input(line) else 1


def _usual(trials: Sequence[Trial]) -> Trial:
    return sorted(trials, key=lambda trial: trial.run.seconds)[len(trials) // 2]


def _is_light(trial: Trial) -> bool:
    return trial.run.seconds < diagnosis_effort.LIGHT_RUN


class EditBench:
    def __init__(
        self, evidence: Evidence, switches: Switches, failing: Sequence[Trial], passing: Sequence[Trial]
    ) -> None:
        """The trials are of this text, shortest first. The first failure is the gate for every edit."""
        self._evidence, self.switches = evidence, switches
        self._program, self.text = switches.program, switches.program.text
        self._gate = failing[0]
        self.know(failing, passing)
        self._hints, self._traces = hints_from(evidence, failing), Traces(self._program)
        self._screenings: list[Screening] = []
        self._tried: set[tuple[int, int, str]] = set()
        self._menders: dict[Edit, Screening] = {}  # of the gate
        self._swaying: Counter[int] = Counter()  # each line's edits that change the gate's output
        self.is_faithful = True  # whether a switchboard with no edit does as the program does

    def know(self, failing: Sequence[Trial], passing: Sequence[Trial]) -> None:
        """These trials, in place of those that it had. The gate stays."""
        self.failing = [self._gate, *(each for each in failing if each is not self._gate)]
        self.passing = list(passing)
        # The counterexample's own time is a fresh process's, beside which any warm run looks instant.
        self._usual = _usual(self.passing or self.failing[1:] or [self._gate])
        tests = in_turns(self.failing[:0:-1], by_turns_of_output(self.passing))
        self.tests = sorted(tests, key=lambda each: each.run.seconds > _HEAVY * self._usual.run.seconds)

    @cached_property
    def small_edits(self) -> list[Edit]:
        """The likeliest first."""
        if not self.switches.schema:  # its board holds any edit, so the traces can come first
            self._screening([])
        return self._in_order(propose(self._program, self._hints, self._program.live_nodes()))

    def build_ahead(self, edits: Sequence[Edit]) -> None:
        """The board that `survivors` will want for them, where that takes a build and a core is free."""
        self.switches.begin(edits[:_SCHEMA_EDITS], _is_light(self._usual))

    def built_with(self, edits: Sequence[Edit]) -> Screening | None:
        """A board that holds them all already."""
        return next((each for each in self._screenings if all(map(each.board.holds, edits))), None)

    def larger_edits(self, good: Iterable[tuple[int, float]]) -> list[Edit]:
        """Of the lines where a change did most `good`, up to 1, or else most to the output."""
        best = {line: 0.1 * count / self._swaying.total() for line, count in self._swaying.items()}
        for line, worth in good:
            best[line] = max(best.get(line, 0), 0.1 + worth)
        lines = sorted(best, key=lambda line: -best[line] * self._suspicion(line))[:_LINES_SEARCHED]
        nodes = [node for node in self._program.live_nodes() if node.line in lines]
        edits = propose_larger(self._program, nodes)
        return sorted(edits, key=lambda edit: -self._promise(edit) * best.get(edit.line, 0))

    def untried(self, edits: Sequence[Edit]) -> list[Edit]:
        """Those that a switchboard has yet to run, but for any that the failing run never comes to."""
        held = (each for each in edits if self.switches.holds(each) and self._is_reached(each))
        return [each for each in held if each.as_one(self.text) not in self._tried]

    def is_aimed(self, edit: Edit) -> bool:
        return bool(edit.mends) and edit.mends == self._hints.mistake

    def survivors(self, edits: Sequence[Edit]) -> Iterator[Edit]:
        """Those that pass the tests, the best first, out of as many as one board and one round can hold.

        A test that is added meanwhile counts for the next.
        """
        if not edits or not (screening := self._screening(edits[:_SCHEMA_EDITS])):
            return
        allow = self._evidence.allow
        waiting = self._in_order(filter(screening.board.holds, self.untried(edits)))  # the traces may be new
        until = allow(diagnosis_effort.SCREENING)
        while waiting and not until.expired:
            menders = self._screen(screening, waiting)
            if next(self._best_first(screening, menders), None):
                briefly = allow(diagnosis_effort.BETTERING)
                while waiting and not briefly.expired:
                    menders += self._screen(screening, waiting)
                yield from self._best_first(screening, menders)

    def still_survives(self, edit: Edit) -> bool:
        """The tests that were added since. One that no board has run does."""
        screening = self._menders.get(edit)
        return not screening or bool(screening.passing([edit], self.tests, self._evidence.allowance))

    def pairs(self, first: Edit) -> Iterator[Edit]:
        """An edit that mends the gate, with each small edit that mends what it leaves. None needs a build."""
        screening, until = self._menders[first], self._evidence.allow(diagnosis_effort.PAIRING)
        by_length = sorted(self.tests, key=lambda trial: len(trial.case.input))
        if not (left := screening.failed_by(first, by_length, until)):
            return
        # The gate need not reach the second slip, so its trace is no guide. Slips keep company, though.
        seconds = sorted(
            self.small_edits, key=lambda it: -it.weight * (1 + 8 / (1 + abs(it.line - first.line)))
        )
        both = ((pair, second) for second in seconds if (pair := screening.board.joined(first, second)))
        while not until.expired and (some := dict(islice(both, screening.batch_for([left])))):
            passing = screening.passing(list(some), [left], until)
            # The second may be a fix by itself, that the first round had no time for.
            for edits in ([some[pair] for pair in passing], passing):
                menders = screening.passing(edits, [self._gate], self._evidence.allowance)
                yield from self._best_first(screening, menders)

    def grades(self) -> list[Grade]:
        """Of the edits that mend the gate, as many as there is time for, with every line taking its turn."""
        failing, passing = spread(self.failing, _GRADED_ON), spread(self.passing, _GRADED_ON)
        until, grades = self._evidence.allow(diagnosis_effort.GRADING), []
        for screening in self._screenings:
            by_line: dict[int, list[Edit]] = {}
            for edit in (edit for edit, own in self._menders.items() if own is screening):
                by_line.setdefault(edit.line, []).append(edit)
            for batch in screening.effects(list(in_turns(*by_line.values())), failing + passing, until):
                for edit, effects in batch.items():
                    mended = effects[: len(failing)].count(Effect.RIGHT)
                    broken = len(passing) - effects[len(failing) :].count(Effect.RIGHT)
                    grades.append(Grade(edit, mended, len(failing), broken, len(passing)))
        return sorted(grades, key=lambda grade: (-grade.worth, -self._promise(grade.edit)))

    def suspect(self, grades: Sequence[Grade]) -> Suspect | None:
        return single_out(grades, self._suspicion)

    def watched(self, trial: Trial) -> Run | None:
        """Its run with the edit that `switches.watches` makes, which the first board holds."""
        edit, first = self.switches.watches.edit, next(iter(self._screenings), None)
        return first.watched(edit, trial) if edit and first and first.board.holds(edit) else None

    def turned(self, trial: Trial, turns: Sequence[int], until: Allowance) -> list[int]:
        """Those that make it pass, once it has been `watched`."""
        edit = self.switches.watches.edit
        return self._screenings[0].turned(edit, trial, turns, until) if edit else []

    def _best_first(self, screening: Screening, menders: list[Edit]) -> Iterator[Edit]:
        """Those that pass the tests. Many may be the same fix, so the later ones wait to be wanted."""
        until, size = self._evidence.allowance, self._evidence.pipeline.effort.jobs
        waiting = sorted(screening.passing(menders, self.tests[:_FIRST_TESTS], until), key=self._rank)
        while waiting:
            passing, waiting = screening.passing(waiting[:size], self.tests, until), waiting[size:]
            size *= 4
            while passing:
                yield passing.pop(0)
                passing = screening.passing(passing, self.tests, until)

    def _screen(self, screening: Screening, waiting: list[Edit]) -> list[Edit]:
        """Takes one batch from those that are waiting, and gives the edits in it that mend the gate."""
        size, until = screening.batch_for([self._gate]), self._evidence.allowance
        batch = [edit for edit in waiting[:size] if edit.as_one(self.text) not in self._tried]
        del waiting[:size]
        self._tried.update(edit.as_one(self.text) for edit in batch)
        effects = list(
            chain.from_iterable(it.items() for it in screening.effects(batch, [self._gate], until))
        )
        self._swaying.update(
            edit.line for edit, (effect,) in effects if effect in (Effect.RIGHT, Effect.OTHER)
        )
        menders = [edit for edit, (effect,) in effects if effect is Effect.RIGHT]
        self._menders |= dict.fromkeys(menders, screening)
        return menders

    def _screening(self, edits: Sequence[Edit]) -> Screening | None:
        """None where the program does otherwise in it, as one with undefined behaviour may."""
        if not self.is_faithful:
            return None
        if built := self.built_with(edits):
            return built
        needed = [edit for edit in edits if self._promise(edit) >= _NEEDED]
        edits = edits if self._screenings else _filled(self.switches, edits)
        with self._evidence.in_time():
            board = self.switches.board(edits, _is_light(self._usual), needed)
        screening = Screening(self._evidence.pipeline, board)
        self.is_faithful = screening.is_faithful([self._usual, self._gate])
        if not self.is_faithful:
            return None
        self._screenings.append(screening)
        if len(self._screenings) == 1:
            others = in_turns(spread(self.passing, _TRACES), spread(self.failing[1:], _TRACES))
            traced = screening.traces([self._gate, *others])
            for trial, lines in traced if traced and traced[0][0] is self._gate else ():
                self._traces.note(lines, trial.verdict == "passed")
        return screening

    def _in_order(self, edits: Iterable[Edit]) -> list[Edit]:
        return sorted(edits, key=lambda edit: -self._promise(edit))

    def _promise(self, edit: Edit) -> float:
        line = next(filter(self._traces.may_matter, edit.places), edit).line if edit.also else edit.line
        return edit.weight * (_AIMED if self.is_aimed(edit) else 1) * self._suspicion(line)

    def _suspicion(self, line: int) -> float:
        if line in self._hints.lines:
            return _POINTED_AT * self._traces.suspicion(line)
        return _share_of(line, self._program) * self._traces.suspicion(line)

    def _is_reached(self, edit: Edit) -> bool:
        return any(map(self._traces.may_matter, edit.places))

    def _rank(self, edit: Edit) -> tuple[bool, float]:
        """Among edits that pass, the lowest is offered: a likely slip, a small one, and where failures go."""
        likelihood = self._promise(edit) * self._suspicion(edit.line) ** 2 / edit.size(self.text)
        return not self.is_aimed(edit), -likelihood
