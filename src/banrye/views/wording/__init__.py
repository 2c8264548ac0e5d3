"""The words for remarks and findings, in the language of the request."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from banrye.finder.remarks import Remark
from banrye.i18n import _
from banrye.views.wording import causes, checkers, decimals, fixes, models, search, starting
from banrye.views.wording.table import Table


def _of_conditions(function: str) -> Callable[..., str]:
    """Their words are loaded when first needed, since the whole diagnosis comes with them."""
    return lambda **facts: getattr(import_module(f"{__name__}.conditions"), function)(**facts)


WORDING: Table = {
    **search.WORDING,
    **causes.WORDING,
    **fixes.WORDING,
    **checkers.WORDING,
    **decimals.WORDING,
    **starting.WORDING,
    **models.WORDING,
    "claim": _of_conditions("sentences"),
    "condition": _of_conditions("words"),
}


def in_words(remark: Remark | str) -> str:
    """Plain text is a quotation: of a compiler, a checker, or the error that a file gave."""
    if isinstance(remark, str):
        return remark
    facts = {
        name: in_words(fact) if isinstance(fact, Remark) else fact for name, fact in remark.facts.items()
    }
    wording = WORDING[remark.kind]
    return _(wording).format(**facts) if isinstance(wording, str) else wording(**facts)
