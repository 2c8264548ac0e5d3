"""The problems that banrye knows, a folder each. `cses_1097/` is the shortest to copy.

    __init__.py  `PROBLEM`, a `Builtin` from `kinds.py`
    format.txt   the judge's input
    cases.txt    one input a line, so ordered that the commonest mistakes fall first; `3,1*4` is `3 1 3 1`
    mistakes.py  `MISTAKES`, a tuple that may be empty

A new kind of problem also needs an explanation in `explain/`, its views, and a branch in `cli/explain.py`.
"""

from __future__ import annotations

import os

from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.problems.builtin.kinds import Builtin


def catalogue() -> list[Builtin]:
    folder = os.path.dirname(__file__)
    names = [name for name in os.listdir(folder) if os.path.exists(os.path.join(folder, name, "format.txt"))]
    problems: list[Builtin] = [
        __import__(f"{__name__}.{name}", fromlist=["PROBLEM"]).PROBLEM for name in names
    ]
    return sorted(problems, key=lambda problem: (len(problem.id), problem.id))


def lookup(name: str) -> Builtin | None:
    return next((problem for problem in catalogue() if name.lower() in (problem.id, *problem.aliases)), None)


def unknown(name: str, may_guess: bool = True) -> BanryeError:
    from difflib import get_close_matches

    names = [known for problem in catalogue() for known in (problem.id, *problem.aliases)]
    near = get_close_matches(name.lower(), names, 1, 0.5) or [known for known in names if name in known]
    if near and may_guess:
        return BanryeError(
            _("unknown problem {name!r}. Did you mean {near}?").format(name=name, near=near[0])
        )
    return BanryeError(_("unknown problem {name!r}. `banrye list` shows the known ones.").format(name=name))
