"""Results for an agent, which pays for every word: long texts are cut, and empty keys left out."""

from __future__ import annotations

from typing import Any

from banrye.checking.previewing import Preview
from banrye.checking.starting import Started
from banrye.formats.base.errors import FormatError
from banrye.views.account import Report
from banrye.views.diagnosis import diagnosis_lines
from banrye.views.difference import first_difference
from banrye.views.report import json_fields, remarks_on, transcript_of
from banrye.views.sample_account import SampleReport
from banrye.views.started import started_as_data

Brief = dict[str, Any]

_CHARACTERS = 1500  # of any one text
_ITEMS = 5  # of a list of failures
# Timings, and what `why` says in words.
_NOT_FOR_AGENTS = ("problem", "origin", "seconds", "runs_to_first_failure", "mistake", "fails_when", "growth")


def of_start(started: Started, format: str) -> Brief:
    data = started_as_data(started)
    return {**_short({key: data[key] for key in ("folder", "files", "lacks", "remarks")}), "format": format}


def of_preview(preview: Preview) -> Brief:
    fields = {
        "samples_that_fit": preview.fitting,
        "misfits": preview.misfits[:_ITEMS],
        "inputs": preview.inputs,
    }
    return {"ok": not preview.misfits, **_short(fields)}


def of_format_error(error: FormatError) -> Brief:
    place = {"line": error.line, "column": error.column}
    return {"ok": False, **_short({**place, "error": error.cause, "try": error.fix})}


def of_samples(report: SampleReport) -> Brief:
    failed = [case for case in report.cases if case.found.verdict != "passed"]
    failures = [
        _short({"name": case.name, "verdict": case.found.verdict, **_failure(case.found)})
        for case in failed[:_ITEMS]
    ]
    counts = {"samples": len(report.cases), "passed": len(report.cases) - len(failed)}
    said = {"detail": report.detail, "failures": failures, "warnings": report.warnings}
    return _short({"verdict": report.verdict, **counts, **said})


def of_check(report: Report) -> Brief:
    fields = {key: value for key, value in json_fields(report).items() if key not in _NOT_FOR_AGENTS}
    why = "\n".join([*remarks_on(report), *diagnosis_lines(report)])
    return _short({**fields, **_failure(report), "why": why, "saved": report.saved})


def of_progress(stage: str, runs: int) -> str:
    return f"{stage}: {runs:,} runs"


def _failure(report: Report) -> Brief:
    is_cut = max(len(report.expected or ""), len(report.output)) > _CHARACTERS
    difference = first_difference(report) if is_cut and report.expected is not None else None
    return {
        **{key: getattr(report, key) for key in ("input", "expected", "actual", "detail")},
        "difference": difference and difference.words,
        "dialogue": report.dialogue and "\n".join(transcript_of(report.dialogue)),
    }


def _short(fields: Brief) -> Brief:
    # An empty output is news, and 0 is a count.
    kept = {
        key: value for key, value in fields.items() if value or value == 0 or (key, value) == ("actual", "")
    }
    return {key: _cut(value) for key, value in kept.items()}


def _cut(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_cut, value))
    if isinstance(value, str) and len(value) > _CHARACTERS:
        return f"{value[:_CHARACTERS]}… ({len(value) - _CHARACTERS:,} more characters)"
    return value
