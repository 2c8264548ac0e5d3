"""Small trials that pass and that fail: random inputs, and inputs near those that failed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import accumulate, chain, count, cycle, islice, zip_longest
from random import Random
from typing import NamedTuple, TypeVar

from banrye.diagnosis.neighbours import neighbours
from banrye.diagnosis.pace import Pace
from banrye.finder import diagnosis_effort
from banrye.finder.effort import SHORT, Allowance
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.formats.generate import vary
from banrye.formats.parts import count_tests, tests
from banrye.formats.read import InputError
from banrye.problems.problem import Case, Trust

T = TypeVar("T")
Sieve = Callable[[list[Trial]], list[Trial]]  # leaves out the wrong answers that are the reference's own

BATCH = 80  # runs; a pool is two batches
_AT_ONCE = 16
_DRAWS_A_RUN = 6  # most draws may be repeats, invalid or too large
LONGEST = 8000  # bytes, where the counterexample is long too
_TINY_TOKENS, _TINY_NUMBER = 40, 20
_POOL_SEED = -1  # the search's own seeds are seldom negative


def is_tiny(trial: Trial) -> bool:
    words = trial.case.input.split()
    numbers = re.findall(rb"\d{1,20}", trial.case.input[: 10 * _TINY_TOKENS])
    short = len(words) <= _TINY_TOKENS and all(len(word) <= _TINY_NUMBER for word in words)
    return short and all(int(number) <= _TINY_NUMBER for number in numbers)


def spread(items: Sequence[T], count: int) -> list[T]:
    """So many, from all along them."""
    count = min(count, len(items))
    return [items[place * len(items) // count] for place in range(count)]


def affordable(items: Sequence[T], cost: Callable[[T], float], seconds: float) -> Sequence[T]:
    """The first few, up to the one that uses up these seconds."""
    return items[: 1 + sum(total < seconds for total in accumulate(map(cost, items)))]


def in_turns(*sources: Iterable[T]) -> Iterator[T]:
    return filter(None, chain.from_iterable(zip_longest(*sources)))


def by_turns_of_output(passing: Sequence[Trial]) -> Iterator[Trial]:
    """The last first. Time may be short, and an edit that is no fix mostly spoils a rare answer."""
    by_output: dict[bytes, list[Trial]] = {}
    for trial in reversed(passing):
        by_output.setdefault(trial.run.output, []).append(trial)
    return in_turns(*by_output.values())


class Pool(NamedTuple):
    """Shortest inputs first. `failing` fail in any way, the counterexample among them, however long it is.

    A time limit in it is a shortened one, and a trial that passes had its answer compared, where any has.
    """

    passing: list[Trial]
    failing: list[Trial]


class Sampler:
    """Tries inputs that it has not tried before, and keeps the trials."""

    def __init__(self, pipeline: Pipeline, failure: Trial, allowance: Allowance, believed: Sieve) -> None:
        self._believed = believed
        self._pipeline, self._failure, self._allowance = pipeline, failure, allowance
        self._jury = pipeline.judge.jury
        effort = pipeline.effort
        leash = effort.leash_among_stalls if failure.is_short_stall else effort.leash_after_time_out
        self._leash = leash(pipeline.judge.limits.seconds)
        self.pace = Pace(self._jury.problem.format, failure)
        self._seeds = count(_POOL_SEED, -1)
        self._longest = max(SHORT, min(2 * len(failure.case.input), LONGEST))
        self.rng = Random(_POOL_SEED)
        self.is_partial = False  # a checker could not judge some output, so no claim is known to hold
        self.trials = {failure.case.input: failure}
        self._has_begun = False

    def pool(self) -> Pool:
        if not self._has_begun:
            self._has_begun = True
            self.try_some(chain(self._jury.problem.cases[: BATCH // 4], self.random()))
            self.try_some(self.near([trial for trial in self.trials.values() if trial.verdict != "passed"]))
        small = (it for it in self.trials.values() if it is self._failure or self._is_small(it.case))
        trials = sorted(small, key=lambda trial: (len(trial.case.input), trial.case.input))
        return Pool(
            [trial for trial in trials if trial.verdict == "passed"],
            [trial for trial in trials if trial.verdict != "passed"],
        )

    def random(self) -> Iterator[Case]:
        """From several seeds, since each one's inputs start tiny and grow."""
        for seed in islice(self._seeds, _DRAWS_A_RUN - 2):
            yield from islice(self._jury.inputs.random(seed, draws=3 * BATCH), BATCH + BATCH // 2)

    def near(self, trials: list[Trial]) -> Iterator[Case]:
        """Only a format or a validator can tell which of them are valid."""
        problem = self._jury.problem
        short = [trial.case for trial in trials if len(trial.case.input) <= self._longest]
        if not short or not (problem.format or problem.validator):
            return iter(())
        return islice(
            map(self._sometimes_varied, neighbours(short, self.rng), cycle(short)), _DRAWS_A_RUN * BATCH
        )

    def _sometimes_varied(self, neighbour: Case, origin: Case) -> Case:
        """The format's own variations keep a graph valid, and change sizes."""
        form = self._jury.problem.format
        varied = form and origin.values and self.rng.random() < 0.3 and vary(form, origin.values, self.rng)
        return self._jury.inputs.spelling.case(varied, "shrunk") if varied else neighbour

    def tests(self, case: Case) -> list[Case]:
        """An input for each of its test cases, where the format has such."""
        form = self._jury.problem.format
        alone = tests(form, case.values) if form and case.values is not None else []
        return [self._jury.inputs.spelling.case(values, "shrunk") for values in alone]

    def has_several_tests(self, case: Case) -> bool:
        form = self._jury.problem.format
        return bool(form and case.values is not None and count_tests(form, case.values) > 1)

    def try_some(self, cases: Iterable[Case]) -> None:
        """A batch of the small and new among these cases. Only a run that may never end is waited for."""
        trials = self.run(islice(self._worthwhile(cases), BATCH), is_brief=True)
        stalls = (each for each in trials if each.case.input not in self.trials)
        self.run(it.case._replace(expected=it.expected) for it in stalls if self.pace.hangs_on(it.case))

    def run(self, cases: Iterable[Case], is_brief: bool = False) -> list[Trial]:
        """The new trials that show something. Slow runs end the batch early.

        `is_brief` suits inputs of any size, on which a program that is only slow must not be waited for,
        unless that is its failure.
        """
        is_brief &= self._failure.verdict != "time_limit"
        new: dict[bytes, Trial] = {}
        spent, waiting = 0.0, iter(cases)
        leash = min(self._leash, self.pace.leash) if is_brief else self._leash
        whole = self._allowance
        until = whole._replace(deadline=min(whole.deadline, whole.clock() + diagnosis_effort.MAKING_A_BATCH))
        # The pipeline sends off as many as its last runs say are quick, and these may be far slower.
        while (
            spent <= diagnosis_effort.POOL_BATCH
            and not until.expired
            and (some := list(islice(waiting, _AT_ONCE)))
        ):
            with closing(self._pipeline.results(some, until, lambda: leash)) as results:
                for trial in (result for result in results if isinstance(result, Trial)):
                    spent += trial.run.seconds + trial.run.asleep + trial.answer.seconds
                    if is_brief:
                        self.pace.note(trial)
                    if self._shows_something(trial) and trial.case.input not in self.trials:
                        new[trial.case.input] = trial
                    if spent > diagnosis_effort.POOL_BATCH:
                        break
        trials = self._believed(list(new.values()))
        # Other experiments take a stall in the pool for an endless loop.
        self.trials |= {it.case.input: it for it in trials if not (is_brief and it.verdict == "time_limit")}
        return trials

    def history(self, earlier: Sequence[Trial]) -> list[Trial]:
        """Every trial that is still known: these earlier failures, the search's trials, and its own."""
        known = {trial.case.input: trial for trial in earlier} | self.trials
        others = [each for each in self._pipeline.remembered if each.case.input not in known]
        return [*known.values(), *self._believed(list(filter(self._shows_something, others)))]

    def read(self, case: Case) -> Case | None:
        """With its values, where there is a format. None if it is too long, or does not follow the format."""
        form = self._jury.problem.format
        # A bulky generator is worth waiting for only where nothing else makes inputs.
        if len(case.input) > self._longest or (form and case.generator in self._pipeline.bulky):
            return None
        if case.generator or case.values is not None or not form:
            return case
        try:
            return self._jury.inputs.spelling.judges_form(case)
        except InputError:
            return None

    def _is_small(self, case: Case) -> bool:
        """A generator's inputs come in the sizes that its author chose."""
        return case.kind == "generator" or len(case.input) <= self._longest

    def _worthwhile(self, cases: Iterable[Case]) -> Iterator[Case]:
        offered = set(self.trials)
        for case in filter(None, map(self.read, cases)):
            is_new = case.input not in offered
            offered.add(case.input)
            if case.generator or (is_new and self.is_affordable(case)):
                yield case

    def is_affordable(self, case: Case) -> bool:
        """For the solution, and for whatever has to answer it."""
        needs_no_answer = case.generator or case.expected is not None or self._failure.expected is None
        return self.pace.is_quick_on(case) and bool(needs_no_answer or self._jury.oracle.is_quick(case))

    def _shows_something(self, trial: Trial) -> bool:
        if trial.answer.crash or trial.case.trust <= Trust.CLAIMED:
            return False
        if self._failure.is_checked_alone:
            self.is_partial |= trial.run.verdict == "passed" and not trial.is_judged
            return trial.is_judged or trial.run.verdict != "passed"
        return trial.is_judged or not self._failure.is_judged
