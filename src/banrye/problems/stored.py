"""A package's tests, which stay on the disk until they are needed. They are the judge's, to the byte."""

from __future__ import annotations

from pathlib import Path

from banrye.files import read_at_most
from banrye.problems.problem import Case

MAX_INPUT_MEGABYTES = 128


def loaded(case: Case) -> Case:
    if not case.stored:
        return case
    given, answer = case.stored
    return case._replace(input=_contents(given), expected=_contents(answer) if answer else None, stored=None)


def stored_bytes(case: Case) -> int:
    return sum(path.stat().st_size for path in case.stored or () if path)


def _contents(path: Path) -> bytes:
    """A package that was made or unpacked on Windows has its line ends, and may have a byte-order mark."""
    with path.open("rb") as file:
        data = read_at_most(file, MAX_INPUT_MEGABYTES, path)
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
