"""A long counterexample, told by its pattern. Nothing is run here."""

from itertools import cycle, islice
from random import Random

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
        (
            [line for each in UP for line in (f"+ {each}", "?")],
            ["lines 1 to 1000: `+ 1 / ?`, `+ 2 / ?` and so on to `+ 500 / ?`"],
        ),
        ([" ".join([*UP[::-1], "5", "8"])], ["line 1: `500`, `499` and so on to `1`; `5 8`"]),
        (["ab" * 400 + "ac"], ["line 1: `ab`, 400 times; `ac`"]),
        (["." * 99] * 50, ["lines 1 to 50: each is `.`, 99 times"]),
        (["0"] * 9 + [str(each**2) for each in range(1, 99)], None),
        (
            ["007", "008", *UP[8:]],
            ["line 1: `007`", "line 2: `008`", "lines 3 to 494: `9`, `10` and so on to `500`"],
        ),
    ],
    ids=[
        "rows in turn",
        "rows that count",
        "rows that count in turn",
        "values",
        "a word",
        "a grid",
        "irregular",
        "zeros in front",
    ],
)
def test_every_line_is_accounted_for(lines, told):
    found = passages("\n".join(lines) + "\n")
    said = [line.strip() for line in on_pattern(found).split("\n")[1:]]
    assert sum(each.length for each in found) == len(lines)
    assert said == told if told else said[-1] == "lines 25 to 107: 83 more lines"


def spelt_out(passage):
    """Its items, as a reader of the report would write them. None stands for one that it does not tell."""
    if passage.kind == "irregular":
        return [None] * passage.length
    if passage.within:
        parts = [item for each in passage.within for item in spelt_out(each)]
        line = None if None in parts else (" " * (passage.within[0].of == "values")).join(parts)
        return [line] * passage.length
    if passage.kind != "counts":
        return list(islice(cycle(passage.items), passage.length))
    unit = len(passage.items) // 3
    items = list(passage.items[: 2 * unit])
    while len(items) < passage.length:
        pairs = zip(items[-2 * unit].split(), items[-unit].split(), strict=True)
        items.append(" ".join(a if a == b else str(2 * int(b) - int(a)) for a, b in pairs))
    assert tuple(items[-unit:]) == passage.items[-unit:]
    return items


@pytest.mark.parametrize("seed", range(40))
def test_what_is_told_is_true_of_the_input(seed):
    rng = Random(seed)

    def run(length):
        unit = [(rng.randint(-9, 9), rng.choice((0, 0, 1, -3))) for _item in range(rng.randint(1, 5))]
        return [str(start + turn * step) for turn in range(length) for start, step in unit]

    lines = []
    for _passage in range(4):
        cells = run(rng.randint(1, 40))
        rows = [f"{rng.choice('aaaaaaaaab')} {cell}" for cell in cells]
        lines += rng.choice((cells, rows, [" ".join(cells)] * rng.choice((1, 9)), ["".join(cells)]))
    told = [line for each in passages("\n".join(lines) + "\n") for line in spelt_out(each)]
    assert all(said in (line, None) for said, line in zip(told, lines, strict=True))
