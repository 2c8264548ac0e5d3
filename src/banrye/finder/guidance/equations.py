"""Whole numbers within bounds whose weighted sum is a target, or is that modulo something."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd, prod
from typing import NamedTuple

_HALF = 50_000  # sums from each half of the terms, which together cover a modulus of 10^9
_LAPS = 4  # of the modulus, for the greedy way


class Summand(NamedTuple):
    weight: int  # not 0
    low: int
    high: int


def alone(term: Summand, target: int, modulus: int) -> int | None:
    """With no modulus, the nearest will do."""
    weight, low, high = term
    if not modulus:
        return min(max((2 * target + weight) // (2 * weight), low), high)
    shared = gcd(weight, modulus)
    period = modulus // shared
    least = target // shared * pow(weight // shared, -1, period) % period
    fitting = [each for each in (least, least - period) if low <= each <= high]
    return min(fitting, key=abs) if fitting and target % shared == 0 else None


def greedily(terms: Sequence[Summand], target: int, modulus: int) -> list[int] | None:
    """The heaviest term first, as digits are found."""
    starts = [term.low if term.weight > 0 else term.high for term in terms]
    wanted = target - sum(start * term.weight for start, term in zip(starts, terms, strict=True))
    order = sorted(range(len(terms)), key=lambda at: -abs(terms[at].weight))
    for rest in (wanted % modulus + lap * modulus for lap in range(_LAPS)) if modulus else (wanted,):
        found = list(starts)
        for at in order:
            weight, low, high = terms[at]
            steps = max(0, min(rest // abs(weight), high - low))
            found[at] += steps if weight > 0 else -steps
            rest -= steps * abs(weight)
        if not rest:
            return found
    return None


def from_both_ends(terms: Sequence[Summand], target: int, modulus: int) -> list[int] | None:
    """All the sums of some terms are met with those of some others."""
    ranges = [range(max(low, -100), min(high, 100) + 1) for _weight, low, high in terms]
    halves: tuple[list[int], list[int]] = ([], [])
    for at in range(len(terms)):
        half = min(halves, key=lambda each: prod(len(ranges[place]) for place in each))
        if (room := _HALF // prod(len(ranges[place]) for place in half)) > 1:
            ranges[at] = ranges[at][:room]
            half.append(at)
    sums = []
    for half, start, sign in zip(halves, (0, target), (1, -1), strict=True):
        totals = [start]
        for at in half:
            totals = [total + sign * terms[at].weight * step for step in ranges[at] for total in totals]
        sums.append([total % modulus for total in totals] if modulus else totals)
    if not (met := set(sums[0]).intersection(sums[1])):
        return None
    found = [0] * len(terms)
    for half, totals in zip(halves, sums, strict=True):
        rank = totals.index(min(met))
        for at in half:
            rank, digit = divmod(rank, len(ranges[at]))
            found[at] = ranges[at][digit]
    return found


def may_meet(terms: Sequence[Summand], target: int, modulus: int) -> bool:
    """Whether they have about enough sums between them for one to be the target."""
    span = sum(abs(weight) * (high - low) for weight, low, high in terms)
    sums = min(prod(min(high - low + 1, 200) for _weight, low, high in terms), _HALF**2)
    return 2 * sums >= (modulus or span) and bool(modulus or abs(target) <= span)
