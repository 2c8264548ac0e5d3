from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.schema import Schema


class Repairs(NamedTuple):
    """A language has a schema or a host."""

    program: type[EditableProgram]
    schema: type[Schema] | None = None
    # A program that holds the text and runs it with any edit, as `diagnosis/repair/switches/hosted.py` asks.
    # It is given the files of any harness, and those that the problem names for input and output.
    host: Callable[[EditableProgram, dict[str, str], str | None, str | None], str] | None = None
