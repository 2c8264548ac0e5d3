"""A newcomer's slips: each refusal says what to do, and costs no file."""

import shlex
from pathlib import Path

import pytest

STATEMENT = """Twice
Print twice N.

Input
One integer N (1 <= N <= 9).

Output
Twice N.

Sample Input 1
4
Sample Output 1
8
"""
FILES = {"statement.txt": STATEMENT, "my.py": "print(2 * int(input()))\n"}


def advised(banrye, slip):
    done = banrye(*slip.split())
    assert done.returncode == 2
    return shlex.split(done.stderr.rpartition("un: banrye ")[2])


@pytest.mark.parametrize(
    "slip",
    [
        "check wrong.py --no-diagnosis",
        "test wrong.py",
        "test statement.txt wrong.py",
        "test wrong.py statement.txt",
        "test wrong.py statement.txt --from statement.txt",
    ],
)
def test_the_command_that_a_refusal_names_puts_it_right(files, banrye, report, slip):
    files({**FILES, "wrong.py": "print(7)\n"})
    assert report(*advised(banrye, slip))["verdict"] == "wrong_answer"
    assert not Path("format.txt").exists()


def test_other_commands_are_told_to_start_a_folder(files, banrye):
    files(FILES)
    assert banrye(*advised(banrye, "gen statement.txt")).returncode == 0
    assert 1 <= int(banrye("gen", ".").stdout) <= 9


@pytest.mark.parametrize("problem", ["format.txt", "1107"])
def test_a_problem_after_the_solution_is_put_before_it(files, banrye, problem):
    files({**FILES, "format.txt": "N: 1..9\n"})
    assert advised(banrye, f"check my.py {problem} --jobs 1") == ["check", problem, "my.py", "--jobs", "1"]


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ("check my --from statement.txt", "Did you mean my.py?"),
        ("check my.py --from statment.txt", "Did you mean statement.txt?"),
        ("check my.py --from https://example.com/1000", "opens no web page"),
        ("check my.py --from statement.pdf", "Copy its text into a plain .txt file"),
        ("check remot my.py", "Did you mean remote?"),
        ("new my.py", "my.py is a file"),
    ],
)
def test_a_slip_is_named(files, banrye, slip, said):
    files({**FILES, "statement.pdf": b"%PDF-1.4\n\0"})
    done = banrye(*slip.split())
    assert done.returncode == 2 and said in done.stderr


@pytest.mark.parametrize("problem", ["1000", "cses-1098", "atcoder-dp-a"])
def test_another_problem_is_not_taken_for_a_built_in_one(files, banrye, problem):
    files(FILES)
    said = banrye("check", problem, "my.py").stderr
    assert "--from" in said and "Did you mean" not in said


def test_a_format_with_a_mistake_is_not_taken_for_a_statement(files, banrye):
    files({**FILES, "format.txt": "# Input\nN 1..9\n# Output\n# twice N\n"})
    done = banrye("check", "format.txt", "my.py")
    assert "line 2" in done.stderr and "statement" not in done.stderr


def test_the_samples_can_come_straight_from_a_statement(files, report):
    files({**FILES, "wrong.py": "print(4)\n"})
    assert report("test", "my.py", "--from", "statement.txt")["verdict"] == "passed"
    (case,) = report("test", "wrong.py", "--from", "statement.txt")["cases"]
    assert (case["expected"], case["actual"]) == ("8\n", "4\n")


def test_samples_with_several_right_answers_ask_for_a_checker(files, report):
    free = STATEMENT.replace("Twice N.", "Twice N. If there are multiple answers, print any of them.")
    files({**FILES, "statement.txt": free})
    found = report("test", "my.py", "--from", "statement.txt")
    assert found["verdict"] == "inconclusive" and "a checker is needed" in found["detail"]


@pytest.mark.parametrize(
    ("command", "name"),
    [("test --csv", "kim.py"), ("test --csv", "statement.txt"), ("check --html", "kim.py")],
)
def test_not_even_force_writes_over_a_program_or_the_statement(files, banrye, command, name):
    given = {**FILES, "kim.py": "print(8)\n"}
    files(given)
    done = banrye(*command.split(), name, "my.py", "--from", "statement.txt", "--force")
    assert done.returncode == 2 and "another name" in done.stderr
    assert Path(name).read_text() == given[name]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("timeLimitMs: 2", "timeLimitMs cannot be 2. Values that will do: 500, 2000"),
        ("timeLimitMs: true", "timeLimitMs cannot be True"),
        ("memoryLimitMb: 0.5", "memoryLimitMb cannot be 0.5"),
        ("compare: exact", "tokens, lines"),
        ("title: a\nauthors: b: c", "metadata.yaml:2: mapping values"),
    ],
)
def test_a_slip_in_the_metadata_fails_no_solution(files, banrye, line, said):
    files({**FILES, "1.in": "4\n", "1.out": "8\n", "metadata.yaml": line})
    done = banrye("test", "my.py")
    assert done.returncode == 2 and said in done.stderr
