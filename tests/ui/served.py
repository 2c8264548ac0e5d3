"""A real server in this process, on a free port of loopback. Every request in these tests goes to one."""

import http.client
import json
import socket
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from banrye.ui.desk import Desk
from banrye.ui.entrance import LOOPBACK, Entrance
from banrye.ui.serving import PageServer, receiving

ROOT = Path("work")
TWICE = {
    "format.txt": "N: 1..9\n",
    "brute.py": "print(2 * int(input()))\n",
    "1.in": "2\n",
    "1.out": "4\n",
    "mine.py": "n = int(input())\nprint(n * n)\n",
}


class Served:
    def __init__(self, archive=None):
        ROOT.mkdir(exist_ok=True)
        self._stack = ExitStack()
        listener = self._stack.enter_context(socket.create_server((LOOPBACK, 0)))
        self.port = listener.getsockname()[1]
        self.entrance, self.desk = Entrance(self.port), self._stack.enter_context(Desk(ROOT, archive))
        self._stack.enter_context(receiving(self.desk, [0], print))
        self._server = PageServer(self.entrance, self.desk)
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def close(self):
        self._server.should_exit = True
        self._thread.join()
        self._stack.close()

    def request(self, method, path, body=None, port=None, **headers):
        connection = http.client.HTTPConnection(LOOPBACK, port or self.port, timeout=60)
        try:
            connection.request(
                method, path, body, {name.replace("_", "-"): each for name, each in headers.items()}
            )
            response = connection.getresponse()
            response.text = response.read().decode()
            return response
        finally:
            connection.close()

    def call(self, name, status=200, **fields):
        response = self.request("POST", f"/{self.entrance.token}/api/{name}", json.dumps(fields))
        assert response.status == status, response.text
        return json.loads(response.text)

    def refusal(self, name, **fields):
        return self.call(name, 400, **fields)["error"]

    def until(self, problem, is_so):
        """Its state, once that is so."""
        count, deadline = -1, time.monotonic() + 120
        while time.monotonic() < deadline:
            state = self.call("state", problem=problem, after=count)
            if is_so(state["problem"]):
                return state["problem"]
            count = state["count"]
        raise AssertionError(state)

    def outcome(self, problem, errand="check"):
        self.until(problem, lambda state: not state["progress"])
        return self.call("result", problem=problem, errand=errand)["result"]

    def run(self, problem, errand="check", **fields):
        self.call("run", problem=problem, errand=errand, **fields)
        return self.outcome(problem, errand)

    def send_problem(self, **task):
        """As Competitive Companion does."""
        return self.request(
            "POST", "/", json.dumps(task), self.desk.receiving_port, Content_Type="application/json"
        )


def put(folder, texts):
    (ROOT / folder).mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (ROOT / folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Start one. Any that was started before is stopped first."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    started = []

    def serve(**options):
        while started:
            started.pop().close()
        started.append(Served(**options))
        return started[0]

    yield serve
    for each in started:
        each.close()


@pytest.fixture
def served(serve):
    return serve()
