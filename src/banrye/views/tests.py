"""The report of `banrye test`: a line for each sample, and under it whatever needs a look."""

from __future__ import annotations

import json

from rich.cells import cell_len, set_cell_size

from banrye.finder.subtasks import label_of
from banrye.i18n import _, ngettext
from banrye.views.account import Report
from banrye.views.diagnosis import row
from banrye.views.report import counterexample_rows, detail_leads, mark_of, verdict_in_words, warning_lines
from banrye.views.sample_account import SampleReport, Tested
from banrye.views.text import plain, printed

_MOST_SHOWN = 5  # a package's hundred failures would scroll the first one away


def as_json(report: SampleReport) -> str:
    cases = [
        {
            **case_as_data(case),
            "expected": case.found.expected,
            "actual": case.found.actual,
            "stderr": case.run.errors.decode(errors="replace"),
            "detail": case.found.detail,
        }
        for case in report.cases
    ]
    fields = {"problem": report.problem, "verdict": report.verdict, "cases": cases}
    return (
        json.dumps({**fields, "detail": report.detail, "warnings": report.warnings, **points_as_data(report)})
        + "\n"
    )


def case_as_data(case: Tested) -> dict[str, object]:
    cost = {"seconds": round(case.run.seconds, 4), "megabytes": round(case.run.megabytes, 1)}
    return {"name": case.name, "verdict": case.found.verdict, **cost}


def points_as_data(report: SampleReport) -> dict[str, object]:
    subtasks = [
        {
            "name": label_of(subtask),
            "passed": passed,
            "tests": tests,
            "points": round(points, 4),
            "out_of": subtask.points,
        }
        for subtask, passed, tests, points in report.subtasks
    ]
    return {"points": report.points, "subtasks": subtasks}


def as_text(report: SampleReport) -> str:
    lines: list[str] = []
    names = max((cell_len(plain(case.name)) for case in report.cases), default=0)
    verdicts = max((cell_len(sample_verdict(case.found)) for case in report.cases), default=0)
    # Failures have first claim on the room.
    notable = [case for case in report.cases if _details(case)]
    shown = {case.name for case in sorted(notable, key=_is_fine)[:_MOST_SHOWN]}
    for case in report.cases:
        mark, colour = mark_of(case.found.verdict)
        cells = [set_cell_size(plain(case.name), names), set_cell_size(sample_verdict(case.found), verdicts)]
        cost = f"{case.run.seconds:5.2f} s {case.run.megabytes:5.0f} MB"
        lines.append(printed(f"{mark} {'  '.join(cells)}  {cost}", colour))
        if case.name in shown:
            lines += [printed(f"    {line}") for line in (*_details(case), "")]
    if lines and lines[-1].strip():
        lines.append("\n")
    mark, colour = mark_of(report.verdict)
    lines.append(printed(f"{mark} {summary_of(report)}", colour, bold=True))
    if report.verdict == "compile_error":
        lines += [printed(f"  {line}") for line in ("", *(report.detail or "").splitlines())]
    else:
        lines += [printed(f"  {line}") for line in _subtask_lines(report)]
    return "".join([*lines, *(printed(f"  {line}", "yellow") for line in warning_lines(report.warnings))])


def _subtask_lines(report: SampleReport) -> list[str]:
    lines = []
    for subtask, passed, tests, points in report.subtasks:
        said = _("Subtask {name}: {passed:,} of {count:,} passed")
        line = said.format(name=label_of(subtask), passed=passed, count=tests)
        lines.append(line if subtask.points is None else f"{line}; {_out_of(points, subtask.points)}")
    if report.points is not None:
        whole = sum(each.subtask.points or 0 for each in report.subtasks)
        lines.append(_("In all, {points}.").format(points=_out_of(report.points, whole)))
    return lines


def _out_of(points: float, whole: float) -> str:
    return _("{points:g} of {whole:g} points").format(points=round(points, 2), whole=whole)


def _is_fine(case: Tested) -> bool:
    return case.found.verdict in ("passed", "inconclusive")


def _is_unanswered(found: Report) -> bool:
    return found.verdict == "inconclusive" and not found.objection


def sample_verdict(found: Report) -> str:
    return _("No answer to compare") if _is_unanswered(found) else verdict_in_words(found)


def _details(case: Tested) -> list[str]:
    found = case.found
    if found.verdict == "passed":
        return row(_("stderr"), found.errors.splitlines())
    detail = (found.detail or "").splitlines()
    if detail and detail_leads(found):
        return [*detail, "", *counterexample_rows(found)]
    return [*counterexample_rows(found), *[""] * bool(detail), *detail]


def summary_of(report: SampleReport) -> str:
    if report.verdict == "compile_error":
        return _("Compile error")
    if report.verdict == "inconclusive":
        return report.detail or ""
    verdicts = [case.found.verdict for case in report.cases]
    unanswered = sum(_is_unanswered(case.found) for case in report.cases)
    judged = len(verdicts) - unanswered
    summary = ngettext(
        "{passed:,} of {count:,} sample passed, within {seconds:g} s and {megabytes} MB.",
        "{passed:,} of {count:,} samples passed, within {seconds:g} s and {megabytes} MB.",
        judged,
    )
    if report.has_secret_tests:
        summary = ngettext(
            "{passed:,} of {count:,} test passed, within {seconds:g} s and {megabytes} MB.",
            "{passed:,} of {count:,} tests passed, within {seconds:g} s and {megabytes} MB.",
            judged,
        )
    summary = summary.format(passed=verdicts.count("passed"), count=judged, **report.limits._asdict())
    if unanswered:
        more = ngettext("{count:,} more has no answer.", "{count:,} more have no answer.", unanswered)
        summary += " " + more.format(count=unanswered)
    return summary
