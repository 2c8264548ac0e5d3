"""C and C++."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from banrye.i18n import N_
from banrye.languages.c.syntax import C_GRAMMAR, COMMENTS, CPP_GRAMMAR
from banrye.languages.common.checks import Checks
from banrye.languages.common.crashes import MISSING, Crashes
from banrye.languages.common.language import Language
from banrye.languages.common.rewrites import Rewrites
from banrye.languages.common.toolchain import Toolchain

if TYPE_CHECKING:
    from banrye.languages.common.building import Builder
    from banrye.languages.common.harness.entry import Harness
    from banrye.languages.common.probes import Probed
    from banrye.languages.common.repair.repairs import Repairs

# The judge is x86-64: `char` is signed there, and a multiply and an add are rounded apart.
_OPTIONS = "-O2 -DONLINE_JUDGE -DBOJ -fsigned-char -ffp-contract=off {source} {flags} -o main -lm"
if sys.platform == "darwin":  # there is no static C library, and only the linker can give a large stack
    _OPTIONS += " -Wl,-stack_size,0x20000000"
else:
    _OPTIONS += " -static -Wl,--gc-sections"  # the link is quicker without the unused parts of the libraries
_NOT_IN_LIBCXX = N_(
    "{name} uses {module}, which only GCC's library has. Install GCC (on macOS: brew install gcc), and name "
    "it as the compiler, such as g++-14."
)
_NO_STATIC_LIBRARIES = N_(
    "{name} cannot be linked: this machine has no static libraries ({module}). Install them; on "
    "Fedora: sudo dnf install glibc-static libstdc++-static"
)
_CRASHES = Crashes(
    {
        "uncaught": r"(?m)^terminate called",
        "out of bounds": r"(_M_range_check|::at|::substr): __",
        "too long to read": r"out_of_range'\s+what\(\):\s+sto(i|l|ll)\b",
        "corrupt memory": r"stack smashing|corrupt|malloc|free\(\)|munmap",
    },
    out_of_memory=b"std::bad_alloc",
    denied=": Error: file not found: |Could not find incbin file",
    lacks=(
        (r"fatal error: '(bits/extc\+\+\.h|ext/(?:pb_ds/[\w./]+|rope))' file not found", _NOT_IN_LIBCXX),
        (r"no member named '(_Find_first|_Find_next)' in 'std::(?:__1::)?bitset", _NOT_IN_LIBCXX),
        (r"fatal error: '?((?:boost|atcoder|ext)/[\w./]+|testlib\.h)", MISSING),
        (
            r"(?:cannot|unable to) find (?:library )?(-l(?:c|m|stdc\+\+|c\+\+|gcc_eh))(?![\w+])",
            _NO_STATIC_LIBRARIES,
        ),
    ),
)


class _C(Language):
    @cached_property
    def builder(self) -> Builder:
        from banrye.languages.c.building import CBuilder

        return CBuilder(self.grammar is CPP_GRAMMAR)

    @cached_property
    def harness(self) -> Harness | None:
        from banrye.languages.c.harness import CppHarness

        return CppHarness() if self.grammar is CPP_GRAMMAR else None

    @cached_property
    def checks(self) -> Checks:
        from banrye.languages.c.checks import Sanitizers

        return Sanitizers(self.grammar or C_GRAMMAR)

    @cached_property
    def repairs(self) -> Repairs | None:
        from banrye.languages.c.repair import C_REPAIRS, CPP_REPAIRS

        return CPP_REPAIRS if self.grammar is CPP_GRAMMAR else C_REPAIRS

    @cached_property
    def rewrites(self) -> Rewrites:
        from banrye.languages.c.rewrites import CRewrites

        return CRewrites(self.grammar or C_GRAMMAR)

    def probed(self, text: str) -> Iterator[Probed]:
        from banrye.languages.c.probes import probed

        return probed(text, self.grammar or C_GRAMMAR)


def _gcc(standard: str, names: str, suffixes: str = "", otherwise: str = "") -> Language:
    is_cpp = "++" in standard
    compiler, header = ("g++", "cstdio") if is_cpp else ("gcc", "stdio.h")
    toolchain = Toolchain(
        f"{compiler} -std={standard} {_OPTIONS}",
        "{folder}/main",
        f"{compiler} gcc",
        f'#include <{header}>\nint main(void) {{ puts("42"); return 0; }}\n',
        helpers="as ld",
        settings="/etc/clang*",
        on_macos="xcode-select --install",
        search_paths=("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"),
    )
    return _C(
        tuple(names.split()),
        tuple(suffixes.split()),
        toolchain,
        COMMENTS,
        CPP_GRAMMAR if is_cpp else C_GRAMMAR,
        _CRASHES,
        lexer="cpp" if is_cpp else "c",
        has_headers=True,
        has_undefined_behaviour=True,
        otherwise=otherwise,
    )


LANGUAGES = (
    _gcc("gnu11", "c c11", ".c"),
    _gcc("gnu99", "c99"),
    _gcc("gnu++17", "cpp c++ cpp17", ".cpp .cc .cxx .c++", otherwise="cpp23"),
    _gcc("gnu++14", "cpp14"),
    _gcc("gnu++20", "cpp20"),
    # "2b" is the spelling of C++23 that both old and new compilers take.
    _gcc("gnu++2b", "cpp23", otherwise="cpp17"),
)
