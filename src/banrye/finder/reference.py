"""References as the oracle. The first gives the answers, and may be a brute force whose reach is learnt."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from banrye.finder import effort
from banrye.finder.helpers import Helpers
from banrye.finder.oracle import Answer, Oracle
from banrye.finder.reach import Reach, Size
from banrye.finder.sizes import size_names, size_of
from banrye.languages.endings import recursed_too_deep
from banrye.languages.sources import Source
from banrye.problems.problem import Case, Problem, Trust
from banrye.running.runs import Run

_TINY_BYTES = 24
_FEW_ANSWERS = 5
_FIRST_TIME_OUTS = 3  # a reference that has finished nothing by then is not asked again


class References(Oracle):
    def __init__(self, problem: Problem, helpers: Helpers) -> None:
        self._problem, self._helpers, self._first = problem, helpers, problem.references[0]
        # What it answers at once, on a random input's leash, and at all.
        self._quick, self._leashed, self._patient = (Reach(size_names(problem.format)) for _reach in range(3))
        self._start_up: float | None = None  # its quickest run
        self._fresh_start_up: float | None = None  # and of those in a process of their own
        self._slowest = 0.0
        self._insisted: Size = {}
        self._answered = self._time_outs = self._longest = 0

    def answers(self, cases: Sequence[Case]) -> list[Answer]:
        answers = super().answers(cases)
        waiting = [
            (place, size_of(self._problem.format, case))
            for place, case in enumerate(cases)
            if case.expected is None
        ]
        if not waiting:  # then it need not even be built
            return answers
        runner, limits = self._helpers.runner(self._first), self._helpers.limits(self._first)
        # A batch ends at a time-out, and what that teaches may spare the rest their runs.
        while asked := [(at, size, wait) for at, size in waiting if (wait := self._wait(cases[at], size))]:
            batch = list(takewhile(lambda each: each[2] == asked[0][2], asked))
            seconds = min(batch[0][2], limits.seconds)
            runs = runner.run_each(
                [([], cases[at].input) for at, *_ in batch], limits._replace(seconds=seconds)
            )
            for (place, size, _wait), run in zip(batch, runs, strict=False):
                answers[place] = self._answer(cases[place], size, run, seconds)
            waiting = [(place, size) for place, size, _wait in asked[len(runs) :]]
        return answers

    def opinions(self, case: Case) -> list[tuple[Source, Run]]:
        # An .out file answers for an input of any size, so a brute force gets no longer than elsewhere.
        seconds = 0 if self._problem.accepted else effort.INSISTENCE * self._patience()
        sources = self._problem.references
        runs = [(source, self._helpers.run_fresh(source, case.input, seconds=seconds)) for source in sources]
        return [(source, run) for source, run in runs if not self._is_overwhelmed(case, run)]

    def is_quick(self, case: Case) -> bool:
        return not self._quick.is_limited or self._quick.covers(size_of(self._problem.format, case))

    def reaches(self, case: Case) -> bool:
        return self._leashed.covers(size_of(self._problem.format, case))

    def might_reach(self, case: Case) -> bool:
        tiny = len(case.input) <= _TINY_BYTES
        return tiny and self._leashed.is_guessing(size_of(self._problem.format, case))

    def give_up_on(self, case: Case) -> None:
        for reach in (self._quick, self._leashed, self._patient):
            reach.note_hard(size_of(self._problem.format, case))

    def insist_below(self, case: Case) -> None:
        self._insisted = size_of(self._problem.format, case)

    def _patience(self) -> float:
        if self._start_up is None:
            return effort.FIRST_PATIENCE
        return effort.patience(self._start_up)

    def _wait(self, case: Case, size: Size) -> float:
        """How many seconds the reference gets on this input; 0 where it is not worth asking."""
        if case.kind in ("given", "saved"):
            return float("inf") if self._problem.accepted else effort.INSISTENCE * self._patience()
        if self._time_outs >= _FIRST_TIME_OUTS and not self._answered:
            return 0
        if case.kind == "shrunk" and all(size[name] <= self._insisted.get(name, 0) for name in size):
            return self._patience() + 2 * self._slowest
        problem = self._problem
        if case.kind == "random" and self._start_up is not None:
            is_covered = self._leashed.covers(size)
            leash = effort.leash(self._start_up, quick=self._quick.covers(size) or not is_covered)
            least = effort.least_leash(self._fresh_start_up or 0)
            return max(leash, least) * (is_covered or self.might_reach(case))
        if not self._patient.covers(size):
            return 0
        if problem.accepted:
            return problem.limits_for(self._first).seconds if case.trust.is_guess else float("inf")
        if problem.own_format or case.trust is Trust.LEARNT:
            return self._patience()
        # A generator's inputs come in the sizes that its author chose, so they get the time that they need.
        return self._patience() + 2 * self._slowest if self._answered >= _FEW_ANSWERS else float("inf")

    def _answer(self, case: Case, size: Size, run: Run, seconds: float) -> Answer:
        if run.verdict == "runtime_error" and self._helpers.runner(self._first).warm and not run.was_fresh:
            run = self._helpers.run_fresh(self._first, case.input, seconds=seconds)
        if run.verdict == "passed":
            self._note_answered(case, size, run)
            return Answer(run.output, run.seconds)
        if not self._is_overwhelmed(case, run):
            return Answer(None, run.seconds, crash=run)
        self._time_outs += 1
        # Running out a leash shows nothing about a longer one.
        on_leash = run.verdict == "time_limit" and case.kind == "random"
        if not on_leash:
            self._patient.note_hard(size)
        if not (on_leash and self._quick.covers(size)):
            self._leashed.note_hard(size)
        self._quick.note_hard(size)
        return Answer(None, run.seconds)

    def _note_answered(self, case: Case, size: Size, run: Run) -> None:
        seconds = run.seconds
        if run.was_fresh:
            self._fresh_start_up = min(self._fresh_start_up or seconds, seconds)
        self._answered, self._longest = self._answered + 1, max(self._longest, len(case.input))
        self._start_up = seconds if self._start_up is None else min(self._start_up, seconds)
        self._slowest = max(self._slowest, seconds)
        self._patient.note_easy(size)
        if seconds <= effort.leash(self._start_up, quick=False):
            self._leashed.note_easy(size)
        else:
            self._leashed.note_hard(size, finished=True)
        if seconds <= effort.quick_answer(self._start_up):
            self._quick.note_easy(size)
        else:
            self._quick.note_hard(size, finished=True)

    def _is_overwhelmed(self, case: Case, run: Run) -> bool:
        if run.verdict != "runtime_error":
            return run.verdict not in ("passed", "wrong_answer")
        # A brute force's stack, or an array sized for small inputs, gives out with a bare signal.
        outgrown = run.status < 0 and len(case.input) > self._longest and not self._problem.accepted
        is_known_to_work = self._answered > 0 or case.kind in (
            "given",
            "saved",
        )  # those come before any other
        return is_known_to_work and (recursed_too_deep(run) or outgrown)
