"""Standard error while a check runs: early news, and a progress bar where that is a terminal."""

from __future__ import annotations

import sys
import threading
from typing import TYPE_CHECKING

from banrye.i18n import N_, _

if TYPE_CHECKING:
    from rich.progress import Progress

_NOTICE_SECONDS = 0.7
STAGES = {
    "build": N_("Building"),
    "search": N_("Searching, run {runs:,}"),
    "shrink": N_("Shrinking"),
    "class": N_("Solutions checked: {runs:,}"),
    "diagnose": N_("Looking for the cause"),
}


class ProgressBar:
    """Shown from the first `update` until `hide`, which leaves the screen free for a report."""

    def __init__(self) -> None:
        self._wanted = sys.stderr.isatty()
        self._bar: Progress | None = None
        self._notice: threading.Timer | None = None

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.hide()

    def update(self, stage: str, runs: int, spent: float) -> None:
        if self._wanted:
            bar = self._bar = self._bar or _started()
            bar.update(
                bar.task_ids[0], description=_(STAGES[stage]).format(runs=runs), completed=min(spent, 1)
            )

    def announce(self, text: str) -> None:
        """Print the first such text, on any stream, unless the report itself is about to follow."""
        if not self._notice:
            self._notice = threading.Timer(_NOTICE_SECONDS, lambda: print(text, file=sys.stderr, flush=True))
            self._notice.start()

    def hide(self) -> None:
        if self._notice:
            self._notice.cancel()
            self._notice.join()
        if self._bar:
            self._bar.stop()
        self._bar = None


def _started() -> Progress:
    from rich import progress
    from rich.console import Console

    columns = (progress.SpinnerColumn(), progress.BarColumn(), "{task.description}")
    bar = progress.Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task("", total=1.001)  # never "finished", which would stop the spinner
    bar.start()
    return bar
