"""`banrye ui`: a page to work in, served to this machine alone."""

from __future__ import annotations

import argparse
import errno
import os
import socket
import sys
from pathlib import Path

from banrye.cli import complain
from banrye.errors import BanryeError, require_within
from banrye.i18n import _
from banrye.ui.entrance import LOOPBACK, Entrance


def run(args: argparse.Namespace) -> int:
    folder = Path(args.folder)
    require_within("--port", args.port, 0, 65535)
    if folder.exists() and not folder.is_dir():
        raise BanryeError(_("{path} is a file; ui takes a folder").format(path=folder))
    if sys.platform == "win32":
        raise BanryeError(_("check needs Linux or macOS. On Windows, run it in WSL: wsl --install"))
    named = args.archive or os.environ.get("BANRYE_ARCHIVE")
    archive = Path(named).expanduser().absolute() if named else None
    if args.archive:
        from banrye.problems.loading import problems_of

        problems_of(Path(args.archive))
    with _listening(args.port or 0) as listener:
        folder.mkdir(parents=True, exist_ok=True)
        entrance = Entrance(listener.getsockname()[1])
        print(entrance.address, flush=True)
        print(_("Open this address in a browser on this machine. Ctrl-C stops."), file=sys.stderr)
        if args.browser:  # it starts while the server loads, and its request waits
            from banrye.ui.browser import open_in_browser

            open_in_browser(entrance.invitation)
        from banrye.ui.desk import Desk
        from banrye.ui.serving import serve

        serve(listener, entrance, Desk(folder, archive, args.flags, args.sandbox), complain)
    return 0


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise BanryeError(
            _("port {port} is in use; leave --port out for a free one").format(port=port)
        ) from None
