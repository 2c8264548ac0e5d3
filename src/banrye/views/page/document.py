"""Assemble a page from its template, styles and scripts."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined

from banrye.i18n import _, language
from banrye.version import __version__


def assemble(
    package: str,
    template: str,
    *,
    title: str,
    source: str | None,
    styles: Sequence[str],
    scripts: Sequence[str],
    data: Mapping[str, object],
    context: Mapping[str, object],
) -> str:
    """The template, styles and scripts are in `package`'s `assets` folder.

    `context` is for the template and `data` for the scripts, which need large integers as strings.
    """
    style, script = joined(package, "base.css", *styles), joined(package, "common.js", *scripts)
    return (
        templates(package)
        .get_template(template)
        .render(
            context,
            title=title,
            source=source,
            language=language(),
            version=__version__,
            policy=(
                f"default-src 'none'; style-src {_fingerprint(style)}; script-src {_fingerprint(script)}; "
                "base-uri 'none'; form-action 'none'"
            ),
            style=style,
            script=script,
            data=data,
            footer=_("Made by banrye {version}. This page works offline.").format(version=__version__),
            no_script=_("The interactive parts of this page need JavaScript."),
        )
    )


@cache
def templates(*packages: str) -> Environment:
    """Each is taken from the first of these packages' `assets` folders that has it."""
    environment = Environment(
        loader=FunctionLoader(partial(_asset, packages)),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def joined(package: str, *names: str) -> str:
    return "\n".join(_asset([package], name) for name in names)


def _asset(packages: Sequence[str], name: str) -> str:
    places = (files(package) / "assets" / name for package in (*packages, __package__))
    return next(place for place in places if place.is_file()).read_text(encoding="utf-8")


def _fingerprint(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
