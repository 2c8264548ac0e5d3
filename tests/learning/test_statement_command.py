"""`banrye new`, through the real command."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

FOLDER = Path(__file__).with_name("statements")
PAGE = Path(__file__).parents[2] / "docs" / "statements.md"
CART = FOLDER / "korean-copied.txt"
BRUTE = """n, k = map(int, input().split())
a = list(map(int, input().split()))
print(max(sum(a[i : i + k]) for i in range(n - k + 1)))
"""


def files(folder):
    return {path.name: path.read_text("utf-8") for path in Path(folder).iterdir()}


def test_the_command_that_a_draft_names_finds_a_bug(banrye):
    done = banrye("new", "cart", "--from", CART)
    assert done.returncode == 0
    written = files("cart")
    assert "105 = 10^5" in written["format.txt"]
    assert (written["sample_2.in"], written["sample_2.out"]) == ("1 1\n7\n", "7\n")
    assert yaml.safe_load(written["metadata.yaml"]) == {
        "title": "가장 무거운 수레",
        "timeLimitMs": 500,
        "memoryLimitMb": 128,
        "allowances": False,
    }
    Path("brute.py").write_text(BRUTE)
    Path("my.py").write_text(BRUTE.replace("n - k + 1", "max(n - k, 1)"))
    command = shlex.split(done.stdout.splitlines()[-1].replace("my.cpp", "my.py"))
    checked = banrye(*command[1:], "--json", "--no-diagnosis", "--budget", "0")
    assert checked.returncode == 1
    assert json.loads(checked.stdout)["input"] == "2 1\n1 2\n"


@pytest.mark.slow
def test_a_paste_in_any_encoding_gives_the_same_folder(banrye):
    banrye("new", "clean", "--from", CART)
    for encoding in ("cp949", "utf-16"):
        pasted = CART.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
        banrye("new", encoding, "--from", "-", stdin=pasted)
        assert files(encoding) == files("clean")


def test_samples_in_the_folder_count_and_nothing_is_overwritten(banrye):
    Path("cart").mkdir()
    mine = {"sample_1.in": "1 1\r\n7", "big.in": "1 1\n2000000000\n", "metadata.yaml": "title: Mine\n"}
    for name, text in mine.items():
        Path("cart", name).write_bytes(text.encode())
    done = banrye("new", "cart", "--from", CART)
    written = files("cart")
    assert set(written) - set(mine) == {"format.txt", "sample_2.in", "sample_2.out"}
    assert written["sample_2.in"] == "4 2\n3 1 4 1\n"
    assert "A[N]: 1..{2*10^9|10^10}?" in written["format.txt"]
    assert "allowances: false" in done.stdout
    again = banrye("new", "cart", "--from", CART)
    assert (again.returncode, files("cart")) == (2, written)
    assert "format.txt already exists" in again.stderr


def test_several_answers_need_a_checker_that_was_edited(banrye):
    done = banrye("new", "teams", "--from", FOLDER / "cases-copied.txt")
    assert "a checker is needed" in done.stdout
    assert "isSpecialJudge: true" in files("teams")["metadata.yaml"]
    banrye("new", "started", "--from", FOLDER / "cases-copied.txt", "--checker")
    Path("my.py").write_text("print(1)")
    checked = banrye("check", "started", "my.py", "--reference", "my.py")
    assert checked.returncode == 2
    assert "this checker has no test yet" in checked.stderr


def test_the_page_shows_what_its_statement_gives(banrye):
    statement, shown, written = (
        block for _kind, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE.read_text("utf-8"))[:3]
    )
    Path("statement.txt").write_text(statement, "utf-8")
    command, said = shown.removeprefix("$ banrye ").split("\n", 1)
    assert banrye(*command.split()).stdout == said
    assert files(command.split()[1])["format.txt"] == written


@pytest.mark.parametrize(
    ("said", "heard", "status"),
    [
        (b"? 5\n? 3\n! 3\n", b"8\n<\n>=\n", 0),
        (b"! 4\n", b"8\n", 1),
        (b"? \xff\n", b"8\n", 1),
        (b"", b"8\n", 1),
    ],
)
def test_the_starting_interactor_holds_a_dialogue(banrye, said, heard, status):
    banrye("new", "mine", "--interactor")
    Path("in").write_text("8 3\n")
    done = subprocess.run(
        [sys.executable, "mine/interactor.py", "in", "out", "ans"], input=said, capture_output=True
    )
    assert (done.stdout, done.returncode, b"Traceback" in done.stderr) == (heard, status, False)


def test_a_checker_is_added_to_a_problem_that_exists(banrye):
    banrye("new", "mine")
    before = files("mine")
    assert banrye("new", "mine", "--checker").returncode == 0
    assert files("mine").keys() - before.keys() == {"checker.py"}


@pytest.mark.parametrize("own", ["metadata.yaml", "1.in"])
@pytest.mark.parametrize(
    ("options", "added"),
    [([], "format.txt"), (["--checker"], "checker.py"), (["--interactor"], "interactor.py")],
)
def test_samples_or_limits_make_a_problem_that_gets_no_example(banrye, own, options, added):
    Path("mine").mkdir()
    Path("mine", own).write_text("title: Mine\n")
    assert banrye("new", "mine", *options).returncode == 0
    assert files("mine").keys() == {own, added}


def test_a_saved_output_is_no_reference(banrye):
    Path("cart").mkdir()
    Path("cart/correct.out").write_text("7\n")
    assert json.loads(banrye("new", "cart", "--from", CART, "--json").stdout)["lacks"] == ["reference"]


def test_a_folder_with_a_validator_gets_its_learnt_format(banrye):
    Path("split").mkdir()
    Path("split/validator.py").write_text("assert 2 <= int(input()) <= 500")
    Path("split/generator.py").write_text("import sys\nprint(2 + int(sys.argv[1]) % 9)")
    assert banrye("new", "split").returncode == 0
    assert re.search(r"(?m)^\w+: 2\.\.500$", files("split")["format.txt"])
    assert "correct.py" not in files("split")


def test_a_new_interactive_folder_works_as_it_stands(banrye):
    banrye("new", "guess", "--interactor")
    search = """low, high = 1, int(input())
while low < high:
    middle = (low + high + 1) // 2
    low, high = (low, middle - 1) if input(f"? {middle}\\n") == "<" else (middle, high)
print("!", low)
"""
    Path("my.py").write_text(search.replace("1, int(input())", "1, int(input()) - 1"))
    checked = banrye("check", "guess", "my.py", "--json", "--no-diagnosis", "--budget", "0")
    assert (checked.returncode, json.loads(checked.stdout)["input"]) == (1, "2 2\n")


@pytest.mark.parametrize(
    ("own", "added"), [("Correct.py", {"format.txt"}), ("brute.py", {"format.txt", "metadata.yaml"})]
)
def test_the_example_is_no_reference_where_the_user_has_one(banrye, own, added):
    Path("mine").mkdir()
    Path("mine", own).write_text("print(input()[::-1])")
    assert banrye("new", "mine").returncode == 0
    assert files("mine").keys() == {own, *added}


def test_a_package_whose_test_is_not_utf_8_is_drafted(banrye):
    Path("p/data/sample").mkdir(parents=True)
    Path("p/problem.yaml").write_text("name: Names\n")
    Path("p/data/sample/1.in").write_bytes("2\nJosé\n".encode("latin-1"))
    Path("statement.txt").write_text(
        "Input\nThe first line has n (1 ≤ n ≤ 9). The second has a name.\n", "utf-8"
    )
    done = banrye("new", "p", "--from", "statement.txt")
    assert (done.returncode, done.stderr) == (0, "")
    assert Path("p/format.txt").read_text("utf-8").startswith("n: 1..9\n")
