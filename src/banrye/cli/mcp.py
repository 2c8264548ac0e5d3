import argparse
from importlib.util import find_spec

from banrye.errors import BanryeError
from banrye.i18n import _


def run(_args: argparse.Namespace) -> int:
    if not find_spec("mcp"):
        raise BanryeError(_('this needs the extra `mcp`. In banrye\'s clone, run: pip install ".[mcp]"'))
    from banrye.mcp.server import server

    server().run("stdio")
    return 0
