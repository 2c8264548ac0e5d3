"""What a box claims to hold, against inputs that are found in other ways."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from formats.mixtures import mixture

from banrye.formats.base.errors import FormatError
from banrye.formats.generate import extents, generate
from banrye.formats.parse import parse
from banrye.formats.read import InputError, read
from banrye.formats.sources.boxes import Covered, all_inputs, packing_of, tiny_inputs
from banrye.formats.write import write

# A format, the pieces that its inputs are made of, and the most pieces in one.
SMALL = [
    ("N: 1..3\nA[N]: -1..1", "-2 -1 0 1 2 3", 4),
    ("N: 1..3\nA[N]: 1..3 distinct", "0 1 2 3 4", 4),
    ("N: 0..3\nA[N]: 1..3 sorted\nwhere sum(A) % 2 = 0", "0 1 2 3", 4),
    ("N: 2..4\nP[N-1]: 1..index", "1 2 3 4", 4),
    ("N: 2..4\nP[N-1]: 1..N parents", "1 2 3 4", 4),
    ("A[3]: previous(A, 0)+1..4", "0 1 2 3 4 5", 3),
    ("A: -1 or 2..8 step 3, B: 0..3 except A", "-1 0 1 2 3 4 5 8", 2),
    ("P: 0..12 prime, Q: 1..2 where P / (Q - 1 + 1) > 1", "0 1 2 3 4 5 7 9 11", 2),
    ("P: 4000000..4000040 prime", " ".join(map(str, range(4000000, 4000041))), 1),
    ("X: -0.2..0.1", "-0.3 -0.2 -0.1 0.0 0.1 0.2", 1),
    ("N: 1..3\ntree N", "1 2 3", 5),
    ("N: 2..3, M: 0..2\ngraph N M directed acyclic from 0", "0 1 2 3", 6),
    ("N: 2..2, M: 1..2\ngraph N M multi loops, W: 1..1", "1 2", 8),
    ("A[2]: 1..3\nX: in A\nB[2]: permutation of A", "1 2 3", 5),
    ("N: 1..2\nrepeat N, distinct:\n    l: 1..3, r: l..3", "1 2 3", 5),
    ("repeat 3:\n    x: 1..3 sorted", "1 2 3", 3),
    ("repeat 3:\n    x: 0..3-sum(x)", "0 1 2 3", 3),
    ("repeat 2:\n    L: 1..4, R: L..4 where R < earlier(L) or earlier(R) < L", "1 2 3 4", 4),
    ('repeat 1..2 until "0":\n    x: 0..2', "0 1 2", 3),
    ("repeat 1..3:\n    x: 1..2", "1 2", 4),
    ("T: 1..2\nrepeat T, sum(N) <= 3:\n    N: 1..2\n    A[N]: 1..2", "1 2", 7),
    ("N: 1..3\nif N > 1:\n    K: 1..N-1\nelse:\n    C: 'a' or 'b'", "1 2 3 a b", 2),
    (
        'set S\nrepeat 3:\n    one of:\n        "+", x: 1..2 where x not in S\n            add x to S\n'
        '        "-", x: 1..2\n            remove x from S',
        "+ - 1 2",
        6,
    ),
    ('repeat 2, distinct:\n    w[1..2]: "ab"\nX: word of w', "a b aa ab ba bb", 3),
    ('G[2][2]: ".#"\nwhere path(G, ".")', ".. .# #. ##", 2),
    ('S[2..4]: "()" balanced', "( ) () )( (( (()) ()() ())(", 1),
    ('S[1..2]: like "a|b[ab]"', "a b aa ab ba bb", 1),
    ('H: 0..1, M: 9..10 written "{H:02}:{M:02}"', "00:09 00:10 01:09 01:10 02:09", 1),
    ("A[1..2]: 1..2\nB[1..2]: 1..2", "1 2 /", 5),
]


def by_brute_force(fmt, pieces, most):
    """Every row of pieces that the reader takes."""
    found = set()
    for count in range(1, most + 1):
        for row in product(pieces.split(), repeat=count):
            try:
                found.add(write(fmt, read(fmt, " ".join(row).replace("/", "\n").encode())))
            except InputError:
                continue
    return found


def is_within(fmt, record, limits):
    """As a user would understand the limits: by the names in the format, and the values as they are spelt."""
    fields = {field.name: field for part in fmt.body.descendants() for field in part.fields()}
    for name, value in record.items():
        is_rows = isinstance(value, list) and name not in fields and not name.startswith("depths")
        if is_rows and not all(is_within(fmt, row, limits) for row in value):
            return False
        for limit in limits:
            if limit.name == f"len({name})" or (is_rows and limit.kind == "rows" and is_free(fmt, name)):
                shown = [str(len(value))]
            elif limit.name == name:
                shown = list(map(fields[name].domain.spelling.write, fields[name].unpack(value)))
            else:
                continue
            if not all(keeps(each, limit) for each in shown):
                return False
    return True


def is_free(fmt, key):
    return any(getattr(part, "key", "") == key and part.numbers() for part in fmt.body.descendants())


def keeps(token, limit):
    if limit.among:
        return token in limit.among
    return Fraction(limit.low or token) <= Fraction(token) <= Fraction(limit.high)


def claims(fmt, made):
    """Each claim, with the inputs that had come by then."""
    texts = []
    for each in made:
        if isinstance(each, Covered):
            assert len(texts) == len(set(texts)) == each.number
            yield each, set(texts)
        else:
            texts.append(write(fmt, each))
            assert write(fmt, read(fmt, texts[-1].encode())) == texts[-1]


@pytest.mark.parametrize(("description", "pieces", "most"), SMALL)
def test_a_box_holds_what_it_claims(description, pieces, most):
    fmt = parse(description)
    valid = by_brute_force(fmt, pieces, most)
    ((claim, texts),) = claims(fmt, all_inputs(fmt, 1000))
    assert claim.is_whole and texts == valid
    for claim, texts in claims(fmt, tiny_inputs(fmt, 1000)):
        assert texts == {text for text in valid if is_within(fmt, read(fmt, text.encode()), claim.limits)}
    assert claim.is_whole


def random_inputs_are_covered(seed):
    """How many of them lay within a claim."""
    rng = Random(seed)
    try:
        fmt = parse(mixture(seed))
        caps = {extent.name: 2 for extent in extents(fmt)}
        drawn = [generate(fmt, rng, rng.choice((1, 1, 2)), caps) for _draw in range(25)]
    except FormatError:
        return 0
    inside = 0
    for claim, texts in claims(fmt, tiny_inputs(fmt, 150)):
        within = {write(fmt, each) for each in drawn if is_within(fmt, each, claim.limits)}
        assert within <= texts, mixture(seed)
        inside += len(within)
    return inside


def test_random_inputs_within_a_claim_have_come():
    assert sum(map(random_inputs_are_covered, range(25))) > 25


def test_every_shape_of_a_binary_tree_comes():
    fmt = parse("root[0..4]: 7..7 binary tree\ncall root")
    ((_claim, texts),) = claims(fmt, all_inputs(fmt, 1000))
    assert len(texts) == 1 + 1 + 2 + 5 + 14


def test_nothing_is_claimed_of_words_that_are_read_but_never_made():
    fmt = parse('S[4]: "a "')
    made = list(all_inputs(fmt, 100))
    assert made and not any(isinstance(each, Covered) or "  " in each["S"] for each in made)


@pytest.mark.parametrize("description", ["N: 1..10^9", "A[10^5]: 1..1", "P: 10^20..10^21 prime"])
def test_a_large_format_is_not_begun(description):
    assert all_inputs(parse(description), 10_000) is None


def test_test_cases_are_packed_as_the_format_allows():
    fmt = parse("T: 1..7\nrepeat T, sum(N) <= 12:\n    N: 1..3\n    A[N]: 1..3")
    packing = packing_of(fmt)
    *made, claim = tiny_inputs(fmt, 100, packing)
    inputs = [read(fmt, write(fmt, each).encode()) for each in made if not isinstance(each, Covered)]
    tests = [tuple(row["A"]) for each in inputs for row in each[packing.repeat.key]]
    assert sorted(tests) == sorted(row for size in (1, 2, 3) for row in product((1, 2, 3), repeat=size))
    assert claim == Covered((), 39, is_packed=True) and not claim.is_whole and len(inputs) < 20


@pytest.mark.parametrize(
    "description",
    [
        "T: 2..7\nrepeat T:\n    N: 1..3",
        "T: 1..7\nrepeat T:\n    N: 1..T",
        "T: 1..7\nrepeat T:\n    N: 1..3 where N <= T",
        "T: 1..7\nrepeat T:\n    N: 1..index",
        "T: 1..7\nrepeat T, sum(N) = 9:\n    N: 1..3",
        "T: 1..7\nrepeat 2*T:\n    N: 1..3",
        "T: 1..7, K: 1..2\nrepeat T:\n    N: 1..3",
    ],
)
def test_rows_that_depend_on_others_are_not_packed(description):
    assert packing_of(parse(description)) is None
