import argparse

from banrye.checking.setup import Setup
from banrye.cli.printing import show
from banrye.setting.verifying import verify
from banrye.views.progress import ProgressBar
from banrye.views.verification import as_json, as_text


def run(args: argparse.Namespace) -> int:
    setup = Setup(archive=args.archive, jobs=args.jobs, flags=args.flags, sandbox=args.sandbox)
    with ProgressBar() as bar:
        found = verify(
            setup, args.problem, seed=args.seed, budget=args.budget, save=args.save, progress=bar.update
        )
    show(as_json(found) if args.json else as_text(found))
    return 0 if found.is_sound else 1
