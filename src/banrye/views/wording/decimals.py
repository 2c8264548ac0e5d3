"""Digits that no tolerance excuses."""

from __future__ import annotations

from banrye.i18n import N_
from banrye.views.wording.table import Table

WORDING: Table = {
    "decimals asked for": N_(
        "Every answer has as many decimals as its input says, so they must all match. "
        "If the judge allows an error, give that as --tolerance."
    ),
    "many decimals": N_(
        "The outputs differ only in late decimals, and the answer has more of them than a float holds.\n"
        "If the statement asks for exactly these digits, add --tolerance 0. "
        "If the judge allows an error, give that as --tolerance."
    ),
}
