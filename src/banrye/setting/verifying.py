"""`banrye verify`, step by step."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from banrye.checking.setup import Setup, StrPath
from banrye.finder.subtasks import Earned
from banrye.problems.filing import Filed
from banrye.problems.problem import Problem
from banrye.running.runs import Verdict
from banrye.setting.additions import Additions
from banrye.setting.agreement import examine_agreement
from banrye.setting.bench import SettersBench, open_bench
from banrye.setting.escapes import examine_subtasks, stop
from banrye.setting.flaws import Flaw, NewTest, puts_answers_in_doubt
from banrye.setting.hunting import Hunter
from banrye.setting.performance import Performance
from banrye.setting.reaching import examine_bounds
from banrye.setting.saving import save_tests
from banrye.setting.slips import examine_edits
from banrye.setting.spoiling import examine_checker
from banrye.setting.validity import examine_tests
from banrye.setting.verdicts import earnings, examine_limit, judge_performance, perform_all

Advance = Callable[[str, int, float], None]  # the stage, how many are done, the part of the whole


class Standing(NamedTuple):
    """How one solution did on the tests."""

    filed: Filed
    verdict: Verdict  # of its smallest failure
    test: str | None  # that one
    seconds: float  # its slowest run
    limit: float
    was_stopped: bool
    earned: list[Earned]


@dataclass
class Verification:
    problem: Problem
    seed: int
    flaws: list[Flaw]
    tests: int  # valid ones
    standings: list[Standing]
    runs: int = 0  # on inputs that are not among the tests
    edits: int = 0
    needed: list[NewTest] = field(default_factory=list)
    saved: list[Path] = field(default_factory=list)  # for each of those
    withheld: int = 0  # tests that are needed, and whose answers are in doubt

    @property
    def is_sound(self) -> bool:
        """As it was before anything was saved."""
        return not any(flaw.is_fault for flaw in self.flaws)


def verify(
    setup: Setup,
    name: StrPath,
    *,
    seed: int | None = None,
    budget: float | None = None,
    save: bool = False,
    progress: Advance = lambda stage, done, part: None,
) -> Verification:
    """Raises BanryeError or OSError where the problem cannot be read."""
    with open_bench(setup, name, seed, budget) as bench:
        progress("build", 0, 0)
        with bench.step():
            examine_tests(bench)
        count = 2 * len(bench.entrants) or 1
        performances = perform_all(bench, lambda done: progress("class", done, done / count))
        hunter = Hunter(bench, performances)
        with bench.step():
            examine_checker(bench, next(iter(hunter.accepted), None))
        additions = Additions(bench, hunter)
        edits = find_gaps(bench, hunter, additions, performances, progress, agreement=True)
        examine_limit(bench, performances)
        standings = [_standing(bench, each) for each in performances]
        found = Verification(
            bench.problem, bench.seed, bench.flaws, len(bench.tests), standings, hunter.runs, edits
        )
    if any(puts_answers_in_doubt(found.problem, flaw) for flaw in found.flaws):
        found.withheld = len(additions.tests)
    else:
        found.needed = additions.tests
    if save:
        found.saved = save_tests(found.problem, found.needed)
    return found


def find_gaps(
    bench: SettersBench,
    hunter: Hunter,
    additions: Additions,
    performances: list[Performance],
    progress: Advance,
    agreement: bool,
) -> int:
    """Notes the flaws that the tests' verdicts and further inputs show. Gives how many edits were tried."""
    escapes = [escape for each in performances for escape in judge_performance(bench, each)]
    is_ready = False
    with bench.step():
        is_ready = hunter.get_ready()
        if hunter.accepted and not (is_ready or bench.problem.is_closed):
            bench.note(Flaw("nothing to generate", False, {}))
    if is_ready and agreement:  # first, since every later step relies on the answers
        progress("search", hunter.runs, 0.5)
        examine_agreement(bench, hunter, additions, performances)
    for escape in escapes:
        flaw = escape.flaw
        with bench.step():
            progress("search", hunter.runs, 0.7)
            flaw = stop(bench, hunter, additions, escape) if is_ready else flaw
        bench.note(flaw)
    if not is_ready:
        return 0
    for performance in performances:
        with bench.step():
            progress("search", hunter.runs, 0.8)
            examine_subtasks(bench, hunter, additions, performance)
    with bench.step():
        examine_bounds(bench, hunter, additions)
    with bench.step():
        progress("search", hunter.runs, 0.9)
        return examine_edits(bench, hunter, additions)
    return 0


def _standing(bench: SettersBench, performance: Performance) -> Standing:
    first, slowest = next(iter(performance.failures), None), performance.slowest
    return Standing(
        performance.filed,
        first.verdict if first else "passed",
        first.test.case.origin if first else None,
        slowest.seconds if slowest else 0,
        performance.limits.seconds,
        bool(slowest and slowest.was_stopped),
        earnings(bench, performance),
    )
