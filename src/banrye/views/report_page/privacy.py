"""A page gets passed around, so it names files and not the folders above them."""

from __future__ import annotations

import os
import re
from pathlib import Path

from banrye.views.account import Report

_LONGEST = 12  # words in one path, whose folders may have spaces in their names
_START = re.compile(r"""(?<![^\s"'`(“‘=])(?:\.\.?)?/(?=[^\s/])""")
_END = re.compile(r"""[.,]?(?:[\s:"'`)”’(]|$)""")
_SYSTEMS = ("/dev/", "/usr/", "/proc/")  # these say nothing of the user


def without_folders(text: str, report: Report) -> str:
    """Only the path of a file that exists is cut, so that `a /b/ c` in a line of code is left alone."""
    for known in (report.source.path, *([Path(report.format.source)] if report.format else [])):
        text = known.name.join(re.split(rf"(?<![\w/.]){re.escape(str(known))}", text))
    pieces, done = [], 0
    for start in _START.finditer(text):
        at = start.start()
        if at < done or text.startswith(_SYSTEMS, at):
            continue
        ends = zip(range(_LONGEST), _END.finditer(text, at), strict=False)
        paths = (text[at : end.start()] for _word, end in ends)
        if path := next(filter(os.path.isfile, paths), ""):
            pieces += [text[done:at], os.path.basename(path)]
            done = at + len(path)
    return "".join([*pieces, text[done:]])
