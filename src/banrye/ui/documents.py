"""A file that is edited in the page, and perhaps in an editor or another tab at the same time."""

from __future__ import annotations

import errno
import hashlib
import os
import threading
from pathlib import Path
from typing import NamedTuple

from banrye import files, languages
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.languages.common.saved import read_code

MOST_MEGABYTES = 1
MISSING = ""  # the version of a file that is not there
_TEXT = (".txt", ".in", ".out", ".ans", ".yaml", ".md", ".tex", ".h")


class Document(NamedTuple):
    text: str
    version: str


class ChangedOnDisk(Exception):
    """Since the text that an edit started from."""


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def is_editable(path: Path) -> bool:
    return path.suffix.lower() in _TEXT or bool(languages.by_suffix(path))


def refuse_if_large(size: int, name: object) -> None:
    files.refuse_if_larger(size, MOST_MEGABYTES, name)


class Documents:
    """The text files inside `root`, by their paths from it."""

    def __init__(self, root: Path) -> None:
        self._root, self._writing = root, threading.Lock()
        self._versions: dict[str, tuple[object, str]] = {}  # each with the file's size and times then
        self._written: dict[str, str] = {}

    def read(self, name: str) -> Document:
        path = self._path(name)
        if not path.is_file():  # reading a pipe would never end
            return Document("", MISSING)
        refuse_if_large(path.stat().st_size, name)
        text = read_code(path)
        return Document(text, version_of(text))

    def version(self, name: str) -> str:
        """Quick enough to be asked several times a second."""
        try:
            status = (self._root / name).stat()
        except OSError:
            return MISSING
        stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        if self._versions.get(name, (None,))[0] != stamp:
            try:
                self._versions[name] = stamp, self.read(name).version
            except (BanryeError, OSError):
                self._versions[name] = stamp, version_of(repr(stamp))
        return self._versions[name][1]

    def is_own(self, name: str, version: str) -> bool:
        """Whether that version came from the page."""
        return self._written.get(name) == version

    def write(self, name: str, text: str, base: str) -> str:
        """Only over the version `base`. It keeps its encoding, line ends and mode. Gives the new version."""
        refuse_if_large(len(text.encode()), name)
        path, version = self._path(name).resolve(), version_of(text)
        with self._writing:
            old = self.read(name)
            if old.version == version:
                return version
            if old.version != base:
                raise ChangedOnDisk
            if base == MISSING:
                files.create_all({path: text.encode()})
            elif not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)
            else:
                files.rewrite(path, old.text, text)
            self._written[name] = version
        return version

    def _path(self, name: str) -> Path:
        path = files.inside(self._root, name)
        if not is_editable(path.resolve()):
            raise BanryeError(_("{path} is not a program or a problem's text").format(path=name))
        return path
