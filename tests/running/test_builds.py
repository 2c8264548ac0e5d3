"""Neighbours, flags and the cache."""

import os
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from banrye.errors import BanryeError
from banrye.languages import named
from banrye.languages.build import build
from banrye.languages.c import precompiled
from banrye.languages.c.syntax import COMMENTS
from banrye.languages.sources import Source
from banrye.running import cache
from banrye.running.runs import CompileError, Limits, Stopped
from banrye.running.workspace import Workspace

PRINT_X = '#include <stdio.h>\nint main(void) { printf("%d", X); }\n'
NEIGHBOURS = {
    "c": {
        "a/my.c": f'#include "inc/x.h"\n#include <lib/z.h>\n{PRINT_X}',
        "a/inc/x.h": '#include "y.h"\n'.encode("utf-16"),
        "a/inc/y.h": '#include "../../top.h"\n',
        "a/lib/z.h": "/* café */\n#define Z 2\n".encode("latin-1"),
        "top.h": "#define X 40 + Z\n",
        "a/stdio.h": "#error the system's comes first",
    },
    "c-named-by-a-macro": {"my.c": f'#define H "x.h"\n#include H\n{PRINT_X}', "x.h": "#define X 42\n"},
    "python": {
        "a/my.py": "import heapq, main\nfrom lib import graph\nprint(main.x + graph.y + heapq.heappop([0]))",
        "a/main.py": "# 마흔\nx = 40".encode("cp949"),
        "a/lib/graph.py": "from . import two\ny = two.y",
        "a/lib/two.py": "y = 2",
        "a/heapq.py": "raise SystemExit('an exercise, which a judge would not see')",
    },
    "python-above": {
        "a/b/my.py": "import os, sys\nsys.path.append(os.path.dirname(os.path.dirname(__file__)))\n"
        "sys.path.insert(0, '../../lib')\nimport up\nfrom far.away import y\nprint(up.x + y)",
        "a/up.py": "x = 40",
        "lib/far/__init__.py": "",
        "lib/far/away.py": "from .two import y\nimport zero",
        "lib/far/two.py": "y = 2",
        "lib/zero.py": "",
    },
    "javascript": {
        "a/my.js": "console.log(require('../lib').x + require('two'))",
        "lib/index.js": "exports.x = require('./x.json')",
        "lib/x.json": "40",
        "node_modules/two/index.js": "module.exports = 2",
        "package.json": '{"type": "module"}',
    },
    "javascript-modules": {
        "my.js": "import { x } from './x.js';\nconsole.log(x)",
        "x.js": "export const x = 42",
        "package.json": '{"type": "module"}',
    },
    "java": {
        "app/Twice.java": "package app; import lib.*;\n"
        "public class Twice { public static void main(String[] a) { System.out.println(Main.X + Two.Y); } }",
        "app/Main.java": "package app; class Main { static int X = 40; "
        "public static void main(String[] a) {} }",
        "lib/Two.java": "package lib; public class Two { public static int Y = 2; }",
    },
    "java-beside-an-exercise": {
        "Main.java": "import java.util.*;\n"
        "class Main { public static void main(String[] a) { System.out.println(new Stack<>().push(42)); } }",
        "Stack.java": "class Stack {}",
    },
    "rust": {
        "a/my.rs": 'mod x;\n#[path = "../two.rs"] mod y;\nfn main() { println!("{}", x::z::X + y::Y); }',
        "a/x.rs": "pub mod z;",
        "a/x/z.rs": "pub const X: i32 = 40;",
        "two.rs": "pub const Y: i32 = 2;",
    },
    "ruby": {"a/my.rb": "require_relative '../x'\nputs X", "x.rb": "X = 42"},
    "declared-latin-1": {"my.py": "# -*- coding: latin-1 -*-\nprint(ord('é') - 191)".encode("latin-1")},
}


@pytest.mark.slow_cases("java-beside-an-exercise")
@pytest.mark.parametrize("case", NEIGHBOURS)
def test_a_program_finds_the_files_beside_and_above_it(make, output, case):
    program = make(NEIGHBOURS[case])
    assert output(program) == output(program.fresh()) == "42"
    assert not list(Path().rglob("__pycache__"))


def test_pythonpath_is_from_the_working_folder(make, output, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "lib")
    assert output(make({"a/my.py": "import x", "lib/x.py": "print(42)"})) == "42"


def test_a_harness_starts_the_users_copy(make, workspace):
    def harness(source, copy):
        return {"start.py": f"import {copy.removesuffix('.py')} as mine\nmine.solve()"}

    program = make({"my.py": "def solve():\n    1 / 0"}, harness=harness)
    assert b'"my.py", line 2' in workspace.run(program, Limits(9, 256)).errors


@pytest.mark.parametrize("path", ["/dev/stdin", "./dev/stdin", "dev/stdin"])
def test_standard_input_has_the_names_that_it_has_on_a_judge(make, output, path):
    program = make({"my.js": f"console.log(require('fs').readFileSync('{path}', 'utf8'))"})
    assert [output(program, str(number)) for number in range(6)] == list("012345")


def test_errors_name_the_users_files(make, workspace):
    with pytest.raises(CompileError, match=r"(?s)from a/my\.c:1.*\na/\.\./x\.h:2"):
        make({"a/my.c": '#include "../x.h"\n', "x.h": "\nint x = ;\n"})
    errors = workspace.run(make({"a/my.py": "import x", "a/x.py": "\n1 / 0"}), Limits(9, 256)).errors
    assert errors.count(b"File ") == 2
    assert b'"a/my.py", line 1' in errors and b'"a/x.py", line 2' in errors


def test_cpp_in_a_c_file_gets_a_hint(make):
    with pytest.raises(CompileError, match=r"^my\.c looks like C\+\+.*--language cpp"):
        make({"my.c": "#include <iostream>\nint main() {}\n"})


def settle():
    """A file saved within the clock's grain of a build keeps that build out of the cache."""
    time.sleep(0.03)


def holding(folder, word):
    """The sources of the cached builds that have this word, which a warm host's does not."""
    return [each for each in folder.glob("builds/*/Main.c") if word in each.read_text()]


@pytest.mark.parametrize("found_by", ["CPATH", "flag", "absolute path", "include"])
def test_a_build_is_reused_until_a_distant_header_changes(
    make, output, save, monkeypatch, tmp_path, found_by
):
    monkeypatch.setenv("BANRYE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CPATH", "my $lib" if found_by == "CPATH" else "none")
    header = tmp_path / "my $lib/x.h" if found_by == "absolute path" else "x.h"
    fields = {"flag": {"flags": ("-Imy $lib",)}, "include": {"include": (Path("my $lib"),)}}.get(found_by, {})
    files = {"my.c": f'#include "{header}"\n{PRINT_X}'}
    inner = save({"my $lib/y.h": "#define X 1\n", "my $lib/x.h": '#include "y.h"\n'})
    settle()
    assert output(make(files, **fields)) == "1"
    (built,) = (each.with_name("main") for each in holding(tmp_path / "cache", "printf"))
    before, old = cache.stamp(built), inner.stat()
    assert output(make(files, **fields)) == "1"
    assert cache.stamp(built) == before
    inner.write_text("#define X 2\n")
    os.utime(inner, ns=(old.st_atime_ns, old.st_mtime_ns))
    assert output(make(files, **fields)) == "2"


def test_a_header_that_appears_is_noticed(make, output, save):
    files = {"my.c": f"#if __has_include(<x.h>)\n#include <x.h>\n#else\n#define X 1\n#endif\n{PRINT_X}"}
    assert output(make(files, flags=("-I", "lib"))) == "1"
    save({"lib/x.h": "#define X 2\n"})
    assert output(make(files, flags=("-I", "lib"))) == "2"


def test_a_second_source_among_the_flags_is_never_stale(make, output):
    for number in "12":
        files = {"my.c": f"extern int X;\n{PRINT_X}", "x.c": f"int X = {number};"}
        assert output(make(files, flags=("x.c",))) == number


def test_a_damaged_entry_is_rebuilt(make, output, monkeypatch, tmp_path):
    monkeypatch.setenv("BANRYE_CACHE", str(tmp_path / "cache"))
    files = {"my.c": f"#define X 1\n{PRINT_X}"}
    make(files)
    holding(tmp_path / "cache", "printf")[0].with_name("main").write_bytes(b"")
    assert output(make(files)) == "1"


@pytest.mark.slow
def test_the_users_standard_and_optimisation_win(make, output):
    source = f"#ifdef __OPTIMIZE__\n#error\n#endif\n#define X (int)__cplusplus + Y\n{PRINT_X}"
    assert output(make({"my.cpp": source}, flags=("-std=c++11", "-O0", "-DY=1"))) == "201104"
    with pytest.raises(CompileError):
        make({"my.cpp": "consteval int x() { return 0; }\nint main() { return x(); }"}, flags=("-std=c++17",))
    source = 'fn main() { let async = cfg!(debug_assertions); println!("{}", async); }'
    assert output(make({"my.rs": source}, flags=("--edition", "2015", "-Copt-level=0"))) == "true"


def test_the_user_may_choose_the_compiler_and_a_sanitizer(make, output, workspace):
    source = f"#define X __clang_major__ > 0\n{PRINT_X}"
    assert output(make({"my.cpp": source}, compiler="clang++")) == "1"
    source = "int main(int count, char **words) { return (new int[1])[count]; }"
    program = make({"my.cpp": source}, flags=("-fsanitize=address", "-O0"))
    assert b"heap-buffer-overflow" in workspace.run(program, Limits(20, 64)).errors


def test_watched_rust_checks_for_overflow(make, output, workspace):
    files = {"my.rs": 'fn main() { println!("{}", i32::MAX + std::env::args().count() as i32); }'}
    assert output(make(files)) == str(-(2**31))
    (checked,) = named("rust").checks.watched(files["my.rs"], "zero")
    errors = workspace.run(make(files, flags=checked.flags), Limits(20, 256)).errors
    assert b"my.rs:1" in errors and b"overflow" in errors


def test_bad_flags_are_not_the_programs_fault(make, workspace, save):
    with pytest.raises(BanryeError, match=r"with the options -std=c\+\+99"):
        make({"my.cpp": "int main() {}"}, flags=("-std=c++99",))
    source = Source(Path("my.cpp"), Source.at(Path("my.cpp")).language, compiler="g++-999")
    with pytest.raises(BanryeError, match=r"g\+\+-999 was not found"):
        build(workspace, source, 256)


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_precompiled_header_changes_nothing_but_the_time(make, save, monkeypatch, tmp_path, compiler):
    make({"empty.cpp": "int main() {}"}, compiler=compiler)
    monkeypatch.setenv("BANRYE_CACHE", str(tmp_path / "cache"))
    # A stand-in for the real one, which takes seconds to precompile. It notes which file was being compiled.
    header = '#pragma once\n#include <cstdio>\n#include "x.h"\nstatic const char *base = __BASE_FILE__;\n'
    save({"lib/bits/stdc++.h": header, "lib/bits/x.h": "#ifndef X\n#define X 1\n#endif\n"})

    def printed(start):
        settle()
        body = 'int main() { printf("%d %s", X, base); }'
        path = save({"src/my.cpp": f"{start}\n#include <bits/stdc++.h>\n{body}"})
        source = Source(path, Source.at(path).language, flags=("-Ilib",), compiler=compiler)
        with Workspace() as workspace:
            number, base = workspace.run(
                build(workspace, source, 256, "solution"), Limits(20, 256)
            ).output.split(b" ", 1)
        return int(number), b"precompiled" in base

    assert printed("// first") == (1, False)
    assert printed("#define _CRT_SECURE_NO_WARNINGS") == (1, True)
    assert printed("#define X 5") == (5, False)
    save({"lib/bits/x.h": "#define X 2\n"})
    assert printed("#define _CRT_SECURE_NO_WARNINGS") == (2, False)
    assert printed("// last") == (2, True)


@pytest.mark.parametrize(
    ("start", "header"),
    [
        ("#include <stdio.h>\n// why\n#include<queue>\n#include <iostream>\n#include <regex>", "iostream"),
        ("#include <iostream>\n#include <map>\n#include <bits/stdc++.h>", "bits/stdc++.h"),
        ('#include "testlib.h"\n#include <iostream>', "testlib.h"),
        ("#include <vector>\n#include <cstdio>", None),
        ("#define _GLIBCXX_DEBUG\n#include <iostream>", None),
        ("#include <mine.h>\n#include <iostream>", None),
        ("#if 0\n#include <iostream>\n#endif", None),
        ('#include "iostream"', None),
    ],
)
def test_a_header_is_precompiled_only_if_it_is_included_before_anything_could_change_it(start, header):
    assert precompiled.header_of(COMMENTS.blank(start)) == header


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it tells them apart by a macro of GCC's library")
@pytest.mark.parametrize(
    ("body", "purpose", "printed"),
    [
        ("", "board", "abridged"),
        ("", "judge", "whole"),
        ("std::complex<int> z;", "board", "whole"),
        ("std::mutex lock;", "board", "whole"),
    ],
)
def test_only_an_experiment_that_needs_no_more_gets_the_abridged_header(
    make, output, monkeypatch, tmp_path, body, purpose, printed
):
    monkeypatch.setenv("BANRYE_CACHE", str(tmp_path / "cache"))
    which = '#ifdef _GLIBCXX_COMPLEX\n#define X "whole"\n#else\n#define X "abridged"\n#endif'
    text = f"#include <bits/stdc++.h>\n{which}\nint main() {{ {body} puts(X); }}"
    assert output(make({"my.cpp": text}, purpose=purpose)) == printed


def test_a_shelf_keeps_the_newest_that_fit(monkeypatch, tmp_path, save):
    monkeypatch.setenv("BANRYE_CACHE", str(tmp_path / "cache"))
    shelf, made = cache.Shelf("test", 9, megabytes=1), save({"made/file": bytes(400_000)}).parent
    for age, key in enumerate("abc"):
        shelf.keep(key, made, {})
        os.utime(shelf.folder / f"build-{key}", (age, age))
    assert [key for key in "abc" if shelf.find(key)] == ["b", "c"]


def test_work_begun_ahead_gives_its_result_or_is_stopped_on_leaving(make):
    program = make({"my.py": "import sys, time\ntime.sleep(int(input()))\nprint(7)"})
    with Workspace() as workspace:
        quick, endless = (
            workspace.begin(partial(workspace.run, program, Limits(9999, 256), given))
            for given in (b"0", b"999")
        )
        quick.future.exception()
        assert quick.seconds and not workspace.seconds
        assert workspace.finish(quick).output == b"7\n"
    assert isinstance(endless.future.exception(), Stopped)


def test_a_file_holds_only_its_latest_data(workspace):
    workspace.file("input", b"a long one")
    assert Path(workspace.file("input", b"short")).read_bytes() == b"short"


def test_paths_in_flags_and_imports_start_from_the_working_folder(make, output):
    elsewhere = {"working_folder": Path("request")}
    files = {
        "a/my.c": "#include <stdio.h>\n#include <x.h>\nint main(void) { puts(X); }",
        "request/lib/x.h": '#define X "7"',
    }
    assert output(make(files, flags=("-Ilib",), **elsewhere)) == "7"
    files = {
        "a/my.py": "import sys\nsys.path.append('lib')\nfrom x import X\nprint(X)",
        "request/lib/x.py": "X = 8",
    }
    assert output(make(files, **elsewhere)) == "8"
