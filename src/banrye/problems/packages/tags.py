"""Other tools' names for languages, where they are not banrye's too."""

from __future__ import annotations

import re

SUFFIXES = {".C": "cpp", ".py2": "python", ".py3": "python"}
KATTIS_CODES = {"cgmp": "c", "cppgmp": "cpp", "javaalgs4": "java", "python3numpy": "python"}
POLYGON_TYPES = ((r"python\.pypy3", "pypy"), (r"cpp\..*\+\+20", "cpp20"), (r"cpp\..*\+\+23", "cpp23"))
POLYGON_OUTDATED = re.compile(r"python\.(pypy)?2"), "Python 2"
CHECKTESTDATA = "python"  # what its library turns a program into
