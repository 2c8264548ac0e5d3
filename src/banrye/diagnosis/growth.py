"""How time or memory grows: the counterexample is cut to several sizes in one respect, and each is run."""

from __future__ import annotations

from itertools import pairwise
from math import exp, inf, isqrt, log
from statistics import linear_regression
from typing import NamedTuple

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.pool import spread
from banrye.finder import diagnosis_effort
from banrye.finder.runner import run_once
from banrye.formats.generate import extents, measure
from banrye.formats.parts import resized
from banrye.formats.read import InputError, read
from banrye.problems.problem import Case

_RUNS = 24
_MEASURABLE = 0.012  # seconds beyond the start-up
_MEASURABLE_IN_A_JIT = 0.05  # below this, most of the time is its warming up
_MEASURABLE_MEGABYTES = 2
_SPREAD = 3  # between the shortest and the longest time that a line is fitted to
_SMALLEST_EXTENT = 4
_EXTENTS_TRIED = 3
_STEEPEST_POWER = 5.5
_STEEP_SIZES = 200  # a search that doubles with each step cannot be timed beyond this


class Growth(NamedTuple):
    """A cost is seconds, or megabytes where the counterexample exceeds the memory limit."""

    names: tuple[str, ...]  # of the extents that were cut together
    top: int  # the counterexample's size
    costs: tuple[tuple[int, float], ...]
    slope: float  # of the cost's logarithm: against the size's, or against the size itself if exponential
    exponential: bool
    last: tuple[int, float]  # the largest size that was measured, and its cost beyond the start-up
    is_fitted: bool = True  # otherwise it is too steep to time at three sizes, and the slope is a lower bound

    @property
    def name(self) -> str:
        return self.names[0] if len(self.names) == 1 else f"max({', '.join(self.names)})"

    def cost_at(self, size: int) -> float:
        known, cost = self.last
        distance = size - known if self.exponential else log(size / known)
        return cost * exp(min(600, self.slope * distance))

    def size_for(self, cost: float) -> int:
        known, taken = self.last
        distance = log(cost / taken) / self.slope
        return 1 + int(known + distance if self.exponential else known * exp(distance))


def measure_growth(evidence: Evidence) -> Growth | None:
    """In the first respect, the largest count first, whose growth accounts for the exceeded limit."""
    form, values = evidence.problem.format, evidence.failure.case.values
    if not (form and values):
        return None
    sizes = measure(form, values)
    large = [extent for extent in extents(form) if sizes[extent.name] >= _SMALLEST_EXTENT]
    large.sort(key=lambda extent: (not extent.dimension, -sizes[extent.name]))
    gauge = _Gauge(evidence)
    alike = [each.name for each in large if each.dimension == large[0].dimension]
    together = tuple(alike[:_EXTENTS_TRIED])
    respects: list[tuple[str, ...]] = [(extent.name,) for extent in large[:_EXTENTS_TRIED]]
    respects += [together] * (len(together) > 1)
    while respects and not evidence.allowance.expired:
        names = respects.pop(0)
        growth, least = gauge.growth(names, max(sizes[name] for name in names))
        if growth:
            return growth
        if least > gauge.most / 8:  # the other extents are too large for this one to be measured
            respects.sort(key=len, reverse=True)
    # What makes it slow may be the shape of the whole, such as a word's two halves, which its start lacks.
    if not (large and large[0].dimension) or not evidence.has_time():
        return None
    return _Gauge(evidence).growth((large[0].name,), sizes[large[0].name], thinned=True)[0]


def cut_to(evidence: Evidence, case: Case, names: tuple[str, ...], size: int) -> Case | None:
    form, values = evidence.problem.format, case.values
    for name in names:
        if form and values and (len(names) == 1 or measure(form, values)[name] > size):
            values = resized(form, values, name, size)
    return evidence.pipeline.judge.jury.inputs.spelling.case(values, "shrunk") if values else None


def _thinned(evidence: Evidence, cut: Case) -> Case | None:
    """With cells from all along the counterexample's lists and words, in place of their starts."""
    whole, spelling = evidence.failure.case.values, evidence.pipeline.judge.jury.inputs.spelling
    form = evidence.problem.format
    assert form and whole and cut.values
    values = dict(cut.values)
    for name, short in cut.values.items():
        if isinstance(short, str | list) and isinstance(whole.get(name), type(short)):
            cells = spread(whole[name], len(short))
            values[name] = "".join(cells) if isinstance(short, str) else cells
    case = spelling.case(values, "shrunk")
    try:
        read(form, case.input)
    except InputError:
        return None
    return case


class _Gauge:
    """It reads costs from `least` beyond the start-up to `most`."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._left = evidence, diagnosis_effort.GROWTH
        self._is_memory = evidence.failure.verdict == "memory_limit"
        limits, is_native = evidence.pipeline.judge.limits, evidence.source.language.starts_quickly
        self.least, self.most = (
            _MEASURABLE if is_native else _MEASURABLE_IN_A_JIT,
            diagnosis_effort.GROWTH_RUN,
        )
        self.limit = limits.seconds
        if self._is_memory:  # a garbage collector takes much of what it is allowed before it collects
            self.most = self.limit = limits.megabytes
            self.least = _MEASURABLE_MEGABYTES if is_native else self.limit / 8

    def growth(self, names: tuple[str, ...], top: int, thinned: bool = False) -> tuple[Growth | None, float]:
        """If it accounts for the exceeded limit; and the least cost that was seen."""
        costs = self._ladder(names, top, thinned)
        growth = _fitted(names, top, costs, self.least) or _steep(names, top, costs, self.least)
        return growth if growth and 3 * growth.cost_at(top) >= self.limit else None, min(costs.values())

    def _ladder(self, names: tuple[str, ...], top: int, thinned: bool) -> dict[int, float]:
        """Costs by size, climbing from the smallest so that few runs reach the leash."""
        # Cutting takes as long as its input is, so each cut starts from a smaller one where there is one.
        cuts = {top: self._evidence.failure.case}
        if (eighth := top // 8) and (case := cut_to(self._evidence, cuts[top], names, eighth)):
            cuts[eighth] = case
        costs: dict[int, float] = {top: inf}
        unusable: set[int] = set()
        size: int | None = 2
        for _run in range(_RUNS):
            if size is None or self._left <= 0 or self._evidence.allowance.expired:
                break
            case = cut_to(self._evidence, cuts[min(each for each in cuts if each >= size)], names, size)
            case = _thinned(self._evidence, case) if case and thinned else case
            if (cost := case and self._cost(case)) is None:
                unusable.add(size)
            else:
                costs[size] = cost
            size = _next_size(costs, unusable, self.least, self.most)
        return costs

    def _cost(self, case: Case) -> float | None:
        judge = self._evidence.pipeline.judge
        solution = judge.solution.fresh() if self._is_memory else judge.solution
        run = run_once(solution, judge.limits._replace(seconds=diagnosis_effort.GROWTH_RUN), case.input)
        self._left -= run.seconds
        cost = run.megabytes if self._is_memory else run.seconds
        return {"passed": cost, "time_limit": inf, "memory_limit": inf}.get(run.verdict)


def _measurable(costs: dict[int, float], least: float) -> list[tuple[int, float]]:
    """The sizes above the last that cost next to nothing, with their costs beyond the start-up."""
    start_up = min(costs.values())
    if start_up == inf:
        return []
    floor = start_up + max(least, start_up / 2)
    quick = max(size for size, cost in costs.items() if cost < floor)
    return sorted((size, each - start_up) for size, each in costs.items() if size > quick and each < inf)


def _next_size(costs: dict[int, float], unusable: set[int], least: float, most: float) -> int | None:
    measured = _measurable(costs, least)
    ceiling = min(size for size, cost in costs.items() if cost == inf)
    below = sorted(size for size in (*costs, *unusable) if size < ceiling)
    is_enough = len(measured) >= 3 and measured[-1][1] > max(most / 4, _SPREAD * measured[0][1])
    if not below or is_enough or len(measured) >= 6:
        return None
    if not measured or measured[-1][1] <= most / 4:
        # Small counts may be exponents, and huge values may be under a root.
        last = below[-1]
        stride = 2 if measured or last < 64 else 4 if last < 10**5 or ceiling < 10**10 else 32
        if (size := min(stride * last, max(isqrt(last * ceiling), (last + ceiling) // 2))) > last:
            return size
    first = max((size for size in below if measured and size < measured[0][0]), default=below[-1])
    gaps = [
        (high / low, isqrt(low * high)) for low, high in pairwise(below) if first <= low < isqrt(low * high)
    ]
    return max(gaps)[1] if gaps else None


def _fitted(names: tuple[str, ...], top: int, costs: dict[int, float], least: float) -> Growth | None:
    measured = _measurable(costs, least)[-4:]
    # Where each step multiplies the cost by five, only two sizes lie between too quick and too slow.
    is_steep = len(measured) == 2 and measured[1][0] - measured[0][0] == 1
    if (len(measured) < 3 and not is_steep) or measured[-1][1] < _SPREAD * measured[0][1]:
        return None
    logs = [log(cost) for _size, cost in measured]
    scale = [log(size) for size, _cost in measured]
    slope, intercept = linear_regression(scale, logs)
    if exponential := slope > _STEEPEST_POWER * len(names):
        scale = [size for size, _cost in measured]
        slope, intercept = linear_regression(scale, logs)
    if any(abs(intercept + slope * x - y) > log(1.6) for x, y in zip(scale, logs, strict=True)):
        return None
    # A step at some size, such as one value that it hangs on, is no growth.
    if slope <= 0 or (exponential and measured[-1][0] > _STEEP_SIZES):
        return None
    return Growth(names, top, _finite(costs), slope, exponential, measured[-1])


def _steep(names: tuple[str, ...], top: int, costs: dict[int, float], least: float) -> Growth | None:
    """From no time to a long one between close sizes, as for a search of all orders or all subsets."""
    measured = _measurable(costs, least)
    if not measured or measured[-1][0] > _STEEP_SIZES or measured[-1][1] < 3 * least:
        return None
    size, cost = measured[-1]
    quick = max(each for each in costs if each < measured[0][0])
    return Growth(
        names, top, _finite(costs), log(cost / least) / log(size / quick), False, measured[-1], False
    )


def _finite(costs: dict[int, float]) -> tuple[tuple[int, float], ...]:
    return tuple(sorted((size, cost) for size, cost in costs.items() if cost < inf))
