"""Which edit that is no fix the evidence singles out, if any. Nothing is run here."""

from collections import Counter

import pytest

from banrye.diagnosis.repair.grades import Grade, single_out
from banrye.languages.common.edits import Edit


def grade(line, mended, broken, weight=1):
    return Grade(Edit(0, 1, "", line, weight), mended, 10, broken, 10)


@pytest.mark.parametrize(
    ("grades", "line"),
    [
        ([grade(3, 9, 0), grade(3, 9, 1), grade(7, 10, 5)], 3),
        ([grade(3, 10, 0), grade(7, 9, 0)], None),
        ([grade(3, 10, 0, weight=10), grade(7, 9, 0)], 3),
        ([grade(3, 1, 0)], None),
        ([grade(3, 1, 0, weight=10)], 3),
        ([grade(3, 10, 5, weight=10)], None),
        ([], None),
    ],
    ids=[
        "no rival",
        "a rival",
        "a far-fetched rival",
        "mends little",
        "a common slip",
        "breaks half",
        "none",
    ],
)
def test_an_edit_is_shown_only_where_it_stands_out(grades, line):
    shown = single_out(grades, Counter({3: 10, 7: 30}))
    assert (shown and shown.edit.line) == line


def test_no_far_fetched_edit_is_shown_where_the_output_hangs_mostly_on_other_lines():
    assert single_out([grade(3, 10, 0)], Counter({3: 4, 5: 20, 7: 16})) is None
