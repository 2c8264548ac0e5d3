"""Several solutions' reports, as one table or as lines of JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size

from banrye.i18n import _
from banrye.views.account import Outcome
from banrye.views.report import json_fields, mark_of, verdict_in_words
from banrye.views.text import plain

_INPUT, _OUTPUT = 36, 14  # columns
_CAUSE = re.compile(r"(?i:error)\b[^\n]*:|Exception:")


def as_json_lines(outcomes: Sequence[Outcome]) -> str:
    lines = [
        {"solution": solution, **(json_fields(report) if report else {"verdict": "error", "detail": error})}
        for solution, report, error in outcomes
    ]
    return "".join(json.dumps(line) + "\n" for line in lines)


def as_table(outcomes: Sequence[Outcome]) -> str:
    head = ["", _("solution"), _("verdict"), _("runs"), _("input"), _("expected"), _("yours")]
    lines = aligned([head, *map(_row, outcomes)])
    passed = sum(bool(report and report.verdict == "passed") for _solution, report, _error in outcomes)
    lines += ["", _("{passed:,} of {count:,} passed.").format(passed=passed, count=len(outcomes))]
    return "".join(f"{line}\n" for line in (*lines, *map(plain, _notes(outcomes))))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]


def _row(outcome: Outcome) -> list[str]:
    name, report = cell(outcome.solution, 60), outcome.report
    if not report:
        return ["!", name, _("Not checked"), "", "", "", ""]
    outputs = (cell(text or "", _OUTPUT) for text in (report.expected, report.actual))
    return [
        mark_of(report.verdict)[0],
        name,
        verdict_in_words(report),
        f"{report.runs:,}",
        cell(report.input or "", _INPUT),
        *outputs,
    ]


def cell(text: str, width: int) -> str:
    line = plain(" / ".join(text[: 4 * width].strip().splitlines())).replace("\t", " ")
    return line if cell_len(line) <= width else set_cell_size(line, width - 1) + "…"


def gist(remark: str) -> str:
    """On one line. A compiler or a traceback may say where on its first, and why only on a later one."""
    first, *rest = remark.splitlines() or [""]
    causes = [] if _CAUSE.search(first) else [line for line in rest if _CAUSE.search(line)]
    return " ".join([first, *(line.strip() for line in (causes or rest)[:1])]).strip()[:300]


def notes_on(remarks: Iterable[tuple[str, str]]) -> list[str]:
    """From each solution and a remark on it. A remark on several solutions stands once."""
    about: dict[str, list[str]] = {}
    for solution, remark in remarks:
        about.setdefault(gist(remark), []).append(cell(solution, 200))
    return [
        f"! {', '.join(names[:3])}{', …' * (len(names) > 3)}: {remark}" for remark, names in about.items()
    ]


def _notes(outcomes: Sequence[Outcome]) -> list[str]:
    """What the table has no room for."""
    notes = notes_on((outcome.solution, remark) for outcome in outcomes for remark in _remarks(outcome))
    if pairs := sorted({report.pair for _solution, report, _error in outcomes if report and report.pair}):
        notes.append(_("Tests that fail every wrong solution: {paths}").format(paths=", ".join(pairs)))
    return notes


def _remarks(outcome: Outcome) -> list[str]:
    if not (report := outcome.report):
        return [outcome.error] if outcome.error else []
    unsettled = report.verdict in ("inconclusive", "compile_error") or report.slip
    return [*([report.detail] if unsettled and report.detail else []), *report.warnings]
