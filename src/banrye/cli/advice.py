"""What to type instead, for a likely slip on the command line."""

from __future__ import annotations

import os
import shlex
import sys
from difflib import get_close_matches
from pathlib import Path

from banrye.errors import BanryeError, NoInputs
from banrye.files import read_text
from banrye.formats.base.errors import FormatError
from banrye.i18n import _

_ALIKE = 0.75  # by difflib's ratio: mien.py is like mine.py, and a.cpp unlike main.cpp


def advice_on(error: Exception) -> str:
    if any(word.startswith(("http://", "https://")) for word in sys.argv):
        return _("banrye opens no web page. Copy the statement into a text file, and give that with --from.")
    if isinstance(error, NoInputs):
        message = _("If you have the statement, save it as statement.txt and run: {command}")
        return message.format(command=_drafting(error.folder, "statement.txt"))
    if isinstance(error, FormatError) and _is_statement(error.source):
        message = _("{name} looks like a statement, not a format. To draft a format from it, run: {command}")
        folder = os.path.dirname(error.source)
        return message.format(name=error.source, command=_drafting(folder, error.source))
    if isinstance(error, FileNotFoundError) and error.filename and (near := _nearest(Path(error.filename))):
        return _("Did you mean {near}?").format(near=shlex.quote(str(near)))
    return ""


def refuse_problem_as_solution(paths: list[str]) -> None:
    """`my.py format.txt` would be a class of two."""
    from banrye.problems import builtin

    if len(paths) != 2:
        return
    solution, problem = paths
    if os.path.basename(problem) == "format.txt" or (builtin.lookup(problem) and not os.path.exists(problem)):
        swapped = {solution: problem, problem: solution}
        command = shlex.join(["banrye", *(swapped.get(word, word) for word in sys.argv[1:])])
    elif problem.endswith((".txt", ".md", ".html", ".tex")) and _is_statement(problem):
        command = _drafting("", problem)
    else:
        return
    message = _("{name} is the problem, and not a second solution. Run: {command}")
    raise BanryeError(message.format(name=problem, command=command))


def _drafting(folder: str, statement: str) -> str:
    """A draft by --from stays out of the solution's folder, which may hold other problems' solutions."""
    if sys.argv[1] not in ("check", "test"):
        return shlex.join(["banrye", "new", folder or ".", "--from", statement])
    words = [word for word in sys.argv[1:] if word not in ("--from", statement)]
    return shlex.join(["banrye", *words, "--from", statement])


def _is_statement(path: str) -> bool:
    from banrye.learning.statement.page import markup, sections

    try:
        parts = sections.split(markup.to_text(read_text(path)))
    except (BanryeError, OSError, RecursionError):
        return False
    return bool(parts.samples)


def _nearest(missing: Path) -> Path | None:
    """Of its neighbours: a name that is misspelt, or lacks an extension that Windows hides."""
    from banrye.problems.layouts import entries

    beside = entries(missing.parent)
    longer = [name for name in beside if Path(name).stem == missing.name]
    near = longer or get_close_matches(missing.name, beside.keys() - {missing.name}, 1, _ALIKE)
    return beside[near[0]] if near else None
