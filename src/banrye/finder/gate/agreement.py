"""Whether the problem's own programs agree on an input."""

from __future__ import annotations

from banrye.errors import BrokenProblem
from banrye.finder.endings import excerpt
from banrye.finder.gate.soundness import Soundness
from banrye.finder.helpers import broken
from banrye.finder.jury import Jury
from banrye.i18n import _
from banrye.problems.problem import Case
from banrye.running.runs import SMALL_MEGABYTES


def disagreement(jury: Jury, case: Case, expected: bytes | None) -> BrokenProblem | None:
    """What is wrong with the problem's own answers to this input, if anything."""
    problem = jury.problem
    if expected is None:
        return None
    is_output = case.expected is None or problem.calling.answers_are_outputs
    if (
        problem.references
        and is_output
        and not (expected.strip() or problem.interactor or jury.has_answers())
    ):
        return BrokenProblem(_("{name} printed nothing on any input").format(name=problem.references[0].path))
    first = problem.references[0].path if problem.references and case.expected is None else case.origin
    outputs = [(first, expected)] if problem.checker and is_output else []
    for source, run in jury.oracle.opinions(case):
        if run.verdict != "passed" and (other := jury.validation.respell(case)):
            run = jury.helpers.run_fresh(source, other.input)
        if run.verdict != "passed":
            return broken(source, run, excerpt(case.input))
        outputs.append((source.path, run.output))
    for second, output in outputs:
        if (objection := jury.comparison.objection(case, expected, output)) and objection.slip != "rounding":
            message = _("{first} and {second} disagree, so no solution can be judged yet.")
            if problem.checker:
                message = _("{checker} rejects the answer of {second}, given that of {first}.")
            checker = problem.checker and problem.checker.path
            said = message.format(first=first, second=second, checker=checker)
            lines = [said, _("Input:"), excerpt(case.input)]
            for name, answer in ((first, expected), (second, output)):
                lines += [_("The answer of {name}:").format(name=name), excerpt(answer) or _("(nothing)")]
            if problem.is_unread and not problem.checker:  # the draft may have missed that
                advice = _("If both are right, `banrye new {path} --checker` adds a checker to start from.")
                lines.append(advice.format(path=problem.path))
            return BrokenProblem("\n".join(lines))
    return None


def references_cope(jury: Jury, soundness: Soundness, case: Case, expected: bytes | None) -> bool:
    """Whether a learnt input looks like one that the statement allows, which a validator alone cannot show.

    The folder's references were accepted by the judge, so each must take it in its stride.
    """
    problem = jury.problem
    own = [source for source in problem.references if source != problem.given_reference]
    runs = [
        jury.helpers.run_fresh(source, case.input, seconds=problem.limits_for(source).seconds)
        for source in own
    ]
    for source, run in zip(own, runs, strict=True):
        if run.verdict != "passed" or run.megabytes > max(
            problem.limits_for(source).megabytes, SMALL_MEGABYTES
        ):
            return False
    try:
        if any(jury.comparison.objection(case, runs[0].output, run.output) for run in runs[1:]):
            return False
        if disagreement(jury, case, expected):
            return False
    except BrokenProblem:  # the checker gave up
        return False
    sample = next((each for each in problem.cases if each.input), None)
    return not (own and soundness.unusual_fault(own[0], case, sample))
