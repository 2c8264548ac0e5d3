"""What a check tells as it goes, from its first build to its last finding. Every way in reads these."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from banrye.errors import BanryeError
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark
from banrye.formats.doubts import Draft, Question
from banrye.languages.sources import Source
from banrye.problems.filing import Batch
from banrye.problems.problem import Case, Problem
from banrye.running.runs import Limits

if TYPE_CHECKING:  # `test` loads none of these
    from banrye.diagnosis.findings import Finding
    from banrye.diagnosis.stepping import Steps
    from banrye.finder.coverage import Coverage

Stage = Literal["build", "search", "shrink", "diagnose"]


class Began(NamedTuple):
    """The first event about a solution."""

    problem: Problem
    source: Source
    limits: Limits  # with the language's allowance
    seed: int


class StageBegan(NamedTuple):
    stage: Stage


class StageEnded(NamedTuple):
    stage: Stage
    seconds: float


class Built(NamedTuple):
    problem: Problem  # with any format that was learnt meanwhile


class NotBuilt(NamedTuple):
    said: str  # by the compiler


class Searched(NamedTuple):
    """Now and then during the search, and at its end."""

    coverage: Coverage
    spent: float  # the part of the budget
    slowest: float  # seconds, of the runs that passed


class Failed(NamedTuple):
    """The gate admitted a failure: the first, or one that outranks it."""

    failure: Trial


class Reduced(NamedTuple):
    """The gate admitted a smaller one."""

    failure: Trial
    root: Case  # what it was cut from


class Doubted(NamedTuple):
    """The counterexample stands only if the statement allows it."""

    draft: Draft
    questions: list[Question]


class Classified(NamedTuple):
    """The first subtask that the counterexample belongs to, where that is known."""

    subtask: Batch | None


class Settled(NamedTuple):
    """The counterexample is found and shrunk, and the diagnosis comes next."""


class Diagnosed(NamedTuple):
    finding: Finding


class Stepped(NamedTuple):
    steps: Steps


class NothingFailed(NamedTuple):
    verdict: Literal["passed", "inconclusive"]
    detail: Remark | None


class Warned(NamedTuple):
    remark: Remark | str  # plain text is what reading the problem's files said


class Saved(NamedTuple):
    path: Path  # tried first next time
    original: Path | None  # what it was shrunk from, if nothing validated it


class SavedAsTest(NamedTuple):
    path: Path  # the .in file written for `save`


class SampleJudged(NamedTuple):
    name: str
    trial: Trial


class NotChecked(NamedTuple):
    """One of a class. A solution that is checked alone raises the error instead."""

    error: BanryeError | OSError


Event = (
    Began | StageBegan | StageEnded | Built | NotBuilt | Searched | Failed | Reduced | Doubted | Diagnosed
    | Settled | Stepped | NothingFailed | Warned | Saved | SavedAsTest | SampleJudged | NotChecked
    | Classified
)  # fmt: skip
Tell = Callable[[Event], None]
