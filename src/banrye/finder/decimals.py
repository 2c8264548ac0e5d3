"""Where no error is said to be allowed, the default one must not excuse digits that were asked for."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from banrye.finder.comparison import Comparison, Objection
from banrye.finder.parting import Parting, Piece, first_unlike
from banrye.finder.remarks import Remark
from banrye.languages.sources import Source
from banrye.problems.problem import Case

_FIXED = re.compile(rb"-?\d+\.(\d{6,4000})")  # for fewer, see `tolerance`
_FRACTION = re.compile(rb"\.(\d+)")
_MANY = 20  # more decimals than any float needs
_DIFFERENT_COUNTS = 3
_MANTISSAS, _QUADRUPLE = (53, 64), 113  # bits of a double and a long double; of the latter on Arm
_LAST_BITS = Fraction(1, 10**15)


class Decimals:
    """Around a comparison that has the default tolerance."""

    def __init__(
        self,
        lenient: Comparison,
        survey: Callable[[], Iterable[tuple[Case, bytes]]],
        references: Sequence[Source] = (),
    ) -> None:
        self._lenient, self._survey, self._references = lenient, survey, references
        self._thread = threading.local()  # an oracle may itself compare, while it answers the survey

    def objection(self, case: Case, expected: bytes, actual: bytes) -> Objection | None:
        objection = self._lenient.objection(case, expected, actual)
        if objection or expected == actual or not _FIXED.search(expected):
            return objection

        def parting(differ: Callable[[bytes, bytes], bool]) -> Parting | None:
            def alike(wanted: Piece, given: Piece) -> bool:
                is_long = wanted.text != given.text and _FIXED.fullmatch(wanted.text)
                return not (is_long and _is_near(wanted.text, given.text) and differ(wanted.text, given.text))

            return first_unlike(expected, actual, alike, rb"\S+")

        if _are_in_input(expected, case) and (found := parting(self._differ)) and self._are_asked_for():
            return Objection(Remark("decimals asked for"), parting=lambda: found)
        if doubted := parting(self._differ_past_floats):
            return Objection(Remark("many decimals"), "rounding", lambda: doubted)
        return None

    def _differ(self, wanted: bytes, given: bytes) -> bool:
        """But for a float's last bits, where the answer is only that."""
        if _count(wanted) != _count(given) or not _FIXED.fullmatch(given):
            return True
        ours, theirs = Fraction(wanted.decode()), Fraction(given.decode())
        noise = _LAST_BITS * max(Fraction(1), abs(ours)) if _is_a_float(wanted, self._mantissas) else 0
        return abs(ours - theirs) > noise

    def _differ_past_floats(self, wanted: bytes, given: bytes) -> bool:
        return min(_count(wanted), _count(given)) >= _MANY and not _is_a_float(wanted, self._mantissas)

    @cached_property
    def _mantissas(self) -> tuple[int, ...]:
        is_wide = any(re.search(r"long\s+double|__float128", each.code()) for each in self._references)
        return (*_MANTISSAS, _QUADRUPLE) if is_wide else _MANTISSAS

    def _are_asked_for(self) -> bool:
        if getattr(self._thread, "is_surveying", False):
            return False
        self._thread.is_surveying = True
        try:
            return self._follow_the_input
        finally:
            self._thread.is_surveying = False

    @cached_property
    def _follow_the_input(self) -> bool:
        """Whether each answer has as many decimals as its input says, and not as 2^-N has by nature."""
        answers = [(case, answer) for case, answer in self._survey() if _FRACTION.search(answer)]
        fractions = [each for _case, answer in answers for each in _FRACTION.findall(answer)]
        return (
            len(set(map(len, fractions))) >= _DIFFERENT_COUNTS
            and any(len(each) >= _MANY or not each.endswith(b"5") for each in fractions)
            and all(_are_in_input(answer, case) for case, answer in answers)
        )


def _are_in_input(answer: bytes, case: Case) -> bool:
    counts = {b"%d" % len(each) for each in _FRACTION.findall(answer)}
    return all(count in case.input for count in counts) and counts <= set(case.input.split())


def _is_near(wanted: bytes, given: bytes) -> bool:
    """Under any-order, the two need not be meant for each other."""
    try:
        return abs(float(wanted) - float(given)) <= 1e-5 * max(1, abs(float(wanted)))
    except ValueError:
        return False


def _count(token: bytes) -> int:
    return len(token.partition(b".")[2])


def _is_a_float(token: bytes, mantissas: tuple[int, ...]) -> bool:
    """Whether printing one gives these very digits."""
    value, unit = abs(Fraction(token.decode())), Fraction(1, 10 ** _count(token))
    power = value.numerator.bit_length() - value.denominator.bit_length()
    power += value >= Fraction(2) ** power
    steps = (Fraction(2) ** (power - bits) for bits in mantissas)
    return any(abs(round(value / step) * step - value) <= unit / 2 for step in steps)
