"""How long a check takes on the simulated clock, whatever the program. The time limit there is 2 s."""

import pytest
from finder.simulation import STEP, Program, simulate

from banrye.finder.effort import Effort

FORMAT = "N: 1..1000\nA[N]: 1..99\n"
BUDGET = 10


def seconds(cost):
    return lambda numbers: cost(numbers[0]) / STEP


@pytest.mark.parametrize(
    ("cost", "verdict"),
    [
        (lambda n: 0.01, "passed"),
        (lambda n: 0.6, "passed"),
        (lambda n: 1.5 * (n / 1000) ** 2, "passed"),
        (lambda n: 9 * (n / 1000) ** 2, "time_limit"),
        (lambda n: 99 * (n == 3), "time_limit"),
        (lambda n: 99, "time_limit"),
    ],
    ids=["quick", "always slow", "slow when large", "too slow", "stuck once", "always stuck"],
)
def test_a_check_ends_within_the_budget_and_two_time_limits(cost, verdict):
    solution = Program(sum, seconds(cost))
    assert simulate(FORMAT, solution, Program(sum), budget=BUDGET).verdict == verdict
    assert solution.machine.now <= BUDGET + 2 * 2


def test_a_costly_input_is_run_once_however_many_steps_come_to_it():
    solution = Program(sum, seconds(lambda n: 26 * 0.2 ** (14 - n)))
    report = simulate("N: 1..14\n", solution, Program(sum), budget=BUDGET, limit=32)
    assert (report.verdict, round(report.slowest)) == ("passed", 26)
    assert solution.machine.now < 2 * 26  # any other run of it was on a short leash


def test_a_slow_program_still_meets_the_largest_input():
    solution = Program(lambda numbers: sum(numbers) + (numbers[0] == 1000), seconds(lambda n: 0.9))
    assert simulate(FORMAT, solution, Program(sum), budget=BUDGET).verdict == "wrong_answer"


def test_a_long_time_limit_is_waited_out_only_once():
    solution = Program(sum, seconds(lambda n: 99))
    assert simulate(FORMAT, solution, Program(sum), budget=BUDGET, limit=30).verdict == "time_limit"
    assert solution.machine.now < 1.5 * 30


def test_a_run_that_outlasts_its_first_leash_is_judged_under_the_full_limit():
    def slow(answer):
        return simulate(FORMAT, Program(answer, seconds(lambda n: 20 * (n == 1000))), Program(sum), limit=30)

    assert (slow(sum).verdict, round(slow(sum).slowest)) == ("passed", 20)
    assert slow(lambda numbers: sum(numbers) + (numbers[0] == 1000)).verdict == "wrong_answer"


def test_it_ends_where_every_input_is_as_long_as_one_that_timed_out():
    solution = Program(sum, seconds(lambda n: 99))
    assert simulate("A[400]: 1..99\n", solution, Program(sum), budget=BUDGET).verdict == "time_limit"


def test_a_scaled_input_is_tried_after_the_learnt_format_is_set_aside():
    large = [1000, *(k * k % 99 + 1 for k in range(1000))]
    validator = Program(lambda numbers: 1 // (numbers == large))
    solution = Program(sum, seconds(lambda n: 99))
    scaled = [f"1000\n{' '.join(map(str, large[1:]))}\n".encode()]
    report = simulate(FORMAT, solution, Program(sum), validator, budget=BUDGET, scaled=scaled)
    assert (report.verdict, report.input.encode()) == ("time_limit", scaled[0])


@pytest.mark.parametrize("seed", range(3))
def test_an_input_that_outlasted_the_references_leash_is_asked_again_with_patience(seed):
    reference = Program(sum, seconds(lambda n: 0.8 * (n == 5000)))
    solution = Program(
        lambda numbers: sum(numbers) + (numbers == [5000]), seconds(lambda n: 0.2 * (n == 5000))
    )
    report = simulate("N: 1..5000\n", solution, reference, seed=seed, budget=BUDGET)
    assert (report.verdict, report.input) == ("wrong_answer", "5000\n")


def test_short_stalls_are_cut_short_once_a_run_is_known_to_end_quickly():
    effort = Effort(BUDGET, 1)
    assert effort.leash_among_stalls(8) == 0.8  # it may need that long for any input
    for seconds_taken, passed in ((8, False), (0.8, False), (0.002, True)):
        effort.note(seconds_taken, passed)
    assert 0.002 < effort.leash_among_stalls(8) < 0.1


def test_an_accepted_reference_has_only_the_problems_limit_on_an_input_that_may_not_be_allowed():
    waits = []

    class Watched(Program):
        def run(self, numbers, limits):
            waits.extend([limits.seconds] * (numbers[0] > 500))
            return super().run(numbers, limits)

    reference = Watched(sum, lambda numbers: 10**12 * (numbers[0] > 500))
    simulate("N: 1..1000", Program(sum), reference, accepted=True, is_loosened=True)
    assert max(waits) == 2
