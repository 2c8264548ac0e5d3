"""Compiler options and the choice of compiler: from the user's settings, the problem's, and --flags."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import platformdirs

from banrye import languages
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.languages import permissions
from banrye.languages.sources import Source

MODEL_KEYS = ("model", "modelSeconds")  # of the user's settings alone


class Settings(NamedTuple):
    """Each by the name of a language."""

    flags: Mapping[str, str] = {}
    compiler: Mapping[str, str] = {}
    folder: Path = Path()  # that its -I folders are relative to

    def applied_to(self, source: Source) -> Source:
        """Later flags win, so the most general settings are applied first."""
        flags = [word for text in _for(source, self.flags) for word in _words(text, self.folder.absolute())]
        compiler = next(_for(source, self.compiler), source.compiler)
        if self.folder != user_settings_path().parent and not source.language.interpreted:
            self._refuse_if_unsafe(source, flags, compiler)
            source = replace(source, foreign_flags=(*source.foreign_flags, *flags))
        return replace(source, flags=(*source.flags, *flags), compiler=compiler)

    def _refuse_if_unsafe(self, source: Source, flags: list[str], compiler: str | None) -> None:
        """A problem's folder may have come from anyone."""
        unsafe = permissions.first_unsafe(source.language, flags) if flags else None
        if compiler and compiler != source.compiler:
            unsafe = (
                unsafe if permissions.is_safe_compiler(source.language, compiler, self.folder) else compiler
            )
        if unsafe is not None:
            message = _(
                "{path}: a problem's folder may not ask for {word}, which could run a command or write a "
                "file. If you trust it, move it to --flags or to {settings}."
            )
            path = self.folder / "metadata.yaml"
            raise BanryeError(message.format(path=path, word=repr(unsafe), settings=user_settings_path()))


def user_settings_path() -> Path:
    return Path(platformdirs.user_config_dir("banrye"), "settings.yaml")


def with_option(source: Source, flags: str, only_folders: bool = False) -> Source:
    """`--flags`, whose first word may be a compiler. A reference needs the same headers, and nothing else."""
    words = _words(flags, Path())
    compiler = words.pop(0) if words and not words[0].startswith("-") else source.compiler
    if only_folders:
        return replace(source, flags=(*source.flags, *(word for word in words if word.startswith("-I"))))
    return replace(source, flags=(*source.flags, *words), compiler=compiler)


def _for(source: Source, by_language: Mapping[str, str]) -> Iterator[str]:
    """`cpp` stands for every C++ standard."""
    tool = source.language.toolchain.compiler
    return (text for name, text in by_language.items() if languages.named(name).toolchain.compiler == tool)


def _words(text: str, folder: Path) -> list[str]:
    try:
        given = iter(shlex.split(text))
    except ValueError:
        raise BanryeError(
            _("a quotation mark is not closed in these flags: {flags}").format(flags=text)
        ) from None
    words = []
    for word in given:
        if word.startswith("-I"):  # no shell has seen these, so `~` is still there
            word = f"-I{folder / os.path.expanduser(word[2:] or next(given, ''))}"
        words.append(word)
    return words
