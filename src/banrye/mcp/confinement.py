"""An agent's paths stay inside the folder that the server was started in."""

from __future__ import annotations

import os
from pathlib import Path

from banrye.files import inside

_ROOT = Path()
_READ_THOUGH_HIDDEN = (".banrye", ".cph")


def confine(*paths: str | None) -> None:
    for path in filter(None, paths):
        inside(_ROOT, path)


def confine_problem(problem: str | None, solution: str = "") -> None:
    """With the links that a check might follow: those in the problem's folder and beside the solution."""
    confine(problem, solution, ".banrye")
    if solution and Path(solution).is_file():
        confine(
            *(str(each) for each in Path(solution).parent.iterdir() if each.is_symlink() and each.is_file())
        )
    named = [Path(each) for each in (problem or solution, ".banrye") if os.path.exists(each)]
    for top in {path if path.is_dir() else path.parent for path in named}:
        for folder, below, files in os.walk(top):
            confine(*filter(os.path.islink, (os.path.join(folder, name) for name in (*below, *files))))
            below[:] = [name for name in below if _may_be_read(Path(folder, name))]


def _may_be_read(folder: Path) -> bool:
    is_tools = (
        folder.name.startswith(".") or (folder / "pyvenv.cfg").exists() or folder.name == "node_modules"
    )
    return not is_tools or folder.name in _READ_THOUGH_HIDDEN
