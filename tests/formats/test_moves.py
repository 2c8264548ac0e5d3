"""The finer changes to an input: they keep it valid, and reach what random inputs do not."""

from random import Random

import pytest
from formats.promises import PROMISES

from banrye.formats.generate import generate
from banrye.formats.parse import parse
from banrye.formats.read import read
from banrye.formats.vary.editable import Editable, InputHints
from banrye.formats.vary.growing import GrowthRule, grown
from banrye.formats.vary.moves import moved
from banrye.formats.write import write

HINTS = InputHints([7, 100, 998244353], ["lantern", "ab", "()"])


def neighbours(description, text, count):
    form, rng = parse(description, "format.txt"), Random(1)
    base = Editable(form, read(form, text.encode()))
    return {write(form, values) for _turn in range(count) if (values := moved(base, HINTS, rng))}


def test_every_move_keeps_the_promises_of_every_kind_of_format():
    for description, _holds in PROMISES.values():
        form, rng = parse(description, "format.txt"), Random(1)
        values = generate(form, rng, 4)
        for _turn in range(12):
            values = moved(Editable(form, values), HINTS, rng) or values
            text = write(form, values)
            assert write(form, read(form, text.encode())) == text, description


def test_a_known_word_is_planted_and_misspelt_whatever_the_length_was():
    found = neighbours('N: 1..50\nS[N]: "a-z"\n', "2\nxy\n", 1500)
    shorter = {f"6\n{'lantern'[:at]}{'lantern'[at + 1 :]}\n" for at in range(7)}
    assert "7\nlantern\n" in found and shorter & found


def test_a_grid_gets_a_rule_for_every_row_and_column():
    def is_latin(text):
        rows = [line.split() for line in text.splitlines()]
        return all(len(set(line)) == 6 for line in (*rows, *zip(*rows, strict=True)))

    assert any(map(is_latin, neighbours("A[6][6]: 1..6\n", "1 1 1 1 1 1\n" * 6, 100)))


def test_a_number_becomes_a_large_cube():
    found = map(int, neighbours("N: 1..10^18\n", "5\n", 600))
    assert any(each > 10**12 and round(each ** (1 / 3)) ** 3 == each for each in found)


@pytest.mark.parametrize(
    ("description", "text", "growth", "expected"),
    [
        ('S[1..99]: "a-z"', "xabz", GrowthRule(0.75, 2), "xababz"),
        ("N: 1..99\nA[N]: 1..99", "2\n1 2", GrowthRule(1, drift=1), "6\n1 2 3 4 5 6"),
        ("N: 1..99, K: 1..N\nA[N]: 0..1", "2 2\n0 1", GrowthRule(0, follows=True), "6 6\n0 0 0 0 0 1"),
        ('H: 1..6, W: 1..3\nG[H][W]: ".#"', "2 2\n..\n.#", GrowthRule(0), "6 3\n" + "...\n" * 5 + "..#"),
        ("N: 2..99\ntree N", "2\n1 2", GrowthRule(1), "6\n1 2\n2 3\n3 4\n4 5\n5 6"),
    ],
)
def test_an_input_grows_by_its_own_pattern(description, text, growth, expected):
    form = parse(description, "format.txt")
    base = Editable(form, read(form, text.encode()))
    sizes = {dimension: 6 for _node, dimension in base.sites}
    assert write(form, grown(form, base.values, sizes, growth, room=100)) == expected + "\n"
    assert grown(form, base.values, sizes, growth, room=5) is None
