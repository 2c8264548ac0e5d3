"""Reading files as people save them, within a limit, and writing that never leaves half a result."""

from __future__ import annotations

import os
import stat
from functools import cache
from io import BufferedReader
from itertools import count, product

from banrye.errors import BanryeError
from banrye.i18n import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from pathlib import Path
    from typing import TypeVar

    from bs4.dammit import UnicodeDammit

    _Path = TypeVar("_Path", bound=os.PathLike[str] | str)

MAX_TEXT_MEGABYTES = 16
STORE = ".banrye"  # in the working folder: counterexamples, and the folders of statements


def read_at_most(file: BufferedReader, megabytes: int, name: object) -> bytes:
    data = bytearray()
    # read1, so that one Ctrl-D ends the input at a terminal.
    while chunk := file.read1(1 << 20):
        data += chunk
        refuse_if_larger(len(data), megabytes, name)
    return bytes(data)


def refuse_if_larger(size: int, megabytes: int, name: object) -> None:
    if size > megabytes << 20:
        raise BanryeError(_("{path}: larger than the limit of {limit} MB").format(path=name, limit=megabytes))


def read_text(path: os.PathLike[str] | str, megabytes: int = MAX_TEXT_MEGABYTES) -> str:
    with open(path, "rb") as file:
        return decode(read_at_most(file, megabytes, path), path)


def decode(data: bytes, name: object, declared: str = "utf-8") -> str:
    """Text with LF line ends. A byte-order mark decides; then UTF-8, the `declared` encoding and CP949."""
    text = _decoder()(data, user_encodings=["utf-8", declared, "cp949"])
    # Anything else is the library's guess.
    is_known = text.original_encoding in ("utf-8", "utf-16le", "utf-16be", "cp949", declared)
    found = text.unicode_markup or ""
    if not is_known or (found and text.contains_replacement_characters) or "\0" in found:
        raise BanryeError(_("{path}: not UTF-8 or CP949 text; save it as UTF-8").format(path=name))
    return found.replace("\r\n", "\n").replace("\r", "\n")


@cache
def _decoder() -> type[UnicodeDammit]:
    """Imported on first use, as it takes longer than all of `solve`."""
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # it warns of every empty file
    return UnicodeDammit


def replace(path: os.PathLike[str] | str, data: bytes) -> None:
    """Write a file so that a reader finds the old contents or the new, never a part."""
    folder, name = os.path.split(path)
    staging = os.path.join(folder, f".{name}.{os.urandom(4).hex()}.part")
    try:
        create_all({staging: data})
        try:
            os.replace(staging, path)
        except OSError:
            os.remove(staging)
            raise
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def overwrite(path: os.PathLike[str] | str, data: bytes) -> None:
    """As `replace`, for a file that may be the user's own: a link stays a link, and the mode is kept."""
    from contextlib import suppress

    target = os.path.realpath(path)
    mode = stat.S_IMODE(os.stat(target).st_mode) if os.path.exists(target) else None
    replace(target, data)
    if mode is not None:
        with suppress(OSError):  # a Windows drive has no modes
            os.chmod(target, mode)


def rewrite(path: os.PathLike[str] | str, old: str, new: str) -> None:
    """`overwrite` a file that reads as `old`, in its own encoding and line ends. UTF-8 takes any letter."""
    with open(path, "rb") as file:
        saved = file.read()
    forms = product(("\n", "\r\n"), ("utf-8", "utf-8-sig", "cp949", "utf-16"))
    ending, encoding = next(
        ((end, code) for end, code in forms if old.replace("\n", end).encode(code, "replace") == saved),
        ("\n", "utf-8"),
    )
    text = new.replace("\n", ending)
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError:
        data = text.encode()
    overwrite(path, data)


def numbered(stem: str) -> Iterator[str]:
    """`stem`, `stem-2` and so on: the names to try for something new."""
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


def create_all(files: Mapping[_Path, bytes]) -> None:
    """Write every one of these new files, or none of them."""
    created = []
    try:
        for path, data in files.items():
            with open(path, "xb") as file:
                created.append(path)
                file.write(data)
    except OSError as error:
        error.filename = str(path)  # a full disk does not say where
        for each in created:
            os.remove(each)
        raise


def inside(root: Path, path: Path | str) -> Path:
    """`root / path`, which must not lead out of `root`."""
    if not is_inside(root, path):
        raise BanryeError(_("{path} is outside {folder}").format(path=path, folder=os.path.abspath(root)))
    return root / path


def is_inside(root: Path, path: Path | str) -> bool:
    """Not if `..` or a link leads out. Unlike `Path.resolve`, `realpath` puts up with a loop of links."""
    top = os.path.realpath(root)
    return "\0" not in str(path) and os.path.commonpath([top, os.path.realpath(root / path)]) == top
