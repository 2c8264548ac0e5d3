"""A source as its user saved it, and the copies that a build is made from."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from banrye.files import MAX_TEXT_MEGABYTES, decode, read_at_most

# How scripts declare their encoding; see PEP 263.
_DECLARATION = re.compile(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)", re.ASCII)
# Where a file that a source names may be, and the name to copy it under; None keeps its place beside it.
Candidates = Iterator[tuple[Path, str | None]]
QUOTED = r"""["'`]([^"'`\n]+)["'`]"""


class SavedSource(Protocol):
    """What a language may know of a `Source`."""

    @property
    def path(self) -> Path: ...
    @property
    def include(self) -> tuple[Path, ...]: ...
    @property
    def compiler(self) -> str | None: ...
    @property
    def working_folder(self) -> Path: ...


class Staged(NamedTuple):
    main: str
    files: dict[str, bytes]
    code: list[str]  # of each file without its comments, the main one first
    aliases: dict[str, str]  # the user's paths, by those of the copies
    withheld: tuple[str, ...] = ()  # the files that it names which are not code

    def write(self, folder: Path) -> None:
        for name, contents in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(contents)


def read_code(path: Path) -> str:
    with path.open("rb") as file:
        data = read_at_most(file, MAX_TEXT_MEGABYTES, path)
    declared = _DECLARATION.match(data[:1000].decode("latin-1"))
    try:
        encoding = codecs.lookup(declared[2] if declared else "utf-8").name
    except LookupError:
        encoding = "utf-8"
    return decode(data, path, encoding)


def declared_as_utf_8(text: str) -> str:
    """Every copy is UTF-8, whatever its file was."""
    return _DECLARATION.sub(lambda found: found[0] if text.isascii() else f"{found[1]}utf-8", text)
