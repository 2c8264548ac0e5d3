"""The server's life: the page, the receiver of problems and the watch on files start and end together."""

from __future__ import annotations

import asyncio
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module

import uvicorn

from banrye.errors import BanryeError
from banrye.problems.companion import PORTS
from banrye.problems.receiver import Receiver
from banrye.ui.desk import Desk
from banrye.ui.entrance import Entrance
from banrye.ui.guard import Guard
from banrye.ui.results import page_template
from banrye.ui.routes import application

Complain = Callable[[BanryeError], None]


class PageServer(uvicorn.Server):
    def __init__(self, entrance: Entrance, desk: Desk) -> None:
        app = Guard(application(desk, entrance.token), entrance)
        options = uvicorn.Config(
            app,
            log_level="error",  # a line for each request would hold the token
            ws="none",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(options)
        self._desk = desk

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.to_thread(self._desk.close)  # first, or it would wait for the pages that wait for news
        await super().shutdown(sockets)


def serve(listener: socket.socket, entrance: Entrance, desk: Desk, complain: Complain) -> None:
    """Until Ctrl-C."""
    threading.Thread(target=_load_ahead, daemon=True).start()
    with desk, receiving(desk, PORTS, complain):
        PageServer(entrance, desk).run([listener])


def _load_ahead() -> None:
    """While the user is still pasting, so that the first check starts at once."""
    for module in ("checking.starting.drafted", "checking.one_solution", "finder.processes"):
        import_module(f"banrye.{module}")
    for name in ("result.html", "sections.html", "figures.html"):
        page_template(name)


@contextmanager
def receiving(desk: Desk, ports: Sequence[int], complain: Complain) -> Iterator[None]:
    """Take Competitive Companion's problems on the first of `ports` that is free, if any is."""
    for port in ports:
        with suppress(OSError):
            receiver = Receiver(port, desk.shelf.root, lambda _task, path, _new: desk.welcome(path), complain)
            break
    else:
        yield
        return
    desk.receiving_port = receiver.port
    with receiver:
        threading.Thread(target=receiver.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield
        finally:
            receiver.shutdown()
            receiver.writing.acquire()
