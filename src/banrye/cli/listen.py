"""`banrye listen`: a folder for each problem that the browser extension sends."""

from __future__ import annotations

import argparse
import errno
import os
import shlex
from collections import Counter
from functools import partial
from pathlib import Path

from banrye.cli import complain
from banrye.cli.printing import show
from banrye.errors import BanryeError, require_within
from banrye.i18n import _, ngettext
from banrye.problems.companion import Task
from banrye.problems.receiver import LOOPBACK, Receiver
from banrye.views.text import plain


def run(args: argparse.Namespace) -> int:
    folder = Path(args.folder)
    require_within("--port", args.port, 0, 65535)
    if folder.exists() and not folder.is_dir():
        raise BanryeError(_("{path} is a file; listen takes a folder").format(path=folder))
    try:
        server = Receiver(args.port, folder, partial(_announce, Counter()), complain)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        message = _(
            "port {port} is in use. Competitive Companion also sends to 1327, 4244 and 6174: try --port"
        )
        raise BanryeError(message.format(port=args.port)) from None
    with server:
        folder.mkdir(parents=True, exist_ok=True)
        waiting = _("Listening on {address}. Click Competitive Companion's button on a problem or a contest.")
        show(waiting.format(address=f"{LOOPBACK}:{server.port}") + "\n")
        try:
            server.serve_forever()
        finally:
            server.writing.acquire()
    return 0


def _announce(received: Counter[str], task: Task, folder: Path, is_new: bool) -> None:
    """`received` counts the problems of each contest so far."""
    received[task.batch] += 1
    place = f"[{received[task.batch]}/{task.batch_size}] " * (task.batch_size > 1)
    lines = [place + (_written(task, folder) if is_new else _kept(folder))]
    if received[task.batch] >= task.batch_size:
        del received[task.batch]
        command = shlex.join(["banrye", "test", os.path.join(folder, "my.cpp")])
        lines.append(_("Save a solution there, then run: {command}").format(command=command))
    show(plain("".join(f"{line}\n" for line in lines)))


def _written(task: Task, folder: Path) -> str:
    metadata, count = task.metadata, len(task.tests)
    facts = [ngettext("{count} sample", "{count} samples", count).format(count=count)]
    if "timeLimitMs" in metadata:
        facts.append(f"{metadata['timeLimitMs'] / 1000:g} s")
    if "memoryLimitMb" in metadata:
        facts.append(f"{metadata['memoryLimitMb']} MB")
    if metadata.get("interactive"):
        facts.append(_("interactive, so it needs an interactor"))
    return f"{folder}: {', '.join(facts)}"


def _kept(folder: Path) -> str:
    return _("{folder}: already there, and left as it is").format(folder=folder)
