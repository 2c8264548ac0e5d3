"""One run of a solution, on an input that its user has just typed."""

from __future__ import annotations

from banrye.checking import events
from banrye.checking.beginning import begin
from banrye.checking.events import Tell
from banrye.checking.samples import admitted
from banrye.checking.setup import Setup, StrPath, without_itself
from banrye.finder.effort import Effort
from banrye.finder.gate import Gate
from banrye.finder.judge import Judge, Trial
from banrye.finder.oracle import Answer
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark
from banrye.finder.runner import run_once
from banrye.finder.validation import Invalid
from banrye.problems.problem import Case
from banrye.problems.samples import plain_bytes
from banrye.running.runs import CompileError


def judge_typed(setup: Setup, problem: StrPath, solution: StrPath, typed: str, name: str, tell: Tell) -> None:
    """Told as a sample called `name` is. One that the problem does not allow is run, but not compared."""

    def warn(remark: Remark | str) -> None:
        tell(events.Warned(remark))

    loaded = setup.problem(problem, solution, needs_inputs=False)
    source = setup.solution(loaded, solution)
    given = Case(plain_bytes(typed), kind="given", origin=name)
    samples = (case for case in loaded.cases if case.input.split() == given.input.split())
    given = given._replace(expected=next((case.expected for case in samples), None))
    loaded = without_itself(loaded, source).allowing([given.input])
    limits = begin(setup, loaded, source, 0, tell).limits
    with setup.jury(loaded) as (jury, pool):
        try:
            judge = Judge(jury, jury.machine.build(source, limits.megabytes, "solution").fresh(), limits)
        except CompileError as error:
            tell(events.NotBuilt(str(error)))
            return
        case = jury.validation.validate(given)
        if isinstance(case, Invalid):
            warn(case.reason)
            trial = Trial(given, Answer(None), run_once(judge.solution, limits, given.input))
        else:
            gate = Gate(Pipeline(judge, pool, Effort(0, setup.cores)), warn)
            trial = admitted(gate, judge.try_one(case), warn)
        tell(events.SampleJudged(name, trial))
