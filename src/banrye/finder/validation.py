"""From a case to a valid input in the judge's form: generate it, read it, and ask the validator."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from banrye.finder.endings import excerpt, in_one_line
from banrye.finder.helpers import Helpers, broken
from banrye.finder.spelling import Spelling, tidy
from banrye.finder.validators import Rejection, Validators
from banrye.formats.calls import each_call
from banrye.formats.read import InputError
from banrye.i18n import _
from banrye.languages.endings import crashed, raised_on_purpose, recursed_too_deep
from banrye.languages.sources import Source
from banrye.problems.problem import Case, Problem
from banrye.problems.stored import loaded
from banrye.running.runs import Job, Run


class Invalid(NamedTuple):
    """A case that no program may be given."""

    case: Case
    reason: str
    cause: Literal["rejected", "generator", "validator"] = "rejected"  # or the program that crashed


class Validation:
    def __init__(self, problem: Problem, helpers: Helpers, spelling: Spelling) -> None:
        self._problem, self._helpers, self._spelling = problem, helpers, spelling
        self._validators = Validators(problem, helpers)

    def validate(self, case: Case) -> Case | Invalid:
        return self.validate_each([case])[0]

    def validate_each(self, cases: Sequence[Case]) -> list[Case | Invalid]:
        """Each program gets its runs in one go."""
        made = self._generated([loaded(case) for case in cases])
        results = [self._read(case) if isinstance(case, Case) else case for case in made]
        if self._problem.validator:
            asked = [
                (place, case, given)
                for place, case in enumerate(results)
                if isinstance(case, Case)
                and not case.is_vouched_for
                and (case.kind == "fixed" or not self._is_redundant)
                for given in each_call(self._problem.format, case.input)
            ]
            inputs, groups = (
                [given for _place, _case, given in asked],
                [case.groups for _place, case, _given in asked],
            )
            for (place, case, _given), rejection in zip(
                asked, self._validators.rejections(inputs, groups), strict=True
            ):
                if rejection:
                    results[place] = self._refused(case, rejection)
        return results

    @cached_property
    def _is_redundant(self) -> bool:
        """The validator of banrye's own export says only what the format has said, and is slow to start."""
        if not (self._problem.is_package and self._problem.own_format):
            return False
        from banrye.problems.export.programs import repeats_format

        return repeats_format(self._problem)

    def respell(self, case: Case) -> Case | None:
        """The case in its other spelling, if it has one and that is valid too."""
        other = self._spelling.other(case)
        return other if other and self._accepts(other) else None

    def _generated(self, cases: Sequence[Case]) -> list[Case | Invalid]:
        made: list[Case | Invalid] = list(cases)
        places: dict[Source, list[int]] = {}
        for place, case in enumerate(cases):
            if case.generator:
                places.setdefault(case.generator, []).append(place)
        for generator, mine in places.items():
            runs = self._helpers.run_all(generator, [_seeding(cases[place]) for place in mine])
            for place, run in zip(mine, runs, strict=True):
                case = cases[place]
                if run.verdict == "runtime_error":
                    args, given = _seeding(case)
                    run = self._helpers.run_fresh(generator, given, args)
                if run.verdict == "passed":
                    made[place] = case._replace(input=run.output, generator=None)
                elif case.kind == "fixed":
                    raise broken(generator, run, "")
                else:
                    made[place] = Invalid(case, str(broken(generator, run, " ".join(case.args))), "generator")
        return made

    def _read(self, case: Case) -> Case | Invalid:
        if self._problem.is_closed and case.kind != "fixed":
            return Invalid(case, _("{name} can judge only its own tests").format(name=self._problem.path))
        if case.values is not None:
            return case
        try:
            return self._spelling.judges_form(case)
        except InputError as error:
            return Invalid(case, str(error))

    def _refused(self, case: Case, rejection: Rejection) -> Case | Invalid:
        validator, args, run = rejection
        neat = case._replace(input=tidy(case.input))
        # A shrinker's guess at a line's meaning is simply wrong, and any validator may trip over it.
        guessed = case.kind == "shrunk" and case.values is None
        for other in () if guessed else (self._spelling.other(case), neat):
            if other and other.input != case.input and self._accepts(other):
                return other
        # A user's own file can hold anything, so tripping over one shows no fault of the validator.
        well_formed = case.kind != "shrunk" and (case.kind == "generator" or case.values is not None)
        well_formed &= not case.trust.is_guess
        if well_formed and _is_a_fault(validator, run):
            run = self._helpers.run_fresh(validator, case.input, args)
            if run.verdict == "passed":
                return case
            return Invalid(case, str(broken(validator, run, excerpt(case.input))), "validator")
        return Invalid(case, f"{case.origin}: {validator.path}: {in_one_line(run)}")

    def _accepts(self, case: Case) -> bool:
        return not self._validators.rejections([case.input], [case.groups])[0]


def _seeding(case: Case) -> Job:
    """Scripts take their seed as an argument, or on standard input."""
    return list(case.args), "".join(f"{word}\n" for word in case.args).encode()


def _is_a_fault(validator: Source, run: Run) -> bool:
    """Whether it neither rejected the input nor found it too large."""
    too_large = run.verdict != "runtime_error" or recursed_too_deep(run)
    return not too_large and crashed(run) and not raised_on_purpose(run, validator)
