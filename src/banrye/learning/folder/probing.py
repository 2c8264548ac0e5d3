"""Bounds that no read states, found by asking the validator about inputs beyond the examples."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from banrye.formats.base.characters import CLASSES, alphabet
from banrye.learning.folder.naming import counts_cases
from banrye.learning.folder.refining import WorkingDraft
from banrye.learning.folder.trials import Trials, fits
from banrye.learning.tree import patterns
from banrye.learning.tree.outline import HIGH, LOW, LearntField, LearntRepeat, Side, dimensions, places
from banrye.learning.tree.terms import Operand

_MOST_SIZE = 1_000_000
_MOST_CASES = 1000
_MOST_LINES = 20_000
_MOST_VALUE = 10**18
_ROUND = sorted({lead * 10**power for lead in range(1, 10) for power in range(19)} | {0, 2**31 - 1})

Part = LearntField | LearntRepeat


def widen(draft: WorkingDraft, trials: Trials) -> bool:
    """Settle each side that is only the furthest seen. Returns whether there was one."""
    parts = [place.part for place in places(draft.block)]
    counted = dimensions(draft.block)
    sizes = [part for part in parts if _has_range(part) and _is_size(part, counted)]
    # `b` goes before `a`, which cannot pass it; and values before sizes, as distinct ones need the room.
    order = [part for part in reversed(parts) if part not in sizes] + sizes
    unsettled = unsettled_sides(order)
    follow_promises(draft, unsettled)
    for part, side in unsettled:
        if not part.sides[side].settled:
            later = sizes[sizes.index(part) + 1 :] if part in sizes else None
            own, found = part.sides[side], _Prober(draft, trials, part, side, later).furthest()
            own.number, own.settled, own.missing = own.number if found is None else found, True, found is None
    return bool(unsettled)


def follow_promises(draft: WorkingDraft, sides: Sequence[tuple[Part, int]]) -> None:
    """A side that a promise ties to an earlier number goes as far as that number does."""
    for promise in draft.kept:
        tied = []
        if promise.slot in ("low", "high") and promise.term and promise.term.variables:
            tied = [(promise.owner, int(promise.slot == "high"), promise.term)]
        elif promise.slot == "graph" and promise.term and isinstance(promise.owner, LearntRepeat):
            tied = [
                (end, HIGH, promise.term.plus(int(promise.text) - 1)) for end in promise.owner.columns[:2]
            ]
        for part, side, term in tied:
            if (part, side) in sides:
                part.sides[side].terms.append(term)
                part.sides[side].number, part.sides[side].settled = None, True


def widen_alphabets(draft: WorkingDraft, trials: Trials) -> None:
    """Try the letters and digits that go with those seen, one at a time, in an example."""
    for word, *_ in places(draft.block):
        if isinstance(word, LearntField) and word.kind == "word":
            tokens = [each for _scope, each in word.seen]
            characters = set("".join(each.text for each in tokens))
            is_stated = any(each.read and not patterns.allows_anything(each.read.pattern) for each in tokens)
            if is_stated or word.spelling != alphabet(characters):
                continue
            for members in CLASSES:
                characters |= _accepted_in(draft, trials, [each.text for each in tokens], members)
            characters |= _accepted_in(
                draft, trials, [each.text for each in tokens], trials.validator.letters, 0
            )
            word.spelling = alphabet(characters)


def _accepted_in(
    draft: WorkingDraft, trials: Trials, words: list[str], members: str, least: int = 2
) -> set[str]:
    """`least` of them must have been seen."""
    seen = set("".join(words))
    seen &= set(members) if least else seen
    if len(seen) < least or seen >= set(members) or trials.spent:
        return set()
    word = max((each for each in words if each[-1:] in seen), key=len, default="")
    given = next((each for each in draft.valid if word in each), "")
    if not given:
        return set()
    end = given.rindex(word) + len(word)
    # A validator that takes a control character does not check the letters, so its word is worth nothing.
    tried = ["\x7f", *sorted(set(members) - seen)]
    verdicts = trials.accepts([given[: end - 1] + each + given[end:] for each in tried])
    return set() if verdicts[0] else {each for each, valid in zip(tried, verdicts, strict=True) if valid}


def unsettled_sides(parts: Iterable[Part]) -> list[tuple[Part, int]]:
    ranged = filter(_has_range, parts)
    return [(part, side) for part in ranged for side in (HIGH, LOW) if not part.sides[side].settled]


def _has_range(part: Part) -> bool:
    return part.count is None if isinstance(part, LearntRepeat) else part.kind != "listed"


def _is_size(part: Part, counted: set[Operand]) -> bool:
    return isinstance(part, LearntRepeat) or part.kind == "word" or part in counted


class _Prober:
    """Looks for one side. Distances are signed so that further is always more."""

    def __init__(
        self, draft: WorkingDraft, trials: Trials, part: Part, side: int, later: list[Part] | None
    ) -> None:
        self.draft, self.trials, self.part, self.side = draft, trials, part, side
        self.is_size, self.later = later is not None, later or []
        self._answers: dict[int, bool] = {}
        self._ran_out = False
        self.sign = 1 if side == HIGH else -1
        self.unit = 10**part.decimals if isinstance(part, LearntField) else 1
        self.is_cases = not part.inline if isinstance(part, LearntRepeat) else counts_cases(draft.block, part)

    def furthest(self) -> int | None:
        """The bound; or None where the validator has none, its author made one up, or it is out of reach."""
        seen, end = self.sign * (self.part.sides[self.side].number or 0), self._end()
        if self.is_cases and self.side == HIGH and seen < end and self._allows(end + 1):
            return None
        if seen >= end or not self._allows(seen + 1):
            return self.sign * seen
        validator = self.trials.validator
        written = {sign * n * self.unit for n in validator.limits for sign in (1, -1)}
        rounded = {sign * n * self.unit for n in _ROUND for sign in (1, -1)}
        found, beyond = seen + 1, end + 1
        for guesses in (written | {0}, {n - 1 for n in written}, rounded, None):
            ahead = (
                sorted(n for n in guesses if found < n < beyond)
                if guesses is not None
                else range(found + 1, beyond)
            )
            stop = self._first_refused(ahead)
            found, beyond = ahead[stop - 1] if stop else found, ahead[stop] if stop < len(ahead) else beyond
            if found + 1 == beyond or (stop and not self._allows(found + 1)):
                break
        is_cut_short = self._ran_out or (found == end and self.side == HIGH) or found == _MOST_VALUE
        if (is_cut_short and found not in written) or abs(found) in validator.invented:
            return None
        # Long random inputs break rules of all sorts, and that is no bound on their length.
        is_unwritten = self.is_size and validator.ceiling is not None and found > 4 * validator.ceiling
        return None if is_unwritten else self.sign * found

    def _first_refused(self, distances: Sequence[int]) -> int:
        """A size costs its own size to try, so the search keeps low until it has to climb."""
        start, stop = 0, len(distances)
        for ceiling in (1000, 100_000, 300_000) if self.is_size else ():
            below = bisect_right(distances, ceiling)
            if below > start and not self._allows(distances[below - 1]):
                stop = below - 1
                break
            start = max(start, below)
            if below and below < stop and not self._allows(distances[below - 1] + 1):
                return below
        return bisect_left(distances, True, start, stop, key=lambda distance: not self._allows(distance))

    def _end(self) -> int:
        if not self.is_size:
            return _MOST_VALUE
        if self.side == LOW:
            return -1  # an empty input is seldom meant unless an example has one
        if self.is_cases:
            rows = self.part if isinstance(self.part, LearntRepeat) else self.draft.block[1]
            return _MOST_LINES if isinstance(rows, LearntRepeat) and rows.columns else _MOST_CASES
        return _MOST_SIZE

    def _allows(self, distance: int) -> bool:
        if distance not in self._answers:
            self._answers[distance] = self._has_witness(distance)
        return self._answers[distance]

    def _has_witness(self, distance: int) -> bool:
        value, own = self.sign * distance, self.part.sides[self.side]
        before, own.number = own.number, value - self.sign
        short, own.number = self.draft.text(), before
        has_ties = any(each.owner is self.part and each.slot in ("word", "where") for each in self.draft.kept)
        with self._reaching(value, 5 * (has_ties and not self.is_size)):
            text = self.draft.text()
        is_large = self.is_size and value > 300
        if self.trials.spent or (is_large and not self.trials.affords_large):
            self._ran_out = True
            return False
        # An input may not hold the part at all: it can be in a row that no line took.
        inputs = (
            self.trials.inputs(text, 1 + (value < 20_000), (1,)) if is_large else self.trials.inputs(text, 24)
        )
        return self.trials.witness((e for e in inputs if len(e) > 4000 or not fits(short, e)), 5) is not None

    @contextmanager
    def _reaching(self, value: int, spread: int) -> Iterator[None]:
        """Hold the part at the value, and make room in the sizes that may have to grow with it."""
        saved = [(part, part.sides) for part in (self.part, *self.later)]
        ends = sorted([value, value - self.sign * spread])
        self.part.sides = (
            Side(ends[LOW], self.part.sides[LOW].terms),
            Side(ends[HIGH], self.part.sides[HIGH].terms),
        )
        for part in self.later:
            low, high = part.sides
            if not high.settled and high.number is not None:
                part.sides = (low, Side(max(high.number, 2 * value), high.terms))
        try:
            yield
        finally:
            for part, sides in saved:
                part.sides = sides
