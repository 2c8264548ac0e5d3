"""Shrinking passes that make an input shorter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations, permutations

from banrye.formats.constructs.array import ArrayField
from banrye.formats.constructs.construct import NumberField
from banrye.formats.shrink.driver import Descent, least_working
from banrye.formats.sources.layout import Layout, origin
from banrye.formats.sources.replay import Cut

_FEW_SITES = 5
_SHORT = 40  # up to this size, every single drop is worth a run
_LONG = 50_000  # cells: the time for shrinking then allows only a dozen tries
_TINY = 16  # up to this many cells, so is a drop together with another change


def trim_long(shrinker: Descent) -> None:
    """Cut every outer size at once. On a long input, a try that leaves any of them whole takes a second."""
    base = shrinker.best
    outer = [(node, site) for node, site in base.sites if node is base.root]
    for size in (_SHORT, _SHORT**2) if len(base.flat) > _LONG else ():
        kept = [(node, site, max(size, site.domain.least)) for node, site in outer]
        cuts = [
            Cut(node, site, at, node.sizes[site] - at) for node, site, at in kept if at < node.sizes[site]
        ]
        if shrinker.attempt(base, {}, *cuts):
            return


def keep_ends(shrinker: Descent) -> None:
    """Only the last few of everything, in one try for each outer size."""
    for index in _long_and_outer(shrinker):
        _keep_end(shrinker, shrinker.best, index, _SHORT)


def halve(shrinker: Descent) -> None:
    for index in _long_and_outer(shrinker):
        base, half = shrinker.best, _size(shrinker.best, index) // 2
        if not _keep_start(shrinker, base, index, half):
            _keep_end(shrinker, base, index, half)


def _long_and_outer(shrinker: Descent) -> Iterator[int]:
    for index in _sites(shrinker):
        if shrinker.best.sites[index][0] is shrinker.best.root and _size(shrinker.best, index) > _SHORT:
            yield index


def trim_ends(shrinker: Descent) -> None:
    """Keep the shortest start that fails, then the shortest end."""
    # One outer size may hold another up, and what they leave need not be trimmed row by row.
    before = None
    while before is not shrinker.best and len(shrinker.best.sites) > _SHORT:
        before = shrinker.best
        for index in _sites(shrinker):
            if shrinker.best.sites[index][0] is shrinker.best.root:
                _trim(shrinker, index)
    for index in _sites(shrinker):
        _trim(shrinker, index)


def _trim(shrinker: Descent, index: int) -> None:
    for keep in (_keep_start, _keep_end):
        base = shrinker.best
        _shortest(base.sites[index][1].domain.least, _size(base, index), partial(keep, shrinker, base, index))


def _shortest(low: int, high: int, works: Callable[[int], bool]) -> None:
    """Where half of a long input passes, it is mostly the length that fails: close in from the top."""
    if high > 2 * max(low, _SHORT):
        if works(low):
            return
        for size in (_SHORT, high // 2):
            if size > low and works(size):
                high = size
                break
            low = max(low, size)
        else:
            step = 1
            while high - step > low and works(high - step):
                high, step = high - step, 4 * step
            low = max(low, high - step)
    least_working(low, high, works)


def trim_and_raise(shrinker: Descent) -> None:
    """A failure that needs a large sum can be shorter with every value at its highest."""
    base = shrinker.best
    index = max(range(len(base.sites)), key=partial(_size, base), default=None)
    if index is None or (size := _size(base, index)) <= _TINY:
        return
    arrays = (owner for owner in base.groups if isinstance(owner, ArrayField) and not owner.is_text)
    highest = {place: array.domain.most for array in arrays for place in base.groups[array]}
    if highest:
        _cut(shrinker, base, index, size - size // 8, size // 8, highest)


def drop_chunks(shrinker: Descent) -> None:
    """Drop halves, quarters and so on, down to single elements."""
    for index in _sites(shrinker):
        length = _size(shrinker.best, index) // 2
        while length:
            dropped = _drop_each(shrinker, index, length)
            size = _size(shrinker.best, index)
            if not dropped and size > _SHORT and size >= 4 * length and not _can_lose_any(shrinker, index):
                break  # it is the size itself that fails
            length = min(length, size) // 2


def drop_in_step(shrinker: Descent) -> None:
    """Lower two sizes by as much, for failures that need as many of one thing as of another."""
    for first, second in combinations(range(min(len(shrinker.best.sites), _FEW_SITES)), 2):
        length = _spare(shrinker.best, first, second)
        while length:
            base = shrinker.best
            starts = (0, max(_size(base, first), _size(base, second)))  # the second is past either end
            cuts = ([Cut(*base.sites[at], start, length) for at in (first, second)] for start in starts)
            if not any(shrinker.attempt(base, {}, *pair) for pair in cuts):
                length //= 2
            length = min(length, _spare(shrinker.best, first, second))


def _spare(base: Layout, first: int, second: int) -> int:
    """How much both sites can lose. Nothing, unless they are side by side."""
    if second >= len(base.sites) or base.sites[first][0] is not base.sites[second][0]:
        return 0
    return max(min(_size(base, at) - base.sites[at][1].domain.least for at in (first, second)), 0)


def crop_squares(shrinker: Descent) -> None:
    """Where one dimension is a grid's height and its width, drop rows at one place and columns at another."""
    for index in _sites(shrinker):
        length = (
            max(_size(shrinker.best, index) // 2, 1)
            if shrinker.best.sites[index][1] in shrinker.squares
            else 0
        )
        while length:
            if not _crop(shrinker, index, length):
                length = length // 2 if length > 3 else length - 1


def _crop(shrinker: Descent, index: int, length: int) -> bool:
    base = shrinker.best
    (node, site), last = base.sites[index], _size(base, index) - length
    starts = range(last + 1) if last < _TINY and length <= 2 else (0, last // 2, last)
    cuts = (Cut(node, site, row, length, across=column) for row, column in permutations(starts, 2))
    return last >= site.domain.least and any(shrinker.attempt(base, {}, cut) for cut in cuts)


def drop_and_adjust(shrinker: Descent) -> None:
    """Drop one element while another value makes up for it."""
    base = shrinker.best
    if len(base.flat) > _TINY:
        return
    for index in range(len(base.sites)):
        for start in range(_size(base, index) if _size(base, index) <= _TINY else 0):
            for changes in _adjustments(base, index, start):
                if _cut(shrinker, base, index, start, 1, changes):
                    return


def _adjustments(base: Layout, index: int, start: int) -> Iterator[Mapping[int, int]]:
    node, site = base.sites[index]
    for owner, places in base.groups.items():
        if isinstance(owner, NumberField) and len(places) == 1:
            near = [
                value.least + step for value in owner.domain.near if not value.names for step in (0, -1, 1)
            ]
            now = base.flat[places[0]]
            powers = (10 ** len(str(now)), 10 ** (len(str(now)) - 1))
            for value in (origin(owner), origin(owner) + 1, now - 1, now + 1, *near, *powers):
                yield {places[0]: value}
        elif isinstance(owner, ArrayField) and not owner.is_text and owner.length.variable == site.key:
            span = node.spans.get(owner)
            if span and span.start + start + 1 < span.stop:  # the next element takes over its value
                place = span.start + start
                yield {place + 1: base.flat[place] + base.flat[place + 1]}


def _sites(shrinker: Descent) -> Iterator[int]:
    """Indexes into the best input's sites. A cut only ever removes sites that come after its own."""
    index = 0
    while index < len(shrinker.best.sites):
        yield index
        index += 1


def _size(base: Layout, index: int) -> int:
    node, site = base.sites[index]
    return node.sizes[site]


def _keep_start(shrinker: Descent, base: Layout, index: int, size: int) -> bool:
    return _cut(shrinker, base, index, max(size, 0), _size(base, index) - size, {})


def _keep_end(shrinker: Descent, base: Layout, index: int, size: int) -> bool:
    return _cut(shrinker, base, index, 0, _size(base, index) - size, {})


def _drop_each(shrinker: Descent, index: int, length: int) -> bool:
    dropped, start = False, 0
    while start + length <= _size(shrinker.best, index):
        if _cut(shrinker, shrinker.best, index, start, length, {}):
            dropped = True
        else:
            start += length
    return dropped


def _can_lose_any(shrinker: Descent, index: int) -> bool:
    base, size = shrinker.best, _size(shrinker.best, index)
    starts = (size // 3, size // 2, size - 2)
    return any(_cut(shrinker, base, index, start, length, {}) for start in starts for length in (1, 2))


def _cut(
    shrinker: Descent, base: Layout, index: int, start: int, length: int, changes: Mapping[int, int]
) -> bool:
    node, site = base.sites[index]
    if _size(base, index) - length < site.domain.least:
        return False
    # For most formats the two kinds of cut give one text, and the second costs no run.
    kinds = (True, False) if len(base.flat) <= 1000 else (True,)
    return any(shrinker.attempt(base, changes, Cut(node, site, start, length, follow)) for follow in kinds)
