"""Naming the mistake, only where the solution agrees with one model on inputs that tell it from the rest."""

from __future__ import annotations

import re
from contextlib import closing
from itertools import islice

from banrye.diagnosis import debug_output
from banrye.diagnosis.evidence import Evidence, Match
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding, Named
from banrye.diagnosis.hypotheses import Forecast, Hypothesis, fits, forecast_of
from banrye.finder import diagnosis_effort
from banrye.finder.inputs import Inputs
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark
from banrye.problems.problem import Case, Problem

_PROBE_BYTES = 120  # probes stay cheap for slow programs
_POOL = 250  # generated inputs to choose probes from


def examine(evidence: Evidence) -> Finding:
    match = best_match(evidence.pipeline, evidence.failure, evidence.leash, evidence.match)
    return Finding(match and match.named)


def best_match(
    pipeline: Pipeline, failure: Trial, leash: float, earlier: Match | None = None
) -> Match | None:
    """An `earlier` match stands if it explains this failure too."""
    problem, values = pipeline.judge.problem, failure.case.values
    if not (problem.mistakes and values):
        return None
    if earlier and any(fits(model(values), failure) for model in earlier.models):
        return earlier
    hypotheses = [
        Hypothesis(mistake, model)
        for mistake in problem.mistakes
        for model in mistake.models
        if fits(model(values), failure)
    ]
    chatty = _says_more(failure)
    if not (hypotheses or chatty):
        return None
    needed, more = _probes(problem, pipeline.judge.jury.inputs, failure, hypotheses)
    probes = needed + more * pipeline.effort.is_quick
    until = pipeline.effort.allow_seconds(diagnosis_effort.WHOLE)
    tried = judged = wrong = buried = 0
    long_answers: list[bool] = []  # whether each was buried; one digit may be among other text by chance
    with closing(pipeline.results(probes, until, lambda: leash)) as results:
        for trial in results:
            assert isinstance(trial, Trial)
            # A program that failed at once may have seemed quicker than it is.
            if tried >= len(needed) and until.clock() >= diagnosis_effort.KNOWN_MISTAKES:
                break
            tried += 1
            if trial.verdict == "time_limit" != failure.verdict:
                continue  # cut short, it shows nothing
            for hypothesis in hypotheses:
                hypothesis.weigh(trial, problem)
            hypotheses = [hypothesis for hypothesis in hypotheses if hypothesis.may_stand(len(probes))]
            buried += _buries_answer(trial)
            if len((trial.expected or b"").strip()) > 1:
                long_answers.append(_buries_answer(trial))
            judged, wrong = judged + 1, wrong + (trial.verdict != "passed")
            if not (hypotheses or chatty):
                return None
    if tried < len(needed) or 2 * judged < tried:
        return None
    # Debug prints are mostly in programs that are also wrong, so the answer need not always be among them.
    if chatty and 2 * buried >= wrong and 3 * buried >= judged and any(long_answers or [True]):
        return Match(debug_output.mistake(), [])
    return _verdict(hypotheses, judged)


def _verdict(hypotheses: list[Hypothesis], probes: int) -> Match | None:
    fewest = min((hypothesis.misses for hypothesis in hypotheses), default=0)
    best = [hypothesis for hypothesis in hypotheses if hypothesis.misses == fewest]
    if len({hypothesis.mistake.id for hypothesis in best}) != 1 or not any(
        each.stands(probes) for each in best
    ):
        return None
    mistake = best[0].mistake
    return Match(
        Named(mistake.id, Remark("known mistake", summary=mistake.summary)),
        [hypothesis.model for hypothesis in best],
    )


def _probes(
    problem: Problem, inputs: Inputs, failure: Trial, hypotheses: list[Hypothesis]
) -> tuple[list[Case], list[Case]]:
    """The hypotheses' twins, and inputs where one goes wrong, may do, and does not: a few, and then more."""
    values = failure.case.values
    assert values
    mistakes = {hypothesis.mistake.id: hypothesis.mistake for hypothesis in hypotheses}.values()
    twins = [inputs.spelling.case(twin, "shrunk") for mistake in mistakes for twin in mistake.twins(values)]
    longest = _PROBE_BYTES // 4 if failure.verdict == "time_limit" else _PROBE_BYTES
    pool = {case.input: case for case in (*problem.cases, *islice(inputs.random(0), _POOL))}
    short = [case for case in pool.values() if len(case.input) <= longest]
    sorts: dict[Forecast, list[Case]] = {forecast: [] for forecast in Forecast}
    for case in short:
        forecasts = (forecast_of(hypothesis.model, case, problem) for hypothesis in hypotheses)
        sorts[max(forecasts, default=Forecast.RIGHT)].append(case)
    sure, maybe, right = sorts[Forecast.WRONG], sorts[Forecast.MAYBE], sorts[Forecast.RIGHT]
    few = (sure[:5] + maybe)[:8] + right[:12:4]
    return twins + few, [case for case in sure[:16] + (maybe[:48] + right)[:72] if case not in few]


def _says_more(trial: Trial) -> bool:
    more = len(trial.run.output.split()) > len((trial.expected or b"").split())
    return _buries_answer(trial) or (more and trial.verdict == "wrong_answer")


def _buries_answer(trial: Trial) -> bool:
    if trial.verdict not in ("wrong_answer", "output_limit"):
        return False
    numbers = (match[0] for match in re.finditer(rb"-?\d+(\.\d+)?", trial.run.output))
    return all(word in numbers for word in (trial.expected or b"").split())


EXPERIMENT = Experiment(examine, "model")
