"""Where a model's programs are tried: contained, and outside the problem's folder until they have passed.

No program of the user's is a reference here, so nothing that one prints can reach a prompt.
"""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from tempfile import mkdtemp

from banrye.errors import BanryeError
from banrye.finder.endings import excerpt
from banrye.finder.helpers import Helpers
from banrye.finder.jury import Jury
from banrye.languages.sources import Source
from banrye.learning.model.asking import Unfit
from banrye.learning.model.prompts import fenced
from banrye.problems.problem import Case, Problem

_SAMPLES = 20
_SHOWN_BYTES = 1000
_FIRST_INPUTS, _FIRST_SECONDS = 60, 10  # so that a busy machine still tries enough
_INPUTS, _SECONDS = 400, 2


class ModelBench:
    def __init__(self, problem: Problem, helpers: Helpers, scratch: Path) -> None:
        self.problem = replace(problem, references=(), given_reference=None, accepted=False, generators=())
        self.helpers, self._scratch = helpers, scratch

    def source(self, name: str, text: str) -> Source:
        path = Path(mkdtemp(dir=self._scratch), name)
        path.write_text(text, "utf-8")
        return Source.at(path)

    def built(self, source: Source) -> Source:
        try:
            self.helpers.runner(source)
        except BanryeError as error:
            raise self.unfit(str(error)) from None
        return source

    def unfit(self, *lines: str) -> Unfit:
        return Unfit(re.sub(rf"{re.escape(str(self._scratch))}/\w+/", "", "\n".join(filter(None, lines))))

    def jury(self, **changes: object) -> Jury:
        return Jury(replace(self.problem, **changes), self.helpers)  # type: ignore[arg-type]

    def samples(self) -> list[Case]:
        """Shortest first, in the judge's form where the format reads them."""
        given = [each for each in self.problem.cases if each.input and not each.generator][:_SAMPLES]
        results = self.jury(validator=None).validation.validate_each(given)
        return [each if isinstance(each, Case) else each.case for each in results]

    def answered(self) -> list[tuple[Case, bytes]]:
        return [(each, each.expected) for each in self.samples() if each.expected is not None]


def drawn(jury: Jury) -> Iterator[Case]:
    """Small inputs. They have yet to be validated."""
    return briefly(chain(jury.inputs.tiny(0), jury.inputs.random(0)))


def briefly(cases: Iterable[Case]) -> Iterator[Case]:
    began = time.monotonic()
    for number, case in enumerate(islice(cases, _INPUTS)):
        if time.monotonic() - began > (_SECONDS if number >= _FIRST_INPUTS else _FIRST_SECONDS):
            return
        yield case


def shown(*parts: tuple[str, bytes]) -> str:
    return "\n".join(f"{label}\n{fenced(excerpt(data, _SHOWN_BYTES))}" for label, data in parts)
