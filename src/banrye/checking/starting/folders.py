"""Which files a new folder gets, written all or none, and what it then lacks."""

from __future__ import annotations

import hashlib
import os
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from banrye.checking.starting.request import DoubtLine, Part, Started, Starting, Statement
from banrye.errors import BanryeError
from banrye.files import create_all, read_text
from banrye.finder.remarks import Remark
from banrye.formats.doubts import count_doubts
from banrye.i18n import _
from banrye.problems.metadata import load_metadata


def start_folder(
    request: Starting,
    path: Path | str,
    statement: Statement | None = None,
    *,
    checker: bool = False,
    interactor: bool = False,
) -> Started:
    """`checker` and `interactor` add one to start from. If any of its files exists, none is written."""
    folder = request.folder / path
    present = _names(folder)
    extras = {"checker.py": _starter("checker.py")} if checker else {}
    if interactor:
        extras["interactor.py"] = _starter("interactive", "interactor.py")
    is_problem = any(
        name.startswith(("format.txt", "correct", "generator", "validator.")) for name in present
    )
    remarks: list[Remark] = []
    if statement:
        from banrye.checking.starting.drafted import drafted_files

        made, remarks = drafted_files(statement, folder, present)
    elif is_problem and extras:
        made = {}
    elif is_problem and "format.txt" not in present and (text := _learnt(request, folder)):
        made, remarks = {"format.txt": text}, [Remark("learnt from the folder")]
    elif interactor:
        made = {name: _starter("interactive", name) for name in ("format.txt", "metadata.yaml")}
    else:
        made = {name: _starter(name) for name in ("format.txt", "correct.py", "metadata.yaml")}
    made |= extras
    _write(request, made, folder)
    started = Started(Path(path), tuple(made), tuple(remarks), is_template=not (statement or remarks))
    return _surveyed(started, folder) if statement else started


def drafted_folder(request: Starting, statement: Statement, problem: Path | str | None = None) -> Started:
    """For a check. A statement keeps its folder, and so the answers that were given about it."""
    mark = hashlib.sha256(" ".join(statement.text.split()).encode()).hexdigest()[:8]
    path = Path(problem or f".banrye/statement-{mark}")
    folder = request.folder / path
    if folder.is_file():
        raise BanryeError(_("{path} is a file; with --from, PROBLEM is a folder").format(path=path))
    if (folder / "format.txt").exists():
        return _surveyed(Started(path), folder)
    return start_folder(request, path, statement)


def _surveyed(started: Started, folder: Path) -> Started:
    lines = enumerate(read_text(folder / "format.txt").split("\n"), 1)
    doubts = tuple(DoubtLine(number, line.strip()) for number, line in lines if count_doubts(line))
    return replace(started, doubts=doubts, lacks=_lacking(folder))


def _lacking(folder: Path) -> tuple[Part, ...]:
    def has(*starts: str) -> bool:
        return any(name.startswith(starts) for name in _names(folder))

    metadata = load_metadata(folder / "metadata.yaml")[0]
    is_interactive = metadata.get("interactive") or metadata.get("isInteractive")
    lacks: dict[Part, object] = {
        "reference": not is_interactive and not has("correct", "brute"),
        "checker": metadata.get("isSpecialJudge") and not has("checker."),
        "interactor": is_interactive and not has("interactor"),
    }
    return tuple(part for part, is_lacking in lacks.items() if is_lacking)


def _names(folder: Path) -> list[str]:
    return os.listdir(folder) if folder.is_dir() else []


def _write(request: Starting, made: dict[str, str], folder: Path) -> None:
    for name in made:
        if os.path.lexists(folder / name):
            raise BanryeError(_("{path} already exists; nothing was written").format(path=folder / name))
    if request.cancel.is_asked:
        raise KeyboardInterrupt
    folder.mkdir(parents=True, exist_ok=True)
    create_all({folder / name: text.encode() for name, text in made.items()})


def _starter(*path: str) -> str:
    return (files("banrye.problems") / "starter" / "/".join(path)).read_text("utf-8")


def _learnt(request: Starting, folder: Path) -> str | None:
    from banrye.checking.learnt_format import learnt_format

    return learnt_format(folder, request.sandbox)
