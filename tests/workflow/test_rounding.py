"""Answers with a few decimals and no stated tolerance."""

import pytest

CHECK = ("check", "my.py", "--reference", "brute.py", "--budget", 0, "--seed", 1, "--no-diagnosis")
HALF_EVEN = "print('%.2f' % (int(input()) / 8))"
HALF_UP = "print('%d.%02d' % divmod((int(input()) * 100 + 4) // 8, 100))"
CUT_OFF = "print('%d.%02d' % divmod(int(input()) * 100 // 3, 100))"


@pytest.mark.parametrize(
    ("mine", "reference", "options", "verdict", "words"),
    [
        (HALF_UP, HALF_EVEN, (), "inconclusive", "0.125 is as near to 0.13 as to 0.12"),
        (HALF_UP[:-1] + ", end='%')", HALF_EVEN[:-1] + ", end='%')", (), "inconclusive", "0.125 is as near"),
        (HALF_UP[:-1] + ", end='m')", HALF_EVEN[:-1] + ", end='%')", (), "wrong_answer", ""),
        (HALF_UP, HALF_EVEN, ("--tolerance", 0.01), "passed", ""),
        (HALF_UP, HALF_EVEN, ("--tolerance", 0), "wrong_answer", ""),
        (HALF_EVEN, HALF_UP, (), "wrong_answer", ""),  # this reference means its rounding
        (CUT_OFF, "print(f'{int(input()) / 3:.2f}')", (), "wrong_answer", ""),
        ("print('%.2f' % -1e-9)", "print('0.00')", (), "inconclusive", "sign of a zero"),
        ("print('0.00')", "print('%.2f' % -1e-9)", (), "passed", ""),
    ],
)
def test_a_last_digit(files, report, mine, reference, options, verdict, words):
    files({"format.txt": "N: 1..8\n", "my.py": mine, "brute.py": reference})
    found = report(*CHECK, *options)
    assert found["verdict"] == verdict and words in (found["detail"] or "")


def test_a_sample_settles_a_tie_but_not_the_sign_of_zero(files, report):
    files({"1.in": "1", "1.out": "0.13", "my.py": HALF_EVEN})
    assert report("test", "my.py")["verdict"] == "wrong_answer"
    files({"1.out": "0.00", "2.in": "2", "2.out": "-0.00", "my.py": "print('-0.00')"})
    assert report("test", "my.py")["verdict"] == "inconclusive"


def test_a_sample_that_turns_on_rounding_is_not_said_to_lack_an_answer(files, banrye):
    files(
        {"1.in": "1", "1.out": "0.00", "2.in": "2", "2.out": "5.00", "3.in": "3", "my.py": "print('-0.00')"}
    )
    summary = banrye("test", "my.py").stdout.splitlines()[-1]
    assert summary.startswith("✗ 0 of 2 samples passed") and summary.endswith(". 1 more has no answer.")
