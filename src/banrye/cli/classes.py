"""What `check` and `test` share where they are given a class."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import TypeVar

from banrye.cli.advice import refuse_problem_as_solution
from banrye.cli.printing import exit_code, show
from banrye.errors import BanryeError
from banrye.finder import Interrupted
from banrye.i18n import _
from banrye.library import Progress
from banrye.problems.handed_in import passed_over
from banrye.views.account import Outcome
from banrye.views.marks import Marks
from banrye.views.progress import ProgressBar
from banrye.views.tables import passed_over_note

Row = TypeVar("Row", Outcome, Marks)
_WEIGHTIEST_FIRST = (1, 2, 3, 0)  # exit codes: it fails, it was not checked, it is inconclusive, it passes


def refuse_if_meant_for_one(args: argparse.Namespace) -> None:
    refuse_problem_as_solution(args.paths)
    if args.watch or getattr(args, "html", None) is not None:
        option = "--watch" if args.watch else "--html"
        raise BanryeError(_("{option} takes one solution").format(option=option))


def run_class(
    work: Callable[[Progress], list[Row]],
    text_of: Callable[[list[Row]], str],
    paths: list[str],
    solutions: list[str],
) -> tuple[list[Row], int]:
    """Print a row for each solution, and give them with the exit code. Ctrl-C prints those that are done."""
    try:
        with ProgressBar() as bar:
            rows = work(bar.update)
    except Interrupted as stop:
        if stop.report:
            show(text_of(stop.report))
        stopped = _("Stopped after {done:,} of {count:,} solutions.")
        print(stopped.format(done=len(stop.report), count=len(solutions)), file=sys.stderr)
        raise
    show(text_of(rows))
    if left := passed_over(paths, solutions):
        print(passed_over_note(left), file=sys.stderr)
    return rows, min((exit_code(each.verdict) for each in rows), key=_WEIGHTIEST_FIRST.index)
