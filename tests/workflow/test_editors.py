"""`--editor`, and the recipes of docs/editors.md as they are written there."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from banrye.views.editor import warning_line

PAGE = (Path(__file__).parents[2] / "docs/editors.md").read_text()
TASK = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.S)[1])["tasks"][0]
LINE = re.compile(TASK["problemMatcher"]["pattern"]["regexp"])
LARGEST = """#include <cstdio>
int main() {
    int n, x, best = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (x < best) best = x;
    }
    printf("answer %d\\n", best);
}
"""


@pytest.fixture
def problem(tmp_path):
    (tmp_path / "format.txt").write_text("N: 1..5\nA[N]: 1..9\n")
    (tmp_path / "brute.py").write_text("input()\nprint('answer', max(map(int, input().split())))\n")
    return tmp_path


def places(done):
    lines = [LINE.fullmatch(line) for line in done.stdout.splitlines()]
    assert lines and all(lines), done.stdout
    return [(Path(line[1]).name, int(line[2]), line[4], line[5]) for line in lines]


@pytest.mark.slow
def test_the_task_of_vs_code_points_at_the_line_that_crashes(banrye, problem):
    (problem / "내 풀이.py").write_text("input()\na = input().split()\nprint('answer', max(a[1], *a))\n")
    done = banrye(*(word.replace("${file}", str(problem / "내 풀이.py")) for word in TASK["args"]))
    found = places(done)
    assert done.returncode == 1
    assert found[0][:3] == ("내 풀이.py", 3, "error") and "input 1 / 1; expected answer 1" in found[0][3]
    assert found[-1][0] == "last.in" and (problem / ".banrye/last.in").read_text() == "1\n1\n"


def test_output_cannot_forge_a_line(banrye, problem):
    (problem / "my.py").write_text("print('a\\nother.py:9:9: error: forged\\r\\x1b[2J')\n")
    done = banrye("check", "my.py", "--editor", "--no-diagnosis")
    assert [name for name, *_rest in places(done)] == ["my.py", "last.in"]
    assert "\x1b" not in done.stdout


def test_a_pass_is_a_note(banrye, problem):
    (problem / "my.py").write_text("input()\nprint('answer', max(input().split()))\n")
    done = banrye("check", "my.py", "--editor", "--budget", 0)
    assert done.returncode == 0 and "error" not in [
        severity for _name, _line, severity, _said in places(done)
    ]


@pytest.mark.parametrize(
    ("tool", "name", "code", "said"),
    [
        ("g++", "a b.cpp", "int main() {\n  return x;\n}\n", "not declared"),
        ("python3", "a.py", "x = 1\nif x\n    pass\n", "SyntaxError"),
        ("javac", "a.java", 'class A { public static void main(String[] a) {\nint x = "s";\n}}\n', "types"),
        ("rustc", "a.rs", 'fn main() {\nlet x: i32 = "s";\n}\n', "mismatched types"),
        ("node", "a.js", "let x = 1;\nlet y = (;\n", "SyntaxError"),
        ("ruby", "a.rb", "x = 1\ndef (\n", "syntax error"),
    ],
)
def test_a_compile_error_has_its_line(banrye, need, tmp_path, tool, name, code, said):
    need(tool)
    (tmp_path / name).write_text(code)
    first = places(banrye("check", 1107, name, "--editor"))[0]
    assert first[:3] == (name, 2, "error") and said in first[3]


def test_a_mistake_in_the_format_has_its_line(banrye, problem):
    (problem / "format.txt").write_text("N: 1..5\nA[M]: 1..9\n")
    (problem / "my.py").write_text("print(1)\n")
    done = banrye("check", "my.py", "--editor")
    assert done.returncode == 2 and places(done)[0][:3] == ("format.txt", 2, "error")


@pytest.mark.slow
def test_neovim_checks_with_one_key_and_debugs_with_another(need, problem):
    for tool in ("nvim", "g++", "gdb"):
        need(tool)
    (problem / "my 'own'.cpp").write_text(LARGEST)
    (problem / "init.vim").write_text(re.search(r"```vim\n(.*?)```", PAGE, re.S)[1])
    (problem / "keys.vim").write_text(
        r"""
        call feedkeys("\<F5>", 'x')
        let seen = {'file': expand('%:t'), 'line': line('.'), 'kind': getqflist()[0].type}
        call feedkeys("\<F6>", 'x')
        call chansend(&channel, "continue\n")
        call wait(120000, {-> join(getline(1, '$')) =~ 'exited'})
        let seen.debugger = join(getline(1, '$'))
        call writefile([json_encode(seen)], 'seen.json')
        """
    )
    command = ["nvim", "--headless", "-n", "-i", "NONE", "-u", "init.vim", "-S", "keys.vim", "-c", "qa!"]
    subprocess.run([*command, "my 'own'.cpp"], stdin=subprocess.DEVNULL, timeout=240, check=True)
    seen = json.loads((problem / "seen.json").read_text())
    assert (seen["file"], seen["line"], seen["kind"]) == ("my 'own'.cpp", 7, "e")
    assert "Temporary breakpoint 1, main" in seen["debugger"] and "answer 0" in seen["debugger"]


def test_the_samples_that_fail_are_lines_too_alone_and_in_a_class(banrye, problem):
    files = {"1.in": "1\n7\n", "1.out": "answer 7\n", "a.py": "input()\nprint(1 // 0)\n"}
    for name, text in files.items():
        (problem / name).write_text(text)
    alone = places(banrye("test", "a.py", "--editor"))
    assert [place[:3] for place in alone] == [
        ("a.py", 2, "error"),
        ("a.py", 1, "note"),
        ("last.in", 1, "note"),
    ]
    assert alone[0][3].startswith("1.in: Runtime error")
    together = places(banrye("test", "a.py", "brute.py", "--editor"))
    assert [place[:3] for place in together] == [*(place[:3] for place in alone[:2]), ("brute.py", 1, "note")]


@pytest.mark.parametrize(("place", "line"), [("round/a.cpp:12", 12), ("brute_a.cpp:12", 1)])
def test_a_warning_takes_no_line_of_another_file(place, line):
    said = warning_line(Path("round/a.cpp"), f"An integer overflows at {place}")
    assert said.startswith(f"round/a.cpp:{line}:1: warning: ")
