"""A long input, told by its pattern."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from banrye.i18n import N_, _

if TYPE_CHECKING:
    from banrye.diagnosis.pattern import Stretch

_WIDEST = 250  # characters of a unit
_IRREGULAR = {
    "lines": N_("{count:,} more lines"),
    "values": N_("{count:,} more values"),
    "letters": N_("{count:,} more letters"),
}


def on_pattern(stretches: Sequence[Stretch]) -> str:
    lines = [_("The input is long, but it follows a pattern:")]
    for each in stretches:
        first, last = each.start + 1, each.start + each.length
        where = _("line {first}") if first == last else _("lines {first} to {last}")
        lines.append(f"  {where.format(first=first, last=last)}: {_stretch(each)}")
    return "\n".join(lines)


def _stretch(stretch: Stretch) -> str:
    if stretch.within:
        told = "; ".join(_joined(stretch.within))
        return _("each is {line}").format(line=told) if stretch.length > 1 else told
    if stretch.kind == "irregular":
        return _(_IRREGULAR[stretch.of]).format(count=stretch.length)
    if stretch.kind == "counts":
        first, second, last = map(_quoted, stretch.items)
        return _("{first}, {second} and so on to {last}").format(first=first, second=second, last=last)
    unit = _quoted({"lines": " / ", "values": " ", "letters": ""}[stretch.of].join(stretch.items))
    if stretch.kind == "plain":
        return unit
    return _("{unit}, {times:,} times").format(unit=unit, times=stretch.length // len(stretch.items))


def _joined(stretches: Sequence[Stretch]) -> list[str]:
    """Plain items that follow each other are shown as one."""
    merged: list[Stretch] = []
    for each in stretches:
        if merged and merged[-1].kind == each.kind == "plain":
            each = each._replace(items=merged.pop().items + each.items)
        merged.append(each)
    return list(map(_stretch, merged))


def _quoted(text: str) -> str:
    return f"`{text[:_WIDEST]}{'…' * (len(text) > _WIDEST)}`"
