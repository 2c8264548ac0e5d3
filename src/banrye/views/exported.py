"""What `banrye export` wrote, and what the setter should know of it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.i18n import N_, _
from banrye.setting.exporting import Exported, Unexportable
from banrye.views.text import printed
from banrye.views.verification import flaw_lines, relative

_LEFT_OUT = {
    "not run": N_("{path} was left out, as it cannot be built or run here."),
    "never fails": N_("{path} was left out, as no input that fails it was found."),
    "near the limit": N_("{path} was left out, as its verdict would depend on the judge's speed."),
}


def as_text(done: Exported) -> str:
    shipment = done.shipment
    said = _("Wrote {path}, a Kattis package of version {version}.").format(
        path=done.out, version=done.version
    )
    counts = _(
        "Samples: {samples:,}. Secret tests: {tests:,}. Solutions: {solutions:,}. Time limit: {seconds:g} s."
    ).format(
        samples=sum(each.is_sample for each in shipment.tests),
        tests=sum(bool(each.groups) if shipment.groups else not each.is_sample for each in shipment.tests),
        solutions=len(shipment.solutions),
        seconds=shipment.problem.limits.seconds,
    )
    return "".join(
        [printed(said), printed(counts), *(printed(f"! {note}", "yellow") for note in _notes(done))]
    )


def refusal(unfit: Unexportable) -> str:
    return "".join(
        line for flaw in unfit.flaws[:5] for line in flaw_lines(unfit.problem, flaw._replace(is_fault=True))
    )


def _notes(done: Exported) -> Iterator[str]:
    problem, likeness = done.shipment.problem, done.shipment.likeness
    if problem.limits.seconds != done.stated_seconds:
        message = _(
            "The limit was {seconds:g} s, and no accepted solution ran in half of that on this machine."
        )
        yield message.format(seconds=done.stated_seconds)
    yield from (_(_LEFT_OUT[why]).format(path=relative(problem, path)) for path, why in done.left_out)
    yield from (
        _("{path} was left out, as it is in no subtask.").format(path=relative(problem, path))
        for path in done.outside
    )
    if likeness and likeness.tolerance and problem.tolerance is None:
        yield _(
            "Real numbers may be off by {tolerance:g}. Set `tolerance` in metadata.yaml to change that."
        ).format(tolerance=likeness.tolerance)
    if done.lacks_statement:
        yield _(
            "No statement was found, so the package's has only a title and the format. Add statement.txt."
        )
    if done.shipment.is_scored:
        yield _("It has points, which Kattis and DOMjudge take, but BAPCtools does not.")
    if not re.fullmatch("[a-z0-9]+", done.out.resolve().name):
        yield _("Judges want only a to z and 0 to 9 in the name of a package's folder.")
