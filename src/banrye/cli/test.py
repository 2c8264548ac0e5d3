from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from banrye import files, languages
from banrye.cli.printing import conclude
from banrye.cli.watching import watch
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.library import Progress, test, test_all
from banrye.problems.handed_in import is_class, problem_and_solutions
from banrye.views.account import Outcome
from banrye.views.sample_account import SampleReport
from banrye.views.tests import as_json, as_text

if TYPE_CHECKING:
    from banrye.views.marks import Marks

_NOT_THE_LIBRARYS = ("command", "paths", "json", "editor", "watch", "csv", "force", "statement", "model")


def run(args: argparse.Namespace) -> int:
    given = {name: value for name, value in vars(args).items() if value is not None}
    options = {name: value for name, value in given.items() if name not in _NOT_THE_LIBRARYS}
    problem, solutions = problem_and_solutions(args.paths)
    if is_several := is_class(args.paths, solutions):
        from banrye.cli.classes import refuse_if_meant_for_one

        refuse_if_meant_for_one(args)
    if args.csv is not None:
        _refuse_bad_destination(Path(args.csv), args.force, [*args.paths, *solutions, args.statement])
    if args.statement:
        from banrye.cli.new import problem_to_check

        problem = problem_to_check(args, problem, solutions[0])
    if is_several:
        return _test_class(problem, solutions, options, args)

    def test_once() -> int:
        report = test(problem, solutions[0], **options)
        try:
            return conclude(_shown(report, args), report.verdict)
        finally:
            if args.csv is not None:
                from banrye.views.marks import marks_of

                _write_csv([marks_of(solutions[0], report)], args)

    return watch(Path(solutions[0]), test_once) if args.watch else test_once()


def _shown(report: SampleReport, args: argparse.Namespace) -> str:
    if not args.editor:
        return as_json(report) if args.json else as_text(report)
    from banrye.cli.editing import with_input
    from banrye.views.editor import sample_lines

    return with_input(sample_lines(report), next((case.found for case in report.failures), None))


def _test_class(
    problem: str | None, solutions: list[str], options: dict[str, Any], args: argparse.Namespace
) -> int:
    from banrye.cli.classes import run_class
    from banrye.views.editor import class_lines, sample_lines
    from banrye.views.marks import as_json_lines, as_table

    lines: list[str] = []
    if args.editor:
        options["tested"] = lambda report: lines.append(sample_lines(report))

    def work(progress: Progress) -> list[Marks]:
        return test_all(problem, solutions, **options, progress=progress)

    def text_of(marks: list[Marks]) -> str:
        if not args.editor:
            return as_json_lines(marks) if args.json else as_table(marks)
        unchecked = [Outcome(each.solution, error=each.detail) for each in marks if each.verdict == "error"]
        return "".join([*lines, class_lines(unchecked)])

    marks, code = run_class(work, text_of, args.paths, solutions)
    if args.csv is not None:
        _write_csv(marks, args)
    return code


def _refuse_bad_destination(path: Path, force: bool, inputs: list[str | None]) -> None:
    """Before a class's minutes of running. In `--csv *.py`, the shell makes a student's file FILE."""
    if path.is_dir():
        raise IsADirectoryError(0, "folder", str(path))
    named = (each for each in inputs if each and os.path.exists(each))
    if path.exists() and (languages.by_suffix(path) or any(map(path.samefile, named))):
        message = _("{path} is a program or an input; give --csv another name, such as marks.csv")
        raise BanryeError(message.format(path=path))
    if os.path.lexists(path) and not force:
        raise BanryeError(_("{path} already exists; --force replaces it").format(path=path))
    path.parent.stat()


def _write_csv(marks: list[Marks], args: argparse.Namespace) -> None:
    from banrye.views.marks import as_csv

    if args.force:
        files.overwrite(args.csv, as_csv(marks))
    else:
        files.create_all({args.csv: as_csv(marks)})
    args.force = True  # under --watch, the file is now banrye's own
