"""Does the checker, or the interactor, survive what wrong programs print?"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from banrye.errors import BrokenProblem
from banrye.finder.interaction import test_on_junk
from banrye.problems.problem import Case
from banrye.setting.bench import SettersBench
from banrye.setting.flaws import Flaw
from banrye.setting.performance import Performance

_TESTS = 6
_OF_THE_INPUT = 3  # numbers
_SMALL = 1 << 16  # bytes
_NUMBER = re.compile(rb"-?\d+(?:\.\d+)?")


class _Spoiling(NamedTuple):
    name: str
    of: Callable[[bytes], bytes]
    is_wrong: bool  # on some test of any problem
    is_suspect: bool = False  # most judges would not have it
    may_be_right: bool = False  # it is well formed, and some problems allow nearly any number


def _numbers(new: bytes) -> Callable[[bytes], bytes]:
    return lambda output: _NUMBER.sub(new, output)


def _last_number(new: bytes) -> Callable[[bytes], bytes]:
    def spoilt(output: bytes) -> bytes:
        found = [*_NUMBER.finditer(output)]
        return output[: found[-1].start()] + new + output[found[-1].end() :] if found else output

    return spoilt


_SPOILINGS = (
    _Spoiling("nothing", lambda output: b"", True),
    _Spoiling("words", lambda output: b"this is ? not an answer\n", True),
    _Spoiling("bytes", lambda output: b"\xff\xfe\x00\x01\n", True),
    _Spoiling("nan", _numbers(b"nan"), True),
    _Spoiling("negative", _numbers(b"-987654321"), True, may_be_right=True),
    _Spoiling("huge", _numbers(b"9" * 30), False, True),
    _Spoiling("cut", lambda output: re.sub(rb"\S+\s*\Z", b"", output), False, True),
    _Spoiling("longer", lambda output: output + b"7 extra\n", False, True),
    _Spoiling("zeros", _numbers(b"0"), False),
    _Spoiling("last negative", _last_number(b"-1"), False),
    _Spoiling("last large", _last_number(b"1000000007"), False),
)


def examine_checker(bench: SettersBench, right: Performance | None) -> None:
    """Any one test may allow an odd output, so to accept one is a flaw only where every test does."""
    problem, small = bench.problem, bench.cases_up_to(_SMALL)
    cases = small[:: -(-len(small) // _TESTS) or 1]
    if problem.interactor:
        test_on_junk(problem.interactor, bench.jury.helpers, cases)
        return
    if not problem.checker:
        return
    answered = [case for case in cases if case.expected is not None]
    outputs = [right.attempt(case).run.output if right else case.expected or b"" for case in answered]
    flaws: list[Flaw] = []
    for spoiling in _SPOILINGS:
        spoilt = [(case, spoiling.of(output), output) for case, output in zip(answered, outputs, strict=True)]
        tried = [(case, output) for case, output, before in spoilt if output.split() != before.split()]
        endings = list(bench.pool.map(lambda pair: _ending(bench, *pair), tried))
        facts = {"name": problem.checker.path, "count": len(tried), "how": spoiling.name}
        for (case, output), ending in zip(tried, endings, strict=True):
            if isinstance(ending, BrokenProblem):
                is_text = output.isascii()  # few programs print anything else, and few checkers expect it
                said = {**facts, "output": output, "words": str(ending)}
                flaws.append(Flaw("checker crashes", is_text, said, test=case.origin))
        if tried and all(each is True for each in endings) and (spoiling.is_wrong or spoiling.is_suspect):
            is_fault = spoiling.is_wrong and not (spoiling.may_be_right and _judges_alone(bench, tried))
            flaws.append(Flaw("checker accepts", is_fault, facts, test=tried[0][0].origin))
    # One mistake in a checker shows in many ways, so the gravest stands for its kind.
    for kind in ("checker crashes", "checker accepts"):
        if own := [each for each in flaws if each.kind == kind]:
            bench.note(max(own, key=lambda each: each.is_fault))


def _judges_alone(bench: SettersBench, tried: list[tuple[Case, bytes]]) -> bool:
    """Whether it tests a number against the input, as for "print any number that is not in the list".

    One that only compares with the answer, and on one side, would not take the two the other way round.
    """
    if not all(
        _ending(bench, case._replace(expected=odd), case.expected or b"") is True for case, odd in tried
    ):
        return False
    return any(
        _ending(bench, case, _numbers(number)(odd)) is False
        for case, odd in tried
        for number in dict.fromkeys([*_NUMBER.findall(case.input)[-_OF_THE_INPUT:], b"0"])
    )


def _ending(bench: SettersBench, case: Case, output: bytes) -> bool | BrokenProblem:
    """Whether it is accepted."""
    try:
        return not bench.jury.comparison.objection(case, case.expected or b"", output)
    except BrokenProblem as error:
        return error
