"""Tables with a row for each solution, and the notes under them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size

from banrye.i18n import _
from banrye.views.text import plain

_CAUSE = re.compile(r"(?i:error)\b[^\n]*:|Exception:")
_MOST_NAMED = 30


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]


def cell(text: str, width: int) -> str:
    line = plain(" / ".join(text[: 4 * width].strip().splitlines())).replace("\t", " ")
    return line if cell_len(line) <= width else set_cell_size(line, width - 1) + "…"


def gist(remark: str) -> str:
    """On one line. A compiler or a traceback may say where on its first, and why only on a later one."""
    first, *rest = remark.splitlines() or [""]
    causes = [] if _CAUSE.search(first) else [line for line in rest if _CAUSE.search(line)]
    return " ".join([first, *(line.strip() for line in (causes or rest)[:1])]).strip()[:300]


def notes_on(remarks: Iterable[tuple[str, str]]) -> list[str]:
    """From each solution and a remark on it. A remark on several solutions stands once."""
    about: dict[str, list[str]] = {}
    for solution, remark in remarks:
        about.setdefault(gist(remark.removeprefix(f"{solution}: ")), []).append(cell(solution, 200))
    return [
        f"! {', '.join(names[:3])}{', …' * (len(names) > 3)}: {remark}" for remark, names in about.items()
    ]


def passed_over_note(paths: Sequence[str]) -> str:
    names = ", ".join(cell(path, 60) for path in paths[:_MOST_NAMED]) + ", …" * (len(paths) > _MOST_NAMED)
    return "! " + _("No program was found in these, so they were not checked: {paths}").format(paths=names)


def class_table(rows: Sequence[Sequence[str]], passed: int, notes: Iterable[str]) -> str:
    """`rows` are the head and one for each solution."""
    summary = _("{passed:,} of {count:,} passed.").format(passed=passed, count=len(rows) - 1)
    return "".join(f"{line}\n" for line in (*aligned(rows), "", summary, *map(plain, notes)))
