"""The ways in which an input can be turned up or down, one number at a time."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from banrye.formats.constructs.construct import NumberField
from banrye.formats.model import Record
from banrye.formats.sources.layout import RecordNode
from banrye.formats.vary.editable import Editable
from banrye.formats.vary.growing import GrowthRule

_LARGEST_SIZE = 2000


class Knob(NamedTuple):
    """A turn of 0 leaves the input as it is."""

    low: int
    high: int
    cells: tuple[tuple[int, int], ...] = ()  # places, and what one turn adds to each
    site: tuple[RecordNode, NumberField] | None = None  # or a dimension

    @property
    def nudge(self) -> int:
        return 1 if self.high > 0 else -1


def knobs_of(base: Editable, most: int, rng: Random) -> list[Knob]:
    """Each field gets its share, in cells that lie side by side."""
    knobs = []
    for node, dimension in base.sites[:2]:
        size, domain = node.sizes[dimension], dimension.domain
        knobs.append(
            Knob(domain.least - size, max(0, min(domain.most, _LARGEST_SIZE) - size), site=(node, dimension))
        )
    fields = [[(strip, place) for strip in strips for place in strip.places] for strips in base.by_field]
    for left, cells in zip(range(len(fields), 0, -1), sorted(fields, key=len), strict=True):
        count = min(len(cells), max(1, most // left))
        start, most = rng.choice((0, len(cells) - count, rng.randint(0, len(cells) - count))), most - count
        for strip, place in cells[start : start + count]:
            knobs.append(Knob(strip.low - base.flat[place], strip.high - base.flat[place], ((place, 1),)))
    return [knob for knob in knobs if knob.low < knob.high]


def geared(first: Knob, turns: int, second: Knob, other_turns: int) -> Knob:
    """Two that turn together."""
    ends = []
    for knob, each in ((first, turns), (second, other_turns)):
        down, up = (-knob.low, knob.high) if each > 0 else (knob.high, -knob.low)
        ends.append((down // abs(each), up // abs(each)))
    cells = ((first.cells[0][0], turns), (second.cells[0][0], other_turns))
    return Knob(-min(down for down, _up in ends), min(up for _down, up in ends), cells)


def turned(base: Editable, turns: Iterable[tuple[Knob, int]]) -> Record | None:
    """A dimension is turned alone."""
    changes: dict[int, int] = {}
    for knob, turn in turns:
        if knob.site:
            node, dimension = knob.site
            return base.resized(node, dimension, node.sizes[dimension] + turn, GrowthRule(1))
        for place, step in knob.cells:
            changes[place] = changes.get(place, base.flat[place]) + step * turn
    return base.changed(changes)
