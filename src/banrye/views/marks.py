"""`banrye test` on a class: each solution's marks, as one table, as lines of JSON or for a spreadsheet."""

from __future__ import annotations

import csv
import io
import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from banrye.errors import BanryeError, in_words
from banrye.finder.subtasks import Earned, label_of
from banrye.i18n import _
from banrye.problems.filing import Batch
from banrye.views.report import mark_of, verdict_in_words
from banrye.views.sample_account import SampleReport
from banrye.views.tables import cell, class_table, gist, notes_on
from banrye.views.tests import case_as_data, points_as_data
from banrye.views.text import plain

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*[-=+@].*|\W*\d[\d\W]*(e[-+]?\d+)?|true|false", re.IGNORECASE | re.DOTALL)


class Marks(NamedTuple):
    """One solution's. They hold no input or output, of which a class has too much."""

    solution: str
    verdict: str  # "error" where it could not be run
    words: str  # for the verdict
    detail: str | None = None
    warnings: Sequence[str] = ()
    cases: Sequence[dict[str, Any]] = ()
    subtasks: Sequence[Earned] = ()
    points: float | None = None
    scores: dict[str, object] | None = None  # for the JSON

    @property
    def judged(self) -> list[dict[str, Any]]:
        return [case for case in self.cases if case["verdict"] != "inconclusive"]

    @property
    def failures(self) -> list[str]:
        return [case["name"] for case in self.judged if case["verdict"] != "passed"]


def unmarked(solution: str, error: BanryeError | OSError) -> Marks:
    return Marks(solution, "error", _("Not checked"), in_words(error))


def marks_of(solution: str, report: SampleReport) -> Marks:
    return Marks(
        solution,
        report.verdict,
        verdict_in_words(report.whole),
        report.detail,
        report.warnings,
        list(map(case_as_data, report.cases)),
        report.subtasks,
        report.points,
        points_as_data(report),
    )


def as_json_lines(marks: Sequence[Marks]) -> str:
    def fields(each: Marks) -> dict[str, object]:
        rest = {"warnings": each.warnings, "cases": each.cases, **each.scores} if each.scores else {}
        return {"solution": each.solution, "verdict": each.verdict, "detail": each.detail, **rest}

    return "".join(json.dumps(fields(each)) + "\n" for each in marks)


def as_table(marks: Sequence[Marks]) -> str:
    subtasks = _subtasks(marks)
    rows = [
        ["", _("solution"), _("verdict"), _("passed"), *_score_heads(subtasks, "{name}"), _("first failure")]
    ]
    for each in marks:
        tally = f"{len(each.judged) - len(each.failures)}/{len(each.judged)}" if each.cases else ""
        scores = [f"{score:g}" if isinstance(score, float) else score for score in _scores(each, subtasks)]
        mark = "!" if each.verdict == "error" else mark_of(each.verdict)[0]
        rows.append(
            [mark, cell(each.solution, 60), each.words, tally, *scores, cell("".join(each.failures[:1]), 40)]
        )
    passed = sum(each.verdict == "passed" for each in marks)
    notes = notes_on(
        (each.solution, said) for each in marks for said in filter(None, (each.detail, *each.warnings))
    )
    return class_table(rows, passed, notes)


def as_csv(marks: Sequence[Marks]) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    subtasks, text = _subtasks(marks), io.StringIO()
    heads = _score_heads(subtasks, _("subtask {name}"))
    rows: list[list[str | float]] = [
        [_("solution"), _("verdict"), _("passed"), _("tests"), *heads, _("first failure"), _("note")]
    ]
    for each in marks:
        tally: list[str | float] = (
            [len(each.judged) - len(each.failures), len(each.judged)] if each.cases else ["", ""]
        )
        note = gist(each.detail or "")
        rows.append(
            [each.solution, each.words, *tally, *_scores(each, subtasks), "".join(each.failures[:1]), note]
        )
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_for_a_spreadsheet, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _for_a_spreadsheet(value: str | float) -> str | float:
    if not isinstance(value, str):
        return int(value) if value == int(value) else value
    # A Mac keeps a Korean name as separate letters, and Excel shows them so.
    text = plain(unicodedata.normalize("NFC", value)).replace("\n", " ").replace("\t", " ")
    return f"'{text}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", text)) else text


def _subtasks(marks: Sequence[Marks]) -> list[Batch]:
    return next(([earned.subtask for earned in each.subtasks] for each in marks if each.subtasks), [])


def _score_heads(subtasks: Sequence[Batch], title: str) -> list[str]:
    names = [title.format(name=plain(label_of(each))) for each in subtasks]
    if not _are_scored(subtasks):
        return names
    worth = [each.points or 0 for each in subtasks]
    return [
        f"{name} ({most:g})" for name, most in zip([*names, _("points")], [*worth, sum(worth)], strict=True)
    ]


def _scores(marks: Marks, subtasks: Sequence[Batch]) -> list[str | float]:
    """Blank, and not 0, for a program that this machine could not run."""
    if not marks.subtasks:
        return [""] * (len(subtasks) + _are_scored(subtasks))
    if not _are_scored(subtasks):
        return ["✓" if each.passed == each.tests > 0 else "✗" for each in marks.subtasks]
    return [
        round(float(points), 2) for points in (*(each.points for each in marks.subtasks), marks.points or 0)
    ]


def _are_scored(subtasks: Sequence[Batch]) -> bool:
    return any(each.points is not None for each in subtasks)
