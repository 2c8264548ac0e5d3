"""A long input, told by its pattern."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from banrye.i18n import N_, _

if TYPE_CHECKING:
    from banrye.diagnosis.pattern import Passage

_WIDEST = 250  # characters of a unit
_IRREGULAR = {
    "lines": N_("{count:,} more lines"),
    "values": N_("{count:,} more values"),
    "letters": N_("{count:,} more letters"),
}


def on_pattern(passages: Sequence[Passage]) -> str:
    lines = [_("The input is long, but it follows a pattern:")]
    for each in passages:
        first, last = each.start + 1, each.start + each.length
        where = _("line {first}") if first == last else _("lines {first} to {last}")
        lines.append(f"  {where.format(first=first, last=last)}: {_passage(each)}")
    return "\n".join(lines)


def _passage(passage: Passage) -> str:
    if passage.within:
        told = "; ".join(_joined(passage.within))
        return _("each is {line}").format(line=told) if passage.length > 1 else told
    if passage.kind == "irregular":
        return _(_IRREGULAR[passage.of]).format(count=passage.length)
    join = {"lines": " / ", "values": " ", "letters": ""}[passage.of].join
    if passage.kind == "counts":
        size = len(passage.items) // 3
        first, second, last = (_quoted(join(passage.items[at : at + size])) for at in (0, size, 2 * size))
        return _("{first}, {second} and so on to {last}").format(first=first, second=second, last=last)
    unit = _quoted(join(passage.items))
    if passage.kind == "plain":
        return unit
    return _("{unit}, {times:,} times").format(unit=unit, times=passage.length // len(passage.items))


def _joined(passages: Sequence[Passage]) -> list[str]:
    """Plain items that follow each other are shown as one."""
    merged: list[Passage] = []
    for each in passages:
        if merged and merged[-1].kind == each.kind == "plain":
            each = each._replace(items=merged.pop().items + each.items)
        merged.append(each)
    return list(map(_passage, merged))


def _quoted(text: str) -> str:
    return f"`{text[:_WIDEST]}{'…' * (len(text) > _WIDEST)}`"
