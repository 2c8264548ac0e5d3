"""How one source is compiled: its files, the compiler's command, and what else the result depends on."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from banrye.languages.common.saved import SavedSource, Staged
from banrye.languages.common.toolchain import Toolchain
from banrye.running import cache

DEPENDENCIES = "main.d"  # where the compiler lists the files that it read
SEARCH_OPTIONS = ("-I", "-iquote", "-isystem", "-idirafter")
_PATH_OPTIONS = (*SEARCH_OPTIONS, "-include", "-imacros", "-L")


@dataclass(frozen=True)
class Recipe:
    source: SavedSource
    toolchain: Toolchain
    staged: Staged
    flags: tuple[str, ...] = ()  # the user's, as they work from any folder
    command: tuple[str, ...] = ()
    reusable: bool = True  # false where there is no telling what it reads
    rank: int = 0  # among the ways to build its source: the earlier ones have failed
    contained: bool = True

    @property
    def key(self) -> str:
        setting = self.toolchain.setting(self.command[0])
        return cache.key_of(self.command, setting, self.staged.files, self.rank, self.contained)

    def commanded(self, template: str, flags: Sequence[str]) -> Recipe:
        name, *words = fill(template, source=self.staged.main, flags=flags)
        tool = self.toolchain.find(compiler_of(self.source) or name)
        return replace(self, command=(tool.path, *words))


def compiler_of(source: SavedSource) -> str | None:
    name = source.compiler and os.path.expanduser(source.compiler)
    return os.path.join(source.working_folder, name) if name and os.sep in name else name


def files_read(folder: Path) -> list[str] | None:
    """The files outside `folder` in a compiler's rule for `make`; None where they are not the whole story."""
    rule = os.fsdecode((folder / DEPENDENCIES).read_bytes()).replace("\\\n", " ")
    if "# env-dep:" in rule:
        return None
    words = re.findall(r"(?:\\.|[^\s\\])+", rule.partition("\n")[0].partition(": ")[2])
    paths = (re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words)
    return [path for path in paths if os.path.isabs(path)]


def fill(template: str, flags: Sequence[str] = (), **fields: object) -> list[str]:
    words: list[str] = []
    for word in template.split():
        words += flags if word == "{flags}" else [word.format(**fields)]
    return words


def absolute(flags: Sequence[str], working_folder: Path) -> tuple[list[str], bool]:
    """The user's flags as they work from any folder, and whether they name no input but headers."""
    words: list[str] = []
    for flag in flags:
        option = next((each for each in _PATH_OPTIONS if flag.startswith(each)), "")
        is_joined = option in ("-I", "-L") or not flag.startswith(f"{option}-")
        words += filter(None, (option, flag[len(option) :])) if option and is_joined else [flag]
    only_headers = "-L" not in words
    for place, word in enumerate(words):
        path = os.path.abspath(working_folder / os.path.expanduser(word))
        option = words[place - 1] if place else ""
        is_file = word[:1] != "-" and re.search(r"[./]", word) and os.path.exists(path)
        if is_file or option in (*SEARCH_OPTIONS, "-L"):
            words[place] = path
            only_headers &= option in _PATH_OPTIONS
        only_headers &= not word.startswith(("@", "-r:", "-reference:", "--extern"))
    return words, only_headers
