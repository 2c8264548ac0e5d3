"""The page's address, and the secrets in it."""

from __future__ import annotations

import secrets

LOOPBACK = "127.0.0.1"  # not `localhost`, which a Windows browser may try first as ::1


class Entrance:
    """The token is in the address, and in no cookie: every other port of this machine would be sent that."""

    def __init__(self, port: int) -> None:
        self._origin, self.token = f"http://{LOOPBACK}:{port}", secrets.token_hex(16)
        self._ticket = secrets.token_hex(16)
        self.path = f"/?token={self.token}"
        self.address = self._origin + self.path
        # For the browser's command line, which other users can read. It works once.
        self.invitation = f"{self._origin}/{self._ticket}"

    def admits(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.token.encode())

    def redeems(self, ticket: str) -> bool:
        if not (self._ticket and secrets.compare_digest(ticket.encode(), self._ticket.encode())):
            return False
        self._ticket = ""
        return True
