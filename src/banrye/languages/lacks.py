"""Failures that are this machine's doing, or containment's. They say nothing about a program."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from banrye import languages
from banrye.errors import BanryeError
from banrye.i18n import N_, _
from banrye.languages.common.crashes import TOO_OLD
from banrye.running.machine import IS_X86, NEWER, SHORT_STACK

_CONTAINED = N_(
    "{name} was denied access to {what}. A program and its compiler may read only its code and its "
    "toolchain, write only in its working folder, and not use TCP; a judge gives it standard input and "
    "output only. If you trust it, run it with --no-sandbox."
)
_DENIED = "|".join(
    {"[Pp]ermission denied|EACCES", *(each.crashes.denied for each in languages.LANGUAGES)} - {""}
)
# What a compiler or a runtime says, and what that means. The pattern's group is the {module} or the {what}.
_SIGNS = [
    (
        r"banrye: argument (\d+) does not fit its parameter",
        N_("argument {what} of the format's `call` does not fit the type that {name} declares for it"),
    ),
    (r"(?m)^" + "(.*)".join(map(re.escape, NEWER.split("{}"))) + "$", TOO_OLD),
    *dict.fromkeys(lack for language in languages.LANGUAGES for lack in language.crashes.lacks),
    (
        r"(\d+)".join(map(re.escape, SHORT_STACK.split("{}"))),
        N_(
            "{name} crashed with a stack of {what} MB, which is all that this machine allows and less than a "
            "judge gives. Raise the hard limit (ulimit -Hs; on Linux, `stack` in /etc/security/limits.conf) "
            "and open a new terminal."
        ),
    ),
    (
        rf"(?m)^.*(?:{_DENIED}).*",
        _CONTAINED,
    ),
]
_INTRINSIC = (
    r"\b(_mm\d*_\w+|__m\d{2,3}[id]?|_[a-z]+_u(32|64)|__builtin_ia32_\w+|arch::x86\w*|[a-z]mmintrin\.h)\b"
    r"|\b__float128\b|(?<=attribute .)target\(.*?\)"
)


def refuse_if_withheld(name: str, complaint: str, withheld: Iterable[str]) -> None:
    """Raise where a compiler misses a file that was not copied for it."""
    for path in withheld:
        if re.search(
            rf"(?m)error: .*{re.escape(os.path.basename(path))}.*(?:No such file|not found)", complaint
        ):
            raise BanryeError(_(_CONTAINED).format(name=name, what=path))


def refuse_if_lacking(name: str, complaint: str, denied: str | None = None) -> None:
    """Raise where a failure of the program `name` is not its own fault.

    `complaint` is what its compiler or runtime said. `denied` is from `Workspace.denied`, which also knows
    of a program that kept quiet.
    """
    if denied:
        raise BanryeError(_(_CONTAINED).format(name=name, what=denied))
    for sign, meaning in _SIGNS:
        if found := re.search(sign, complaint):
            what = found[1] if found.groups() else _("something ({said})").format(said=found[0].strip()[:300])
            raise BanryeError(_(meaning).format(name=name, module=what, what=what))
    if not IS_X86 and (found := re.search(_INTRINSIC, complaint)):
        message = _("{name} uses {feature}, which needs an x86-64 processor")
        raise BanryeError(message.format(name=name, feature=found[0]))
