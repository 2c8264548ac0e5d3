"""A check's events, read into one report in words. Its keys are those of the JSON."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar, cast

from banrye.checking import events
from banrye.finder.comparison import Objection, Slip
from banrye.finder.endings import how_it_ended, last_words
from banrye.finder.interaction import what_went_wrong
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark
from banrye.finder.subtasks import label_of
from banrye.finder.watching import fault_at
from banrye.formats.doubts.draft import LONGEST_ASKED
from banrye.formats.model import Format, Record
from banrye.i18n import _, language
from banrye.languages.endings import traced_lines
from banrye.languages.sources import Source
from banrye.problems.problem import Case, Kind, Trust
from banrye.running.runs import Dialogue, Limits, Verdict
from banrye.views.wording import in_words
from banrye.views.wording.doubts import question_in_words

if TYPE_CHECKING:  # `test` does not load the diagnosis
    from banrye.diagnosis.findings import Finding, Fix, SourceChange
    from banrye.diagnosis.stepping import Steps

T = TypeVar("T")
COMPILER_CHARACTERS = 4000
_ACTUAL_BYTES = 1 << 16


class NamedMistake(NamedTuple):
    id: str
    summary: str


@dataclass
class Report:
    problem: str
    seed: int
    limits: Limits  # with the language's allowance
    source: Source
    format: Format | None = None
    verdict: Verdict | Literal["inconclusive"] = "passed"
    input: str | None = None
    values: Record | None = field(default=None, repr=False)  # of `input`, where there is a format
    expected: str | None = None
    actual: str | None = None
    output: str = field(default="", repr=False)  # all of `actual`
    findings: list[Finding] = field(default_factory=list)  # of the diagnosis, the weightiest first
    mistake: NamedMistake | None = None
    fails_when: str | None = None
    questions: list[str] = field(default_factory=list)  # where `input` stands only if the statement allows it
    doubted: events.Doubted | None = field(default=None, repr=False)  # what those were worded from
    warnings: list[str] = field(default_factory=list)
    model_written: list[str] = field(default_factory=list)  # the problem's files that a language model wrote
    runs: int = 0
    compared: int = 0
    origin: str | None = None  # where the failing input came from, before any shrinking
    kind: Kind | None = None  # of that origin
    shape: str = ""  # what it was aimed at, if it was a worst case
    shrunk: bool = False
    subtask: str | None = None  # the first that `input` belongs to
    slip: Slip | None = None  # the one slight respect in which the output is wrong
    objection: Objection | None = field(default=None, repr=False)  # to the output
    output_file: str | None = None  # that the problem reads the answer from
    has_checker: bool = False  # so `expected` is only one of the right answers
    dialogue: Dialogue | None = None  # on an interactive problem
    errors: str = ""  # the end of the solution's standard error, where `detail` does not hold it
    crashed_at: list[int] = field(default_factory=list)  # the innermost line of its own in the trace
    runs_to_first_failure: int | None = None
    seconds: dict[str, float] = field(default_factory=lambda: {"build": 0.0, "search": 0.0, "shrink": 0.0})
    detail: str | None = None  # the compiler's or checker's words, how it crashed, or why it is inconclusive
    saved: str | None = None  # where the counterexample is kept for next time
    original: str | None = None  # where the input that it was shrunk from is kept, if nothing validated it
    pair: str | None = None  # the .in file written for `save`
    witness: list[str] = field(default_factory=list)  # for built-in problems, one line an answer
    slowest: float = 0.0
    steps: Steps | None = field(default=None, repr=False)  # of a Python solution, on `input`
    _worked_out: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    def once(self, work: Callable[[Report], T]) -> T:
        """For what depends only on the run that is shown. A long one is too slow to go through again."""
        if (key := (work, language())) not in self._worked_out:
            self._worked_out[key] = work(self)
        return cast("T", self._worked_out[key])

    @property
    def lines(self) -> list[int]:
        mended = (
            [each.line for each in self.change.lines] if self.change and self.change.mends == "all" else []
        )
        mended += [self.fix.line] if self.fix else []
        return list(dict.fromkeys([*mended, *(line for each in self.findings for line in each.lines)]))[:3]

    @property
    def fix(self) -> Fix | None:
        return next((each.fix for each in self.findings if each.fix), None)

    @property
    def change(self) -> SourceChange | None:
        """The edit that is shown, whether or not it is a fix of one line."""
        return next((each.change for each in self.findings if each.change), None)

    @property
    def growth(self) -> float | None:
        return next((each.growth for each in self.findings if each.growth is not None), None)

    @property
    def can_be_asked(self) -> bool:
        """A question on an assumption says all that matters. One on a sentence needs the input read."""
        if not (self.doubted and self.input is not None):
            return False
        return not self.doubted.draft.sentences or len(self.input.encode()) <= LONGEST_ASKED

    def show(self, trial: Trial) -> None:
        """Make it the report of this run."""
        run, crashed = trial.run, trial.verdict == "runtime_error"
        self.verdict, self.slip, self.dialogue = trial.verdict, trial.slip, run.dialogue
        self.objection, self._worked_out = trial.objection, {}
        if trial.verdict != "passed" and not trial.accuses:
            self.verdict = "inconclusive"
        self.input, self.values = trial.case.input.decode(errors="replace"), trial.case.values
        unknown = trial.expected is None or run.dialogue
        self.expected = None if unknown else (trial.expected or b"").decode(errors="replace")
        output = run.dialogue.solution.output if run.dialogue else run.output
        self.output, self.actual = (
            text.decode(errors="replace") for text in (output, output[:_ACTUAL_BYTES])
        )
        self.errors = "" if crashed else "\n".join(last_words(run))
        self.crashed_at = traced_lines(run, self.source.path.name)[:1] if crashed else []
        reason = trial.objection.words if trial.objection else ""
        self.detail = how_it_ended(run) if crashed else in_words(reason) or None
        if trial.fault:
            self.detail = in_words(fault_at(trial.fault, str(self.source.path)))
        elif run.wrote_to and trial.verdict == "wrong_answer":
            self.detail = _misdirected(run.wrote_to, self.output_file)
        elif run.dialogue:
            self.detail = in_words(what_went_wrong(run.dialogue) or "") or self.detail
        if trial.case.trust is Trust.DOUBTED and trial.slip != "rounding":
            ending = how_it_ended(run) if run.verdict != "passed" else self.detail
            self.detail = "\n".join(
                filter(None, [_("This input breaks it, if the statement allows it."), ending])
            )

    def warn(self, remark: Remark | str) -> None:
        if (warning := in_words(remark)) not in self.warnings:
            self.warnings.append(warning)


def _misdirected(used: str, due: str | None) -> str:
    message = _("It wrote to the file {used}, but this problem reads the answer from the file {due}.")
    if not due:
        message = _("It wrote to the file {used}, but this problem reads the answer from standard output.")
    elif used == "/dev/stdout":
        message = _("It printed to standard output, but this problem reads the answer from the file {due}.")
    return message.format(used=used, due=due)


class Outcome(NamedTuple):
    """Of one solution in a class: its report or, where it could not be checked, why not."""

    solution: str
    report: Report | None = None
    error: str | None = None

    @property
    def verdict(self) -> str:
        return self.report.verdict if self.report else "error"


class Reporter:
    """Reads the events about one solution into its `report`."""

    def __init__(self, began: events.Began) -> None:
        self._problem, self.report = began.problem, blank_report(began)

    def read(self, event: events.Event) -> None:
        report = self.report
        match event:
            case events.StageEnded(stage, seconds):
                report.seconds["shrink" if stage == "diagnose" else stage] += seconds
            case events.Built(problem):
                report.format = problem.format
            case events.NotBuilt(said):
                report.verdict, report.detail = "compile_error", said[:COMPILER_CHARACTERS]
            case events.Searched(coverage, _spent, slowest):
                report.runs, report.compared, report.slowest = coverage.runs, coverage.compared, slowest
            case events.Failed(failure):
                report.runs_to_first_failure = report.runs_to_first_failure or report.runs
                self._show(failure, failure.case)
            case events.Reduced(failure, root):
                self._show(failure, root)
            case events.Classified(subtask):
                report.subtask = label_of(subtask) if subtask else None
            case events.Doubted(draft, questions):
                report.doubted = event
                report.questions = [question_in_words(each, draft.source) for each in questions]
            case events.Diagnosed(finding):
                report.findings.append(finding)
                if finding.mistake and not report.mistake:
                    report.mistake = NamedMistake(finding.mistake.id, in_words(finding.mistake.summary))
                if finding.fails_when and not report.fails_when:
                    report.fails_when = in_words(finding.fails_when)
                if finding.warning:
                    report.warn(finding.warning)
            case events.Stepped(steps):
                report.steps = steps
            case events.NothingFailed(verdict, detail):
                report.verdict, report.detail = verdict, in_words(detail) if detail else None
            case events.Warned(remark):
                report.warn(remark)
            case events.Saved(path, original):
                report.saved, report.original = str(path), str(original) if original else None
            case events.SavedAsTest(path):
                report.pair = str(path)

    def _show(self, failure: Trial, root: Case) -> None:
        report, case = self.report, failure.case
        report.show(failure)
        report.origin, report.kind, report.shape = root.origin, root.kind, root.shape
        report.shrunk = case.input != root.input
        if self._problem.describe and case.values:
            report.witness = self._problem.describe(case.values)


def blank_report(began: events.Began) -> Report:
    problem = began.problem
    return Report(
        problem.id,
        began.seed,
        began.limits,
        began.source,
        problem.format,
        output_file=problem.output_file,
        has_checker=bool(problem.checker),
        warnings=list(problem.remarks),
        model_written=list(map(str, problem.model_written)),
    )
