"""Several solutions to one problem, which share inputs, answers and counterexamples."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from pathlib import Path

from banrye.checking import events
from banrye.checking.beginning import begin
from banrye.checking.events import Tell
from banrye.checking.investigation import Investigation
from banrye.checking.one_solution import classify, effort_for, first_cases, or_warn
from banrye.checking.samples import one_of_a_class, require_one_problem
from banrye.checking.saving import LastCounterexample, save_pair
from banrye.checking.setup import Setup, StrPath, compared_only_with_itself, seed_or_random, without_itself
from banrye.errors import BanryeError, BrokenProblem
from banrye.finder.effort import Effort
from banrye.finder.judge import Trial
from banrye.finder.jury import Jury
from banrye.i18n import _
from banrye.problems.problem import Case, Trust

# Each solution's part of the budget falls no further than this; shared inputs and answers make up for it.
_LEAST_SHARE = 0.25


def check_all(
    setup: Setup,
    problem: StrPath | int | None,
    solutions: Sequence[StrPath],
    reader_of: Callable[[StrPath], Tell],
    *,
    seed: int | None = None,
    budget: float | None = None,
    input: StrPath | None = None,
    save: StrPath | None = None,
) -> None:
    """`reader_of` is asked as each solution's turn comes. Raises only where the problem is at fault."""
    folder = setup.save_folder(save)
    whole = effort_for(setup, budget)
    loaded = setup.problem(problem, solutions[0])
    if problem is None:
        require_one_problem([setup.folder / each for each in solutions])
    first = first_cases(setup, loaded, input, LastCounterexample(loaded, setup.folder))
    loaded = loaded.allowing(case.input for case in first if case.kind == "given")
    with setup.jury(loaded, remember=True) as (jury, pool):
        jury.build(pool)
        each = whole.budget * max(_LEAST_SHARE, 1 / len(solutions))
        classroom = _Classroom(setup, jury, pool, seed_or_random(seed), each, first)
        for solution in solutions:
            classroom.check(solution, reader_of(solution))
        classroom.cross()
        if folder:
            classroom.save(folder)


class _Classroom:
    def __init__(
        self, setup: Setup, jury: Jury, pool: Executor, seed: int, budget: float, first: list[Case]
    ) -> None:
        self._setup, self._jury, self._pool = setup, jury, pool
        self._seed, self._budget, self._first = seed, budget, first
        self._checked: list[Investigation] = []
        self._tripped: BrokenProblem | None = None  # the first time that a checker or an interactor did
        self._has_judged = False

    def check(self, solution: StrPath, tell: Tell) -> None:
        def watched(event: events.Event) -> None:
            self._has_judged |= isinstance(event, events.NothingFailed | events.Failed)
            tell(event)

        setup, problem = self._setup, self._jury.problem
        with self._or_excused(tell):
            source = one_of_a_class(setup, problem, solution)
            if without_itself(problem, source) is not problem:
                raise BanryeError(_("{path} is the reference itself").format(path=solution))
            began = begin(setup, problem, source, self._seed, tell)
            effort = Effort(self._budget, setup.cores)
            investigation = Investigation(self._jury, began, effort, self._pool, watched)
            investigation.run([*self._first, *(failure.case for failure in self._failures(slow=False))])
            if not investigation.failure and (remark := compared_only_with_itself(problem, source)):
                tell(events.Warned(remark))
            self._checked.append(investigation)

    def cross(self) -> None:
        """Give those that have not failed the counterexamples that were found after their turn."""
        if self._tripped and not self._has_judged:
            raise self._tripped
        cases = [failure.case for failure in self._failures()]
        for investigation in self._checked:
            with self._or_excused(investigation.tell):
                if not investigation.failure:
                    investigation.try_also(cases)
                classify(investigation)

    def save(self, folder: Path) -> None:
        """Greedy set cover: few tests that together fail every solution that fails at all."""
        wrong, tests = [each for each in self._checked if each.failure], self._failures()
        caught = [{each for each in wrong if _is_caught(each, test)} for test in tests]
        left = set(wrong)
        while tests and left & set().union(*caught):
            place = max(range(len(tests)), key=lambda at: len(caught[at] & left))
            readers = [each.tell for each in caught[place] & left]
            left -= caught[place]
            with or_warn(readers[0], folder):
                path = save_pair(folder, tests[place].case.input, tests[place].expected)
                for tell in readers:
                    tell(events.SavedAsTest(path))

    @contextmanager
    def _or_excused(self, tell: Tell) -> Iterator[None]:
        """What is wrong with one solution, or a checker that trips over its output, stops nobody else."""
        problem = self._jury.problem
        judges = problem.checker, problem.interactor, *problem.more_checkers
        try:
            yield
        except BrokenProblem as error:
            if not error.program or error.program not in judges:
                raise
            self._tripped = self._tripped or error
            tell(events.NotChecked(error))
        except (BanryeError, OSError) as error:
            tell(events.NotChecked(error))

    def _failures(self, slow: bool = True) -> list[Trial]:
        """Distinct, and shortest first."""
        found = {}
        for each in self._checked:
            if (
                each.failure
                and each.failure.accuses
                and each.root
                and (slow or each.failure.verdict != "time_limit")
            ):
                root = each.root.case
                failure = each.root if each.failure.case.trust is Trust.OUTLINED else each.failure
                case = failure.case._replace(
                    kind=root.kind, origin=root.origin, trust=min(root.trust, failure.case.trust)
                )
                found[case.input] = failure._replace(case=case)
        return sorted(found.values(), key=lambda failure: len(failure.case.input))


def _is_caught(investigation: Investigation, test: Trial) -> bool:
    with suppress(BrokenProblem):  # a test on which the checker gives no verdict catches nobody
        return investigation.fails_on(test)
    return False
