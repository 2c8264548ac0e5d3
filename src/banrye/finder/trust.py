"""Whether the problem can be trusted on an input. Asked before anyone is accused on it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from banrye.errors import BrokenProblem
from banrye.finder.endings import excerpt
from banrye.finder.helpers import broken
from banrye.finder.judge import Trial
from banrye.finder.jury import Jury
from banrye.finder.runner import run_once
from banrye.finder.sanitizers import Undefined, undefined_on
from banrye.i18n import _
from banrye.problems.problem import Case
from banrye.running.runs import CompileError
from banrye.running.sources import Source

_PADDED = ("-O0", "-fsanitize=address", "-fsanitize-recover=address")
# A sanitized run is slow, and a sample is asked about beside every failure.
_sanitized: WeakKeyDictionary[Jury, dict[tuple[Source, int], Undefined | None]] = WeakKeyDictionary()


class Distrust(NamedTuple):
    """Why a failure accuses nobody."""

    cause: Literal["not meant", "unsound answer", "broken problem"]
    words: str = ""


def distrust(jury: Jury, failure: Trial, is_learnt: bool, sound: Case | None) -> Distrust | None:
    """`sound` is an input on which the solution and the oracle agreed."""
    if is_learnt and not is_meant(jury, failure.case, failure.expected):
        return Distrust("not meant")
    if words := _unsound_answer(jury, failure, sound):
        return Distrust("unsound answer", words)
    if not is_learnt and (found := flaw(jury, failure.case, failure.expected)):
        return Distrust("broken problem", str(found))
    return None


def flaw(jury: Jury, case: Case, expected: bytes | None) -> BrokenProblem | None:
    """What is wrong with the problem's own answers to this input, if anything."""
    problem = jury.problem
    if expected is None:
        return None
    if problem.references and not (expected.strip() or problem.interactor or jury.has_answers()):
        return BrokenProblem(_("{name} printed nothing on any input").format(name=problem.references[0].path))
    first = problem.references[0].path if problem.references and case.expected is None else case.origin
    outputs = [(first, expected)] if problem.checker else []
    for source, run in jury.oracle.opinions(case):
        if run.verdict != "passed" and (other := jury.validation.respell(case)):
            run = jury.helpers.run_fresh(source, other.input)
        if run.verdict != "passed":
            return broken(source, run, excerpt(case.input))
        outputs.append((source.path, run.output))
    for second, output in outputs:
        if jury.comparison.objection(case, expected, output):
            message = _("{first} and {second} disagree, so the problem is broken. On\n{input}\nthey give")
            if problem.checker:
                message = _("{checker} rejects the answer of {second}, given that of {first}. On\n{input}\n")
            checker = problem.checker and problem.checker.path
            said = message.format(first=first, second=second, checker=checker, input=excerpt(case.input))
            return BrokenProblem(f"{said}\n{excerpt(expected)}\n--\n{excerpt(output)}")
    return None


def is_meant(jury: Jury, case: Case, expected: bytes | None = None) -> bool:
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
        if run.verdict != "passed" or run.megabytes > problem.limits_for(source).megabytes:
            return False
    try:
        if any(jury.comparison.objection(case, runs[0].output, run.output) for run in runs[1:]):
            return False
        if flaw(jury, case, expected):
            return False
    except BrokenProblem:  # the checker gave up
        return False
    if not (own and _misbehaves(jury, own[0], case)):
        return True
    # Where it does so on a sample too, that says nothing of this input; see `_unsound_answer`.
    sample = next((each for each in problem.cases if each.input), None)
    return bool(sample and _misbehaves(jury, own[0], sample))


def _unsound_answer(jury: Jury, failure: Trial, sound: Case | None) -> str | None:
    """The undefined behaviour behind the reference's answer, such as `1 << n` on a long input, if any.

    An accepted solution often gets away with some, and so may a brute force that has it on `sound` too.
    Their answer stands if another build gives the same.
    """
    problem, case, expected = jury.problem, failure.case, failure.expected or b""
    if failure.verdict != "wrong_answer" or not problem.references or case.expected:
        return None
    if problem.accepted and len(problem.references) > 1:  # `flaw` has them all agree
        return None
    reference = problem.references[0]
    if not (found := _misbehaves(jury, reference, case)):
        return None
    is_habit = problem.accepted or (sound and _misbehaves(jury, reference, sound))
    if is_habit and _is_stable(jury, reference, case, expected):
        return None
    return found.in_words(str(reference.path), case.input)


def _is_stable(jury: Jury, reference: Source, case: Case, expected: bytes) -> bool:
    """Whether it answers alike with other things in the memory around its arrays."""
    limits = jury.helpers.limits(reference)
    padded = jury.machine.build(replace(reference, flags=(*reference.flags, *_PADDED)), limits.megabytes)
    run = run_once(padded, limits, case.input)
    return run.verdict == "passed" and not jury.comparison.objection(case, expected, run.output)


def _misbehaves(jury: Jury, reference: Source, case: Case) -> Undefined | None:
    """An array that is too small, or an overflow, gives a wrong answer in silence."""
    known, key = _sanitized.setdefault(jury, {}), (reference, hash(case.input))
    if reference.language.c_family and key not in known:
        limits, found = jury.helpers.limits(reference), None
        with suppress(CompileError):
            program = jury.machine.build(reference, limits.megabytes, "sanitize")
            found = undefined_on(program, limits, case.input)
        known[key] = found
    return known.get(key)
