"""The secret groups of a package that is published without them, from the script that would generate them.

That is a shell script for Kodsport's testdata_tools. It is read, and never run.
"""

from __future__ import annotations

import re
from pathlib import Path
from string import Template
from typing import NamedTuple

from banrye.errors import BanryeError
from banrye.files import read_text

_SETTING = re.compile(r"(\w+)=([\w.+-]+)")


class Planned(NamedTuple):
    name: str
    points: float
    validator_args: list[str]


def planned_groups(data: Path) -> list[Planned]:
    """None unless every group's arguments are plain to see."""
    for path in sorted(data.glob("gen*")):
        if path.suffix in ("", ".sh") and path.is_file():
            try:
                if groups := _groups(read_text(path)):
                    return groups
            except (BanryeError, KeyError, ValueError):
                continue
    return []


def _groups(script: str) -> list[Planned]:
    groups: list[Planned] = []
    variables: dict[str, str] = {}
    for line in script.splitlines():
        command, *words = line.partition("#")[0].split() or [""]
        if setting := _SETTING.fullmatch(command):
            variables[setting[1]] = setting[2]
        elif command == "group" and len(words) == 2:
            name, points = (Template(word).substitute(variables) for word in words)
            groups.append(Planned(name, float(points), []))
        elif command == "limits" and groups:
            groups[-1].validator_args.extend(
                Template(word).substitute(variables).strip("\"'") for word in words
            )
    return groups
