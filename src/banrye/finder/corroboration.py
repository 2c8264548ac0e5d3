"""A language model's brute forces as the oracle: an answer counts only where they all give it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from banrye.errors import BrokenProblem
from banrye.finder.comparison import Comparison
from banrye.finder.helpers import Helpers
from banrye.finder.oracle import Answer, Oracle
from banrye.finder.reference import References
from banrye.languages.endings import crashed
from banrye.languages.sources import Source
from banrye.problems.problem import Case, Problem
from banrye.running.runs import Run


class Dispute(NamedTuple):
    """An input on which the brute forces cannot all be right."""

    case: Case
    answers: tuple[Answer, ...]  # in the order of the references


class Corroborated(Oracle):
    def __init__(self, problem: Problem, helpers: Helpers, comparison: Callable[[], Comparison]) -> None:
        self._each = [References(replace(problem, references=(one,)), helpers) for one in problem.references]
        self._comparison, self._has_checker = comparison, bool(problem.checker)
        self.dispute: Dispute | None = None  # the shortest so far
        self._thread = threading.local()

    def answers(self, cases: Sequence[Case]) -> list[Answer]:
        if getattr(self._thread, "is_comparing", False):  # a comparison asks what answers look like
            return self._each[0].answers(cases)
        said = [[answer] for answer in self._each[0].answers(cases)]
        for oracle in self._each[1:]:
            waiting = [at for at, case in enumerate(cases) if case.expected is None and _ended(said[at][-1])]
            for at, answer in zip(waiting, oracle.answers([cases[at] for at in waiting]), strict=True):
                said[at].append(answer)
        return list(map(self._joint, cases, said))

    def agree(self, case: Case, outputs: Sequence[bytes]) -> bool:
        first, *others = outputs
        pairs = [(first, other) for other in others]
        if self._has_checker:  # it may take a better output for a right one, and it judges each by itself too
            pairs += [(other, first) for other in others] or [(first, first)]
        self._thread.is_comparing = True
        try:
            objections = (self._comparison().objection(case, *pair) for pair in dict.fromkeys(pairs))
            return not any(each and each.slip != "rounding" for each in objections)
        except BrokenProblem:
            return False
        finally:
            self._thread.is_comparing = False

    def opinions(self, case: Case) -> list[tuple[Source, Run]]:
        return [opinion for each in self._each for opinion in each.opinions(case)]

    def is_quick(self, case: Case) -> bool:
        return all(each.is_quick(case) for each in self._each)

    def reaches(self, case: Case) -> bool:
        return all(each.reaches(case) for each in self._each)

    def might_reach(self, case: Case) -> bool:
        return all(each.reaches(case) or each.might_reach(case) for each in self._each)

    def give_up_on(self, case: Case) -> None:
        for each in self._each:
            each.give_up_on(case)

    def insist_below(self, case: Case) -> None:
        for each in self._each:
            each.insist_below(case)

    def _joint(self, case: Case, said: list[Answer]) -> Answer:
        seconds = sum(each.seconds for each in said)
        if case.expected is not None:
            return said[0]
        outputs = [each.output for each in said if each.output is not None]
        if len(outputs) == len(self._each) and self.agree(case, outputs):
            return Answer(outputs[0], seconds)
        crashes = [each.crash for each in said if each.crash]
        # A failed assertion says that the statement forbids the input, and they may agree on that.
        is_disputed = any(map(crashed, crashes)) or (outputs and all(map(_ended, said)))
        if is_disputed and not (self.dispute and len(self.dispute.case.input) <= len(case.input)):
            self.dispute = Dispute(case, tuple(said))
        # On a sure input, a crash would end the check as a broken problem.
        return Answer(None, seconds, crashes[0] if crashes and case.trust.is_guess else None)


def _ended(answer: Answer) -> bool:
    return answer.output is not None or answer.crash is not None
