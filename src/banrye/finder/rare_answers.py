"""The answers that the reference can give, such as Yes or -1, and that no input has drawn from it."""

from __future__ import annotations

import re

from banrye.problems.problem import Problem

_PRINTING = re.compile(r"\b(?:print\w*|puts|cout|log|write\w*|return)\b(.*)", re.IGNORECASE)
_ASIDE = re.compile(r"err\b|debug|assert|__name__", re.IGNORECASE)
# All that is printed or returned, or one side of a choice: not what is compared, joined or looked up.
_ANSWER = re.compile(
    r"""(?:^\(?|[?:]|<<|\belse\b)\s*(?:(["'])([A-Za-z][A-Za-z !.]{0,30}|-1)(?:\\n)?\1|(-1))"""
    r"""(?=\s*(?:$|[);:]|if\b|<<\s*(?:(?:std::)?endl|["']\\n["'])\s*;))"""
)
_PAIRS = (("yes", "no"), ("true", "false"), ("possible", "impossible"))
_OPPOSITE = {word: other for pair in _PAIRS for word, other in (pair, pair[::-1])}
_MOST = 8  # with more, they are a table of names


class RareAnswers:
    def __init__(self, problem: Problem) -> None:
        code = problem.references[0].code() if problem.references and not problem.interactor else ""
        words = _printed(code, is_called=bool(problem.format and problem.format.call))
        self._spelt = {word.lower(): word for word in words} if len(words) <= _MOST else {}
        self._unseen = {word: word.encode() for word in (*self._spelt, *_OPPOSITE)}
        self._in_samples: set[str] = set()
        self._openings: set[str] = set()  # of the other answers, until two differ

    def note(self, answer: bytes, is_sample: bool) -> None:
        if not is_sample and len(self._openings) < 2:
            self._openings.add(answer[:12].partition(b"\n")[0].strip().decode("latin-1"))
        lowered = answer.lower()
        for word in [word for word, spelling in self._unseen.items() if spelling in lowered]:
            if not re.search(rb"(?<!\w)%b(?!\w)" % re.escape(self._unseen[word]), lowered):
                continue
            if is_sample:
                self._in_samples.add(word)
            else:
                del self._unseen[word]

    def missed(self) -> tuple[list[str], bool]:
        """Those that no input but a sample gave, and whether a sample gave any of them."""
        spelt = dict(self._spelt)
        for only in self._openings if len(self._openings) == 1 else ():
            if other := _OPPOSITE.get(only.lower()):
                spelt.setdefault(
                    other, other.upper() if only.isupper() else other.title() if only.istitle() else other
                )
        unseen = self._unseen.keys() & spelt.keys()
        # Where both of a pair are missing, they belong to a template that this program does not use.
        words = [word for word in spelt if word in unseen and _OPPOSITE.get(word) not in unseen]
        return [spelt[word] for word in words], not self._in_samples.isdisjoint(words)


def _printed(code: str, is_called: bool) -> list[str]:
    found = []
    for line in code.splitlines():
        printing = None if _ASIDE.search(line) else _PRINTING.search(line)
        if printing and (is_called or not printing[0].startswith("return")):
            found += [word or number for _quote, word, number in _ANSWER.findall(printing[1].strip())]
    return list(dict.fromkeys(found))
