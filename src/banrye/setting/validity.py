"""Is every test valid, answered and in a subtask?"""

from __future__ import annotations

from banrye.finder.endings import in_one_line
from banrye.finder.subtasks import counted_for, label_of, subtasks_of
from banrye.finder.validation import Invalid
from banrye.finder.validators import Validators
from banrye.problems.problem import Case
from banrye.problems.stored import loaded
from banrye.setting.bench import SettersBench, ValidTest
from banrye.setting.flaws import Flaw


def _admit(bench: SettersBench) -> None:
    for result in bench.pool.map(lambda case: _examined(bench, case), bench.problem.tests):
        if isinstance(result, ValidTest):
            bench.tests.append(result)
        else:
            bench.note(Flaw("invalid test", True, {"words": result.reason}, test=result.case.origin))
    bench.tests.sort(key=lambda test: len(test.case.input))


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
    for case, names in bench.tests:
        if subtasks and not problem.is_sample(case) and all(each.name not in names for each in subtasks):
            bench.note(Flaw("in no subtask", False, {}, test=case.origin))
        if case.expected is None and any(each.folder for each in problem.innermost(case.groups)):
            bench.note(Flaw("no answer", True, {}, test=case.origin))


def _examined(bench: SettersBench, test: Case) -> ValidTest | Invalid:
    case = bench.jury.validation.validate(test)
    if isinstance(case, Invalid):
        return case
    # banrye tidies an input that only its spacing spoils, and a judge does not.
    if bench.problem.is_package and not test.generator and (written := loaded(test).input) != case.input:
        (rejection,) = Validators(bench.problem, bench.jury.helpers).rejections([written], [test.groups])
        if rejection:
            return Invalid(test, f"{rejection.validator.path}: {in_one_line(rejection.run)}")
    names = (*case.groups, *counted_for(bench.problem, case))
    return ValidTest(case._replace(values=None, is_vouched_for=True), tuple(dict.fromkeys(names)))
