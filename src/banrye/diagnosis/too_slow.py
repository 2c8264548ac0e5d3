"""A program that ends, but too late: how its time grows, where it goes, and a smaller input that shows it."""

from __future__ import annotations

from math import exp

from banrye.diagnosis import endless_loop
from banrye.diagnosis.causes import cause
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding, Named
from banrye.diagnosis.growth import Growth, cut_to, measure_growth
from banrye.diagnosis.pool import is_tiny
from banrye.diagnosis.profiling import profile
from banrye.diagnosis.streams import cost_of_streams
from banrye.finder import diagnosis_effort
from banrye.finder.effort import SHORT
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark
from banrye.problems.problem import Case

_POWERS = {0.5: "√{}", 1: "{}", 1.5: "{0}√{0}", 2: "{}²", 3: "{}³", 4: "{}⁴"}
_MARGIN = 3  # times the limit, that a smaller counterexample is expected to take


def examine(evidence: Evidence) -> Finding:
    failure, source, pool = evidence.failure, evidence.source, evidence.pipeline.pool
    if any(finding.said for finding in evidence.findings):
        return Finding()
    sampling = pool.submit(profile, evidence, failure.case.input)
    try:
        growth = None if _is_always_slow(evidence) else pool.submit(measure_growth, evidence).result()
    finally:
        sampled = sampling.result()
    limit = evidence.pipeline.judge.limits.seconds
    where = sampled.remarks(source) if sampled else []
    finding = Finding(said=tuple(where))
    seconds = max(limit, growth.cost_at(growth.top) if growth else 0)
    if proof := cost_of_streams(evidence, sampled, seconds):
        named = Named("too-slow", Remark("slow streams"))
        finding = cause(named, source, None, *where, proof)
    elif growth:
        named = Named("too-slow", Remark("time grows", name=growth.name))
        finding = cause(named, source, None, _forecast(growth, limit), *where)._replace(
            smaller=_smaller(evidence, growth)
        )
    if growth:
        exponent = round(growth.slope, 2) if growth.is_fitted and not growth.exponential else None
        finding = finding._replace(growth=exponent, timings=growth.costs, size_name=growth.name)
    return finding._replace(lines=tuple(sampled.hot) if sampled and where else ())


def _is_always_slow(evidence: Evidence) -> bool:
    """Whether a tiny input exceeds the limit and no other was seen to end, so that no size can be timed."""
    smallest = next((each.smaller for each in evidence.findings if each.smaller), evidence.failure)
    return is_tiny(smallest) and not evidence.pool.passing


def _forecast(growth: Growth, limit: float) -> Remark:
    name, seconds = growth.name, growth.cost_at(growth.top)
    if not growth.is_fitted:
        return Remark("sudden cost", name=name, size=growth.last[0], seconds=growth.last[1])
    if seconds < limit:  # the counterexample itself shows that this falls short
        return Remark("grows as", rate=_rate(growth))
    if seconds > 86400:
        return Remark("grows past a day", rate=_rate(growth), name=name, size=growth.top)
    roughly = float(f"{seconds:.{1 + (seconds < 20)}g}")
    return Remark("grows to", rate=_rate(growth), name=name, size=growth.top, seconds=roughly)


def _rate(growth: Growth) -> str:
    name, slope = growth.name, growth.slope
    if growth.exponential:
        return f"{exp(slope):.1f}^{name}"
    nearest = min(_POWERS, key=lambda power: abs(power - slope))
    return _POWERS[nearest].format(name) if abs(nearest - slope) <= 0.2 else f"{name}^{slope:.1f}"


def _smaller(evidence: Evidence, growth: Growth) -> Trial | None:
    judge, failure = evidence.pipeline.judge, evidence.failure
    size = growth.size_for(_MARGIN * judge.limits.seconds)
    case = cut_to(evidence, failure.case, growth.names, size) if 3 * size <= 2 * growth.top else None
    if not (case and evidence.has_time(judge.limits.seconds)) or any(it.smaller for it in evidence.findings):
        return None
    made_readable = len(case.input) <= SHORT < len(failure.case.input)
    if judge.limits.seconds > diagnosis_effort.WAIT_IF_UNREADABLE * (1 + 2 * made_readable):
        return None
    if not isinstance(valid := judge.jury.validation.validate(case), Case):
        return None
    answer = judge.jury.oracle.answers([valid])[0]
    trial = judge.try_again(Trial(valid, answer, failure.run))
    return (
        trial if trial.verdict == "time_limit" and not answer.crash and evidence.may_be_shown(trial) else None
    )


EXPERIMENT = Experiment(examine, "cause", (endless_loop.EXPERIMENT,), ("time_limit",), ("too-slow",))
