"""A check's report, for a terminal or as JSON."""

from __future__ import annotations

import json
import os
import shlex
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from banrye.formats.calls import each_call
from banrye.i18n import N_, _, ngettext
from banrye.running.runs import Dialogue, Turn
from banrye.views.account import Report
from banrye.views.diagnosis import diagnosis_lines, row
from banrye.views.difference import LINES, answer_label, around, first_difference, opening
from banrye.views.text import Colour, plain, printed

_VERDICTS = {
    "passed": N_("Passed"),
    "inconclusive": N_("Inconclusive"),
    "wrong_answer": N_("Wrong answer"),
    "runtime_error": N_("Runtime error"),
    "time_limit": N_("Time limit exceeded"),
    "memory_limit": N_("Memory limit exceeded"),
    "output_limit": N_("Output limit exceeded"),
    "compile_error": N_("Compile error"),
}
_JSON_KEYS = (
    *("problem", "seed", "verdict", "input", "origin", "expected", "actual", "detail", "warnings"),
    *("questions", "subtask", "model_written"),
    *("runs", "compared", "runs_to_first_failure", "lines", "fails_when", "growth"),
)
_MARKS: dict[str, tuple[str, Colour]] = {"passed": ("✓", "green"), "inconclusive": ("?", "yellow")}


def json_fields(report: Report) -> dict[str, object]:
    return {
        **{key: getattr(report, key) for key in _JSON_KEYS},
        "mistake": report.mistake and report.mistake._asdict(),
        "fix": report.fix and report.fix._asdict(),
        "change": report.change
        and {"mends": report.change.mends, "lines": [each._asdict() for each in report.change.lines]},
        "seconds": {stage: round(seconds, 4) for stage, seconds in report.seconds.items()},
    }


def as_json(report: Report) -> str:
    return json.dumps(json_fields(report)) + "\n"


def verdict_in_words(report: Report) -> str:
    return name_of(report.verdict)


def name_of(verdict: str) -> str:
    return _(_VERDICTS[verdict])


class TextReport:
    """Prints a report in two parts, so that the counterexample need not wait for its diagnosis."""

    def __init__(self) -> None:
        self._begun = False

    def opening(self, report: Report) -> str:
        """The verdict and the counterexample, unless they have been given already."""
        if self._begun:
            return ""
        self._begun = True
        text = printed(headline_of(report), mark_of(report.verdict)[1], bold=True)
        detail = (report.detail or "").splitlines()
        if detail_leads(report):
            text += "".join(printed(f"  {line}") for line in detail[report.verdict == "inconclusive" :])
            detail = []
        return text + _paragraph(counterexample_rows(report)) + _paragraph(detail)

    def rest(self, report: Report, is_asking: bool = False) -> str:
        """`is_asking` leaves the questions for a dialogue that follows."""
        later = (
            _paragraph([] if is_asking else question_lines(report)),
            _paragraph(diagnosis_lines(report)),
            _paragraph(warning_lines(report.warnings), "yellow"),
            _paragraph(_advice(report)),
        )
        return self.opening(report) + "".join(later)


def _paragraph(lines: list[str], colour: Colour | None = None) -> str:
    return "\n" * bool(lines) + "".join(printed(f"  {line}", colour) for line in lines)


def detail_leads(report: Report) -> bool:
    """Whether it is what to act on: a doubt, a slight difference, or a checker's reason."""
    is_checkers = report.has_checker and report.objection
    return bool(report.verdict == "inconclusive" or report.slip or is_checkers)


def mark_of(verdict: str) -> tuple[str, Colour]:
    return _MARKS.get(verdict, ("✗", "red"))


def question_lines(report: Report) -> list[str]:
    if not (report.questions and report.format):
        return []
    path, how = report.format.source, _("Check again at a terminal to answer, or settle it in {path}.")
    if not report.can_be_asked:
        how = _("This input is too long to ask about. Settle it in {path}.")
    return [*"\n".join(report.questions).split("\n"), *[how.format(path=path)] * os.path.isfile(path)]


def warning_lines(warnings: list[str]) -> list[str]:
    return [line for warning in warnings for line in f"! {warning}".splitlines()]


def headline_of(report: Report) -> str:
    if report.verdict == "passed":
        tried = ngettext(
            "No counterexample in {runs:,} run; slowest {slowest:.2f} s of {limit:g} s",
            "No counterexample in {runs:,} runs; slowest {slowest:.2f} s of {limit:g} s",
            report.runs,
        )
        return "✓ " + tried.format(runs=report.runs, slowest=report.slowest, limit=report.limits.seconds)
    if report.verdict == "inconclusive":
        return "? " + (report.detail or "").partition("\n")[0]
    limits = {
        "time_limit": f" ({report.limits.seconds:g} s)",
        "memory_limit": f" ({report.limits.megabytes} MB)",
    }
    verdict = verdict_in_words(report) + limits.get(report.verdict, "")
    if report.dialogue and report.dialogue.deadlock:
        verdict = _("Both sides are waiting")
    if (run := report.runs_to_first_failure) is None:
        return f"✗ {verdict}"
    return "✗ " + _("{verdict}, found on run {run:,}").format(verdict=verdict, run=run)


def first_failure(report: Report) -> str:
    """To go on with, while a smaller input is looked for."""
    news = _("{headline}. Looking for a smaller input…").format(
        headline=headline_of(report).removesuffix(".")
    )
    rows = [f"  {line}" for line in row(_("input"), opening(report.input or ""))]
    return plain("\n".join([news, *rows, ""]))


def counterexample_rows(report: Report) -> list[str]:
    if report.input is None:
        return []
    rows = row(_("input"), opening(report.input))
    if report.dialogue:
        rows += row(_("dialogue"), transcript_of(report.dialogue))
    elif report.expected is not None:
        difference = first_difference(report)
        wanted, given = around(difference, report.expected, report.output)
        first = difference.first_shown if difference else 0
        notes = [""] * bool(first) + report.witness[first : first + LINES]
        noted = (
            f"{line:<6} {note}" if note else line for line, note in zip_longest(wanted, notes, fillvalue="")
        )
        rows += row(answer_label(report), list(noted))
        if report.output or report.objection:
            rows += row(_("yours"), given)
        if difference and difference.words and not report.slip:
            rows += ["", difference.words]
    elif report.output.strip() or report.objection:
        rows += row(_("yours"), opening(report.output))
    if report.errors:
        rows += row(_("stderr"), opening(report.errors))
    remarks = remarks_on(report)
    return rows + [""] * bool(remarks) + remarks


def remarks_on(report: Report) -> list[str]:
    """How to read a counterexample, where that is not the usual way."""
    remarks = []
    if report.subtask:
        remarks.append(
            _("The first subtask that this input belongs to is {name}.").format(name=report.subtask)
        )
    if report.has_checker and report.objection and report.expected is not None:
        remarks.append(_("A checker judges this problem, and may accept more than the example."))
    if len(each_call(report.format, (report.input or "").encode())) > 1:
        remarks.append(
            _("It fails on a later call: each line is one call in the same process, as on LeetCode.")
        )
    return remarks


def transcript_of(dialogue: Dialogue) -> list[str]:
    """Its start and its end, which is where it went wrong."""
    speakers = {"interactor": _("judge"), "solution": _("you")}
    width = max(map(cell_len, speakers.values()))

    def lines_of(turns: tuple[Turn, ...]) -> list[tuple[str, bytes]]:
        return [(speakers[speaker], line) for speaker, said in turns for line in said.splitlines()]

    def shown(lines: list[tuple[str, bytes]]) -> list[str]:
        texts = ((name, line.decode(errors="replace") or " ") for name, line in lines)
        return [f"{set_cell_size(name, width)}  {opening(text)[0]}" for name, text in texts]

    start = lines_of(dialogue.transcript)
    if dialogue.ending:
        return [*shown(start[:LINES]), "…", *shown(lines_of(dialogue.ending)[-LINES:])]
    if len(start) > 2 * LINES:
        gap = _("… {count:,} lines in all").format(count=len(start))
        return [*shown(start[:LINES]), gap, *shown(start[-LINES:])]
    return shown(start) or opening("")


def origin_of(report: Report) -> str:
    whence = _("From {origin}").format(origin=report.origin)
    if report.kind in ("planned", "random"):
        whence = _("Generated from {origin}").format(origin=report.origin)
    if report.shape:
        whence += f" ({report.shape})"
    return _("{whence}, then shrunk.").format(whence=whence) if report.shrunk else f"{whence}."


def _advice(report: Report) -> list[str]:
    lines = []
    if report.origin and report.origin != report.saved:
        lines.append(origin_of(report))
    if report.original:
        message = _("Saved to {path}. Its original is {original}, and is tried first next time.")
        lines.append(message.format(path=report.saved, original=report.original))
    elif report.saved:
        lines.append(_("Saved to {path}, and tried first next time.").format(path=report.saved))
    if report.pair:
        lines.append(_("Also saved as {path}.").format(path=report.pair))
    if report.saved and report.witness:
        command = shlex.join(["banrye", "explain", report.problem, report.saved])
        lines.append(_("See why: {command}").format(command=command))
    return lines
