"""A study of one input: which change would make each comparison equal, or miss by one?

It puts compared values into the input, measures what each number does to each comparison, solves for them as
if that were linear, and bisects where it was not.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator
from functools import partial
from itertools import chain, combinations, islice, pairwise
from math import gcd, isqrt, sqrt
from random import Random
from typing import NamedTuple

from banrye.finder.guidance import equations
from banrye.finder.guidance.dictionary import Dictionary
from banrye.finder.guidance.equations import Summand
from banrye.finder.guidance.kept import Kept, KeptInput
from banrye.finder.guidance.knobs import Knob, geared, knobs_of, turned
from banrye.finder.guidance.novelty import ANSWER, Site, answer_of, gauges_of
from banrye.finder.guidance.scouting import Sighting
from banrye.formats.model import Record
from banrye.formats.vary.growing import GrowthRule
from banrye.languages.common.probes import Gauge

# It hands out inputs, and is sent what each did.
Steps = Generator[list[Record | None], list[Sighting | None], None]
Gauges = dict[Site, Gauge]

_FED_BACK, _KNOBS, _MANY_KNOBS, _TARGETS = 12, 10, 32, 6
_MISSES = (0, -1, 1)
_WIDE = 30  # values: a knob with more may have to be bisected
_BISECTIONS = 40
_COSTLY_TRIES = 6  # of `from_both_ends`, for one comparison


class _Target(NamedTuple):
    site: Site
    is_last: bool  # of the times that the comparison was made; otherwise the nearest

    def gap(self, gauges: Gauges) -> float | None:
        gauge = gauges.get(self.site)
        return gauge and (gauge.last_gap if self.is_last else gauge.nearest_gap)


class Aiming:
    def __init__(self, kept: Kept, dictionary: Dictionary, rng: Random) -> None:
        self.kept, self.dictionary, self.rng = kept, dictionary, rng
        self.tries: Counter[Hashable] = Counter()

    def study(self, start: KeptInput) -> Steps:
        return _Study(self, start).steps()

    def neglect(self, site: Site, way: str) -> float:
        """Lowest for a comparison that has seldom been equal, and seldom been aimed at in this way."""
        return (1 + self.tries[site, way]) * sqrt(1 + self.kept.times_seen((*site, 0)))


class _Study:
    def __init__(self, aiming: Aiming, start: KeptInput) -> None:
        self._aiming, self._rng = aiming, aiming.rng
        self._sighting, self._base = start.sighting, start.editable
        self._gauges = self._gauges_of(start.sighting)
        self._nudged: list[tuple[Knob, Gauges]] = []

    def steps(self) -> Steps:
        knobs = knobs_of(self._base, _MANY_KNOBS if self._rng.random() < 0.2 else _KNOBS, self._rng)
        fed_back = islice(filter(None, chain(self._texts_fed_back(), self._numbers_fed_back())), _FED_BACK)
        sightings = yield [*(turned(self._base, [(knob, knob.nudge)]) for knob in knobs), *fed_back]
        self._nudged = list(zip(knobs, map(self._gauges_of, sightings), strict=False))
        if pairs := list(islice(self._geared(), 4)):
            seen = yield [turned(self._base, [(knob, knob.nudge)]) for knob in pairs]
            self._nudged += zip(pairs, map(self._gauges_of, seen), strict=True)
        targets = self._chosen("solve", _TARGETS, lambda target: bool(self._terms(target)))
        seen = yield [solved for target in targets for solved in self._solved(target)]
        met = {site for each in map(self._gauges_of, seen) for site, gauge in each.items() if gauge.equal}
        wide = [knob for knob, _gauges in self._nudged if knob.high - knob.low > _WIDE]
        if not wide:
            return
        if self._rng.random() < 0.3:
            yield from self._bisect(self._rng.choice(wide), self._other_answer)
            return
        unmet = self._chosen(
            "bisect", 1, lambda each: not (self._gauges[each.site].modulus or each.site in met)
        )
        for target in unmet:
            moving = [knob for knob, _weight in self._terms(target) if knob in wide]
            yield from self._bisect(self._rng.choice(moving or wide), partial(self._gap, target))

    def _gap(self, target: _Target, sighting: Sighting | None) -> float | None:
        return target.gap(self._gauges_of(sighting))

    def _gauges_of(self, sighting: Sighting | None) -> Gauges:
        return gauges_of(sighting, self._aiming.dictionary.moduli) if sighting else {}

    def _chosen(self, way: str, count: int, is_fit: Callable[[_Target], bool]) -> list[_Target]:
        targets = []
        for site in sorted(self._gauges, key=lambda site: self._aiming.neglect(site, way)):
            gauge = self._gauges[site]
            is_last = gauge.nearest_gap in (0, gauge.last_gap) or self._rng.random() < 0.5
            if is_fit(target := _Target(site, is_last)):
                self._aiming.tries[site, way] += 1
                targets.append(target)
                if len(targets) == count:
                    break
        return targets

    def _texts_fed_back(self) -> Iterator[Record | None]:
        """Where one side of a comparison is in the input, the other takes its place."""
        base, rng = self._base, self._rng
        texts = [pair for trace in self._sighting.traces if trace for pair in trace.texts]
        for pair in rng.sample(texts, min(len(texts), 3)):
            given = [base.text_of(word) for word in base.words]
            self._aiming.dictionary.learn(
                (), [each for each in pair if not any(each in word for word in given)]
            )
            for old, new in (pair, pair[::-1]):
                yield base.exchanged(old, new, rng)

    def _numbers_fed_back(self) -> Iterator[Record | None]:
        base, rng = self._base, self._rng
        for site in sorted(self._gauges, key=lambda site: self._aiming.neglect(site, "feed")):
            gauge = self._gauges[site]
            self._aiming.tries[site, "feed"] += 1
            pairs = [(gauge.last_left, gauge.last_right), (gauge.nearest_left, gauge.nearest_right)]
            left, right = map(round, rng.choice(pairs[: 1 + bool(gauge.nearest_gap)]))
            for old, new in ((left, right), (right, left)) if left != right and site[0] != ANSWER else ():
                if found := base.exchanged(str(old), str(new), rng):
                    self._aiming.dictionary.learn([new], ())
                    yield found
                if min(old, new) > 32 and max(old, new) < 127:
                    yield base.exchanged(chr(old), chr(new), rng)
                for node, dimension in base.sites[:3]:
                    if node.sizes[dimension] == old and new > 12:
                        yield base.resized(node, dimension, new + rng.choice(_MISSES), GrowthRule(1))

    def _geared(self) -> Iterator[Knob]:
        """Pairs that turn so as to keep a rare equality, which either alone would undo."""
        held = [site for site, gauge in self._gauges.items() if gauge.equal and not gauge.last_gap]
        for site in sorted(held, key=lambda site: self._aiming.kept.times_seen((*site, 0)))[:_TARGETS]:
            terms = [(knob, weight) for knob, weight in self._terms(_Target(site, True)) if knob.cells]
            for (first, a), (second, b) in combinations(self._rng.sample(terms, min(len(terms), 4)), 2):
                knob = geared(first, b // gcd(a, b), second, -a // gcd(a, b))
                if knob.low < knob.high:
                    yield knob

    def _terms(self, target: _Target) -> list[tuple[Knob, int]]:
        """What one turn of each knob adds to the gap, for those that do anything to it."""
        before, modulus = target.gap(self._gauges), self._gauges[target.site].modulus
        terms: list[tuple[Knob, int]] = []
        for knob, gauges in self._nudged:
            if isinstance(after := target.gap(gauges), int) and isinstance(before, int):
                weight = (after - before) * knob.nudge
                if weight := weight % modulus if modulus else weight:
                    terms.append((knob, weight))
        return terms

    def _solved(self, target: _Target) -> Iterator[Record | None]:
        gap, modulus = int(target.gap(self._gauges) or 0), self._gauges[target.site].modulus
        terms = self._terms(target)
        self._rng.shuffle(terms)
        for wanted in (miss - gap for miss in _MISSES if miss != gap):
            singles = [
                (abs(turn * weight - wanted) * (not modulus), place, turn)
                for place, (knob, weight) in enumerate(terms)
                if (turn := equations.alone(Summand(weight, knob.low, knob.high), wanted, modulus))
            ]
            error, place, turn = min(singles, default=(1, 0, 0))
            if error and (together := self._together(target, wanted)):
                yield together
            elif turn:
                yield turned(self._base, [(terms[place][0], turn)])

    def _together(self, target: _Target, wanted: int) -> Record | None:
        cells = [(knob, weight) for knob, weight in self._terms(target) if len(knob.cells) == 1]
        terms = [Summand(weight, knob.low, knob.high) for knob, weight in cells]
        modulus, tries = self._gauges[target.site].modulus, self._aiming.tries
        turns = equations.greedily(terms, wanted, modulus)
        is_worth_more = len(terms) > 1 and tries[target.site, "meet"] < _COSTLY_TRIES
        if not turns and is_worth_more and equations.may_meet(terms, wanted, modulus):
            tries[target.site, "meet"] += 1
            turns = equations.from_both_ends(terms, wanted, modulus)
        knobs = (knob for knob, _weight in cells)
        return turned(self._base, zip(knobs, turns, strict=True)) if turns else None

    def _other_answer(self, sighting: Sighting | None) -> float | None:
        return sighting and (1 if answer_of(sighting) != answer_of(self._sighting) else -1)

    def _bisect(self, knob: Knob, height: Callable[[Sighting | None], float | None]) -> Steps:
        """Until the height is 0, or has changed its sign between two neighbours."""
        heights = {0: height(self._sighting)}
        near = (
            sign << self._rng.randrange(max(1, abs(end).bit_length()))
            for sign, end in ((-1, knob.low), (1, knob.high))
        )
        turns = [knob.low, knob.high, *near]
        for _step in range(_BISECTIONS):
            turns = [
                turn for turn in dict.fromkeys(turns) if knob.low <= turn <= knob.high and turn not in heights
            ]
            if not turns:
                return
            seen = yield [turned(self._base, [(knob, turn)]) for turn in turns]
            heights.update(zip(turns, map(height, seen), strict=True))
            known = sorted((turn, each) for turn, each in heights.items() if each is not None)
            if zeros := [turn for turn, each in known if not each]:
                yield [turned(self._base, [(knob, zeros[0] + miss)]) for miss in (-1, 1)]
                return
            crossings = [(a, b) for a, b in pairwise(known) if (a[1] < 0) != (b[1] < 0)]
            if not crossings:
                return
            turns = _between(*min(crossings, key=lambda pair: abs(pair[0][0] + pair[1][0])))


def _between(low: tuple[int, float], high: tuple[int, float]) -> list[int]:
    """Where a straight line would cross, and the middle. Over a wide range, first the number of digits."""
    (a, below), (b, above) = low, high
    middle = (a + b) // 2
    if max(abs(a), abs(b)) > 64 * (1 + min(abs(a), abs(b))):
        middle = isqrt((abs(a) + 1) * (abs(b) + 1)) * (1 if a + b > 0 else -1)
    crossing = a + (b - a) * round(2**62 * below / (below - above)) // 2**62
    return [middle, crossing, 2 * crossing - a if crossing - a < b - crossing else 2 * crossing - b]
