"""A server on loopback that takes problems from Competitive Companion, and from no web page."""

from __future__ import annotations

import re
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from banrye.errors import BanryeError
from banrye.files import decode
from banrye.i18n import _
from banrye.problems.companion import Task, parse_task, save_task

MAX_MEGABYTES = 16
LOOPBACK = "127.0.0.1"
# A page whose own name has been pointed at 127.0.0.1 still sends that name.
LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
# A browser gives every POST an Origin. A page's is http, https or `null`; a program like curl sends none.
_EXTENSION = re.compile(r"(chrome|moz|safari-web)-extension://[\w{}-]+")
_PATIENCE = 10  # seconds that a sender may stay silent

Arrived = Callable[[Task, Path, bool], None]  # with its folder, and whether that is new


class Receiver(ThreadingTCPServer):
    """Threads, since a browser may open a connection ahead of need and leave it silent."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64

    def __init__(
        self, port: int, folder: Path, arrived: Arrived, refused: Callable[[BanryeError], None]
    ) -> None:
        super().__init__((LOOPBACK, port), _Post)
        self.port: int = self.server_address[1]
        self.writing = threading.Lock()  # take it before leaving, so that no folder is left half written
        self._folder, self._arrived, self.refused = folder, arrived, refused

    def receive(self, task: Task) -> None:
        with self.writing:
            self._arrived(task, *save_task(task, self._folder))


class _Unwelcome(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        self.status, self.reason = status, reason


class _Post(BaseHTTPRequestHandler):
    """Answers POST alone, so a page's preflight is never granted."""

    server: Receiver
    timeout = _PATIENCE

    def handle(self) -> None:
        with suppress(ConnectionError):  # the extension hangs up after half a second
            super().handle()

    def do_POST(self) -> None:
        try:
            self._take(self._body())
        except _Unwelcome as refusal:
            self.server.refused(BanryeError(_("refused a request: {reason}").format(reason=refusal.reason)))
            self._reply(refusal.status, f"{refusal.reason}\n")
            self._let_the_sender_finish()
        else:
            self._reply(HTTPStatus.OK, "")

    def log_message(self, format: str, *args: object) -> None:
        """The refusals that matter are reported in the user's language."""

    def _body(self) -> bytes:
        host, origin, length = map(self.headers.get, ("Host", "Origin", "Content-Length"))
        if not LOCAL_HOST.fullmatch(host or ""):
            reason = _("it is addressed to {host}, not to localhost").format(host=(host or "?")[:100])
            raise _Unwelcome(HTTPStatus.FORBIDDEN, reason)
        if origin is not None and not _EXTENSION.fullmatch(origin):
            reason = _("it comes from the web page {origin}").format(origin=origin[:100])
            raise _Unwelcome(HTTPStatus.FORBIDDEN, reason)
        if not re.fullmatch(r"[0-9]{1,30}", length or ""):
            raise _Unwelcome(HTTPStatus.LENGTH_REQUIRED, _("it has no Content-Length"))
        if (size := int(length or "")) > MAX_MEGABYTES << 20:
            reason = _("it is larger than the limit of {limit} MB").format(limit=MAX_MEGABYTES)
            raise _Unwelcome(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
        if self.headers.get_content_type() != "application/json":
            raise _Unwelcome(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, _("its Content-Type is not application/json"))
        return self.rfile.read(size)

    def _take(self, body: bytes) -> None:
        try:
            self.server.receive(parse_task(decode(body, _("its body")), _("its body")))
        except BanryeError as error:
            raise _Unwelcome(HTTPStatus.BAD_REQUEST, str(error)) from None
        except OSError as error:
            reason = _("Could not save to {path}: {cause}").format(path=error.filename, cause=error.strerror)
            raise _Unwelcome(HTTPStatus.INTERNAL_SERVER_ERROR, reason) from None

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
