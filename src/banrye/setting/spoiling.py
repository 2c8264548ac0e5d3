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
_SMALL = 1 << 16  # bytes
_NUMBER = re.compile(rb"-?\d+(?:\.\d+)?")


class _Spoiling(NamedTuple):
    name: str
    of: Callable[[bytes], bytes]
    is_wrong: bool  # on some test of any problem
    is_suspect: bool = False  # most judges would not have it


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
    _Spoiling("negative", _numbers(b"-987654321"), True),
    _Spoiling("huge", _numbers(b"9" * 30), False, True),
    _Spoiling("cut", lambda output: re.sub(rb"\S+\s*\Z", b"", output), False, True),
    _Spoiling("longer", lambda output: output + b"7 extra\n", False, True),
    _Spoiling("zeros", _numbers(b"0"), False),
    _Spoiling("last negative", _last_number(b"-1"), False),
    _Spoiling("last large", _last_number(b"1000000007"), False),
)


def examine_checker(bench: SettersBench, right: Performance | None) -> None:
    """Any one test may allow an odd output, so to accept one is a flaw only where every test does."""
    problem, small = bench.problem, [case for case, _names in bench.tests if len(case.input) <= _SMALL]
    cases = small[:: -(-len(small) // _TESTS) or 1]
    if problem.interactor:
        test_on_junk(problem.interactor, bench.jury.helpers, cases)
        return
    if not problem.checker:
        return
    answered = [case for case in cases if case.expected is not None]
    outputs = [right.attempt(case).run.output if right else case.expected or b"" for case in answered]
    crashes: list[Flaw] = []
    for spoiling in _SPOILINGS:
        spoilt = [(case, spoiling.of(output), output) for case, output in zip(answered, outputs, strict=True)]
        tried = [(case, output) for case, output, before in spoilt if output.split() != before.split()]
        endings = list(bench.pool.map(lambda pair: _ending(bench, *pair), tried))
        for (case, output), ending in zip(tried, endings, strict=True):
            facts = {"name": problem.checker.path, "output": output, "count": len(tried)}
            if isinstance(ending, BrokenProblem):
                is_text = output.isascii()  # few programs print anything else, and few checkers expect it
                crashes.append(
                    Flaw("checker crashes", is_text, {**facts, "words": str(ending)}, test=case.origin)
                )
        if tried and all(each is True for each in endings) and (spoiling.is_wrong or spoiling.is_suspect):
            facts = {
                "name": problem.checker.path,
                "output": tried[0][1],
                "count": len(tried),
                "how": spoiling.name,
            }
            bench.note(Flaw("checker accepts", spoiling.is_wrong, facts, test=tried[0][0].origin))
    for flaw in sorted(crashes, key=lambda each: not each.is_fault)[:1]:
        bench.note(flaw)


def _ending(bench: SettersBench, case: Case, output: bytes) -> bool | BrokenProblem:
    """Whether it is accepted."""
    try:
        return not bench.jury.comparison.objection(case, case.expected or b"", output)
    except BrokenProblem as error:
        return error
