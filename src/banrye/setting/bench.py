"""What the steps of `verify` and `export` share: the problem, its valid tests, and the flaws so far."""

from __future__ import annotations

import os
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from banrye.checking.one_solution import effort_for
from banrye.checking.setup import Setup, StrPath
from banrye.errors import BanryeError, BrokenProblem, in_words
from banrye.finder.effort import Effort
from banrye.finder.jury import Jury
from banrye.i18n import _
from banrye.languages.build import is_installed
from banrye.languages.sources import Source
from banrye.problems.filing import Batch, Filed
from banrye.problems.problem import Case, Problem
from banrye.problems.stored import loaded
from banrye.setting.flaws import Flaw


class ValidTest(NamedTuple):
    case: Case  # with its answer, where there is one. A large one is stored, and must be `loaded`.
    counts_for: tuple[str, ...]  # the names of its groups and subtasks

    @property
    def size(self) -> int:
        """Of its input, in bytes."""
        return self.case.stored[0].stat().st_size if self.case.stored else len(self.case.input)

    @property
    def is_answered(self) -> bool:
        return bool(self.case.stored) or self.case.expected is not None


class Entrant(NamedTuple):
    """A filed solution that this machine can run."""

    filed: Filed
    source: Source


class SettersBench:
    def __init__(self, setup: Setup, jury: Jury, pool: Executor, seed: int, budget: float) -> None:
        self.setup, self.jury, self.pool, self.seed, self.budget = setup, jury, pool, seed, budget
        self.entrants: list[Entrant] = []
        self.tests: list[ValidTest] = []  # the smallest first
        self.flaws: list[Flaw] = []

    @property
    def problem(self) -> Problem:
        return self.jury.problem

    def effort(self, budget: float = 0) -> Effort:
        effort = Effort(budget, self.setup.cores)
        effort.work = self.jury.machine.work
        return effort

    def cases_up_to(self, size: int, group: Batch | None = None) -> list[Case]:
        """The tests with inputs of at most so many bytes, loaded."""
        own = (test for test in self.tests if not group or group.name in test.counts_for)
        return [loaded(test.case) for test in own if test.size <= size]

    def note(self, flaw: Flaw) -> None:
        if flaw not in self.flaws:
            self.flaws.append(flaw)

    @contextmanager
    def step(self) -> Iterator[None]:
        """What ends a check is only one more fault here, and the other steps go on."""
        try:
            yield
        except BrokenProblem as error:
            self.note(Flaw("broken", True, {"words": str(error)}))


@contextmanager
def open_bench(setup: Setup, name: StrPath, seed: int | None, budget: float | None) -> Iterator[SettersBench]:
    """The seed is the same unless one is given, so that a problem which was sound stays so."""
    whole, problem = effort_for(setup, budget).budget, _load(setup, name)
    entrants, flaws = [], []
    for filed in problem.solutions:
        try:
            entrants.append(Entrant(filed, _source_of(setup, problem, filed)))
        except (BanryeError, OSError) as error:
            flaws.append(Flaw("not run", False, {"words": in_words(error)}, filed.path))
    # Any that never gives a wrong answer may be asked for a right one.
    truthful = [each for each in entrants if "wrong_answer" not in each.filed.permitted]
    references = tuple(each.source for each in sorted(truthful, key=lambda each: not each.filed.is_accepted))
    with setup.jury(replace(problem, references=references), remember=True) as (jury, pool):
        bench = SettersBench(setup, jury, pool, seed or 0, whole)
        bench.entrants, bench.flaws = entrants, flaws
        yield bench


def _load(setup: Setup, name: StrPath) -> Problem:
    path = Path(name)
    if (setup.folder / path).is_file() and path.name in ("format.txt", "problem.yaml", "problem.xml"):
        path = path.parent
    given = os.path.join(".", path) if (setup.folder / path).is_dir() else name  # never a built-in's name
    problem = setup.problem(given, needs_inputs=False)
    if not (problem.path and problem.path.is_dir()):
        raise BanryeError(_("{name} is not a problem's folder").format(name=name))
    if not (problem.format or problem.tests or problem.generators or problem.validator or problem.solutions):
        message = _("{name} holds no problem: it has no format.txt, tests, validator or solutions")
        raise BanryeError("\n".join([message.format(name=name), *problem.remarks]))
    return problem


def _source_of(setup: Setup, problem: Problem, filed: Filed) -> Source:
    if not filed.source:
        raise BanryeError(filed.obstacle)
    source = setup.solution(problem, Path(filed.path))
    if not is_installed(source):
        raise BanryeError(
            _("The tools for {language} are not installed.").format(language=source.language.names[0])
        )
    return source
