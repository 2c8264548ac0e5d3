"""`verify --save`: new tests go beside the others, under names that are free."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from banrye.errors import BanryeError
from banrye.files import create_all
from banrye.i18n import _
from banrye.problems.problem import Case, Problem
from banrye.setting.flaws import NewTest


def save_tests(problem: Problem, tests: Sequence[NewTest]) -> list[Path]:
    """All of them or none. Gives each one's input file."""
    files: dict[Path, bytes] = {}
    paths = []
    for test in tests:
        folder, suffix = _place(problem, test)
        stem = (
            re.sub(r"[^a-z0-9]+", "-", test.purpose.lower().replace("sample", "")).strip("-")[:40] or "wrong"
        )
        free = (folder / f"added-{stem}-{number}.in" for number in count(1))
        path = next(each for each in free if each not in files and not _is_taken(each))
        files |= {path: test.case.input, path.with_suffix(suffix): test.case.expected or b""}
        paths.append(path)
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
    create_all(files)
    return paths


def _place(problem: Problem, test: NewTest) -> tuple[Path, str]:
    """The folder, and the answer's suffix."""
    assert problem.path
    if test.group and test.group.folder:
        return test.group.folder, ".ans"
    if problem.groups:
        message = _("{name} lists its tests in a file of its own, which --save does not change")
        raise BanryeError(message.format(name=problem.path))
    models = sorted(filter(_is_named_plainly, problem.tests), key=lambda case: not problem.is_sample(case))
    paths = [problem.path / "1.in", *(Path(case.origin) for case in models)]
    secret = [path for path in paths if path.parent == problem.path or "sample" not in path.parent.name]
    return secret[-1].parent, ".ans" if secret[-1].with_suffix(".ans").exists() else ".out"


def _is_named_plainly(case: Case) -> bool:
    """NAME.in, with any answer beside it. Such a pair would not be found among tests of another layout."""
    path = Path(case.origin)
    is_paired = any(path.with_suffix(suffix).exists() for suffix in (".ans", ".out"))
    return path.suffix == ".in" and (is_paired or case.expected is None)


def _is_taken(path: Path) -> bool:
    return any(os.path.lexists(path.with_suffix(suffix)) for suffix in (".in", ".ans", ".out"))
