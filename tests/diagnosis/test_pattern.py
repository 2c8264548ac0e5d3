"""A long counterexample, told by its pattern. Nothing is run here."""

import pytest

from banrye.diagnosis.pattern import passages
from banrye.views.wording.pattern import on_pattern

UP = [str(each) for each in range(1, 501)]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (
            ["3", *["1 2", "2"] * 500, "7"],
            ["line 1: `3`", "lines 2 to 1001: `1 2 / 2`, 500 times", "line 1002: `7`"],
        ),
        ([f"? {each} 9" for each in UP], ["lines 1 to 500: `? 1 9`, `? 2 9` and so on to `? 500 9`"]),
        ([" ".join([*UP[::-1], "5", "8"])], ["line 1: `500`, `499` and so on to `1`; `5 8`"]),
        (["ab" * 400 + "ac"], ["line 1: `ab`, 400 times; `ac`"]),
        (["." * 99] * 50, ["lines 1 to 50: each is `.`, 99 times"]),
        (["0"] * 9 + [str(each**2) for each in range(1, 99)], None),
        (
            ["007", "008", *UP[8:]],
            ["line 1: `007`", "line 2: `008`", "lines 3 to 494: `9`, `10` and so on to `500`"],
        ),
    ],
    ids=["rows in turn", "rows that count", "values", "a word", "a grid", "irregular", "zeros in front"],
)
def test_every_line_is_accounted_for(lines, told):
    found = passages("\n".join(lines) + "\n")
    said = [line.strip() for line in on_pattern(found).split("\n")[1:]]
    assert sum(each.length for each in found) == len(lines)
    assert said == told if told else said[-1] == "lines 17 to 107: 91 more lines"
