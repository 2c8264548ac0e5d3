"""What was left undone on a package."""

from __future__ import annotations

from banrye.i18n import N_
from banrye.views.wording.table import Table

WORDING: Table = {
    "tests left": N_(
        "There was time for {run:,} of the package's {count:,} tests. `banrye test` runs them all."
    ),
}
