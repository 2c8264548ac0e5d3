"""From the PROBLEM argument of `check` to a Problem."""

from __future__ import annotations

import os
from dataclasses import replace
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path

from banrye.errors import BanryeError
from banrye.formats.read import read
from banrye.formats.write import write
from banrye.i18n import _
from banrye.problems import builtin
from banrye.problems.builtin.kinds import Builtin
from banrye.problems.folder import holds_problem, load_folder, load_format_file
from banrye.problems.packages import is_package, package_around
from banrye.problems.problem import Case, Problem
from banrye.running.runs import Limits


def find_beside(solution: Path) -> Problem:
    """The problem that a solution's own folder holds."""
    solution.stat()  # a misspelt solution is the likelier mistake
    if package := package_around(solution):
        return load_folder(package, solution)
    if solution.is_dir():
        raise BanryeError(_("{path} is a folder; give the solution's file after it").format(path=solution))
    return replace(load_folder(solution.parent, solution), implied=True)


def find(name: str, archive: Path | None, solution: Path | None = None, folder: Path = Path()) -> Problem:
    """An explicit archive comes first, then built-in problems, paths, and the archive in the environment."""
    path, known = folder / name, builtin.lookup(name)
    if archive and (found := _in_archive(archive, name)):
        return load_folder(found)
    if known:
        return from_builtin(known)
    if path.is_file() and path.suffix in (".zip", ".kpp"):
        raise BanryeError(_("{path} is an archive; unpack it, and give its folder").format(path=name))
    if path.is_file() and path.name in ("problem.yaml", "problem.xml") and is_package(path.parent):
        return load_folder(path.parent, solution)
    if path.is_file():
        return load_format_file(path, solution)
    if holds_problem(path) or (os.sep in name and path.is_dir() and not archive):
        return load_folder(path, solution)
    clone = archive or os.environ.get("BANRYE_ARCHIVE")
    if clone and (found := _in_archive(Path(clone), name)):
        return load_folder(found)
    if path.is_dir() and not archive:
        return load_folder(path, solution)
    if archive or (clone and not path.suffix):
        raise BanryeError(_("no problem {name!r} in the archive {archive}").format(name=name, archive=clone))
    if path.suffix or os.sep in name:
        raise BanryeError(f"{name}: " + _("no such file or folder"))
    hint = _("For other problems, give a folder, a format file or --archive.")
    if solution:
        hint += " " + _("Or leave {name} out, and give its statement with --from.")
    # 1000 is no slip for 1107, and a check against the wrong problem would fail a right solution.
    raise BanryeError(f"{builtin.unknown(name, may_guess=name.isalpha())}\n{hint.format(name=name)}")


def problems_of(archive: Path) -> Path:
    """The folder that holds them."""
    root = archive.expanduser() / "testcase"
    if not root.is_dir():
        raise BanryeError(_("{archive} is not an archive: it has no testcase folder").format(archive=archive))
    return root


def _in_archive(archive: Path, name: str) -> Path | None:
    root = problems_of(archive)
    return next((path for path in (root / "boj" / name, root / name) if holds_problem(path)), None)


def from_builtin(problem: Builtin) -> Problem:
    lines = [line for line in problem.file("cases.txt").splitlines() if not line.startswith("#")]
    records = [read(problem.format, " ".join(map(_expand, line.split())).encode()) for line in lines]
    return Problem(
        problem.id,
        Limits(problem.seconds, problem.megabytes),
        problem.format,
        tuple(
            Case(write(problem.format, values).encode(), values, kind="fixed", origin="cases.txt")
            for values in records
        ),
        curated=True,
        answer=problem.answer,
        describe=problem.describe,
        mistakes=import_module(f"{problem.package}.mistakes").MISTAKES,
        tolerance=0,
        allowances=problem.judge == "acmicpc.net",  # the other judges give every language the same limits
    )


def _expand(word: str) -> str:
    pattern, _star, count = word.partition("*")
    return " ".join(islice(cycle(pattern.split(",")), int(count or 1)))
