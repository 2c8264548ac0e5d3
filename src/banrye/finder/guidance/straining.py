"""The search for a slow input: short patterns are grown to a middling size, and bred for the steps they take.

The few that stand out are then grown to the largest size, for the solution itself.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import median_low
from typing import NamedTuple

from banrye.finder.effort import Allowance
from banrye.finder.guidance.dictionary import Dictionary
from banrye.finder.guidance.scouting import Scout, Sighting
from banrye.finder.spelling import Spelling
from banrye.formats.constructs.construct import NumberField
from banrye.formats.model import Format, Record
from banrye.formats.vary.editable import Editable
from banrye.formats.vary.growing import GrowthRule, grown
from banrye.formats.vary.moves import moved
from banrye.i18n import _
from banrye.problems.problem import Case

_MIDDLING, _LEAST, _LARGEST = 300, 12, 400_000  # cells
_SLACK = 4  # times as many cells are allowed, since a row holds several
_SECONDS = 0.05  # of steps, for one run
_BRED, _BROOD, _FINALISTS = 6, 12, 6
_STANDS_OUT = 1.5  # times the steps of the usual pattern
_BARREN_ROUNDS = 25


class SlowPattern(NamedTuple):
    base: Editable
    growth: GrowthRule
    dimensions: tuple[NumberField, ...]  # those that grow


class Straining:
    def __init__(
        self, form: Format, spelling: Spelling, scout: Scout, dictionary: Dictionary, seed: int
    ) -> None:
        self._form, self._spelling, self._scout, self._dictionary = form, spelling, scout, dictionary
        self._rng, self._cells = Random(f"strain {seed}"), _MIDDLING
        self._endless: list[SlowPattern] = []  # those that ran out of steps where most did not

    def slowest(self, starts: Sequence[Editable], allowance: Allowance) -> list[SlowPattern]:
        """Those that are worth a run at the largest size."""
        rng, patterns = self._rng, [self._pattern(start) for start in starts for _way in range(2)]
        usual, best, barren = 0.0, list[tuple[float, SlowPattern]](), 0
        while patterns and barren < _BARREN_ROUNDS and not allowance.expired:
            weighed = self._weighed(patterns, allowance)
            if not weighed and not best:
                break
            usual = usual or median_low([work for work, _pattern in weighed] or [0])
            top, best = best[:1], sorted((*best, *weighed), key=lambda each: -each[0])[:_BRED]
            barren = 0 if not top or best[0][0] > 1.02 * top[0][0] else barren + 1
            if best[0][0] == float("inf"):  # steps tell them apart only at a smaller size
                self._endless += [each for work, each in best[:2] if work == best[0][0] > usual]
                if self._cells // 3 < _LEAST or len(self._endless) >= _FINALISTS:
                    return self._endless or [best[0][1]]
                patterns = [each for _work, each in best] + [self._pattern(start) for start in starts]
                self._cells, usual, best = self._cells // 3, 0, []
            else:
                parents = (
                    min(rng.choices(best, k=2), key=lambda each: -each[0])[1] for _child in range(_BROOD)
                )
                patterns = list(map(self._child, parents))
        return [each for work, each in best[:1] if work > _STANDS_OUT * usual] + self._endless

    def at_the_largest(self, patterns: Iterable[SlowPattern]) -> Iterator[Case]:
        for pattern in patterns:
            if values := self._grown(pattern, _LARGEST):
                yield self._spelling.case(values, "planned", _("changed again and again to take more time"))

    def _pattern(self, base: Editable) -> SlowPattern:
        rng = self._rng
        dimensions = tuple(dict.fromkeys(dimension for _node, dimension in base.sites))
        some = tuple(each for each in dimensions if rng.random() < 0.7)
        unit = rng.choice((1, 1, 2, _period(base), _period(base), rng.randint(3, 8)))
        growth = GrowthRule(
            rng.choice((0, 1, 0.5, rng.random())), unit, rng.choice((0, 0, 0, 1, -1)), rng.random() < 0.7
        )
        return SlowPattern(base, growth, some or dimensions)

    def _child(self, parent: SlowPattern) -> SlowPattern:
        rng = self._rng
        values = moved(parent.base, self._dictionary.hints(rng), rng) if rng.random() < 0.75 else None
        if values is None:
            return self._pattern(parent.base)
        return parent._replace(base=Editable(self._form, values))

    def _weighed(self, patterns: list[SlowPattern], allowance: Allowance) -> list[tuple[float, SlowPattern]]:
        fitting = (
            each for each in patterns if len(each.base.flat) <= _SLACK * self._cells or not each.dimensions
        )
        made = [(pattern, values) for pattern in fitting if (values := self._grown(pattern, self._cells))]
        cases = (self._spelling.case(values, "random") for _pattern, values in made)
        sightings = self._scout.look(cases, allowance, _SECONDS, alone=True)
        return [
            (_work(each), pattern) for (pattern, _values), each in zip(made, sightings, strict=True) if each
        ]

    def _grown(self, pattern: SlowPattern, cells: int) -> Record | None:
        """Its dimensions may multiply, as a grid's do. Each grows by whole units."""
        base, growth, dimensions = pattern
        now = {dimension: node.sizes[dimension] for node, dimension in reversed(base.sites)}
        for degree in (1, 2, 3) if dimensions else ():
            sizes = {
                each: min(round(cells ** (1 / degree)), each.domain.most)
                for each in dimensions
                if each in now
            }
            sizes = {each: size - (size - now[each]) % growth.unit for each, size in sizes.items()}
            if values := grown(self._form, base.values, sizes, growth, _SLACK * cells):
                return values
        return None if dimensions else base.values


def _work(sighting: Sighting) -> float:
    """Where there are no probes, time has to do. A crash is worth a look too."""
    if sighting.is_cut_short or sighting.is_suspect:
        return float("inf")
    return sighting.traces[0].steps if sighting.traces[0] else sighting.trial.run.seconds


def _period(base: Editable) -> int:
    """The shift by which its longest sequence is most like itself."""
    cells = base.of(max(base.strips, key=lambda strip: len(strip.places))) if base.strips else []
    return max(range(1, 13), key=lambda shift: sum(map(int.__eq__, cells, cells[shift:])))
