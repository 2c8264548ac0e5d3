"""One problem as it is worked on: its chosen programs, its files' versions, its job and its results."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from banrye import files, i18n, languages
from banrye.errors import BanryeError
from banrye.i18n import _, speaking
from banrye.problems.confinement import confine
from banrye.problems.layouts import is_named
from banrye.problems.packages import is_package
from banrye.ui.creating import STATEMENT, Pasted, save_program
from banrye.ui.documents import Documents, is_editable
from banrye.ui.jobs import LOCALES, Errand, PageJob, WorkOrder
from banrye.ui.memory import Memory
from banrye.ui.results import Result, result_of
from banrye.ui.shelf import NEVER_SOLUTIONS, ProblemShelf, is_listed

Role = Literal["solution", "reference"]
ROLES: tuple[Role, ...] = get_args(Role)
_STEMS = {"solution": "solution", "reference": "brute"}  # the commands take `brute*` as a reference too
_MOST_FILES = 200
_PROSE = (".txt", ".md", ".tex")


@dataclass(frozen=True)
class Workshop:
    """What all the problems share."""

    shelf: ProblemShelf
    documents: Documents
    memory: Memory
    worker: Executor  # one job at a time, since two would spoil each other's timings
    options: dict[str, Any]  # the library's, from the command line
    news: Callable[[], None]
    relist: Callable[[], None]


class Workbench:
    def __init__(self, id: str, shop: Workshop) -> None:
        self.kind, self._shop = shop.shelf.problem(id).kind, shop
        self.id, self.folder = id, shop.shelf.root / id
        self.seen_at = time.monotonic()  # by a page
        self.job: PageJob | None = None
        self._lock = threading.RLock()
        self._jobs: dict[Errand, PageJob] = {}  # the latest of each that has something to show
        self._kept: dict[Errand, Result] = {}  # the `stamp` and `basis` of those from an earlier start
        for errand in get_args(Errand):
            if kept := shop.memory.get("stamp", id, errand):
                self._kept[errand] = kept
        self.chosen: dict[str, str] = shop.memory.get("chosen", id) or {}
        self._saved_elsewhere: set[str] = set()
        self._listed: list[str] | None = None  # the names in its folder, at the last look
        self._paths: list[str] = []  # of those that the page offers
        self.versions: dict[str, str] = {}
        self.versions = self._look()

    def path(self, name: str) -> str:
        return os.path.normpath(f"{self.id}/{name}")

    @property
    def statement(self) -> str:
        found = (name for name in self.versions if Path(name).name.startswith("statement."))
        return (
            self.path(STATEMENT)
            if self.path(STATEMENT) in self.versions
            else next(found, self.path(STATEMENT))
        )

    def choose(self, role: Role, program: str | Pasted, language: str = "") -> None:
        """A file by its path, or code to save as a new one. `language` is for a dialect."""
        shelf = self._shop.shelf
        if isinstance(program, Pasted):
            program = shelf.name_of(save_program(files.inside(shelf.root, self.id), _STEMS[role], program))
        path = files.inside(shelf.root, program)
        if not (languages.by_suffix(path) and path.is_file()):
            raise BanryeError(_("{path} is not a program or a problem's text").format(path=program))
        with self._lock:
            self.chosen = {**self.chosen, role: os.path.relpath(path, shelf.root)}
            if role == "solution":
                is_dialect = language and not languages.named(language).suffixes
                self.chosen["language"] = language if is_dialect else ""
            self._shop.memory.put(self.chosen, "chosen", self.id)
        self.look()

    def start(self, errand: Errand, typed: str = "", budget: float | None = None) -> None:
        """In place of the job that it has."""
        self._drop_emptied_reference()
        self.look()
        with self._lock:
            job = PageJob(self._order(errand, typed, budget), self._shop.news)
            if self.job:
                self._note(self.job)
                self.job.cancel()
            self.job = job
            self._shop.worker.submit(self._run, job)
        self._shop.news()

    def stop(self) -> None:
        if job := self.job:
            job.cancel()
            self._shop.news()

    def stamps(self) -> dict[str, Result]:
        """For each result: what tells it from the one before, and whether a file has changed since."""
        with self._lock:
            if self.job:
                self._note(self.job)
            known = self._kept | {errand: _stamp(job) for errand, job in self._jobs.items()}
            now = self._basis(self.versions)
        return {
            errand: {"stamp": each["stamp"], "is_stale": each["basis"] != now}
            for errand, each in known.items()
        }

    def result(self, errand: Errand) -> Result | None:
        job = self._jobs.get(errand)
        if job and job.showing:
            return result_of(job.showing, job.order)
        kept: Result | None = self._shop.memory.get("result", self.id, errand, i18n.language())
        return kept

    def look(self) -> bool:
        """Whether any file has changed since the last look."""
        with self._lock:
            before, self.versions = self.versions, self._look()
            changed = {name for name in before if before[name] != self.versions.get(name, before[name])}
            is_own = self._shop.documents.is_own
            self._saved_elsewhere |= {name for name in changed if not is_own(name, self.versions[name])}
            has_changed = before != self.versions
        if has_changed:
            self._shop.news()
        return has_changed

    def watch(self) -> None:
        """Do the last job again once a save from outside the page has settled."""
        if self.look() or not self._saved_elsewhere:
            return
        with self._lock:
            saved, self._saved_elsewhere = self._saved_elsewhere, set()
            job, now = self.job, self._basis(self.versions)
            basis = job.basis if job else self._kept.get("check", {}).get("basis")
        if basis and any(basis.get(name) != now.get(name) for name in saved):
            self.start(*((job.order.errand, job.order.typed) if job else ("check", "")))

    def _drop_emptied_reference(self) -> None:
        """Clearing its editor is how to do without one. An empty `brute.py` would still be taken for one."""
        path, documents = self.chosen.get("reference"), self._shop.documents
        if path and documents.is_own(path, documents.version(path)) and not documents.read(path).text.strip():
            with self._lock:
                (self._shop.shelf.root / path).unlink()
                self.versions = {**self.versions, path: ""}

    def _look(self) -> dict[str, str]:
        shelf, version = self._shop.shelf, self._shop.documents.version
        try:
            listed = sorted(os.listdir(files.inside(shelf.root, self.id)))
            self.kind = shelf.problem(self.id).kind
        except (BanryeError, OSError):  # it was moved or removed
            return {}
        is_relisted, self._listed = listed != self._listed, listed
        if is_relisted:
            names = [name for name in listed if is_editable(Path(name)) and is_listed(name)]
            names.sort(key=lambda name: Path(name).suffix in (".in", ".out", ".ans"))
            self._paths = [self.path(name) for name in names[:_MOST_FILES]]
        # An editor's save may take a file away for a moment, so it is given up only at the second look.
        chosen: dict[str, str] = {role: path for role in ROLES if (path := self.chosen.get(role))}
        kept = {role: path for role, path in chosen.items() if version(path) or self.versions.get(path)}
        if len(kept) < len(ROLES) and (is_relisted or kept != chosen):
            dialect = self.chosen.get("language", "") if "solution" in kept else ""
            self.chosen = {**shelf.likeliest(self.folder), **kept, "language": dialect}
        return {path: version(path) for path in [*self._paths, *filter(None, map(self.chosen.get, ROLES))]}

    def _basis(self, versions: dict[str, str]) -> dict[str, str]:
        """Of the files that a verdict depends on: not notes, nor other solutions."""
        chosen = [self.chosen.get(role) for role in ROLES]

        def counts(path: Path) -> bool:
            if languages.by_suffix(path):
                return is_named(path, *NEVER_SOLUTIONS)
            return path.name == "format.txt" or path.suffix not in _PROSE

        basis = {name: version for name, version in versions.items() if name in chosen or counts(Path(name))}
        return {**basis, "": self.chosen.get("language", "")}

    def _order(self, errand: Errand, typed: str, budget: float | None) -> WorkOrder:
        shelf, kind = self._shop.shelf, self.kind
        solution, reference = (self.chosen.get(role) for role in ROLES)
        if not solution:
            raise BanryeError(_("Paste your solution, or choose its file."))
        confine(shelf.root, self.id, solution, reference)
        options = {
            **self._shop.options,
            "folder": shelf.root,
            "language": self.chosen.get("language") or None,
        }
        # The folder's own is found as the commands find it, and trusted no more than they trust it.
        is_own = kind == "folder" and reference == shelf.likeliest(self.folder).get("reference")
        if reference and kind != "built-in" and self.versions.get(reference) and not is_own:
            options["reference"] = reference
        if kind != "folder":
            options["archive"] = shelf.archive if kind == "archive" else None
            return WorkOrder(errand, self.folder.name, solution, options, None, typed, budget)
        is_undrafted = self.statement in self.versions and not (self.folder / "format.txt").exists()
        has_inputs = any(is_named(Path(name), "validator", "generator") for name in self.versions)
        statement = (
            shelf.root / self.statement
            if is_undrafted and not (has_inputs or is_package(self.folder))
            else None
        )
        return WorkOrder(errand, f"./{self.id}", solution, options, statement, typed, budget)

    def _note(self, job: PageJob) -> None:
        """Until a job has something to show, the result before it stands."""
        if job.showing:
            self._jobs[job.order.errand] = job

    def _run(self, job: PageJob) -> None:
        def versions() -> dict[str, str]:
            self.look()
            return self._basis(self.versions)

        job.run(versions)
        with self._lock:
            if job is not self.job:
                return
            self._note(job)
        self._shop.news()
        if job.showing and not job.showing.is_empty:
            with suppress(BanryeError, OSError):  # the page has the result all the same
                self._keep(job)

    def _keep(self, job: PageJob) -> None:
        assert job.showing
        memory, errand = self._shop.memory, job.order.errand
        for locale in LOCALES:
            result = speaking(locale, partial(result_of, job.showing, job.order))
            memory.put(result, "result", self.id, errand, locale)
        memory.put(_stamp(job), "stamp", self.id, errand)
        if errand == "check":
            memory.put(result["tone"], "tone", self.id)
            self._shop.relist()


def _stamp(job: PageJob) -> Result:
    return {"stamp": job.showing and job.showing.stamp, "basis": job.basis}
