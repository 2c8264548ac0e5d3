"""One build that can run as any of many edited programs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from banrye.languages.common.edits import Edit
from banrye.running.runs import Run

# A traced run writes this into its output at once, the first time that it comes to each line.
_MARK = re.compile(rb"\x01(\d+)\x02")


class Attempt(NamedTuple):
    edit: Edit | None
    given: bytes
    leash: float  # seconds
    room: int  # bytes of output
    turn: int = 0  # for the edit that watches: the run of a test that goes the other way


class Switchboard(Protocol):
    @property
    def batch(self) -> int:
        """The most attempts worth handing over at once."""

    @property
    def least_leash(self) -> float: ...

    def holds(self, edit: Edit) -> bool: ...

    def joined(self, one: Edit, other: Edit) -> Edit | None:
        """The two as one edit, if it can hold that as well."""

    def run(self, attempts: Sequence[Attempt], traced: bool = False) -> list[Run]:
        """The runs of the first few attempts; at least one."""


def lines_reached(traced: Run) -> frozenset[int]:
    return frozenset(map(int, _MARK.findall(traced.output + traced.errors)))
