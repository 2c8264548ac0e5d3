"""How much good an edit does that is no fix, and whether it does enough to be shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from banrye.languages.common.edits import Edit

_COMMON_SLIP = 6  # the least weight of an edit that is shown for breaking nothing. Any other needs…
_LEAST_WORTH = 0.3
_LEAST_SWAY = 0.2  # …and this share of the edits that change the wrong output to be on its line
_CLOSE = 0.8  # of the best edit's worth: one on another line that comes so close leaves the choice open…
_FAR_FETCHED = 0.2  # …unless it has less than this share of its weight


class Grade(NamedTuple):
    """What an edit that mends the counterexample makes of some inputs that fail, and some that pass."""

    edit: Edit
    mended: int
    failing: int
    broken: int
    passing: int

    @property
    def worth(self) -> float:
        return self.mended / self.failing * (1 - self.broken / max(self.passing, 1)) ** 2


def single_out(grades: Sequence[Grade], swaying: Counter[int]) -> Grade | None:
    """The grades come best first. `swaying` counts each line's edits that change the wrong output.

    A fault can be made up for on many lines, so an edit counts only if it has no rival. Where the output
    hangs on many lines alike, one of them has the best edit by luck.
    """
    if not grades:
        return None
    best = grades[0]
    has_rival = any(
        each.edit.line != best.edit.line
        and each.worth > _CLOSE * best.worth
        and each.edit.weight >= _FAR_FETCHED * best.edit.weight
        for each in grades
    )
    is_slip = not best.broken and best.edit.weight >= _COMMON_SLIP
    is_telling = best.worth >= _LEAST_WORTH and swaying[best.edit.line] >= _LEAST_SWAY * swaying.total()
    return best if (is_slip or is_telling) and not has_rival else None
