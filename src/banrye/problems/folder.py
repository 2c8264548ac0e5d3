"""Problem folders: the layout of the testcase.ac archive, plus `format.txt`."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path

from banrye import languages
from banrye.errors import BanryeError
from banrye.files import read_text
from banrye.formats.doubts import Draft, guessed
from banrye.i18n import _
from banrye.languages.sources import Source
from banrye.problems.changed import changed_argument
from banrye.problems.filing import ANYTHING, CRASHES, FAILS, PASSES, SLOW, Expectation, Filed
from banrye.problems.layouts import entries, helpers_in, is_named
from banrye.problems.metadata import load_metadata, settings_in
from banrye.problems.packages import is_package, package_at
from banrye.problems.problem import Case, Problem
from banrye.problems.samples import Samples, contents, find_samples, own_samples
from banrye.running.runs import Limits

DRAFT_MARK = "# draft:"  # starts a comment in a format that `new` drafted and nobody has read yet
_NEEDS_SAMPLES = re.compile(r"\?|^call\b", re.MULTILINE)
DEFAULT_LIMITS = Limits(seconds=2, megabytes=256)
_EXPECTED = {
    "correct": Expectation(PASSES),
    "brute": Expectation(PASSES | SLOW | CRASHES),
    "slow": Expectation(PASSES | SLOW, SLOW),
    "wrong": Expectation(ANYTHING, FAILS),
    "rejected": Expectation(ANYTHING, FAILS),
}


def holds_problem(path: Path) -> bool:
    marks = ("format.txt", "metadata.yaml", "correct", "generator")
    return any(is_named(each, *marks) for each in entries(path).values()) or (
        os.path.isdir(path) and is_package(path)
    )


def load_folder(path: Path, solution: Path | None = None) -> Problem:
    """In a contest's folder, `solution` says which problem is meant."""
    folder = _Folder(path)
    (cases, given, remarks), large = folder.samples(solution)
    folder.metadata = {**given, **folder.metadata}
    for generator in folder.programs("singlegen"):
        answer = path / f"{generator.path.name}.out"
        expected = contents(answer) if answer in folder.files else None
        cases.append(Case(expected=expected, kind="fixed", origin=str(generator.path), generator=generator))
    rules, described = folder.rules(), path / "format.txt"
    accepted = folder.package.references if folder.package else ()
    problem = replace(
        rules,
        cases=tuple(cases),
        large_cases=tuple(large),
        references=(*folder.programs("correct"), *accepted),
        solutions=(*rules.solutions, *folder.solutions()),
        accepted=described not in folder.files or bool(accepted and not folder.programs("correct")),
        generators=folder.programs("generator"),
        remarks=(*rules.remarks, *remarks),
    )
    if described not in folder.files:
        return problem
    return _with_format(problem, described, read_text(described), cases, solution)


def load_format_file(path: Path, solution: Path | None = None) -> Problem:
    """A format, with the checker, validator and metadata beside it: a verdict needs them all."""
    folder, text = _Folder(path.parent), read_text(path)
    # The samples beside it are not run, but they may show how an output is judged, or what a bound is.
    samples = folder.samples(solution)[0].cases if _NEEDS_SAMPLES.search(text) else []
    rules = _with_format(folder.rules(), path, text, samples, solution)
    id = path.resolve().parent.name if path.name == "format.txt" else path.stem
    return replace(rules, id=id or path.stem, path=rules.path if id == rules.id else path)


def _with_format(
    problem: Problem, path: Path, text: str, samples: list[Case], solution: Path | None
) -> Problem:
    shown = [case.input for case in samples if case.input]
    draft = Draft(guessed(text, shown), str(path), text)
    allowed = (Case(given, kind="fixed", origin=str(path)) for given, yes in draft.answers.items() if yes)
    problem = replace(
        problem,
        format=draft.format(),
        draft=draft if draft.has_doubts else None,
        compare=problem.compare or ("any-order" if "order" in draft.granted else None),
        several_answers=problem.several_answers or "answer" in draft.granted,
        first_line_counts=draft.first_line_counts,
        is_unread=f"\n{DRAFT_MARK}" in f"\n{text}",
        cases=(*problem.cases, *allowed),
        changed=changed_argument(draft.format(), samples, solution),
    )
    return problem.allowing(shown)


class _Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = [file for file in path.iterdir() if file.is_file()]
        self.metadata, self.remarks = load_metadata(path / "metadata.yaml")
        self.package = package_at(path)
        self.codes: dict[str, str] = self.metadata.get("codes", {})
        testlibs = (above / "third_party" / "testlib" for above in path.resolve().parents)
        self.include = tuple(testlib for testlib in testlibs if testlib.is_dir())[:1]
        self.include += self.package.include if self.package else ()

    def samples(self, solution: Path | None) -> tuple[Samples, list[Case]]:
        """And the tests that are too large or too many to read now."""
        if not self.package:
            return find_samples(self.path, solution), []
        (small, large), own = self.package.split_tests(), own_samples(self.path)
        return own._replace(cases=[*small, *own.cases]), large

    def programs(self, role: str) -> tuple[Source, ...]:
        found = helpers_in(self.path, role)
        return tuple(self._source(file) for file in found if languages.by_suffix(file) or not self.package)

    def solutions(self) -> tuple[Filed, ...]:
        return tuple(
            Filed(file, heading, (expected,), self._source(file))
            for heading, expected in _EXPECTED.items()
            for file in filter(languages.by_suffix, helpers_in(self.path, heading))
        )

    def rules(self) -> Problem:
        """What decides whether an input is valid and an output is right."""
        package, name = self.package, self.path
        metadata = {**(package.rules if package else {}), **self.metadata}
        if metadata.get("outputOnly"):
            raise BanryeError(_("{name} is output-only: it has no input to search").format(name=name))
        interactor = next(iter(self.programs("interactor")), None)
        if metadata.get("interactive") and not (interactor or (package and package.interactor)):
            message = _(
                "{name} is interactive, so it needs an interactor: `banrye new {name} --interactor` adds one"
            )
            raise BanryeError(message.format(name=name))
        archive_id = self._archive_id()
        problem = Problem(
            "/".join(archive_id).removeprefix("boj/") or name.resolve().name,
            Limits(
                metadata.get("timeLimitMs", DEFAULT_LIMITS.seconds * 1000) / 1000,
                int(metadata.get("memoryLimitMb", DEFAULT_LIMITS.megabytes)),
            ),
            path=name,
            validator=next(iter(self.programs("validator.")), None),
            checker=next(iter(self.programs("checker.")), None),
            interactor=interactor,
            input_file=metadata.get("inputFile"),
            output_file=metadata.get("outputFile"),
            settings=settings_in(metadata, name),
            several_answers=metadata.get("isSpecialJudge", False) and not interactor,
            compare=metadata.get("compare"),
            tolerance=metadata.get("tolerance", 0 if metadata.get("isSpecialJudge") is False else None),
            allowances=metadata.get("allowances", archive_id[:1] in ((), ("boj",))),
            archived=bool(archive_id),
            languages=tuple((str((name / file).resolve()), tag) for file, tag in self.codes.items()),
            include=self.include,
            remarks=tuple(self.remarks),
        )
        if not package:
            return problem
        problem = package.filling(problem)
        return replace(problem, time_rule=problem.time_rule._replace(is_stated="timeLimitMs" in metadata))

    def _source(self, file: Path) -> Source:
        return Source.at(file, self.codes.get(file.name), self.include)

    def _archive_id(self) -> tuple[str, ...]:
        """Its path below an archive's `testcase` folder, judge first; empty for a user's own folder."""
        path = self.path.resolve()
        for root in path.parents[1:]:
            is_archive = (root / "boj").is_dir() or (root.parent / "third_party" / "testlib").is_dir()
            if root.name == "testcase" and is_archive:
                return path.relative_to(root).parts
        return ()
