"""How much effort is left. Every choice of how long to go on is made here, in runs where it can be.

But for the budget, seconds are seconds of work, so a busy machine does the same work.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median_low
from typing import Literal, NamedTuple, get_args

Clock = Callable[[], float]
Task = Literal[
    "tiny", "opening", "ladders", "corners", "largest", "worst", "echoes", "bred", "rest", "trace",
    "stronger", "loosened", "widen", "raise", "sanitize", "reseed", "sweep", "glance",
]  # fmt: skip
Part = Literal["unguided", "guided", "slowest", "greatest", "put off"]

DEFAULT_BUDGET = 10.0
SHORT = 400  # bytes: an input this short costs a program little more than starting does
COSTLY = 0.1  # seconds: an input that took this long is not worth running again
FIRST_PATIENCE = 3.0  # seconds for a brute force that has yet to show how quickly it starts
INSISTENCE = 5  # times the usual patience, for an input that the user cares about
DROPS = 100  # useless inputs in a row from a learnt format, before it is set aside
REFUTATIONS = 5  # failures on learnt inputs that the references do not bear out, likewise
UNWANTED = 100  # inputs passed over in a row, before their source is given up
STALLS = 6  # time-outs after the first, before the search for a wrong answer gives up

_QUICK_RUN = 0.04  # seconds: a program this quick can afford hundreds of tries
_BUSIEST = 5  # an allowance takes at most this many times its seconds by the clock
_COSTS_KEPT = 200
_READABLE = 24  # values
_PLENTY = 10**9
_WRAPPING_UP = 0.7  # seconds of a check that lie outside its steps
_IN_ALL = 1.1  # times the budget: what a whole check should take
_LEAST_REST = 0.3  # of the budget, however long the builds and the planned inputs took
_UNGUIDED = 400  # runs, in which most real bugs fall to chance
_WORTH_A_BUILD = 3  # seconds of budget


class _Plan(NamedTuple):
    seconds: float = _PLENTY
    of_budget: float = 0.0  # and this share of the budget on top
    quick_runs: int = _PLENTY
    slow_runs: int = _PLENTY
    leaves: float = 0.0  # this share of the whole check's time to later steps
    least: float = 0.0  # seconds that it gets even when the check's time is up
    overrun: float = _PLENTY  # the most that it gets once it would make the check miss its budget


_PLANS: dict[Task, _Plan] = {
    "tiny": _Plan(leaves=0.7, least=1),
    "opening": _Plan(0, 0.2, 1000, 25, leaves=0.6),  # tiny random inputs, ahead of the costly large ones
    "ladders": _Plan(leaves=0.55, least=1, overrun=2),
    "corners": _Plan(leaves=0.5, least=1, overrun=1),
    "largest": _Plan(leaves=0.25, least=1),
    "worst": _Plan(0, 0.25, 80, 80, leaves=0.4, overrun=1),
    "echoes": _Plan(0, 0.05, 20, 5, least=0.5),
    "bred": _Plan(0, 0.1, 12, 4),  # at the largest size, and only those that stood out
    "rest": _Plan(0, 1, least=0.5),
    "trace": _Plan(0, 0.08),  # the planned inputs under probes, for the lines that never ran
    "stronger": _Plan(3, 0, 2000, 150),  # looking past a time limit, or a failure of spacing, case or order
    "loosened": _Plan(1, 0.05, 600, 60, least=1.5),  # each of three steps, for all of a draft's loosenings
    "widen": _Plan(5, least=5),
    "raise": _Plan(1, 0.05, least=1),  # for the ways to raise a program's constants, and for the runs of each
    "sanitize": _Plan(2, 0.1, least=2),
    "reseed": _Plan(0.15, 0, 150, 10, least=0.15),  # for each hash seed
    "sweep": _Plan(2, 0, 300, 40, least=0.5),
    "glance": _Plan(0.4, 0, 300, 4, least=0.4),  # the sweep, for an input that can be read already
}
# Of what is left of the budget after the planned inputs, or after the unguided. Random inputs get the rest.
_PARTS: dict[Part, float] = {
    "unguided": 0.6,
    "guided": 0.66,
    "slowest": 0.11,
    "greatest": 0.04,
    "put off": 0.07,
}


class Allowance(NamedTuple):
    runs: int
    deadline: float
    clock: Clock = time.monotonic

    @property
    def expired(self) -> bool:
        return self.clock() >= self.deadline


UNLIMITED = Allowance(_PLENTY, float("inf"))


class Effort:
    def __init__(self, budget: float, jobs: int, clock: Clock = time.monotonic) -> None:
        self.budget, self.jobs, self.clock = budget, jobs, clock
        self.work = clock  # the machine knows better, once there is one
        self.slowest = 0.0  # of the solution's runs that passed
        self.starts_quickly = True  # whether the solution's runtime does
        self._costs: list[float] = []
        self._solving = 0.0  # the sum of all of them
        self._began, self._building = clock(), 0.0
        self._whole, self._used = float(_PLENTY), self._stopwatch()
        self._punctual = _IN_ALL * max(budget, DEFAULT_BUDGET) - _WRAPPING_UP  # builds and all

    def begin(self, limit: float) -> None:
        """A slow solution has two time limits on top of the budget. A small budget cuts no planned input."""
        self._whole = max(self.budget, DEFAULT_BUDGET) + 2 * limit - _WRAPPING_UP
        self._building, self._used = self.clock() - self._began, self._stopwatch()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a build or a huge input, which takes nothing from the check's time."""
        elapsed = self._stopwatch()
        yield
        self._whole += elapsed()

    @property
    def used(self) -> float:
        """Since the check began, after its builds."""
        return self._used()

    @property
    def left(self) -> float:
        return self._whole - self._used()

    def note(self, seconds: float, passed: bool) -> None:
        """What a run of the solution cost."""
        self._solving += seconds
        if len(self._costs) < _COSTS_KEPT:
            self._costs.append(seconds)
        if passed and seconds > self.slowest:
            self.slowest = seconds

    @property
    def is_quick(self) -> bool:
        """By the median, since any one run may be cold or unlucky."""
        return self.starts_quickly and median_low(self._costs or [0]) < _QUICK_RUN

    def allow(self, task: Task, share: float = 1) -> Allowance:
        plan = _PLANS[task]
        runs = plan.quick_runs if self.is_quick else plan.slow_runs
        return Allowance(runs, share * self._seconds(plan), self._stopwatch())

    def allow_seconds(self, seconds: float) -> Allowance:
        """For what `diagnosis_effort` plans."""
        return Allowance(_PLENTY, seconds, self._stopwatch())

    def allow_largest(self) -> Allowance:
        """Only the solution's own time counts: a costly format must not spare it these inputs."""
        done, seconds = self._solving, self._seconds(_PLANS["largest"])
        return Allowance(_PLENTY, seconds, lambda: (self._solving - done) / self.jobs)

    def allow_sweep(self, values: int, seconds: float, leash: float) -> tuple[Allowance, float]:
        """And its leash, for a failure of so many values that took `seconds` in a fresh process."""
        if values > _READABLE // 2:
            return self.allow("sweep"), leash
        return self.allow("glance"), min(leash, 0.03 + 2 * seconds)

    def allow_rest(self, spent: float, sanitized: bool, is_halved: bool) -> Allowance:
        """Of the budget, which goes by the clock alone. Half of it may be kept for a draft's loosenings."""
        held_back, half = sanitized * _PLANS["sanitize"].least, is_halved * self.budget / 2
        left = self._punctual - self._building - self._used() - held_back - half
        spent = min(spent + half, (1 - _LEAST_REST) * self.budget)
        seconds = self._seconds(_PLANS["rest"], held_back, spent)
        seconds = min(seconds, max(left, _LEAST_REST * self.budget))
        return Allowance(_PLENTY, self.clock() + seconds, self.clock)

    def in_parts(self, rest: Allowance) -> Callable[[Part], Allowance]:
        """On a busy machine they do the same work, and take a little longer than the budget for it."""
        seconds, used = rest.deadline - self.clock(), self._stopwatch()

        def allow(part: Part) -> Allowance:
            share, work = _PARTS[part], self._stopwatch()
            late = self.clock() + share * min(self.budget, DEFAULT_BUDGET)
            allowed = min(share * seconds, seconds - used())
            return Allowance(_PLENTY, allowed, lambda: max(work(), self.clock() - late))

        return allow

    def allow_unguided(self, rest: Allowance, runs: int) -> Allowance:
        """More random inputs ahead of the guided ones, for a program that has had only so many runs."""
        is_affordable = self.slowest < self.budget
        return self.in_parts(rest)("unguided")._replace(runs=max(0, _UNGUIDED - runs) * is_affordable)

    @property
    def affords_guidance(self) -> bool:
        """There is little to learn from a few dozen runs."""
        return self.budget > 0 and median_low(self._costs or [0]) < COSTLY

    def affords_probes(self, is_interpreted: bool) -> bool:
        return is_interpreted or (self.budget >= _WORTH_A_BUILD and self.is_quick)

    def _seconds(self, plan: _Plan, held_back: float = 0, spent: float = 0) -> float:
        # A run that starts at the last moment may be as slow as any before it.
        taken = self._used() + held_back + self.slowest
        left, in_budget = ((1 - plan.leaves) * whole - taken for whole in (self._whole, self._punctual))
        left = min(left, max(in_budget, plan.overrun))
        return min(plan.seconds + plan.of_budget * self.budget - spent, max(left, plan.least))

    def _stopwatch(self) -> Clock:
        """Time lost to other programs on a busy machine does not count, up to a point."""
        began, done = self.clock(), self.work()

        def elapsed() -> float:
            passed = self.clock() - began
            return max(min(passed, self.work() - done), passed / _BUSIEST)

        return elapsed

    @property
    def sure_worst_cases(self) -> int:
        """Those tried with the largest inputs: the commonest traps must not depend on the machine's speed."""
        return min(12, int(1.2 * self.budget))

    def leash_at_first(self, limit: float) -> float:
        """A run that outlasts this is done again, alone, so a long limit is waited out only once."""
        return min(limit, max(0.5, 4 * self.slowest))

    def leash_after_time_out(self, limit: float) -> float:
        return min(limit, max(limit / 10, 0.25, 3 * self.slowest))

    def leash_among_stalls(self, limit: float) -> float:
        """For short inputs, where one has run out of time: so many will that each must cost little."""
        if not (self.slowest and self.starts_quickly):
            return self.leash_after_time_out(limit)
        return min(self.leash_after_time_out(limit), _QUICK_RUN + 3 * self.slowest)

    def leash_near(self, seconds: float, limit: float) -> float:
        """For inputs no larger than a failure that took `seconds`."""
        return min(limit, 0.5 + 4 * max(self.slowest, seconds))

    def confirmations(self, seconds: float) -> int:
        return 1 if seconds > 0.3 else 2

    def misses_to_stop_shrinking(self, values: int) -> int:
        """In a row. An input that can be read is not worth many, nor is one that never will be."""
        if values > _READABLE:
            return _PLENTY if values < 500 else max(40, min(400, 2_000_000 // values))
        return 500 if self.is_quick else min(16, 6 + values)


def patience(start_up: float) -> float:
    """The seconds that a brute force gets on a planned input."""
    return 1 + 5 * start_up


def quick_answer(start_up: float) -> float:
    """The most that a reference takes on an input that costs it little."""
    return 0.006 + 2 * start_up


def leash(start_up: float, quick: bool) -> float:
    """The seconds that a reference gets on a random input, where a time-out is so much of the budget lost."""
    return round((0.04 if quick else 0.3) + 4 * start_up, 2)


def least_leash(fresh_start_up: float) -> float:
    """However quick its warm runs are, a reference may have to start afresh for any input."""
    return round(3 * fresh_start_up, 2)


Spending = Literal["small", "large", "guess", "unanswered", "passed over"]


class Ledger:
    """Keeps the budget for compared runs: costly answers, and runs with no answer, get only their shares."""

    _SHARES: dict[Spending, float] = {"small": 0.5, "large": 0.15, "guess": 0.01, "unanswered": 0.02}  # noqa: RUF012

    def __init__(self, effort: Effort) -> None:
        self._effort, self._began = effort, effort.clock()
        self._spent = dict.fromkeys(get_args(Spending), 0.0)

    def affords(self, spending: Spending) -> bool:
        # A costly input may well time out, so it needs room for that too.
        risk = leash(0, quick=False) if spending in ("small", "large") else 0.0
        whole = self._effort.budget * self._effort.jobs
        safe = (
            spending == "guess"
            or self._spent["unanswered"] + risk <= 2.5 * self._SHARES["unanswered"] * whole
        )
        return safe and self._spent[spending] <= self._SHARES[spending] * self._elapsed()

    def charge(self, spending: Spending, seconds: float) -> None:
        self._spent[spending] += seconds

    @property
    def compared_share(self) -> float:
        lost = self._spent["unanswered"] + self._spent["guess"] + self._spent["passed over"]
        return max(0.0, 1 - lost / (self._elapsed() or 1))

    def _elapsed(self) -> float:
        return (self._effort.clock() - self._began) * self._effort.jobs
