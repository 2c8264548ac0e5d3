"""Choosing among random inputs, so that the budget goes to runs whose answers are compared."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator

from banrye.finder.effort import SHORT, Effort, Ledger, Spending
from banrye.finder.judge import Trial
from banrye.finder.oracle import Oracle
from banrye.finder.pipeline import Result
from banrye.problems.problem import Case

_NONE_LEFT = 3000  # inputs passed over in a row, before the search ends


class Rationing:
    """Only passes inputs over. What is generated does not depend on it, so a seed keeps its order."""

    def __init__(self, oracle: Oracle, effort: Effort) -> None:
        self._oracle, self._clock = oracle, effort.clock
        self.ledger = Ledger(effort)
        self._awaited: deque[Spending | None] = deque()
        self._costly_in_flight = False  # its cost is not known yet, so no other may join it

    def select(self, cases: Iterable[Case]) -> Iterator[Case]:
        passed_over, began = 0, self._clock()
        for case in cases:
            spending = self._spending(case)
            if spending is None or (not self._costly_in_flight and self.ledger.affords(spending)):
                self._awaited.append(spending)
                self._costly_in_flight |= spending is not None
                yield case
                passed_over = 0
            elif (passed_over := passed_over + 1) > _NONE_LEFT:
                return
            else:
                self.ledger.charge("passed over", self._clock() - began)
            began = self._clock()

    def settle(self, result: Result) -> None:
        """To be told every result, in order."""
        spending = self._awaited.popleft()
        if spending:
            self._costly_in_flight = False
        if isinstance(result, Trial) and (spending or result.expected is None):
            spent = spending if spending and result.expected is not None else "unanswered"
            if spending == "guess":  # only a wrong one costs anything
                spent = "small" if result.expected is not None else "guess"
            self.ledger.charge(spent, result.answer.seconds + result.run.seconds)

    def _spending(self, case: Case) -> Spending | None:
        if case.generator or self._oracle.is_quick(case):
            return None
        if not self._oracle.reaches(case):
            return "guess" if self._oracle.might_reach(case) else "unanswered"
        return "small" if len(case.input) <= SHORT // 2 else "large"
