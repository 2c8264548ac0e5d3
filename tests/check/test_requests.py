"""One process serves several checks, each with its own folder and language, and tells events as it goes."""

import ast
import inspect
import string
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import pytest

import banrye
from banrye.checking import events
from banrye.finder import Interrupted
from banrye.views import wording as wording_package
from banrye.views.wording import COMMANDS, WORDING


@pytest.mark.slow
def test_events_run_from_the_build_to_what_is_saved(double, wrong, write):
    told = []
    report = banrye.check(double, wrong, seed=1, input=write("my.in", "19"), events=told.append)
    kinds = list(dict.fromkeys(type(event).__name__ for event in told))
    expected = "Began StageBegan Built StageEnded Searched Failed Reduced Settled Diagnosed Saved"
    assert kinds == expected.split()
    failures = [
        event.failure.case.input for event in told if isinstance(event, events.Failed | events.Reduced)
    ]
    assert (failures, report.input) == ([b"19\n", b"7\n"], "7\n")


@pytest.mark.slow
def test_two_checks_at_once_keep_their_own_folder_and_language(folder):
    for name, times in (("en", 2), ("ko", 3)):
        right = f"print({times} * int(input()))"
        folder(name, {"p/format.txt": "N: 0..9\n", "p/correct.py": right, "my.py": f"{right}; 1 // 0"})

    def check(name):
        return banrye.check("p", "my.py", folder=name, locale=name, seed=1, jobs=1)

    with ThreadPoolExecutor(2) as pool:
        english, korean = pool.map(check, ("en", "ko"))
    assert english.mistake == ("division-by-zero", "a number is divided by zero")
    assert korean.mistake.id == "division-by-zero"
    assert not korean.mistake.summary.isascii()
    assert sorted(map(str, Path().rglob("counterexample.in"))) == [
        "en/.banrye/p/counterexample.in",
        "ko/.banrye/p/counterexample.in",
    ]


def test_cancelling_ends_a_search_that_would_go_on_for_days(folder, right, leftovers):
    problem = folder("p", {"format.txt": "N: 0..10^9\n", "correct.py": "print(2 * int(input()))"})
    cancel = banrye.Cancel()
    with pytest.raises(Interrupted) as stop:
        banrye.check(
            problem,
            right,
            budget=10**6,
            cancel=cancel,
            progress=lambda _stage, runs, _: runs > 99 and cancel(),
        )
    assert stop.value.report.runs > 99
    assert leftovers() == []


def test_cancelling_keeps_the_counterexample_so_far(double, wrong):
    cancel = banrye.Cancel()
    with pytest.raises(Interrupted) as stop:
        banrye.check(double, wrong, cancel=cancel, failing=lambda report: cancel())
    report = stop.value.report
    assert (report.verdict, report.warnings) == ("wrong_answer", [])
    assert Path(report.saved).read_text() == report.input


def remarks_made():
    for path in Path(banrye.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Remark":
                yield node.args[0].value, {each.arg for each in node.keywords}


def test_no_two_tables_word_the_same_kind():
    tables = [
        getattr(each, "WORDING", {}) for each in vars(wording_package).values() if inspect.ismodule(each)
    ]
    assert [kind for kind, count in Counter(chain(*tables)).items() if count > 1] == []


def test_every_remark_has_words_for_its_facts_and_no_words_are_unused():
    made = list(remarks_made())
    assert {kind for kind, _facts in made} == set(WORDING)
    for kind, facts in made:
        if isinstance(wording := WORDING[kind], str):
            wording += COMMANDS.get(kind, "")
            assert facts == {name for _, name, _, _ in string.Formatter().parse(wording) if name}, kind
        else:
            inspect.signature(wording).bind(**dict.fromkeys(facts))


@pytest.mark.slow
def test_a_problems_only_reference_is_told_that_nothing_was_compared_with_it(check, folder, write):
    problem = folder("p", {"format.txt": "N: 1..9\n", "correct.py": "print(input())"})
    assert "only reference" in check(problem, "p/correct.py")["warnings"][0]
    assert not check(problem, "p/correct.py", "--reference", write("b.py", "print(int(input()))"))["warnings"]


@pytest.mark.slow
def test_a_copy_saved_as_the_brute_force_earns_no_pass(banrye, check, folder):
    folder("p", {"format.txt": "N: 1..9\n", "brute.py": "print(input())", "my.py": "print(input())\r\n"})
    report = check("p/my.py")
    assert report["verdict"] == "inconclusive" and "the reference is the solution itself" in report["detail"]
    table = banrye("check", "p/my.py", "p/brute.py", "--budget", 0).stdout
    assert "p/my.py is the reference itself" in table and "only reference" in table
