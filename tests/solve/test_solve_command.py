import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import pytest

from banrye import __version__

OFFICIAL = Path(__file__).resolve().parents[3] / "shared" / "data" / "cses-1097"
REMOTE = "5457\n3\n6 7 8\n"
CARDS = "2\n4\n1 2 5 2\n9\n1 1 1 1 2 2 2 2 2\n"

SPELLINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "one line": lambda text: text.replace("\n", " "),
    "no final newline": str.rstrip,
}


def printed(done):
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(done):
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = done.stderr.splitlines()
    return message


@pytest.mark.parametrize(
    ("problem", "text", "answer"),
    [
        ("1107", REMOTE, "6\n"),
        ("remote", REMOTE, "6\n"),
        ("11062", CARDS, "6\n8\n"),
        ("cards", CARDS, "6\n8\n"),
        ("cses-1097", "4\n4 5 1 3\n", "8\n"),
        ("atcoder-dp-l", "4\n10 80 90 30\n", "10\n"),
        ("atcoder-dp-l", "3\n10 100 10\n", "-80\n"),
        pytest.param("1107", "14124\n0\n", "5\n", id="third line absent"),
        pytest.param("1107", "14124\n0\n\n", "5\n", id="third line empty"),
        pytest.param("1107", "5457\n4\n6 7 8 8\n", "6\n", id="a broken digit twice"),
        pytest.param("1107", f"{10**3999} 1 0", "4000\n", id="4,000 digits"),
        pytest.param("cards", f"1 3 {10**30} -5 0", f"{10**30 - 5}\n", id="any integers"),
        pytest.param("cards", "1 0", "0\n", id="no cards"),
        pytest.param("cards", "1 200001" + " 1" * 200_001, "100001\n", id="many cards"),
        pytest.param("cards", "51" + " 1 7" * 51, "7\n" * 51, id="many games"),
    ],
)
def test_answers(banrye, problem, text, answer):
    assert printed(banrye("solve", problem, stdin=text)) == answer


@pytest.mark.skipif(not OFFICIAL.is_dir(), reason="the official CSES tests are not beside the checkout")
@pytest.mark.parametrize("number", range(1, 16))
def test_official_cses_tests(banrye, number):
    answer = printed(banrye("solve", "cses-1097", OFFICIAL / f"{number}.in"))
    assert answer.split() == (OFFICIAL / f"{number}.out").read_text().split()


@pytest.mark.parametrize(
    ("problem", "text", "witness"),
    [
        ("1107", REMOTE, {"presses": 6, "typed": 5455, "steps": 2}),
        ("1107", "99 0", {"presses": 1, "typed": None, "steps": -1}),
        ("cards", "1 1 7", {"games": [{"first": 7, "second": 0, "moves": "L"}]}),
        ("cses-1097", "3 -1 2 5", {"games": [{"first": 4, "second": 2, "moves": "RRL"}]}),
        ("atcoder-dp-l", "2 9 4", {"games": [{"first": 9, "second": 4, "moves": "LL"}]}),
    ],
)
def test_json_adds_the_witness(banrye, problem, text, witness):
    assert json.loads(printed(banrye("solve", problem, "--json", stdin=text))) == witness


def test_a_file_or_a_dash(banrye, tmp_path):
    (tmp_path / "내 입력.txt").write_text(REMOTE)
    assert printed(banrye("solve", "1107", "내 입력.txt")) == "6\n"
    assert printed(banrye("solve", "1107", "-", stdin=REMOTE)) == "6\n"
    assert json.loads(printed(banrye("solve", "1107", "--json", "내 입력.txt")))["presses"] == 6


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    ("problem", "text", "answer"),
    [("1107", REMOTE, "6\n"), ("cards", CARDS, "6\n8\n")],
    ids=["1107", "cards"],
)
def test_spacing_does_not_matter(banrye, spelling, problem, text, answer):
    assert printed(banrye("solve", problem, stdin=SPELLINGS[spelling](text))) == answer


@pytest.mark.parametrize(
    ("problem", "text", "line", "cause"),
    [
        ("1107", "5457\n3\n6 7\n", 3, "ends too soon"),
        ("1107", "5457\n3\n6 7 8\n9\n", 4, "too many"),
        ("1107", "5457\nthree\n6 7 8\n", 2, "three"),
        ("1107", "5457\r\n\r\n1\r\n10\r\n", 4, "at most 9"),
        ("1107", "5457\n1\n-1\n", 3, "at least 0"),
        ("1107", "-5\n0\n", 1, "at least 0"),
        ("cards", "2\n1\n5\n", 3, "ends too soon"),
        ("cards", "1\n2\n1 2.5\n", 3, "2.5"),
        ("cards", "1\n1\n1_000\n", 3, "1_000"),
        ("cses-1097", f"{10**12}\n1 2 3\n", 1, "at most 10000000"),
        ("cses-1097", f"{10**7 + 1}\n1 2 3\n", 1, "at most 10000000"),
        ("cses-1097", f"{10**7}\n1 2 3\n", 2, "ends too soon"),
        pytest.param("1107", "1" * 4001 + "\n0\n", 1, "digits", id="4,001 digits"),
        pytest.param("cses-1097", "1\n" + "1" * 5000, 2, "digits", id="a card of 5,000 digits"),
    ],
)
def test_bad_input_gets_its_line_and_cause(banrye, problem, text, line, cause):
    message = refusal(banrye("solve", problem, stdin=text))
    assert f"line {line}:" in message
    assert cause in message
    assert len(message) < 200


@pytest.mark.parametrize("content", [b"", b" \n", b"\x89PNG\xff\x00\x1b[2J"])
def test_a_file_without_numbers(banrye, tmp_path, content):
    (tmp_path / "case.txt").write_bytes(content)
    message = refusal(banrye("solve", "1107", "case.txt"))
    assert "case.txt" in message
    assert message.isprintable()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["1107", "absent.txt"], "absent.txt: no such file"),
        (["1107", "."], "folder"),
        (["remot"], "Did you mean remote?"),
        (["11602"], "Did you mean 11062?"),
        (["zzzz"], "banrye list"),
    ],
)
def test_bad_arguments(banrye, arguments, cause):
    assert cause in refusal(banrye("solve", *arguments))


@pytest.mark.parametrize("games", [1, 50_000])
def test_a_closed_pipe_ends_quietly(games):
    with subprocess.Popen(["banrye", "solve", "cards"], stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        _output, errors = process.communicate(f"{games}{' 1 7' * games}".encode(), timeout=60)
    assert (process.returncode, errors) == (0, b"")


@contextmanager
def solving_at_a_terminal():
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        ["banrye", "solve", "1107"],
        stdin=terminal,
        stdout=PIPE,
        stderr=PIPE,
    ) as process:
        try:
            yield process, keyboard
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


def test_a_terminal_is_told_what_is_awaited_and_one_ctrl_d_ends_the_input():
    with solving_at_a_terminal() as (process, keyboard):
        os.write(keyboard, REMOTE.encode() + b"\x04")
        answer, prompt = process.communicate(timeout=60)
    assert (process.returncode, answer) == (0, b"6\n")
    assert b"Waiting for an input to 1107" in prompt
    assert b"Ctrl-D" in prompt


def test_ctrl_c_ends_quietly():
    with solving_at_a_terminal() as (process, _keyboard):
        assert process.stderr.readline().startswith(b"Waiting")
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == 130


def test_list_names_every_problem(banrye):
    names = printed(banrye("list")).replace(",", " ").split()
    assert {"1107", "remote", "11062", "cards", "cses-1097", "atcoder-dp-l"} <= set(names)


def test_version_and_help(banrye):
    assert printed(banrye("--version")) == f"banrye {__version__}\n"
    assert "| banrye solve 1107" in printed(banrye("--help"))
    assert "| banrye solve 1107" in printed(banrye("solve", "--help"))


def test_python_dash_m():
    command = [sys.executable, "-m", "banrye", "solve", "1107"]
    assert printed(subprocess.run(command, input=REMOTE, capture_output=True, text=True)) == "6\n"


def test_solve_imports_nothing_heavy(banrye):
    done = banrye("solve", "1107", stdin=REMOTE, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "banrye.remote" in imported
    assert not imported & {"rich", "yaml", "jinja2", "dataclasses", "typing", "subprocess", "banrye.finder"}
