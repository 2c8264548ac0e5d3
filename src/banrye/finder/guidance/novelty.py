"""What a run did, as traits that other runs may share, and as scores that they may beat."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from banrye.finder.guidance.scouting import Sighting
from banrye.languages.common.probes import Gauge

ANSWER = 2  # as a program's number: the solution is 0 and the reference 1
_INTEGER = re.compile(rb"-?\d{1,30}")
_MOST_EQUAL = 64  # times that a comparison comes out equal: more only shows a longer input
_SMALL, _READ_OF_ANSWER = 16, 2000

Site = tuple[int, int]  # a program, and a comparison in it
Score = tuple[float, ...]


class Traits(NamedTuple):
    branches: list[Hashable]  # each stretch that ran, and each way that a comparison went
    counts: list[Hashable]  # the order of a loop's count; how often a comparison was equal, or nearly
    answers: list[Hashable]
    paths: list[Hashable]  # all the branches together


def traits_of(sighting: Sighting) -> Traits:
    branches: list[Hashable] = []
    counts: list[Hashable] = []
    for program, trace in enumerate(sighting.traces):
        if not trace:
            continue
        for stretch, hits in enumerate(trace.hits):
            if hits:
                branches.append((program, stretch))
                counts.append((program, stretch, hits.bit_length()))
        for site, below, equal, above, nearest, *_rest in trace.gauges:
            if below:
                branches.append((program, site, -1))
            if equal:
                branches.append((program, site, 0))
                counts.append((program, site, 0, min(equal, 8)))
            if above:
                branches.append((program, site, 1))
            if nearest in (1, -1):
                counts.append((program, site, nearest, 0))
    return Traits(branches, counts, _kinds_of(sighting), [hash(tuple(branches))] if branches else [])


def scores_of(sighting: Sighting) -> Iterator[tuple[Hashable, Score]]:
    """Higher is nearer to turning a comparison, or to meeting one more of a row of conditions."""
    for program, trace in enumerate(sighting.traces):
        for site, _below, equal, _above, nearest, last, *_rest in trace.gauges if trace else ():
            if nearest:
                yield (program, site, nearest < 0), (-abs(nearest),)
            if equal and last and equal < _MOST_EQUAL:
                yield (program, site), (equal, -abs(last))
    if sighting.traces[0]:
        yield "steps", (steps_a_byte(sighting),)
    if numbers := numbers_in(sighting):
        yield "largest", (max(numbers),)
        yield "least", (-min(numbers),)


def steps_a_byte(sighting: Sighting) -> float:
    """The solution's. It rises with the length only where the work is more than linear."""
    return sighting.traces[0].steps / (len(sighting.case.input) + 30) if sighting.traces[0] else 0


def gauges_of(sighting: Sighting, moduli: Sequence[int]) -> dict[Site, Gauge]:
    """With the answer held against 0 and against each modulus, which takes no probes."""
    gauges = {
        (program, gauge.site): gauge
        for program, trace in enumerate(sighting.traces)
        for gauge in (trace.gauges if trace else ())
    }
    for answer in numbers_in(sighting)[-1:]:
        for site, modulus in enumerate((0, *moduli)):
            gap = answer - modulus if 2 * answer > modulus else answer
            gauges[ANSWER, site] = Gauge(site, 0, 0, 1, 0, gap, 0, 0, answer, modulus, modulus)
    return gauges


def answer_of(sighting: Sighting) -> bytes:
    trial = sighting.trial
    return (trial.run.output if trial.expected is None else trial.expected)[:_READ_OF_ANSWER]


def numbers_in(sighting: Sighting) -> list[int]:
    return [int(token) for token in answer_of(sighting).split()[:_SMALL] if _INTEGER.fullmatch(token)]


def _kinds_of(sighting: Sighting) -> list[Hashable]:
    """Words that are not the input's own count as they are, and so do small numbers."""
    tokens, given = answer_of(sighting).split(), sighting.case.input
    kinds: list[Hashable] = [len(tokens).bit_length()]
    for token in tokens[:3] + tokens[3:][-1:]:
        if _INTEGER.fullmatch(token):
            number = int(token)
            kinds.append((number,) if abs(number) <= _SMALL else (number < 0, number.bit_length()))
        elif len(token) <= _SMALL and b"." not in token and not set(token) <= set(given):
            kinds.append(token)
        else:
            kinds.append((len(token).bit_length(), token in given, token[:1] == b"-"))
    return kinds
