"""What the report's page says, section by section."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from banrye.diagnosis.findings import Fix
from banrye.formats.extents import measure
from banrye.formats.parts import Part, parts
from banrye.i18n import _
from banrye.languages.complaints import complaints
from banrye.views.account import Report
from banrye.views.diagnosis import diagnosis_lines
from banrye.views.difference import answer_label, first_difference
from banrye.views.page.document import assemble
from banrye.views.report import detail_leads, headline_of, origin_of, remarks_on, transcript_of
from banrye.views.report_page import walkthrough
from banrye.views.report_page.excerpts import excerpt, is_cut
from banrye.views.report_page.figures import figures
from banrye.views.report_page.listing import edit, listing
from banrye.views.report_page.plot import Plot, plot
from banrye.views.report_page.privacy import without_folders
from banrye.views.text import plain

STYLES = ("report.css", "figures.css", "source.css")
SCRIPTS = ("report.js", "variables.js", "steps.js")
COPIED_CHARACTERS = 20_000_000
_TONES = {"passed": "good", "inconclusive": "doubtful"}


def report_page(report: Report) -> str:
    return assemble(
        __package__,
        "report.html",
        title=title_of(report),
        source=plain(report.source.path.name),
        styles=[*STYLES, "page.css"],
        scripts=[*(SCRIPTS if report.steps else SCRIPTS[:1]), "page.js"],
        context=context_of(report),
        data=data_of(report),
    )


def title_of(report: Report) -> str:
    return plain(without_folders(headline_of(report), report))


def context_of(report: Report) -> dict[str, Any]:
    """What `sections.html` needs."""
    steps, objections = report.steps, complaints_by_line(report)
    stepped = [step.line for step in (steps.steps if steps else ())]
    lines, count = listing(
        report.source, [*report.lines, *(each.line for each in edited_lines(report)), *stepped, *objections]
    )
    return {
        "report": report,
        "tone": tone_of(report.verdict),
        "text": template_text(report),
        "run": run_of(report),
        "can_copy": _copied(report) is not None,
        "kept": _where_kept(report),
        "questions": [plain(without_folders(question, report)) for question in report.questions],
        "origin": report.origin and plain(origin_of(replace(report, origin=Path(report.origin).name))),
        "figures": list(figures(report.once(_parts), partial(walkthrough.first_index, steps))),
        "diagnosis": _paragraphs([without_folders(line, report) for line in diagnosis_lines(report)]),
        "warnings": [plain(without_folders(warning, report)) for warning in report.warnings],
        "plot": _plot(report),
        "listing": lines,
        "complaints": objections,
        "lines_left_out": _("… {count:,} lines in all").format(count=count) if len(lines) < count else "",
        "edits": {each.line: edit(each) for each in edited_lines(report)},
        "has_steps": bool(steps),
        "departure": walkthrough.departure(steps, report) if steps else "",
        "facts": _facts(report),
    }


def data_of(report: Report) -> dict[str, object]:
    """What the scripts need."""
    return {
        "text": {"copy": _("Copy"), "copied": _("Copied"), **walkthrough.script_text()},
        "input": _copied(report),
        **(walkthrough.walkthrough(report.steps) if report.steps else {}),
    }


def tone_of(verdict: str) -> str:
    return _TONES.get(verdict, "bad")


def run_of(report: Report) -> dict[str, object]:
    """What the macro `texts` needs: an input, and what came of it."""
    detail = report.detail or ""
    if report.verdict == "inconclusive":  # its first line is the headline already
        detail = detail.partition("\n")[2]
    told = {"detail": plain(without_folders(detail, report)), "detail_leads": detail_leads(report)}
    if report.input is None:
        return {**told, "given": None}
    difference, outputs = None, []
    if report.dialogue:
        outputs.append(("dialogue", _("dialogue"), excerpt("\n".join(transcript_of(report.dialogue)))))
    elif report.expected is not None:
        difference = first_difference(report)
        wanted = excerpt(report.expected, difference and difference.wanted, report.witness)
        outputs.append(("expected", answer_label(report), wanted))
    if not report.dialogue and (report.output or report.objection):
        outputs.append(("yours", _("yours"), excerpt(report.output, difference and difference.given)))
    return {
        **told,
        "given": excerpt(report.input),
        "outputs": outputs,
        "difference": difference.words if difference else "",
        "remarks": remarks_on(report),
        "errors": plain(without_folders(report.errors, report)),
    }


def edited_lines(report: Report) -> tuple[Fix, ...]:
    """Of the fix, or of an edit that mends only some inputs."""
    return report.change.lines if report.change else (report.fix,) if report.fix else ()


def is_whole_fix(report: Report) -> bool:
    return not report.change or report.change.mends == "all"


def complaints_by_line(report: Report) -> dict[int, list[str]]:
    """The compiler's errors. One that is on its way into a library has only a note on a line of ours."""
    said = complaints(report.detail or "", report.source) if report.verdict == "compile_error" else []
    found: dict[int, list[str]] = {}
    for each in [each for each in said if each.severity == "error"] or said:
        found.setdefault(each.line, []).append(plain(each.text))
    return found


def _parts(report: Report) -> list[Part]:
    return parts(report.format, report.values) if report.format and report.values else []


def _paragraphs(lines: list[str]) -> list[tuple[bool, str]]:
    """Lines whose columns are made with spaces stay together, and are flagged for a fixed-width font."""
    paragraphs = []
    for is_aligned, run in groupby(map(plain, lines), lambda line: "  " in line):
        paragraphs += [(is_aligned, text) for text in (["\n".join(run)] if is_aligned else run) if text]
    return paragraphs


def _copied(report: Report) -> str | None:
    return report.input if report.input and len(report.input) <= COPIED_CHARACTERS else None


def _where_kept(report: Report) -> str:
    """Said only of an input that is too large to show whole."""
    path = report.pair or report.saved
    if not (path and report.input and is_cut(report.input)):
        return ""
    inside = os.path.relpath(path, report.source.working_folder)
    shown = Path(path).name if inside.startswith(os.pardir) else inside
    return plain(_("The whole input is saved as {path}.").format(path=shown))


def _plot(report: Report) -> Plot | None:
    timed = next((each for each in report.findings if each.timings), None)
    if not timed:
        return None
    sizes = measure(report.format, report.values) if report.format and report.values else {}
    names = timed.size_name.removeprefix("max(").removesuffix(")").split(", ")
    failing = sizes.get(timed.size_name) or max(sizes.get(name, 0) for name in names)
    return plot(timed.timings, report.limits.seconds, failing or None, timed.growth)


def _facts(report: Report) -> list[tuple[str, str]]:
    limits = report.limits
    return [
        (_("Problem"), plain(Path(report.problem).absolute().name)),
        (_("Runs"), f"{report.runs:,}"),
        (_("Answers compared"), f"{report.compared:,}"),
        (_("Limits"), f"{limits.seconds:g} s, {limits.megabytes} MB"),
        (_("Seed"), str(report.seed)),
    ]


def template_text(report: Report) -> dict[str, str]:
    return {
        "counterexample": _("The counterexample"),
        "drawing": _("The input, drawn"),
        "input": _("input"),
        "copy_input": _("Copy"),
        "stderr": _("stderr"),
        "the_end": _("the end"),
        "compiler": _("What the compiler said"),
        "why": _("Why it fails"),
        "growth": _("Time against size"),
        "plot": _("Seconds against the input's size. Both axes are logarithmic."),
        "forecast": _("The dotted line carries the trend on; it was not measured."),
        "failing": _("too slow at {name} = {size:,}"),
        "limit": _("time limit, {seconds:g} s").format(seconds=report.limits.seconds),
        "measurements": _("The measurements"),
        "size": next((each.size_name for each in report.findings if each.size_name), _("size")),
        "seconds": _("seconds"),
        "source": _("Your program"),
        "suspect": _("suspect {rank}"),
        "fix": _("fix") if is_whole_fix(report) else _("partial fix"),
        "start": _("Start"),
        "back": _("Previous"),
        "next": _("Next step"),
        "end": _("End"),
        "step": _("Step"),
        "variables": _("Variables"),
        "printed": _("Printed so far"),
        "step_hint": _("Choose a line's number to go to the next time that it runs."),
        "step_keys": _("Keyboard: ← and → step back and forth, and S goes to the next suspect line."),
        "tried": _("What was tried"),
    }
