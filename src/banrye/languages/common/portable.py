"""How another machine, such as a judge's, builds and starts a program with no help from banrye."""

from __future__ import annotations

import shlex
from typing import NamedTuple

from banrye.languages.common.language import Language

# Names of an interpreter that may run banrye's own code, the likeliest first.
INTERPRETERS = ("python3", *(f"python3.{minor}" for minor in range(10, 20)))


class Commands(NamedTuple):
    build: str  # for a shell in the program's folder; empty where there is nothing to build
    start: list[str]  # `{folder}` stands for that folder


_BUILT = ["{folder}/{role}"]
# By the compiler or interpreter that the language has here.
_COMMANDS = {
    "gcc": Commands("cc -O2 -I. -o {role} {main} -lm", _BUILT),
    "g++": Commands("c++ -O2 -std=gnu++{standard} -I. -o {role} {main}", _BUILT),
    "python3": Commands("", ["python3", "{folder}/{main}"]),
    "pypy3": Commands("", ["python3", "{folder}/{main}"]),
    "javac": Commands("javac -encoding UTF-8 -d . {main}", ["java", "-Xss64m", "-cp", "{folder}", "{stem}"]),
    "node": Commands("", ["node", "{folder}/{main}"]),
    "ruby": Commands("", ["ruby", "{folder}/{main}"]),
    "rustc": Commands("rustc -O --edition 2021 -o {role} {main}", _BUILT),
    "go": Commands("go build -o {role} {main}", _BUILT),
}


def commands_for(language: Language, main: str, role: str) -> Commands | None:
    """`role` names what is built."""
    if not (known := _COMMANDS.get(language.toolchain.compiler)):
        return None
    standard = version if (version := language.names[0][-2:]).isdigit() else "17"
    names = {"folder": "{folder}", "role": role, "main": main, "stem": main.rpartition(".")[0]}
    build = known.build.format(main=shlex.quote(main), standard=standard, role=role)
    return Commands(build, [word.format(**names) for word in known.start])
