"""The steps that led to a wrong value. Each program is run once, with the edit that watches it."""

import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from banrye.diagnosis.repair.history import history_of
from banrye.diagnosis.repair.origin import origin_of
from banrye.languages import named
from banrye.languages.common.repair.watching import MOST_RUNS, Watches
from banrye.languages.python.support import switchboard
from banrye.running.runs import Run
from banrye.views.wording import in_words

WATCHER = f"import runpy; runpy.run_path({switchboard.__file__!r})['Watcher'](1, {MOST_RUNS})\n"
COMMANDS = {
    "c": ("a.c", "gcc a.c -o a && ./a"),
    "cpp": ("a.cpp", "g++ a.cpp -o a && ./a"),
    "java": ("Main.java", "java Main.java"),
    "javascript": ("a.js", "node a.js"),
    "python": ("a.py", f"{sys.executable} a.py"),
}


def steps(text, expected, printed, given="", language="python"):
    """What the report says of a program that prints this, where that is expected."""
    name, command = COMMANDS[language]
    if not shutil.which(command.split()[0]):
        pytest.skip(f"{command.split()[0]} is not installed")
    program, schema = named(language).parsed(text), named(language).repairs.schema
    schema = schema and schema(program)
    watches = Watches(program, schema.holds if schema else lambda _edit: True)
    if schema:
        Path(name).write_text(schema.write([watches.edit], optimised=False).text)
        command = " ".join([command, *schema.arguments([watches.edit], 1, traced=False)])
    else:
        Path(name).write_text(WATCHER + watches.edit.applied(text))
    output = subprocess.run(
        command, shell=True, input=given.encode(), stdout=subprocess.PIPE, check=True
    ).stdout
    failure = SimpleNamespace(
        objection=None, expected=expected.encode(), run=SimpleNamespace(output=printed.encode())
    )
    source = SimpleNamespace(text=lambda: text, path=Path("a"))
    history = history_of(failure, watches, Run("passed", 0, 0, output, b""))
    said = origin_of(failure, watches, history, source).said if history else ()
    return [" ".join(in_words(each).split()) for each in said]


def test_it_goes_back_from_the_first_wrong_value_to_the_runs_that_made_it():
    text = "n = int(input())\nf = [1] * 9\nfor i in range(2, n):\n    f[i] = f[i - 1] * 2\n"
    text += "print(n)\nprint(f[3])\n"
    assert steps(text, "5\n3\n", "5\n4\n", "5") == [
        "Some of the steps by which it came to print `4`:",
        "a:2 f = [1] * 9",
        "gives f = [1, 1, 1, 1, 1, 1, 1, 1, 1]",
        "a:4 f[i] = f[i - 1] * 2",
        "with f[1] = 1, i = 2, gives f[2] = 2",
        "with f[2] = 2, i = 3, gives f[3] = 4",
        "a:6 print(f[3])",
        "with f[3] = 4",
    ]


def test_of_a_best_so_far_the_run_that_first_reached_it_is_shown():
    said = steps("best = 0\nfor x in 3, 7, 7, 2:\n    best = max(best, x)\nprint(best)\n", "8\n", "7\n")
    assert "with best = 3, x = 7, gives best = 7" in said
    assert not any("x = 2" in each or "with best = 7, x" in each for each in said)


def test_a_constant_is_explained_by_the_test_that_chose_it_and_the_line_that_never_ran():
    text = "ok = False\nfor i in range(3):\n    if i > 2:\n        ok = True\n"
    text += "if ok:\n    print('Yes')\nelse:\n    print('No')\n"
    said = steps(text, "Yes\n", "No\n")
    assert said[said.index("a:3 if i > 2:") + 1] == "with i = 2"
    assert said[-1] == "`ok = True` on line 4 never runs on this input."


def test_an_output_that_stops_short_is_traced_to_what_ended_the_run():
    said = steps("for x in 1, 0, 2:\n    if x == 0:\n        exit()\n    print(x)\n", "1\n2\n", "1\n")
    assert said[:4] == [
        "Its output stops short. Some of its last steps:",
        "a:2 if x == 0:",
        "with x = 0",
        "a:3 exit()",
    ]


def test_watching_works_out_nothing_twice_and_nothing_that_the_program_skips():
    text = "a = [4, 5, 6]\ni = 3\nb = [0, 1]\ns = a[b.pop()] if i >= 3 or a[i] else a[9]\nprint(s, *b)\n"
    assert "a:4 s = a[b.pop()] if i >= 3 or a[i] else a[9]" in steps(text, "4 0\n", "5 0\n")


def test_nothing_is_said_of_a_run_whose_output_is_not_the_programs():
    assert not steps("x = 3\nprint(x)\n", "5\n", "4\n")


def test_a_line_that_ran_too_often_to_watch_is_not_passed_off_as_done():
    text = f"s = 0\nfor i in range({MOST_RUNS + 5}):\n    s = i // {MOST_RUNS + 1} * 0\nprint(s)\n"
    assert steps(text, "1\n", "0\n")[1:] == ["a:4 print(s)", "with s = 0"]


TABLE = """\
#include <stdio.h>
int d[9];
void set(int *p) { *p = 0; }
int main() {
    for (int i = 1; i < 5; i++) d[i] = i;
    @
    printf("%d", d[0]);
}
"""


@pytest.mark.parametrize(
    ("line", "is_sure"),
    [
        ("", True),
        ("set(d);", False),
        ("set(&d[0]);", False),
        ("if (d[0] = 0) return 1;", False),
        ("int j = 0; d[j++] = 0;", False),
    ],
)
def test_a_cell_is_said_to_be_unassigned_only_where_every_way_to_it_was_watched(line, is_sure):
    said = steps(TABLE.replace("@", line), "1", "0", language="c")
    assert "with d[0] = 0" in said
    assert ("No assignment to `d[0]` had run before that." in said) == is_sure


BODY = "\nlong total = 0;\nfor (int i = 1; i < 3; i++)\n    total += twice(i);\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "cpp",
            "#include <iostream>\n#define int long long\nint twice(int x) { return 2 * x; }\n"
            f"signed main() {{ std::ios::sync_with_stdio(false); int room[twice(1)]; {BODY}"
            "std::cout << 1 << ' ';\nstd::cout << total; }",
        ),
        (
            "java",
            "public class Main { static int twice(int x) { return 2 * x; }\n"
            f"public static void main(String[] args) {{ {BODY}StringBuilder out = new StringBuilder();\n"
            'out.append(total);\nSystem.out.print("1 " + out); } }',
        ),
        (
            "javascript",
            "function twice(x) { return 2 * x; }"
            + BODY.replace("long", "let").replace("int", "let")
            + 'process.stdout.write("1 " + total)\n',
        ),
    ],
    ids=["cpp", "java", "javascript"],
)
def test_a_compiled_program_shows_its_values_too(language, text):
    assert "with total = 2, i = 2, gives total = 6" in steps(text, "1 7", "1 6", language=language)


COINS = "n = int(input())\nprint(min(b + (n - 4 * b) // 3 + (n - b) % 3 for b in range(n // 4 + 1)))\n"


def test_a_wrong_idea_gets_its_steps_and_no_fix(diagnosed, without_condition):
    text = "n = int(input())\nprint(n // 4 + n % 4 // 3 + n % 4 % 3)\n"
    report, said = diagnosed("N: 1..20\n", COINS, "a.py", text, jobs=1)
    assert "came to print `3`:\na.py:2    print(n // 4 + n % 4 // 3 + n % 4 % 3)\n    with n = 6" in said
    assert not report.fix


def test_a_print_that_never_runs_comes_with_the_test_that_kept_the_run_from_it():
    said = steps("t = 0\nwhile t > 0:\n    print(t)\n", "1\n", "")
    assert said[1:] == ["a:2 while t > 0:", "with t = 0", "`print(t)` on line 3 never runs on this input."]


def test_a_counter_that_is_stepped_within_an_index_is_seen_to_change():
    text = '#include <stdio.h>\nint a[9], n;\nint main() {\na[n++] = 5;\nprintf("%d", n);\n}\n'
    assert steps(text, "2", "1", language="c")[1:3] == ["a:4 a[n++] = 5;", "gives n = 1"]


def test_a_cell_that_was_written_through_a_negative_index_is_traced_to_that():
    text = "a = [0] * 3\nfor i in range(2):\n    a[i - 1] = 7 + i\nprint(a[2])\n"
    assert "with i = 0, gives a[-1] = 7" in steps(text, "8\n", "7\n")


def test_the_test_that_left_the_loop_is_shown_where_an_assignment_never_runs():
    text = "best = 0\nfor x in (1, 2):\n    if x == 1:\n        break\n    best = x\nprint(best)\n"
    assert {"a:3 if x == 1:", "`best = x` on line 5 never runs on this input."} <= set(
        steps(text, "2\n", "0\n")
    )


def test_two_functions_lists_of_one_name_are_not_taken_for_one():
    text = "def f():\n    q = [0]\n    q.append(5)\ndef g():\n    q = [5]\n    f()\n    print(q[0])\ng()\n"
    said = steps(text, "4\n", "5\n")
    assert "a:5 q = [5]" in said
    assert "a:3 q.append(5)" not in said


GREEDY = "for (; n > 0; used++) {\nif (n >= 4) n -= 4;\nelse n -= n >= 3 ? 3 : 1;\n}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.py",
            "n, used = int(input()), 0\nwhile n:\n    if n >= 4: n -= 4\n    else: n -= 3 if n >= 3 else 1\n"
            "    used += 1\nprint(used)\n",
        ),
        (
            "a.c",
            '#include <stdio.h>\nint main() { int n, used = 0; scanf("%d", &n); '
            f'{GREEDY}printf("%d", used); }}',
        ),
        (
            "Main.java",
            "public class Main { public static void main(String[] args) {\n"
            "int n = new java.util.Scanner(System.in).nextInt(), used = 0; "
            f"{GREEDY}System.out.println(used); }} }}",
        ),
        (
            "a.js",
            f'let n = +require("fs").readFileSync(0, "utf8");\nlet used = 0; {GREEDY}console.log(used);',
        ),
    ],
    ids=["python", "c", "java", "javascript"],
)
@pytest.mark.slow
def test_a_greedy_choice_is_shown_as_the_test_that_decides(diagnosed, without_condition, name, text):
    report, said = diagnosed("N: 1..20\n", COINS, name, text, jobs=1)
    lines = [" ".join(each.split()) for each in said.splitlines()]
    at = lines.index("Had this test gone the other way here, the answer would have been right.")
    assert lines[at - 2].startswith(f"{name}:3 if")
    assert lines[at - 1].startswith("with n = 6")
    assert not report.fix


@pytest.mark.slow
def test_a_deciding_test_that_is_also_the_last_step_is_shown_once(diagnosed, without_condition):
    wrong = "n = int(input())\nif n < 5:\n    print(n)\n"
    right = wrong + "else:\n    print(n if n < 9 else n ** 5 % 23)\n"
    _report, said = diagnosed("N: 1..99\n", right, "a.py", wrong, "5")
    assert said.count("Had this test gone the other way") == 1
