"""The inputs that did something rare, and whose turn it is to be changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from banrye.finder.guidance.novelty import Score, Traits, scores_of, steps_a_byte, traits_of
from banrye.finder.guidance.scouting import Sighting
from banrye.formats.model import Format
from banrye.formats.vary.editable import Editable

_MOST_TRAITS = 1500  # of one kind
_BUSIEST = 10
_TURN = 4  # a turn counts as so many runs that showed the trait
_CHEAP_BYTES, _CHEAP_SECONDS = 200, 0.001  # either doubles what an input costs
_SHARES = (4, 2, 2, 1, 3)  # of the turns: for each kind of `Traits`, and then for the best scores


@dataclass(eq=False)
class KeptInput:
    form: Format
    sighting: Sighting
    is_studied: bool = False

    @cached_property
    def editable(self) -> Editable:
        assert self.sighting.case.values is not None
        return Editable(self.form, self.sighting.case.values)

    @cached_property
    def cost(self) -> float:
        return 1 + len(self.sighting.case.input) / _CHEAP_BYTES + self.sighting.seconds / _CHEAP_SECONDS


class _Shelf:
    """An input for each trait, and how much the trait has had: runs that showed it, and turns."""

    def __init__(self) -> None:
        self.holders: dict[Hashable, KeptInput] = {}
        self.had: Counter[Hashable] = Counter()
        self._waiting: list[Hashable] = []

    def next_trait(self, rng: Random) -> Hashable:
        if not self._waiting:
            ranked = sorted(self.holders, key=lambda each: (1 + self.had[each]) * self.holders[each].cost)
            self._waiting = ranked[: 2 + rng.randrange(4)][::-1]
        trait = self._waiting.pop()
        self.had[trait] += _TURN + self.had[trait] // 8
        return trait


class Kept:
    def __init__(self, form: Format) -> None:
        self._form = form
        self._shelves = [_Shelf() for _share in _SHARES]
        self._scores: dict[Hashable, Score] = {}

    def __bool__(self) -> bool:
        return any(shelf.holders for shelf in self._shelves)

    def times_seen(self, branch: Hashable) -> int:
        return self._shelves[0].had[branch]

    def offer(self, sighting: Sighting, aim: Hashable = None) -> bool:
        """Whether it took a new branch. It takes over the trait that was its `aim`, if it is no longer."""
        new, traits = KeptInput(self._form, sighting), traits_of(sighting)
        known = len(self._shelves[0].holders)
        for shelf, shown in zip(self._shelves, traits, strict=False):
            holders = shelf.holders
            shelf.had.update(shown)
            if len(holders) < _MOST_TRAITS:
                holders.update((trait, new) for trait in shown if trait not in holders)
            if aim in holders and aim in shown and new.cost <= holders[aim].cost:
                holders[aim] = new
        best = self._shelves[len(Traits._fields)]
        for trait, score in scores_of(sighting):
            old = self._scores.get(trait)
            if old is None or score > old:
                self._scores[trait], best.holders[trait] = score, new
                best.had[trait] //= 2
            elif trait == aim and score == old and new.cost <= best.holders[trait].cost:
                best.holders[trait] = new  # it may have to wander before it can rise
        return len(self._shelves[0].holders) > known

    def choose(self, rng: Random) -> tuple[KeptInput, Hashable]:
        """And the trait that it was chosen for."""
        shares = [share * bool(shelf.holders) for share, shelf in zip(_SHARES, self._shelves, strict=True)]
        (shelf,) = rng.choices(self._shelves, shares)
        trait = shelf.next_trait(rng)
        return shelf.holders[trait], trait

    def busiest(self) -> list[Editable]:
        """Those with the rarest branches, and those that took the most steps for their length."""
        branches = self._shelves[0]
        rare = [branches.holders[each] for each in sorted(branches.holders, key=branches.had.__getitem__)]
        every = dict.fromkeys(each for shelf in self._shelves for each in shelf.holders.values())
        busy = sorted(every, key=lambda each: -steps_a_byte(each.sighting))
        chosen = [*list(dict.fromkeys(rare))[:_BUSIEST], *busy[:_BUSIEST]]
        return [each.editable for each in dict.fromkeys(chosen)]
