"""A package's accepted solutions on its own tests: which will do as references, and the limit they imply.

Some were accepted under another compiler or another Python, and do not work here. What is found is cached.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from banrye import files
from banrye.errors import BanryeError, BrokenProblem
from banrye.finder.endings import in_one_line
from banrye.finder.judge import Judge, Trial
from banrye.finder.jury import Jury
from banrye.finder.runner import run_once
from banrye.i18n import _, language
from banrye.languages.sources import Source
from banrye.problems.problem import Case, Problem
from banrye.problems.stored import loaded
from banrye.running import cache
from banrye.running.runs import CompileError, Limits

Juries = Callable[[Problem], AbstractContextManager[tuple[Jury, Executor]]]

_REFERENCES = 3
_SMALL_TESTS = 6
_LARGE_TESTS, _LEAST_LARGE, _LARGE_SECONDS = 10, 2, 1.5  # for each solution
_MADE_INPUTS = 5
_PATIENCE, _PATIENCE_ON_MADE = 20, 5  # seconds
_MOST_STRETCH = 3


class _Showing(NamedTuple):
    seconds: float = 0  # on its slowest test
    fault: str = ""


def auditioned(problem: Problem, juries: Juries, solution: Path | None, is_timed: bool) -> Problem:
    """With a few references, the solution itself last. `is_timed` asks for the time limit too."""
    own = [each.source.path for each in problem.solutions if each.source and problem.is_setters(each.source)]
    given = [each for each in problem.references if each == problem.given_reference or each.path not in own]
    candidates = [each for each in problem.references if each not in given]
    is_itself = {each: _is_copy(each, solution) for each in candidates}
    candidates.sort(key=is_itself.__getitem__)
    showings: dict[Source, _Showing] = {}
    with ExitStack() as stack:
        stage = _Stage(problem, juries, stack, is_timed)
        while candidates and (is_timed or len(_fit(showings)) < _REFERENCES):
            count = len(candidates) if is_timed else _REFERENCES - len(_fit(showings))
            showings |= stage.showings(candidates[:count])
            del candidates[:count]
        fit = _fit(showings)
        references = sorted(fit, key=lambda each: (is_itself[each], round(showings[each].seconds, 1)))
        is_closed = bool(references) and stage.needs_answer_files(references[0])
    remarks = [
        _("{path} is not used as a reference: {fault}").format(path=each.path, fault=showing.fault)
        for each, showing in showings.items()
        if showing.fault
    ]
    if is_closed:
        remarks.append(_("Only the package's own tests are run, since no other input has an answer file."))
    problem = replace(problem, references=(*given, *references[:_REFERENCES]), is_closed=is_closed)
    if is_timed:
        excused = {each.path for each in problem.solutions if not each.sets_time_limit}
        problem = _with_time_limit(
            problem, {each: showings[each] for each in fit if each.path not in excused}
        )
    return replace(problem, remarks=(*problem.remarks, *remarks))


def implied_limit(jury: Jury, case: Case) -> tuple[Source, float]:
    """The slowest accepted solution on this input, and the limit that would follow if it were a test.

    They may never end on an input that is no test, so that can stretch the limit only so far.
    """
    problem, times = jury.problem, {}
    most = math.inf if case.kind == "fixed" else _MOST_STRETCH * problem.limits.seconds
    for source in problem.pacers:
        limits = _limits(problem, source)._replace(
            seconds=min(_PATIENCE, most / problem.time_rule.above_accepted)
        )
        run = run_once(jury.machine.build(source, limits.megabytes), limits, case.input)
        times[source] = run.seconds
        if run.verdict == "time_limit":
            break
    slowest = max(times, key=times.__getitem__)
    return slowest, min(most, _limit_for(problem, times[slowest]))


def _with_time_limit(problem: Problem, showings: dict[Source, _Showing]) -> Problem:
    if not showings:
        remark = _("The package states no time limit. Without --time-limit, {seconds:g} s is assumed.")
        return replace(problem, remarks=(*problem.remarks, remark.format(seconds=problem.limits.seconds)))
    limits = problem.limits._replace(
        seconds=_limit_for(problem, max(each.seconds for each in showings.values()))
    )
    remark = _(
        "The package states no time limit. Its accepted solutions imply {seconds:g} s on this machine."
    )
    remarks = (*problem.remarks, remark.format(seconds=limits.seconds))
    return replace(problem, limits=limits, pacers=tuple(showings), remarks=remarks)


def _limit_for(problem: Problem, seconds: float) -> float:
    rule = problem.time_rule
    return max(1, math.ceil(seconds * rule.above_accepted / rule.resolution)) * rule.resolution


def _limits(problem: Problem, source: Source) -> Limits:
    return problem.limits_for(source)._replace(seconds=_PATIENCE)


def _fit(showings: dict[Source, _Showing]) -> list[Source]:
    return [source for source, showing in showings.items() if not showing.fault]


def _is_copy(source: Source, solution: Path | None) -> bool:
    if solution is None or not solution.is_file():
        return bool(solution and solution.resolve() in source.path.resolve().parents)
    return solution.read_bytes() == source.path.read_bytes()


class _Stage:
    """Nothing is started until something is asked that the cache does not know."""

    def __init__(self, problem: Problem, juries: Juries, stack: ExitStack, is_timed: bool) -> None:
        self._problem, self._juries, self._stack, self._is_timed = problem, juries, stack, is_timed

    def showings(self, sources: Sequence[Source]) -> dict[Source, _Showing]:
        known = {each: self._recall("showing", each) for each in sources}
        if new := [each for each in sources if known[each] is None]:
            jury, pool = self._court
            large = self._large_inputs if self._is_timed else []
            known |= zip(new, pool.map(lambda each: self._show(jury, each, large), new), strict=True)
        return {source: _Showing(*each) for source, each in known.items()}

    def needs_answer_files(self, reference: Source) -> bool:
        """Whether the checker or interactor wants more in them than what a solution prints."""
        problem = self._problem
        if problem.calling.answers_are_outputs or not (problem.checker or problem.interactor):
            return False
        if (known := self._recall("answers", reference)) is not None:
            return bool(known)
        bare = replace(problem, references=(reference,), validator=None, more_validators=())
        if problem.interactor:
            bare = replace(bare, cases=tuple(_unanswered(each, problem) for each in problem.cases))
        with self._juries(bare) as (jury, _pool):
            judge = Judge(jury, jury.helpers.runner(reference), _limits(problem, reference))
            try:
                trials = [
                    judge.try_one(each._replace(expected=None)) for each in problem.cases[:_SMALL_TESTS]
                ]
                is_needed = any(each.verdict != "passed" for each in trials)
            except BrokenProblem:
                is_needed = True
        self._keep("answers", reference, is_needed)
        return is_needed

    def _show(self, jury: Jury, source: Source, large: list[Case]) -> _Showing:
        limits = _limits(self._problem, source)
        try:
            judge = Judge(jury, jury.machine.build(source, limits.megabytes).fresh(), limits)
        except CompileError:
            showing = _Showing(fault=_("it does not compile here."))
        except BrokenProblem:
            raise
        except BanryeError as lack:  # which may be installed by the next time
            return _Showing(fault=str(lack))
        else:
            showing = _Showing()
            for trial in self._trials(judge, large):
                if trial.verdict == "passed":
                    showing = _Showing(max(showing.seconds, trial.run.seconds))
                elif trial.case.kind == "fixed":
                    how = _("a wrong answer") if trial.objection else in_one_line(trial.run)
                    showing = _Showing(
                        fault=_("it fails {test} here: {how}").format(test=trial.case.origin, how=how)
                    )
                    break
        self._keep("showing", source, showing)
        return showing

    def _trials(self, judge: Judge, large: list[Case]) -> Iterator[Trial]:
        yield from map(judge.try_one, self._problem.cases[:_SMALL_TESTS])
        spent = 0.0
        for count, case in enumerate(large, 1):
            if case.kind == "fixed":
                trial = judge.try_one(loaded(case))
            else:  # with no answer, an interactor may give up on it
                try:
                    trial = judge.try_one(case, _PATIENCE_ON_MADE)
                except BrokenProblem:
                    continue
            yield trial
            if (spent := spent + trial.run.seconds) > _LARGE_SECONDS and count >= _LEAST_LARGE:
                return

    @cached_property
    def _large_inputs(self) -> list[Case]:
        """The largest tests or, where there are only samples, the largest inputs that can be made."""
        problem, (jury, pool) = self._problem, self._court
        if not all(map(problem.is_sample, problem.tests)):
            return [case for case in reversed(problem.tests) if not case.generator][:_LARGE_TESTS]
        jury.build(pool)
        made = chain(islice(jury.inputs.largest(0), _MADE_INPUTS - 2), islice(jury.inputs.worst(0), 2))
        valid = [case for case in map(jury.validation.validate, made) if isinstance(case, Case)]
        return [case._replace(values=None) for case in valid]

    @cached_property
    def _court(self) -> tuple[Jury, Executor]:
        return self._stack.enter_context(self._juries(replace(self._problem, references=())))

    def _recall(self, question: str, source: Source) -> Any:
        try:
            return json.loads(self._file(question, source).read_bytes())
        except (OSError, ValueError):
            return None

    def _keep(self, question: str, source: Source, answer: object) -> None:
        with suppress(OSError):
            (path := self._file(question, source)).parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, json.dumps(answer).encode())

    def _file(self, question: str, source: Source) -> Path:
        recipe = source.language.names, source.flags, source.compiler, source.constants, _stamps(source)
        key = cache.key_of(question, str(source.path), recipe, self._is_timed, self._setting)
        return cache.BUILDS.folder.with_name("auditions") / f"{key}.json"

    @cached_property
    def _setting(self) -> object:
        """All else that a showing depends on."""
        problem = self._problem
        helpers = [
            _stamps(each) for each in (*problem.validators, problem.checker, problem.interactor) if each
        ]
        tests = [(case.origin, case.leeway, cache.stamp(case.origin)) for case in problem.tests]
        answers = [case.expected for case in problem.cases[:_SMALL_TESTS]]
        judging = problem.groups, problem.compare, problem.tolerance, problem.limits.megabytes
        return cache.key_of(helpers, tests, answers, judging, language(), cache.stamp(__file__))


def _unanswered(case: Case, problem: Problem) -> Case:
    return case if problem.answers_copy_inputs else case._replace(expected=None)


def _stamps(source: Source) -> list[str]:
    """A program's other files lie beside it."""
    return [cache.stamp(path) for path in sorted(source.path.parent.iterdir()) if path.is_file()]
