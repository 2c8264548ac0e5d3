"""`check --html`: the page, read in a browser, and the steps that it shows."""

import json
from itertools import combinations
from pathlib import Path

import pytest
from explain.browsers import open_page, places, press, tab, tap_steadily  # noqa: F401
from playwright.sync_api import expect

from banrye.diagnosis.findings import Finding, Fix, SourceChange
from banrye.diagnosis.stepping import steps
from banrye.finder.comparison import TextComparison
from banrye.finder.processes import Processes
from banrye.finder.remarks import Remark
from banrye.finder.tolerance import Tolerance
from banrye.formats.parse import parse
from banrye.formats.parts import parts
from banrye.formats.read import read
from banrye.languages.sources import Source
from banrye.problems.problem import Case
from banrye.running.runs import Dialogue, Limits, Run
from banrye.running.workspace import Workspace
from banrye.views import report_page
from banrye.views.account import Report
from banrye.views.report_page.figures import figures
from banrye.views.report_page.plot import plot
from banrye.views.report_page.walkthrough import first_index
from banrye.views.wording import WORDING

LIMITS = Limits(2, 256)
OUT = Path("out.html")
MARKUP = "</script><img src=x onerror=alert(1)>{{7}}&amp;"
SUM = {
    "format.txt": "N: 1..5\nA[N]: 1..9\n",
    "correct.py": "input()\nprint(sum(map(int, input().split())))\n",
}
SKIPS_THE_THIRD = """\
def add(total, value):
    return total + value

n = int(input())
a = [int(word) for word in input().split()]
sums = [0] * (n + 1)
for i in range(n):
    sums[i + 1] = add(sums[i], a[i] if i < 2 else 0)
print(sums[n])
"""


@pytest.fixture
def checked(banrye, open_page):  # noqa: F811
    """The page of a real check."""

    def checked(*args, status=1, **options):
        done = banrye("check", "--budget", 0, "--seed", 1, "--no-diagnosis", "--html", OUT, *args, **options)
        assert done.returncode == status, done.stderr
        return open_page(OUT)

    return checked


@pytest.fixture
def shown(write, open_page):  # noqa: F811
    """The page of a report with these fields."""

    def shown(code="print(1)\n", name="mine.py", **fields):
        source = Source.at(Path(write(name, code)))
        fields = {"verdict": "wrong_answer", "input": "1\n", "expected": "2\n", "output": "1\n", **fields}
        outputs = (fields[side].encode() for side in ("expected", "output"))
        objection = TextComparison(None, Tolerance(None, list)).objection(Case(), *outputs)
        report_page.write(Report("problem", 1, LIMITS, source, objection=objection, **fields), OUT, False)
        return open_page(OUT)

    return shown


@pytest.fixture
def drawn(shown):
    def drawn(description, given):
        fmt = parse(description)
        return shown(format=fmt, input=given, values=read(fmt, given.encode()))

    return drawn


@pytest.fixture
def trace(write):
    def trace(code, given=b"", name="mine.py", **source):
        with Workspace() as workspace:
            found = Source.at(Path(write(name, code)))
            return steps(Processes(workspace), Source(found.path, found.language, **source), given, LIMITS)

    return trace


def centres(page):
    """Each drawn vertex's place, by its name."""
    boxes = places(page, ".vertex circle")
    spots = [complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    return dict(zip(page.locator(".vertex").all_text_contents(), spots, strict=True))


def drawn_edges(page):
    """The vertices nearest to where each edge starts and ends on the screen."""
    script = """paths => paths.map(path => [0, path.getTotalLength()].map(length => {
        const {x, y} = path.getPointAtLength(length);
        const point = new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
        return [point.x, point.y];
    }))"""
    spots = centres(page)
    return sorted(
        " ".join(min(spots, key=lambda name: abs(spots[name] - complex(*end))) for end in ends)
        for ends in page.locator(".edge").evaluate_all(script)
    )


def last_globals(traced):
    return {name: traced.values[place] for name, place in traced.steps[-1].globals.items()}


def printed(traced):
    return "".join(step.printed for step in traced.steps)


def test_a_python_solution_is_stepped_through_on_its_counterexample(checked, folder, write):
    page = checked(folder("sum", SUM), write("mine.py", SKIPS_THE_THIRD))
    expect(page.locator("#input samp")).to_have_text(["3", "1 1 1"])
    expect(page.locator("mark")).to_have_text(["3", "2"])
    expect(page.locator(".row-figure .cells b")).to_have_text(["1", "1", "1"])
    lines = [page.text_content("[aria-current] button") for _ in tap_steadily(page, "#next", "#stepper *", 8)]
    assert lines == ["4", "5", "6", "7", "8", "2", "2", "7"]
    expect(page.locator("#variables .changed")).to_have_text(["1"])
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).to_have_text("Line 2 returns 1.")
    expect(page.locator("#variables dl").first.locator("dt")).to_have_text(["total", "value"])
    press(page, "Go to the next step on line 9")
    expect(page.locator(".many", has_text="sums").locator("b")).to_have_text(["0", "1", "2", "2"])
    expect(page.locator("#printed")).to_be_empty()
    press(page, "End")
    expect(page.locator("#printed")).to_have_text("2")
    expect(page.locator("#program .note")).to_have_count(0)


def test_a_pass_an_inconclusive_check_and_a_compile_error_have_pages(checked, double, right, write):
    page = checked(double, right, status=0)
    expect(page.locator("h1.good")).to_contain_text("No counterexample")
    expect(page.locator("h2")).to_have_text(["Your program", "What was tried"])
    page = checked(f"{double}/format.txt", right, status=3)
    expect(page.locator("h1.doubtful")).to_contain_text("no answers to compare with")
    expect(page.locator("#detail")).to_contain_text("--reference")
    page = checked(double, write("broken.py", "print(1\n"))
    expect(page.locator("#detail")).to_contain_text("SyntaxError")


def test_a_crash_with_no_format_in_korean(checked, single, write):
    page = checked(single, write("mine.py", "n = int(input())\nprint([][n])\n"), env={"LANGUAGE": "ko"})
    assert page.get_attribute("html", "lang") == "ko"
    expect(page.locator("h1")).to_contain_text("런타임")
    expect(page.locator("#input")).to_have_text("3")
    page.click("#last")
    expect(page.get_by_role("status")).to_contain_text("IndexError: list index out of range")
    expect(page.locator("#line-2")).to_have_attribute("aria-current", "step")


def test_an_interactive_problem_shows_its_dialogue(checked, folder, write):
    interactor = "import sys\nn = int(open(sys.argv[1]).read())\n"
    interactor += "print(n, flush=True)\nsys.exit(int(input()) != 2 * n)\n"
    problem = folder("echo", {"format.txt": "N: 3..3\n", "interactor.py": interactor})
    page = checked(problem, write("mine.py", "print(int(input()) + 2)\n"))
    expect(page.locator("#dialogue samp")).to_have_text(["judge 3", "you 5"])
    expect(page.locator("#stepper, #yours")).to_have_count(0)


def test_source_output_and_variables_stay_text(shown, trace, monkeypatch):
    code = f"word = {MARKUP!r}  # \u202e\nprint(word + '\\x1b')\n"
    monkeypatch.setitem(WORDING, "as it is", lambda text: text)
    remark = Remark("as it is", text=f"`{MARKUP}`\ninput    1\n         2")
    said = Finding(said=(remark,), fix=Fix(2, "print(word)", MARKUP))
    fields = {"input": MARKUP, "output": MARKUP + "\x1b\n", "errors": MARKUP, "warnings": [MARKUP]}
    page = shown(code, steps=trace(code), findings=[said], **fields)
    press(page, "End")
    for part in ("#input", "#yours", "#errors", "#diagnosis", "#line-1", ".added", "#variables", "#printed"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.text_content("#diagnosis pre") == "input    1\n         2"
    expect(page.locator("#line-1")).to_contain_text("\\u202e")
    expect(page.locator("#printed")).to_contain_text("\\x1b")
    expect(page.locator("img")).to_have_count(0)


def test_a_far_difference_and_a_far_suspect_are_in_view(shown):
    row = " ".join(map(str, range(5000)))
    expected = "1\n" * 3000 + row + "\n"
    finding = Finding(lines=(4000, 2), fix=Fix(4000, "if (a < b) a++;", "if (a <= b) a++;"))
    code = "int a;\n" * 3999 + "if (a < b) a++;\n" * 50
    page = shown(
        code, "mine.cpp", expected=expected, output=expected.replace("4321", "0"), findings=[finding]
    )
    expect(page.locator("mark")).to_have_text(["4321", "0"])
    expect(page.locator("#difference")).to_contain_text("line 3,001, value 4,322")
    expect(page.locator(".edited")).to_have_text(["<", "<="])
    expect(page.locator("#listing .badge")).to_have_text(["suspect 2", "suspect 1", "fix"])
    for box, part in (("#yours", "#yours mark"), ("#listing", ".added")):
        [outer], [inner] = places(page, box), places(page, part)
        assert outer["top"] <= inner["top"] < inner["bottom"] <= outer["bottom"]
    assert OUT.stat().st_size < 300_000


def test_an_edit_of_two_lines_that_mends_only_some_inputs_is_not_called_the_fix(shown):
    change = SourceChange((Fix(1, "a = 1", "a = 2"), Fix(3, "c = 1", "c = 3")), "some")
    page = shown("a = 1\nb = 1\nc = 1\n", findings=[Finding(change=change)])
    expect(page.locator(".removed + .added")).to_have_text(["+a = 2partial fix", "+c = 3partial fix"])


def test_an_output_that_ends_too_soon_is_marked_where_it_ends(shown):
    page = shown(expected="1 2\n3\n", output="1 2\n")
    expect(page.locator("#expected mark")).to_have_text("3")
    expect(page.locator("#yours mark.ended")).to_be_visible()


def test_a_graph_is_drawn_with_every_edge_where_it_belongs(drawn):
    edges = ["1 2", "2 1", "2 4", "2 4", "3 3", "4 1"]
    given = "5 6\n" + "".join(f"{edge} {weight}\n" for weight, edge in enumerate(edges, 10))
    page = drawn("N: 1..9, M: 0..9\ngraph N M directed loops multi, W: 1..99\n", given)
    assert (sorted(centres(page)), drawn_edges(page)) == (list("12345"), edges)
    assert len({(at["x"], at["y"]) for at in places(page, ".weight")}) == page.locator(".arrow").count() == 6


@pytest.mark.parametrize(
    ("description", "given"),
    [
        ("N: 1..9\ntree N\n", "4\n1 2\n1 3\n3 4\n"),
        ("N: 1..9\nP[N-1]: 1..index\n", "4\n1 1 3\n"),
        ("root[0..9]: 1..9 binary tree\ncall root\n", "root = [1,2,3,null,null,4]"),
    ],
    ids=["edges", "parents", "binary"],
)
def test_a_tree_hangs_from_its_root(drawn, description, given):
    page = drawn(description, given)
    at = centres(page)
    assert drawn_edges(page) == ["1 2", "1 3", "3 4"]
    assert at["1"].imag < at["2"].imag == at["3"].imag < at["4"].imag
    assert at["2"].real < at["1"].real < at["4"].real <= at["3"].real


def test_grids_and_intervals_are_drawn_as_such(drawn):
    page = drawn('repeat 2:\n  S[3]: ".#"\nrepeat 2:\n  L: 0..9, R: L..9\n', "#..\n.#.\n0 4\n2 8\n")
    expect(page.locator(".squares .shade-1")).to_have_text(["#", "#"])
    ends = page.locator(".interval line").evaluate_all(
        "all => all.flatMap(at => [at.x1, at.x2].map(x => x.baseVal.valueInSpecifiedUnits))"
    )
    assert ends == [0, 50, 25, 100]


def test_a_large_input_is_cut_and_says_so(drawn):
    count = 20_000
    given = f"{count}\n{' '.join(map(str, range(count)))}\n" + "".join(
        f"1 {at}\n" for at in range(2, count + 1)
    )
    page = drawn("N: 1..20000\nA[N]: 0..20000\ntree N\n", given)
    expect(page.locator("figcaption .quiet")).to_have_text(
        ["20,000 in all", "part of 20,000 vertices and 19,999 edges"]
    )
    expect(page.locator(".cells b").last).to_have_text("19999")
    assert page.locator("*").count() < 1000
    assert 0 < centres(page)["1"].real < 360


def test_a_power_of_the_size_is_plotted_as_a_line_that_crosses_the_limit(shown):
    timings = ((100, 0.02), (1000, 2.0), (10_000, 200.0))
    page = shown(verdict="time_limit", findings=[Finding(timings=timings)])
    first, second, third = (
        complex(at["x"], at["y"] + at["height"] / 2) for at in places(page, ".plot circle")
    )
    assert abs((third - second) - (second - first)) < 1
    assert first.real < second.real and first.imag > second.imag
    [limit] = places(page, "line.limit")
    assert abs(limit["y"] + limit["height"] / 2 - second.imag) < 1


def test_s_goes_from_one_run_of_a_suspect_line_to_the_next(shown, trace):
    code = "total = 0\nfor i in range(2):\n    total += i\nprint(total)\n"
    page = shown(code, steps=trace(code), findings=[Finding(lines=(3,))])
    for step in (3, 5, 3):
        page.keyboard.press("s")
        expect(page.locator("#count")).to_have_text(f"{step} / 8")


def test_the_whole_input_is_copied_though_part_is_shown(shown):
    given = "".join(f"{number}\n" for number in range(100))
    page = shown(input=given)
    press(page, "Copy")
    expect(page.locator("#copy")).to_have_text("Copied")
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("textarea")).to_have_value(given)


def test_steps_that_differ_from_the_failing_run_are_flagged(shown, trace):
    page = shown(steps=trace("print(5)\n"), output="1\n")
    expect(page.locator("#program .note")).to_contain_text("did not do what it did in the check")


@pytest.mark.slow
def test_the_page_goes_only_where_it_may(banrye, refusal, double, wrong, write):
    notes = write("notes.html", "mine")
    assert "--force" in refusal(double, wrong, "--html", notes)
    assert "is the input" in refusal(double, wrong, "--html", wrong, "--force")
    assert "no such folder" in refusal(double, wrong, "--html", "missing/out.html")
    assert (Path(notes).read_text(), Path(".banrye").exists()) == ("mine", False)  # no check had begun
    done = banrye("check", double, wrong, "--json", "--no-diagnosis", "--html", notes, "--force")
    assert json.loads(done.stdout)["input"] == "7\n"
    assert str(Path.cwd()) not in Path(notes).read_text()
    assert "Wrong answer" in Path(notes).read_text()


def test_the_code_after_a_long_loop_is_reached(trace):
    traced = trace("total = 0\nfor i in range(50_000):\n    total += i\nhalf = total // 2\nprint(half)\n")
    assert [step.line for step in traced.steps[-3:]] == [4, 5, 0]
    assert len(traced.steps) < 1100
    assert len(traced.steps) + sum(step.skipped for step in traced.steps) == 1 + 100_001 + 2 + 1
    assert printed(traced) == f"{sum(range(50_000)) // 2}\n"


@pytest.mark.slow
def test_an_endless_run_is_cut_short(trace):
    traced = trace("n = 0\nwhile True:\n    n += 1\n    print('x' * 50)\n")
    assert traced.steps[-1].event == "stop"
    assert len(traced.steps) < 1100 and len(printed(traced)) <= 20_000


@pytest.mark.parametrize(
    "code",
    [
        "import threading\ndef main():\n    print(int(input()) * 2)\nthreading.Thread(target=main).start()\n",
        "import atexit\nn = int(input())\natexit.register(lambda: print(n * 2))\n",
        "import os\nn = int(os.read(0, 99))\nos.write(1, b'%d\\n' % (n * 2))\nraise SystemExit\n",
        "from helper import twice\nif __name__ == '__main__':\n    print(twice(int(open(0).read())))\n",
        "class Loud:\n    def __repr__(self):\n        print('no')\nit = [Loud()]\nprint(6)\n",
        "def down(n):\n    return n and down(n - 1)\nprint(6 + down(990))\n",
        "# -*- coding: cp949 -*-\n값 = int(input())\nprint(값 * 2)\n".encode("cp949"),
    ],
    ids=["thread", "atexit", "descriptors", "import", "repr", "deep", "cp949"],
)
def test_tracing_changes_nothing(trace, write, code):
    write("helper.py", "def twice(n):\n    return 2 * n\n")
    traced = trace(code, b"3\n")
    assert (printed(traced), traced.steps[-1].event) == ("6\n", "end")


def test_large_values_are_cut(trace):
    code = "from math import *\ngrid = [[7] * 1000] * 1000\nbig = 10**9999\n"
    code += "loop = []\nloop.append(loop)\nages = {'a': 1}\n"
    values = last_globals(trace(code))
    assert list(values) == ["grid", "big", "loop", "ages"]
    assert values["grid"][:4] == ("list[1000]", [], [["7"] * 16] * 12, True)
    assert values["big"].text == "≈2^33216"
    assert values["ages"][:4] == ("dict[1]", ["'a'"], [["1"]], False)


def test_a_function_is_traced_under_its_harness_and_other_languages_not_at_all(trace):
    def harness(_source, name):
        return {"start.py": f"from {Path(name).stem} import twice\nprint(twice(3))\n"}

    traced = trace("def twice(n):\n    return 2 * n\n", harness=harness)
    assert [(step.event, step.line) for step in traced.steps] == [
        ("line", 1),
        ("line", 2),
        ("return", 2),
        ("end", 0),
    ]
    assert trace("int main() {}\n", name="mine.c") is None


def is_within(page, inner, outer):
    [part], [box] = places(page, inner), places(page, outer)
    is_across = box["left"] <= part["left"] < part["right"] <= box["right"]
    return is_across and box["top"] <= part["top"] < part["bottom"] <= box["bottom"]


def test_a_long_line_keeps_its_badge_in_view_and_the_keys_stepping(shown, trace):
    code = f"total = {' + '.join(['1'] * 60)}\nprint(1)\n"
    page = shown(code, steps=trace(code), findings=[Finding(lines=(1,))])
    assert is_within(page, "#listing .badge", "#listing")
    page.click("#line-1 code")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#count")).to_have_text("2 / 3")


def test_the_changed_cell_of_a_wide_table_is_in_view_at_each_step(shown, trace):
    code = "def main():\n    dp = [[0] * 60]\n    dp[0][50] = 7\n    dp[0][44] = 8\n    print(1)\nmain()\n"
    page = shown(code, steps=trace(code))
    for line, cell in ((4, "7"), (5, "8")):
        press(page, f"Go to the next step on line {line}")
        expect(page.locator("td.changed")).to_have_text([cell])
        assert is_within(page, "td.changed", "#variables .wide")
    scrolled = page.evaluate("document.querySelector('#variables .wide').scrollLeft")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#variables h3")).to_have_text(["main, as it ended"])
    assert page.evaluate("document.querySelector('#variables .wide').scrollLeft") == scrolled
    cells = zip(
        *(
            page.locator(f"#variables {tag}").all_text_contents()
            for tag in ("tr:first-child th", "tr:last-child > *")
        ),
        strict=True,
    )
    assert [cell for cell in cells if cell[1] != "0"] == [("44", "8"), ("50", "7")]


@pytest.mark.parametrize(("spare", "first"), [("", 0), ("[0] + ", 1)])
def test_an_array_is_numbered_as_the_program_numbers_it(write, trace, spare, first):
    traced = trace(f"a = {spare}list(map(int, input().split()))\npass\n", b"5 6 7\n")
    assert (first_index(traced, [5, 6, 7]), first_index(None, [5, 6, 7])) == (first, 1)


@pytest.mark.parametrize(
    ("description", "given"),
    [
        ("N: 1..9\ntree N, W: 1..10^9\n", "4\n1 2 147483648\n1 3 1000000000\n4 1 1000000000\n"),
        ("N: 1..9, M: 0..9\ngraph N M directed, W: 1..999\n", "3 4\n1 2 100\n2 1 100\n1 3 100\n3 1 100\n"),
    ],
    ids=["long", "two-way"],
)
def test_weights_are_apart_and_whole(drawn, description, given):
    page = drawn(description, given)
    [frame], boxes = places(page, ".network"), places(page, ".weight")
    assert all(frame["left"] <= box["left"] < box["right"] <= frame["right"] for box in boxes)
    for one, other in combinations(boxes, 2):
        assert abs(one["y"] - other["y"]) > 12 or max(one["left"], other["left"]) > min(
            one["right"], other["right"]
        )


@pytest.mark.parametrize(
    ("description", "given", "first"),
    [("P[4]: 0..3 parents root -1\n", "1 2 -1 1\n", 0), ("P[4]: 1..4 parents root 0\n", "2 3 0 2\n", 1)],
)
def test_the_mark_of_a_root_is_no_vertex(description, given, first):
    fmt = parse(description)
    _row, graph = figures(parts(fmt, read(fmt, given.encode())))
    depths = {int(vertex.name) - first: vertex.y for vertex in graph.network.vertices}
    assert sorted(depths) == [0, 1, 2, 3] and depths[2] < depths[1] < depths[0] == depths[3]


def test_the_trend_is_carried_on_to_the_failing_size():
    drawn = plot([(100, 0.002), (1000, 0.2)], 2.0, failing=10_000, growth=2)
    last, (x, y) = drawn.points[-1], drawn.forecast
    assert x == drawn.failing.x == 100 and abs((y + last.y) / 2 - drawn.limit) < 0.1


def test_a_dialogue_opens_at_its_end_and_a_compile_error_is_marked(shown):
    run = Run("passed", 0, 0, b"", b"")
    said = [(("interactor", "solution")[turn % 2], b"%d\n" % turn) for turn in range(24)]
    page = shown(dialogue=Dialogue(run, run, tuple(said), False, False))
    assert is_within(page, "#dialogue > :last-child", "#dialogue")
    detail = "mine.c:2:5: error: expected ';'"
    page = shown("int a;\nint b\n", "mine.c", verdict="compile_error", input=None, detail=detail)
    expect(page.locator("#line-2.refused + .complaint")).to_contain_text("expected ';'")


def test_a_huge_input_can_be_copied_and_no_folder_is_named(write):
    Path("my code").mkdir()
    mine, brute = (
        Path(write(f"my code/{name}", "print(1)\n")).absolute() for name in ("mine.py", "brute.py")
    )
    given, warning = "1 " * 10**6 + "\n", f"{mine}:3 differs from {brute}, by `a /b/ c` on /dev/stdin."
    fields = {"input": given, "saved": ".banrye/p/counterexample.in", "warnings": [warning]}
    report_page.write(Report("p", 1, LIMITS, Source.at(mine), verdict="time_limit", **fields), OUT, False)
    page = OUT.read_text()
    assert (
        'id="copy"' in page and json.dumps(given) in page and "saved as .banrye/p/counterexample.in" in page
    )
    assert "mine.py:3 differs from brute.py, by <code>a /b/ c</code> on /dev/stdin." in page


def test_nor_is_a_folder_named_in_the_title(write):
    mine, brute = (Path(write(f"kim/{name}", "print(1)\n")).absolute() for name in ("mine.py", "brute.py"))
    detail = f"Nothing failed in 9 runs, but {brute} finished almost no input."
    report = Report("p", 1, LIMITS, Source.at(mine), verdict="inconclusive", detail=detail)
    report_page.write(report, OUT, False)
    assert "<title>? Nothing failed in 9 runs, but brute.py finished" in OUT.read_text()
    assert "kim/" not in OUT.read_text()
