"""A problem's validators as one: each must accept an input, given the arguments of the input's group."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from banrye.finder.helpers import Helpers
from banrye.languages.sources import Source
from banrye.problems.filing import Batch
from banrye.problems.problem import Problem
from banrye.running.runs import Run


class Rejection(NamedTuple):
    validator: Source
    args: tuple[str, ...]
    run: Run


class Validators:
    def __init__(self, problem: Problem, helpers: Helpers) -> None:
        self._problem, self._helpers = problem, helpers

    def rejections(
        self, inputs: Sequence[bytes], groups: Sequence[tuple[str, ...]]
    ) -> list[Rejection | None]:
        """An input must be valid in each of its groups or, if it has none, in any one that is open."""
        found: list[Rejection | None] = [None] * len(inputs)
        for names in dict.fromkeys(groups):
            places = [place for place, own in enumerate(groups) if own == names]
            own = [inputs[place] for place in places]
            for place, rejection in zip(
                places, self._in_all(own, names) if names else self._in_any(own), strict=True
            ):
                found[place] = rejection
        return found

    def in_group(self, inputs: Sequence[bytes], group: Batch | None) -> list[Rejection | None]:
        found: list[Rejection | None] = [None] * len(inputs)
        every = group.validator_args if group else ()
        for validator, args in zip_longest(self._problem.validators, every, fillvalue=()):
            if isinstance(validator, Source) and (left := [at for at, each in enumerate(found) if not each]):
                assert isinstance(args, tuple)
                runs = self._helpers.run_all(validator, [(list(args), inputs[at]) for at in left])
                for at, run in zip(left, runs, strict=True):
                    found[at] = None if run.verdict == "passed" else Rejection(validator, args, run)
        return found

    def _in_all(self, inputs: list[bytes], names: tuple[str, ...]) -> list[Rejection | None]:
        groups = {group.validator_args: group for group in self._problem.innermost(names)}
        each = [self.in_group(inputs, group) for group in groups.values() or [None]]
        return [next(filter(None, rejections), None) for rejections in zip(*each, strict=True)]

    def _in_any(self, inputs: list[bytes]) -> list[Rejection | None]:
        widest, *others = self._problem.open_groups or [None]
        found = self.in_group(inputs, widest)
        for group in others:
            left = [at for at, each in enumerate(found) if each]
            for at, rejection in zip(left, self.in_group([inputs[at] for at in left], group), strict=True):
                found[at] = rejection and found[at]
        return found
