"""What becomes of a counterexample that has to stay long: its size, its pattern, and the time taken."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from run import Needle, load

from banrye.diagnosis.pattern import passages
from banrye.views.wording.pattern import on_pattern


def measure(needle: Needle, command: str, seed: int) -> None:
    with tempfile.TemporaryDirectory() as work:
        arguments = [
            command,
            "check",
            *needle.write(Path(work)),
            "--json",
            "--no-diagnosis",
            f"--seed={seed}",
        ]
        report = json.loads(subprocess.run(arguments, cwd=work, capture_output=True, check=False).stdout)
    text, seconds = report["input"] or "", report["seconds"]
    times = f"found in {seconds['search']:.1f} s, shrunk in {seconds['shrink']:.1f} s"
    print(
        f"{needle.name}: {report['verdict']}, {len(text):,} bytes, {times}", *report["warnings"], flush=True
    )
    found = passages(text)
    if not any(it.kind == "irregular" for each in found for it in (each, *each.within)):
        print(on_pattern(found).partition("\n")[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="from long.yaml (default: all)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--banrye", default=str(Path(sys.executable).with_name("banrye")), metavar="PATH")
    args = parser.parse_args()
    for needle in load(Path(__file__).with_name("long.yaml")):
        if needle.name in (args.names or [needle.name]):
            measure(needle, args.banrye, args.seed)


if __name__ == "__main__":
    main()
