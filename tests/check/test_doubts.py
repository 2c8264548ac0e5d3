"""A doubt never stops a check, hides a bug or accuses anybody."""

import os
import pty
import subprocess
from pathlib import Path

import pytest

LARGEST = "input()\nprint(max(map(int, input().split())))\n"
# Each is right on arrays that are distinct, up to 5, or not all equal.
ON_DISTINCT = "input()\na = input().split()\nprint(max(map(int, a)) + len(a) - len(set(a)))\n"
ON_SMALL = "input()\nprint(max(int(x) % 50 for x in input().split()))\n"
ON_UNEQUAL = "input()\na = set(map(int, input().split()))\nprint(max(a) * (len(a) > 1))\n"
SAMPLE = {"1.in": "3\n4 5 2\n", "1.out": "5\n"}
SENTENCE = 'N: 2..9\nA[N]: 1..9\n? "They are not all equal."\n'
STATEMENT = """Largest
time limit per test 1 second
memory limit per test 256 megabytes
Input
The first line contains the integer n.
The second line contains n integers a_i (1 ≤ a_i ≤ 99).
Output
Print the largest.
Example
Input
3
4 5 2
Output
5
"""


@pytest.fixture
def drafted(folder):
    return lambda text, reference=LARGEST: folder("p", {"format.txt": text, "brute.py": reference, **SAMPLE})


def answering(*args, keys):
    """What a check prints at a terminal where these keys are typed, and its exit code."""
    ours, theirs = pty.openpty()
    command = ["banrye", "check", *args, "--budget", "0", "--seed", "1", "--no-diagnosis"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=subprocess.DEVNULL) as process:
        os.close(theirs)
        os.write(ours, keys.encode())
        said = b""
        try:
            while chunk := os.read(ours, 4096):
                said += chunk
        except OSError:  # the other end has closed
            pass
    os.close(ours)
    return said.decode(), process.returncode


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "source", "given", "words"),
    [
        ("N: 1..9\nA[N]: {1|0}?..9 {distinct}?\n", ON_DISTINCT, "2\n1 1\n", "format.txt:2"),
        ("N: 1..9\nA[N]: 1..?\n", ON_SMALL, "1\n50\n", "50"),
        (SENTENCE, ON_UNEQUAL, "2\n1 1\n", "They are not all equal."),
    ],
)
def test_a_failure_that_a_doubt_touches_is_a_question(check, drafted, write, text, source, given, words):
    report = check(drafted(text), write("my.py", source))
    assert (report["verdict"], report["input"]) == ("inconclusive", given)
    assert [words in question for question in report["questions"]] == [True]
    assert not list(Path().rglob("counterexample.in"))
    passed = check("p", write("right.py", LARGEST + "\npass"))
    assert (passed["verdict"], passed["input"], passed["questions"]) == ("passed", None, [])


def test_a_failure_within_the_assumptions_is_a_verdict_and_is_shrunk_within_them(check, drafted, write):
    report = check(
        drafted("N: 1..9\nA[N]: 1..9 {distinct}?\n"),
        write("my.py", LARGEST.replace("))))", "))) * (n < 4))").replace("input()\n", "n = int(input())\n")),
    )
    assert (report["verdict"], report["input"], report["questions"]) == ("wrong_answer", "4\n1 2 3 4\n", [])


@pytest.mark.slow
def test_a_sample_and_the_users_own_input_are_beyond_doubt(check, drafted, write):
    report = check(drafted(SENTENCE), write("my.py", "print(0)"))
    assert (report["verdict"], report["input"]) == ("wrong_answer", SAMPLE["1.in"])
    problem = drafted("N: 1..9\nA[N]: 1..9 {distinct}?\n")
    report = check(problem, write("my.py", ON_DISTINCT), "--input", write("my.in", "3\n7 7 7\n"))
    assert (report["verdict"], report["input"]) == ("wrong_answer", "2\n1 1\n")


@pytest.mark.slow
def test_an_input_that_the_reference_crashes_on_is_taken_for_forbidden(check, drafted, write):
    brute = "input()\nprint(sorted(set(map(int, input().split())))[1:][-1])"
    report = check(drafted(SENTENCE, brute), write("my.py", ON_UNEQUAL))
    assert report["verdict"] == "passed"
    assert "IndexError" in report["warnings"][0]


@pytest.mark.slow
def test_nor_is_the_reference_blamed_for_its_overflow_past_a_guessed_bound(check, folder, write, need):
    need("gcc")
    square = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n * n); }'
    problem = folder("p", {"format.txt": "N: 1..{9|10^9}?\n", "brute.c": square})
    report = check(problem, write("my.py", "print(int(input()) ** 2)"))
    assert (report["verdict"], report["questions"]) == ("passed", [])


@pytest.mark.slow
def test_yes_makes_it_a_verdict_and_no_makes_it_a_promise(drafted, write):
    text = "N: 1..9\nA[N]: 1..9 {distinct}?\n"
    said, code = answering(drafted(text), write("my.py", ON_DISTINCT), keys="what\ny\n")
    assert (code, "Wrong answer" in said) == (1, True)
    assert Path("p/format.txt").read_text().startswith("N: 1..9\nA[N]: 1..9\n")
    assert answering(drafted(text), "my.py", keys="n\n")[1] == 0
    assert Path("p/format.txt").read_text() == "N: 1..9\nA[N]: 1..9 distinct\n"


@pytest.mark.slow
def test_after_a_no_the_next_is_nearer_the_samples(check, drafted, write):
    solution = write("my.py", "input()\nprint(input().split()[1] * 1)".replace(" * 1", ""))
    assert answering(drafted(SENTENCE), solution, keys="n\n\n")[1] == 3
    assert Path("p/format.txt").read_text().endswith('? forbidden "2\\n2 1\\n"\n')
    assert len({"4", "5", "2"} & set(check("p", solution)["input"].split()[1:])) >= 1


def test_a_statement_and_the_code_are_enough(check, write):
    statement, solution = (
        write("statement.txt", STATEMENT),
        write("my.py", "input()\nprint(input().split()[1])"),
    )
    write("brute.py", LARGEST)
    report = check(solution, "--from", statement)
    # Nothing bounds n, so whether it may be 1 is a question.
    assert (report["verdict"], report["input"], len(report["questions"])) == ("inconclusive", "1\n1\n", 1)
    report = check(write("first.py", "input()\nprint(max(input().split()))"), "--from", statement)
    assert (report["verdict"], report["questions"]) == ("wrong_answer", [])
    assert check(write("right.py", LARGEST + "\npass"), "--from", statement)["verdict"] == "passed"
    assert len(list(Path(".banrye").glob("statement-*/format.txt"))) == 1


def test_a_brute_force_that_fails_a_sample_accuses_nobody(refusal, drafted, write):
    message = refusal(drafted("N: 1..9\nA[N]: 1..9\n", "print(input())"), write("my.py", LARGEST))
    assert "p/1.in and p/brute.py disagree" in message


@pytest.mark.slow
def test_in_a_contests_folder_each_solution_has_its_own_brute_force(check, write):
    write("format.txt", "N: 1..9\n")
    for name, source in {
        "a": "print(1)",
        "b": "print(2)",
        "brute_a": "print(0 + 1)",
        "brute_b": "print(1 + 1)",
    }.items():
        write(f"{name}.py", source)
    assert [check("format.txt", name)["verdict"] for name in ("a.py", "b.py")] == ["passed", "passed"]


EVENS = "input()\nprint(*sorted((x for x in map(int, input().split()) if x % 2 == 0), reverse={}))\n"


@pytest.mark.slow
def test_another_order_is_a_question_until_it_is_allowed(check, folder, write):
    files = {"format.txt": "N: 1..5\nA[N]: 1..9\n? any order\n", "brute.py": EVENS.format(False)}
    problem = folder("p", files | {"1.in": "3\n4 5 2\n", "1.out": "2 4\n"})
    report = check(problem, write("my.py", EVENS.format(True)))
    assert (report["verdict"], len(report["questions"])) == ("inconclusive", 1)
    assert "order" in report["questions"][0]
    wrong = check(problem, write("wrong.py", EVENS.format(True).replace("== 0", "== 0 or x == 1")))
    assert (wrong["verdict"], wrong["questions"]) == ("wrong_answer", [])
    assert answering("p", "my.py", keys="n\n")[1] == 0
    assert "? allowed any order" in Path("p/format.txt").read_text()


@pytest.mark.slow
def test_an_input_whose_answer_is_past_the_stated_limit_accuses_nobody(check, drafted, write):
    problem = drafted('N: 1..9\nA[N]: 1..99\n? "The answer is below 50." unless answer <= 49\n')
    assert check(problem, write("my.py", ON_SMALL))["verdict"] == "passed"
    report = check(problem, write("wrong.py", ON_DISTINCT))
    assert (report["verdict"], report["questions"]) == ("wrong_answer", [])


@pytest.mark.slow
@pytest.mark.parametrize("upset", ["assert n > 1", "while n < 2: pass", "n > 1 or exit(print(float('inf')))"])
def test_a_tiny_input_of_an_unread_draft_that_upsets_the_reference_accuses_nobody(
    check, folder, write, upset
):
    files = {"format.txt": "N: 1..20\n# draft: unread\n", "1.in": "12\n", "1.out": "1\n"}
    problem = folder("p", files | {"brute.py": f"n = int(input())\n{upset}\nprint(n // (n - 1))\n"})
    report = check(problem, write("my.py", "n = int(input())\nprint(1 + 1 // (n - 1))\n"))
    assert (report["verdict"] in ("passed", "inconclusive"), report["input"]) == (True, None)
    assert "assumed that the statement forbids them" in f"{report['detail']} {report['warnings']}"


def test_a_word_that_the_reference_spells_out_is_its_answer(check, folder, write):
    files = {"format.txt": "N: 1..20\n# draft: unread\n", "1.in": "12\n", "1.out": "1\n"}
    problem = folder("p", files | {"brute.py": "print(1 if int(input()) > 1 else 'inf')\n"})
    report = check(problem, write("my.py", "print(1)\n"))
    assert (report["verdict"], report["input"], report["expected"]) == ("wrong_answer", "1\n", "inf\n")


def test_a_reference_may_differ_from_a_sample_where_any_answer_may_do(check, folder, write):
    files = {"format.txt": 'N: 2..9\n? any answer "Print two parts."\n', "1.in": "5\n", "1.out": "2 3\n"}
    problem = folder("p", files | {"brute.py": "print(1, int(input()) - 1)\n"})
    report = check(problem, write("my.py", "print(int(input()) - 1, 1)\n"))
    assert (report["verdict"], len(report["questions"])) == ("inconclusive", 1)


@pytest.mark.slow
def test_an_assumption_does_not_hide_a_rare_bug(check, folder, write):
    right = "a, b = map(int, input().split())\nprint(a + b)\n"
    files = {"format.txt": "A[2]: 1..10^6 {distinct}?\n", "brute.py": right}
    wrong = write("my.py", right.replace("a + b", "0 if a == b and a == 73519 else a + b"))
    report = check(folder("p", files), wrong, "--budget", 10)
    assert (report["verdict"], report["input"]) == ("inconclusive", "73519 73519\n")


@pytest.mark.parametrize(("tex", "samples"), [("p", "p"), ("p/problem_statement", "p/data/sample")])
def test_latex_finds_its_samples_beside_it_or_in_its_package(check, write, tex, samples):
    text = "\\section*{Input}\nAn integer $n$ ($1 \\le n \\le 20$).\n\\section*{Output}\nPrint twice $n$.\n"
    statement = write(f"{tex}/problem.tex", text)
    if tex != samples:
        write("p/problem.yaml", "name: Twice\n")
    write(f"{samples}/1.in", "7\n")
    write(f"{samples}/1.ans", "14\n")
    report = check(write("my.py", "print(int(input()) ** 2)\n"), "--from", statement)
    assert (report["verdict"], report["input"], report["expected"]) == ("wrong_answer", "7\n", "14\n")


def test_a_sample_that_the_reference_answers_otherwise_may_need_a_checker(refusal, folder, write):
    files = {"format.txt": "N: 2..9\n# draft: unread\n", "1.in": "5\n", "1.out": "2 3\n"}
    problem = folder("p", files | {"brute.py": "print(1, int(input()) - 1)\n"})
    assert "If both are right" in refusal(problem, write("my.py", "print(int(input()) - 1, 1)\n"))


@pytest.mark.slow
def test_an_answer_keeps_the_formats_encoding_and_line_ends(drafted, write):
    text = "N: 1..9  # 개수\r\nA[N]: 1..9 {distinct}?\r\n"
    assert answering(drafted(text.encode("cp949")), write("my.py", ON_DISTINCT), keys="n\n")[1] == 0
    assert Path("p/format.txt").read_bytes() == text.replace("{distinct}?", "distinct").encode("cp949")


@pytest.mark.slow
def test_an_input_too_long_to_ask_about_sends_nobody_to_a_terminal(folder, write):
    problem = folder("p", {"format.txt": 'S[2500]: "ab"\n? "It is a palindrome."\n', "brute.py": "print(1)"})
    said, code = answering(problem, write("my.py", "print(2)"), keys="")
    assert (code, "terminal" in said, "[y/n]" in said) == (3, False, False)
    assert "This input is too long to ask about. Settle it in p/format.txt." in said
