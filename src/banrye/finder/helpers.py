"""A problem's own programs: its references, generators, validator and checker."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Sequence

from banrye.errors import BanryeError, BrokenProblem
from banrye.finder.endings import how_it_ended
from banrye.finder.remembering import Remembering
from banrye.finder.runner import Machine, Runner, run_once
from banrye.i18n import _
from banrye.languages.lacks import refuse_if_lacking
from banrye.languages.sources import Source
from banrye.problems.problem import Problem
from banrye.running.runs import CompileError, Job, Limits, Run


class Helpers:
    """Builds each once, when it is first needed."""

    def __init__(self, machine: Machine, problem: Problem, remember: bool = False) -> None:
        self.machine, self._limits = machine, problem.limits
        # A checker's arguments name files whose contents change, so its runs cannot be remembered.
        self._remember, self._checkers = remember, (problem.checker, *problem.more_checkers)
        self._runners: dict[Source, Runner] = {}
        self._building: defaultdict[Source, threading.Lock] = defaultdict(threading.Lock)

    def limits(self, source: Source) -> Limits:
        return generous(self._limits, source)

    def runner(self, source: Source) -> Runner:
        with self._building[source]:
            if source not in self._runners:
                try:
                    built = self.machine.build(source, self.limits(source).megabytes, "helper")
                except CompileError as error:
                    raise compile_failure(source, error) from None
                self._runners[source] = (
                    Remembering(built) if self._remember and source not in self._checkers else built
                )
        return self._runners[source]

    def stop_warm_runs(self, source: Source) -> None:
        self._runners[source] = self.runner(source).fresh()

    def run_all(self, source: Source, jobs: Sequence[Job]) -> list[Run]:
        """One run for every job, however the others end."""
        runner, limits = self.runner(source), self.limits(source)
        runs: list[Run] = []
        while len(runs) < len(jobs):
            runs += runner.run_each(jobs[len(runs) :], limits)
        return runs

    def run_fresh(
        self, source: Source, given: bytes = b"", args: Sequence[str] = (), seconds: float = 0
    ) -> Run:
        limits = self.limits(source)
        return run_once(
            self.runner(source).fresh(), limits._replace(seconds=seconds or limits.seconds), given, args
        )


def generous(limits: Limits, helper: Source) -> Limits:
    """It is not these programs that are on trial."""
    seconds, megabytes, _output = helper.language.allow(limits)
    return Limits(max(10, 2 * seconds), max(1024, 2 * megabytes))


def compile_failure(source: Source, error: CompileError) -> BrokenProblem:
    return BrokenProblem(_("{name} does not compile:").format(name=source.path) + f"\n{str(error)[:2000]}")


def broken(source: Source, run: Run, given: str) -> BrokenProblem:
    try:
        refuse_if_lacking(str(source.path), run.errors.decode(errors="replace"))
    except BanryeError as lack:
        return BrokenProblem(str(lack))
    message = _("{name} failed, and needs mending: {cause}\nIt was given:\n{input}")
    return BrokenProblem(message.format(name=source.path, cause=how_it_ended(run), input=given), source)
