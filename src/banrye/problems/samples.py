"""Fixed cases: a folder's samples for one solution, and what they hold however they were saved."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from banrye.errors import BanryeError, in_words
from banrye.files import read_text
from banrye.i18n import _
from banrye.problems.companion import parse_task
from banrye.problems.contests import has_series, owners
from banrye.problems.cph import cph_file, cph_files
from banrye.problems.layouts import Pair, entries, fixed_pairs, is_named, pairs_in, scratch_pair
from banrye.problems.layouts import natural_order as natural_order
from banrye.problems.metadata import Metadata
from banrye.problems.packages import package_at
from banrye.problems.problem import Case, Kind
from banrye.problems.stored import MAX_INPUT_MEGABYTES

_ONE_PROBLEM = ("format.txt", "metadata.yaml", "correct", "generator", "validator.", "checker.")
# What copying from a page leaves behind: other kinds of space, and marks of no width.
_PASTED = {
    **dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f"), " "),
    **dict.fromkeys(map(ord, "\u200b\ufeff")),
}


class Samples(NamedTuple):
    cases: list[Case]  # shortest first
    rules: Metadata  # limits and the like, from the tool that saved them; metadata.yaml comes before these
    remarks: list[str]


def find_samples(folder: Path, solution: Path | None = None) -> Samples:
    """Where a folder holds several problems, `solution` says which is meant."""
    if package := package_at(folder):
        found = own_samples(folder)
        return found._replace(cases=[*package.split_tests()[0], *found.cases])
    found = Samples([], {}, [])
    is_one_problem = any(is_named(path, *_ONE_PROBLEM) for path in entries(folder).values())
    pairs = pairs_in(folder, solution.stem if solution else None)
    is_inside = solution and solution.parent.resolve() == folder.resolve()
    if solution and (is_inside or has_series(solution.stem, [pair.label for pair in pairs])):
        if cph := cph_file(folder, solution):
            _add_cph(found, cph)
        pairs = _for_this_problem(found, pairs, solution, is_one_problem)
    for pair in pairs:
        _add(found, pair)
    if not (found.cases or is_one_problem) and (scratch := scratch_pair(folder)):
        _add(found, scratch._replace(answer=None))
        if scratch.answer:
            remark = _(
                "{path} may be only what a program printed. If it is the answer, name it expected.txt."
            )
            found.remarks.append(remark.format(path=scratch.answer))
    found.cases.sort(key=lambda case: len(case.input))
    return found


def own_samples(package: Path) -> Samples:
    """What a user has put into a package's folder."""
    found = Samples([], {}, [])
    for pair in fixed_pairs(package):
        _add(found, pair)
    return found


def load_case(path: Path, answer: Path | None = None, kind: Kind = "fixed") -> Case:
    return Case(contents(path), expected=contents(answer) if answer else None, kind=kind, origin=str(path))


def contents(path: Path) -> bytes:
    return plain_bytes(read_text(path, MAX_INPUT_MEGABYTES))


def plain_bytes(text: str) -> bytes:
    text = text if text.isascii() else text.translate(_PASTED)
    return (text if text.endswith("\n") or not text else text + "\n").encode()


def _for_this_problem(found: Samples, pairs: list[Pair], solution: Path, is_one_problem: bool) -> list[Pair]:
    whose = owners(solution, [pair.label for pair in pairs], guess=not is_one_problem)
    has_own = bool(found.cases) or "mine" in whose.values()
    if is_one_problem and not has_own:
        return pairs
    sources = {Path(match["source"]).stem for match in cph_files(solution.parent).values()}
    is_contest = has_own and ("theirs" in whose.values() or bool(sources - {solution.stem}))
    wanted = ("mine",) if is_contest and not is_one_problem else ("mine", "anyone's")
    left = [pair for pair in pairs if whose[pair.label] not in wanted]
    # 2.in beside 2.cpp may as well be this problem's second sample.
    unclear = {pair for pair in left if whose[pair.label] == "anyone's" or pair.input.stem.isdigit()}
    if doubtful := [pair for pair in left if pair in unclear or not has_own]:
        remark = _("Left out, as they may be another problem's: {names}. This one's are named like {like}.")
        names = ", ".join(str(pair.input) for pair in doubtful[:3]) + ", …" * (len(doubtful) > 3)
        found.remarks.append(remark.format(names=names, like=f"{solution.stem}_1.in"))
    return [pair for pair in pairs if whose[pair.label] in wanted]


def _add(found: Samples, pair: Pair) -> None:
    try:
        case = load_case(pair.input, pair.answer)
    except (BanryeError, OSError) as error:
        if pair.certain or pair.answer:
            raise
        found.remarks.append(_("Skipped: {cause}").format(cause=in_words(error)))  # most likely a stray file
        return
    if case.input.strip() or (case.expected or b"").strip():
        found.cases.append(case)
    else:
        found.remarks.append(_("{path} is empty, and was skipped.").format(path=case.origin))


def _add_cph(found: Samples, path: Path) -> None:
    task = parse_task(read_text(path, MAX_INPUT_MEGABYTES), path)
    found.rules.update(task.metadata)
    if task.has_checker:
        found.rules["isSpecialJudge"] = True
    for number, texts in enumerate(task.tests, 1):
        given, answer = (plain_bytes(text.replace("\r\n", "\n")) for text in texts)
        if given.strip() or answer.strip():  # cph starts every problem with an empty test
            origin = f"{path.parent} #{number}"
            found.cases.append(Case(given, None, answer if answer.strip() else None, "fixed", origin))
