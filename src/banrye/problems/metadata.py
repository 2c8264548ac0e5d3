"""A problem's `metadata.yaml`: its keys, and what each may hold."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_args

from banrye import languages
from banrye.errors import BanryeError
from banrye.files import read_text
from banrye.i18n import _
from banrye.problems.problem import Mode
from banrye.problems.settings import MODEL_KEYS, Settings, user_settings_path

Metadata = dict[str, Any]
FILE_NAME = re.compile(r"\w[\w. -]*")  # that solutions use in place of a standard stream


def _amount(value: Any) -> float:
    amount = float(str(value))  # YAML 1.1 reads 1e-6 as text
    if not 0 <= amount <= 10**6:
        raise ValueError
    return amount


def _limit(least: float, value: Any) -> float | None:
    """One below `least` is in another unit, and would fail a right solution."""
    if 0 < (amount := _amount(value)) < least:
        raise ValueError
    return amount or None  # the archive's runner reads 0 as no limit given


def _yes_or_no(value: object) -> bool:
    """In quotes too, where "false" must not count as true."""
    return str(value).lower() not in ("false", "no", "off", "0", "", "none")


def _among(*allowed: object) -> Callable[[Any], object]:
    return lambda value: allowed[allowed.index(value)]


def _languages(value: Any) -> object:
    if not all(isinstance(word, str) for pair in value.items() for word in pair):
        raise TypeError
    return value


def _by_language(value: Any) -> object:
    by_language = {"cpp": value} if isinstance(value, str) else value
    for name in by_language:
        languages.named(name)
    return _languages(by_language)


def _file_name(value: Any) -> object:
    if not isinstance(value, str) or not FILE_NAME.fullmatch(value):
        raise ValueError
    return value


class _Key(NamedTuple):
    read: Callable[[Any], object]  # gives the value to use, or raises
    examples: str = ""


_SWITCH = _Key(_among(False, True), "true, false")
_KEYS = {
    "timeLimitMs": _Key(partial(_limit, 10), "500, 2000"),
    "memoryLimitMb": _Key(partial(_limit, 1), "256"),
    "allowances": _SWITCH,
    "tolerance": _Key(_amount, "0.001, 1e-6"),
    "compare": _Key(_among(*get_args(Mode)), ", ".join(get_args(Mode))),
    "isSpecialJudge": _SWITCH,
    "outputOnly": _SWITCH,
    "interactive": _Key(_yes_or_no),
    "isInteractive": _Key(_yes_or_no),
    "inputFile": _Key(_file_name, "cows.in"),
    "outputFile": _Key(_file_name, "cows.out"),
    "flags": _Key(_by_language, "-std=c++20, {java: -g}"),
    "compiler": _Key(_by_language, "g++-14, {c: clang}"),
    "codes": _Key(_languages, "{correct.py: pypy3}"),
    **dict.fromkeys(("title", "externalLink", "authors"), _Key(str)),  # for the reader
}


def load_metadata(path: Path) -> tuple[Metadata, list[str]]:
    """The known keys that have a value, and a remark on each of the others."""
    if not path.is_file():
        return {}, []
    metadata, remarks = {}, []
    for key, value in read_mapping(path).items():
        if key in MODEL_KEYS and path == user_settings_path():  # a problem's files name no command
            continue
        if key not in _KEYS:
            remarks.append(_unknown(path, str(key)))
            continue
        try:
            if value is not None and (taken := _KEYS[key].read(value)) is not None:
                metadata[key] = taken
        except (AttributeError, BanryeError, TypeError, ValueError):
            hint = _("Values that will do: {examples}").format(examples=_KEYS[key].examples)
            raise BanryeError(f"{misfit(path, key, value)}. {hint}") from None
    if metadata.pop("isInteractive", False):  # the archive's name for it
        metadata["interactive"] = True
    return metadata, remarks


def misfit(path: Path, key: str, value: object) -> BanryeError:
    return BanryeError(_("{path}: {key} cannot be {value!r}").format(path=path, key=key, value=value))


def read_mapping(path: Path, constants: Iterable[tuple[str, str]] = ()) -> dict[Any, Any]:
    import yaml

    text = read_text(path)
    for mark, value in constants:
        text = text.replace(mark, value)
    try:
        loaded = yaml.safe_load(text) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BanryeError(f"{path}:{line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise BanryeError(f"{path}: {error}") from None
    if not isinstance(loaded, dict):
        raise BanryeError(_("{path}: expected lines such as `key: value`").format(path=path))
    return loaded


def settings_in(metadata: Metadata, folder: Path) -> Settings:
    return Settings(metadata.get("flags", {}), metadata.get("compiler", {}), folder)


def _unknown(path: Path, key: str) -> str:
    remark = _("{path}: {key} is not a key, and was ignored.").format(path=path, key=key)
    known = {name.lower(): name for name in _KEYS}
    near = get_close_matches(key.lower(), known, 1)
    return f"{remark} " + _("Did you mean {near}?").format(near=known[near[0]]) if near else remark
