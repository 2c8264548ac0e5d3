"""How many needles `check` finds: wrong programs that random inputs almost never break.

uv run python benchmarks/needles/run.py                  # those in needles.yaml
uv run python benchmarks/needles/run.py other.yaml --seeds 3
uv run python benchmarks/needles/run.py --prove          # is each what it claims to be?
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import yaml

import banrye
from banrye.finder import Interrupted

Input = str | dict[str, str]  # lines parted by "/", or a recipe that prints them
CAUGHT = ("wrong_answer", "runtime_error", "time_limit", "memory_limit")


def text_of(given: Input) -> str:
    if isinstance(given, str):
        return given.replace("/", "\n") + "\n"
    return subprocess.check_output([sys.executable, "-c", given["recipe"]], text=True)


@dataclass(frozen=True)
class Needle:
    name: str
    entry: dict

    @property
    def suffix(self) -> str:
        return next(Path(key).suffix for key in self.entry if key.startswith("right."))

    @property
    def right(self) -> str:
        return self.entry["right" + self.suffix]

    @property
    def wrong(self) -> str:
        old, new = self.entry["edit"]
        if self.right.count(old) != 1:
            raise ValueError(f"{self.name}: {old!r} must occur once")
        return self.right.replace(old, new)

    def write(self, work: Path) -> tuple[Path, Path]:
        """The problem's folder, and the wrong program beside it. The killer is in neither."""
        folder, wrong = work / self.name, work / f"{self.name}-wrong{self.suffix}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "format.txt").write_text(self.entry["format"])
        (folder / f"correct{self.suffix}").write_text(self.right)
        if "metadata" in self.entry:
            (folder / "metadata.yaml").write_text(yaml.safe_dump(self.entry["metadata"]))
        for number, sample in enumerate(self.entry.get("samples", ()), 1):
            (folder / f"sample_{number}.in").write_text(text_of(sample["input"]))
            (folder / f"sample_{number}.out").write_text(text_of(sample["output"]))
        wrong.write_text(self.wrong)
        return folder, wrong


def load(path: Path) -> list[Needle]:
    return [Needle(name, entry) for name, entry in yaml.safe_load(path.read_text()).items()]


def stop_at_shrinking(stage: str, runs: int, spent: float) -> None:
    """The verdict is settled by then."""
    if stage == "shrink":
        raise KeyboardInterrupt


def check(folder: Path, wrong: Path, **options: object) -> banrye.Report:
    try:
        return banrye.check(str(folder), wrong, folder=folder.parent, progress=stop_at_shrinking, **options)
    except Interrupted as stop:
        if stop.report.input is None:
            raise
        return stop.report


def flaw(needle: Needle, work: Path) -> str | None:
    """Why this is no needle: the wrong program must pass the samples, and fail on a valid killer."""
    folder, wrong = needle.write(work)
    tested = [sys.executable, "-m", "banrye", "test", str(folder), str(wrong)]
    if subprocess.run(tested, cwd=work, capture_output=True, check=False).returncode:
        return "it fails a sample"
    killer = work / "killer.txt"
    killer.write_text(text_of(needle.entry["killer"]))
    report = check(folder, wrong, input=killer, budget=0, jobs=1)
    if report.verdict not in CAUGHT or report.input != killer.read_text():
        return "the killer does not break it"
    return None


def search(needle: Needle, seed: int, work: Path, options: dict[str, float]) -> dict[str, object]:
    folder, wrong = needle.write(work)
    started = time.perf_counter()
    report = check(folder, wrong, seed=seed, **options)
    seconds = round(time.perf_counter() - started, 1)
    return {"name": needle.name, "seed": seed, "verdict": report.verdict, "runs": report.runs, "s": seconds}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).with_name("needles.yaml"))
    parser.add_argument("--only", action="append", metavar="NAME", help="one needle; may be repeated")
    parser.add_argument("--seeds", type=int, default=1, metavar="N", help="checks of each needle")
    parser.add_argument("--first-seed", type=int, default=1, metavar="N")
    parser.add_argument("--budget", type=float, metavar="S", help="check's own by default")
    parser.add_argument("--jobs", type=int, metavar="N", help="programs that a check runs at once")
    parser.add_argument("--prove", action="store_true", help="try the samples and the killers instead")
    parser.add_argument("--write", type=Path, metavar="DIR", help="only write the folders and programs")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    needles = [each for each in load(arguments.file) if each.name in (arguments.only or [each.name])]
    options = {name: value for name in ("budget", "jobs") if (value := getattr(arguments, name)) is not None}
    if arguments.write:
        for needle in needles:
            print(*needle.write(arguments.write))
        return 0
    good = []
    for needle in needles:
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.seeds):
            with tempfile.TemporaryDirectory() as work:
                if arguments.prove:
                    found = flaw(needle, Path(work))
                    good.append(not found)
                    print(needle.name, found or "holds", flush=True)
                else:
                    result = search(needle, seed, Path(work), options)
                    good.append(result["verdict"] in CAUGHT)
                    print(json.dumps(result), flush=True)
    print(f"{'hold' if arguments.prove else 'caught'}: {sum(good)} of {len(good)}")
    return int(not all(good))


if __name__ == "__main__":
    sys.exit(main())
