"""What every command that runs programs begins with: its options checked, the problem, and a jury for it."""

from __future__ import annotations

import os
import random
import re
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import get_args

from banrye import i18n
from banrye.errors import BanryeError, NoInputs, require_within
from banrye.finder.cancelling import Cancel
from banrye.finder.helpers import Helpers
from banrye.finder.jury import Jury
from banrye.finder.remarks import Remark
from banrye.i18n import _
from banrye.languages.build import is_installed
from banrye.languages.functions import as_function, is_function
from banrye.languages.sources import Source, seeded
from banrye.problems.beside import helpers_beside
from banrye.problems.layouts import is_named
from banrye.problems.loading import find, find_beside
from banrye.problems.metadata import load_metadata, settings_in
from banrye.problems.problem import Mode, Problem
from banrye.problems.settings import Settings, user_settings_path, with_option
from banrye.running import containment

StrPath = str | os.PathLike[str]

MAX_SECONDS = 10**6
_MAX_JOBS = 256
_ARGUMENTS = re.compile(rb"\s*(Input:\s*)?(\w+ = |\[)")


@dataclass(frozen=True)
class Setup:
    """The options that the commands share, under their own names."""

    reference: StrPath | None = None
    generator: StrPath | None = None
    archive: StrPath | None = None
    compare: Mode | None = None
    tolerance: float | None = None
    time_limit: float | None = None
    language: str | None = None
    jobs: int | None = None
    flags: str | None = None
    sandbox: bool = True
    folder: Path = Path()  # that relative paths start from, and that holds `.banrye`
    cancel: Cancel = field(default_factory=Cancel)

    def __post_init__(self) -> None:
        if sys.platform == "win32":
            raise BanryeError(_("check needs Linux or macOS. On Windows, run it in WSL: wsl --install"))
        require_within("--jobs", self.jobs, 1, _MAX_JOBS)
        require_within("--time-limit", self.time_limit, 0.01, MAX_SECONDS)
        require_within("--tolerance", self.tolerance, 0, 1)
        if self.compare not in (None, *get_args(Mode)):
            raise BanryeError(_("--compare must be one of {modes}").format(modes=", ".join(get_args(Mode))))

    def problem(
        self,
        name: StrPath | int | None,
        solution: StrPath | None = None,
        judged: bool = True,
        needs_inputs: bool = True,
    ) -> Problem:
        """The problem of that name or, with none, the one in the solution's folder."""
        archive = self.folder / Path(self.archive).expanduser() if self.archive else None
        path = self.folder / solution if solution else None
        problem = (
            find_beside(path or self.folder) if name is None else find(str(name), archive, path, self.folder)
        )
        if not (self.reference or problem.references or problem.answer):
            brutes = [
                Source.at(each, include=problem.include)
                for each in helpers_beside("brute", problem.path, path)
            ]
            problem = replace(problem, references=tuple(brutes), accepted=False)
        if problem.is_unread and problem.lacks_checker and (found := helpers_beside("checker", None, path)):
            problem = replace(problem, checker=Source.at(found[0], include=problem.include))
        problem = replace(problem, references=_runnable(problem.references))
        if self.reference:
            problem = _with_reference(
                problem, Source.at(self.folder / self.reference, include=problem.include)
            )
        if self.generator:
            generator = Source.at(self.folder / self.generator, include=problem.include)
            problem = replace(problem, generators=(generator, *problem.generators))
        problem = replace(
            problem,
            generators=tuple(seeded(self._configured(problem, each)) for each in problem.generators),
            references=tuple(
                _called(problem, self._configured(problem, each), is_reference=True)
                for each in problem.references
            ),
            given_reference=problem.given_reference
            and _called(problem, self._configured(problem, problem.given_reference), is_reference=True),
            remarks=(
                *problem.remarks,
                *self._user[1],
                *filter(None, [containment.missing() if self.sandbox else None]),
            ),
            own_time_limit=self.time_limit is not None,
            compare=self.compare or problem.compare,
            tolerance=problem.tolerance if self.tolerance is None else self.tolerance,
        )
        problem = self._with_working_folder(problem)
        if judged and problem.lacks_checker and problem.is_unread:  # a draft never stops a check
            problem = _without_answers(problem)
        elif judged and problem.lacks_checker:
            message = _(
                "{name} has several right answers and no checker, so a right one could be called wrong. "
                "`banrye new {name} --checker` adds a checker to start from."
            )
            raise BanryeError(message.format(name=problem.path))
        if problem.is_package:
            from banrye.finder.audition import auditioned

            is_timed = judged and not (problem.time_rule.is_stated or problem.own_time_limit)
            problem = auditioned(problem, self.jury, path, is_timed)
        if problem.interactor and problem.checker and not problem.references:
            message = _("{name} has a checker beside its interactor, and that needs a reference")
            raise BanryeError(message.format(name=problem.path))
        if needs_inputs and not (problem.format or problem.generators or problem.tests or problem.validator):
            message = _("{name} has no inputs: add format.txt, a generator or .in files")
            lines = [message.format(name=os.path.abspath(problem.path or "")), *problem.remarks]
            raise NoInputs("\n".join(lines), problem.path)
        return problem

    def solution(self, problem: Problem, solution: StrPath) -> Source:
        path = self.folder / solution
        language = self.language or dict(problem.languages).get(str(path.resolve()))
        source = self._with_settings(problem, problem.source_of(path, language))
        if source.language.has_text:  # it is built again later, and a save meanwhile must not count
            source = replace(source, edited=source.text())
        return _called(problem, with_option(source, self.flags or ""))

    def _configured(self, problem: Problem, helper: Source) -> Source:
        is_the_users = helper.path in [
            self.folder / each for each in (self.reference, self.generator) if each
        ]
        if problem.archived and not is_the_users:
            return helper
        helper = self._with_settings(problem, helper)
        return (
            with_option(helper, self.flags or "", only_folders=True)
            if helper.language.has_headers
            else helper
        )

    def _with_working_folder(self, problem: Problem) -> Problem:
        def placed(helper: Source) -> Source:
            return replace(helper, working_folder=self.folder)

        return replace(
            problem,
            validator=problem.validator and placed(problem.validator),
            more_validators=tuple(map(placed, problem.more_validators)),
            checker=problem.checker and placed(problem.checker),
            interactor=problem.interactor and placed(problem.interactor),
        )

    def _with_settings(self, problem: Problem, source: Source) -> Source:
        source = replace(source, working_folder=self.folder)
        return problem.settings.applied_to(self._user[0].applied_to(source))

    @cached_property
    def _user(self) -> tuple[Settings, list[str]]:
        path = user_settings_path()
        metadata, remarks = load_metadata(path)
        return settings_in(metadata, path.parent), remarks

    @property
    def cores(self) -> int:
        from banrye.running.workspace import cores

        return self.jobs or len(cores())

    @contextmanager
    def jury(self, problem: Problem, remember: bool = False) -> Iterator[tuple[Jury, Executor]]:
        """With a pool of as many threads as jobs. `remember` suits a jury that tries several solutions."""
        from banrye.running.workspace import Workspace  # it needs modules that Windows lacks

        # The workspace closes first, which ends the runs that the pool's threads wait for.
        threads = ThreadPoolExecutor(self.cores, initializer=i18n.speak, initargs=(i18n.language(),))
        with (
            threads as pool,
            Workspace(self.cores, self.sandbox) as workspace,
            self.cancel.by(workspace.stop),
        ):
            from banrye.finder.processes import Processes  # while the first launcher starts

            yield Jury(problem, Helpers(Processes(workspace, problem), problem, remember)), pool

    def save_folder(self, save: StrPath | None) -> Path | None:
        folder = self.folder / save if save else None
        if folder and os.path.exists(folder) and not os.path.isdir(folder):
            raise BanryeError(_("{path} is a file; --save takes a folder").format(path=save))
        return folder


def seed_or_random(seed: int | None) -> int:
    if seed is not None:
        return seed
    if not (default := os.environ.get("BANRYE_SEED")):
        return random.SystemRandom().randrange(10**6)
    try:
        return int(default)
    except ValueError:
        message = _("BANRYE_SEED must be a whole number, not {value}")
        raise BanryeError(message.format(value=repr(default))) from None


def compared_only_with_itself(problem: Problem, solution: Source) -> Remark | None:
    """The problem declares its references right, so they may pass; but nothing has shown that."""
    paths = [each.path for each in problem.references]
    if paths and all(map(solution.path.samefile, paths)):
        return Remark("only reference", name=solution.path)
    return None


def without_itself(problem: Problem, solution: Source) -> Problem:
    """A program agrees with itself, so a --reference or a brute force that is its copy is no reference."""
    is_it = solution.path.samefile
    brutes = [it for it in problem.references if is_named(it.path, "brute") and not is_it(it.path)]
    copies = [it for it in filter(None, [problem.given_reference, *brutes]) if _lines(it) == _lines(solution)]
    if not copies:
        return problem
    others = tuple(each for each in problem.references if each not in copies)
    return replace(problem, references=others, given_reference=problem.given_reference or copies[0])


def _without_answers(problem: Problem) -> Problem:
    partly = replace(problem, is_judged_by_first_line=True) if problem.first_line_counts else None
    unanswered = tuple(case._replace(expected=None) for case in problem.cases)
    return replace(problem, cases=unanswered, references=(), given_reference=None, by_first_line=partly)


def _lines(source: Source) -> list[bytes]:
    """Indentation and the spaces in a string have meaning; line ends and blank lines have none."""
    return [line.rstrip() for line in source.path.read_bytes().splitlines() if line.strip()]


def _runnable(references: tuple[Source, ...]) -> tuple[Source, ...]:
    """Where none has its toolchain here, the first one's build says what to install."""
    if len(references) < 2:
        return references
    return tuple(filter(is_installed, references)) or references


def _called(problem: Problem, source: Source, is_reference: bool = False) -> Source:
    """Where the format ends in `call`, solutions are functions."""
    if problem.format and problem.format.call:
        shown = problem.changed.name if problem.changed else None
        return as_function(source, problem.format.call, shown, is_reference)
    if problem.cases and _ARGUMENTS.match(problem.cases[0].input) and is_function(source):
        message = _("{name} is a function, so it needs a format.txt that ends in `call` and its arguments")
        raise BanryeError(message.format(name=source.path))
    return source


def _with_reference(problem: Problem, reference: Source) -> Problem:
    if problem.answer:
        raise BanryeError(_("{name} is built in and needs no --reference").format(name=problem.id))
    if any(reference.path.samefile(own.path) for own in problem.references[:1]):
        return problem
    return replace(
        problem, references=(reference, *problem.references), given_reference=reference, accepted=False
    )
