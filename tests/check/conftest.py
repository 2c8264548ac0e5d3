import json
import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path):
    """Write a file in the working folder, and give back its name."""

    def write(name, contents):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return name

    return write


@pytest.fixture
def folder(write):
    def folder(name, files):
        for file, contents in files.items():
            write(f"{name}/{file}", contents)
        return name

    return folder


@pytest.fixture
def double(folder):
    """A problem: print twice N."""
    return folder("double", {"format.txt": "N: 0..20\n", "correct.py": "print(2 * int(input()))\n"})


@pytest.fixture
def single(folder):
    """A problem with one input, 3, whose answer is 6: for programs that are slow to run."""
    return folder("single", {"1.in": "3\n", "1.out": "6\n", "metadata.yaml": "memoryLimitMb: 64\n"})


@pytest.fixture
def right(write):
    return write("right.py", "n = int(input())\nprint(n + n)\n")


@pytest.fixture
def wrong(write):
    """A solution to `double` that is one too high from 7 on."""
    return write("wrong.py", "n = int(input())\nprint(2 * n + (n >= 7))\n")


@pytest.fixture
def check(banrye):
    """The JSON report of a check with no budget and no diagnosis, unless the options ask for them."""

    def check(*args, diagnosis=False, **options):
        skip = [] if diagnosis else ["--no-diagnosis"]
        done = banrye("check", "--json", "--budget", 0, "--seed", 1, *skip, *args, **options)
        assert done.returncode in (0, 1, 3), done.stderr
        report = json.loads(done.stdout)
        assert done.returncode == {"passed": 0, "inconclusive": 3}.get(report["verdict"], 1)
        return report

    return check


@pytest.fixture
def refusal(banrye):
    """The message of a check that ends with exit code 2."""

    def refusal(*args, **options):
        done = banrye("check", "--budget", 0, "--seed", 1, *args, **options)
        assert (done.returncode, done.stdout) == (2, ""), done.stderr
        return done.stderr

    return refusal


@pytest.fixture
def start():
    """Start a check in the background, in its own process group as a shell would."""
    started = []

    def start(*args, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = ["banrye", "check", *map(str, args)]
        started.append(subprocess.Popen(command, encoding="utf-8", start_new_session=True, **options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def eventually():
    """Whether a condition comes true, however busy the machine is."""

    def eventually(condition):
        deadline = time.monotonic() + 60
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.02)
        return bool(condition())

    return eventually


@pytest.fixture
def leftovers(tmp_path, monkeypatch):
    """The files in the checks' temporary folder and, where there is /proc, the processes working in it."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))

    def leftovers():
        found = list(scratch.iterdir())
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.readlink(process / "cwd").startswith(str(scratch)):
                    found.append(process)
        return found

    return leftovers
