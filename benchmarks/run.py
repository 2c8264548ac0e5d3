"""Measure banrye beside its peers, and print one Markdown table.

Times are of whole processes, except that `check` reports its own search and shrink times.
Peak memory is that of the largest process that banrye waited for, a compiler included.
"""

import argparse
import platform
import sys
import tempfile
from pathlib import Path
from random import Random

import time_check
import time_class
import time_explain
import time_solve
import time_workflow
from measure import HEADER, Bench

PARTS = ("solve", "check", "class", "workflow", "explain")


def existing_file(name: str) -> Path:
    if not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"no such file: {name}")
    return Path(name).absolute()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=", ".join(PARTS) + " (default: all)")
    add("--seed", type=int, default=Random().randrange(10**6), help="repeat an earlier run's inputs")
    add("--write-up", type=existing_file, metavar="FILE.cpp", help="another solution to 11062, as a peer")
    add("--oj", type=existing_file, metavar="PATH", help="the `oj` command of online-judge-tools, as a peer")
    args = parser.parse_args()
    if unknown := set(args.parts).difference(PARTS):
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(PARTS)}")

    machine = f"{platform.machine()}, {time_check.CORES} cores, Python {platform.python_version()}"
    print(f"Seed {args.seed}; {machine}", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="banrye-benchmark-") as folder:
        bench = Bench(Path(folder))
        rows = {
            "solve": time_solve.rows(bench, Random(args.seed), args.write_up),
            "check": time_check.rows(bench, Random(args.seed), args.oj),
            "class": time_class.rows(bench, Random(args.seed)),
            "workflow": time_workflow.rows(bench, Random(args.seed)),
            "explain": time_explain.rows(bench, Random(args.seed)),
        }
        print(HEADER)
        for part in args.parts or PARTS:
            for row in rows[part]:
                print(row, flush=True)


if __name__ == "__main__":
    main()
