"""Executable models of known mistakes: each predicts what a program with that mistake does on an input.

A new one goes in its problem's `MISTAKES`, with a line of `cases.txt` that exposes it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from banrye.formats.model import Record
from banrye.running.runs import Run, Verdict


class Fails(NamedTuple):
    """A prediction for a mistake whose exact output depends on the program."""

    verdicts: tuple[Verdict, ...]
    surely: bool = False  # otherwise the program may also get this input right
    sign: Callable[[Run], bool] = lambda run: True


# The exact output, a kind of failure, or None for the right answer.
Prediction = str | Fails | None
Model = Callable[[Record], Prediction]


@dataclass(frozen=True)
class Mistake:
    id: str
    summary: str
    models: tuple[Model, ...]  # the forms that it takes
    # Inputs close to a counterexample but without its cause, which set this mistake apart from look-alikes.
    twins: Callable[[Record], list[Record]] = lambda values: []
