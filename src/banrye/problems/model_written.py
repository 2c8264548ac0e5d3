"""The mark on a file that a language model wrote. Whoever deletes that line vouches for the file."""

from __future__ import annotations

from pathlib import Path

MARK = "# model-written:"
SECOND_CHECKER = "second_checker.py"  # written apart from checker.py, and asked before that one accuses
_HEAD_BYTES = 1024  # an editor or a formatter may put a few lines above the mark


def is_model_written(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError:
        return False
    # Without its zeros, UTF-16 reads as ASCII.
    return MARK.encode() in head.replace(b"\0", b"")
