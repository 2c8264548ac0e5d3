"""Each cause is named with its line, and a program that only looks like it gets no name."""

import pytest

from banrye import check, diagnosis

pytestmark = pytest.mark.usefixtures("causes_only")

SUM = "N: 1..50\nA[N]: 1..10^9\n", "input()\nprint(sum(map(int, input().split())))\n"
SMALL_SUM = "N: 1..50\nA[N]: 1..9\n", SUM[1]
PRODUCT = "A: 1..10^9, B: 1..10^9\n", "a, b = map(int, input().split())\nprint(a * b)\n"
HALF = "N: 1..10^18\n", "print(int(input()) // 2)\n"
THIRD = "N: 1..1000\n", "print(int(input()) / 3)\n"
COUNT = "N: 1..5000\n", "print(int(input()))\n"
EVEN = "N: 1..1000\n", "print('NO' if int(input()) % 2 else 'YES')\n"
ROW = "N: 1..20\n", "print(*range(int(input()) + 1))\n"
READ = "n = int(input())\na = list(map(int, input().split()))\n"


def in_c(declarations, step, shown="total"):
    return f"""#include <stdio.h>
int main(void) {{
    int n, x;
    {declarations}
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {{
        scanf("%d", &x);
        {step}
    }}
    printf("%lld\\n", (long long)({shown}));
    return 0;
}}
"""


JAVA = """public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), total = 0;
        String label = "" + n + 'x';
        for (char c = 'a'; c < 'a' + 2; c += 1) label += c;
        for (int i = 0; i < n; i++) total += in.nextInt();
        System.out.println(total);
    }
}
"""
RUST = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    println!("{}", v[0] * v[1]);
}
"""
JAVASCRIPT = """const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
const product = a * b;
console.log(BigInt(product).toString());
"""
VECTOR = """#include <cstdio>
#include <vector>
int main() {
    int n, total = 0;
    scanf("%d", &n);
    std::vector<int> a(n < 3 ? n : 3);
    a.reserve(100);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int x : a) total += x;
    printf("%d", total);
}
"""
IN_NODE = """const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let t = 0;
"""
NO_RETURN = """#include <cstdio>
int show(int n) {
    printf("%d", n);
}
int main() { int n; scanf("%d", &n); show(n); }
"""
DEEP = "def f(n):\n    return n and 1 + f(n - {})\nprint(f(int(input())))\n"

NAMED = {
    "int": (SUM, "a.c", in_c("int total = 0;", "total += x;"), "narrow-integers", 8),
    "narrowing": (
        SUM,
        "a.c",
        in_c("long long total = 0;", "total += x;", "(int)total"),
        "narrow-integers",
        0,
    ),
    "java": (SUM, "Main.java", JAVA, "narrow-integers", 7),
    "rust": (PRODUCT, "a.rs", RUST, "narrow-integers", 4),
    "javascript": (PRODUCT, "a.js", JAVASCRIPT, "narrow-integers", 2),
    "vector": (SMALL_SUM, "a.cpp", VECTOR, "out-of-bounds", 8),
    "list": (SMALL_SUM, "a.py", READ + "print(a[1] + a[0] + sum(a[2:]))\n", "out-of-bounds", 3),
    "heap": (
        SMALL_SUM,
        "a.c",
        "#include <stdlib.h>\n"
        + in_c("int *volatile p = malloc(64); *p = 1; free(p); int *sum = malloc(64);", "*sum += x;", "*sum"),
        "uninitialised",
        0,
    ),
    "unbound": (SMALL_SUM, "a.py", READ + "if n > 1:\n    t = sum(a)\nprint(t)\n", "uninitialised", 5),
    "typo": (SMALL_SUM, "a.py", READ + "print(summ(a))\n", None, 3),
    "deep": (COUNT, "a.py", DEEP.format(1), "recursion-limit", 2),
    "bottomless": (COUNT, "a.py", DEEP.format(2), "endless-loop", 2),
    "division": (HALF, "a.py", "n = int(input())\nhalf = int(n / 2)\nprint(half)\n", "precision", 2),
    "float": (
        PRODUCT,
        "a.c",
        '#include <stdio.h>\nint main(void) { float a, b; scanf("%f %f", &a, &b); printf("%.0f", a * b); }\n',
        "precision",
        0,
    ),
    "digits": (THIRD, "a.py", "print('%.2f' % (int(input()) / 3))\n", "precision", 0),
    "floor": (THIRD, "a.py", "print(int(input()) // 3)\n", None, 0),
    "debug": (SMALL_SUM, "a.py", READ + "print(n)\nprint(sum(a))\n", "debug-output", 3),
    "debug twice": (
        SMALL_SUM,
        "a.py",
        READ + "print(n)\nprint(a)\nif n == 1: print(a[0])\nelif n < 3: print(sum(a))\nelse: print(sum(a))\n",
        "debug-output",
        3,
    ),
    "debug in c": (
        SMALL_SUM,
        "a.c",
        in_c("int total = 0;", 'printf("%d\\n", total += x);'),
        "debug-output",
        8,
    ),
    "prompt": (COUNT, "a.py", "print(int(input('n? ')))\n", "debug-output", 1),
    "one too many": (ROW, "a.py", "print(0)\nfor i in range(int(input()) + 1):\n    print(i + 1)\n", None, 0),
    "brackets": (ROW, "a.py", "print(list(range(int(input()) + 1)))\n", "output-format", 0),
    "run together": (ROW, "a.py", "print(*range(int(input()) + 1), sep='')\n", "output-format", 0),
    "truth": (EVEN, "a.py", "print(int(input()) % 2 == 0)\n", "output-format", 0),
    "false truth": (EVEN, "a.py", "print(int(input()) % 2 == 1)\n", None, 0),
    "real": (COUNT, "a.py", "print(int(input()) / 1)\n", "output-format", 0),
    "unrounded": (
        ("N: 1..99\n", "print('%.2f' % (int(input()) / 7))\n"),
        "a.py",
        "print('%.6f' % (int(input()) / 7))\n",
        "output-format",
        0,
    ),
    "undefined": (
        SMALL_SUM,
        "a.js",
        IN_NODE + "for (let i = 0; i < Math.max(n, 3); i++) t += a[i];\nconsole.log(t);\n",
        "out-of-bounds",
        3,
    ),
    "typed array": (
        SMALL_SUM,
        "a.js",
        IN_NODE
        + "const b = new Int32Array(3);\na.forEach((x, i) => (t += (b[i] = x, b.at(i))));\nconsole.log(t);\n",
        "out-of-bounds",
        4,
    ),
    "asks what is there": (
        SMALL_SUM,
        "a.js",
        IN_NODE + "for (let i = 0; i < 3; i++) t += a[i] ?? 1;\nconsole.log(t);\n",
        None,
        0,
    ),
    "null": (
        SMALL_SUM,
        "a.c",
        in_c("int total = 0, *volatile p = &total;", "*p += x; p = 0;"),
        "invalid-address",
        8,
    ),
    "no return": (COUNT, "a.cpp", NO_RETURN, "missing-return", 2),
    "zero": (COUNT, "a.py", "n = int(input())\nprint(n * (n - 1) // (n - 1))\n", "division-by-zero", 2),
    "zero in c": (
        SMALL_SUM,
        "a.c",
        in_c("int total = 0;", "total += x * (n - 1) / (n - 1 + !x) ;"),
        "division-by-zero",
        8,
    ),
    "one per line": (
        SMALL_SUM,
        "a.py",
        "n = int(input())\nprint(sum(int(input()) for _ in range(n)))\n",
        "misread-input",
        2,
    ),
    "past the end": (COUNT, "a.py", "input()\nprint(input())\n", "misread-input", 2),
    "own text": (COUNT, "a.py", "n = input()\nprint(int(n[1:]))\n", None, 2),
    # Each of these has the fault on every input, harmlessly, and fails for another reason.
    "harmless read": (
        SMALL_SUM,
        "a.c",
        in_c("static int a[2]; int total = 0, k = 2; volatile int v = a[k];", "total += x - (i > 2);"),
        None,
        4,
    ),
    "harmless overflow": (
        SMALL_SUM,
        "a.c",
        in_c("int total = 0; volatile int v = 2000000000; v += v;", "total += x - (i > 2);"),
        None,
        4,
    ),
}


@pytest.mark.quick_cases("list", "unbound", "deep", "floor", "debug", "null", "zero in c", "false truth")
@pytest.mark.parametrize(("problem", "name", "source", "mistake", "line"), NAMED.values(), ids=NAMED)
def test_a_cause_is_named_only_where_an_experiment_shows_it(diagnosed, problem, name, source, mistake, line):
    report, said = diagnosed(*problem, name, source)
    assert (report.mistake and report.mistake.id) == mistake, said
    assert ("Cause: " in said) == bool(mistake)
    assert not line or line in report.lines
    if line and mistake:
        assert f"{name}:{line}    {source.splitlines()[line - 1].strip()}" in said


def test_an_experiment_that_breaks_leaves_the_counterexample(tmp_path, monkeypatch):
    monkeypatch.setattr(diagnosis, "EXPERIMENTS", (diagnosis.Experiment(lambda evidence: 1 / 0, "cause"),))
    (tmp_path / "a.py").write_text("print(-1)\n")
    report = check("1107", tmp_path / "a.py", seed=1)
    assert report.verdict == "wrong_answer"
    assert "ZeroDivisionError" in report.warnings[-1]
