"""`--watch`: starting again at every save."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from banrye.cli import INTERRUPTED, complain
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.views.text import plain


def watch(solution: Path, once: Callable[[], int]) -> int:
    """Call `once` now, and whenever the solution is saved with other contents, until Ctrl-C."""
    import watchfiles

    tried = solution.read_bytes()
    once()
    waiting = _("Watching {path} for changes. Ctrl-C stops.").format(path=plain(str(solution)))
    print(f"\n{waiting}", file=sys.stderr)
    # Editors save by renaming, so watch the folder. The time-out catches a save made during the first run.
    for _changes in watchfiles.watch(
        solution.resolve().parent, recursive=False, step=20, rust_timeout=500, yield_on_timeout=True
    ):
        with suppress(FileNotFoundError):
            if (saved := solution.read_bytes()) != tried:
                tried = saved
                try:
                    once()
                except (BanryeError, OSError) as error:
                    complain(error)
                print(f"\n{waiting}", file=sys.stderr)
    return INTERRUPTED
