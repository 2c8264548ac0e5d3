"""Which files a new folder gets, written all or none."""

from __future__ import annotations

import hashlib
import os
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from banrye.checking.starting.holdings import Holdings
from banrye.checking.starting.request import Started, Starting, Statement
from banrye.errors import BanryeError
from banrye.files import STORE, create_all
from banrye.finder.remarks import Remark
from banrye.i18n import _
from banrye.problems.folder import holds_problem
from banrye.problems.layouts import helpers_in, pairs_in
from banrye.problems.packages import is_package


def start_folder(
    request: Starting,
    path: Path | str,
    statement: Statement | None = None,
    *,
    checker: bool = False,
    interactor: bool = False,
) -> Started:
    """`checker` and `interactor` add one to start from. If any of its files exists, none is written.

    With a statement and a model, the folder is given whatever it lacks, and the checker is the model's.
    """
    folder = request.folder / path
    if folder.is_file():
        raise BanryeError(_("{path} is a file; new takes a folder").format(path=path))
    present = _names(folder)
    extras = {"checker.py": _starter("checker.py")} if checker and not (statement and request.model) else {}
    if interactor:
        extras["interactor.py"] = _starter("interactive", "interactor.py")
    if statement:
        started = _from_statement(request, Path(path), statement, extras, may_exist=bool(request.model))
        return _completed(request, started, statement, needs_checker=checker)
    can_be_learnt = is_package(folder) or any(
        helpers_in(folder, role) for role in ("correct", "generator", "validator.")
    )
    is_problem = can_be_learnt or holds_problem(folder) or bool(pairs_in(folder, None))
    remarks: tuple[Remark, ...] = ()
    if is_problem and extras:
        made = {}
    elif can_be_learnt and "format.txt" not in present and (text := _learnt(request, folder)):
        made, remarks = {"format.txt": text}, (Remark("learnt from the folder"),)
    elif is_problem:  # the example's reference and limits would take the place of its own
        made = {"format.txt": _starter("format.txt")}
    elif interactor:
        made = {name: _starter("interactive", name) for name in ("format.txt", "metadata.yaml")}
    else:
        made = {name: _starter(name) for name in ("format.txt", "correct.py", "metadata.yaml")}
        if helpers_in(folder, "brute"):  # `correct.py` would come before it
            del made["correct.py"]
    _write(request, made | extras, folder)
    return Started(Path(path), (*made, *extras), remarks, is_template=not remarks)


def drafted_folder(
    request: Starting,
    statement: Statement,
    problem: Path | str | None = None,
    *,
    solution: Path | str | None = None,
    has_reference: bool = False,
) -> Started:
    """For a check. A statement keeps its folder, and so the answers that were given about it.

    `solution` is never read. It says where else the user's own brute force and checker may lie.
    """
    mark = hashlib.sha256(" ".join(statement.text.split()).encode()).hexdigest()[:8]
    path = Path(problem or f"{STORE}/statement-{mark}")
    if (request.folder / path).is_file():
        raise BanryeError(_("{path} is a file; with --from, PROBLEM is a folder").format(path=path))
    beside = request.folder / solution if solution else None
    if beside:
        beside.stat()  # a misspelt name must not cost a prompt
    started = _from_statement(request, path, statement, {}, may_exist=True)
    return _completed(request, started, statement, beside, has_reference)


def _from_statement(
    request: Starting, path: Path, statement: Statement, extras: dict[str, str], may_exist: bool
) -> Started:
    folder = request.folder / path
    if may_exist and (folder / "format.txt").exists():
        _write(request, extras, folder)
        return Started(path, tuple(extras))
    from banrye.checking.starting.drafted import drafted_files

    made, remarks = drafted_files(statement, folder, _names(folder))
    _write(request, made | extras, folder)
    return Started(path, (*made, *extras), tuple(remarks))


def _completed(
    request: Starting,
    started: Started,
    statement: Statement,
    solution: Path | None = None,
    has_reference: bool = False,
    needs_checker: bool = False,
) -> Started:
    """With what the model adds, and what the folder then holds and lacks."""
    folder = request.folder / started.path
    holdings = Holdings(folder, solution, has_reference)
    if request.model and holdings.is_interactive:
        started = replace(started, remarks=(*started.remarks, Remark("interactive, so not asked")))
    elif request.model:
        from banrye.checking.starting.commission import commissioned

        started = commissioned(request, started, statement, holdings, needs_checker)
    return replace(
        started, doubts=holdings.doubts(), lacks=holdings.lacks(), model_written=holdings.by_model()
    )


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
