"""The edits that are proposed, and how one is put into words. Nothing is run here."""

import shutil
import subprocess

import pytest

from banrye.diagnosis.findings import Fix
from banrye.diagnosis.repair.edits import Hints, propose, propose_larger
from banrye.languages import named
from banrye.views.wording.fixes import on_fix


def results(text, grammar, **hints):
    program = named(grammar).parsed(text)
    return [edit.applied(text) for edit in propose(program, Hints(**hints), program.live_nodes())]


@pytest.mark.parametrize(
    ("grammar", "template", "wrong", "right"),
    [
        ("rust", "fn main(n: usize) { let a = vec![0; @]; }", "n", "n + 1"),
        ("rust", "fn main(a: i64, b: i64) -> i64 { let mut c = 0; c = @; c }", "a", "c.max(a)"),
        ("python", "n = f()\nfor i in range(@): g(i)", "n", "1, n + 1"),
        ("python", "a, b = f()\nprint(@)", "a + b % 2", "(a + b) % 2"),
        ("python", "a, b = f()\nprint(@)", "a // b", "(a + b - 1) // b"),
        ("python", "a, b = f()\nprint(@)", "min(a, b)", "max(a, b)"),
        ("python", "a, b = f()\nprint(@)", "a * (b - 1)", "a * (b)"),
        ("python", "a = [1]\nprint(@)", "a", "*a"),
        ("python", "mod = 998244353\nx = f()\nprint(@)", "x + 1", "(x + 1) % mod"),
        ("python", "high = @", "10**9", "10**9 + 1"),
        ("python", "print(@)", "'YES'", "'Yes'"),
        ("python", "for x in y:\n    if x: @", "break", "continue"),
        ("python", "g = [[0]]\ni, j = f()\nprint(@)", "g[i][j]", "g[j][i]"),
        ("c", "#define N @ // most\nint a[N];", "100", "101"),
        ("cpp", "int main() { int a, b; long long c = @; }", "a * b", "1LL * a * b"),
        (
            "cpp",
            "vector<int> g[9];\nint main() { for (;;) { @g[0].push_back(1); } }",
            "",
            "for (auto &each : g) each.clear(); ",
        ),
        ("java", "class A { void main() { @[3]; a[0] += 1; } }", "int[] a = new int", "long[] a = new long"),
        ("python", "n, m = f()\ng = @", "[[0] * m] * n", "[[0] * m for _ in range(n)]"),
        ("python", "s = f()\nif @: g()", "s == 'a' or 'b' or 'c'", "s in ('a', 'b', 'c')"),
        ("python", "a, b = f()\nif @: g()", "0 < a < b", "0 <= a <= b"),
        ("python", "a = list(f())\n@g(a)", "", "a.sort(); "),
        ("cpp", "int main() { multiset<int> s; int x; s.erase(@); }", "x", "s.find(x)"),
        ("cpp", "using namespace std; priority_queue<@> q;", "int", "int, vector<int>, greater<int>"),
        ("cpp", "int main() { int n@ total = 0; cin >> n; total += n; }", ",", "; long long"),
        ("c", "int main() { @ total, n; total += n; }", "int", "long long"),
        ("java", "class A { void main() { int n@ b; a += n; } }", ", a = 0,", "; long a = 0; int"),
        (
            "java",
            "class A { void main() { var q = new PriorityQueue<Integer>(@); } }",
            "",
            "java.util.Collections.reverseOrder()",
        ),
        ("cpp", "int main() { string s; if (s[0] == @) f(); }", "0", "'0'"),
        ("cpp", "using namespace std; int main() { string s; @; }", "cin >> s", "getline(cin >> ws, s)"),
        ("c", 'typedef long long big; int main() { big x; printf("@", x); }', "%d", "%lld"),
        ("c", 'int main(int x) { if (x) printf("YES@"); else printf("NO@"); }', "", "\\n"),
        ("c", "int d[9]; int main(int i) { d[i] = @; return d[i] % 9901; }", "d[i] + i", "(d[i] + i) % 9901"),
        ("java", "class A { double main(int s, int n) { return (double) (@ / n); } }", "s", "1.0 * s"),
        ("c", "@ a; @ f(@ x) { return f(a + x); } int main() { f(1); }", "float", "double"),
        ("c", "int main(int n) { int b = @; g(n); g(n); for (;b < 2;) g(n); return b == @; }", "n", "n + 1"),
        (
            "java",
            "class A { void main() { Queue<Long> q = new @<>(); } }",
            "LinkedList",
            "java.util.PriorityQueue",
        ),
        ("python", "p = f()\ng(p.x, p.y)\np.x = p.@", "x", "y"),
        ("python", "u, v, g = f()\ng[u].append(v)@", "", "; g[v].append(u)"),
        ("c", "int g[9][9]; int main(int u, int v) { g[u][v] = 1;@ }", "", " g[v][u] = 1;"),
        ("python", "a, b = f()\n@\n", "a = b\nb += a", "b += a\na = b"),
        (
            "java",
            "import java.util.*; class A { void main() { @ } }",
            "TreeSet<Long> s = new TreeSet<>(); s.add(1L); s.pollFirst();",
            "PriorityQueue<Long> s = new PriorityQueue<>(); s.add(1L); s.poll();",
        ),
        ("python", "a, n = f()\nprint(@)", "round(a / n)", "int(a / n + 0.5)"),
        ("javascript", "const g = @;", "Array(n).fill([])", "Array.from({length: n}, () => [])"),
        ("javascript", "const a = [];\na.sort(@);", "", "(a, b) => a - b"),
    ],
)
def test_a_common_slip_has_its_edit(grammar, template, wrong, right):
    assert template.replace("@", right) in results(template.replace("@", wrong), grammar)


@pytest.mark.parametrize(
    ("grammar", "template", "added"),
    [
        ("python", "for x in a:\n    if x:\n        f(x)@\n", "; break"),
        ("c", "int main(int x) { for (;;) if (x) { f(x);@ } }", " return 0;"),
        (
            "java",
            "class A { void main(int x) { while (x > 0) { if (x == 1) { g(x);@ } x--; } } }",
            " continue;",
        ),
        ("python", "run = 0\nfor x in a:\n    if x:\n        run += 1  # more@\n", "\n    else: run = 0"),
        ("cpp", "int main(int x) { int run = 0; for (;;) { if (x) { run++; }@ } }", " else run = 1;"),
        ("python", "d = [0]\nif a:\n    d[i] = d[i - 1] + 1@\n", "\nelse: d[i] = d[i - 1]"),
        ("javascript", "if (a) console.log(b);@", ' else console.log("-1");'),
        ("python", "seen = [False]\nif not seen[v]:\n    @q.append(v)\n", "seen[v] = True; "),
        ("python", "seen = set()\nfor v in q:\n    if v in seen: continue\n    @f(v)\n", "seen.add(v); "),
        ("c", "int visited[9]; void main(int v) { if (visited[v]) return; @f(v); }", "visited[v] = 1; "),
        (
            "java",
            "class A { Set<Long> s; void main(long v) { if (!s.contains(v)) { @f(v); } } }",
            "s.add(v); ",
        ),
        ("python", "def f(i):\n    used[i] = True\n    f(i + 1)@\nf(0)", "; used[i] = False"),
        ("cpp", "void f(int i) { v.push_back(i); f(i + 1);@ } int main() { f(0); }", " v.pop_back();"),
        ("java", "class A { List<Long> v; void main() { v.add(1L); main();@ } }", " v.remove(v.size() - 1);"),
        ("python", "r = []\nfor x in a:\n    if x: r.append(1)\n@for y in r: f(y)\n", "r.append(1)\n"),
        ("python", "g = [1]\nx, y = f()\nif @g[x][y]: f()\n", "y >= 0 and x >= 0 and "),
        ("c", "int a[9]; int main(int i, int n) { while (i < n) i++; if (@a[i] == 1) f(); }", "i < n && "),
        ("javascript", 'const a = line.split(" ")@;', ".map(Number)"),
        (
            "java",
            "class A { void main(int x) { List<Long> a = f(); a.add(1L); @g(a); } }",
            "java.util.Collections.sort(a); ",
        ),
        ("python", "s = []\ns.pop()\nif @s[-1] == 1: f()\n", "s and "),
        ("java", "class A { Stack s; void main(boolean ok) { s.pop(); if (ok@) g(); } }", " && s.isEmpty()"),
        ("java", "class A { BufferedWriter w; void main(String s) { w.write(s);@ } }", " w.flush();"),
        ("java", "class A { Scanner in; void main() { @String s = in.nextLine(); } }", "in.nextLine(); "),
    ],
)
def test_what_was_left_out_has_its_edit(grammar, template, added):
    assert template.replace("@", added) in results(template.replace("@", ""), grammar)


@pytest.mark.parametrize(
    ("grammar", "template", "wrong", "right"),
    [
        ("python", "a.sort(key=lambda x: @)", "x[1]", "(x[1], -x[0])"),
        ("javascript", "a.sort((x, y) => @);", "x[1] - y[1]", "x[1] !== y[1] ? x[1] - y[1] : x[0] - y[0]"),
        (
            "cpp",
            "struct P { int s, e; }; bool f(P a, P b) { return @; } int main() { f({}, {}); }",
            "a.e < b.e",
            "a.e != b.e ? a.e < b.e : b.s < a.s",
        ),
        ("c", "int main(int w) { for (int j = @) d[j] += d[j - w]; }", "w; j < 9; j++", "9 - 1; j >= w; j--"),
        ("c", "int p[9]; int f(int a) { return a; } int main(int a) { if (f(a)) p[@] = 1; }", "a", "f(a)"),
        (
            "java",
            "class A { int compare(String a, String b) { return @; } }",
            "a.length() - b.length()",
            "a.length() != b.length() ? a.length() - b.length() : a.compareTo(b)",
        ),
        ("c", "int main(int x) {\n  if (x)@\n  g();\n}", "\n    x++;\n    f();", " {\n    x++;\n    f(); }"),
        ("javascript", 'console.log("@" + n);', "1", "001"),
        ("python", "d = [1]\nprint(@)", "d[-1]", "max(d)"),
        ("python", "s = ''\nfor c in t: @", "s += c", "s = c + s"),
        ("cpp", "int main() { string s, t; @; }", "s += t", "s = t + s"),
        ("python", "def main():\n    print(1)@\n", "", "\nmain()"),
        ("python", "n = @\nprint(n)", "10**12", "int(input())"),
        ("python", "s = @\nprint(s)", "'(()'", "input()"),
        ("c", 'int main() { printf("@", 1); }', "%4d", "%04d"),
        ("c", 'int main() { printf("@", 0.5); }', "%f", "%.3f"),
        (
            "java",
            "class A { void main(double x) { System.out.println(@); } }",
            "x",
            'String.format("%.3f", x)',
        ),
        ("java", "class A { void main(int i) { System.out.print(@); } }", "'A' + i", "(char) ('A' + i)"),
        ("java", "class A { void main(int i) { System.out.@(i); } }", "println", "print"),
        ("java", "class A { BufferedWriter w; void main(int i) { w.write(@); } }", "i", "String.valueOf(i)"),
        ("java", "class A { int main(double x) { return (int) @; } }", "x", "Math.round(x)"),
        ("java", "class A { void main() { var sum = @; } }", "0", "0L"),
    ],
)
def test_a_slip_of_order_or_of_printing_has_its_edit(grammar, template, wrong, right):
    edited = results(template.replace("@", wrong), grammar, misprints=(("12", "0012"), ("0.5", "0.500")))
    assert template.replace("@", right) in edited


def test_an_added_line_goes_with_its_neighbour():
    text = "n = 0\nfor x in a:\n    if x:\n        n += 1\nprint(n)\n"
    program = named("python").parsed(text)
    changes = {edit.changes(text) for edit in propose(program, Hints(), program.live_nodes())}
    assert (Fix(4, "        n += 1", "        n += 1\n    else: break"),) in changes


@pytest.mark.parametrize(
    ("grammar", "wrong", "right"),
    [
        (
            "c",
            'int main() { int n, s;\nscanf("%d %d", &n, &s); s *= n;\nprintf("%d %d %d", n, s + 1, s < n); }',
            'int main() { int n; long long s;\nscanf("%d %lld", &n, &s); s *= n;\n'
            'printf("%d %lld %d", n, s + 1, s < n); }',
        ),
        (
            "cpp",
            "set<int> s;\nint main() { set<int>::iterator it;\ns.erase(it); s.erase(*it); }",
            "multiset<int> s;\nint main() { multiset<int>::iterator it;\n"
            "s.erase(it); s.erase(s.find(*it)); }",
        ),
        (
            "python",
            "h = []\nheappush(h, x + 1)\nprint(h[0], -heappop(h))",
            "h = []\nheappush(h, -(x + 1))\nprint(-h[0], heappop(h))",
        ),
        ("python", "s = set()\ns.add(1)\ns.add(2)", "s = []\ns.append(1)\ns.append(2)"),
        ("python", "print('yes')\nprint('no')", "print('YES')\nprint('NO')"),
        ("python", "print(a)\nprint(b)\nprint(c)", "# print(a)\n# print(b)\nprint(c)"),
    ],
    ids=["formats", "multiset", "heap", "list", "case", "prints"],
)
def test_one_edit_changes_every_place_that_has_to_change_with_it(grammar, wrong, right):
    assert right in results(wrong, grammar)


@pytest.mark.parametrize(
    ("grammar", "template", "wrong", "right"),
    [
        ("python", "n = int(input())\nif @: f()", "n > 4", "n > 4 or n == 1"),
        ("python", "a, b, x = f()\nif @: g()", "a < x < b", "a < x < b or b < x < a"),
        ("python", "a = [1]\nk = f(len(a))\nprint(@)", "k", "min(k, len(a))"),
        ("python", "a = [1]\nfor i in f(): s += @", "i", "a[i]"),
        ("cpp", "int main() { int a, b; if (@) f(); }", "a > 1 || b > 1", "(a > 1 || b > 1) && b != a"),
        ("python", "for x in a:\n    @for d in b: f()\n", "", "if x == 1: continue\n    "),
        ("c", "int main() { int h, m; m = @; h = 24; }", "h + 1", "(h + 1) % 24"),
        (
            "python",
            "a, c, x = f()\nfor i in r:\n    if x in a[i]: f()\nfor j in r:\n    if @: f()",
            "c[j] == 1",
            "c[j] == 1 and x in a[j]",
        ),
        (
            "python",
            "s, t = f()\nif @: f()\nelif s == t[:1]: f()\nelif s == t[-1:]: f()",
            "s == t",
            "s == t[:1] and s == t[-1:]",
        ),
        (
            "cpp",
            "int a[9]; int main() { for (int i;;) if (a[i] > 7) f(); for (int j;;) if (@) f(); }",
            "a[j] < 50",
            "a[j] < 50 && a[j] > 7",
        ),
    ],
)
def test_a_missing_clause_or_term_has_its_larger_edit(grammar, template, wrong, right):
    program = named(grammar).parsed(template.replace("@", wrong))
    edits = propose_larger(program, program.live_nodes())
    assert template.replace("@", right) in [edit.applied(program.text) for edit in edits]


def test_a_variable_is_never_widened_without_its_format():
    text = 'int main() { int n; scanf("%d", &n); n *= n; }'
    assert [each for each in results(text, "c") if "long long n" in each] == [
        'int main() { long long n; scanf("%lld", &n); n *= n; }'
    ]


def test_only_a_variable_that_nothing_sets_is_given_a_first_value():
    text = "int main() { int n, sum, seen[9]; cin >> n; sum += n; seen[n]++; }"
    added = set(results(text, "cpp", mistake="uninitialised")) - set(results(text, "cpp"))
    assert added == {text.replace("sum,", "sum = 0,"), text.replace("[9]", "[9] = {0}")}


def test_only_variables_in_view_and_of_the_same_type_are_swapped():
    text = "int main() { int a, b; string s; { int hidden; } f(a); int later; }"
    calls = {each.partition("f(")[2].partition(")")[0] for each in results(text, "cpp")}
    assert "b" in calls
    assert not calls & {"s", "hidden", "later"}


def test_a_function_that_nothing_calls_is_left_alone():
    text = "def unused(x):\n    return x < 1\nprint(2)\n"
    assert all(each.startswith(text[: text.index("print")]) for each in results(text, "python"))


def test_a_method_that_only_an_uncalled_one_calls_is_left_alone():
    template = "class A { int b() { return 7; } int c() { return b(); }"
    text = template + " int d() { return 1; } void main() { d(); } }"
    edited = results(text, "java")
    assert all(each.startswith(template) for each in edited)
    assert text.replace("return 1", "return 2") in edited


@pytest.mark.parametrize("grammar", ["python", "c", "cpp", "java", "javascript"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "}{ ) if (",
        "x = " + "9" * 5000 + ";",
        "x = " + "(" * 2000 + "1" + ")" * 2000 + ";",
        "x = 1" + " + 1" * 3000 + ";",
    ],
    ids=["empty", "junk", "long number", "deep", "long sum"],
)
def test_every_edit_of_an_odd_text_keeps_its_lines(grammar, text):
    assert all(each.count("\n") == text.count("\n") and each != text for each in results(text, grammar))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("  int ans = 0;", "  long long ans = 0;", "With `int ans` changed to `long long ans` on line 11"),
        (
            "for (i = 0; i < n; i++)",
            "for (i = 0; i <= n; i++)",
            "With `i < n` changed to `i <= n` on line 11",
        ),
        (
            "for i in range(n):",
            "for i in range(n + 1):",
            "With `range(n)` changed to `range(n + 1)` on line 11",
        ),
        ("  print(dp)", "  # print(dp)", "Without `print(dp)` on line 11"),
        ("    print(s)", "print(s)", "With line 11 indented less"),
        ("break", "continue", "With `break` changed to `continue` on line 11"),
        ("if (ok) f(1);", "if (ok && a) f(1);", "With `if (ok)` changed to `if (ok && a)` on line 11"),
        ("  for x in a:", "  a.sort()\n  for x in a:", "With `a.sort()` added before line 11"),
        ("    n += 1", "    n += 1\n  else: n = 0", "With `else: n = 0` added after line 11"),
        ("  }", "  } else n = 0;", "With `else n = 0;` added at the end of line 11"),
        ("  f(x);", "  f(x); break;", "With `break;` added at the end of line 11"),
    ],
)
def test_a_fix_in_words(old, new, words):
    assert on_fix([Fix(11, old, new)], 3120) == f"{words}, it passes all 3,120 inputs tried."


@pytest.mark.parametrize(
    ("grammar", "template", "wrong", "right", "misprint"),
    [
        ("python", "h = f()\n@", "h += 1", "h = (h + 1) % 24", ("24", "0")),
        ("python", "m = f()\nh = @", "m // 60", "(m // 60) % 24", ("25", "1")),
        ("c", "int main() { int d; @; }", "d += 3", "d = (d + 3) % 7", ("9", "2")),
        ("python", "n = f()\nprint(@)", "n % 100", "str(n % 100).zfill(2)", ("7", "07")),
    ],
)
def test_the_right_output_suggests_an_edit(grammar, template, wrong, right, misprint):
    text, mended = template.replace("@", wrong), template.replace("@", right)
    assert mended in results(text, grammar, misprints=(misprint,))
    assert mended not in results(text, grammar)


def test_a_guard_is_shown_with_all_of_its_statement():
    assert "`d[i] = a + b` changed to `if a < b: d[i] = a + b`" in on_fix(
        [Fix(3, "  d[i] = a + b", "  if a < b: d[i] = a + b")], 50
    )


def test_a_misprinted_word_is_replaced_by_the_right_one():
    text = 'int main() { printf("Done in %d minutes(s).\\n", 1); }'
    assert text.replace("minutes", "minute") in results(text, "c", misprints=(("minutes(s).", "minute(s)."),))


def test_an_overflow_is_mended_wherever_the_value_goes():
    text = (
        "@ p[9], unused;\n@ twice(@ x) { return 2 * x; }\nint main() {\nint i = 1, k = 2;\n"
        "p[i] = p[i - 1] + k;\n@ best = twice(p[k]);\nint small = best % 7;\n}"
    )
    right = text.replace("@", "long long").replace(", unused", "; int unused")
    assert right in results(text.replace("@", "int"), "c", mistake="narrow-integers", lines=(5,))


MANY_TYPES = """\
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef long long big;
struct Spot { int row; string name; };
void later(int ahead);
const int most = 5;
big cost[100], limit = 9901;
vector<pair<int, string>> rows;
Spot moved(Spot spot) { spot.row += 1; return spot; }
int main() {
    int n = 0, k = 1;
    double half = 0.5;
    string word = "a";
    queue<Spot> spots;
    fill(cost, cost + 100, 1000);
    for (int i = rows.size() - 1; i >= 0; i--) {
        Spot first = moved(spots.front());
        if (rows[i].second == word) swap(n, k);
        cost[i / 2] = max(cost[i], cost[k] + n) % 10007;
        rows.push_back({rows[i].first, word + first.name});
        half = half * 2;
    }
    cout << cost[n] % 1000 << half;
}
"""


@pytest.mark.parametrize(
    "text",
    [MANY_TYPES, '#include <cstdio>\nint main() { int a = 1, b = 2; a = a - b; printf("%d", a - b); }'],
    ids=["many types", "few headers"],
)
@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_every_small_edit_of_a_cpp_program_compiles(text):
    language = named("cpp")
    program = language.parsed(text)
    schema = language.repairs.schema(program)
    edits = list(filter(schema.holds, propose(program, Hints(), program.live_nodes())))
    command = ["g++", "-std=gnu++17", "-w", "-fsyntax-only", "-xc++", "-"]
    built = subprocess.run(command, input=schema.write(edits, False).text, capture_output=True, text=True)
    assert len(edits) > 20
    assert built.stderr == ""


JAVA_TYPES = """\
import java.util.*;
class Main {
    public static void main(String args[]) {
        final int most = 9;
        var in = new Scanner(System.in);
        var sizes = new int[most * 2];
        int n = in.nextInt(), run = 0, last;
        long total = 0;
        String word = in.next();
        int[][] rows = new int[n][2];
        Arrays.sort(rows, (a, b) -> a[1] - b[1]);
        for (int i = 0; i < n; i++) {
            if (word.isEmpty() == false) run += total;
            word += word.charAt(i);
            last = i;
            if (sizes[i] > 100) { run = run * 2 -100; }
        }
        last = run - 1;
        System.out.println(last + " " + total + skip() + new Main().equals(null));
    }
    static int skip() {
        int letter;
        while ((letter = "ab".charAt(1)) != -1 && letter < 33);
        int far = (int) 2e5;
        while (true) {
            if (letter > far) return letter;
            if (far > 9) { far -= 1; }
        }
    }
    public boolean equals(Object other) {
        if (this == other) return true;
        return false;
    }
}
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")
def test_every_edit_of_a_java_program_compiles(tmp_path):
    language = named("java")
    program = language.parsed(JAVA_TYPES)
    schema = language.repairs.schema(program)
    edits = list(filter(schema.holds, propose(program, Hints(), program.live_nodes())))
    edits += filter(schema.holds, propose_larger(program, program.live_nodes())[::20])
    (tmp_path / "Main.java").write_text(schema.write(edits, False).text)
    built = subprocess.run(["javac", "Main.java"], cwd=tmp_path, capture_output=True, text=True)
    assert len(edits) > 100
    assert built.stderr == ""


def test_a_type_is_quoted_whole():
    old = "long long best = 0, now = 0;"
    assert "`long long best = 0" in on_fix([Fix(2, old, old.replace("0", "-1", 1))], 9)


def test_brackets_are_quoted_whole():
    old = "if (i < n && a[i + 1] < a[i + 2]) f();"
    assert "a[i + 1] <= a[i + 2]" in on_fix([Fix(2, old, old.replace("] <", "] <="))], 9)


@pytest.mark.parametrize(
    ("language", "template", "guard"),
    [
        ("python", "s = 0\nfor i in f():\n    for j in f():\n        @s += 1\n", "if j != i: "),
        ("c", "int main(int i, int j) {\n    int s = 0;\n    @s += 1;\n}", "if (j != i) "),
    ],
)
def test_a_statement_may_lack_its_condition(language, template, guard):
    text = template.replace("@", "")
    program = named(language).parsed(text)
    edited = {edit.applied(text) for edit in propose_larger(program, program.live_nodes())}
    assert {template.replace("@", guard), template.replace("@", guard.replace("j != i", "i != j"))} & edited


def test_a_debug_print_through_a_writer_is_aimed_at():
    program = named("java").parsed("class A { void main() {\nout.println(1);\n} }")
    edits = propose(program, Hints(), program.live_nodes())
    assert [each.text for each in edits if each.mends == "debug-output"] == ["// out.println(1);"]
