"""What the page keeps between starts and has no file for: choices, unfinished text and the last results.

It lies with the user's own state, and never in the problems' folder, which may have come from anyone.
"""

from __future__ import annotations

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from banrye import files


class Memory:
    def __init__(self, owner: Path | str) -> None:
        self._folder = Path(platformdirs.user_state_dir("banrye"), "ui", _mark(os.fsencode(owner)))
        self._unwritten: dict[tuple[str, ...], Any] = {}  # with no place to write, it lasts until the end

    def get(self, *key: str) -> Any:
        if key in self._unwritten:
            return self._unwritten[key]
        with suppress(OSError, ValueError):
            return json.loads(self._path(key).read_bytes())
        return None

    def put(self, value: object, *key: str) -> None:
        """None forgets it."""
        self._unwritten.pop(key, None)
        try:
            if value is None:
                self._path(key).unlink(missing_ok=True)
            else:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                files.replace(self._path(key), json.dumps(value).encode())
        except OSError:
            self._unwritten[key] = value

    def _path(self, key: tuple[str, ...]) -> Path:
        return self._folder / f"{key[0]}-{_mark(json.dumps(key).encode())}.json"


def _mark(name: bytes) -> str:
    return hashlib.sha256(name).hexdigest()[:16]
