"""The places that a compiler complains of, whichever compiler it is."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from banrye.languages.sources import Source

Severity = Literal["error", "warning", "note"]

# After the file's name: `:3:7:`, `(3,7):` or `", line 3`.
_PLACE = r'(?:", line |[:(])(\d{1,9})(?:[:,](\d{1,9}))?\)?:?(.*)'
_SEVERITY = re.compile(r"(?:fatal )?(error|warning|note)\b[^:]*: *")
_GRADES: dict[str, Severity] = {"error": "error", "warning": "warning", "note": "note"}
_RAISED = re.compile(r"\w*Error\b")


class Complaint(NamedTuple):
    line: int
    column: int  # 1 where the compiler gives none
    severity: Severity
    text: str


def complaints(said: str, source: Source) -> list[Complaint]:
    """Those about `source` itself, in the compiler's order."""
    place = re.compile(r'(?:^|[\s"/])' + re.escape(source.path.name) + _PLACE)
    lines, found = said.splitlines(), []
    for at, line in enumerate(lines):
        if (match := place.search(line)) and (words := _words(match[3], lines, at)):
            graded = _SEVERITY.match(words)
            severity, text = (_GRADES[graded[1]], words[graded.end() :]) if graded else ("error", words)
            found.append(Complaint(int(match[1]), int(match[2] or 1), severity, text))
    return list(dict.fromkeys(found))


def _words(rest: str, lines: list[str], at: int) -> str:
    """They follow the place, or head it, or come after a quotation of the code."""
    if rest.startswith("  "):  # "required from here", on the way to an error in a library
        return f"note: {rest.strip()}"
    if rest.strip(" ,"):
        return rest.strip()
    if at and _SEVERITY.match(lines[at - 1]):
        return lines[at - 1]
    return next(filter(_RAISED.match, lines[at:]), "")
