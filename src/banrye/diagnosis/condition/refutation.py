"""An attempt to refute a claim, on fresh inputs of the sort that it speaks of."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from math import comb, log

from banrye.diagnosis.condition.challengers import Challengers
from banrye.diagnosis.condition.facts import facts_of
from banrye.diagnosis.condition.model import RELATIONS, Atom, Condition, Conjecture, Tally, Upheld
from banrye.diagnosis.condition.observations import Observations
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.pool import in_turns
from banrye.finder import diagnosis_effort
from banrye.finder.effort import COSTLY
from banrye.problems.problem import Case

_ROUNDS, _RUNS_A_ROUND = 16, 32
_LEAST_ROUNDS = 3  # after the ladder
_DRAWS = 24  # of each kind, for a round
_RISK = 0.01  # that a claim stands, of all those it was picked from, though it errs on…
_ERROR = 0.2  # …this share of such inputs
_UNSEEN = 0.1  # the share of draws that may be new, where a side has no more inputs to try

Way = tuple[bool, ...]  # which of a condition's atoms hold, of those that can be told without a run


class Refutation:
    def __init__(self, evidence: Evidence, seen: Observations, claim: Conjecture) -> None:
        self._sampler, self._form = evidence.sampler, evidence.problem.format
        self._seen, self._claim, self._allow = seen, claim, evidence.allow
        self._challengers = Challengers(evidence, seen)
        self._kinds = self._challengers.kinds()
        self._queues: defaultdict[tuple[int, Way], deque[Case]] = defaultdict(deque)
        self._drawn: Counter[bytes] = Counter()
        self._meets: dict[bytes, bool] = {}  # of those drawn, where that can be told without a run
        # A warm host runs each crash again from cold.
        is_cold = evidence.failure.verdict == "runtime_error" and not evidence.source.language.starts_quickly
        self._patience = diagnosis_effort.SLOW_CLAIM * (3 if is_cold else 1)

    def attempt(self, rivals: int) -> Upheld | None:
        """None where it is refuted, or too little was tried for a claim picked from so many."""
        seen, claim = self._seen, self._claim
        seen.catch_up()
        if seen.is_refuted_by_several(claim):
            return None
        soon, late = self._allow(diagnosis_effort.ONE_CLAIM), self._allow(self._patience)
        for rounds in self._steps():
            if seen.refutes(claim):
                return None
            if late.expired or (rounds >= _LEAST_ROUNDS and soon.expired and self._is_tested(rivals)):
                break
        if not self._is_tested(rivals):
            return None
        meeting, others = (seen.tally(claim.condition, meets) for meets in (True, False))
        return Upheld(claim, meeting, others, seen.reached() if claim.is_necessary else {})

    def round(self) -> None:
        """A rare way to meet or miss the condition is the likeliest to refute it, so all share alike."""
        for place, cases in enumerate(self._kinds):
            for case in self._singles(islice(cases, _DRAWS)):
                if (way := self._way(case)) is not None:
                    self._queues[place, way].append(case)
        queues = sorted(self._queues.values(), key=len)
        affordable = filter(self._sampler.is_affordable, in_turns(*map(_drained, queues)))
        self._try(islice(affordable, _RUNS_A_ROUND))

    def _is_tested(self, rivals: int) -> bool:
        claim = self._claim
        meeting, others = (self._seen.tally(claim.condition, meets) for meets in (True, False))
        tested = (
            tally.inputs >= log(rivals / _RISK) / _ERROR or self._is_exhausted(meets)
            for meets, tally in ((True, meeting), (False, others))
            if claim.speaks_of(meets)
        )
        return all(tested) and (rivals * _chance(claim, meeting, others) <= _RISK or self._is_no_pick())

    def _steps(self) -> Iterator[int]:
        """Most claims fall in the first round. The large inputs come next, so that time is left for them.

        After each step it gives the number of rounds since those.
        """
        yield 0
        self.round()
        yield 0
        for rung in self._challengers.ladder():
            aimed = [it for it in rung if self._sampler.is_affordable(it) and self._way(it) is not None]
            seconds = self._try(aimed)
            yield 0
            if seconds > COSTLY:
                break
        for done in range(1, _ROUNDS):
            self.round()
            yield done

    def _singles(self, cases: Iterable[Case]) -> Iterator[Case]:
        for case in filter(None, map(self._sampler.read, cases)):
            yield from (self._sampler.tests(case) or [case])[:2]

    def _way(self, case: Case) -> Way | None:
        """None for an input that is not new, or that the claim says nothing of."""
        if case.generator:
            return ()
        self._drawn[case.input] += 1
        if self._drawn[case.input] > 1 or case.input in self._seen.decided:
            return None
        condition, facts = self._claim.condition, facts_of(self._form, case)
        if not condition.needs_run:
            self._meets[case.input] = meets = condition.holds(facts)
            if not self._claim.speaks_of(meets):
                return None
        return tuple(atom.holds(facts) for atom in condition.atoms if not atom.needs_run)

    def _try(self, cases: Iterable[Case]) -> float:
        """The seconds of the slowest run."""
        trials = self._sampler.run(cases, is_brief=True)
        self._seen.add(trials)
        return max((trial.run.seconds + trial.answer.seconds for trial in trials), default=0)

    def _is_no_pick(self) -> bool:
        """Whether chance is beside the point, though one side has too few inputs to rule it out.

        `N = 1` would be anyone's first guess. That only `9 5` fails may mean that the others are as rare.
        """
        atoms = self._claim.condition.atoms
        if not self._claim.is_exact:
            return not atoms
        return all(map(_is_first_guess, atoms)) or (self._is_exhausted(True) and self._is_exhausted(False))

    def _is_exhausted(self, meets: bool) -> bool:
        """Good and Turing's estimate: the draws that came up once stand for the inputs that never did."""
        condition, decided = self._claim.condition, self._seen.decided
        unseen = total = 0
        for given, times in self._drawn.items():
            tried = decided.get(given)
            if (condition.holds(tried.facts) if tried else self._meets.get(given, meets)) == meets:
                unseen += times if times == 1 or not tried else 0
                total += times
        return unseen + 1 <= _UNSEEN * total


def explore(evidence: Evidence, seen: Observations) -> None:
    """A round that is aimed at nothing. Some of its inputs show where a bound on a length lies."""
    Refutation(evidence, seen, Conjecture(Condition(()), is_sufficient=True)).round()


def _is_first_guess(atom: Atom) -> bool:
    return atom.kind in RELATIONS and atom.terms[1] in (-1, 0, 1, 2)


def _drained(queue: deque[Case]) -> Iterator[Case]:
    while queue:
        yield queue.popleft()


def _chance(claim: Conjecture, meeting: Tally, others: Tally) -> float:
    """That a trait with no bearing on failure would do as well: Fisher's exact test."""
    inputs, failing = meeting.inputs + others.inputs, meeting.failing + others.failing
    alike, spoken_of = (failing, meeting.inputs) if claim.is_sufficient else (inputs - failing, others.inputs)
    return comb(alike, spoken_of) / comb(inputs, spoken_of)
