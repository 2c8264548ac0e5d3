"""A model's checker must accept the samples' answers, reject spoilt ones, and agree with the other one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from banrye.checking.starting.bench import ModelBench, shown
from banrye.errors import BrokenProblem
from banrye.finder.checker import Checker
from banrye.finder.comparison import Objection
from banrye.i18n import _
from banrye.languages.sources import Source
from banrye.problems.problem import Case

_SPOILT_SAMPLES, _PLACES = 3, 4
_INTEGER = re.compile(rb"(?<![\w.])-?\d{1,30}(?![\w.])")


class CheckersDiffer(Exception):
    def __init__(self, example: str, objections: Sequence[Objection | None]) -> None:
        self.example, self.objections = example, objections


class Panel:
    """The checkers as one comparison. It raises CheckersDiffer."""

    def __init__(self, bench: ModelBench, sources: Sequence[Source]) -> None:
        self._bench, self._checkers = bench, [Checker(each, bench.helpers, bench.problem) for each in sources]

    def objection(self, case: Case, expected: bytes, actual: bytes) -> Objection | None:
        objections = [_objection(each, case, expected, actual) for each in self._checkers]
        if any(objections) and not all(objections):
            raise CheckersDiffer(_example(case, expected, actual), objections)
        return objections[0]

    def test_on_spoilt(self) -> None:
        for case, answer in self._bench.answered()[:_SPOILT_SAMPLES]:
            for output in _changed(answer):
                self.objection(case, answer, output)


def test_checker(bench: ModelBench, source: Source) -> None:
    """Raises Unfit."""
    checker, answered = Checker(source, bench.helpers, bench.problem), bench.answered()
    if not answered:
        raise bench.unfit(_("No sample has an answer to test a checker with."))
    for case, answer in answered:
        if objection := _objection(checker, case, answer, answer):
            example = shown((_("Input:"), case.input), (_("The right output:"), answer))
            raise bench.unfit(_("It rejects a sample's own answer."), reason_of(objection), example)
    answered = answered[:_SPOILT_SAMPLES]
    for case, answer in answered:
        for junk in _junk(answer):
            if not _objection(checker, case, answer, junk):
                raise bench.unfit(_("It accepts a wrong output."), _example(case, answer, junk))
    changed = [(case, answer, output) for case, answer in answered for output in _changed(answer)]
    if changed and not any(_objection(checker, *each) for each in changed):
        raise bench.unfit(_("It accepts every small change to the samples' answers."), _example(*changed[0]))
    if not any(_looks_past_the_answer(checker, case, answer) for case, answer in answered):
        raise bench.unfit(
            _("It only compares the output with the answer, so it would reject other right ones.")
        )


def reason_of(objection: Objection | None) -> str:
    return objection.remark if objection and isinstance(objection.remark, str) else ""


def _looks_past_the_answer(checker: Checker, case: Case, answer: bytes) -> bool:
    """It rejects something that is given as the answer too, or takes something unlike the answer."""
    longer = re.sub(rb"\d\.\d+", rb"\g<0>0000000001", answer)
    unlike = [
        each for each in (*_changed(answer), answer.swapcase(), longer) if each.split() != answer.split()
    ]
    return any(not _objection(checker, case, answer, each) for each in unlike) or any(
        _objection(checker, case, each, each) for each in chain(unlike, _junk(answer)[:1])
    )


def _junk(answer: bytes) -> list[bytes]:
    """Wrong for any problem."""
    if not answer.split():
        return []
    return [re.sub(rb"\S+", b"-987654321987654321987", answer), b"this is ? not an answer\n", b""]


def _changed(answer: bytes) -> Iterator[bytes]:
    """Most of these are wrong, but any one may be right."""
    tokens, numbers = list(re.finditer(rb"\S+", answer)), list(_INTEGER.finditer(answer))
    changes = [(each, b"%d" % (int(each[0]) + step)) for each in _ends(numbers) for step in (1, -1, 77)]
    changes += [(each, new) for each in _ends(tokens) for new in (each[0][::-1], each[0] * 2, tokens[0][0])]
    outputs = [answer[: each.start()] + new + answer[each.end() :] for each, new in changes]
    lines = answer.splitlines()
    outputs += [b"\n".join(each) + b"\n" for each in (lines[::-1], lines[:1] + lines[:0:-1])]
    outputs.append(b"".join(b" ".join(line.split()[::-1]) + b"\n" for line in lines))
    return (each for each in dict.fromkeys(outputs) if each.split() != answer.split())


def _ends(found: list[re.Match[bytes]]) -> list[re.Match[bytes]]:
    return found if len(found) <= _PLACES else [*found[: _PLACES // 2], *found[-_PLACES // 2 :]]


def _objection(checker: Checker, case: Case, expected: bytes, actual: bytes) -> Objection | None:
    """Tripping over an output is not accepting it."""
    try:
        return checker.objection(case, expected, actual)
    except BrokenProblem as error:
        return Objection(str(error))


def _example(case: Case, answer: bytes, output: bytes) -> str:
    return shown(
        (_("Input:"), case.input), (_("A right output:"), answer), (_("The output to judge:"), output)
    )
