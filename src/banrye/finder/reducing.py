"""The one reducer: it offers ever simpler inputs, and goes on from each that is kept."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from banrye.finder.effort import UNLIMITED, Allowance
from banrye.finder.jury import Jury
from banrye.finder.later_calls import shrink_calls
from banrye.formats.calls import separated
from banrye.formats.lines import shrink_lines
from banrye.formats.read import InputError, read
from banrye.formats.shrink import shrink
from banrye.problems.problem import Case


class Enough(Exception):
    """A predicate may raise this, to stop."""


def reduce(jury: Jury, start: Case, keeps: Callable[[Case], bool], allowance: Allowance = UNLIMITED) -> None:
    """By the format, or else by lines or an outline. What `keeps` is given has yet to be validated."""
    form, runs = jury.problem.format, 0
    is_laid_out = bool(form and start.values)

    def offer(case: Case) -> bool:
        nonlocal runs
        if (runs := runs + 1) > allowance.runs or allowance.expired:
            raise Enough
        return keeps(case)

    def is_kept(text: str) -> bool:
        return offer(Case(text.encode(errors="surrogateescape"), is_laid_out=is_laid_out))

    with suppress(Enough):
        if form and start.values and len(separated(start.values)) > 1:
            shrink_calls(form, start.values, is_kept)
        elif form and start.values:
            shrink(form, start.values, is_kept, lambda made: offer(jury.inputs.spelling.case(made, "shrunk")))
        elif jury.problem.validator:
            shrink_lines(start.input.decode(errors="surrogateescape"), is_kept)
        elif jury.outline:
            with suppress(InputError):
                shrink(jury.outline, read(jury.outline, start.input, start.origin), is_kept)
