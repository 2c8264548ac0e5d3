"""A failure that has to stay long is made anew, with a pattern."""

from itertools import pairwise
from random import Random

import pytest

from banrye.formats.generate import stretched
from banrye.formats.parse import parse
from banrye.formats.read import read
from banrye.formats.shrink import shrink
from banrye.formats.write import write

ARRAY = "N: 1..20000\nA[N]: 1..10^9"
QUERIES = """N: 1..50, Q: 1..20000
X[N]: 1..10^9
repeat Q:
    one of:
        "1", k: 1..N
        "2", a: 1..N, b: a..N
"""


def shrunk(description, is_bad):
    """From random values at the largest size: the result's lines, and the number of runs."""
    fmt, runs = parse(description), []

    def fails(values):
        runs.append(is_bad(values))
        return runs[-1]

    start = stretched(fmt, Random(1), {})
    assert is_bad(start)
    found = shrink(fmt, start, lambda text: fails(read(fmt, text.encode())), fails)
    return write(fmt, found).splitlines(), len(runs)


def test_queries_that_fail_by_their_number_become_one_of_each_kind_in_turn():
    lines, runs = shrunk(QUERIES, lambda values: values["Q"] >= 20000)
    assert lines == ["1 20000", "1", *["1 1", "2 1 1"] * 10000]
    assert runs < 15


@pytest.mark.parametrize(
    ("is_bad", "cells"),
    [
        (lambda cells: len(cells) > 1234, [1] * 1235),
        (lambda cells: sum(cells) > 777 * 10**9 and len(cells) > 500 and cells.count(1) < 9, [10**9] * 778),
        (lambda cells: len(set(cells)) > 4096, range(1, 4098)),
    ],
    ids=["its length", "its sum", "different values"],
)
def test_an_array_is_as_short_and_as_plain_as_still_fails(is_bad, cells):
    lines, _runs = shrunk(ARRAY, lambda values: is_bad(values["A"]))
    assert lines == [str(len(cells)), " ".join(map(str, cells))]


def test_a_rare_value_in_a_long_input_is_still_shown_alone():
    lines, _runs = shrunk(ARRAY, lambda values: any(each % 9973 == 5000 for each in values["A"]))
    assert lines[0] == "1"


def test_values_that_have_to_lie_apart_are_spread_evenly():
    lines, _runs = shrunk(ARRAY, lambda values: len({each >> 12 for each in values["A"]}) > 15000)
    cells = list(map(int, lines[1].split()))
    assert cells == list(range(1, cells[-1] + 1, cells[1] - 1))
    assert len(cells) == 15001


def test_a_kind_of_line_that_undoes_another_is_soon_left_out():
    def is_bad(values):
        rows = next(each for each in values.values() if isinstance(each, list))
        return len({row.get("X") for row in rows} - {row.get("Y") for row in rows}) >= 5000

    commands = 'Q: 1..20000\nrepeat Q:\n    one of:\n        "+", X: 1..10^9\n        "-", Y: 1..10^9'
    lines, runs = shrunk(commands, is_bad)
    assert lines == ["5002", *(f"+ {each}" for each in range(1, 5002)), "- 1"]
    assert runs < 30


def test_a_long_input_that_no_pattern_fails_is_edited_as_any_other():
    def is_bad(values):
        return len({b - a for a, b in pairwise(values["A"])}) >= 149

    lines, _runs = shrunk("N: 1..400\nA[N]: 1..10^9", is_bad)
    assert lines[0] == "150"
