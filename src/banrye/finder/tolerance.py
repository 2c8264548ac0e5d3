"""When two tokens are the same number."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cached_property

from banrye.i18n import _

DEFAULT_TOLERANCE = Decimal("1e-6")
_NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?")
_EXACT_IN_A_DOUBLE = 2**53
_ROUNDING = Decimal("1e-12")  # what arithmetic in doubles loses from a whole number


class Tolerance:
    """A stated error or, by default, 1e-6 for a problem whose answers have fractions."""

    def __init__(self, stated: float | None, some_answers: Callable[[], Iterable[bytes]]) -> None:
        self._stated = None if stated is None else Decimal(str(stated))
        self._some_answers = some_answers
        self.remark: str | None = None  # for the user, once the default has excused a difference

    def agree(self, expected: list[bytes], actual: list[bytes]) -> bool:
        if expected == actual:
            return True
        if len(expected) != len(actual) or self._stated == 0:
            return False
        unequal = [(a, b) for a, b in zip(expected, actual, strict=True) if a != b]
        if not all(_may_differ(a, b) for a, b in unequal):
            return False
        pairs = [(Decimal(a.decode()), Decimal(b.decode())) for a, b in unequal]
        if self._stated is not None:
            return all(_within(wanted, given, self._stated) for wanted, given in pairs)
        if not all(_within(wanted, given, DEFAULT_TOLERANCE) for wanted, given in pairs):
            return False
        if not (any(map(_has_fraction, expected)) or self._answers_have_fractions):
            # 6 will do for 6.0, but 6.0 for 6 is a mistake about an integer.
            return not any(_is_integer(a) for a, _b in unequal) and all(_same_whole(*pair) for pair in pairs)
        for (wanted, given), tokens in zip(pairs, unequal, strict=True):
            if not any(map(_has_fraction, tokens)) and not _within(wanted, given, _ROUNDING):
                return False
        if any(wanted != given for wanted, given in pairs):
            self.remark = _("Real numbers were allowed an error of 1e-6; --tolerance sets another.")
        return True

    @cached_property
    def _answers_have_fractions(self) -> bool:
        return any(_has_fraction(token) for answer in self._some_answers() for token in answer.split())


def _may_differ(expected: bytes, actual: bytes) -> bool:
    """Two integers must be equal, however large, and so must anything that is not a number."""
    numbers = _NUMBER.fullmatch(expected) and _NUMBER.fullmatch(actual)
    return bool(numbers) and not (_is_integer(expected) and _is_integer(actual))


def _is_integer(token: bytes) -> bool:
    return token.lstrip(b"+-").isdigit()


def _has_fraction(token: bytes) -> bool:
    if _is_integer(token) or not _NUMBER.fullmatch(token):
        return False
    value = Decimal(token.decode())
    # C++ prints 1234567.8 as 1.23457e+06. Python uses an exponent only from 1e16, and Java no plus.
    return value != value.to_integral_value() or (b"e+" in token and abs(value) < 10**16)


def _same_whole(expected: Decimal, actual: Decimal) -> bool:
    return expected == actual or (abs(expected) > _EXACT_IN_A_DOUBLE and _within(expected, actual, _ROUNDING))


def _within(expected: Decimal, actual: Decimal, error: Decimal) -> bool:
    return abs(expected - actual) <= error * max(Decimal(1), abs(expected))
