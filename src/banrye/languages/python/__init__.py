"""Python, under CPython or PyPy."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from banrye.languages.common.crashes import MISSING, Crashes
from banrye.languages.common.language import Language
from banrye.languages.common.rewrites import Rewrites
from banrye.languages.common.toolchain import Probe, Toolchain
from banrye.languages.python.syntax import COMMENTS, GRAMMAR

if TYPE_CHECKING:
    from banrye.languages.common.building import Builder
    from banrye.languages.common.harness.entry import Harness
    from banrye.languages.common.probes import Probed
    from banrye.languages.common.repair.repairs import Repairs

_ASK_PYTHON = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep='\\n')"
_ASK_PYTHON += "; print('v%d.%d' % sys.version_info[:2])"


class _Python(Language):
    @cached_property
    def builder(self) -> Builder:
        from banrye.languages.python.building import PythonBuilder

        return PythonBuilder()

    @cached_property
    def harness(self) -> Harness | None:
        from banrye.languages.python.harness import PythonHarness

        return PythonHarness()

    @cached_property
    def repairs(self) -> Repairs | None:
        from banrye.languages.python.repair import REPAIRS

        return REPAIRS

    @cached_property
    def rewrites(self) -> Rewrites:
        from banrye.languages.python.rewrites import PythonRewrites

        return PythonRewrites()

    def probed(self, text: str) -> Iterator[Probed]:
        from banrye.languages.python.probes import probed

        return probed(text)


def _toolchain(tool: str, install: str, spare: str | None = None) -> Toolchain:
    return Toolchain(
        f"{tool} -W ignore -m py_compile {{source}}",
        f"{tool} -W ignore {{folder}}/{{source}}",
        install,
        "print(42)\n",
        Probe(tool, ("-c", _ASK_PYTHON), prefixes=2, deaf_to="PYTHON"),
        settings="/etc/python* /etc/pypy*",
        environment="PYTHONHASHSEED=0 PYTHONUTF8=1 OPENBLAS_NUM_THREADS=1",
        spare=spare,
        library_paths=("PYTHONPATH",),
    )


PYTHON = _Python(
    ("python", "python3", "py"),
    (".py",),
    _toolchain("python3", "python3 python", sys.executable),
    COMMENTS,
    GRAMMAR,
    Crashes(
        {
            "uncaught": r"(?m)^Traceback \(most",
            "too deep": "RecursionError",
            "division by zero": "^ZeroDivisionError",
            "out of bounds": "^IndexError",
            "unset": "^UnboundLocalError|^NameError: .*free variable",
            "never set": r"^NameError: name '(\w+)' is not defined",
            "left alone": "EOFError|BrokenPipeError",
            "nothing to read": "^EOFError",
            "unexpected text": "^ValueError: (invalid literal for int|could not convert string"
            "|(not enough|too many) values)",
        },
        upside_down="Traceback",
        out_of_memory=b"MemoryError",
        thread_died=b"Exception in thread",
        harmless_denial="/__pycache__",
        lacks=((r"ModuleNotFoundError: No module named '(.*?)'", MISSING),),
    ),
    lexer="python",
    time=(3, 2),
    memory=(2, 32),
    runtime_megabytes=20,
    seed_variable="PYTHONHASHSEED",
    seeded_order=r"\b(set|frozenset|hash)\b|\{[^{}:]+\}|(keys|items)\(\)\s*[-&|^]",
    faster="pypy",
)
_PYPY = replace(
    PYTHON,
    names=("pypy", "pypy3"),
    suffixes=(),
    toolchain=_toolchain("pypy3", "pypy3 pypy3"),
    memory=(2, 128),
    runtime_megabytes=96,
    starts_quickly=False,
    faster="",
)
LANGUAGES = (PYTHON, _PYPY)
