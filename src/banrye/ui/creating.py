"""From what was pasted or chosen to an ordinary folder. Nothing that is there already is replaced."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from banrye import files, languages
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.languages.common.language import Language
from banrye.languages.recognising import recognised
from banrye.problems import builtin
from banrye.problems.companion import folder_name
from banrye.problems.folder import holds_problem
from banrye.ui.documents import refuse_if_large
from banrye.ui.shelf import ProblemShelf

STATEMENT = "statement.txt"


class Pasted(NamedTuple):
    code: str
    language: Language

    @classmethod
    def of(cls, code: str, language: str) -> Pasted:
        """With no language named, the one that it looks like."""
        refuse_if_large(len(code.encode()), _("the code"))
        found = languages.named(language) if language else recognised(code)
        if not (found and found.has_text):
            raise BanryeError(_("Its language is not clear. Choose it from the list."))
        return cls(code.replace("\r\n", "\n").removesuffix("\n") + "\n", found)


def suffix_of(language: Language) -> str:
    """A dialect has that of the language that it is coloured as."""
    return (language.suffixes or languages.named(language.lexer).suffixes)[0]


def save_program(folder: Path, stem: str, pasted: Pasted) -> Path:
    """Under the first name that is free, unless the same code is there already."""
    for name in files.numbered(stem):
        path = folder / f"{name}{suffix_of(pasted.language)}"
        with suppress(FileExistsError):
            files.create_all({path: pasted.code.encode()})
            break
        if _holds(path, pasted.code):
            break
    return path


def folder_for_statement(shelf: ProblemShelf, text: str) -> Path:
    """A statement keeps its folder, and so the answers that were given about it."""
    from banrye.learning.statement.drafting import draft

    title = draft(text, _("the statement"), []).limits.title  # what cannot be drafted leaves no folder
    for name in files.numbered(folder_name(title or "")):
        folder = shelf.root / name
        if not (os.path.lexists(folder) or shelf.known(name)):
            folder.mkdir()
            files.create_all({folder / STATEMENT: text.encode()})
        if not folder.is_symlink() and _holds(folder / STATEMENT, text):
            break
    return folder


def folder_for_known(shelf: ProblemShelf, name: str) -> Path:
    """Of a built-in or archive problem. It goes one level down where the user has a problem of that name."""
    if not shelf.known(name):
        raise builtin.unknown(name, may_guess=False)
    is_taken = holds_problem(shelf.root / name) or (shelf.root / name).is_file()
    folder = files.inside(shelf.root, f"known/{name}" if is_taken else name)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and not path.is_symlink() and path.read_bytes() == text.encode()
