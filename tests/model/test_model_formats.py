"""What is believed of a model's format."""

import re
from importlib.resources import files

import pytest

from banrye.formats.parse import parse
from banrye.learning.model import formats
from banrye.learning.model.asking import Unfit
from banrye.learning.model.differences import with_differences


def merged(model, draft, *samples):
    text = with_differences(model + "\n", draft + "\n", [each.encode() for each in samples])
    return "\n".join(line for line in text.splitlines() if not line.startswith("#"))


@pytest.mark.parametrize(
    ("model", "draft", "result"),
    [
        ("n: 1..5\nx[n]: 0..9", "N: 1..10^5\nA[N]: 1..9", "n: 1..{5|10^5}?\nx[n]: {1|0}?..9"),
        ("n: 1..9, k: 1..9", "N: 1..9, K: 1..N", "n: 1..9, k: 1..{n|9}?"),
        ("1 ≤ N ≤ 10^6", "N: 1..10^5", "1 ≤ N ≤ {10^5|10^6}?"),
        ("N: 1..10^6", "N: 1..10^5", "N: 1..{10^5|10^6}?"),
        ("A[3]: 1..9 distinct  # all", "A[3]: 1..9", "A[3]: 1..9 {distinct}?  # all"),
        ("A[3]: 1..9", "A[3]: 1..9 sorted", "A[3]: 1..9 {sorted}?"),
        ("A[3]: 1..9", "A[3]: 1..9 {distinct}?", "A[3]: 1..9 {distinct}?"),
        ('S[1..9]: "ab"', 'S[1..20]: "a-z"', 'S[1..{9|20}?]: {"ab"|"a-z"}?'),
        ("graph 4 3 multi", "graph 4 3 connected", "graph 4 3 {|multi}? {connected}?"),
        ("A: 1..9, B: 1..9 where A < B", "A: 1..9, B: 1..9", "A: 1..9, B: 1..9 {where A < B}?"),
        ("a: 1..9, b: 1..9", "A: 1..9, B: 1..9 where A != B", "a: 1..9, b: 1..9\n{where a != b}?"),
        (
            "t: 1..99\nrepeat t:\n    n: 1..10^5",
            "T: 1..99\nrepeat T, sum(N) <= 10^6:\n    N: 1..10^5",
            "t: 1..99\nrepeat t{, sum(n) <= 10^6}?:\n    n: 1..10^5",
        ),
    ],
)
def test_a_difference_becomes_a_doubt_in_its_place(model, draft, result):
    assert merged(model, draft) == result


@pytest.mark.parametrize(
    ("model", "draft"),
    [
        ("n: 1..100000\nx[n]: 1..9 distinct", "N: 1..10^5\nA[N]: 1..9 distinct"),
        ("L: 1..9, R: L..9", "L: 1..9, R: 1..9 where L <= R"),
        ("L: 1..9, R: 1..9 where L <= R", "L: 1..9, R: L..9"),
        ("N: 1..9\nA[N]: 1..5 one per line", "N: 1..9\nrepeat N:\n    A: 1..5"),
        ("N: 1..999, M: 1..999/N", "N: 1..999, M: 1..999 where N*M <= 999"),
        ("A[3]: 1..9 distinct", "A[3]: 1..9 {distinct}?"),
        ("N: 1..10^18", 'N: 1..{3|10^9}?\n? "N fits in 64 bits."'),
        ("N: 1..9\nA[N]: 1..5", 'repeat 1..2:\n    line[1..3]: like ".+"\n? "Not understood."'),
    ],
)
def test_other_words_and_what_the_draft_left_open_are_no_difference(model, draft):
    assert merged(model, draft) == model


@pytest.mark.parametrize(
    ("model", "draft", "kept"), [("0 < N < 4", "N: 1..9", "N: 1..9"), ("0 < N < 10", "N: 1..3", "0 < N < 10")]
)
def test_a_difference_with_no_place_touches_every_input_of_the_wider_format(model, draft, kept):
    assert merged(model, draft).startswith(f'{kept}\n? "A language model and')


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("N: 1..\n", "line 1"),
        ("N: 1..4\n", "does not read this sample:\n```\n5\n"),
        ('N: 1..9\n? allowed "0\\n"\n', "Only the user"),
    ],
)
def test_a_format_must_parse_read_the_samples_and_make_inputs(text, fault):
    with pytest.raises(Unfit, match=fault):
        formats.tested_format(text, [b"5\n", b"7\n"])


def test_the_guides_examples_are_formats():
    guides = [each.read_text("utf-8") for each in (files("banrye.learning.model") / "guides").iterdir()]
    examples = [each for guide in guides for each in re.findall(r"(?ms)^```\n(.*?)^```", guide)]
    assert len(examples) >= 4
    for text in examples:
        assert len(formats.small_inputs(parse(text), 4)) > 1
    known = "N: 2..9, M: 1..9, U: 1..N\nA[N]: 1..9\nrepeat N:\n    name[1..3]: 'a-z'\n"
    rows = re.findall(r"(?m)^\| (`.*?) \|", "".join(guides))
    for field in (each for row in rows for each in re.findall("`(.*?)`", row)):
        assert formats.small_inputs(
            parse(known + re.sub(r"^[AM]\[", "Z[", field).replace(", M:", ", m:").replace("{M:", "{m:")), 2
        )
