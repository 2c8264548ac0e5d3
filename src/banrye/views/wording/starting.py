"""What there is to say of a folder that was just started."""

from __future__ import annotations

from banrye.i18n import N_
from banrye.views.wording.table import Table

WORDING: Table = {
    "learnt from the folder": N_("It was learnt from this folder; compare it with the statement."),
    "limits not found": N_("The time or memory limit was not found; metadata.yaml can set it."),
    "metadata kept": N_("metadata.yaml was kept; see that it has: {keys}"),
}
