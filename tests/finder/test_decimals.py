"""The default tolerance does not excuse digits that a problem asks for."""

import pytest

from banrye.finder.comparison import TextComparison
from banrye.finder.decimals import Decimals
from banrye.finder.tolerance import Tolerance
from banrye.problems.problem import Case


def seventh(decimals):
    return f"3.{10**decimals // 7:0{decimals}}"


def verdict(answer_to, given, output):
    survey = [(Case(b"%d\n" % n), answer_to(n).encode()) for n in (1, 2, 3, 8, 12)]
    lenient = TextComparison(None, Tolerance(None, lambda: [answer for _case, answer in survey]))
    found = Decimals(lenient, lambda: survey).objection(
        Case(b"%d\n" % given), answer_to(given).encode(), output.encode()
    )
    return found and (found.slip or "wrong")


@pytest.mark.parametrize(
    ("answer_to", "given", "output", "expected"),
    [
        (seventh, 25, seventh(26), "wrong"),
        (seventh, 8, seventh(9), "wrong"),
        (seventh, 25, f"{22 / 7:.25f}", "wrong"),
        (lambda n: f"{22 / 7:.{n}f}", 25, seventh(25), None),  # the answer is only a float
        (lambda n: seventh(25), 3, seventh(26), "rounding"),
        (lambda n: seventh(25), 3, "3.142857143", None),
        (lambda n: f"{22 / 7:.20f}", 20, f"{22 / 7:.30f}", None),
        (lambda n: "3.14285714285714285724", 3, seventh(30), None),  # a long double
        (lambda n: str(0.5**n), 8, "0.003906", None),
    ],
)
def test_decimals(answer_to, given, output, expected):
    assert verdict(answer_to, given, output) == expected
