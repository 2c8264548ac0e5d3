"""What a job has to show, as the page takes it: the report page's own parts, and what can be done next."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Template

from banrye import i18n
from banrye.errors import in_words
from banrye.formats.parse import FormatError
from banrye.i18n import _
from banrye.ui.documents import version_of
from banrye.ui.jobs import Snapshot, WorkOrder
from banrye.views import report_page, wording
from banrye.views.account import Report
from banrye.views.page.document import templates
from banrye.views.report import mark_of
from banrye.views.report_page import sections
from banrye.views.sample_account import SampleReport
from banrye.views.started import started_remarks
from banrye.views.tests import sample_verdict, summary_of
from banrye.views.text import plain
from banrye.views.wording.ui_page import result_text

_OPENED = 10  # samples; the rest get a line each
_MARKS = {"good": "✓", "doubtful": "?", "bad": "✗", "": "■"}  # by tone; one that was stopped has none
_LACKS = {"no reference": "reference", "needs checker": "checker"}  # by the kind of remark

Result = dict[str, Any]


class Offer(NamedTuple):
    """New text for a file, which the page may save over the version `base` and no other."""

    path: str
    base: str
    text: str


def result_of(showing: Snapshot, order: WorkOrder) -> Result:
    root = order.options["folder"]
    report = showing.reports.get(i18n.language())
    notes = list(map(plain, started_remarks(showing.started, with_command=False))) if showing.started else []
    if showing.error:
        said = plain(in_words(showing.error).replace(f"{root}{os.sep}./", "").replace(f"{root}{os.sep}", ""))
        context: Result = {
            "said": said,
            "is_of_format": isinstance(showing.error, FormatError),
            "notes": notes,
        }
        return _result("doubtful", _("It could not be run"), "error.html", context)
    if showing.samples:
        return _of_samples(showing.samples, order)
    if not report or showing.is_empty:
        stopped = _("Stopped with no counterexample; runs: {runs:,}").format(
            runs=report.runs if report else 0
        )
        return _result("", stopped if order.errand == "check" else _("Stopped"))
    offers = _offers(report, root, has_ended=bool(showing.ending))
    lacks = _LACKS.get(showing.conclusion.kind, "") if showing.conclusion else ""
    if showing.conclusion:  # a button does what the command would
        report = replace(report, detail=wording.in_words(showing.conclusion, with_command=False))
    context = sections.context_of(report)
    if not (report.steps or _marks(report)):  # it would only repeat the editor beside it
        context["listing"] = []
    context |= {
        "offers": offers,
        "notes": notes,
        "lacks": lacks,
        "is_whole_fix": sections.is_whole_fix(report),
    }
    return {
        **_result(context["tone"], sections.title_of(report), "result.html", context),
        "data": sections.data_of(report),
        "marks": _marks(report),
        "offers": {name: offer._asdict() for name, offer in offers.items()},
    }


def page_template(name: str) -> Template:
    """The page's own, or the report page's."""
    return templates(__package__, report_page.__name__).get_template(name)


def _result(tone: str, headline: str, template: str = "", context: Result | None = None) -> Result:
    html = page_template(template).render(context or {}, words=result_text()) if template else ""
    mark = _MARKS[tone]
    return {"tone": tone, "mark": mark, "headline": headline.removeprefix(f"{mark} "), "html": html}


def _of_samples(report: SampleReport, order: WorkOrder) -> Result:
    """Failures have first claim on being opened."""
    opened = sorted(report.cases, key=lambda case: case.found.verdict == "passed")[:_OPENED]
    cases = [
        {
            "name": plain(case.name),
            "tone": sections.tone_of(case.found.verdict),
            "mark": mark_of(case.found.verdict)[0],
            "verdict": sample_verdict(case.found),
            "cost": f"{case.run.seconds:.2f} s · {case.run.megabytes:.0f} MB",
            "run": sections.run_of(case.found) if any(case is each for each in opened) else None,
            "text": sections.template_text(case.found),
        }
        for case in report.cases
    ]
    root = f"{order.options['folder']}{os.sep}"
    context = {
        "errand": order.errand,
        "cases": cases,
        "warnings": [plain(each.replace(root, "")) for each in report.warnings],
        "compiler": plain(report.detail or "").replace(root, "") if report.verdict == "compile_error" else "",
    }
    is_typed = order.errand == "input" and report.cases
    headline = sample_verdict(report.cases[0].found) if is_typed else summary_of(report)
    return _result(sections.tone_of(report.verdict), plain(headline), "samples.html", context)


def _marks(report: Report) -> dict[int, str]:
    """For the editor: a class of the style sheet for each line."""
    suspects = dict.fromkeys(report.lines, "suspect")
    return suspects | dict.fromkeys([*report.crashed_at, *sections.complaints_by_line(report)], "refused")


def _offers(report: Report, root: Path, has_ended: bool) -> dict[str, Offer]:
    """The fix; and the format with each answer in it: `allowed`, or the number of the question refused."""
    offers = {}
    if edited := sections.edited_lines(report):
        code = report.source.text()
        lines = code.split("\n")
        for each in edited:
            lines[each.line - 1] = each.new
        offers["fix"] = Offer(os.path.relpath(report.source.path, root), version_of(code), "\n".join(lines))
    given = (report.input or "").encode()
    if has_ended and report.doubted and report.can_be_asked:
        draft, questions = report.doubted
        path, base = os.path.relpath(draft.source, root), version_of(draft.as_read)
        refusals = {"allowed": None} | {str(at): each.doubt for at, each in enumerate(questions)}
        offers |= {
            name: Offer(path, base, draft.answered(given, doubt, questions))
            for name, doubt in refusals.items()
        }
    return offers
