"""Building for the JVM."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path

from banrye.languages.common.building import Builder, Harmless
from banrye.languages.common.recipes import Recipe
from banrye.languages.common.saved import Candidates, SavedSource
from banrye.languages.java.main import file_name, main_class
from banrye.running.runs import Program


class JvmBuilder(Builder):
    host = Path(__file__).with_name("support") / "Host.java"

    def finished(self, program: Program, recipe: Recipe, folder: Path) -> Program:
        """Its traces have no folders."""
        aliases = {os.path.basename(copy): shown for copy, shown in recipe.staged.aliases.items()}
        return replace(program, aliases=aliases, own_memory_limit=True)

    def with_host(self, program: Program, host: Program) -> Program:
        place = next(place for place, word in enumerate(program.command) if word in ("-cp", "-jar"))
        command = (*host.command, *program.command[place + 1 :])
        return replace(program, host=command, reads=(*program.reads, *host.reads))


class JavaBuilder(JvmBuilder):
    code_suffixes = ".java"
    harmless = Harmless(
        "javac",
        (
            r"-g(?::[\w,]+)?|-Xlint(?::[\w,-]+)?|-nowarn|-Werror|-deprecation|-parameters|--enable-preview",
            r"--?(?:release|source|target)[= ][\d.]+|-encoding \w[\w-]*",
        ),
    )
    names_its_file = True
    tries_alone_first = True  # there may be a `Queue.java` beside it

    def neighbours(self, path: Path, code: str, source: SavedSource) -> Candidates:
        return _classes(path, code)

    def main_name(self, text: str, suffix: str) -> str:
        return file_name(text)

    def lacking(self, recipe: Recipe, complaint: str) -> str | None:
        from banrye.languages.java.newer import lacking

        return lacking(complaint, recipe.staged, recipe.toolchain.probed().version)

    def main(self, recipe: Recipe, folder: Path) -> str:
        version = recipe.toolchain.probed().version
        return main_class(folder, os.path.basename(recipe.staged.main), str(recipe.source.path), version)


def _classes(path: Path, code: str) -> Candidates:
    """Classes of its own package, and of others under the same root."""
    declared = re.search(r"\bpackage\s+([\w.]+)", code)
    package = declared[1].split(".") if declared else []
    names = set(re.findall(r"\b[A-Za-z_]\w*", code)) - set(
        re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code)
    )
    for name in sorted(names):
        yield path.parent / f"{name}.java", os.path.join(*package, f"{name}.java")
    qualified = re.findall(r"\b(?:[a-z_]\w*\.)+[A-Z]\w*", code)
    for wildcard in re.findall(r"\bimport\s+((?!javax?\.)[\w.]+)\.\*", code):
        qualified += [f"{wildcard}.{name}" for name in sorted(names)]
    for name in dict.fromkeys(each.replace(".", "/") + ".java" for each in qualified):
        for root in path.parents[: len(package) + 2]:
            yield root / name, name
