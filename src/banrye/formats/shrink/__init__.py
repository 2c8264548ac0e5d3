"""From a failing input to a simplest one that still fails. `Layout.is_simpler` says what "simpler" means."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from banrye.formats.base.terms import Record
from banrye.formats.model import Format
from banrye.formats.shrink import cells, sizes
from banrye.formats.shrink.driver import Descent, Stalled

Pass = Callable[[Descent], None]

# Each run costs a program's time, so a stage only starts once those before it get nowhere.
_STAGES: tuple[tuple[Pass, ...], ...] = (
    (sizes.trim_long, sizes.trim_ends, cells.flatten, sizes.drop_chunks),
    (sizes.trim_and_raise, sizes.crop_squares, cells.compress, cells.flatten_chunks),
    (cells.scale, cells.lower_each),
    (sizes.drop_in_step, cells.sort_values, cells.lower_digits),
    (sizes.drop_and_adjust, cells.move_pairs),
)


def shrink(fmt: Format, values: Record, fails: Callable[[str], bool]) -> Record:
    """The simplest failing input found from `values`; always the same for the same answers.

    `fails` only sees inputs that are valid, new, and simpler than the best so far. It may raise, to stop.
    """
    shrinker = Descent(fmt, values, fails)
    while any(_improves(shrinker, stage) for stage in _STAGES):
        pass
    return shrinker.best.values


def _improves(shrinker: Descent, stage: tuple[Pass, ...]) -> bool:
    before = shrinker.best
    for shrinking_pass in stage:
        shrinker.idle = 0
        with suppress(Stalled):
            shrinking_pass(shrinker)
    return shrinker.best is not before
