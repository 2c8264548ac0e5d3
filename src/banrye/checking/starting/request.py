"""What starting a folder takes, and what it gives."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from banrye.errors import BanryeError
from banrye.files import read_text
from banrye.finder.cancelling import Cancel
from banrye.finder.remarks import Remark
from banrye.i18n import _
from banrye.problems.metadata import misfit, read_mapping
from banrye.problems.settings import MODEL_KEYS, user_settings_path

MOST_MEGABYTES = 4  # of a statement: a saved page, with its scripts

_NOT_PLAIN = (".pdf", ".doc", ".docx", ".rtf", ".odt", ".hwp", ".hwpx", ".pages", ".png", ".jpg", ".jpeg")
Lack = Literal["reference", "checker", "interactor"]


class Statement(NamedTuple):
    text: str  # plain, Markdown, LaTeX or HTML
    name: str = "statement"  # for errors
    folder: Path | None = None  # that its file lies in


def read_statement(path: Path | str) -> Statement:
    if Path(path).suffix.lower() in _NOT_PLAIN:
        message = _("{path}: banrye cannot read this kind of file. Copy its text into a plain .txt file.")
        raise BanryeError(message.format(path=path))
    return Statement(read_text(path, MOST_MEGABYTES), str(path), Path(path).parent)


@dataclass(frozen=True)
class Starting:
    folder: Path = Path()  # that relative paths start from, and that holds `.banrye`
    cancel: Cancel = field(default_factory=Cancel)
    sandbox: bool = True
    model: str | None = None  # the command to ask for what a statement's folder lacks
    model_seconds: float = 120  # that it may be silent for
    progress: Callable[[Remark], None] = lambda _step: None  # may be called from any thread


def with_users_model(request: Starting, named: str | None = None) -> Starting:
    """With the command that the user named or else, from their own settings, their default. "" is none."""
    path = user_settings_path()
    settings = read_mapping(path) if path.is_file() and named != "" else {}
    command, seconds = map(settings.get, MODEL_KEYS)
    seconds = request.model_seconds if seconds is None else seconds
    fits = isinstance(command, str | None), type(seconds) in (int, float) and 0 < seconds < 10**6
    for key, does_fit in zip(MODEL_KEYS, fits, strict=True):
        if not does_fit:
            raise misfit(path, key, settings[key])
    return replace(request, model=(named or command or "").strip() or None, model_seconds=seconds)


class DoubtLine(NamedTuple):
    line: int  # of format.txt
    text: str


@dataclass(frozen=True)
class Started:
    path: Path  # as it was asked for, so relative to the request's folder
    files: tuple[str, ...] = ()  # the names of those written
    remarks: tuple[Remark, ...] = ()
    doubts: tuple[DoubtLine, ...] = ()
    lacks: tuple[Lack, ...] = ()
    is_template: bool = False  # the files are the starter's, for the user to fill in
    model_written: tuple[str, ...] = ()  # the names of such files in the folder, whenever written
    prompts: int = 0

    @property
    def problem(self) -> str:
        """What to call it in a check: never a built-in problem's name."""
        return f"./{self.path}" if self.path.name == str(self.path) else str(self.path)
