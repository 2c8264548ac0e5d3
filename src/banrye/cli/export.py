import argparse

from banrye.checking.setup import Setup
from banrye.cli.printing import show
from banrye.errors import BanryeError
from banrye.setting.exporting import Unexportable, export
from banrye.views.exported import as_text, refusal
from banrye.views.progress import ProgressBar


def run(args: argparse.Namespace) -> int:
    setup = Setup(archive=args.archive, jobs=args.jobs, flags=args.flags, sandbox=args.sandbox)
    try:
        with ProgressBar() as bar:
            done = export(
                setup, args.problem, args.out, seed=args.seed, budget=args.budget, progress=bar.update
            )
    except Unexportable as unfit:
        raise BanryeError(f"{unfit}\n\n{refusal(unfit).rstrip()}") from None
    show(as_text(done))
    return 0
