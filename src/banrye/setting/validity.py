"""Is every test valid, answered and in a subtask?"""

from __future__ import annotations

from itertools import chain
from pathlib import Path

from banrye.finder.endings import in_one_line
from banrye.finder.subtasks import counted_for, label_of, subtasks_of
from banrye.finder.validation import Invalid
from banrye.finder.validators import Validators
from banrye.problems.layouts import pairs_in
from banrye.problems.problem import Case, Problem
from banrye.problems.stored import loaded, stored_bytes
from banrye.setting.bench import SettersBench, ValidTest
from banrye.setting.flaws import Flaw

_HELD = 1 << 16  # bytes; a package's larger tests stay on the disk
_BLANK = 1 << 10  # bytes; a larger file is not read to see whether it is blank


def _admit(bench: SettersBench) -> None:
    blank = bench.jury.validation.validate_each(_blank_tests(bench.problem))
    examined = bench.pool.map(lambda case: _examined(bench, case), bench.problem.tests)
    for result in chain(examined, (each for each in blank if isinstance(each, Invalid))):
        if isinstance(result, ValidTest):
            bench.tests.append(result)
        else:
            bench.note(Flaw("invalid test", True, {"words": result.reason}, test=result.case.origin))
    bench.tests.sort(key=lambda test: test.size)


def _blank_tests(problem: Problem) -> list[Case]:
    """A check skips them as files not yet filled in. For a setter, a generator has failed."""
    assert problem.path
    known = {Path(case.origin) for case in problem.tests}
    paths = (pair.input for pair in pairs_in(problem.path, None) if pair.input not in known)
    return [
        Case(kind="fixed", origin=str(path))
        for path in paths
        if not problem.is_package and path.stat().st_size < _BLANK and not path.read_bytes().strip()
    ]


def examine_tests(bench: SettersBench) -> None:
    """Puts the valid ones on the bench."""
    problem = bench.problem
    _admit(bench)
    is_bare = not problem.tests or (problem.is_package and all(map(problem.is_sample, problem.tests)))
    if is_bare:
        bench.note(Flaw("no tests", True, {"has_samples": bool(problem.tests)}))
    if problem.tests and not (problem.own_format or problem.validator):
        bench.note(Flaw("not validated", False, {}))
    subtasks = subtasks_of(problem)
    counted = {name for test in bench.tests for name in test.counts_for}
    for subtask in () if is_bare else subtasks:
        if subtask.name not in counted:
            bench.note(Flaw("empty subtask", True, {"name": label_of(subtask)}))
    for test in bench.tests:
        case, names = test
        if subtasks and not problem.is_sample(case) and all(each.name not in names for each in subtasks):
            bench.note(Flaw("in no subtask", False, {}, test=case.origin))
        if not test.is_answered and any(each.folder for each in problem.innermost(case.groups)):
            bench.note(Flaw("no answer", True, {}, test=case.origin))


def _examined(bench: SettersBench, test: Case) -> ValidTest | Invalid:
    case = bench.jury.validation.validate(written := loaded(test))
    if isinstance(case, Invalid):
        return case
    # banrye tidies an input that only its spacing spoils, and a judge does not.
    if bench.problem.is_package and not test.generator and written.input != case.input:
        (rejection,) = Validators(bench.problem, bench.jury.helpers).rejections(
            [written.input], [test.groups]
        )
        if rejection:
            return Invalid(test, f"{rejection.validator.path}: {in_one_line(rejection.run)}")
    names = (*case.groups, *counted_for(bench.problem, case))
    if stored_bytes(test) > _HELD and case.expected is not None and written.input == case.input:
        case = case._replace(input=b"", expected=None, stored=test.stored)
    return ValidTest(case._replace(values=None, is_vouched_for=True), tuple(dict.fromkeys(names)))
