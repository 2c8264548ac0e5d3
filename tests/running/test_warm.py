"""A fork server or a warm host gives what a fresh process gives, run after run."""

from dataclasses import replace

import pytest

from banrye.running.runs import Limits

LIMITS = Limits(20, 256)


@pytest.fixture
def compare(workspace):
    """Whether a host served the last of the inputs. It is past its first, fresh runs by then."""

    def compare(program, inputs, limits=LIMITS):
        assert program.warm
        workspace.run_each(program, LIMITS, [([], inputs[0].encode())] * 4)
        for given in inputs:
            warm, fresh = (workspace.run(each, limits, given.encode()) for each in (program, program.fresh()))
            assert (warm.verdict, warm.status, warm.output) == (fresh.verdict, fresh.status, fresh.output), (
                given
            )
        return not warm.megabytes

    return compare


JAVA = """import java.io.*;
import java.util.*;
public class Main {
    static int runs;
    static int down(int depth) { return down(depth + 1) + 1; }
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(System.out);
        String what = in.readLine();
        System.out.println("한 " + ++runs);
        out.println(what);
        switch (what) {
            case "unflushed": return;
            case "byte": System.out.write('x'); return;
            case "exit": try { System.exit(0); } finally { out.flush(); }
            case "caught exit": try { System.exit(3); } catch (Throwable error) { System.exit(0); }
            case "throw": throw new IllegalStateException();
            case "closed": in.close(); System.in.read();
            case "after close": out.close(); System.out.println("lost"); return;
            case "thread": new Thread(null, () -> out.close(), "", 1 << 26).start(); return;
            case "thread throws": new Thread(null, () -> down(0), "", 1 << 18).start(); return;
            case "exit in thread": new Thread(() -> System.exit(4)).start(); for (;;);
        }
        out.close();
        in.close();
    }
}
"""


@pytest.mark.slow
def test_java(make, compare):
    cases = "plain,unflushed,byte,exit,caught exit,throw,closed,after close,thread,thread throws,plain,exit"
    program = make({"Main.java": JAVA})
    assert compare(program, cases.split(","))
    compare(program, ["plain", "exit in thread", "plain"], Limits(1, 256))
    assert not compare(program, ["plain", "large" * 9999])
    compare(program, ["plain"], Limits(0.001, 256))


@pytest.mark.slow
def test_java_that_would_change_the_host_runs_fresh(make, compare):
    source = """class Main { public static void main(String[] args) throws Exception {
        if (System.in.read() == '2') System.out.println(System.setProperty("seen", "yes")); } }"""
    assert not compare(make({"Main.java": source}), ["1", "2", "2"])


@pytest.mark.slow
def test_java_that_can_read_a_file_by_its_name_runs_warm(make, compare):
    source = """import java.io.*;
    class Main { public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> System.exit(0));
        Reader in = args.length > 0 ? new FileReader(new File("in.txt")) : new FileReader("/dev/stdin");
        System.out.println(new java.awt.Point(6 / (in.read() - '0'), 1).x);
        in.close(); } }"""
    assert compare(make({"Main.java": source}), ["1", "2", "0", "3", "6"])


@pytest.mark.slow
def test_java_that_takes_the_standard_descriptor_runs_fresh(make, compare):
    source = """import java.io.*;
    class Main { public static void main(String[] args) throws Exception {
        InputStream in = new FileInputStream(FileDescriptor.in);
        System.out.println(in.read());
        in.close(); } }"""
    assert not compare(make({"Main.java": source}), ["1", "2", "3"])


@pytest.mark.slow
def test_kotlin(make, compare):
    source = """var runs = 0
fun main(args: Array<String>) {
    val words = readLine()!!.split(" ").map { it.toInt() }
    println("${++runs} ${words.sorted()}")
    kotlin.system.exitProcess(words[0])
}"""
    assert compare(make({"my.kt": source}), ["0 2 1\nunread\n", "3\n", "0 5\n", "0 7\nunread"])


JAVASCRIPT = """
const what = require("fs").readFileSync("/dev/stdin").toString().trim();
leaked = typeof leaked === "undefined" ? 1 : 2;
Array.prototype.runs = ([].runs ?? 0) + 1;
console.log(leaked, [].runs, [what, new Map([[1n, {}]])], "%d");
if (what === "exit") try { process.exit(); } finally { console.log("lost"); }
if (what === "caught exit") try { process.exit(3); } catch { process.exit(0); }
if (what === "throw") throw new Error();
if (what === "reject") Promise.reject(new Error());
if (what === "later") Promise.resolve().then(() => process.stdout.write("한"));
if (what === "status") process.exitCode = 5;
if (what === "timer") try { setTimeout(() => process.exit(6)); } catch {}
if (what === "memory") new Uint8Array(300 << 20).fill(1);
if (what === "endless") for (;;);
"""


@pytest.mark.slow
def test_javascript(make, compare):
    assert compare(make({"my.js": JAVASCRIPT}), ["plain", "exit", "caught exit", "throw", "reject", "later"])


@pytest.mark.slow_cases("memory", "endless")
@pytest.mark.parametrize("what", ["status", "timer", "memory", "endless"])
def test_javascript_that_a_host_cannot_judge(make, compare, what):
    compare(
        make({"my.js": JAVASCRIPT}), ["plain", what, "plain"], Limits(0.3 if what == "endless" else 20, 256)
    )


@pytest.mark.parametrize(
    "source",
    [
        """const lines = [], { stdin: input, stdout: output } = process;
        const reader = require("readline").createInterface({ input, output });
        reader.on("line", (line) => { lines.push(line); if (line === "stop") reader.close(); })
              .on("close", () => { console.log(lines); process.exit(); });""",
        """const reader = require("node:readline").createInterface({ input: process.stdin });
        (async () => { for await (const line of reader) console.log(line); })();""",
        """let text = "";
        process.stdin.on("data", (data) => (text += data)).on("end", () => console.log(text));""",
    ],
    ids=["readline", "for-await", "events"],
)
def test_javascript_that_reads_by_events(make, compare, source):
    assert compare(make({"my.js": source}), ["a\nb\n", "a\nstop\nc\n", "", "한\nno end"])


PYTHON = """import atexit, random, sys, threading
what = input()
random.runs = getattr(random, "runs", 0) + 1
print(random.runs, __name__, type(__builtins__))
class Noisy:
    def __del__(self): print("finalised")
if what == "atexit": atexit.register(print, "last")
if what == "thread": threading.Timer(0.01, print, ["late"]).start()
if what == "unclosed": out = open(1, "w"); sys.stdout.flush(); out.write("kept")
if what == "finaliser": kept = Noisy()
if what == "exit": sys.exit(3)
if what == "throw": 1 / 0
if what == "deep": (f := lambda: f())()
"""


@pytest.mark.parametrize("language", ["python", "pypy"])
def test_python(make, compare, language):
    compare(
        make({"my.py": PYTHON}, language),
        ["plain", "atexit", "thread", "unclosed", "finaliser", "exit", "throw", "deep"],
    )


@pytest.mark.parametrize("language", ["python", "pypy"])
def test_runs_draw_their_own_random_numbers(make, workspace, language):
    program = make({"my.py": "import random\nprint(random.random())"}, language)
    assert len({run.output for run in workspace.run_each(program, LIMITS, [([], b"")] * 9)}) == 9


def test_a_run_tells_its_memory_and_what_it_said_on_standard_error(make, workspace):
    run = workspace.run(
        make({"my.py": "import sys\nkept = b'6' * (99 << 20)\nsys.stderr.write('debug')"}), LIMITS
    )
    assert (run.verdict, run.errors) == ("passed", b"debug")
    assert 99 < run.megabytes < 150


PLAIN_PYTHON = """import io, math, os, sys
what = sys.stdin.readline().strip()
math.runs = getattr(math, "runs", 0) + 1
seen = "seen" in globals()
print(math.runs, seen, __name__, math.pi, abs(-1), sys.argv[1:], "한")
def down(depth):
    try: return down(depth + 1)
    except RecursionError: return depth
if what == "depth" and sys.implementation.name == "cpython": print(down(0))
if what == "deeper": sys.setrecursionlimit(5000)
if what == "patch": math.pi = 3; __builtins__.abs = str
if what == "replace": sys.stdout.flush(); sys.stdout = io.StringIO(); sys.stdin = io.StringIO("x")
if what == "wrap": sys.stdout.flush(); sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print("wrapped")
if what == "close": sys.stdout.close(); os.close(0)
if what == "quit": exit()
if what == "exit": sys.exit(3)
if what == "abrupt": os._exit(0)
if what == "throw": 1 / 0
if what == "digits": getattr(sys, "set_int_max_str_digits", int)(0)
if what == "long": print(10**5000)
if what == "endless":
    while True: pass
"""


@pytest.mark.slow
@pytest.mark.parametrize("language", ["python", "pypy"])
def test_a_plain_script_leaves_nothing_for_its_next_run_in_one_interpreter(make, compare, language):
    program = make({"my.py": PLAIN_PYTHON}, language)
    cases = "plain\nunread,depth,deeper,depth,patch,replace,wrap,close,quit,exit,throw,digits,long,plain"
    assert compare(program, cases.split(","))
    compare(program, ["plain", "abrupt", "endless", "plain"], Limits(0.3, 256))


def test_a_script_that_opens_its_streams_is_rerun(make, compare):
    source = "out = open(1, 'w')\nout.write(open(0).read())"
    assert compare(make({"my.py": source}), ["a\n", "b\n", "c\n"])


def test_a_script_with_state_in_a_module_is_forked_each_time(make, compare):
    source = "import decimal\ndecimal.getcontext().prec += 1\nprint(decimal.getcontext().prec)"
    assert not compare(make({"my.py": source}), ["a\n", "b\n"])


OWN_STREAM = """import os, sys
from io import BytesIO, IOBase
class Writer(IOBase):
    def __init__(self): self.kept = BytesIO()
    def write(self, text): self.kept.write(text.encode())
    def flush(self):
        os.write(1, self.kept.getvalue())
        self.kept = BytesIO()
sys.stdout = Writer()
print(input())
"""


@pytest.mark.parametrize("language", ["python", "pypy"])
def test_a_stream_of_the_scripts_own_is_flushed_while_its_globals_last(make, compare, language):
    assert compare(make({"my.py": OWN_STREAM}, language), ["a\n", "b\n"])


@pytest.mark.parametrize("imports", ["sys", "threading"])
def test_a_hash_seed_gives_one_order_whether_warm_or_fresh(make, workspace, output, imports):
    program = make({"my.py": f"import {imports}\nprint(*set('abcdefghij'))"})
    orders = set()
    for seed in (0, 1, -1, 1 << 40 | 2):
        runs = workspace.run_each(program.reseeded(seed), LIMITS, [([], b"")] * 6)
        fresh = output(program.reseeded(seed).fresh())
        assert {run.output.decode().strip() for run in runs} == {fresh}
        orders.add(fresh)
    assert len(orders) == 4


def test_a_language_without_a_hash_seed_stays_as_it_is(make):
    program = make({"my.rb": "puts 1"})
    assert program.reseeded(5) is program


def test_what_a_script_changes_in_a_class_of_the_library_does_not_last(make, workspace):
    source = "from collections import Counter\nCounter.runs = getattr(Counter, 'runs', 0) + int(input())\n"
    jobs = [([], b"0")] * 6 + [([], b"1")] * 2
    runs = workspace.run_each(make({"my.py": f"{source}print(Counter.runs)"}), LIMITS, jobs)
    assert [run.output for run in runs[-2:]] == [b"1\n"] * 2


NUMPY = """import os, sys
loaded_in = os.getpid()
class Random:
    def seed(self): self.state = os.getpid()
sys.modules["numpy.random"] = random = Random()
random.seed()
"""


def test_numpy_is_imported_once_and_seeded_for_each_run(make, save, workspace, tmp_path):
    save({"lib/numpy.py": NUMPY})
    source = "import numpy\nprint(numpy.loaded_in, numpy.random.state)"
    program = make({"src/my.py": source})
    library = str(tmp_path / "lib")
    environment = {**program.environment, "PYTHONPATH": library}
    program = replace(program, environment=environment, reads=(*program.reads, library))
    runs = workspace.run_each(program, LIMITS, [([], b"")] * 3)
    assert [len(set(column)) for column in zip(*(run.output.split() for run in runs), strict=True)] == [1, 3]


def test_a_numpy_of_the_scripts_own_wins(make, output):
    assert output(make({"my.py": "import numpy\nprint(numpy.OWN)", "numpy.py": "OWN = 7"})) == "7"
