"""Ruby."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path

from banrye.languages.common.building import Builder
from banrye.languages.common.comments import HASH, LONG_DOUBLE, LONG_SINGLE, SLASHED, Comments
from banrye.languages.common.crashes import MISSING, Crashes
from banrye.languages.common.language import Language
from banrye.languages.common.saved import QUOTED, Candidates, SavedSource, declared_as_utf_8
from banrye.languages.common.toolchain import Probe, Toolchain


class _Builder(Builder):
    code_suffixes = ".rb"

    def neighbours(self, path: Path, code: str, source: SavedSource) -> Candidates:
        for name in re.findall(r"\brequire_relative\s*\(?\s*" + QUOTED, code):
            yield path.parent / (name.removesuffix(".rb") + ".rb"), None

    def adapted(self, text: str) -> str:
        return declared_as_utf_8(text)


class _Ruby(Language):
    @cached_property
    def builder(self) -> Builder:
        return _Builder()


RUBY = _Ruby(
    ("ruby", "rb"),
    (".rb",),
    Toolchain(
        "ruby -c {source}",
        "ruby -W0 {folder}/{source}",
        "ruby ruby",
        "puts 42\n",
        Probe(
            "ruby", ("-e", "puts RbConfig.ruby, $LOAD_PATH, defined?(Gem) ? Gem.path : []"), deaf_to="RUBY"
        ),
        library_paths=("RUBYLIB",),
    ),
    Comments(
        (HASH, r"(?m:^=begin\b.*?^=end\b[^\n]*)", r"(?m:^__END__$.*)"),
        (r"""(?<!\w)[?$][#"']""", LONG_DOUBLE, LONG_SINGLE, SLASHED),
    ),
    crashes=Crashes(
        {"uncaught": r"(?m):\d+:in [`'].*\(\w+(::\w+)*\)$", "too deep": "stack level too deep"},
        out_of_memory=b"NoMemoryError",
        lacks=((r"cannot load such file -- (\S+)", MISSING),),
    ),
    time=(2, 1),
    memory=(1, 512),
    runtime_megabytes=48,
    starts_quickly=False,
)
