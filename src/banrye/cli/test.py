import argparse
from pathlib import Path

from banrye.cli.watching import conclude, watch
from banrye.library import test
from banrye.views.tests import as_json, as_text

_NOT_THE_LIBRARYS = ("command", "problem", "json", "editor", "watch")


def run(args: argparse.Namespace) -> int:
    given = {name: value for name, value in vars(args).items() if value is not None}
    options = {name: value for name, value in given.items() if name not in _NOT_THE_LIBRARYS}

    def test_once() -> int:
        report = test(args.problem, **options)
        return conclude(as_json(report) if args.json else as_text(report), report.verdict)

    return watch(Path(args.solution), test_once) if args.watch else test_once()
