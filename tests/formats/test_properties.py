"""What must hold for every format: an invalid input would accuse a right solution."""

import random
import zlib
from contextlib import suppress
from itertools import islice

import pytest
from formats.descriptions import damaged, met_by_an_input
from formats.promises import PROMISES
from formats.well_known import FORMATS

from banrye.formats.generate import extents, generate, largest, vary, worst_cases
from banrye.formats.parse import FormatError, parse
from banrye.formats.read import InputError, read
from banrye.formats.shrink import shrink
from banrye.formats.sources.layout import Layout
from banrye.formats.write import write

REAL = [*FORMATS.values(), *(text for text, _validator in PROMISES.values())]


class OutOfRuns(Exception):
    pass


def check_round_trip(fmt, values):
    text = write(fmt, values)
    assert read(fmt, text.encode()) == values
    assert fmt.by_line or text == "".join(" ".join(line.split()) + "\n" for line in text.split("\n") if line)


def check_shrinking(fmt, values, odds):
    """Shrink against a program that fails on one input in `odds`, with no pattern to it."""
    best, seen = [values], set()

    def fails(text):
        candidate = read(fmt, text.encode())
        assert write(fmt, candidate) == text
        assert Layout(fmt, candidate).is_simpler(Layout(fmt, best[-1]))
        assert text not in seen
        seen.add(text)
        if len(seen) > 150:
            raise OutOfRuns
        if zlib.crc32(text.encode()) % odds == 0:
            best.append(candidate)
        return best[-1] is candidate

    with suppress(OutOfRuns):
        assert shrink(fmt, values, fails) == best[-1]


@pytest.mark.parametrize("name", FORMATS)
def test_well_known_formats_generate_valid_inputs(name):
    fmt, rng = parse(FORMATS[name]), random.Random(name)
    for size in [*range(1, 13)] * 6 + [100, 1000]:
        check_round_trip(fmt, generate(fmt, rng, size))


@pytest.mark.parametrize("name", FORMATS)
def test_well_known_formats_shrink_through_valid_simpler_inputs(name):
    fmt, rng = parse(FORMATS[name]), random.Random(name)
    for odds in (2, 15):
        check_shrinking(fmt, generate(fmt, rng, 8), odds)


@pytest.mark.parametrize("seed", [*range(50), *range(70, 100)])
def test_a_format_that_some_input_meets_is_never_refused(seed):
    (text, witness), rng = met_by_an_input(seed), random.Random(seed)
    fmt = parse(text)
    check_round_trip(fmt, read(fmt, witness.encode()))
    for size in (1, 2, 3, 5, 8, 12):
        check_round_trip(fmt, generate(fmt, rng, size))
    caps = {extent.name: 12 for extent in extents(fmt) if extent.dimension}
    check_round_trip(fmt, next(islice(largest(fmt, rng, caps), seed % 6, None)))
    for case in islice(worst_cases(fmt, rng, caps), 2 * (seed % 4 == 0)):
        check_round_trip(fmt, vary(fmt, case.values, rng) or case.values)


@pytest.mark.parametrize("seed", range(30))
def test_any_format_shrinks_through_valid_simpler_inputs(seed):
    fmt = parse(met_by_an_input(1000 + seed)[0])
    check_shrinking(fmt, generate(fmt, random.Random(seed), 4), (1, 3, 20)[seed % 3])


def check_parsing(text):
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    try:
        assert parse(text).body
    except FormatError as error:
        assert 1 <= error.line <= len(lines), text
        assert 1 <= error.column <= len(lines[error.line - 1]) + 1, text
        assert str(error).startswith(f"format.txt, line {error.line}, column {error.column}: ")


def test_any_text_gives_a_format_or_an_error_with_its_place():
    rng = random.Random(0)
    for text in [*REAL, "", " "] * 4:
        check_parsing(damaged(text, rng))


def test_outsize_text_does_too():
    check_parsing("N: 1.." + "(" * 5000)
    check_parsing("N: 1.." + "-" * 200 + "1")
    check_parsing("N: 1..2" + "^1" * 140)
    check_parsing("M: 1..2, N: 1..M" + "+M" * 5000)
    check_parsing("".join(" " * depth + "repeat 1:\n" for depth in range(1100)))
    check_parsing("N: 1.." + "9" * 10_000)
    check_parsing("a0: 1..2\n" + "".join(f"a{i + 1}: a{i}..2\n" for i in range(1100)) + "A[a1100]: 0..1")


def test_any_bytes_give_values_or_an_input_error():
    rng = random.Random(0)
    for fmt in map(parse, REAL):
        for _ in range(4):
            broken = damaged(write(fmt, generate(fmt, rng, 3)), rng).encode(errors="surrogatepass")
            try:
                check_round_trip(fmt, read(fmt, broken))
            except InputError as error:
                assert str(error).startswith("input")


@pytest.mark.parametrize(
    "edges",
    [
        "tree N towards(N)",
        "graph N N-9 forest",
        "graph N 2*N connected ordered from 0",
        "graph N 2*N directed acyclic reachable(2, N)",
        "graph N 2*N strongly connected",
        "graph 120 N directed loops",
    ],
)
def test_long_lists_of_edges_are_valid_though_they_are_not_checked_as_they_are_made(edges):
    fmt = parse(f"N: 5100..5100\n{edges}")
    for values in largest(fmt, random.Random(3)):
        assert read(fmt, write(fmt, values).encode()) == values


@pytest.mark.parametrize(
    "row",
    [
        'one of:\n  "+", X: 1..9\n  "-", Y: 1..sum(X)-sum(Y)\n  "?" where count("+") > 2',
        "X: 1..99, Y: 1..99 where X != previous(X, 0) or Y != previous(Y, 0)",
    ],
)
def test_many_rows_that_follow_on_are_valid(row):
    fmt = parse(f"N: 1..600\nrepeat N:\n {row}")
    for values in largest(fmt, random.Random(3)):
        assert read(fmt, write(fmt, values).encode()) == values and values["N"] == 600
