"""The page runs code, so every request must show that it is its owner's."""

from __future__ import annotations

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from banrye.i18n import _
from banrye.problems.receiver import LOCAL_HOST
from banrye.ui.entrance import Entrance

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # the address holds the token
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """The page is `/?token=TOKEN`, and everything else is under `/TOKEN/`."""

    def __init__(self, app: ASGIApp, entrance: Entrance) -> None:
        self._app, self._entrance = app, entrance

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._instead(Request(scope)) or self._app)(scope, receive, send_guarded)

    def _instead(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        # Any port will do, since a forwarded one has another number.
        if not LOCAL_HOST.fullmatch(host):
            return _refusal(_("it is addressed to {host}, not to localhost").format(host=host[:100] or "?"))
        if origin not in (None, f"http://{host}"):
            return _refusal(_("it comes from the web page {origin}").format(origin=str(origin)[:100]))
        path = request.scope["path"]
        secret = request.query_params.get("token", "") if path == "/" else path[1:].partition("/")[0]
        if self._entrance.admits(secret):
            return None
        if self._entrance.redeems(secret):
            return RedirectResponse(self._entrance.path, 303)
        return _refusal(_("open the whole address that `banrye ui` printed. It is new at each start."))


def _refusal(reason: str) -> Response:
    return PlainTextResponse("banrye: " + _("refused a request: {reason}").format(reason=reason) + "\n", 403)
