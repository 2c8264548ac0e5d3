"""Opening the page in the user's browser, which under WSL is a Windows program."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import threading
import webbrowser
from contextlib import suppress

_WINDOWS = "/mnt/c/Windows/System32"  # where PATH has been told not to include it


def open_in_browser(address: str) -> threading.Thread:
    """Returns at once. Where there is no browser, the printed address has to do."""
    opening = threading.Thread(target=_open, args=(address,), daemon=True)
    opening.start()
    return opening


def _open(address: str) -> None:
    shell = shutil.which("cmd.exe") or shutil.which("cmd.exe", path=_WINDOWS)
    # With no screen, webbrowser would start a text browser in this very terminal.
    has_screen = sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    with suppress(OSError, webbrowser.Error):
        if "BROWSER" in os.environ:
            webbrowser.open(address)
        elif shell and ("WSL_DISTRO_NAME" in os.environ or "microsoft" in platform.release().lower()):
            # From a folder of Linux's, cmd.exe complains of a network path.
            command, folder = [shell, "/c", "start", address], os.path.dirname(shell)
            subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        elif has_screen:
            webbrowser.open(address)
