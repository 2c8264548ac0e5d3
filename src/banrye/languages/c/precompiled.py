"""Precompiled headers: parsing `bits/stdc++.h`, `testlib.h` or `iostream` is most of a C++ build.

One is used only where the source includes it after nothing but standard headers, whose order is free. So it
cannot change what the source means, nor supply a header that the source forgot.
A missing one is made in the background, while the source is compiled without it.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from banrye.languages.c.includes import HEADERS, looked_for
from banrye.languages.common.building import Shortcut
from banrye.languages.common.compiling import keep, run_compiler
from banrye.languages.common.recipes import Recipe
from banrye.running import cache
from banrye.running.runs import CompileError, Purpose

if TYPE_CHECKING:
    from banrye.running.workspace import Workspace

HEADER = "precompiled.h"
_C_HEADERS = "assert|ctype|float|limits|math|stddef|stdint|stdio|stdlib|string|time"
_STANDARD = (
    rf"c(?:{_C_HEADERS})|(?:{_C_HEADERS}|memory)\.h|algorithm|array|bitset|complex|deque|[fs]stream|functional"
    "|iomanip|iostream|iterator|limits|list|memory|numeric|queue|random|stack|string|tuple|utility|vector"
    "|(?:unordered_)?(?:map|set)"
)
# Nothing in the libraries looks at what Visual C++'s own lines do.
_HARMLESS = rf"define\s+_CRT_\w+[^\n]*|pragma\s+warning[^\n]*|include\s*<(?:{_STANDARD})>"
# It takes the last that it can, so `iostream` gives way to a larger header after it.
_START = re.compile(
    rf'(?:\s*#\s*(?:{_HARMLESS}))*\s*#\s*include\s*["<](bits/stdc\+\+\.h|testlib\.h|(?<=<)iostream)[">]'
)
_ABRIDGED = ("-I", str(HEADERS / "abridged"))
# What GCC and Clang say of a precompiled header that does not fit, and of a name that no header has declared.
_REFUSED = r"precompiled (header|file)|\bPCH\b"
_UNDECLARED = (
    r"error: .*(declared|not a member|not name a|incomplete type|no \w+ named|unknown type|undefined template"
    r"|expected )"
)
_DEMAND = 3  # builds that must have wanted a header, before one is made for any but the user's own solution


def header_of(code: str) -> str | None:
    """The one that may be precompiled for this source, whose comments are blank."""
    return start[1] if (start := _START.match(code)) else None


def shortcuts(
    workspace: Workspace, recipe: Recipe, reads: Sequence[str], purpose: Purpose
) -> Iterator[Shortcut]:
    staged = recipe.staged
    header = header_of(staged.code[0])
    if not (header and recipe.reusable and staged.main.endswith(".cpp")) or "-include" in recipe.command:
        return
    if any(name.endswith(header) for name in staged.files):  # the user has a copy of their own
        return

    def precompiled(more: tuple[str, ...], refusal: str) -> Shortcut | None:
        key = _key(recipe, header, more)
        if entry := cache.HEADERS.find(key):
            return Shortcut((*more, "-include", str(entry.folder / HEADER)), entry, refusal)
        if _note_demand(key) >= (1 if purpose == "solution" and not recipe.rank else _DEMAND):
            places = [path for path in looked_for(recipe) if path.endswith(header)]
            wanted = replace(recipe, command=(*recipe.command, *more))
            chore = partial(_make, wanted, key, reads, header, places)
            workspace.once(key, partial(workspace.in_background, chore))
        return None

    # No verdict rests on these builds, and the source is known to compile with the whole header.
    if header == "bits/stdc++.h" and purpose in ("sanitize", "board"):
        refusal = f"{_REFUSED}|{_UNDECLARED}"
        if abridged := precompiled(_ABRIDGED, refusal):
            yield abridged
        elif not cache.HEADERS.find(_key(recipe, header, ())):
            yield Shortcut(_ABRIDGED, None, refusal)
    if whole := precompiled((), _REFUSED):
        yield whole


def _key(recipe: Recipe, header: str, more: Sequence[str]) -> str:
    command = [*_command(recipe), *more]
    return cache.key_of(command, recipe.toolchain.setting(command[0]), header)


def _command(recipe: Recipe) -> list[str]:
    """The source's own command, less what is about that source or about linking."""
    main, words = recipe.staged.main, list(recipe.command)
    for pair in (("-o", "main"), ("-idirafter", os.path.dirname(main) or ".")):
        place = next(place for place in range(len(words)) if tuple(words[place : place + 2]) == pair)
        del words[place : place + 2]
    return [word for word in words if word != main and not word.startswith(("-Wl,", "-l"))]


def _note_demand(key: str) -> int:
    """How many builds have gone without it. 0 where the cache cannot be written, so making it is no use."""
    try:
        cache.HEADERS.folder.mkdir(parents=True, exist_ok=True)
        with _tally(key).open("ab", buffering=0) as tally:
            tally.write(b".")
            return tally.tell()
    except OSError:
        return 0


def _tally(key: str) -> Path:
    return cache.HEADERS.folder / f"wanted-{key}"


def _make(
    recipe: Recipe, key: str, reads: Sequence[str], header: str, places: list[str], workspace: Workspace
) -> None:
    # Clang checks that the header it was made from is still there, so that one has a lasting place.
    source = HEADERS / "precompiled" / f"{Path(header).stem}.h"
    folder = workspace.new_folder()
    (folder / HEADER).write_bytes(source.read_bytes())
    with suppress(CompileError):
        words = ["nice", *_command(recipe), "-x", "c++-header", str(source), "-o", f"{HEADER}.gch"]
        keep(cache.HEADERS, key, folder, run_compiler(workspace, recipe, words, folder, reads), places)
        _tally(key).unlink(missing_ok=True)
