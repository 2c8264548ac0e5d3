"""The comparison where a problem states its whole leeway: in case, in spacing and in numbers."""

from __future__ import annotations

from decimal import Decimal
from functools import partial

from banrye.finder.comparison import Objection, TextComparison
from banrye.finder.parting import Parting, Piece, first_unlike
from banrye.finder.remarks import Remark
from banrye.finder.tolerance import NUMBER, Tolerance
from banrye.problems.problem import Case, Leeway, Mode


class LeewayComparison:
    def __init__(self, leeway: Leeway, mode: Mode | None, stated: Tolerance | None) -> None:
        """`leeway` is for inputs that have none. The user's `mode` and tolerance replace the package's."""
        self._leeway, self._mode, self._stated = leeway, mode, stated

    def objection(self, case: Case, expected: bytes, actual: bytes) -> Objection | None:
        if expected == actual:
            return None
        leeway = case.leeway or self._leeway
        numbers = self._stated or _Margins(leeway)
        if self._mode:
            return TextComparison(self._mode, numbers).objection(case, expected, actual)
        if not leeway.case_counts:
            expected, actual = expected.lower(), actual.lower()  # of ASCII letters alone
        if found := TextComparison("tokens", numbers).objection(case, expected, actual):
            return found
        if leeway.spacing_counts and _spaced_otherwise(expected, actual):
            return Objection(Remark("spacing counts"), parting=partial(_spaced_otherwise, expected, actual))
        return None


class _Margins:
    """With either margin, any number in the answer is a real one. With neither, numbers are text."""

    def __init__(self, leeway: Leeway) -> None:
        self._absolute, self._relative = leeway.absolute, leeway.relative

    def agree(self, expected: list[bytes], actual: list[bytes]) -> bool:
        return len(expected) == len(actual) and self.first_apart(expected, actual) == len(expected)

    def first_apart(self, expected: list[bytes], actual: list[bytes]) -> int:
        pairs = enumerate(zip(expected, actual, strict=False))
        apart = (place for place, (a, b) in pairs if a != b and not self._is_close(a, b))
        return next(apart, min(len(expected), len(actual)))

    def _is_close(self, expected: bytes, actual: bytes) -> bool:
        if not (NUMBER.fullmatch(expected) and NUMBER.fullmatch(actual)):
            return False
        wanted = Decimal(expected.decode())
        error = abs(wanted - Decimal(actual.decode()))
        if self._absolute is not None and error <= self._absolute:
            return True
        return self._relative is not None and error <= self._relative * abs(wanted)


def _spaced_otherwise(expected: bytes, actual: bytes) -> Parting | None:
    def alike(wanted: Piece, given: Piece) -> bool:
        return wanted.text == given.text or bool(wanted.text.strip() and given.text.strip())

    return first_unlike(expected, actual, alike, rb"\s+|\S+")
