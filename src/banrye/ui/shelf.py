"""What there is to choose from: the problems and programs under the page's folder, and known problems."""

from __future__ import annotations

import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from banrye import files, languages
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.problems import builtin
from banrye.problems.folder import holds_problem
from banrye.problems.layouts import is_named
from banrye.problems.metadata import load_metadata

_DEPTH, _FOLDERS = 3, 2000  # so that the page still opens at once in a home folder
_PROGRAMS, _FOUND = 200, 30
_NOT_THE_USERS = ("node_modules", "__pycache__", "site-packages", "venv", "target")
_OF_A_PROBLEM = re.compile(
    r"(format\.txt|metadata\.yaml|problem\.(yaml|xml)|statement\..*|(correct|generator).*|.*\.in)"
)
_OF_SAMPLES = ("test", "tests", "samples")
NEVER_SOLUTIONS = ("generator", "singlegen", "validator", "checker", "interactor")
_REFERENCES = ("correct", "brute")
_NO_TEXT = re.compile(r"[\0-\x1f\ud800-\udfff]")  # a name that is not UTF-8 comes with the latter
_TITLE = re.compile(r"""^title: *["']?(.*?)["']? *$""", re.MULTILINE)


class Listed(NamedTuple):
    """A known problem's folder bears its name, and holds only the user's programs."""

    id: str  # its folder's path from the root
    title: str
    kind: Literal["folder", "built-in", "archive"] = "folder"


class ProblemShelf:
    def __init__(self, root: Path, archive: Path | None) -> None:
        self.root, self.archive = root.resolve(), archive

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def problem(self, id: str) -> Listed:
        folder = files.inside(self.root, id)
        if not folder.is_dir() or id != os.path.normpath(id) or os.path.isabs(id):
            raise BanryeError(f"{id}: " + _("no such file or folder"))
        known = None if holds_problem(folder) else self.known(folder.name)
        return known._replace(id=id) if known else Listed(id, _title(folder) or folder.name)

    def known(self, name: str) -> Listed | None:
        if problem := self._built_in.get(name):
            return Listed(name, _(problem), "built-in")
        if self.archive and re.fullmatch(r"\w[\w-]*", name):
            found = self.archive / "testcase" / "boj" / name
            return Listed(name, _title(found) or name, "archive") if holds_problem(found) else None
        return None

    def problems(self) -> list[str]:
        """The latest first."""
        found = []
        for folder, names in self._walk(self.root, into_problems=False):
            if any(map(_OF_A_PROBLEM.fullmatch, names)) or (folder != self.root and self.known(folder.name)):
                # Other tools keep a problem's samples in a folder of their own.
                found.append(folder.parent if folder.name in _OF_SAMPLES and folder != self.root else folder)
        found += [
            each for each in self.root.glob(f"{files.STORE}/statement-*") if files.is_inside(self.root, each)
        ]
        return [self.name_of(each) for each in sorted(set(found), key=_age)]

    def programs(self, folder: Path | None = None) -> list[str]:
        """Those that may be a solution or a reference, the latest first: in one folder, or anywhere."""
        listings = [(folder, os.listdir(folder))] if folder else self._walk(self.root)
        found = (
            place / name
            for place, names in listings
            for name in names
            if languages.by_suffix(Path(name))
            and is_listed(name)
            and not is_named(Path(name), *NEVER_SOLUTIONS)
        )
        latest = sorted(found, key=_age)[:_PROGRAMS]
        return [self.name_of(path) for path in latest if path.is_file() and files.is_inside(self.root, path)]

    def likeliest(self, folder: Path) -> dict[str, str]:
        """Its solution and its reference, where it has them."""
        programs = self.programs(folder)
        references = [each for stem in _REFERENCES for each in sorted(programs) if is_named(Path(each), stem)]
        solutions = [each for each in programs if each not in references]
        return {
            role: found[0] for role, found in (("solution", solutions), ("reference", references)) if found
        }

    def search(self, words: str) -> list[Listed]:
        """Among the known problems. The archive is too large to list unasked."""
        wanted = words.casefold().split()
        found = [Listed(id, _(title), "built-in") for id, title in self._built_in.items()]
        found += [each for each in self._archived if each.id not in self._built_in] if wanted else []
        found = [
            each for each in found if all(word in f"{each.id} {each.title}".casefold() for word in wanted)
        ]
        found.sort(key=lambda each: ([each.id] != wanted, not each.id.startswith(tuple(wanted))))
        return found[:_FOUND]

    def _walk(self, top: Path, into_problems: bool = True) -> Iterator[tuple[Path, list[str]]]:
        """Breadth first, and through no link."""
        queue = deque([(top, 0)])
        for _count in range(_FOLDERS):
            if not queue:
                return
            folder, depth = queue.popleft()
            try:
                entries = list(os.scandir(folder))
            except OSError:
                continue
            yield folder, [each.name for each in entries]
            is_problem = depth and any(_OF_A_PROBLEM.fullmatch(each.name) for each in entries)
            if depth < _DEPTH and (into_problems or not is_problem):
                below = (each for each in entries if each.is_dir(follow_symlinks=False))
                queue += [(folder / each.name, depth + 1) for each in below if is_listed(each.name)]

    @cached_property
    def _built_in(self) -> dict[str, str]:
        return {problem.id: problem.title for problem in builtin.catalogue()}

    @cached_property
    def _archived(self) -> list[Listed]:
        """Thousands of titles, so they are found without parsing each file."""
        found = []
        for path in self.archive.glob("testcase/boj/*/metadata.yaml") if self.archive else ():
            with suppress(OSError):
                title = _TITLE.search(path.read_text("utf-8", "replace"))
                found.append(Listed(path.parent.name, title[1] if title else "", "archive"))
        return sorted(found, key=lambda each: (len(each.id), each.id))


def is_listed(name: str) -> bool:
    """Not if it is hidden, another tool's, or no text."""
    return not name.startswith(".") and name not in _NOT_THE_USERS and not _NO_TEXT.search(name)


def _age(path: Path) -> float:
    try:
        return -path.stat().st_mtime
    except OSError:
        return 0


def _title(folder: Path) -> str:
    path = folder / "metadata.yaml"
    return "" if path.is_symlink() else _title_in(path, _age(path))


@lru_cache(maxsize=4096)
def _title_in(path: Path, _age: float) -> str:
    with suppress(BanryeError, OSError):
        return str(load_metadata(path)[0].get("title", ""))[:200]
    return ""
