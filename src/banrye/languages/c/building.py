"""Compiling as a judge's GCC on x86-64 would, whatever is here."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from banrye.i18n import N_, _
from banrye.languages.c import includes, precompiled
from banrye.languages.c.includes import HEADERS, NAMED_BY_MACRO
from banrye.languages.c.syntax import COMMENTS
from banrye.languages.common.building import Builder, Harmless, Shortcut
from banrye.languages.common.recipes import DEPENDENCIES, Recipe
from banrye.languages.common.saved import Candidates, SavedSource, Staged
from banrye.running.machine import IS_X86
from banrye.running.runs import Program, Purpose

if TYPE_CHECKING:
    from banrye.running.workspace import Workspace
# Arm divides by zero and gets 0, where a judge's processor stops. This needs no runtime library.
_TRAP_DIVISION = ("-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error")
_CPP = re.compile(r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::")
_HARMLESS = Harmless(
    r"(?:\w+-)*(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(?:-mp)?(?:-[\d.]+)?",
    (
        r"--?std=[\w+]+|-stdlib=[\w+]+|-ansi|-pedantic(?:-errors)?|-x ?c(?:\+\+)?",
        r"-O\w*|-g(?:gdb)?\d?|-w|-s|-pipe|-pthread|-static(?:-lib[\w+]+)?|-l[\w+-]+",
        r"-[DU] ?\w.*",
        r"-(?:I|isystem|iquote|idirafter|include) ?[^@\s-].*",
        r"[^@\s-]\S*\.(?:c|cc|cpp|cxx)",
        # With no dot or slash, a value names no file outside the build's folder.
        r"-W[\w+=-]+|-m(?!llvm)[\w+=.-]+|-f(?![\w-]*(?:plugin|mapper))[\w+=,-]+|--param[= ][\w-]+=\d+",
        r"-Wl,(?:-z,stack-size=|--stack[,=]|-stack_size,)\w+",
    ),
)

_HOST = Path(__file__).with_name("support") / "host.c"
# It lies above the program that it loads, and cannot keep a canary, as the program takes the thread pointer.
_HOST_FLAGS = ("-Wl,-Ttext-segment=0x70000000", "-fno-stack-protector", "-s")

_VISUAL_C = N_("scanf_s and printf_s are Visual C++'s own; a judge with GCC rejects them.")


class CBuilder(Builder):
    harmless = _HARMLESS

    def __init__(self, is_cpp: bool) -> None:
        self._is_cpp = is_cpp
        # An older compiler's headers included more of each other.
        self.lenient_flags = ("-include", "bits/stdc++.h") if is_cpp else ()
        self.host = _HOST if _can_host() else None

    def caveat(self, text: str) -> str | None:
        return _VISUAL_C if _needs_visual_c(COMMENTS.blank(text)) else None

    def neighbours(self, path: Path, code: str, source: SavedSource) -> Candidates:
        return includes.beside(path, code, source.path.resolve())

    def is_code(self, path: Path, named_in: Path | None = None) -> bool:
        return includes.is_code(path)

    def main_name(self, text: str, suffix: str) -> str:
        return "Main.cpp" if self._is_cpp else "Main.c"

    def adapted(self, text: str) -> str:
        return text if IS_X86 else re.sub(r"(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+target.*", "", text)

    def commanded(self, recipe: Recipe, purpose: Purpose) -> Recipe:
        template = recipe.toolchain.compile
        flags = _options(recipe.source, recipe.staged, list(recipe.flags), purpose)
        flags += _HOST_FLAGS if recipe.source.path == _HOST else ()
        return recipe.commanded(template.replace(" -static", "") if _is_sanitized(flags) else template, flags)

    def compiler_reads(self, recipe: Recipe, named: Sequence[str]) -> Iterable[str]:
        return str(HEADERS), *includes.reached(recipe, named)

    def shortcuts(
        self, workspace: Workspace, recipe: Recipe, reads: Sequence[str], purpose: Purpose
    ) -> Iterable[Shortcut]:
        return precompiled.shortcuts(workspace, recipe, reads, purpose)

    def looked_for(self, recipe: Recipe) -> Iterable[str]:
        return includes.looked_for(recipe)

    def with_advice(self, recipe: Recipe, message: str) -> str:
        if self._is_cpp or not _CPP.search(recipe.staged.code[0]):
            return message
        advice = _("{name} looks like C++, and was compiled as C. Name it .cpp, or give --language cpp.")
        return f"{advice.format(name=recipe.source.path)}\n{message}"

    def finished(self, program: Program, recipe: Recipe, folder: Path) -> Program:
        if not _is_sanitized(recipe.command):
            return program
        environment = {**program.environment, "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:halt_on_error=0"}
        # A sanitizer reserves terabytes.
        return replace(program, environment=environment, own_memory_limit=True, sanitized=True)

    def with_host(self, program: Program, host: Program) -> Program:
        if program.sanitized:
            return program
        return replace(program, host=host.command, host_runner="rewind", reads=(*program.reads, *host.reads))


def _can_host() -> bool:
    """The host knows two processors, and how one C library starts."""
    if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
        return False
    try:
        return bool(os.confstr("CS_GNU_LIBC_VERSION"))
    except (ValueError, OSError):
        return False


def _is_sanitized(words: Sequence[str]) -> bool:
    """Whether these options link a sanitizer's runtime."""
    return any(word.startswith("-fsanitize=") and word not in _TRAP_DIVISION for word in words)


def _options(source: SavedSource, staged: Staged, flags: list[str], purpose: Purpose) -> list[str]:
    code = "\n".join(staged.code)
    if purpose == "helper" and re.search(r'include\s*["<]testlib\.h', code) and not flags:
        flags += "-Og", "-fwhole-program"  # a third of the time, as what is unused of testlib is dropped
    if purpose != "helper" and not (IS_X86 or _is_sanitized(flags)):
        flags += _TRAP_DIVISION
    for folder in source.include:
        flags += "-I", str(folder.absolute())
    if not IS_X86:
        flags += "-isystem", str(HEADERS / "not_x86")
    flags += "-iquote", ".", "-idirafter", os.path.dirname(staged.main) or "."
    if NAMED_BY_MACRO.search(code):
        flags += "-idirafter", str(source.path.resolve().parent)
    flags += "-idirafter", str(HEADERS / "fallback"), "-MD", "-MF", DEPENDENCIES
    shims = ["scanf_s.h"] * _needs_visual_c(code)
    if staged.main.endswith(".cpp") and re.search(r"\b__(gcd|lg)\b", code) and _may_be_libcxx(flags):
        shims.append("gnu.h")
    return flags + [word for shim in shims for word in ("-include", str(HEADERS / shim))]


def _may_be_libcxx(flags: Sequence[str]) -> bool:
    return os.uname().sysname != "Linux" or "-stdlib=libc++" in flags


def _needs_visual_c(code: str) -> bool:
    return bool(re.search(r"\b(scanf|printf)_s\b", code)) and not re.search(
        r"define\s+(scanf|printf)_s\b", code
    )
