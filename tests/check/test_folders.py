"""Problems of the user's own: format files, folders, and the archive's layout."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

# The problem: print the sum of N numbers.
SUM = "input()\nprint(sum(map(int, input().split())))\n"
DROPS_LARGE = "input()\nprint(sum(a for a in map(int, input().split()) if a < 50))\n"
FORMAT = "N: 1..30\nA[N]: 1..99\n"
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(10, 30)
print(n)
print(*(random.randint(1, 99) for _ in range(n)))
"""
VALIDATOR = """[n], numbers = (list(map(int, line.split())) for line in open(0))
assert 1 <= n == len(numbers) <= 30 and all(1 <= a <= 99 for a in numbers)
"""

# The problem: print any two numbers that add up to N.
SPLIT = {
    "format.txt": "N: 0..20\n",
    "correct.py": "print(0, input())",
    "metadata.yaml": "isSpecialJudge: true\n",
    "checker.py": """import sys
given, output = (open(path).read().split() for path in sys.argv[1:3])
if sum(map(int, output)) != int(given[0]):
    sys.exit("the parts do not add up")
""",
}

THIRD = {"format.txt": "N: 1..20\n", "correct.py": "print(int(input()) / 3)"}


def test_a_new_folder_works_as_it_stands(banrye, check, write):
    done = banrye("new", "내 문제")
    assert done.returncode == 0
    _banrye, _check, problem, _solution = shlex.split(done.stdout.splitlines()[-1])
    never_negative = """input()
best = run = 0
for a in map(int, input().split()):
    run = max(0, run + a)
    best = max(best, run)
print(best)
"""
    report = check(problem, write("my.py", never_negative))
    assert (report["input"], report["expected"], report["actual"]) == ("1\n-1\n", "-1\n", "0\n")


def test_new_overwrites_nothing(banrye, write):
    write("mine/format.txt", "mine")
    done = banrye("new", "mine")
    assert done.returncode == 2
    assert "format.txt already exists" in done.stderr
    assert {path.name: path.read_text() for path in Path("mine").iterdir()} == {"format.txt": "mine"}


@pytest.mark.slow
def test_a_format_file_with_a_reference(check, write):
    problem, solution = write("format.txt", FORMAT), write("my.py", DROPS_LARGE)
    assert "--reference" in check(problem, solution)["detail"]
    assert check(problem, solution, "--reference", write("brute.py", SUM))["input"] == "1\n50\n"


def test_a_mistake_in_the_format_gets_its_place(refusal, write, right):
    message = refusal(write("format.txt", "N: 1..9\nA[M]: 1..9\n"), right, "--reference", right)
    assert re.search(r"format\.txt\D+2\D+3", message)


@pytest.mark.slow
def test_beyond_a_slow_reference_the_solution_runs_alone(check, folder, write):
    brute = "n = int(input())\nwhile n > 8: pass\nprint(sum(map(int, input().split())))"
    problem = folder("sum", {"format.txt": "N: 1..1000\nA[N]: 1..9\n", "correct.py": brute})
    report = check(problem, write("right.py", SUM), "--jobs", 1)
    assert report["verdict"] == "passed"
    assert re.search(r"compared up to N = [3-8], A = 9; .* alone up to N = 1000,", report["warnings"][0])
    crashes = "assert int(input()) < 1000\nprint(sum(map(int, input().split())))"
    report = check(problem, write("my.py", crashes), "--jobs", 1)
    assert (report["verdict"], report["expected"]) == ("runtime_error", None)
    assert report["input"].split() == ["1000", *["1"] * 1000]


@pytest.mark.slow
def test_the_archives_layout(check, refusal, folder, write, need):
    need("g++")
    write("clone/third_party/testlib/testlib.h", "#include <cstdio>\n#include <cstdlib>\n")
    generator = r"""#include "testlib.h"
int main(int, char **argv) { printf("2\n1 %d\n", 50 + atoi(argv[1]) % 50); }
"""
    files = {
        "correct_1.py": SUM,
        "generator_random.cpp": generator,
        "validator.py": VALIDATOR,
        "rejected_1.py": DROPS_LARGE,
        "metadata.yaml": "title: Sum\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n",
    }
    problem = folder("clone/testcase/boj/42", files)
    report = check(42, f"{problem}/rejected_1.py", "--archive", "clone")
    assert (report["problem"], report["input"]) == ("42", "1\n50\n")
    assert check(42, f"{problem}/correct_1.py", env={"BANRYE_ARCHIVE": "clone"})["verdict"] == "passed"
    assert "no problem '43'" in refusal(43, f"{problem}/correct_1.py", "--archive", "clone")
    assert "not an archive" in refusal(42, f"{problem}/correct_1.py", "--archive", problem)


@pytest.mark.parametrize(
    "case",
    [
        {"testcase_1.txt": "2\n1 60\n"},
        {"singlegen_1.py": "print('2\\n1 60')"},
        {"1.in": "2\r\n1 60", "1.out": "61"},
    ],
    ids=["testcase", "singlegen", "pair"],
)
def test_fixed_cases_run(check, folder, write, case):
    report = check(folder("sum", {"correct.py": SUM, **case}), write("my.py", DROPS_LARGE))
    assert (report["input"], report["expected"].split()) == ("2\n1 60\n", ["61"])


def test_a_validator_is_enough_to_shrink(check, folder, write):
    problem = folder("sum", {"correct.py": SUM, "generator.py": GENERATOR, "validator.py": VALIDATOR})
    report = check(problem, write("my.py", DROPS_LARGE))
    assert (report["input"], report["warnings"]) == ("1\n50\n", [])


@pytest.mark.slow
def test_with_no_validator_it_shrinks_within_what_it_saw_and_keeps_the_original(check, folder, write):
    problem = folder("sum", {"correct.py": SUM, "generator.py": GENERATOR})
    report = check(problem, write("my.py", DROPS_LARGE))
    n, *numbers = map(int, report["input"].split())
    assert n == len(numbers) >= 10
    assert sorted(numbers)[-2:] == [1, 50]
    assert "shrunk with no validator" in report["warnings"][0]
    (original,) = Path(".banrye").glob("*/original.in")
    assert original.with_name("counterexample.in").read_text() == report["input"] != original.read_text()
    assert check(problem, "my.py")["origin"] == str(original)


def test_invalid_inputs_are_skipped_and_counted(check, folder, write):
    files = {
        "correct.py": SUM,
        "validator.py": VALIDATOR,
        "1.in": "1\n1\n",
        "2.in": "1\n100\n",
        "3.in": "2\n70\n",
    }
    report = check(
        folder("sum", files), write("my.py", SUM.replace("map(int,", "map(lambda a: int(a) % 100,"))
    )
    assert report["verdict"] == "passed"
    assert report["warnings"][0].startswith("Inputs skipped as invalid: 2.")


@pytest.mark.slow
def test_no_valid_input_is_not_a_pass(refusal, folder, right):
    problem = folder("sum", {"correct.py": SUM, "generator.py": "print(0)", "validator.py": VALIDATOR})
    assert "no input was valid" in refusal(problem, right)


def test_a_checker_accepts_other_right_answers_and_explains_wrong_ones(check, folder, write):
    problem = folder("split", SPLIT)
    assert check(problem, write("right.py", "print(input(), 0)"))["verdict"] == "passed"
    report = check(problem, write("my.py", "print(min(6, int(input())), 0)"))
    assert (report["input"], report["detail"]) == ("7\n", "the parts do not add up")


@pytest.mark.parametrize(
    ("digits", "metadata", "options", "verdict"),
    [
        (8, "", [], "passed"),
        (3, "", [], "wrong_answer"),
        (3, "isSpecialJudge: true\ntolerance: 1e-2", [], "passed"),
        (3, "", ["--tolerance", "1e-2"], "passed"),
        (8, "isSpecialJudge: false", [], "wrong_answer"),
    ],
)
def test_real_answers_follow_the_tolerance(check, folder, write, digits, metadata, options, verdict):
    solution = write("my.py", f"print('%.{digits}f' % (int(input()) / 3))")
    assert (
        check(folder("third", {**THIRD, "metadata.yaml": metadata}), solution, *options)["verdict"] == verdict
    )


def test_an_integer_answer_is_exact(check, write, double):
    assert check(double, write("my.py", "print(2.0 * int(input()))"))["verdict"] == "wrong_answer"


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("correct.py", "1 / 0", "ZeroDivisionError"),
        ("correct.py", "print(", "does not compile"),
        ("correct_2.py", "print(-1)", "disagree"),
        ("correct_2.py", "1 / 0", "ZeroDivisionError"),
        ("generator.py", "1 / 0", "ZeroDivisionError"),
        ("checker.py", "1 / 0", "ZeroDivisionError"),
        ("checker.py", "raise SystemExit(3)", "exit code 3"),
        ("checker.py", "raise SystemExit(1)", "rejects the answer"),
    ],
)
def test_a_broken_problem_names_its_file_and_accuses_nobody(refusal, folder, write, name, source, words):
    problem = folder("sum", {"correct.py": SUM, "generator.py": GENERATOR, name: source})
    message = refusal(problem, write("my.py", DROPS_LARGE))
    assert f"sum/{name}" in message
    assert words in message
    assert not Path(".banrye").exists()


@pytest.mark.parametrize(
    ("name", "contents", "words"),
    [
        ("metadata.yaml", "isSpecialJudge: true", "no checker"),
        ("metadata.yaml", "outputOnly: true", "output-only"),
        ("metadata.yaml", "interactive: true", "needs an interactor"),
        ("metadata.yaml", "compare: loosely", "metadata.yaml: compare"),
        ("metadata.yaml", "inputFile: ../a.in", "metadata.yaml: inputFile"),
        ("metadata.yaml", "timeLimitMs: soon", "metadata.yaml: timeLimitMs"),
        ("metadata.yaml", "memoryLimitMb: -1", "metadata.yaml: memoryLimitMb"),
        ("metadata.yaml", "isSpecialJudge: perhaps", "metadata.yaml: isSpecialJudge"),
        ("metadata.yaml", "codes: [cpp]", "metadata.yaml: codes"),
        ("metadata.yaml", "- a list", "metadata.yaml"),
        ("metadata.yaml", "title: [unclosed", "metadata.yaml"),
        ("metadata.yaml", "title: 2024-13-45", "metadata.yaml"),
    ],
)
def test_a_problem_that_cannot_be_checked_is_refused(refusal, write, double, right, name, contents, words):
    write(f"{double}/{name}", contents)
    assert words in refusal(double, right)


def test_a_folder_needs_inputs(refusal, folder, right):
    assert "no inputs" in refusal(folder("a", {"correct.py": SUM}), right)


def test_new_leaves_nothing_where_it_cannot_write_everything(tmp_path):
    # With no room in any file, as on a full disk.
    done = subprocess.run(["sh", "-c", "ulimit -f 0; banrye new mine"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "mine/format.txt" in done.stderr
    assert list((tmp_path / "mine").iterdir()) == []


def test_an_archive_in_the_environment_hides_no_folder_of_samples(banrye, refusal, folder, right):
    folder("clone/testcase/boj/42", {"correct.py": "print(1)"})
    env = {"BANRYE_ARCHIVE": "clone"}
    done = banrye("test", folder("round", {"1.in": "3\n", "1.out": "6\n"}), right, env=env)
    assert (done.returncode, "1 of 1 sample passed" in done.stdout) == (0, True)
    assert "fromat.txt: no such file" in refusal("fromat.txt", right, env=env)
    assert "no problem '43'" in refusal(43, right, env=env)
