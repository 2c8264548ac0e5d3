"""The page itself: its HTML in the user's language, and its styles and scripts."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from banrye import i18n, languages
from banrye.checking.starting import Starting, with_users_model
from banrye.errors import BanryeError
from banrye.i18n import _, speaking
from banrye.ui.creating import suffix_of
from banrye.ui.desk import Desk
from banrye.ui.documents import MOST_MEGABYTES
from banrye.ui.jobs import LOCALES
from banrye.ui.results import page_template
from banrye.views import report_page
from banrye.views.page.document import joined
from banrye.views.report_page.listing import title_of
from banrye.views.report_page.sections import SCRIPTS, STYLES
from banrye.views.text import plain
from banrye.views.wording.ui_page import example_statement, page_text

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def locale_for(chosen: str | None, accepted: str) -> str:
    """The user's choice, or banrye's own language, or else the browser's: WSL's is seldom the user's."""
    own = speaking("", i18n.language)
    if chosen in LOCALES or own != "en" or os.environ.get("LANGUAGE"):
        return chosen or own
    wanted = (each.strip()[:2].lower() for each in accepted.split(","))
    return next((each for each in wanted if each in LOCALES), own)


def front(desk: Desk, token: str) -> str:
    text = page_text()
    example = {role: joined(__package__, f"example/{role}.txt") for role in ("solution", "reference")}
    data = {
        "text": text,
        "languages": [
            {
                "name": each.names[0],
                "title": title_of(each),
                "suffix": suffix_of(each),
                "suffixes": each.suffixes,
            }
            for each in languages.LANGUAGES
            if each.has_text
        ],
        "example": {"statement": example_statement(), **example},
        "largest": MOST_MEGABYTES << 20,
    }
    receiving = _("Problems that you send with Competitive Companion appear here.")
    return page_template("page.html").render(
        text=text,
        token=token,
        language=i18n.language(),
        theme=desk.preferences.get("theme") or "",
        folder=plain(desk.shelf.root.name),
        has_model=_has_model(),
        has_archive=bool(desk.shelf.archive),
        receiving=receiving if desk.receiving_port else "",
        data=data,
    )


def _has_model() -> bool:
    with suppress(BanryeError, OSError):  # a check will say what is wrong with the settings
        return bool(with_users_model(Starting()).model)
    return False


def asset(name: str) -> tuple[str, str] | None:
    """Its text and its type."""
    return (_assets()[name], _TYPES[Path(name).suffix]) if name in _assets() else None


@cache
def _assets() -> dict[str, str]:
    """`report.js` and `report.css` are the report page's own."""
    folders = (files(__package__) / "assets" / kind for kind in ("scripts", "styles"))
    own = {each.name: each.read_text("utf-8") for folder in folders for each in folder.iterdir()}
    report = report_page.__name__
    return {
        **{name: text for name, text in own.items() if Path(name).suffix in _TYPES},
        "report.js": joined(report, "common.js", *SCRIPTS, "embedded.js"),
        "report.css": joined(report, "base.css", *STYLES),
    }
