import argparse
import sys
from functools import partial
from pathlib import Path
from typing import Any

from banrye.cli.asking import ask, can_ask
from banrye.cli.printing import conclude, show
from banrye.cli.watching import watch
from banrye.finder import Interrupted
from banrye.i18n import _
from banrye.library import Progress, check, check_all
from banrye.problems.handed_in import is_class, problem_and_solutions
from banrye.views.account import Outcome, Report
from banrye.views.progress import ProgressBar
from banrye.views.report import TextReport, as_json, first_failure
from banrye.views.text import plain

_NOT_THE_LIBRARYS = ("command", "paths", "json", "editor", "watch", "html", "force", "statement", "model")


def run(args: argparse.Namespace) -> int:
    options = {name: value for name, value in vars(args).items() if name not in _NOT_THE_LIBRARYS}
    problem, solutions = problem_and_solutions(args.paths)
    if is_several := is_class(args.paths, solutions):
        from banrye.cli.classes import refuse_if_meant_for_one

        refuse_if_meant_for_one(args)
    if args.statement or args.model:
        from banrye.cli.new import problem_to_check

        problem = problem_to_check(args, problem, solutions[0])
    if is_several:
        return _check_class(problem, solutions, options, args)
    if args.html is not None:
        from banrye.views.page.destination import refuse_bad_destination

        given = 0 if args.input == "-" else args.input
        inputs = [*args.paths, args.reference, args.generator, args.statement, given]
        refuse_bad_destination(Path(args.html), args.force, inputs)
        options["stepping"] = True
    once = partial(_check_one, problem, solutions[0], options, args)
    return watch(Path(solutions[0]), once) if args.watch else once()


def _check_one(problem: str | None, solution: str, options: dict[str, Any], args: argparse.Namespace) -> int:
    text, is_for_people = TextReport(), not (args.json or args.editor)

    def rest(report: Report, is_asking: bool = False) -> str:
        if args.editor:
            from banrye.cli.editing import with_input
            from banrye.views.editor import check_lines

            return with_input(check_lines(report), report)
        return as_json(report) if args.json else text.rest(report, is_asking)

    def failing(report: Report) -> None:
        if is_for_people:
            bar.announce(first_failure(report))

    def found(report: Report) -> None:
        bar.hide()
        if is_for_people:
            show(text.opening(report))

    try:
        with ProgressBar() as bar:
            report = check(problem, solution, **options, failing=failing, found=found, progress=bar.update)
    except Interrupted as stop:
        if not stop.report:  # it had not begun
            raise
        if stop.report.input is None:
            stopped = _("Stopped with no counterexample; runs: {runs:,}")
            print(stopped.format(runs=stop.report.runs), file=sys.stderr)
        else:
            show(rest(stop.report))
            _write_page(stop.report, args)
        raise
    is_asking = is_for_people and can_ask(report)
    try:
        code = conclude(rest(report, is_asking), report.verdict)
    finally:
        _write_page(report, args)
    return _check_one(problem, solution, options, args) if is_asking and ask(report) else code


def _write_page(report: Report, args: argparse.Namespace) -> None:
    if args.html is not None:
        from banrye.views import report_page

        report_page.write(report, Path(args.html), args.force)
        print(_("Wrote {path}. Open it in a browser.").format(path=plain(args.html)), file=sys.stderr)


def _check_class(
    problem: str | None, solutions: list[str], options: dict[str, Any], args: argparse.Namespace
) -> int:
    from banrye.cli.classes import run_class
    from banrye.views.classroom import as_json_lines, as_table
    from banrye.views.editor import class_lines

    def work(progress: Progress) -> list[Outcome]:
        return check_all(problem, solutions, **options, progress=progress)

    text_of = as_json_lines if args.json else class_lines if args.editor else as_table
    return run_class(work, text_of, args.paths, solutions)[1]
