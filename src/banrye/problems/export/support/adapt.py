"""Runs programs that follow testlib's way as a Kattis judge calls them. Written by banrye.

As an input validator:  adapt.py [ARGUMENTS] < INPUT
As an output validator: adapt.py INPUT ANSWER FEEDBACK/ < OUTPUT
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile

COMMANDS = {}  # type: dict[str, list[str]]
# Ways to write an input that no test has, and that a lax validator might let through.
ODDITIES = []  # type: list[bytes]

FOLDER = os.path.dirname(os.path.abspath(__file__))
REJECTIONS = (1, 2, 4, 8)
SCORE = re.compile(rb"^(?:points |partially correct \()(\d+(?:\.\d+)?)", re.MULTILINE)


def command(role: str, *arguments: str) -> "list[str]":
    return [*(word.replace("{folder}", FOLDER) for word in COMMANDS[role]), *arguments]


def score(errors: bytes) -> "float | None":
    found = SCORE.search(errors)
    return float(found[1]) if found else None


def validate(arguments: "list[str]") -> int:
    if "--subtask" in arguments:  # for the validator of the format
        del arguments[arguments.index("--subtask") :]
    given = sys.stdin.buffer.read()
    for odd in filter(None, (re.search(pattern, given) for pattern in ODDITIES)):
        print(f"Odd spacing, or a number spelt oddly, at byte {odd.start()}.", file=sys.stderr)
        return 43
    with tempfile.TemporaryFile() as file:  # some validators want a file, and not a pipe
        file.write(given)
        file.seek(0)
        return 43 if subprocess.call(command("validator", *arguments), stdin=file) else 42


def check(given: str, output: str, answer: str) -> "subprocess.CompletedProcess[bytes]":
    values = b"null"
    if "values" in COMMANDS:
        with open(given, "rb") as file:
            values = subprocess.check_output(command("values"), stdin=file)
    return subprocess.run(command("checker", given, output, answer), input=values, capture_output=True)


def trimmed(path: str, copy: str) -> str:
    with open(path, "rb") as file:
        lines = file.read().rstrip().split(b"\n")
    with open(copy, "wb") as file:
        file.write(b"\n".join(line.rstrip() for line in lines))
    return copy


def checked(given: str, output: str, answer: str) -> "tuple[int, bytes]":
    """Only full marks pass, and those are what the answer earns."""
    done = check(given, output, answer)
    if done.returncode == 0 and score(done.stderr) is None:
        return 0, done.stderr
    own = check(given, answer, answer)
    if own.returncode and score(own.stderr) is None:  # it wants no blanks at the end of a line or of a file
        answer = trimmed(answer, output + "-answer")
        done, own = check(given, trimmed(output, output), answer), check(given, answer, answer)
    points, full = score(done.stderr), score(own.stderr)
    if points is None:
        return done.returncode, done.stderr or done.stdout
    return int(not (points in (1, 100) if full is None else points >= full)), done.stderr


def judge(given: str, answer: str, feedback: str) -> int:
    output, status, said = os.path.join(feedback, "output"), 0, b""
    with open(output, "wb") as file:
        if "interactor" not in COMMANDS:
            shutil.copyfileobj(sys.stdin.buffer, file)
    if "interactor" in COMMANDS:
        done = subprocess.run(command("interactor", given, output, answer), stderr=subprocess.PIPE)
        status, said = 1 if done.returncode == -13 else done.returncode, done.stderr  # the solution left
        if score(said) is not None:
            status = int(score(said) not in (1, 100))
        if status == 0:  # the solution must end first
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            while sys.stdin.buffer.read(1 << 16):
                pass
    if status == 0 and "checker" in COMMANDS:
        status, said = checked(given, output, answer)
    for scratch in filter(os.path.exists, (output, output + "-answer")):
        os.remove(scratch)
    with open(os.path.join(feedback, "judgemessage.txt"), "wb") as file:
        file.write(said[-2000:])
    return 42 if status == 0 else 43 if status in REJECTIONS or b"Assertion" in said else 1


if __name__ == "__main__":
    sys.exit(validate(sys.argv[1:]) if "validator" in COMMANDS else judge(*sys.argv[1:4]))
