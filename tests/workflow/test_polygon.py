"""A standard Polygon package, whose tests are partly commands."""

from pathlib import Path

import pytest

from banrye import BanryeError
from banrye.problems.filing import PASSES, SLOW
from banrye.problems.folder import load_folder

XML = """<problem>
<judging input-file="" output-file=""><testset name="tests">
  <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests>
    <test method="manual" sample="true" group="small" points="0.0"/>
    <test method="generated" cmd="gen 7" group="small" points="25.0"/>
    <test method="generated" cmd="gen 7777" group="all"/>
    <test method="generated" cmd="gen 5" from-file="4" group="all"/>
  </tests>
  <groups>
    <group name="small" points-policy="each-test"/>
    <group name="all" points="75.0" points-policy="complete-group">
      <dependencies><dependency group="small"/></dependencies>
    </group>
  </groups>
</testset></judging>
<files><executables>
<executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
<assets>
  <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
  <validators><validator><source path="files/val.py" type="python.3"/></validator></validators>
  <solutions>
    <solution tag="accepted"><source path="solutions/old.py" type="python.2"/></solution>
    <solution tag="time-limit-exceeded"><source path="solutions/slow.py" type="python.3"/>
      <extra-tags><extra-tag group="small" tag="accepted"/></extra-tags>
    </solution>
    <solution tag="do-not-run"><source path="solutions/slow.py" type="python.3"/></solution>
    <solution tag="main"><source path="solutions/main.py" type="python.3"/></solution>
  </solutions>
</assets></problem>"""
FILES = {
    "problem.xml": XML,
    "tests/01": "1\r\n",
    "files/gen.py": "import sys\nprint(sys.argv[1])",
    "files/val.py": "import sys\nassert 1 <= int(input()) <= (9 if sys.argv[-1] == 'small' else 10**4)",
    "files/check.py": "import sys\nexit(len({abs(int(open(name).read())) for name in sys.argv[2:]}) - 1)",
    **{f"solutions/{name}.py": "print(2 * int(input()))" for name in ("main", "old", "slow")},
}


def test_limits_groups_and_tags(files):
    files(FILES)
    problem = load_folder(Path())
    assert problem.limits[:2] == (1.5, 256) and [each.path.name for each in problem.references] == ["main.py"]
    assert [each[2:5] for each in problem.groups if each.points] == [(25, True, ()), (75, False, ("small",))]
    assert [(case.input, case.args, problem.is_sample(case)) for case in problem.tests] == [
        (b"1\n", (), True),
        (b"", ("7",), False),
        (b"", ("7777",), False),
    ]
    _main, old, slow = problem.solutions
    assert "Python 2" in old.obstacle and slow.permitted == PASSES | SLOW
    assert slow.expectations[1].tests == {"tests/01", "tests/02"}
    assert any("1 test is missing" in remark for remark in problem.remarks)


def test_generated_tests_are_run_and_judged_by_the_checker(files, report):
    files({**FILES, "my.py": "n = int(input())\nprint(-2 * n + (n == 7777))"})
    found = report("check", ".", "my.py", "--budget", "0", "--jobs", "1", "--no-diagnosis")
    assert (found["verdict"], found["input"]) == ("wrong_answer", "7777\n")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("</problem>", "", "problem.xml: no element found"),
        ("<judging ", '<judging run-count="2" ', "several passes"),
        ("1500", "soon", "time-limit cannot be"),
        ("files/check.py", "../check.py", "path cannot be"),
        ("files/check.py", "files/gone.py", "is not there"),
    ],
)
def test_what_cannot_be_followed_is_refused(files, old, new, complaint):
    files({**FILES, "problem.xml": XML.replace(old, new)})
    with pytest.raises(BanryeError, match=complaint):
        load_folder(Path())
