"""The report of `banrye verify`, for a terminal or as JSON."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from pathlib import Path

from banrye.finder.endings import how_it_ended
from banrye.finder.interaction import what_went_wrong
from banrye.finder.judge import Trial
from banrye.finder.subtasks import label_of
from banrye.finder.watching import fault_at
from banrye.i18n import _, ngettext
from banrye.problems.problem import Problem
from banrye.setting.flaws import Flaw
from banrye.setting.verifying import Standing, Verification
from banrye.views.diagnosis import row
from banrye.views.difference import opening
from banrye.views.flaws import flaw_in_words
from banrye.views.report import name_of, warning_lines
from banrye.views.sample_account import points_in_all
from banrye.views.tables import aligned, cell
from banrye.views.text import printed
from banrye.views.wording import in_words

_MOST_OF_A_KIND = 8
_MOST_LINES = 12  # of what a compiler or a checker said
_MOST_BYTES = 1 << 16  # of an input or an output in the JSON


def as_json(found: Verification) -> str:
    problem = found.problem
    solutions = [
        {
            "solution": relative(problem, each.filed.path),
            "filed": each.filed.heading,
            "verdict": each.verdict,
            "test": each.test and relative(problem, each.test),
            "seconds": round(each.seconds, 3),
            "limit": each.limit,
            "points": _points(each),
        }
        for each in found.standings
    ]
    fields = {
        "problem": problem.id,
        "seed": found.seed,
        "verdict": "sound" if found.is_sound else "faulty",
        "faults": [_as_data(found, each) for each in found.flaws if each.is_fault],
        "advice": [_as_data(found, each) for each in found.flaws if not each.is_fault],
        "solutions": solutions,
        "tests": found.tests,
        "runs": found.runs,
        "edits": found.edits,
        "needed": len(found.needed),
        "saved": [relative(problem, each) for each in found.saved],
        "warnings": list(problem.remarks),
    }
    return json.dumps(fields) + "\n"


def as_text(found: Verification) -> str:
    lines = [printed(line) for line in _table(found)]
    shown: Counter[tuple[str, bool]] = Counter()
    for flaw in sorted(found.flaws, key=lambda each: not each.is_fault):
        shown[flaw.kind, flaw.is_fault] += 1
        if shown[flaw.kind, flaw.is_fault] <= _MOST_OF_A_KIND:
            lines += flaw_lines(found.problem, flaw)
    if hidden := sum(max(0, count - _MOST_OF_A_KIND) for count in shown.values()):
        lines += [
            printed(_("{count:,} more like these are in the --json report.").format(count=hidden)),
            "\n",
        ]
    lines += [printed(line, "yellow") for line in warning_lines(list(found.problem.remarks))]
    lines.append(printed(_headline(found), "green" if found.is_sound else "red", bold=True))
    return "".join([*lines, *(printed(f"  {line}") for line in _ending(found))])


def flaw_lines(problem: Problem, flaw: Flaw) -> list[str]:
    first, *said = _sentence(problem, flaw).splitlines()
    if len(said) > _MOST_LINES:
        said[2 : 3 - _MOST_LINES] = ["…"]
    rest = [*said, *_rows(flaw)]
    head = printed(f"✗ {first}", "red") if flaw.is_fault else printed(f"! {first}", "yellow")
    return [head, *(printed(f"    {line}") for line in rest), "\n"]


def relative(problem: Problem, path: Path | str) -> str:
    """From the problem's folder."""
    inner = os.path.relpath(path, problem.path)
    return str(path) if inner.startswith("..") else inner


def _sentence(problem: Problem, flaw: Flaw) -> str:
    facts = {
        **flaw.facts,
        "solution": flaw.solution,
        "test": flaw.test and Path(flaw.test),
        "is_shown": bool(flaw.trial),
    }
    if "words" in facts and problem.path != Path():
        facts["words"] = re.sub(rf"(?<![^\s\"]){re.escape(str(problem.path))}/", "", facts["words"])
    return flaw_in_words(
        flaw.kind,
        {name: relative(problem, fact) if isinstance(fact, Path) else fact for name, fact in facts.items()},
    )


def _rows(flaw: Flaw) -> list[str]:
    if not (trial := flaw.trial):
        return []
    is_wrong = trial.verdict == "wrong_answer" and not trial.run.dialogue
    texts = [(_("input"), trial.case.input)] * (is_wrong or not (flaw.test and os.path.isfile(flaw.test)))
    if is_wrong:
        texts += [(_("expected"), trial.expected)] if trial.expected is not None else []
        texts.append((_("printed"), trial.run.output))
    rows = [line for label, text in texts for line in row(label, opening(text.decode(errors="replace")))]
    if flaw.subtask and flaw.kind != "earns a subtask":
        rows += row(_("subtask"), [label_of(flaw.subtask)])
    is_said = flaw.test and trial.verdict == "time_limit"
    return rows + ([] if is_said else _detail(flaw, trial).splitlines()[-_MOST_LINES:])


def _detail(flaw: Flaw, trial: Trial) -> str:
    run = trial.run
    if trial.fault:
        return in_words(fault_at(trial.fault, str(flaw.solution)))
    if run.dialogue and (said := what_went_wrong(run.dialogue)):
        return in_words(said)
    if run.verdict != "passed":
        return how_it_ended(run)
    return in_words(trial.objection.words) if trial.objection else ""


def _as_data(found: Verification, flaw: Flaw) -> dict[str, object]:
    def text(data: bytes | None) -> str | None:
        return None if data is None else data[:_MOST_BYTES].decode(errors="replace")

    problem, trial, remedy = found.problem, flaw.trial, flaw.remedy
    case = trial.case if trial else remedy.case if remedy else None
    saved = next(
        (path for test, path in zip(found.needed, found.saved, strict=False) if test is remedy), None
    )
    return {
        "kind": flaw.kind.replace(" ", "_"),
        "detail": "\n".join(filter(None, [_sentence(problem, flaw), trial and _detail(flaw, trial)])),
        "solution": flaw.solution and relative(problem, flaw.solution),
        "test": flaw.test and relative(problem, flaw.test),
        "input": text(case.input) if case else None,
        "expected": text(trial.expected if trial else case.expected if case else None),
        "actual": text(trial.run.output) if trial else None,
        "subtask": flaw.subtask and label_of(flaw.subtask),
        "edit": flaw.facts["fix"]._asdict() if "fix" in flaw.facts else None,
        "saved": saved and relative(problem, saved),
    }


def _points(standing: Standing) -> float | None:
    return points_in_all(standing.earned, digits=2)


def _table(found: Verification) -> list[str]:
    if not (found.standings and found.tests):
        return []
    is_scored = _points(found.standings[0]) is not None
    rows = [[_("solution"), _("verdict"), _("slowest"), *[_("points")] * is_scored, _("first failure")]]
    for each in found.standings:
        name, test = (
            relative(found.problem, path).removeprefix("submissions/") if path else ""
            for path in (each.filed.path, each.test)
        )
        seconds = f"{'>' * each.was_stopped}{each.seconds:.2f} / {each.limit:g} s"
        points = [f"{_points(each):g}"] if is_scored else []
        rows.append(
            [cell(name, 50), name_of(each.verdict), seconds, *points, cell(test.removeprefix("data/"), 40)]
        )
    return [*aligned(rows), ""]


def _headline(found: Verification) -> str:
    faults = sum(each.is_fault for each in found.flaws)
    advice = len(found.flaws) - faults
    said = (
        "✗ " + ngettext("{count:,} fault.", "{count:,} faults.", faults)
        if faults
        else "✓ " + _("No fault was found.")
    )
    more = ngettext("{count:,} piece of advice.", "{count:,} pieces of advice.", advice)
    return said.format(count=faults) + f" {more.format(count=advice)}" * (advice > 0)


def _ending(found: Verification) -> list[str]:
    tried = _(
        "Tests: {tests:,}. Solutions: {solutions:,}. Runs on other inputs: {runs:,}. Edits tried: {edits:,}."
    )
    lines = [
        tried.format(tests=found.tests, solutions=len(found.standings), runs=found.runs, edits=found.edits)
    ]
    lines += [
        _("Added {path}, with its answer.").format(path=relative(found.problem, each)) for each in found.saved
    ]
    if (
        found.problem.validator
        and not found.problem.own_format
        and any(each.trial and not each.test for each in found.flaws)
    ):
        lines.append(
            _("The validator accepts the new inputs. If the statement forbids one, fix the validator.")
        )
    if found.withheld:
        lines.append(_("No test can be added while solutions that should be right give different answers."))
    if found.needed and not found.saved:
        count = len(found.needed)
        message = ngettext(
            "--save adds the {count:,} test that is missing.",
            "--save adds the {count:,} tests that are missing.",
            count,
        )
        lines.append(message.format(count=count))
    return lines
