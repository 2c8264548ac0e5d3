"""More examples, where there are only a few samples. Two or three fit many a wrong format.

A validator that records its reads says what it wants next, so an input is grown a token at a time.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, compress, islice, product
from random import Random

from banrye.learning.tree.examples import Example, Read, Validator

_ENOUGH, _ATTEMPTS, _MOST_RUNS = 16, 60, 2000
_MOST_TOKENS = 70
_TRIES_A_TOKEN = 8
_SPANS = (2, 3, 4, 5, 7, 9)
_LONGEST_WORD = 30
_NEXT = "0"  # a read of single characters shows only once it gets one


def grown(examples: Sequence[Example], validator: Validator) -> list[str]:
    """Valid inputs, all small."""
    assert validator.reads
    grower, found = _Grower(examples, validator.reads, validator.accepts), list[str]()
    least = min(2, *map(len, examples))  # lines: one that only closes an empty list is seldom meant
    for attempt in range(_ATTEMPTS):
        if len(found) + len(examples) >= _ENOUGH or grower.runs >= _MOST_RUNS:
            break
        if (text := grower.grow(rising=attempt % 3)) and text not in found and text.count("\n") >= least:
            found.append(text)
    return found


class _Grower:
    def __init__(
        self,
        examples: Sequence[Example],
        reads: Callable[[list[str]], list[list[Read]]],
        accepts: Callable[[list[str]], list[bool]],
    ) -> None:
        self._reads, self._accepts = reads, accepts
        self._rng, self.runs = Random("growing"), 0
        self._seen: defaultdict[int, list[str]] = defaultdict(list)  # by site
        self._gaps: dict[int, str] = {}  # what last followed each
        for line in (line for lines in examples for line in lines if line):
            whole = line[0].read and line[0].read.kind == "line"
            for token in [line[0]._replace(text=" ".join(each.text for each in line))] if whole else line:
                if token.read:
                    self._seen[token.read.site].append(token.text)
                    self._gaps[token.read.site] = "\n" if whole or token is line[-1] else " "

    def grow(self, rising: int) -> str | None:
        """Each site's numbers may be `rising`, by multiples of so much: that keeps most promises of order."""
        latest: dict[int, int] = {}
        text, tokens, wanted = "", list[str](), self._wanted("")
        spans: defaultdict[int, int] = defaultdict(lambda: self._rng.choice(_SPANS))
        while len(tokens) < len(wanted) <= _MOST_TOKENS:
            read, count = wanted[len(tokens)], len(tokens) + 1
            offers: Iterator[str] = islice(self._offers(read, tokens, spans[read.site]), _TRIES_A_TOKEN)
            if rising and read.kind == "integer" and (read.site in latest or count < len(wanted)):
                above = latest.get(read.site, math.ceil(read.low or 0) - 1) // rising + self._rng.choice(
                    (1, 1, 2)
                )
                offers = chain([str(above * rising)] * (above * rising <= (read.high or 0)), offers)
            if count < len(wanted):  # within an array
                tokens.append(next(offers, "0"))
                text += f"{tokens[-1]} "
            else:
                for token, gap in product(offers, self._gaps_after(read)):
                    if len(wanted := self._wanted(text + token + gap)) > count:
                        text, self._gaps[read.site] = text + token + gap, gap
                        tokens.append(token)
                        break
                    if gap == "\n" and (whole := self._finished(text + token + gap)):
                        return whole
                else:
                    return None
            if read.kind == "integer":
                latest[read.site] = int(tokens[-1])
        return None

    def _gaps_after(self, read: Read) -> str:
        return "\n" if read.kind == "line" else " \n" if self._gaps.get(read.site) == " " else "\n "

    def _offers(self, read: Read, tokens: list[str], span: int) -> Iterator[str]:
        rng, seen = self._rng, self._seen[read.site]
        if read.low is not None and read.high is not None and not read.invented:
            low, high = math.ceil(read.low), math.floor(read.high)
            start = min(max(low, -span // 2), max(low, high - span))
            values = range(start, min(high, start + span) + 1)
            if read.kind == "integer" or not seen:
                yield from map(str, rng.sample(values, len(values))[: _TRIES_A_TOKEN // 2])
                return
        if read.kind in ("word", "line") and seen and rng.random() < 0.7:
            letters = "".join(seen).replace(" ", "") or " "
            counts = [int(each) for each in tokens if each.isdigit() and 0 < int(each) <= _LONGEST_WORD]
            latest = [len(each) for each in tokens[-1:] if not each.isdigit()]
            for length in list(dict.fromkeys([*latest, *counts[:3], *counts[::-1], span]))[
                : _TRIES_A_TOKEN - 3
            ]:
                yield "".join(rng.choices(letters, k=length))
        yield from rng.sample(seen, min(len(seen), 3))

    def _wanted(self, text: str) -> list[Read]:
        self.runs += 1
        return self._reads([text + _NEXT])[0]

    def _finished(self, text: str) -> str | None:
        """An empty array at the end may want its line."""
        self.runs += 2
        endings = [text, text + "\n"]
        return next(compress(endings, self._accepts(endings)), None)
