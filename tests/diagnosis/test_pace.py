import pytest

from banrye.diagnosis.pace import Pace
from banrye.finder.judge import Trial
from banrye.finder.oracle import Answer
from banrye.problems.problem import Case
from banrye.running.runs import Run


def case(number):
    return Case(b"%d\n" % number)


def trial(number, verdict="passed"):
    return Trial(case(number), Answer(b"1"), Run(verdict, 0, 0.001, b"1", b""))


def test_a_stall_on_a_larger_input_keeps_those_as_large_from_being_run():
    pace = Pace(None, trial(5))
    assert pace.is_quick_on(case(10**9))
    pace.note(trial(90))
    pace.note(trial(10**6, "time_limit"))
    assert not pace.hangs_on(case(10**6))
    assert [pace.is_quick_on(case(number)) for number in (90, 10**6, 10**9)] == [True, False, False]


def test_a_stall_that_its_size_does_not_excuse_shuts_no_input_out():
    pace = Pace(None, trial(90))
    pace.note(trial(7, "time_limit"))
    assert pace.hangs_on(case(7))
    assert pace.is_quick_on(case(10**9))


def test_no_input_is_shut_out_where_the_failure_is_a_stall():
    assert Pace(None, trial(8, "time_limit")).is_quick_on(case(9))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stalls", "is_fix"), [("n < 0", True), ("n % 7 == 3 and n > 20", False), ("n > 10**6", False)]
)
def test_an_edit_that_hangs_on_other_inputs_is_no_fix(diagnosed, without_condition, tmp_path, stalls, is_fix):
    (tmp_path / "p").mkdir()
    (tmp_path / "p/metadata.yaml").write_text("timeLimitMs: 100\n")
    wrong = f"n = int(input())\nwhile {stalls}:\n    pass\nprint(2 * n + 1)\n"
    report, _words = diagnosed("N: 1..10^9\n", "print(2 * int(input()))\n", "a.py", wrong, "1")
    assert report.verdict == "wrong_answer"
    assert (report.fix is not None and report.fix.new == "print(2 * n)") == is_fix
