"""Interactive problems: a run is a dialogue with the interactor, which holds the hidden input and judges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from banrye import languages
from banrye.errors import BrokenProblem
from banrye.finder.checker import rejects
from banrye.finder.comparison import Objection
from banrye.finder.endings import excerpt, last_words
from banrye.finder.helpers import Helpers, broken
from banrye.finder.oracle import Answer, Oracle
from banrye.finder.remarks import Remark
from banrye.finder.runner import ProcessRunner, run_once
from banrye.finder.scores import score_in, score_of
from banrye.i18n import _
from banrye.languages.endings import was_left_alone
from banrye.languages.sources import Source
from banrye.problems.calling import Calling, Papers
from banrye.problems.problem import Case, Problem
from banrye.problems.stored import loaded
from banrye.running.runs import Dialogue, Job, Limits, Program, Run

_JUNK = "print('this is ? not an answer', flush=True)"


@dataclass(frozen=True)
class Interaction(ProcessRunner):
    """A runner. A run's output is the interactor's output file, which is what a checker would be given.

    With no checker, it is the interactor's words on the score, if it gave one.
    """

    interactor: Program
    interactor_limits: Limits
    problem: Problem

    def denial(self, given: bytes, limits: Limits) -> str | None:
        return self.workspace.denied(self.program, limits)

    def run_each(self, jobs: Sequence[Job], limits: Limits) -> list[Run]:
        runs: list[Run] = []
        while len(runs) < len(jobs) and (not runs or runs[-1].verdict == "passed"):
            runs.append(self._run(jobs[len(runs)][1], limits))
        return runs

    def _run(self, hidden: bytes, limits: Limits) -> Run:
        problem, test, calling = self.problem, self._test_of(hidden), self.problem.calling
        answer = hidden if problem.answers_copy_inputs else test.expected
        files = {"hidden": hidden, "result": b"", "hidden-answer": answer or b""}
        papers = Papers(*(self.workspace.file(role, data) for role, data in files.items()))
        args = calling.arguments(papers, group := problem.judging_group(test))
        dialogue = self.workspace.converse(
            self.program, self.interactor, limits, self.interactor_limits, args
        )
        theirs = calling.ended(dialogue.interactor, papers, group)
        dialogue = dialogue._replace(interactor=theirs)
        run = dialogue.solution._replace(output=Path(papers.output).read_bytes(), dialogue=dialogue)
        score = score_of(theirs) if run.verdict == "passed" else None
        if not self.problem.checker:
            run = run._replace(output=score.words.encode() if score else b"")
        if score:
            return (
                run._replace(verdict="wrong_answer")
                if self.problem.checker and not score.is_full(None)
                else run
            )
        if run.verdict != "passed" or theirs.verdict == "passed":
            return run
        if not (rejects(theirs, calling) or was_left_alone(theirs) or theirs.status == -13):  # SIGPIPE
            assert self.problem.interactor
            raise broken(
                self.problem.interactor, theirs, f"{excerpt(hidden)}\n--\n{excerpt(dialogue.solution.output)}"
            )
        return run._replace(verdict="wrong_answer")

    def _test_of(self, hidden: bytes) -> Case:
        """For its answer and its group, which a job does not carry."""
        alike = chain(self.problem.cases, map(loaded, self._by_size.get(len(hidden), ())))
        return next((case for case in alike if case.input == hidden), Case(hidden))

    @cached_property
    def _by_size(self) -> dict[int, list[Case]]:
        found: dict[int, list[Case]] = {}
        for case in self.problem.large_cases:
            if case.stored:
                found.setdefault(case.stored[0].stat().st_size, []).append(case)
        return found


class Interactor(Oracle):
    """The oracle and the comparison where there is no checker, and so the interactor's word is final."""

    def __init__(self, references: Oracle, calling: Calling) -> None:
        self._references, self._calling = references, calling

    def answers(self, cases: Sequence[Case]) -> list[Answer]:
        return [Answer(b"") for _case in cases]

    def opinions(self, case: Case) -> list[tuple[Source, Run]]:
        return self._references.opinions(case)

    def objection(self, case: Case, expected: bytes, actual: bytes) -> Objection | None:
        if not (score := score_in(actual)):
            return None
        earned = (score_in(run.output) for _source, run in self.opinions(case))
        answers = min(filter(None, earned), default=None)
        return (
            None
            if score.is_full(answers, self._calling.scores_are_open)
            else Objection(score.shortfall(answers))
        )


def test_on_junk(interactor: Source, helpers: Helpers, cases: Sequence[Case]) -> None:
    """Raises where the interactor accepts a program that talks nonsense."""
    limits = helpers.limits(interactor)
    junk = helpers.machine.build(
        Source(interactor.path, languages.named("python"), edited=_JUNK), limits.megabytes
    )
    try:
        runs = [run_once(junk, limits, case.input) for case in cases]
    except BrokenProblem:
        return  # tripping over junk is not accepting it
    scores = [score_in(run.output) for run in runs]
    if (
        runs
        and all(run.verdict == "passed" for run in runs)
        and all(each.is_full(None) for each in scores if each)
    ):
        message = _(
            "{name} accepts junk, so the problem is broken. To reject a solution, it must exit with 1."
        )
        raise BrokenProblem(message.format(name=interactor.path))


def what_went_wrong(dialogue: Dialogue) -> Remark | str | None:
    """Plain text is the interactor's own."""
    if dialogue.deadlock:
        return Remark("deadlock")
    if dialogue.solution.verdict != "passed":
        return None
    if score := score_of(dialogue.interactor):
        return score.words
    if dialogue.interactor.verdict == "passed":
        return None
    if was_left_alone(dialogue.interactor) or dialogue.interactor.status < 0:
        return Remark("left the interactor")
    return "".join(last_words(dialogue.interactor)[-1:]) or None
