"""One solution's check, from its arguments to what is saved."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from banrye.checking import events
from banrye.checking.beginning import begin
from banrye.checking.events import Tell
from banrye.checking.investigation import Investigation
from banrye.checking.saving import LastCounterexample, save_pair
from banrye.checking.setup import (
    MAX_SECONDS,
    Setup,
    StrPath,
    compared_only_with_itself,
    seed_or_random,
    without_itself,
)
from banrye.diagnosis.stepping import steps
from banrye.errors import require_within
from banrye.finder.effort import DEFAULT_BUDGET, Effort
from banrye.finder.remarks import Remark
from banrye.finder.spelling import tidy
from banrye.finder.subtasks import first_subtask, subtasks_of
from banrye.problems.given import load_given
from banrye.problems.problem import Case, Problem, Trust


def check(
    setup: Setup,
    problem: StrPath | int | None,
    solution: StrPath,
    tell: Tell,
    *,
    seed: int | None = None,
    budget: float | None = None,
    input: StrPath | None = None,
    save: StrPath | None = None,
    diagnosis: bool = True,
    stepping: bool = False,
) -> None:
    effort, folder = effort_for(setup, budget), setup.save_folder(save)
    loaded = setup.problem(problem, solution)
    source = setup.solution(loaded, solution)
    loaded = without_itself(loaded, source).trying(source)
    began, last = (
        begin(setup, loaded, source, seed_or_random(seed), tell),
        LastCounterexample(loaded, setup.folder),
    )
    first = first_cases(setup, loaded, input, last)
    loaded = loaded.allowing(case.input for case in first if case.kind == "given")
    with setup.jury(loaded) as (jury, pool):
        investigation = Investigation(jury, began, effort, pool, tell)
        try:
            investigation.run(first, will_diagnose=diagnosis)
            classify(investigation)
            if diagnosis and investigation.failure and investigation.failure.accuses:
                tell(events.Settled())
                investigation.diagnose()
                classify(investigation)  # it may have found a smaller input
            if not investigation.failure and (remark := compared_only_with_itself(loaded, source)):
                tell(events.Warned(remark))
            investigation.advise()
            if stepping and (failure := investigation.failure) and not loaded.interactor:
                walked = steps(jury.machine, investigation.source, failure.case.input, began.limits)
                if walked:
                    tell(events.Stepped(walked))
        finally:
            _save(investigation, last, folder)


def classify(investigation: Investigation) -> None:
    if (failure := investigation.failure) and subtasks_of(investigation.problem):
        investigation.tell(events.Classified(first_subtask(investigation.jury, failure.case)))


def effort_for(setup: Setup, budget: float | None) -> Effort:
    require_within("--budget", budget, 0, MAX_SECONDS)
    return Effort(DEFAULT_BUDGET if budget is None else budget, setup.cores)


def first_cases(
    setup: Setup, problem: Problem, given: StrPath | None, last: LastCounterexample
) -> list[Case]:
    """One that is a sample is tried as that sample, which may have an answer."""
    samples = {tidy(case.input): case for case in problem.cases if case.expected is not None and case.input}
    cases = (given and load_given(problem, given if given == "-" else setup.folder / given), last.load())
    return [samples.get(tidy(case.input), case) for case in cases if case]


def _save(investigation: Investigation, last: LastCounterexample, folder: Path | None) -> None:
    failure, root, tell = investigation.failure, investigation.root, investigation.tell
    if not (failure and root) or failure.case.trust is Trust.DOUBTED:
        return
    original = root.case.input if failure.case.trust is Trust.OUTLINED else None
    if root.case.trust > Trust.CLAIMED:
        with or_warn(tell, last.path):
            last.save(failure.case.input, original)
            tell(events.Saved(last.path, last.original if original else None))
    if folder and failure.accuses:
        with or_warn(tell, folder):
            tell(events.SavedAsTest(save_pair(folder, failure.case.input, failure.expected)))
            if original:
                save_pair(folder, original, root.expected)


@contextmanager
def or_warn(tell: Tell, target: Path) -> Iterator[None]:
    """Failing to save must not cost the user the report."""
    try:
        yield
    except OSError as error:
        tell(events.Warned(Remark("not saved", path=target, cause=error.strerror)))
