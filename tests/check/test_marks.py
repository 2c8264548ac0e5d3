import csv
import json
import unicodedata
from pathlib import Path

import pytest

from banrye.finder.subtasks import Earned, points_for
from banrye.problems.filing import Batch
from banrye.problems.handed_in import problem_and_solutions
from banrye.problems.problem import Problem
from banrye.running.runs import Limits
from banrye.views.marks import Marks, as_csv

PROBLEM = {
    "format.txt": "N: 0..99\nsubtask 1 (30 points): N <= 9\nsubtask 2 (70 points)\n",
    "correct.py": "print(2 * int(input()))",
    **{f"{n}.{end}": f"{n * times}\n" for n in (3, 50) for end, times in (("in", 1), ("out", 2))},
}
SMALL_ONLY = "print(2 * int(input()[0]))"


@pytest.fixture
def homework(folder):
    folder("p", PROBLEM)
    folder(
        "class", {"김하나.py": PROBLEM["correct.py"], "lee/main.py": SMALL_ONLY, "notes.txt": "", ".x.py": ""}
    )


def test_a_class_gets_points_for_each_subtask_in_a_table_and_a_file(banrye, homework):
    done = banrye("test", "p", "class", "missing.py", "--csv", "marks.csv", "--jobs", 1)
    assert done.returncode == 1
    assert "✗ class/lee/main.py Wrong answer 1/2 30 0 30 50.in" in " ".join(done.stdout.split())
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert head[4:7] == ["subtask 1 (30)", "subtask 2 (70)", "points (100)"]
    assert [[row[0], *row[4:7]] for row in rows] == [
        ["class/lee/main.py", "30", "0", "30"],
        ["class/김하나.py", "30", "70", "100"],
        ["missing.py", "", "", ""],
    ]


def test_one_solution_is_told_its_points_and_a_file_is_replaced_only_when_asked(banrye, homework, write):
    command = "test", "p", "class/lee/main.py", "--json", "--csv", write("marks.csv", "mine")
    assert (banrye(*command).returncode, Path("marks.csv").read_text()) == (2, "mine")
    report = json.loads(banrye(*command, "--force").stdout)
    assert (report["points"], [each["points"] for each in report["subtasks"]]) == (30, [30, 0])
    assert "main.py" in Path("marks.csv").read_text()


@pytest.mark.slow
def test_a_counterexample_says_its_first_subtask(check, homework, wrong):
    assert check("p", wrong)["subtask"] == "1"
    assert check("p", "class/lee/main.py")["subtask"] == "2"


@pytest.mark.parametrize(
    "name", ["=1+1.py", "+a.py", "-a.py", "@a.py", " =a.py", "＝a.py", "007", "1e5", "3-4"]
)
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    rows = list(csv.reader(as_csv([Marks(name, "passed", "Passed")]).decode("utf-8-sig").splitlines()))
    assert rows[1][0] == f"'{name}"


def test_the_mark_of_a_subtask_with_no_points_is_written_as_it_is():
    marks = Marks("a.py", "passed", "Passed", subtasks=[Earned(Batch("small"), 1, 1, 0)])
    assert list(csv.reader(as_csv([marks]).decode("utf-8-sig").splitlines()))[1][4] == "✓"


def test_other_names_are_kept_on_one_row_with_whole_syllables():
    names = ['a","=b.py', "a\r\n=b.py", unicodedata.normalize("NFD", "김하나.py"), "2024001.py"]
    text = as_csv([Marks(name, "passed", "Passed") for name in names]).decode("utf-8-sig")
    cells = [row[0] for row in csv.reader(text.splitlines())][1:]
    assert cells == ['a","=b.py', "a\\r =b.py", "김하나.py", "2024001.py"]


def test_groups_earn_by_test_or_as_a_whole_and_only_after_those_they_need():
    groups = (
        Batch("a", points=10),
        Batch("b", points=20, by_test=True),
        Batch("c", points=30, needs=("b",)),
        Batch("empty", points=40),
    )
    results = [(("a", "b"), True), (("b",), False), (("c",), True)]
    earned = points_for(Problem("p", Limits(1, 64), groups=groups), results)
    assert [each.points for each in earned] == [10, 10, 0, 0]


def test_a_lone_folder_is_the_problem_and_stands_for_all_but_the_problems_own_programs(folder):
    folder("p", PROBLEM | {"a10.py": "", "a2.cpp": "", "checker.py": "", "a2.h": ""})
    assert problem_and_solutions(["p"]) == ("./p", ["p/a2.cpp", "p/a10.py"])


@pytest.mark.slow
def test_nobody_is_left_out_in_silence_or_for_another_students_output(banrye, folder):
    checker = "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))"
    folder("p", {**PROBLEM, "checker.py": checker})
    folder("class", {"a\nb.py": "", "c.py": "print(", "d.py": SMALL_ONLY, "e.py.txt": "", "f/work.hwp": ""})
    done = banrye("test", "p", "class", "--jobs", 1)
    table, _gap, notes = done.stdout.partition("\n\n")
    assert "class/d.py Wrong answer 1/2 30 0 30" in " ".join(table.split())
    _count, crash, syntax = notes.splitlines()
    assert "checker.py" in crash and "ValueError" in crash and "SyntaxError" in syntax
    assert done.stderr.endswith(": class/e.py.txt, class/f\n")
    folder("p", {"checker.py": "1 / 0"})
    done = banrye("test", "p", "class", "--jobs", 1)
    assert (done.returncode, done.stdout) == (2, "")
