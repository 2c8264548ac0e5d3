"""What a language adds to the making of a program, beyond its toolchain's two commands."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from banrye.languages.common.recipes import Recipe
from banrye.languages.common.saved import Candidates, SavedSource
from banrye.running import cache
from banrye.running.runs import Program, Purpose

if TYPE_CHECKING:
    from banrye.running.workspace import Workspace


class Harmless(NamedTuple):
    """Patterns. An option that takes the next word as its value is matched with a space between the two."""

    compiler: str
    options: tuple[str, ...]


class Shortcut(NamedTuple):
    """Something that speeds a compiler up."""

    words: tuple[str, ...]  # for its command
    entry: cache.CachedBuild | None  # where it was made earlier
    refusal: str  # a pattern for the compiler's words where it is no use


class Builder:
    code_suffixes = ""  # of the other files that a source may have
    harmless = Harmless("(?!)", ("(?!)",))  # what a problem's folder may ask for
    names_its_file = False  # the source's copy cannot make way for a neighbour of the same name
    tries_alone_first = False  # a neighbour that it seems to name may be no part of it
    compiles_as_it_starts = False  # starting its fork server shows whether it compiles
    lenient_flags: tuple[str, ...] = ()  # for a last try at a source that a judge has accepted
    host: Path | None = None  # the source of a warm host that has to be built

    def caveat(self, text: str) -> str | None:
        """Words to translate, where it builds here and a judge may refuse it."""
        return None

    def outdated(self, text: str, suffix: str, by_its_word: bool) -> str | None:
        """See `Source.outdated`."""
        return None

    def neighbours(self, path: Path, code: str, source: SavedSource) -> Candidates:
        """The files that one of the source's files names, by the language's rules. Most do not exist."""
        return iter(())

    def is_code(self, path: Path, named_in: Path | None = None) -> bool:
        """Whether a source may have this file. It must not get at answers or secrets by naming them."""
        return Path(os.path.realpath(path)).suffix.lower() in self.code_suffixes.split()

    def main_name(self, text: str, suffix: str) -> str:
        return f"Main{suffix}"

    def adapted(self, text: str) -> str:
        """A file's copy."""
        return text

    def files_beside(self, origin: Path, code: str) -> dict[str, bytes]:
        return {}

    def commanded(self, recipe: Recipe, purpose: Purpose) -> Recipe:
        return recipe.commanded(recipe.toolchain.compile, recipe.flags)

    def compiler_reads(self, recipe: Recipe, named: Sequence[str]) -> Iterable[str]:
        """The code that it reaches outside the build's folder. `named` are the paths in its options."""
        return ()

    def shortcuts(
        self, workspace: Workspace, recipe: Recipe, reads: Sequence[str], purpose: Purpose
    ) -> Iterable[Shortcut]:
        """The quickest first. `reads` is what the compiler may read."""
        return ()

    def looked_for(self, recipe: Recipe) -> Iterable[str]:
        """The places where a new file would be taken for one that it names."""
        return ()

    def lacking(self, recipe: Recipe, complaint: str) -> str | None:
        """What only a later version of the language has, if a compiler or a run complains of that."""
        return None

    def with_advice(self, recipe: Recipe, message: str) -> str:
        """The compiler's message, after any hint. Raises where the toolchain is likely too old to judge."""
        return message

    def main(self, recipe: Recipe, folder: Path) -> str:
        """For {main}."""
        return ""

    def finished(self, program: Program, recipe: Recipe, folder: Path) -> Program:
        return program

    def with_host(self, program: Program, host: Program) -> Program:
        """Given the build of its `host`."""
        return program
