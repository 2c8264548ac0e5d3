"""From a failing input to a simplest one that still fails. `Layout.is_simpler` says what "simpler" means."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from banrye.formats.base.terms import Record
from banrye.formats.model import Format
from banrye.formats.shrink import cells, sizes
from banrye.formats.shrink.anew import Remaking
from banrye.formats.shrink.driver import Descent, Stalled

READABLE = 1000  # bytes
_SLOW_TO_EDIT = 100_000  # bytes

Pass = Callable[[Descent], None]

# Each run costs a program's time, so a stage only starts once those before it get nowhere.
_STAGES: tuple[tuple[Pass, ...], ...] = (
    (sizes.trim_long, sizes.trim_ends, cells.flatten, sizes.drop_chunks),
    (sizes.trim_and_raise, sizes.crop_squares, cells.compress, cells.flatten_chunks),
    (cells.scale, cells.lower_each),
    (sizes.drop_in_step, cells.sort_values, cells.lower_digits),
    (sizes.drop_and_adjust, cells.move_pairs),
)


def shrink(
    fmt: Format,
    values: Record,
    fails: Callable[[str], bool],
    fails_as_made: Callable[[Record], bool] | None = None,
) -> Record:
    """The simplest failing input found from `values`; always the same for the same answers.

    `fails` only sees inputs that are valid, new, and simpler than the best so far. It may raise, to stop.
    With `fails_as_made`, one that stays too long to read is made anew, so that it has a pattern.
    """
    shrinker = Descent(fmt, values, fails)
    if fails_as_made and (remade := _remade(fmt, shrinker, fails_as_made)):
        shrinker = Descent(fmt, remade.best, fails)
        # Values that count may have had to reach one that fails by itself.
        if shrinker.length > READABLE and not (remade.counts and _improves(shrinker, (sizes.keep_ends,))):
            return remade.best
    while any(_improves(shrinker, stage) for stage in _STAGES):
        pass
    return shrinker.values


def _remade(fmt: Format, shrinker: Descent, fails: Callable[[Record], bool]) -> Remaking | None:
    is_quick_to_edit = shrinker.length < _SLOW_TO_EDIT
    # Values that count hit a rare one as random values do, and halving is a quicker way to that.
    for manners, first in (
        (Remaking.uniform, _STAGES[0] * is_quick_to_edit),
        (Remaking.varied, (sizes.halve,)),
    ):
        while shrinker.length > READABLE and _improves(shrinker, first):
            pass
        if shrinker.length <= READABLE:
            break
        if (remaking := Remaking(fmt, shrinker.values, fails)).shorten(manners(remaking)):
            return remaking
    return None


def _improves(shrinker: Descent, stage: tuple[Pass, ...]) -> bool:
    before = shrinker.values
    for shrinking_pass in stage:
        shrinker.idle = 0
        with suppress(Stalled):
            shrinking_pass(shrinker)
    return shrinker.values is not before
