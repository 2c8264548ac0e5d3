"""A parsed format, and the terms that other layers use with it."""

from __future__ import annotations

from banrye.formats.base.errors import InputError
from banrye.formats.base.terms import HEAD, MAX_BYTES, MAX_GENERATED, TAIL, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banrye.formats.constructs.block import Block
    from banrye.formats.constructs.call import Call


__all__ = ["HEAD", "MAX_BYTES", "MAX_GENERATED", "TAIL", "Format", "InputError", "Record", "Subtask"]


class Format:
    __slots__ = ("body", "by_line", "function", "known", "lines", "needs_blank_lines", "source", "subtasks")

    def __init__(self, source: str, lines: list[str], body: Block, function: Call | None) -> None:
        self.source, self.lines, self.body, self.function = source, lines, body, function
        self.known: list[bytes] = []  # large inputs that also keep rules which the format does not state
        self.subtasks: tuple[Subtask, ...] = ()
        self.by_line = any(part.takes_line for part in body.descendants())
        # Where an empty line can be a value, one that is merely a spelling would be taken for it.
        self.needs_blank_lines = self.by_line and any(
            part.takes_line and not part.fewest_values() for part in body.descendants()
        )

    @property
    def call(self) -> tuple[str, ...] | None:
        """The names of the arguments, where the solution is a function."""
        return self.function.names if self.function else None


class Subtask:
    """The inputs of a format that also meet a condition."""

    __slots__ = ("condition", "format", "name", "points")

    def __init__(self, name: str, points: int | None, condition: str, format: Format) -> None:
        self.name, self.points, self.condition = name, points, condition
        self.format = format  # with the condition in it; the whole format itself, where there is none
