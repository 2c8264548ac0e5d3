"""A slip that was made at several places, so that no single edit shows any gain."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from banrye.languages.common.edits import Edit, together

_MOST_PLACES = 6
_SHARE = 0.3  # of the weight of the least likely among them
_HOLDER = re.compile(r"(\w+)\s*[=!<>]=?\s*\Z")  # as in `best = n` and `best == n`
_CASES = (str.upper, str.lower, str.title)


def edits(singles: Sequence[Edit], text: str) -> Iterator[Edit]:
    """Edits that are alike, made together: on one line, on like lines, for one variable, and everywhere."""
    groups: defaultdict[Hashable, list[Edit]] = defaultdict(list)
    for edit in sorted(each for each in singles if not each.also and each.start < each.end):
        old = text[edit.start : edit.end]
        surroundings = text[edit.start - 4 : edit.start], text[edit.end : edit.end + 3]
        holder = _HOLDER.search(text, max(0, edit.start - 40), edit.start)
        for kind in _kinds(old, edit):
            for where in (edit.line, surroundings, None):
                groups[kind, where].append(edit)
            if holder:
                groups[kind, (holder[1], old, None)].append(edit)
    for alike in groups.values():
        if 2 <= len(alike) <= _MOST_PLACES and all(one.end <= other.start for one, other in pairwise(alike)):
            yield together(alike, _SHARE * min(each.weight for each in alike), alike[0].mends)
    # Of the statements that print, the last few give the answer, or the first does.
    prints = groups["debug-output", None]
    for others in (*(prints[:count] for count in range(len(prints))), prints[1:]):
        if 2 <= len(others) <= _MOST_PLACES:
            yield together(others, others[0].weight / 2, "debug-output")


def _kinds(old: str, edit: Edit) -> Iterator[Hashable]:
    """What it has in common with others."""
    before, found, after = edit.text.partition(old)
    if edit.mends == "debug-output":
        yield edit.mends
    elif found:
        yield before, after  # the same is put round it, as in `abs(a) < abs(b)`
    if not found or old.isidentifier():
        yield old, edit.text, None
    if old[0] in "\"'":
        yield from (case for case in _CASES if case(old) == edit.text)
        if edit.text.startswith(old[:-1]):
            yield edit.text.removeprefix(old[:-1])  # the same is put at its end
