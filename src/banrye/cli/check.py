import argparse
import sys
from pathlib import Path
from typing import Any

from banrye.cli.asking import Asking
from banrye.cli.editing import with_input
from banrye.cli.watching import conclude, exit_code, show, watch
from banrye.errors import BanryeError
from banrye.finder import Interrupted
from banrye.i18n import _
from banrye.library import check, check_all
from banrye.problems.handed_in import is_class, passed_over, problem_and_solutions
from banrye.views.account import Report
from banrye.views.editor import check_lines, class_lines
from banrye.views.progress import ProgressBar
from banrye.views.report import TextReport, as_json, first_failure
from banrye.views.text import plain

_NOT_THE_LIBRARYS = ("command", "paths", "json", "editor", "watch", "html", "force", "statement", "model")


def run(args: argparse.Namespace) -> int:
    options = {name: value for name, value in vars(args).items() if name not in _NOT_THE_LIBRARYS}
    problem, solutions = problem_and_solutions(args.paths)
    if args.statement or args.model:
        from banrye.cli.new import problem_to_check

        problem = problem_to_check(args, problem, solutions[0])
    if is_class(args.paths, solutions):
        return _check_class(problem, solutions, options, args)
    paths: Any = [problem, *solutions] if problem else solutions
    if args.html is not None:
        from banrye.views import report_page

        inputs = [
            *args.paths,
            args.reference,
            args.generator,
            args.statement,
            0 if args.input == "-" else args.input,
        ]
        report_page.refuse_bad_destination(Path(args.html), args.force, inputs)
        options["stepping"] = True

    def write_page(report: Report) -> None:
        if args.html is not None:
            report_page.write(report, Path(args.html), args.force)
            print(_("Wrote {path}. Open it in a browser.").format(path=plain(args.html)), file=sys.stderr)

    def check_once() -> int:
        text, asking, is_for_people = TextReport(), Asking(), not (args.json or args.editor)

        def rest(report: Report, is_asking: bool = False) -> str:
            if args.editor:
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
                report = check(
                    *paths, **options, events=asking.read, failing=failing, found=found, progress=bar.update
                )
        except Interrupted as stop:
            if not stop.report:  # it had not begun
                raise
            if stop.report.input is None:
                stopped = _("Stopped with no counterexample; runs: {runs:,}")
                print(stopped.format(runs=stop.report.runs), file=sys.stderr)
            else:
                show(rest(stop.report))
                write_page(stop.report)
            raise
        is_asking = asking.has_questions and is_for_people
        try:
            code = conclude(rest(report, is_asking), report.verdict)
        finally:
            write_page(report)
        return check_once() if is_asking and asking.ask() else code

    return watch(Path(solutions[0]), check_once) if args.watch else check_once()


def _check_class(
    problem: str | None, solutions: list[str], options: dict[str, Any], args: argparse.Namespace
) -> int:
    from banrye.views.classroom import as_json_lines, as_table
    from banrye.views.marks import passed_over_note

    if args.watch or args.html is not None:
        raise BanryeError(
            _("{option} takes one solution").format(option="--watch" if args.watch else "--html")
        )
    del options["diagnosis"]
    with ProgressBar() as bar:
        outcomes = check_all(problem, solutions, **options, progress=bar.update)
    show((as_json_lines if args.json else class_lines if args.editor else as_table)(outcomes))
    if left := passed_over(args.paths, solutions):
        print(passed_over_note(left), file=sys.stderr)
    codes = {exit_code(each.report.verdict) if each.report else 2 for each in outcomes}
    return next(code for code in (1, 2, 3, 0) if code in codes)
