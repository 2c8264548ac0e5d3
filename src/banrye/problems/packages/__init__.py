"""Other tools' problem packages. What they say is put in a `Problem`'s own terms, and goes no further."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from banrye.problems.packages.package import Package

_DEEPEST_SOLUTION = 3  # submissions/accepted/folder


def is_package(folder: Path) -> bool:
    return _is_kattis(folder) or (folder / "problem.xml").is_file()


def package_at(folder: Path) -> Package | None:
    if _is_kattis(folder):
        from banrye.problems.packages.kattis import read_kattis

        return read_kattis(folder)
    if (folder / "problem.xml").is_file():
        from banrye.problems.packages.polygon import read_polygon

        return read_polygon(folder)
    return None


def package_around(solution: Path) -> Path | None:
    """The package among whose own solutions this one lies."""
    for below in Path(os.path.abspath(solution)).parents[:_DEEPEST_SOLUTION]:
        if below.name in ("submissions", "solutions") and is_package(below.parent):
            return below.parent if solution.is_absolute() else Path(os.path.relpath(below.parent))
    return None


def is_one_program(folder: Path) -> bool:
    """Whether it is a package's solution of several files."""
    above = Path(os.path.abspath(folder)).parent.parent
    return above.name == "submissions" and _is_kattis(above.parent) and folder.is_dir()


def _is_kattis(folder: Path) -> bool:
    parts = ("data", "submissions")
    return (folder / "problem.yaml").is_file() and any((folder / part).is_dir() for part in parts)
