"""The report's lines on an edit, and on how much it mends."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate, product
from typing import TYPE_CHECKING

from banrye.i18n import N_, _, ngettext
from banrye.views.wording.causes import WIDEST
from banrye.views.wording.table import Table

if TYPE_CHECKING:
    from banrye.diagnosis.findings import Fix

# A type is never parted from the rest of its words, nor from the name that it declares.
_PIECE = re.compile(r"(?:(?:const|unsigned|long|short|int|double|float)\s+)*\S+\s*")
_WIDEST_MARGIN = 12  # words


def on_fix(changes: Sequence[Fix], inputs: int, is_whole: bool = True) -> str:
    message = ngettext(
        "{change}, it passes the {inputs:,} input tried.",
        "{change}, it passes all {inputs:,} inputs tried.",
        inputs,
    )
    more = _("Time for large ones ran out, so check again.")
    return message.format(change=change_in_words(changes), inputs=inputs) + f" {more}" * (not is_whole)


def _unfinished(changes: Sequence[Fix], inputs: int) -> str:
    message = _(
        "{change}, it passes the {inputs:,} inputs tried, but time ran out before the large ones were done."
    )
    return message.format(change=change_in_words(changes), inputs=inputs)


def _unproved(changes: Sequence[Fix], inputs: int) -> str:
    message = _("{change}, it passes the {inputs:,} inputs tried, which are too few to call it a fix.")
    return message.format(change=change_in_words(changes), inputs=inputs)


def _passes_this(changes: Sequence[Fix]) -> str:
    return _("{change}, it passes this input.").format(change=change_in_words(changes))


def _mends_small_ones(changes: Sequence[Fix], inputs: int) -> str:
    message = _(
        "{change}, the small inputs tried pass, but a large one still fails, so there is more to fix."
    )
    return message.format(change=change_in_words(changes))


def _mends_some(changes: Sequence[Fix], mended: int, failing: int, broken: int, passing: int) -> str:
    said = [_("No fix was found. {change}, it passes this input.").format(change=change_in_words(changes))]
    if failing:
        said.append(_("It then passes {mended} of {failing} other inputs that failed."))
    if passing:
        some = _("It fails {broken} of {passing} that passed before.")
        said.append(some if broken else _("It fails none of {passing} that passed before."))
    counts = " ".join(said[1:]).format(mended=mended, failing=failing, broken=broken, passing=passing)
    return "\n".join(filter(None, (said[0], counts)))


def change_in_words(changes: Sequence[Fix]) -> str:
    """The start of a sentence."""
    first, *others = map(_change, changes)
    *parts, last = first, *(each[0].lower() + each[1:] for each in others)
    return _("{first} and {second}").format(first=", ".join(parts), second=last) if parts else last


def _change(fix: Fix) -> str:
    old, new = fix.old.strip(), fix.new.strip()
    if fix.new.partition("\n")[2] == fix.old != "":
        change, new = _("With `{new}` added before line {line}"), new.partition("\n")[0]
    elif fix.new.rpartition("\n")[0] == fix.old != "":
        change, new = _("With `{new}` added after line {line}"), new.partition("\n")[2].strip()
    elif new.startswith((f"{old}; ", f"{old} else ")) or (old.endswith(";") and new.startswith(f"{old} ")):
        change, new = _("With `{new}` added at the end of line {line}"), new.removeprefix(old).lstrip()
    elif old == new:
        change = (
            _("With line {line} indented further")
            if len(fix.new) > len(fix.old)
            else _("With line {line} indented less")
        )
    elif new in (f"# {old}", f"// {old}"):
        change, old = _("Without `{old}` on line {line}"), old[:WIDEST]
    elif new.endswith(f"; {old}"):
        change, new = _("With `{new}` added at the start of line {line}"), new.removesuffix(f" {old}")
    else:
        change = _("With `{old}` changed to `{new}` on line {line}")
        if not (new.startswith("if ") and new.endswith(f" {old}")):  # a guard is for all of the statement
            old, new = _differing(old, new)
    return change.format(old=old, new=new, line=fix.line)


def _differing(old: str, new: str) -> tuple[str, str]:
    """The words that differ, with enough on each side to find them by."""
    before, after = (_PIECE.findall(line + " ") for line in (old, new))
    same = _in_common(before, after)
    same_at_end = _in_common(before[same:][::-1], after[same:][::-1])

    def cut(left: int, right: int) -> tuple[str, str]:
        one, other = (
            "".join(each[same - left : len(each) - same_at_end + right]).strip() for each in (before, after)
        )
        return one, other

    margins = sorted(
        product(range(min(same, _WIDEST_MARGIN) + 1), range(min(same_at_end, _WIDEST_MARGIN) + 1)), key=sum
    )
    pairs = (cut(*each) for each in margins)
    found = (each for each in pairs if all(map(_stands_alone, each)) and old.count(each[0]) == 1)
    one, other = next(found, (old, new))
    if one[-1:] == other[-1:] in (":", ";", ","):
        one, other = one[:-1], other[:-1]
    is_bracketed = all(each[:1] + each[-1:] == "()" and _stands_alone(each[1:-1]) for each in (one, other))
    return (one[1:-1], other[1:-1]) if is_bracketed else (one, other)


def _in_common(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((place for place, pair in enumerate(pairs) if pair[0] != pair[1]), len(pairs))


def _stands_alone(piece: str) -> bool:
    depths = [0, *accumulate((letter in "([") - (letter in ")]") for letter in piece)]
    is_of_two = any(letter in ",;" and not depth for letter, depth in zip(piece[:-1], depths, strict=False))
    return (
        min(depths) == depths[-1] == 0
        and not is_of_two
        and len(re.findall(r"\w+", piece)) >= 2
        and not re.search(r"^[-+*/%<>=&|]|[-+*/%<>=&|]$|^\([^()]*\) \w", piece)
    )


def _values(gave: Sequence[tuple[str, str]], given: Sequence[tuple[str, str]]) -> str:
    lists = {key: ", ".join(map(" = ".join, pairs)) for key, pairs in (("gave", gave), ("given", given))}
    message = (
        _("with {given}, gives {gave}")
        if gave and given
        else _("gives {gave}")
        if gave
        else _("with {given}")
    )
    return "    " + message.format(**lists)


def _never_runs(line: int, text: str) -> str:
    text = " ".join(text.removesuffix(";").split())
    text = text[:WIDEST] + "…" * (len(text) > WIDEST)
    return _("`{text}` on line {line} never runs on this input.").format(text=text, line=line)


WORDING: Table = {
    "step's values": _values,
    "steps to a value": N_("Some of the steps by which it came to print `{value}`:"),
    "steps to the result": N_("Some of the steps by which it came to its result:"),
    "steps to the end": N_("Its output stops short. Some of its last steps:"),
    "decides": lambda: "    " + _("Had this test gone the other way here, the answer would have been right."),
    "never assigned": N_("No assignment to `{name}` had run before that."),
    "never runs": _never_runs,
    "fix": on_fix,
    "fix unfinished": _unfinished,
    "edit mends small ones": _mends_small_ones,
    "edit passes this": _passes_this,
    "edit is unproved": _unproved,
    "edit mends some": _mends_some,
    "edits point at": N_(
        "No fix was found. Small changes to line {line} helped most, but the mistake may be elsewhere."
    ),
    "edit leaves this": N_("With that change or without it, it also fails this input:"),
}
