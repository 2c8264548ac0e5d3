"""The files that a statement gives by rule: a format, the limits and the samples."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from pathlib import Path

import yaml

from banrye.checking.starting.request import Statement
from banrye.finder.remarks import Remark
from banrye.formats.doubts import guessed
from banrye.i18n import _
from banrye.learning.statement.drafting import StatementDraft, draft
from banrye.learning.statement.page.limits import Judging
from banrye.learning.statement.page.sections import Sample
from banrye.problems.folder import DRAFT_MARK
from banrye.problems.packages import is_package
from banrye.problems.problem import Case
from banrye.problems.samples import find_samples


def drafted_files(
    statement: Statement, folder: Path, present: list[str]
) -> tuple[dict[str, str], list[Remark]]:
    held = _samples_in(folder) if present else []
    known = [sample.input for sample in held]
    drafted = _drafted(statement, held)
    if not (held or drafted.samples) and (beside := _samples_beside(statement)):
        drafted = replace(_drafted(statement, beside), samples=beside)
    limits = drafted.limits
    described = guessed(drafted.format(), [*known, *(sample.input for sample in drafted.samples)])
    if limits.interactive:
        note = _("This problem is interactive: describe the hidden input here, and write its interactor.")
        described += f'? "{note}"\n'
    files = {"format.txt": described + unread_line()}
    remarks = [] if limits.milliseconds and limits.megabytes else [Remark("limits not found")]
    if "metadata.yaml" not in present:
        files["metadata.yaml"] = _metadata(limits)
    elif keys := _metadata(limits, judging_only=True):
        remarks.append(Remark("metadata kept", keys=", ".join(keys.splitlines())))
    return files | _sample_files(drafted, known, present), remarks


def as_sample(case: Case) -> Sample:
    """A package's tests are the judge's bytes, which need not be UTF-8."""
    answer = None if case.expected is None else case.expected.decode(errors="replace")
    return Sample(case.input.decode(errors="replace"), answer)


def _drafted(statement: Statement, known: list[Sample]) -> StatementDraft:
    answers = [sample.output for sample in known if sample.output]
    return draft(statement.text, statement.name, [sample.input for sample in known], answers)


def _samples_in(folder: Path) -> list[Sample]:
    return list(map(as_sample, find_samples(folder).cases))


def _samples_beside(statement: Statement) -> list[Sample]:
    """LaTeX keeps them in files: beside it, or in the package that it is part of."""
    if not (statement.folder and statement.name.endswith(".tex")):
        return []
    above = statement.folder.resolve().parent
    return _samples_in(above if is_package(above) else statement.folder)


def unread_line() -> str:
    return (
        f"{DRAFT_MARK} " + _("delete this line once you have read the format against the statement.") + "\n"
    )


def _sample_files(drafted: StatementDraft, known: list[str], present: list[str]) -> dict[str, str]:
    taken = {name.partition(".")[0] for name in present}
    names = (name for name in map("sample_{}".format, count(1)) if name not in taken)
    written, found = [text.split() for text in known], {}
    for sample in drafted.samples:
        if sample.input.split() not in written:
            written.append(sample.input.split())
            name = next(names)
            found[f"{name}.in"] = sample.input
            if sample.output is not None:
                found[f"{name}.out"] = sample.output
    return found


def _metadata(limits: Judging, judging_only: bool = False) -> str:
    keys: dict[str, object] = {}
    if not judging_only:
        keys = {"title": limits.title, "timeLimitMs": limits.milliseconds, "memoryLimitMb": limits.megabytes}
    keys |= {
        "tolerance": limits.tolerance,
        "compare": "any-order" if limits.any_order else "ignore-case" * limits.ignores_case,
        "isSpecialJudge": limits.several_answers,
        "interactive": limits.interactive,
    }
    keys = {key: value for key, value in keys.items() if value or (key, value) == ("tolerance", 0)} | (
        {} if limits.allowances else {"allowances": False}
    )
    return yaml.safe_dump(keys, allow_unicode=True, sort_keys=False, width=1000) if keys else ""
