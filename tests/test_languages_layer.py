"""Outside `languages/`, no code knows one language from another."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import banrye
from banrye.languages import LANGUAGES, named
from banrye.running.runs import Run

ROOT = Path(banrye.__file__).parent
NAMES = {name for language in LANGUAGES for name in language.names if len(name) > 2} - {"executable", "node"}
NAMED = re.compile(rf"(?i)(?<![a-z])({'|'.join(map(re.escape, NAMES))}|jvm)(?![a-z])")
RUNTIME_WORDS = re.compile(
    r"Traceback|[a-z]Exception|Exception in|panicked|Sanitizer|(Index|Memory|Name)Error"
)
KNOWN = {
    ("finder/interaction.py", "python"),  # a program of banrye's own
    ("problems/metadata.py", "cpp"),  # what `flags` is for, where it names no language
    ("problems/metadata.py", "-std=c++20, {java: -g}"),  # examples, in the message for a value that is wrong
    ("problems/metadata.py", "{correct.py: pypy3}"),
    ("running/writes.py", "python"),  # banrye's own interpreter
    ("problems/packages/checktestdata.py", "python_code"),  # a method of that library
}


def modules(*layers):
    paths = sorted(path for layer in layers for path in (ROOT / layer).rglob("*.py"))
    return [
        (str(path.relative_to(ROOT)), path.read_text("utf-8"))
        for path in paths
        if "starter" not in path.parts
    ]


def words(text):
    """Its names and strings, but for its documentation."""
    nodes = list(ast.walk(ast.parse(text)))
    documentation = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str | bytes)
            and node not in documentation
        ):
            yield node.value if isinstance(node.value, str) else node.value.decode("latin-1")
        yield from (
            word for field in ("id", "attr", "name") if isinstance(word := getattr(node, field, 0), str)
        )


def test_the_layers_that_run_programs_name_no_language_and_read_no_runtimes_words():
    found = {
        (name, word)
        for name, text in modules("running", "problems", "finder", "diagnosis", "checking")
        for word in words(text)
        if NAMED.search(word)
        or (RUNTIME_WORDS.search(word) and not word.isidentifier())
        or word == "Traceback"
    }
    # A table from other tools' names for languages has to name ours.
    assert {each for each in found if each[0] != "problems/packages/tags.py"} <= KNOWN


def test_no_other_layer_imports_one_language_or_compares_languages():
    own = "|".join({type(language).__module__ for language in LANGUAGES if language.has_text})
    compared = r' (==|!=|is|is not|in|not in) (?!None)([A-Z("]|named)'
    telling = rf"\b({own})\b|\b(language|grammar)(\.names?(\[0\])?)?{compared}"
    layers = [path.name for path in ROOT.iterdir() if path.name not in ("languages", "learning", "formats")]
    assert [(name, found[0]) for name, text in modules(*layers) if (found := re.search(telling, text))] == []


def test_a_language_that_fills_in_nothing_can_be_asked_everything():
    ruby, run = named("ruby"), Run("passed", 0, 0, b"", b"")
    rewrites, checks = ruby.rewrites, ruby.checks
    answers = [
        rewrites.widened("x"),
        rewrites.silencers("x"),
        rewrites.sampled("x", True),
        rewrites.buffered("x"),
    ]
    answers += [checks.watched("x", "zero"), checks.faults(run, "x", "a.rb"), ruby.harness, ruby.repairs]
    assert not any(answers)


def test_listing_the_languages_loads_none_of_their_heavier_parts():
    script = "import sys, banrye.languages.build; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    heavy = r"tree_sitter|banrye\.languages\.(?!common)\w+\.(?!syntax)\w+|banrye\S*\.(?:repair|harness)"
    assert "banrye.languages.rust" in loaded and re.findall(heavy, loaded) == []


@pytest.mark.parametrize(
    "text",
    [
        "from __future__ import annotations\nprint(int(0.1 * 3 / 0.3 * 10**17))",
        "from math import sqrt\nx = 10**34\nx /= 1\nprint(f'{int(sqrt(x + 0.5))}')",
    ],
)
def test_python_with_exact_reals_loses_no_digits(text):
    variant, _lines = named("python").rewrites.with_exact_reals(text)
    printed = subprocess.run([sys.executable, "-c", variant.text], capture_output=True, text=True).stdout
    assert printed == f"{10**17}\n"


def test_rust_that_means_to_wrap_round_is_not_widened_into_a_reference():
    text = "fn main() { let mut h: i32 = 7; let u: u32 = 1; h = h * 31; }"
    widened_for = named("rust").rewrites.widened_for
    assert [variant.text for variant in widened_for(text, 1)] == [text.replace("i32", "i64")]
    assert not list(widened_for(text.replace("h * 31", "h.wrapping_mul(31)"), 1))


@pytest.mark.parametrize(
    "said",
    [
        "thread 'main' panicked at my.rs:3:5:\nattempt to add with overflow\n",
        "thread 'main' panicked at 'attempt to add with overflow', my.rs:3:5\n",
    ],
)
def test_an_overflow_is_read_from_the_panic_of_a_new_or_an_old_rust(said):
    run = Run("runtime_error", 101, 0, b"", said.encode())
    assert [fault.line for fault in named("rust").checks.faults(run, "", "my.rs")] == [3]


def test_javacs_options_in_the_environment_make_another_build(monkeypatch):
    toolchain = named("java").toolchain
    before = toolchain.setting("javac")
    monkeypatch.setenv("JDK_JAVAC_OPTIONS", "--release 8")
    assert toolchain.setting("javac") != before
