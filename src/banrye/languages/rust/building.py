"""One crate, with its modules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from banrye.languages.common.building import Builder, Harmless
from banrye.languages.common.recipes import DEPENDENCIES, Recipe
from banrye.languages.common.saved import Candidates, SavedSource
from banrye.running.runs import Purpose


class RustBuilder(Builder):
    code_suffixes = ".rs"
    harmless = Harmless(
        "rustc",
        (
            r"-O|-g|--edition[= ]\d+|--cfg[= ]\w.*|-[AWD] ?\w[\w-]*",
            r"-C ?(?:opt-level|debuginfo|debug-assertions|overflow-checks|lto|panic)(?:=\w+)?",
            r"-C ?(?:codegen-units|target-cpu|target-feature)=[\w+,.-]+",
        ),
    )

    def neighbours(self, path: Path, code: str, source: SavedSource) -> Candidates:
        return _modules(path, code)

    def commanded(self, recipe: Recipe, purpose: Purpose) -> Recipe:
        """rustc takes neither an edition nor a level of optimisation twice."""
        template = recipe.toolchain.compile
        if any(flag.startswith("--edition") for flag in recipe.flags):
            template = template.replace(" --edition=2021", "")
        if any(flag == "-O" or "opt-level" in flag for flag in recipe.flags):
            template = template.replace(" -O ", " ")
        return recipe.commanded(template, (*recipe.flags, f"--emit=link,dep-info={DEPENDENCIES}"))

    def compiler_reads(self, recipe: Recipe, named: Sequence[str]) -> Iterable[str]:
        paths = re.findall(r'"(/[^"\0]*\.rs)"', "\n".join(recipe.staged.code))
        return [path for path in paths if self.is_code(Path(path))]


def _modules(path: Path, code: str) -> Candidates:
    for name in re.findall(r"\bmod\s+(?:r#)?(\w+)\s*;", code):
        inline = re.findall(r"\bmod\s+(\w+)\s*\{", code)
        for folder in (path.parent, path.with_suffix("")):
            for parent in (folder, *(folder / each for each in inline)):
                yield parent / f"{name}.rs", None
                yield parent / name / "mod.rs", None
    for name in re.findall(r'(?:\bpath\s*=|\binclude(?:_str|_bytes)?!\s*\()\s*"([^/"][^"]*)"', code):
        yield path.parent / name, None
