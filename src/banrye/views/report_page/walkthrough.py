"""What the page's script needs to step through a run."""

from __future__ import annotations

from collections.abc import Sequence

from banrye.diagnosis.stepping import Steps
from banrye.i18n import _
from banrye.views.account import Report
from banrye.views.text import plain

_COMPARED = 12  # cells; a table's rows are recorded a little longer


def walkthrough(steps: Steps) -> dict[str, object]:
    return {
        "steps": [
            step._replace(result=plain(step.result), printed=plain(step.printed))._asdict()
            for step in steps.steps
        ],
        "values": [value._asdict() for value in steps.values],
    }


def first_index(steps: Steps | None, cells: Sequence[object]) -> int:
    """The number to draw on the first of these cells of the input.

    Statements count from 1. Beside steps it is the program's own index: 0, unless it put a spare cell first.
    """
    if not steps:
        return 1
    start = [str(cell) for cell in cells[:_COMPARED]]
    # A table with a spare column has a spare row too.
    rows = [
        (value.rows[0], value.rows[value.is_table and len(value.rows) > 1])
        for value in steps.values
        if value.rows and not (value.top or value.left)
    ]

    def begins(row: list[str]) -> bool:
        return [text.strip("'") for text in row[: len(start)]] == start

    is_padded = any(begins(second[1:]) for _first, second in rows)
    return int(is_padded and not any(begins(first) for first, _second in rows))


def departure(steps: Steps, report: Report) -> str:
    """A warning, if the traced run is not the one that failed: the clock, chance or the stack can differ."""
    ending = steps.steps[-1].event
    if ending == "stop" or report.verdict not in ("wrong_answer", "runtime_error"):
        return ""
    printed = "".join(step.printed for step in steps.steps)
    # The tracer keeps only the start of the output, and may cut a character in two.
    alike = report.output.startswith(printed.rstrip("\ufffd")) or "\ufffd" in printed
    if alike and (ending == "end" or report.verdict == "runtime_error"):
        return ""
    return _("Run step by step, the program did not do what it did in the check. These steps may mislead.")


def script_text() -> dict[str, str]:
    return {
        "count": _("{step} / {steps}"),
        "line": _("Line {line} runs next."),
        "return": _("Line {line} returns {result}."),
        "end": _("The program has ended."),
        "error": _("Line {line} raises {result}"),
        "stop": _("The recording ends here, at line {line}. The program went on."),
        "skipped": _("Steps left out before this one: {count}."),
        "depth": _("depth {depth}"),
        "as_it_ended": _("{calls}, as it ended"),
        "globals": _("Global variables"),
        "no_variables": _("No variables yet."),
        "go_to_line": _("Go to the next step on line {line}"),
    }
