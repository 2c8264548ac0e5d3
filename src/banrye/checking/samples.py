"""`banrye test`: every sample gets a verdict, by the jury and the judge of `check`. Nothing is generated."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from banrye.checking import events
from banrye.checking.beginning import begin
from banrye.checking.events import Tell
from banrye.checking.setup import Setup, StrPath
from banrye.errors import BanryeError
from banrye.finder.effort import Effort
from banrye.finder.gate import Gate, Refusal
from banrye.finder.judge import Judge, Trial
from banrye.finder.jury import Jury
from banrye.finder.later_calls import after
from banrye.finder.oracle import Answer
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark, Warn
from banrye.finder.validation import Invalid
from banrye.i18n import _
from banrye.languages.functions import keeps_its_process
from banrye.problems.problem import Case, Problem
from banrye.problems.samples import natural_order
from banrye.running.runs import CompileError

_CALLED_AGAIN = 8  # samples


def judge_samples(setup: Setup, problem: StrPath | int | None, solution: StrPath, tell: Tell) -> None:
    def warn(remark: Remark) -> None:
        tell(events.Warned(remark))

    if problem is not None and Path(str(problem)).name == "format.txt":
        problem = (setup.folder / str(problem)).parent.absolute()  # alone, a format has no samples
    loaded = setup.problem(problem, solution, needs_inputs=False)
    samples = _named_samples(loaded)
    source = setup.solution(loaded, solution)
    limits = begin(setup, loaded, source, 0, tell).limits
    with setup.jury(loaded) as (jury, pool):
        building = pool.submit(jury.machine.build, source, limits.megabytes, "solution")
        # This one builds no program that the samples' own answers make needless.
        answered = any(case.expected is not None for case in samples.values())
        bare = replace(loaded, validator=None, references=() if answered else loaded.references)
        quick = Jury(bare, jury.helpers)
        quick.test_helpers()
        try:
            judge = Judge(jury, building.result().fresh(), limits)
        except CompileError as error:
            tell(events.NotBuilt(str(error)))
            return
        results = list(pool.map(lambda case: _try(judge, quick, case), samples.values()))
        if keeps_its_process(source):
            results = _in_one_process(judge, results)
        if all(isinstance(each, Invalid) for each in results):
            reasons = [each.reason for each in results if isinstance(each, Invalid)]
            raise BanryeError("\n".join([_("no sample is a valid input"), *loaded.remarks, *reasons]))
        for name, result in zip(samples, results, strict=True):
            if isinstance(result, Invalid):
                warn(Remark("invalid sample", reason=result.reason))
            else:
                own = Judge(quick, judge.solution, limits) if result.case.expected else judge
                gate = Gate(Pipeline(own, pool, Effort(0, setup.cores)), warn)
                tell(events.SampleJudged(name, admitted(gate, result, warn)))
        if remark := jury.tolerance.remark:
            tell(events.Warned(remark))


def _named_samples(problem: Problem) -> dict[str, Case]:
    cases = [case for case in problem.cases if not case.generator]
    if not cases:
        message = _(
            "{name} has no samples. Save one there as 1.in with its answer as 1.out, "
            "or fetch them with `banrye listen`."
        )
        raise BanryeError(
            "\n".join([message.format(name=os.path.abspath(problem.path or "")), *problem.remarks])
        )
    if problem.path is None:
        return {f"#{number}": case for number, case in enumerate(cases, 1)}
    named = {os.path.relpath(case.origin, problem.path): case for case in cases}
    return {name: named[name] for name in sorted(named, key=natural_order)}


def _try(judge: Judge, quick: Jury, sample: Case) -> Trial | Invalid:
    """The validator is asked, and so built, only before the solution is accused."""
    case = quick.validation.validate(sample)
    if isinstance(case, Invalid):
        return case
    trial = judge.try_one(case)
    if trial.verdict == "passed":
        return trial
    valid = judge.jury.validation.validate(sample)
    if isinstance(valid, Invalid):
        return valid
    return trial if valid.input == case.input else judge.try_one(valid)


def admitted(gate: Gate, trial: Trial, warn: Warn) -> Trial:
    """A failure that the gate refuses is a run with no answer to compare."""
    if trial.verdict == "passed":
        return trial
    # On a busy machine, one run can be slow by chance.
    if trial.verdict in ("time_limit", "memory_limit"):
        trial = gate.pipeline.judge.try_again(trial)
    ruling = trial if trial.verdict == "passed" else gate.admit(trial, is_fresh=True)
    if not isinstance(ruling, Refusal):
        return ruling
    if ruling.error:
        raise ruling.error
    if ruling.remark:
        warn(ruling.remark)
    return Trial(trial.case, Answer(None), trial.run._replace(verdict="passed"))


def _in_one_process(judge: Judge, results: list[Trial | Invalid]) -> list[Trial | Invalid]:
    """Each sample that passed alone is tried again after the others that did, as LeetCode's own run does."""
    passes = [
        (at, each) for at, each in enumerate(results) if isinstance(each, Trial) and each.verdict == "passed"
    ]
    form, again = judge.problem.format, list(results)
    assert form
    for place, trial in passes[:_CALLED_AGAIN]:
        earlier = [each.case for at, each in passes[:_CALLED_AGAIN] if at != place] or [trial.case]
        later = judge.try_one(after(form, earlier, trial.case), (len(earlier) + 1) * judge.limits.seconds)
        if later.verdict in ("wrong_answer", "runtime_error"):
            again[place] = later
    return again
