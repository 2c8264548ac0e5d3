"""What starting a folder takes, and what it gives."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from banrye.files import read_text
from banrye.finder.cancelling import Cancel
from banrye.finder.remarks import Remark

MOST_MEGABYTES = 4  # of a statement: a saved page, with its scripts

Part = Literal["reference", "checker", "interactor"]


class Statement(NamedTuple):
    text: str  # plain, Markdown, LaTeX or HTML
    name: str = "statement"  # for errors


def read_statement(path: Path | str) -> Statement:
    return Statement(read_text(path, MOST_MEGABYTES), str(path))


@dataclass(frozen=True)
class Starting:
    folder: Path = Path()  # that relative paths start from, and that holds `.banrye`
    cancel: Cancel = field(default_factory=Cancel)
    sandbox: bool = True
    model: str | None = None  # the command to ask for what a statement's folder lacks
    progress: Callable[[Remark], None] = lambda _step: None  # may be called from any thread


class DoubtLine(NamedTuple):
    line: int  # of format.txt
    text: str


@dataclass(frozen=True)
class Started:
    path: Path  # as it was asked for, so relative to the request's folder
    files: tuple[str, ...] = ()  # the names of those written
    remarks: tuple[Remark, ...] = ()
    doubts: tuple[DoubtLine, ...] = ()
    lacks: tuple[Part, ...] = ()
    is_template: bool = False  # the files are the starter's, for the user to fill in
    model_written: tuple[str, ...] = ()  # the names of such files in the folder, whenever written
    prompts: int = 0

    @property
    def problem(self) -> str:
        """What to call it in a check: never a built-in problem's name."""
        return f"./{self.path}" if self.path.name == str(self.path) else str(self.path)
