"""Wrong solutions that the tests let through, and the inputs that would stop them."""

from __future__ import annotations

from banrye.finder.judge import Trial
from banrye.finder.subtasks import first_subtask, is_checked, label_of
from banrye.problems.filing import PASSES, Batch
from banrye.problems.problem import Case
from banrye.setting.additions import Additions
from banrye.setting.bench import SettersBench
from banrye.setting.flaws import Flaw
from banrye.setting.hunting import Hunter
from banrye.setting.performance import Performance
from banrye.setting.verdicts import Escape, earnings


def stop(bench: SettersBench, hunter: Hunter, additions: Additions, escape: Escape) -> Flaw:
    """Its flaw, with an input that fails it where one is found."""
    performance = escape.performance
    for group in escape.groups:
        if group and not is_checked(bench.problem, group):
            continue
        if failure := hunter.search(performance.source, hunter.jury_in(group)):
            if hunter.is_disputed(failure):
                return escape.flaw
            return _shown(bench, additions, performance, escape.flaw, failure, group)
    return escape.flaw._replace(facts={**escape.flaw.facts, "was_searched": True})


def examine_subtasks(
    bench: SettersBench, hunter: Hunter, additions: Additions, performance: Performance
) -> None:
    """A solution that is wrong somewhere may be wrong in a subtask that it earns, too."""
    if performance.filed.is_accepted or all(each.verdict == "time_limit" for each in performance.failures):
        return
    for subtask, passed, tests, _points in earnings(bench, performance):
        if 0 < tests == passed and is_checked(bench.problem, subtask):
            failure = hunter.glance(performance, hunter.jury_in(subtask))
            if failure and failure.verdict != "time_limit" and not hunter.is_disputed(failure):
                flaw = Flaw("earns a subtask", False, {"name": label_of(subtask)}, performance.filed.path)
                bench.note(_shown(bench, additions, performance, flaw, failure, subtask))


def _shown(
    bench: SettersBench,
    additions: Additions,
    performance: Performance,
    flaw: Flaw,
    failure: Trial,
    group: Batch | None,
) -> Flaw:
    """One test for several solutions is better than one for each."""
    remedy = next((each for each in additions.within(group) if _is_stopped(performance, each.case)), None)
    # A run that only a sanitizer objects to would pass as a test.
    if not remedy and performance.fails(failure.case._replace(expected=failure.expected)):
        remedy = additions.offer(failure.case, group, performance.filed.path.stem)
    return flaw._replace(trial=failure, subtask=first_subtask(bench.jury, failure.case), remedy=remedy)


def _is_stopped(performance: Performance, case: Case) -> bool:
    """In a way that its filing allows."""
    return performance.verdict_of(performance.attempt(case)) in performance.filed.permitted - PASSES
