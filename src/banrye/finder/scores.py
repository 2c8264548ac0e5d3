"""Partial scores, as testlib's checkers and interactors give them."""

from __future__ import annotations

import re
from typing import NamedTuple

from banrye.finder.remarks import Remark
from banrye.running.runs import Run

_POINTS_EXIT_CODE = 7
# `quitp` says "points 0.5 why". `_pc(n)` says "partially correct (n) why" and exits with n, even where that
# is 0, or with 50 + n in a build for Testsys.
_POINTS = re.compile(rb"^points (\d+(?:\.\d+)?)?.*", re.MULTILINE)
_PARTLY = re.compile(rb"^partially correct \((\d+)\).*", re.MULTILINE)


class Score(NamedTuple):
    points: float
    words: str
    is_percentage: bool

    def is_full(self, answers: Score | None, is_open: bool = False) -> bool:
        """testlib has no scale, so full marks are what the answer earns or, failing that, 1 or 100.

        Where scores are open, the answer is the measure only if it earns one of those two.
        """
        if is_open and not (answers and answers.is_full(None)):
            return True
        if answers:
            return self.points >= answers.points
        return self.points == 100 or (self.points == 1 and not self.is_percentage)

    def shortfall(self, answers: Score | None) -> Remark:
        if answers:
            return Remark("fewer points", words=self.words, points=answers.points)
        return Remark("not full marks", words=self.words)


def score_of(run: Run) -> Score | None:
    if run.verdict not in ("passed", "runtime_error"):
        return None
    found = _PARTLY.search(run.errors)
    if found and run.status in (int(found[1]) % 256, (int(found[1]) + 50) % 256):
        return score_in(found[0])
    found = _POINTS.search(run.errors)
    return score_in(found[0]) if found and run.status == _POINTS_EXIT_CODE else None


def score_in(words: bytes) -> Score | None:
    found = _PARTLY.match(words) or _POINTS.match(words)
    if not found:
        return None
    return Score(float(found[1] or 0), found[0][:300].decode(errors="replace").strip(), found.re is _PARTLY)
