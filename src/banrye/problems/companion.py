"""Problems as Competitive Companion describes them, and cph keeps them; and a folder written for each."""

from __future__ import annotations

import json
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from banrye.errors import BanryeError
from banrye.files import create_all, numbered
from banrye.i18n import _
from banrye.problems.metadata import Metadata

PORTS = (10043, 10045, 10042, 6174, 4244, 1327)  # it sends every problem to each; 27121 is left to cph
MAX_TESTS = 1000
_NAME_LENGTH = 60  # of up to four bytes each, within the 255 of a file's name
_MAX_LIMIT = 10**6
# These give every language the same limits. Any other judge is given the benefit of the doubt.
_NO_ALLOWANCES = (
    "atcoder.jp",
    "codeforces.com",
    "codeforces.net",
    "cses.fi",
    "kattis.com",
    "qoj.ac",
    "yosupo.jp",
    "yukicoder.me",
)


class Task(NamedTuple):
    name: str
    tests: list[tuple[str, str]]  # inputs and answers; an answer that nobody has filled in is empty
    metadata: Metadata
    batch: str = ""  # the same for every problem of a contest
    batch_size: int = 1
    has_checker: bool = False  # of cph's own kind


def parse_task(text: str, source: object) -> Task:
    try:
        return _task(json.loads(text))
    except (ValueError, RecursionError) as error:
        message = _("{source}: not a problem as Competitive Companion writes them: {cause}")
        raise BanryeError(message.format(source=source, cause=str(error)[:200])) from None


def save_task(task: Task, root: Path) -> tuple[Path, bool]:
    """Its folder, directly inside `root`, and whether that is new. Nothing that exists is touched."""
    files = _files(task)
    root.mkdir(parents=True, exist_ok=True)
    for name in numbered(folder_name(task.name)):
        folder = root / name
        try:
            folder.mkdir()
            break
        except FileExistsError:
            if _holds(folder, task, files):
                return folder, False
    try:
        create_all({folder / file: contents for file, contents in files.items()})
    except OSError:
        folder.rmdir()
        raise
    return folder, True


def _task(sent: object) -> Task:
    tests = _field(sent, "tests", list)
    if len(tests) > MAX_TESTS:
        raise ValueError(_("more than {limit:,} tests").format(limit=MAX_TESTS))
    name, url = _field(sent, "name", str, ""), _field(sent, "url", str, "")
    host = urlsplit(url).hostname or ""
    metadata = {
        "title": name or None,
        "externalLink": url if host else None,  # for a problem of the user's own, cph gives the source's path
        "timeLimitMs": _limit(sent, "timeLimit"),
        "memoryLimitMb": _limit(sent, "memoryLimit"),
        "allowances": False if any(f".{host}".endswith(f".{each}") for each in _NO_ALLOWANCES) else None,
        "interactive": _field(sent, "interactive", bool, False) or None,
        "inputFile": _file_name(_field(sent, "input", dict, {})),
        "outputFile": _file_name(_field(sent, "output", dict, {})),
    }
    batch = _field(sent, "batch", dict, {})
    return Task(
        name,
        [(_field(test, "input", str), _field(test, "output", str, "")) for test in tests],
        {key: value for key, value in metadata.items() if value is not None},
        _field(batch, "id", str, ""),
        _field(batch, "size", int, 1),
        bool(_field(sent, "customCheckerPath", str, "")),
    )


def _field(holder: object, key: str, kind: type | tuple[type, ...], default: object = None) -> Any:
    value = holder.get(key) if isinstance(holder, dict) else None
    value = default if value is None else value
    if not isinstance(value, kind):
        raise ValueError(_("`{key}` is missing or of the wrong type").format(key=key))
    if isinstance(value, str):
        value.encode()  # JSON can spell half of a surrogate pair, which no file can hold
    return value


def _limit(sent: object, key: str) -> int | None:
    """None where the page had none that the extension could read."""
    amount = _field(sent, key, (int, float), 0)
    return int(amount) if 1 <= amount <= _MAX_LIMIT else None


def _file_name(stream: object) -> str | None:
    if _field(stream, "type", str, "") != "file":
        return None
    name: str = re.split(r"[/\\]", _field(stream, "fileName", str).strip())[-1]
    if not name.strip(".") or not name.isprintable():
        raise ValueError(_("`{key}` is missing or of the wrong type").format(key="fileName"))
    return name


def folder_name(title: str) -> str:
    """Letters and digits of any script, with hyphens between: safe in a path, and in a shell unquoted."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title[:1000]).lower())
    return "-".join(words)[:_NAME_LENGTH].strip("-") or "problem"


def _files(task: Task) -> dict[str, bytes]:
    import yaml

    texts = {}
    for number, (given, answer) in enumerate(task.tests, 1):
        # An interactive problem's sample is the two sides of a dialogue, and no input.
        names = (".judge", ".solution") if task.metadata.get("interactive") else (".in", ".out")
        texts[f"sample-{number}{names[0]}"] = given
        if answer.strip():
            texts[f"sample-{number}{names[1]}"] = answer
    texts["metadata.yaml"] = yaml.safe_dump(task.metadata, allow_unicode=True, sort_keys=False, width=10**6)
    return {name: text.encode() for name, text in texts.items()}


def _holds(folder: Path, task: Task, files: dict[str, bytes]) -> bool:
    """Whether the same problem was saved there before. Its user may have edited the metadata since."""
    try:
        found = {name: (folder / name).read_bytes() for name in files}
    except OSError:
        return False
    link = task.metadata.get("externalLink")
    if link and f"{link}\n".encode() in found["metadata.yaml"]:
        found["metadata.yaml"] = files["metadata.yaml"]
    return found == files
