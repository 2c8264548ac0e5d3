"""The tests that decide a failure: if one run of an `if` goes the other way, the output is right.

That needs no edit to exist, so it also finds a greedy choice, a tie or a missing case in a wrong idea.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from banrye.diagnosis.pool import in_turns, spread
from banrye.diagnosis.repair.bench import EditBench
from banrye.diagnosis.repair.history import History, WatchedStep, history_of
from banrye.finder.effort import Allowance
from banrye.finder.judge import Trial
from banrye.languages.common.syntax import Node

_MOST_TURNS = 200  # on one input
_NEVER = 10**6  # a run that no test comes to
_OTHERS = 6  # failing inputs, on which the counterexample's tests are turned too


class Decisive(NamedTuple):
    step: WatchedStep  # of the counterexample's run
    share: float  # of the failing inputs tried, that some run of this test decides


def decisive_tests(bench: EditBench, failure: Trial, history: History, until: Allowance) -> list[Decisive]:
    """In the order in which they decide."""
    firsts: dict[Node, WatchedStep] = {}
    for step in sorted(_deciding(bench, failure, history, until), key=lambda each: each.began):
        firsts.setdefault(step.point.node, step)
    decided = [set(firsts)]
    others = [each for each in bench.failing if each.fails_like(failure) and each is not failure]
    for trial in spread(others, _OTHERS) if firsts else ():
        run = None if until.expired else bench.watched(trial)
        if own := run and history_of(trial, bench.switches.watches, run):
            found = {each.point.node for each in _deciding(bench, trial, own, until, firsts)}
            decided += [found] * (not until.expired)
    return [
        Decisive(step, sum(test in each for each in decided) / len(decided)) for test, step in firsts.items()
    ]


def _deciding(
    bench: EditBench, trial: Trial, history: History, until: Allowance, among: Collection[Node] = ()
) -> Iterator[WatchedStep]:
    runs: dict[Node, list[WatchedStep]] = {}
    for step in (each for each in history.steps if each.point.is_branch):
        if not among or step.point.node in among:
            runs.setdefault(step.point.node, []).append(step)
    watches = bench.switches.watches
    numbered = in_turns(*(enumerate(own, 1) for own in runs.values()))
    steps = {watches.turn(step.point, run): step for run, step in islice(numbered, _MOST_TURNS)}
    # With undefined behaviour, a run that nothing watches may pass though no test is turned.
    idle = watches.turn(history.steps[0].point, _NEVER)
    passing = bench.turned(trial, [idle, *steps], until) if steps else []
    return (steps[turn] for turn in passing if idle not in passing)
