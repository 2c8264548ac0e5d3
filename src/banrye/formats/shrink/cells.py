"""Shrinking passes that make values simpler. A cell set to 0 is repaired to the simplest value allowed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from banrye.formats.base.terms import HEAD, TAIL
from banrye.formats.constructs.construct import Field
from banrye.formats.shrink.driver import Descent, least_working
from banrye.formats.sources.layout import Layout, Owner, origin

_FEW = 100  # up to this many values in a field are lowered one by one
_TINY = 16  # up to this many cells are also moved in pairs


def flatten(shrinker: Descent) -> None:
    """Make all the values of a field the simplest."""
    for base, _owner, places in _groups(shrinker):
        shrinker.attempt(base, dict.fromkeys(places, 0))


def compress(shrinker: Descent) -> None:
    """Replace values by their ranks, which keeps their signs and every comparison between them."""
    for base, floor, places in _numeric_sets(shrinker):
        values = {base.flat[place] for place in places}
        rank = {0: 0}
        for sign in (1, -1):
            side = sorted((value for value in values if sign * value > 0), key=abs)
            rank |= {value: sign * (max(sign * floor, 1) + index) for index, value in enumerate(side)}
        shrinker.attempt(base, {place: rank[base.flat[place]] for place in places})


def scale(shrinker: Descent) -> None:
    """Divide, shift or cap many values at once."""
    for move in (_divided, _shifted, _capped):
        for base, _floor, places in _numeric_sets(shrinker):
            top = max(abs(base.flat[place]) for place in places)
            _search(0, top, partial(_move_all, shrinker, base, places, partial(move, top)))


def flatten_chunks(shrinker: Descent) -> None:
    """Make halves, quarters and so on of a field the simplest, while that gets anywhere."""
    for owner in list(shrinker.best.groups):
        pieces, idle_levels = 2, 0
        while idle_levels < 4 and len(places := _unsimple(shrinker.best, owner)) >= 2 * pieces:
            before, length = shrinker.best, -(-len(places) // pieces)
            for start in range(0, len(places), length):
                if len(shrinker.best.flat) == len(before.flat):
                    shrinker.attempt(shrinker.best, dict.fromkeys(places[start : start + length], 0))
            pieces, idle_levels = (2 * pieces, idle_levels + 1) if shrinker.best is before else (pieces, 0)


def lower_each(shrinker: Descent) -> None:
    for owner, place in _single_cells(shrinker):
        _lower(shrinker, place, origin(owner))


def lower_digits(shrinker: Descent) -> None:
    """For failures that follow a number's digits or remainder, which a binary search jumps over."""
    for owner, place in _single_cells(shrinker):
        base = shrinker.best
        value = base.flat[place]
        for size in _simpler_spellings(abs(value), owner):
            if shrinker.attempt(base, {place: size if value > 0 else -size}):
                break


def sort_values(shrinker: Descent) -> None:
    for base, _owner, places in _groups(shrinker):
        values = [base.flat[place] for place in places]
        for arranged in (sorted(values, key=abs), values[::-1]):
            shrinker.attempt(base, dict(zip(places, arranged, strict=True)))


def move_pairs(shrinker: Descent) -> None:
    """Swap two values, or lower one while the other keeps their difference or their sum."""
    base = shrinker.best
    places = sorted(place for group in base.groups.values() for place in group)
    for first, second in combinations(places if len(places) <= _TINY else (), 2):
        a, b = base.flat[first], base.flat[second]
        if not shrinker.attempt(base, {first: b, second: a}):
            for direction in (1, -1):
                _search(0, abs(a), partial(_move_pair, shrinker, base, first, second, direction))
        if shrinker.best is not base:
            return


def _move_pair(shrinker: Descent, base: Layout, first: int, second: int, direction: int, size: int) -> bool:
    value = size if base.flat[first] > 0 else -size
    step = value - base.flat[first]
    return shrinker.attempt(base, {first: value, second: base.flat[second] + direction * step})


def _search(low: int, high: int, works: Callable[[int], bool]) -> None:
    """A binary search that costs two or three runs where there is nothing to gain."""
    if low >= high or works(low):
        return
    for guess in ((low + high) // 2, high - 1):
        if guess > low and works(guess):
            least_working(low, guess, works)
            return


def _lower(shrinker: Descent, place: int, floor: int) -> None:
    base = shrinker.best
    value = base.flat[place]

    def works(sign: int, size: int) -> bool:
        return shrinker.attempt(base, {place: sign * size})

    sign = -1 if value < 0 else 1
    if works(sign, abs(floor)) or (abs(floor) + 1 < abs(value) and works(sign, abs(floor) + 1)):
        return
    if value < 0 and works(1, -value):
        sign = 1
    _search(abs(floor), abs(value), partial(works, sign))


def _simpler_spellings(size: int, owner: Owner) -> list[int]:
    digits, floor = str(size), abs(origin(owner))
    found = {size - 2, *range(floor, floor + 11)}
    if isinstance(owner, Field):
        found |= {
            abs(value.least) + step for value in owner.domain.near if not value.names for step in (-1, 0, 1)
        }
    for index in range(min(len(digits), 20)):
        head, tail = digits[:index], digits[index + 1 :]
        for digit in ("", "0", "1", str(max(int(digits[index]) - 1, 0))):
            found.add(int(head + digit + tail or "0"))
    return sorted(value for value in found if floor <= value < size)


def _divided(top: int, size: int, value: int) -> int:
    return abs(value) * size // top * (1 if value > 0 else -1)


def _shifted(top: int, size: int, value: int) -> int:
    return max(value - (top - size), 0) if value > 0 else min(value + (top - size), 0)


def _capped(top: int, size: int, value: int) -> int:
    return max(-size, min(value, size))


def _move_all(
    shrinker: Descent, base: Layout, places: list[int], move: Callable[[int, int], int], size: int
) -> bool:
    return shrinker.attempt(base, {place: move(size, base.flat[place]) for place in places})


def _groups(shrinker: Descent) -> Iterator[tuple[Layout, Owner, list[int]]]:
    """Each field's cells, in the input that is the best at the time."""
    for owner in list(shrinker.best.groups):
        if places := shrinker.best.groups.get(owner):
            yield shrinker.best, owner, places


def _numeric_sets(shrinker: Descent) -> Iterator[tuple[Layout, int, list[int]]]:
    """All the quantities together, then each field's; with the simplest value among them."""
    owners = list(filter(_is_quantity, shrinker.best.groups))
    for chosen in [owners] * (len(owners) > 1) + [[owner] for owner in owners]:
        places = [place for owner in chosen for place in shrinker.best.groups.get(owner, ())]
        if len(places) > 1:
            yield shrinker.best, min(map(origin, chosen), key=abs), places


def _single_cells(shrinker: Descent) -> Iterator[tuple[Owner, int]]:
    for base, owner, _places in _groups(shrinker):
        for place in _unsimple(base, owner)[:_FEW]:
            if len(shrinker.best.flat) == len(base.flat):
                yield owner, place


def _unsimple(base: Layout, owner: Owner) -> list[int]:
    floor = origin(owner)
    return [place for place in base.groups.get(owner, ()) if base.flat[place] != floor]


def _is_quantity(owner: Owner) -> bool:
    return isinstance(owner, Field) and owner.name not in (TAIL, HEAD) and owner.domain.spelling.numeric
