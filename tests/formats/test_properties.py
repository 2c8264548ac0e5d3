"""What must hold for every format: an invalid input would accuse a right solution."""

import os
import random
import re
import zlib
from contextlib import nullcontext, suppress
from functools import partial
from itertools import islice

import pytest
from formats.descriptions import damaged, met_by_an_input
from formats.miniature import in_miniature
from formats.mixtures import mixture
from formats.promises import PROMISES
from formats.well_known import FORMATS

from banrye.formats.generate import (
    extents,
    full_size,
    generate,
    largest,
    measure,
    stretched,
    vary,
    worst_cases,
)
from banrye.formats.parse import FormatError, parse
from banrye.formats.parts import parts, resized
from banrye.formats.parts import tests as single_tests
from banrye.formats.read import InputError, read
from banrye.formats.shrink import shrink
from banrye.formats.shrink.anew import Remaking
from banrye.formats.sources.layout import Layout
from banrye.formats.write import write

REAL = [*FORMATS.values(), *(text for text, _validator in PROMISES.values())]


class OutOfRuns(Exception):
    pass


def check_round_trip(fmt, values):
    text = write(fmt, values)
    assert read(fmt, text.encode()) == values
    lines = [
        " ".join(line.split()) for line in text.split("\n")[:-1] if line or "empty line" in str(fmt.lines)
    ]
    assert fmt.by_line or text == "".join(line + "\n" for line in lines)


def check_shrinking(fmt, values, odds, runs=150):
    """Shrink against a program that fails on one input in `odds`, with no pattern to it."""
    best, seen = [values], set()

    def fails(text):
        candidate = read(fmt, text.encode())
        assert write(fmt, candidate) == text
        assert Layout(fmt, candidate).is_simpler(Layout(fmt, best[-1]))
        assert text not in seen
        seen.add(text)
        if len(seen) > runs:
            raise OutOfRuns
        if zlib.crc32(text.encode()) % odds == 0:
            best.append(candidate)
        return best[-1] is candidate

    with suppress(OutOfRuns):
        assert shrink(fmt, values, fails) == best[-1]


def check_remaking(fmt, values):
    """Every manner is tried once, and then one in which two inputs in three fail."""
    before = measure(fmt, values)

    def fails(odds, made):
        check_round_trip(fmt, made)
        after = measure(fmt, made)
        assert all(after[each.name] <= before[each.name] for each in extents(fmt) if each.dimension)
        return zlib.crc32(write(fmt, made).encode()) % odds > 0

    for odds in (1, 3):
        for manners in (Remaking.uniform, Remaking.varied):
            (remaking := Remaking(fmt, values, partial(fails, odds))).shorten(manners(remaking))


@pytest.mark.parametrize("text", REAL, ids=[*FORMATS, *PROMISES])
def test_an_input_that_is_made_anew_is_valid_and_no_larger(text):
    fmt = parse(text)
    check_remaking(fmt, generate(fmt, random.Random(text), 60))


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


def check_everything(seed):
    """Whether inputs were found. Where very few meet a description, it may be refused at any point."""
    rng = random.Random(seed)
    try:
        fmt = parse(mixture(seed))
        most = {extent.name: extent.most for extent in extents(fmt)}
        caps = {extent.name: rng.choice((6, 16, 30)) for extent in extents(fmt) if extent.dimension}
        inputs = [generate(fmt, rng, 2, dict.fromkeys(most, 3)), *(generate(fmt, rng, n) for n in (1, 4, 25))]
        inputs += [*largest(fmt, rng, caps), stretched(fmt, rng, caps)]
    except FormatError:
        return False
    inputs += [case.values for case in islice(worst_cases(fmt, rng, caps), 24)]
    inputs += [made.values for made in islice(full_size(fmt, rng), 3 * (seed % 2))]
    for values in inputs:
        check_round_trip(fmt, values)
        assert read(fmt, write(fmt, values, blank=True).encode()) == values
        assert all(size <= most[name] for name, size in measure(fmt, values).items())
    for values in rng.sample(inputs, 3):
        assert parts(fmt, values)
        changed = [vary(fmt, values, rng), resized(fmt, values, rng.choice(list(most)), 2)]
        for other in filter(None, [*changed, *single_tests(fmt, values)[:2]]):
            check_round_trip(fmt, other)
    check_shrinking(fmt, rng.choice(inputs), rng.choice((1, 3, 20)), 25)
    check_remaking(fmt, rng.choice(inputs))
    return True


def check_mixture(seed):
    with in_miniature() if seed % 2 else nullcontext():
        return check_everything(seed)


# For a longer search: MIXTURES=5000 pytest tests/formats/test_properties.py -k mixtures
MIXTURES = int(os.environ.get("MIXTURES", "60"))


@pytest.mark.parametrize("first", range(0, MIXTURES, 10))
def test_mixtures_of_every_construct_give_only_valid_inputs(first):
    assert sum(map(check_mixture, range(first, first + 10))) >= 4


@pytest.mark.parametrize(
    "text",
    [
        "M: 1..15\nrepeat M:\n  u: 1..99 distinct, v: 2..u-1 distinct\nwhere distinct(u, v)",
        "N: 1..9\nrepeat N:\n  a: 1..9, b: 1..gcd(a, 12) distinct",
    ],
)
def test_a_distinct_column_may_have_fewer_values_than_a_worst_case_wants(text):
    fmt = parse(text)
    cases = list(worst_cases(fmt, random.Random(1)))
    assert cases
    for case in cases:
        check_round_trip(fmt, case.values)


def test_shrinking_may_change_the_only_edge_of_a_tree_while_it_drops_a_vertex():
    fmt = parse("N: 1..9\ntree N reachable(1)")
    assert shrink(fmt, read(fmt, b"2 1 2"), lambda text: False) == read(fmt, b"2 1 2")


def test_the_mixtures_use_every_word_of_the_language():
    words = """distinct sorted descending palindrome balanced parents root step prime except near reachable
        subset permutation word like written empty until index previous earlier sum count different border
        diagonal symmetric antisymmetric path connected tree graph directed acyclic forest strongly towards
        ordered multi loops call binary if else one not gcd abs len
        date components set multiset stack queue add remove pop clear"""
    used = set()
    for seed in range(600):
        with suppress(FormatError):
            used.update(re.findall("[a-z]+", "\n".join(parse(mixture(seed)).lines)))
    assert used >= set(words.split())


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
