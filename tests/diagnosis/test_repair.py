"""Fixes and suspect lines, from real checks of small programs."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from banrye import check
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.repair import proof
from banrye.finder import diagnosis_effort, effort
from banrye.finder.inputs import Inputs
from banrye.languages.c.repair import CppSchema
from banrye.languages.common.edits import Variant
from banrye.views.diagnosis import diagnosis_lines

ARRAY = "N: 1..3\nA[N]: 2..4\n"  # few inputs, so that a fresh search is soon over
GAMES = "T: 1..2\nrepeat T:\n    N: 1..2\n    A[N]: 1..2\n"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
SUM = READ + "print(sum(a))\n"
SUMS = "for _ in range(int(input())):\n    input()\n    print(sum(map(int, input().split())))\n"
FAST_OUTPUT = """\
import os, sys
class Output(list):
    write = list.append
    def flush(self):
        os.write(1, "".join(self).encode())
        self.clear()
sys.stdout = Output()

"""


@pytest.fixture
def diagnose(without_condition):
    """The report on a wrong program."""

    def diagnose(name, text, form, reference, given=None, **files):
        tool = {"c": "gcc", "cpp": "g++", "java": "javac", "js": "node"}.get(name.split(".")[1])
        if tool and not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")
        Path("p").mkdir()
        for file, contents in {"format.txt": form, "correct.py": reference, **files}.items():
            if contents:
                Path("p", file).write_text(contents)
        saved = text if isinstance(text, bytes) else text.encode()
        Path(name).write_bytes(saved)
        if given:
            Path("given").write_text(given)
        report = check("p", name, input=given and "given", seed=1, budget=0.2, jobs=1)
        assert report.input is not None, report
        assert Path(name).read_bytes() == saved
        assert not [warning for warning in report.warnings if "broke" in warning]
        return report

    return diagnose


def said(report):
    return "\n".join(diagnosis_lines(report))


def mended(text, fix):
    lines = text.split("\n")
    assert lines[fix.line - 1] == fix.old
    lines[fix.line - 1] = fix.new
    return "\n".join(lines)


def output(text, given):
    return subprocess.run([sys.executable, "-c", text], input=given, capture_output=True, text=True).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line"),
    [
        (READ + "s = 0\nfor i in range(n - 1):\n    s += a[i]\nprint(s)\n", 4),
        (READ + "s = 0\nfor x in a:\n    s += x\nprint(x)\n", 6),
        (READ + "print(a)\nprint(sum(a))\n", 3),
        (READ + "s = 0\nfor x in a:\n    s += x\n    print(s)\n", 6),
        (READ + "i, s = 0, 0\nwhile i != n:\n    s -= a[i % n]\n    i += 1\nprint(s)\n", 5),
        (READ + "s = 0\nfor i in range(n + 1):\n    s += a[i]\nprint(s)\n", 4),
        (READ + FAST_OUTPUT + "print(sum(a) - 1)\n", 11),
        (READ + "import threading\nthreading.Thread(target=lambda: print(sum(a[1:]))).start()\n", 4),
        ("n, *a = map(int, open(0).read().split())\nprint(sum(a) + n)\n", 2),
        (READ + "s = 0\nwhile a:\n    try:\n        s -= a.pop()\n    except:\n        pass\nprint(s)\n", 6),
    ],
    ids=[
        "bound",
        "variable",
        "debug print",
        "indentation",
        "edits that loop",
        "crash",
        "own streams",
        "thread",
        "closes its input",
        "bare except",
    ],
)
def test_the_fix_is_on_the_faulty_line_and_mends_the_program(diagnose, text, line):
    report = diagnose("a.py", text, ARRAY, SUM)
    assert report.fix.line == line
    assert report.lines[0] == line
    assert output(mended(text, report.fix), "4\n7 1 500 30\n") == "538\n"


def test_the_report_says_what_was_changed_and_on_how_many_inputs(banrye):
    Path("p").mkdir()
    Path("p/format.txt").write_text("N: 1..20\n")
    Path("p/correct.py").write_text("print('Yes' if int(input()) >= 10 else 'No')\n")
    Path("a.py").write_text("n = int(input())\nif n > 10:\n    print('Yes')\nelse:\n    print('No')\n")
    text = banrye("check", "p", "a.py", "--budget", 0.2).stdout
    assert "With `n > 10` changed to `n >= 10` on line 2, it passes all 20 inputs tried." in text
    report = json.loads(banrye("check", "p", "a.py", "--budget", 0.2, "--json").stdout)
    assert report["fix"] == {"line": 2, "old": "if n > 10:", "new": "if n >= 10:"}
    assert report["lines"] == [2]


@pytest.mark.slow
def test_a_file_as_saved_on_windows_gets_the_same_fix(diagnose):
    text = "# 합계\n" + READ + "합 = 1  # 시작\nfor x in a:\n    합 += x\nprint(합)\n"
    report = diagnose("a.py", text.replace("\n", "\r\n").encode("cp949"), ARRAY, SUM)
    assert report.fix == (4, "합 = 1  # 시작", "합 = 0  # 시작")


def test_a_missing_reset_is_added_on_an_existing_line(diagnose):
    text = (
        "s = 0\nfor _ in range(int(input())):\n    input()\n"
        "    for x in input().split():\n        s += int(x)\n    print(s)\n"
    )
    report = diagnose("a.py", text, GAMES, SUMS)
    assert report.fix == (3, "    input()", "    s = 0; input()")
    assert "With `s = 0;` added at the start of line 3" in said(report)


@pytest.mark.slow
def test_an_edit_that_mends_only_small_inputs_is_no_fix(diagnose):
    text = READ + "s = 1\nfor x in a:\n    s += x\nprint(s if len(str(a)) < 1200 else None)\n"
    report = diagnose("a.py", text, "N: 1..300\nA[N]: 1..1000\n", SUM)
    assert report.fix is None
    assert report.lines == [3]
    assert "the small inputs tried pass, but a large one still fails" in said(report)


@pytest.mark.slow
def test_a_fix_must_pass_the_input_that_was_shrunk(diagnose):
    """Nothing draws 7351 again, and `n + 1` mends all that it shrinks to."""
    wrong = "n = int(input())\nprint(n)\n"
    right = "n = int(input())\nprint(n + 1 + (n == 7351))\n"
    assert diagnose("a.py", wrong, "N: 1..10^6\n", right, given="7351\n").fix is None


@pytest.mark.slow
def test_a_fix_must_pass_the_worst_cases(diagnose):
    """Only an array that is long and constant, and at neither bound, tells them apart."""
    right = READ + "print(sum(a) + (n == 300 and len(set(a)) == 1 and 10**6 < a[0] < 9 * 10**8))\n"
    report = diagnose("a.py", READ + "print(sum(a) - 1)\n", "N: 1..300\nA[N]: 1..10^9\n", right)
    assert (report.fix, report.lines) == (None, [3])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds", "is_fix", "words"),
    [
        (0, True, None),
        (1, True, "Time for large ones ran out, so check again"),
        (9, False, "time ran out before the large ones were done"),
    ],
    ids=["all", "some", "too few"],
)
def test_the_report_says_how_far_the_large_inputs_went(diagnose, monkeypatch, seconds, is_fix, words):
    largest, stopwatch, made = Inputs.largest, effort.Effort._stopwatch, []

    def costly(inputs, seed):
        for case in largest(inputs, seed):
            made.append(case)
            yield case

    def with_their_cost(self):
        elapsed, before = stopwatch(self), len(made)
        return lambda: elapsed() / 4 + seconds * (len(made) - before)

    monkeypatch.setattr(Inputs, "largest", costly)
    monkeypatch.setattr(effort.Effort, "_stopwatch", with_their_cost)
    report = diagnose("a.py", READ + "print(sum(a) - 1)\n", "N: 1..300\nA[N]: 1..10^9\n", SUM)
    assert (report.fix, report.lines) == ((3, "print(sum(a) - 1)", "print(sum(a))") if is_fix else None, [3])
    assert words in said(report) if words else "ran out" not in said(report)
    assert seconds * len(made) <= diagnosis_effort.WHOLE + seconds


def test_an_edit_whose_proof_runs_out_of_time_is_shown_with_what_it_mended(diagnose, monkeypatch):
    small_core, stopwatch, lost = Inputs.small_core, effort.Effort._stopwatch, []

    def costly(inputs, seed):
        lost.extend([99] * (seed == proof._SEED))
        return small_core(inputs, seed)

    def with_that_cost(self):
        elapsed, before = stopwatch(self), sum(lost)
        return lambda: elapsed() / 4 + sum(lost) - before

    monkeypatch.setattr(Inputs, "small_core", costly)
    monkeypatch.setattr(effort.Effort, "_stopwatch", with_that_cost)
    report = diagnose("a.py", READ + "print(sum(a) - 1)\n", ARRAY, SUM)
    assert report.change == (((3, "print(sum(a) - 1)", "print(sum(a))"),), "some")


@pytest.mark.slow
def test_a_fix_must_pass_the_inputs_of_full_size(diagnose):
    right = "n = len(input())\nprint(n + (n == 2 * 10**7))\n"
    report = diagnose("a.py", "n = len(input())\nprint(n - 1)\n", 'S[1..2*10^7]: "a"\n', right)
    assert (report.fix, report.lines) == (None, [2])
    assert "a large one still fails" in said(report)


@pytest.mark.slow
def test_an_edit_that_leaves_a_lucky_zero_in_unset_memory_is_no_fix(diagnose):
    text = (
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
        "    int n, x;\n    int *volatile used = malloc(200);\n    used[9] = 5;\n    free(used);\n"
        "    int *volatile sum = malloc(200);\n"
        '    for (scanf("%d", &n); n--;) scanf("%d", &x), sum[9] += x;\n    printf("%d\\n", sum[9]);\n}\n'
    )
    report = diagnose("a.c", text, ARRAY, SUM)
    assert report.mistake.id == "uninitialised"
    assert not report.fix or report.fix.line > 7


@pytest.mark.slow
def test_the_smallest_fix_is_offered_though_sorting_the_input_passes_too(diagnose):
    text = (
        READ
        + "low = top = a[0]\nfor x in a:\n    low = min(low, x)\n    top = max(low, x)\nprint(top - low)\n"
    )
    report = diagnose("a.py", text, "N: 1..4\nA[N]: 1..4\n", READ + "print(max(a) - min(a))\n")
    assert (report.fix.new, report.lines) == ("    top = max(top, x)", [6])


@pytest.mark.slow
def test_the_line_whose_edit_mends_most_failures_is_listed_with_the_counts(diagnose):
    text = "n = int(input())\nif n % 5 > 2:\n    print(n, 'big')\nelse:\n    print(n, 'small')\n"
    right = "n = int(input())\nprint(n, 'big' if n % 5 >= 2 and n != 7 else 'small')\n"
    report = diagnose("a.py", text, "N: 1..99\n", right)
    assert (report.fix, report.lines) == (None, [2])
    assert "No fix was found. With `5 > 2` changed to `5 >= 2` on line 2, it passes this input." in said(
        report
    )
    assert re.search(r"passes (\d+) of \1 other inputs that failed. It fails (1|none) of 20", said(report))


@pytest.mark.slow
def test_a_formula_that_no_edit_reaches_gets_its_line_and_no_fix(diagnose):
    text = READ + "s = 0\nfor x in a:\n    s += x\nprint(s)\n"
    right = READ + "print(sum(x ** (i + 1) for i, x in enumerate(a)))\n"
    report = diagnose("a.py", text, ARRAY, right)
    assert (report.fix, report.lines[0]) == (None, 5)
    assert "a.py:5    s += x\n    with s = " in said(report)


@pytest.mark.slow
def test_an_edit_that_drops_a_rare_special_case_is_no_fix(diagnose):
    wrong = "n = int(input())\nprint(n % 2 == 1 and n != 73519)\n"
    report = diagnose(
        "a.py", wrong, "N: 1..10^6\n", "n = int(input())\nprint(n % 2 == 1 and n not in (1, 73519))\n"
    )
    assert (report.fix, report.lines[0]) == (None, 2)


@pytest.mark.slow
def test_an_edit_that_trades_one_rare_word_for_another_is_no_fix(diagnose):
    text = "print(input() in ['qwert', 'zxcvb'])\n"
    right = text.replace("]", ", 'aaaaa']")
    assert diagnose("a.py", text, 'S[5]: "a-z"\n', right, **{"1.in": "aaaaa\n"}).fix is None


@pytest.mark.slow
def test_a_function_that_a_harness_calls_is_mended_too(diagnose):
    right = "class Solution:\n    def total(self, A):\n        return sum(A)\n"
    report = diagnose("a.py", right.replace("(A)", "(A) + 1"), ARRAY + "call A\n", right)
    assert report.fix == (3, "        return sum(A) + 1", "        return sum(A)")


def test_samples_alone_are_too_few_for_a_fix(diagnose):
    report = diagnose(
        "a.py", "n = int(input())\nprint(n + 2)\n", None, None, **{"1.in": "3\n", "1.out": "6\n"}
    )
    assert report.fix is None


def test_a_crash_with_nothing_to_compare_gets_no_fix(diagnose):
    report = diagnose("a.py", "n = int(input())\nprint(10 // (n - 1))\n", "N: 1..9\n", None)
    assert (report.verdict, report.fix) == ("runtime_error", None)


@pytest.mark.slow
def test_a_line_that_only_makes_up_for_another_is_not_blamed(diagnose):
    """`max` on the last line mends nearly everything, but it only makes up for line 4."""
    text = (
        "n = int(input())\na = 3 * n * n + n // 2 + n // 3 + 7\nb = 5 * a * n + a // 4 + n % 6 + 9\n"
        "c = b * b + 2 * a\nprint(min(b, c))\n"
    )
    right = text.replace("c = b * b + 2 * a", "b = c = b * b + 2 * a + (n == 7)")
    report = diagnose("a.py", text, "N: 1..99\n", right)
    assert not report.fix
    assert "line 5" not in said(report)


@pytest.mark.slow
def test_two_slips_get_two_edits_and_no_one_line_is_called_the_fix(diagnose):
    text = READ + "print(sum(x for x in a if x > 3))\nprint(min(a))\n"
    right = text.replace("x > 3", "x >= 3").replace("min", "max")
    report = diagnose("a.py", text, "N: 1..3\nA[N]: 1..6\n", right)
    assert (report.fix, sorted(report.lines)) == (None, [3, 4])
    assert re.search("With .* on line 3 and with .* on line 4, it passes all", said(report))


@pytest.mark.slow
def test_an_edit_that_mends_one_bug_of_two_is_shown_with_an_input_that_it_leaves(diagnose):
    right = "n = int(input())\nprint((n % 20 >= 10) != (n > 50 and n * n % 97 == 3))\n"
    report = diagnose("a.py", "n = int(input())\nprint(n % 20 > 10)\n", "N: 1..999\n", right)
    assert (report.fix, report.lines) == (None, [2])
    assert "changed to `print(n % 20 >= 10)` on line 2, it passes this input." in said(report)
    left = int(re.search(r"it also fails this input:\ninput +(\d+)", said(report))[1])
    assert left * left % 97 == 3


@pytest.mark.slow
def test_a_missing_clause_is_found(diagnose):
    text = "a, b, c = map(int, input().split())\nif a + b > 9:\n    print('Yes')\nelse:\n    print('No')\n"
    report = diagnose("a.py", text, "A: 1..9, B: 1..9, C: 1..9\n", text.replace("> 9", "> 9 and b <= c"))
    assert report.fix.new in ("if a + b > 9 and b <= c:", "if a + b > 9 and c >= b:")


@pytest.mark.slow
def test_a_right_edit_has_its_time_where_every_input_fails(diagnose):
    text = "n = int(input())\nrows = [[i % 7 for i in range(20)] for _ in range(n)]\nprint(n + 1)\n"
    report = diagnose("a.py", text, "N: 1..9000\n", "print(int(input()))\n")
    assert report.fix.new == "print(n)"


@pytest.mark.slow
def test_the_test_is_pointed_at_and_not_the_constant_that_it_leads_to(diagnose):
    text = "n = int(input())\nif n > 90:\n    print('big')\nelse:\n    print('small')\n"
    right = "n = int(input())\nprint('big' if n > 90 or n * n * n % 11 > 1 else 'small')\n"
    report = diagnose("a.py", text, "N: 1..99\n", right)
    assert report.lines[0] == 2
    assert "changed to `print('big')`" not in said(report)


@pytest.mark.slow
def test_a_wrong_idea_gets_an_input_that_differs_in_one_value_and_passes(diagnose):
    right = READ + "print(sum(x * 7 % 5 for x in a[1:] if x > a[0]))\n"
    report = diagnose("a.py", "input()\ninput()\nprint(0)\n", "N: 1..4\nA[N]: 1..9\n", right)
    assert report.input == "2\n1 2\n"
    assert re.search("With `[12]` in place of `[12]` on line 2 of the input, it passes:", said(report))
    assert "That value changes the right answer, but not yours." in said(report)


C = """\
#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
int a[300];
int main(void) {
    int n, s = 0;
    scanf("%d", &n);
    rep(i, n) scanf("%d", &a[i]);
    rep(i, n - 1) s += a[i];
    printf("%d\\n", s);
}
"""
CPP = """\
#include <iostream>
int a[21], s;
void solve() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++) std::cin >> a[i], s += a[i];
    std::cout << s << "\\n";
}
int main() {
    int t;
    std::cin >> t;
    while (t--) solve();
}
"""
NARROW = """\
#include <iostream>
int main() {
    int n;
    std::cin >> n;
    int ans = 0;
    for (int x; std::cin >> x;) ans += x;
    std::cout << ans << "\\n";
}
"""
SHARED = """\
#include <stdio.h>
int main(void) {
    int n, x, total = 0;
    for (scanf("%d", &n); n--; total += x) scanf("%d", &x);
    printf("%d\\n", total);
}
"""
TWICE = """\
#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    if (a > 3)
        if (b > 3) return !puts("both");
    puts("not");
}
"""
TEMPLATE = """\
#include <cstdio>
#define int long long
const int MOST = 10;
constexpr int square(int x) { return x * x; }
struct Item { int x = 0; } items[MOST];
signed main() {
    int n;
    scanf("%lld", &n);
    for (int i = 0; i < n; i++) scanf("%lld", &items[i].x);
    int &sum = items[n].x;
    auto add = [&](Item item) { sum -= item.x; };
    for (int i = 0; i < n; i++) add(items[i]);
    printf("%lld\\n", sum);
}
"""
JAVA = """\
import java.io.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine()), s = 0;
        String[] words = in.readLine().split(" ");
        for (int i = 0; i <= n; i++) s += Integer.parseInt(words[i]);
        System.out.println(s);
    }
}
"""
JAVASCRIPT = """\
"use strict";
const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let s = 0;
for (let i = 1; i < n; i++) s += a[i];
console.log(s);
"""


@pytest.mark.slow_cases("java")
@pytest.mark.parametrize(
    ("name", "text", "form", "reference", "line", "new"),
    [
        ("a.c", C, ARRAY, SUM, 8, "rep(i, n) s += a[i];"),
        ("a.cpp", CPP, GAMES, SUMS, 4, "s = 0; int n;"),
        ("a.cpp", NARROW, "N: 1..4\nA[N]: 999999999..10^9\n", SUM, 5, "long long ans = 0;"),
        ("a.cpp", TEMPLATE, ARRAY, SUM, 11, "auto add = [&](Item item) { sum += item.x; };"),
        ("Main.java", JAVA, ARRAY, SUM, 7, "for (int i = 0; i < n; i++) s += Integer.parseInt(words[i]);"),
        ("a.js", JAVASCRIPT, ARRAY, SUM, 4, "for (let i = 0; i < n; i++) s += a[i];"),
    ],
    ids=["c loop macro", "c++ reset", "c++ wider type", "c++ template", "java", "javascript"],
)
def test_other_languages(diagnose, name, text, form, reference, line, new):
    fix = diagnose(name, text, form, reference).fix
    assert (fix.line, fix.new.strip()) == (line, new)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "form", "reference", "new"),
    [
        (SHARED, "N: 1..4\nA[N]: 999999999..10^9\n", SUM, ["long long total = 0", "%lld"]),
        (
            TWICE,
            "A: 1..9, B: 1..9\n",
            "print('both' if min(map(int, input().split())) >= 3 else 'not')",
            ["a >= 3", "b >= 3"],
        ),
    ],
    ids=["a wider type and its format", "the same slip twice"],
)
def test_a_compiled_program_is_mended_on_two_lines(diagnose, text, form, reference, new):
    report = diagnose("a.c", text, form, reference)
    (change,) = (each.change for each in report.findings if each.change)
    assert change.mends == "all"
    assert [piece in line.new for piece, line in zip(new, change.lines, strict=True)] == [True, True]


@pytest.mark.slow
def test_an_edit_that_still_reads_past_the_end_is_no_fix(diagnose):
    text = """\
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n, s = 0;
    scanf("%d", &n);
    int *a = calloc(n, sizeof *a);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 1; i <= n; i++) s += a[i];
    printf("%d\\n", s);
}
"""
    assert diagnose("a.c", text, ARRAY, SUM).fix.new.endswith("(int i = 1; i <= n; i++) s += a[i - 1];")


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_two_slips_of_a_compiled_program_are_mended_in_one_switchboard(diagnosed, jobs):
    text = """\
#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\\n", a > 3);
    printf("%d\\n", b % 7 == 0 ? a + b : 0);
}
"""
    right = "a, b = map(int, input().split())\nprint(int(a >= 3))\nprint(0 if b % 7 else a - b)\n"
    report, words = diagnosed("A: 1..9, B: 1..9\n", right, "a.c", text, jobs=jobs)
    assert (report.change.mends, report.lines) == ("all", [5, 6])
    assert re.search("With .* on line 5 and with .* on line 6, it passes all", words)


@pytest.mark.slow
def test_a_wider_type_that_leaves_a_second_bug_is_not_called_a_fix(diagnose):
    right = READ + "print(sum(a) if n < 4 else sum(a) * 7 % 1009)\n"
    report = diagnose("a.c", SHARED, "N: 1..4\nA[N]: 999999999..10^9\n", right)
    assert (report.mistake.id, report.change.mends) == ("narrow-integers", "some")
    assert "long long total" in said(report)
    assert re.search(r"it also fails this input:\ninput +4\n", said(report))


@pytest.mark.slow
def test_a_build_that_outlasts_the_diagnosis_is_broken_off(diagnose, monkeypatch):
    def endless(schema, text, optimised):
        looping = "constexpr int f() { int n = 0; for (;;) for (int i = 0; i < 9; i++) n ^= i; }\n"
        flags = "-fconstexpr-ops-limit=99999999999999", "-fconstexpr-loop-limit=2000000000"
        return Variant(f"{looping}static_assert(f());\n{text}", flags)

    monkeypatch.setattr(CppSchema, "with_prelude", endless)
    monkeypatch.setattr(Evidence, "seconds_left", 0)
    monkeypatch.setattr(Evidence, "has_time", lambda *_: True)
    text = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n + 1); }\n'
    report = diagnose("a.cpp", text, "N: 1..99\n", "print(input())\n")
    assert (report.verdict, report.change) == ("wrong_answer", None)


def test_a_function_that_prints_its_answer_is_told_to_return_it(diagnose):
    right = "class Solution:\n    def total(self, A):\n        return sum(A)\n"
    report = diagnose("a.py", right.replace("return sum(A)", "print(sum(A))"), ARRAY + "call A\n", right)
    assert said(report).startswith("Next: return the answer from your function.")
    assert "Cause: the answer is printed, where the function must return it." in said(report)


@pytest.mark.slow
def test_a_missing_branch_is_added_on_a_line_of_its_own(diagnose):
    text = READ + "run = 0\nfor x in a:\n    if x > 2:\n        run += 1\nprint(run)\n"
    right = text.replace("print", "    else: run = 0\nprint")
    report = diagnose("a.py", text, "N: 1..4\nA[N]: 1..3\n", right)
    assert mended(text, report.fix) == right
    assert "With `else: run = 0` added after line 6" in said(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "head", "tail"),
    [
        ("a.c", '#include <stdio.h>\nint main() { int n, run = 0; scanf("%d", &n);', 'printf("%d", run); }'),
        ("a.js", 'let n = Number(require("fs").readFileSync(0, "utf8")), run = 0;', "console.log(run);"),
    ],
)
def test_a_schema_holds_a_missing_branch(diagnose, name, head, tail):
    text = f"{head}\nfor (; n > 0; n = n >> 1) {{\n  if (n % 2 == 1) {{ run++; }}\n}}\n{tail}\n"
    right = "print(len(bin(int(input()))[2:].split('0')[0]))\n"
    assert diagnose(name, text, "N: 1..60\n", right).fix.new == "  if (n % 2 == 1) { run++; } else run = 0;"


@pytest.mark.slow
def test_a_java_method_that_a_harness_calls_is_mended_by_a_rare_edit(diagnose):
    text = "class Solution {\n    public int total(int[] A) {\n        int s = 0;\n"
    text += "        for (int x : A) s -= x;\n        return s;\n    }\n}\n"
    right = "class Solution:\n    def total(self, A):\n        return sum(A)\n"
    report = diagnose("a.java", text, ARRAY + "call A\n", right)
    assert report.fix.new.strip() in ("for (int x : A) s += x;", "return -s;")


@pytest.mark.slow
def test_an_edit_that_failed_nothing_is_not_said_to_leave_a_second_mistake(diagnose, monkeypatch):
    def cut_short(self, known):
        raise proof._Stopped

    monkeypatch.setattr(proof.Proof, "_small", cut_short)
    report = diagnose("a.py", "print(int(input()) > 5)\n", "N: 1..9\n", "print(int(input()) >= 5)\n")
    assert report.change.mends == "some"
    assert said(report).startswith("Next: decide whether the change below is right, and check again")
    assert "it passes the 9 inputs tried, which are too few to call it a fix." in said(report)


@pytest.mark.slow
def test_an_edit_that_mends_no_other_failure_is_not_shown(diagnose):
    text = "n = int(input())\nprint(n > 5)\n"
    report = diagnose("a.py", text, "N: 1..99\n", "print(int(input()) not in (1, 2, 3, 4, 17, 38))\n")
    assert (report.input, report.change) == ("5\n", None)


@pytest.mark.slow
def test_an_edit_that_was_tried_only_where_the_answer_is_the_same_is_not_shown(diagnose):
    right = "print(int(input()) == 987654321 ** 2 % 10**9)\n"
    assert diagnose("a.py", "print(int(input()) < 1)\n", "N: 0..10^9\n", right).change is None
