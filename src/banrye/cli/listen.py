"""`banrye listen`: a server on loopback that takes problems from the browser extension, and from no page."""

from __future__ import annotations

import argparse
import errno
import os
import re
import shlex
import socket
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from banrye.cli import complain
from banrye.cli.watching import show
from banrye.errors import BanryeError, require_within
from banrye.files import decode
from banrye.i18n import _, ngettext
from banrye.problems.companion import Task, parse_task, save_task
from banrye.views.text import plain

MAX_MEGABYTES = 16
_LOOPBACK = "127.0.0.1"
# A page whose own name has been pointed at 127.0.0.1 still sends that name.
_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
# A browser gives every POST an Origin. A page's is http, https or `null`; a program like curl sends none.
_EXTENSION = re.compile(r"(chrome|moz|safari-web)-extension://[\w{}-]+")
_PATIENCE = 10  # seconds that a sender may stay silent


def run(args: argparse.Namespace) -> int:
    folder = Path(args.folder)
    require_within("--port", args.port, 0, 65535)
    if folder.exists() and not folder.is_dir():
        raise BanryeError(_("{path} is a file; listen takes a folder").format(path=folder))
    try:
        server = _Server(args.port, folder)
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
        show(waiting.format(address=f"{_LOOPBACK}:{server.server_address[1]}") + "\n")
        try:
            server.serve_forever()
        finally:
            server.writing.acquire()  # Ctrl-C leaves no folder half written
    return 0


class _Server(ThreadingTCPServer):
    """Threads, since a browser may open a connection ahead of need and leave it silent."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, folder: Path) -> None:
        super().__init__((_LOOPBACK, port), _Request)
        self.writing = threading.Lock()
        self._folder = folder
        self._received: Counter[str] = Counter()

    def receive(self, task: Task) -> None:
        with self.writing:
            folder, is_new = save_task(task, self._folder)
            self._received[task.batch] += 1
            place = f"[{self._received[task.batch]}/{task.batch_size}] " * (task.batch_size > 1)
            lines = [place + (_written(task, folder) if is_new else _kept(folder))]
            if self._received[task.batch] >= task.batch_size:
                del self._received[task.batch]
                command = shlex.join(["banrye", "test", os.path.join(folder, "my.cpp")])
                lines.append(_("Save a solution there, then run: {command}").format(command=command))
            show(plain("".join(f"{line}\n" for line in lines)))


class _Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        self.status, self.reason = status, reason


class _Request(BaseHTTPRequestHandler):
    """Answers POST alone, so a page's preflight is never granted."""

    server: _Server
    timeout = _PATIENCE

    def handle(self) -> None:
        with suppress(ConnectionError):  # the extension hangs up after half a second
            super().handle()

    def do_POST(self) -> None:
        try:
            self._take(self._body())
        except _Refusal as refusal:
            complain(BanryeError(_("refused a request: {reason}").format(reason=refusal.reason)))
            self._reply(refusal.status, f"{refusal.reason}\n")
            self._let_the_sender_finish()
        else:
            self._reply(HTTPStatus.OK, "")

    def log_message(self, format: str, *args: object) -> None:
        """The refusals that matter are reported in the user's language."""

    def _body(self) -> bytes:
        host, origin, length = map(self.headers.get, ("Host", "Origin", "Content-Length"))
        if not _HOST.fullmatch(host or ""):
            reason = _("it is addressed to {host}, not to localhost").format(host=(host or "?")[:100])
            raise _Refusal(HTTPStatus.FORBIDDEN, reason)
        if origin is not None and not _EXTENSION.fullmatch(origin):
            reason = _("it comes from the web page {origin}").format(origin=origin[:100])
            raise _Refusal(HTTPStatus.FORBIDDEN, reason)
        if not re.fullmatch(r"[0-9]{1,30}", length or ""):
            raise _Refusal(HTTPStatus.LENGTH_REQUIRED, _("it has no Content-Length"))
        if (size := int(length or "")) > MAX_MEGABYTES << 20:
            reason = _("it is larger than the limit of {limit} MB").format(limit=MAX_MEGABYTES)
            raise _Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
        if self.headers.get_content_type() != "application/json":
            raise _Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, _("its Content-Type is not application/json"))
        return self.rfile.read(size)

    def _take(self, body: bytes) -> None:
        try:
            self.server.receive(parse_task(decode(body, _("its body")), _("its body")))
        except BanryeError as error:
            raise _Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None
        except OSError as error:
            reason = _("Could not save to {path}: {cause}").format(path=error.filename, cause=error.strerror)
            raise _Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason) from None

    def _reply(self, status: HTTPStatus, text: str) -> None:
        data = text.encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _let_the_sender_finish(self) -> None:
        """Closing on unread bytes resets the connection, and the sender would never see the reason."""
        deadline = time.monotonic() + _PATIENCE
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)
            while self.connection.recv(1 << 20) and time.monotonic() < deadline:
                pass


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
