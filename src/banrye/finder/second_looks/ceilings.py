"""An infinity, a search's upper end or a number of bits may be too small only past the reference's reach.

Such a constant has room to spare in a right program, so raising it changes nothing. Where it does, that is
a suspicion and no proof: the statement itself may set that ceiling.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import filterfalse, takewhile

from banrye.finder.effort import SHORT
from banrye.finder.endings import inline
from banrye.finder.judge import Judge, Trial
from banrye.finder.literals import Constant, constants_in, numbers_in
from banrye.finder.parting import first_unlike
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark
from banrye.finder.runner import run_once
from banrye.finder.second_looks.lead import Suspicion
from banrye.finder.second_looks.stand_in import StandIn, longest_first, under_checks, while_allowed
from banrye.finder.watching import faults_in, watched
from banrye.languages.common.edits import Variant, line_at, spliced
from banrye.languages.sources import Source
from banrye.running.runs import CompileError

Raise = dict[Constant, int]  # with the value that each is given

_LEAST = 1000  # smaller ceilings are met within a brute force's reach
_EXPONENTS = range(8, 62)
_NO_SIZE = 10**8  # no array is this long
_FAR = 10**15  # negative once it is cut to 32 bits, which small inputs then show


def suspect(
    pipeline: Pipeline, source: Source, alone: list[Trial], passes: Sequence[Trial]
) -> Suspicion | None:
    # A checker may take a better output than the answer for a broken problem.
    if pipeline.judge.problem.checker or not (constants := _candidates(pipeline, source)):
        return None
    # Short inputs cost little; of the others, the longest need the most room.
    alone = sorted(longest_first(alone), key=lambda each: min(len(each.case.input), SHORT))
    allowance = pipeline.effort.allow("raise")
    for raised in takewhile(lambda _raised: not allowance.expired, _raises(constants)):
        with suppress(CompileError):
            program = _Raised(pipeline.judge, source, raised)
            if trial := program.settles_otherwise(while_allowed(pipeline, alone, "raise"), passes):
                return Suspicion(trial, program.narrowed(trial, passes).remark(trial))
            if program.changes_nothing and len(raised) == len(constants):
                break
    return None


def _candidates(pipeline: Pipeline, source: Source) -> list[Constant]:
    """The largest first. One that the reference has too is taken for the statement's."""
    stated = {number for each in pipeline.judge.problem.references for number in numbers_in(each.code())}
    code, int_max = source.code(literals=True), source.language.rewrites.int_max
    constants = constants_in(code)
    if int_max and (places := tuple(each.span() for each in re.finditer(int_max, code))):
        constants.append(Constant(2**31 - 1, places, is_named=True, is_modulus=False))
    found = [
        each
        for each in constants
        if not each.is_modulus
        and (each.value >= _LEAST or (each.is_named and each.value in _EXPONENTS))
        and stated.isdisjoint(range(each.value - 1, each.value + 2))
    ]
    return sorted(found, reverse=True)


def _raises(constants: list[Constant]) -> list[Raise]:
    """Together first: one build clears them all, and a loop's end stays in step with its array's size."""
    near = {each: _step_up(each.value) for each in constants}
    far = {each: max(_FAR, value) for each, value in near.items() if each.value >= _LEAST}
    roomy = near | {each: value for each, value in far.items() if each.value >= _NO_SIZE}
    raises = [roomy, near, *_one_by_one(far), *_one_by_one(near)]
    return [each for place, each in enumerate(raises) if each not in raises[:place]]


def _step_up(value: int) -> int:
    return value + 1 if value < _LEAST else 2 * value


def _one_by_one(raised: Raise) -> list[Raise]:
    return [{constant: value} for constant, value in raised.items()]


class _Raised:
    """The solution with some constants raised. Whatever builds it raises CompileError."""

    def __init__(self, judge: Judge, source: Source, raised: Raise) -> None:
        self._judge, self._source, self._raised = judge, source, raised
        text, spelt = source.text(), source.language.rewrites.spelt
        edits = (edit for constant, value in raised.items() for edit in constant.respelt(text, spelt(value)))
        self._variant = source.varied(Variant(spliced(text, edits)))
        self._program = StandIn(judge, self._variant)
        self.changes_nothing = True  # so far

    def settles_otherwise(self, trials: Iterable[Trial], passes: Sequence[Trial]) -> Trial | None:
        """The first trial whose output it changes for good.

        Past a ceiling, more room changes nothing more. A block's size or a mask gives new junk each time.
        """
        for trial in filterfalse(self._program.agrees, trials):
            is_first, self.changes_nothing = self.changes_nothing, False
            output = self._output(trial)
            if output is None or (is_first and not self._program.repeats(passes)):
                break
            if self._further._output(trial) == output != trial.run.output:
                return trial if self._is_sound(trial) else None
        return None

    def narrowed(self, trial: Trial, passes: Sequence[Trial]) -> _Raised:
        """To one constant, where one is enough."""
        for one in _one_by_one(self._raised) if len(self._raised) > 1 else ():
            with suppress(CompileError):
                if (program := _Raised(self._judge, self._source, one)).settles_otherwise([trial], passes):
                    return program
        return self

    def remark(self, trial: Trial) -> Remark:
        text = self._source.text()
        changes = [(line_at(text, each.places[0][0]), each.value, new) for each, new in self._raised.items()]
        parting = first_unlike(self._output(trial) or b"", trial.run.output, lambda a, b: a.text == b.text)
        sides = (parting.wanted, parting.given) if parting else (None, None)
        other, yours = (inline(each.text if each else b"") for each in sides)
        given = inline(trial.case.input)
        return Remark("ceiling", changes=sorted(changes), input=given, yours=yours, other=other)

    @cached_property
    def _further(self) -> _Raised:
        further = {constant: _step_up(value) for constant, value in self._raised.items()}
        return _Raised(self._judge, self._source, further)

    def _output(self, trial: Trial) -> bytes | None:
        return self._program.answer(trial.case).output

    def _is_sound(self, trial: Trial) -> bool:
        """Raising may itself bring an overflow, or a step past an array's end."""
        limits = under_checks(self._judge.limits)
        if not (runner := watched(self._judge.jury.machine, self._variant, limits.megabytes, "pattern")):
            return True
        run = run_once(runner, limits, trial.case.input)
        return run.verdict == "passed" and not faults_in(run, self._variant)
