"""Where people and their tools keep samples, and how they name an input and its answer."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from banrye import languages
from banrye.files import STORE

_ANSWERS = (".ans", ".out")  # beside an .ans, the .out is most often what a program printed
_LEFTOVERS = (".md", ".h", ".hpp", ".o", ".class", ".exe", ".bak", ".orig", ".swp")
_SHELVES = ("test", "tests", "testcases", "sample", "samples", "examples", "data")
_SNIFFED_BYTES = 1024
_PACKAGE = ("data/sample", "data/secret")  # Kattis and the ICPC; groups of tests are folders inside
# input1.txt, in1.txt, a_input0.txt, sample-1-input.txt, sampleInput1, in.1
_INPUT_WORD = re.compile(r"(?<![a-zA-Z])(?:in(?:put)?|In(?:put)?|IN(?:PUT)?)(?![a-zA-Z])|Input(?![a-z])")
_ANSWER_WORDS = ("ans", "answer", "expected", "expected_output", "expected-output", "exp")
_OUTPUT_WORDS = ("output", "out")


class Pair(NamedTuple):
    input: Path
    answer: Path | None
    label: str  # the part of its path that may name a problem
    certain: bool = False  # it is a fixed case by banrye's own rules, so a fault in it is an error


def is_leftover(path: Path) -> bool:
    """Whether it is an answer, a note, a header, a backup or a build: neither a program nor an input."""
    return path.suffix in _LEFTOVERS or path.name.endswith("~") or any(map(_ANSWERS.count, path.suffixes))


def is_named(path: Path, *starts: str) -> bool:
    """In either case, since Java has its files start with a capital."""
    return path.name.lower().startswith(starts)


def helpers_in(folder: Path, role: str) -> list[Path]:
    """The programs whose names start so.

    One in a language that banrye lacks, or a stray build of a source, gives way to one that it knows.
    """
    named = (path for path in entries(folder).values() if is_named(path, role) and path.is_file())
    found = [path for path in named if not is_leftover(path) and path.suffix not in (".txt", ".in")]
    return [path for path in found if languages.by_suffix(path)] or found


def natural_order(name: str) -> list[str | int]:
    """Puts sample-2 before sample-10."""
    return [int(part) if place % 2 else part for place, part in enumerate(re.split(r"([0-9]+)", name))]


def fixed_pairs(folder: Path) -> list[Pair]:
    """Those that are named by banrye's own rules."""
    files = entries(folder)
    return [
        Pair(path, _answer_by_suffix(path, files), path.name, certain=True)
        for path in files.values()
        if _is_fixed_case(path)
    ]


def pairs_in(folder: Path, stem: str | None) -> list[Pair]:
    """`stem` is a solution's name: folders called so hold samples too."""
    found = fixed_pairs(folder)
    taken = {pair.input for pair in found}
    found += [pair for pair in _shelf(folder) if pair.input not in taken]
    shelves = [(folder / name, "") for name in _SHELVES]
    if stem and stem not in _SHELVES:
        shelves += [(shelf / stem, stem) for shelf, _label in [(folder, ""), *shelves]]
        shelves += [(folder / stem / name, stem) for name in _SHELVES]
    for shelf, label in shelves:
        found += [pair._replace(label=label or pair.label) for pair in _shelf(shelf)]
    for part in _PACKAGE:
        for group, _folders, _files in sorted(os.walk(folder / part)):
            # 1.in.statement and 1.in.download are only for show.
            found += [pair._replace(label="") for pair in _shelf(Path(group)) if pair.input.suffix == ".in"]
    if folder.parent.name == STORE:  # a statement's folder, where a check also saves what it finds
        found = [
            pair for pair in found if pair.answer or pair.input.stem not in ("counterexample", "original")
        ]
    return list({pair.input: pair for pair in reversed(found)}.values())[::-1]


def scratch_pair(folder: Path) -> Pair | None:
    """An `input.txt`, with the `output.txt` that may be an answer, or only what a program last printed."""
    files = entries(folder)
    for name in ("input.txt", "in.txt", "input", "in"):
        if name in files and files[name].is_file():
            outputs = (files.get(name.replace(name.partition(".")[0], word)) for word in _OUTPUT_WORDS)
            return Pair(files[name], next(filter(_is_data, filter(None, outputs)), None), "")
    return None


def entries(folder: Path) -> dict[str, Path]:
    """What is not hidden, by name. A folder that is missing or closed to us holds nothing."""
    try:
        return {name: folder / name for name in sorted(os.listdir(folder)) if name[0] not in ".#"}
    except OSError:
        return {}


def _is_data(path: Path) -> bool:
    """Whether it is a file, and no program or other binary: `g++ a.cpp` leaves an `a.out` beside `a.in`."""
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            start = file.read(_SNIFFED_BYTES)
    except OSError:
        return True  # reading it in earnest will say what is wrong
    # UTF-16 has single zero bytes, or two where a Latin letter meets another script.
    return not (start.startswith(b"#!/") or b"\0\0\0" in start)


def _shelf(folder: Path) -> Iterator[Pair]:
    files = entries(folder)
    for name, path in files.items():
        if name in ("in", "input", "inputs") and path.is_dir():
            yield from _twin_folders(path, files)
        elif is_leftover(path) or languages.by_suffix(path) or not path.is_file():
            continue
        elif ".in" in path.suffixes:
            yield Pair(path, _answer_by_suffix(path, files), name)
        elif _INPUT_WORD.search(name) and re.fullmatch(r"(\.(txt|input|\d+))?", path.suffix):
            numbered = any(map(str.isdigit, name))
            answer = _answer_by_word(name, files, _ANSWER_WORDS + _OUTPUT_WORDS * numbered)
            if answer or numbered:
                yield Pair(path, answer, name)


def _twin_folders(inputs: Path, beside: dict[str, Path]) -> Iterator[Pair]:
    """in/ and out/, as AtCoder publishes its tests; input/input00.txt and output/output00.txt."""
    twins = (beside[name] for name in ("ans", "out", "output", "outputs") if name in beside)
    answers = entries(next(twins, inputs / "none"))
    for name, path in entries(inputs).items():
        answer = answers.get(name) or _answer_by_word(name, answers, _ANSWER_WORDS + _OUTPUT_WORDS)
        if answer and _is_data(answer) and path.is_file() and not is_leftover(path):
            yield Pair(path, answer, name)


def _is_fixed_case(path: Path) -> bool:
    named_so = (
        path.is_file() if ".in" in path.suffixes else path.name.startswith("testcase") and _is_data(path)
    )
    return named_so and not (is_leftover(path) or languages.by_suffix(path))


def _answer_by_suffix(path: Path, files: dict[str, Path]) -> Path | None:
    before, dot_in, after = path.name.rpartition(".in")
    names = (before + suffix + after if dot_in else path.stem + suffix for suffix in _ANSWERS)
    return next((files[name] for name in names if name in files and _is_data(files[name])), None)


def _answer_by_word(name: str, files: dict[str, Path], words: tuple[str, ...]) -> Path | None:
    for found in reversed(list(_INPUT_WORD.finditer(name))):
        for word in words:
            spelt = word.upper() if found[0].isupper() else word.title() if found[0].istitle() else word
            if (answer := files.get(name[: found.start()] + spelt + name[found.end() :])) and _is_data(
                answer
            ):
                return answer
    return None
