"""Reports as `path:line:column: severity: message` lines, which editors can jump to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from banrye.formats.base.errors import FormatError
from banrye.i18n import _
from banrye.languages.complaints import Severity, complaints
from banrye.views.account import Outcome, Report
from banrye.views.diagnosis import finding_lines
from banrye.views.report import counterexample_rows, headline_of, verdict_in_words
from banrye.views.sample_account import SampleReport
from banrye.views.tests import summary_of
from banrye.views.text import plain

_LONGEST = 500  # characters of a message; an editor shows it on one line


def check_lines(report: Report) -> str:
    path = report.source.path
    if report.verdict == "compile_error":
        return _compiler_lines(report)
    headline = headline_of(report)[2:]  # without its mark
    if report.verdict == "passed":
        lines = [_line(path, 1, "note", [headline])]
    else:
        lines = [_failure(report, headline)]
    lines += [_line(path, 1, "warning", [question]) for question in report.questions]
    named = next((each for each in report.findings if each.mistake), None)
    for finding in report.findings:
        places = [finding.fix.line] if finding.fix else [*finding.lines, *report.lines, 1]
        alone = replace(report, findings=[finding], mistake=report.mistake if finding is named else None)
        if said := finding_lines(alone):
            lines.append(_line(path, places[0], "note", said))
    return "".join([*lines, *(warning_line(path, each) for each in report.warnings)])


def sample_lines(report: SampleReport) -> str:
    path = report.whole.source.path
    if report.verdict == "compile_error":
        return _compiler_lines(report.whole)
    failures = [
        _failure(found, f"{name}: {verdict_in_words(found)}") for name, _run, found in report.failures
    ]
    summary = _line(path, 1, "note", [summary_of(report)])
    return "".join([*failures, summary, *(warning_line(path, each) for each in report.warnings)])


def input_line(path: Path) -> str:
    return _line(path, 1, "note", [_("The input that it fails on.")])


def warning_line(path: Path, warning: str) -> str:
    place = re.search(rf"(?<![\w.-]){re.escape(path.name)}:(\d{{1,9}})", warning)
    return _line(path, int(place[1]) if place else 1, "warning", [warning])


def class_lines(outcomes: Sequence[Outcome]) -> str:
    return "".join(
        check_lines(each.report) if each.report else _line(each.solution, 1, "error", [each.error or ""])
        for each in outcomes
    )


def format_error_line(error: FormatError) -> str:
    return _line(error.source, error.line, "error", [error.cause], error.column)


def _failure(report: Report, headline: str) -> str:
    shown = (line for finding in report.findings for line in finding.lines)  # a fix may lie elsewhere
    place = next(iter([*report.crashed_at, *shown, *report.lines]), 1)
    detail = [line.strip() for line in (report.detail or "").splitlines() if line.strip(" ^~")]
    severity: Severity = "warning" if report.verdict == "inconclusive" else "error"
    said = [headline, *counterexample_rows(report), *(line for line in detail[-3:] if line != headline)]
    return _line(report.source.path, place, severity, said)


def _compiler_lines(report: Report) -> str:
    path, said = report.source.path, report.detail or ""
    found = complaints(said, report.source)
    lines = [_line(path, each.line, each.severity, [each.text], each.column) for each in found]
    if not any(each.severity == "error" for each in found):  # it lies in a header, or in linking
        errors = [line for line in said.splitlines() if "error" in line.lower()]
        lines.insert(0, _line(path, 1, "error", [verdict_in_words(report), *(errors or [said])]))
    return "".join(lines)


def _line(path: Path | str, line: int, severity: Severity, said: list[str], column: int = 1) -> str:
    message = ""
    for row in filter(str.strip, "\n".join(said).splitlines()):
        # An indented row goes on with the text above it, as the lines of an input do.
        joint = " / " if row[0] == " " else " " if message.endswith((".", ":", "?")) else "; "
        message += joint * bool(message) + " ".join(row.split())
    message = message[:_LONGEST] + "…" * (len(message) > _LONGEST)
    return plain(f"{path}:{line}:{column}: {severity}: {message}").replace("\n", r"\n") + "\n"
