"""Which inputs a solution is quick on. One slow run costs as much as all of an experiment's others."""

from __future__ import annotations

from operator import ge

from banrye.finder.effort import COSTLY
from banrye.finder.judge import Trial
from banrye.finder.reach import Reach
from banrye.finder.sizes import size_names, size_of
from banrye.formats.model import Format
from banrye.problems.problem import Case


class Pace:
    """Learnt from trials, whose time-outs may be those of its own short leash."""

    def __init__(self, form: Format | None, first: Trial) -> None:
        """`first` is a run in a fresh process, on an input that is worth waiting for, even if it stalled."""
        self._form, self._wants_stalls = form, first.verdict == "time_limit"
        self.leash = COSTLY + 2 * first.run.seconds
        self._reach = Reach(size_names(form))
        self._ended: set[tuple[int, ...]] = set()  # the sizes of inputs on which a run ended within it
        self.note(first)

    def note(self, trial: Trial) -> None:
        size = size_of(self._form, trial.case)
        if trial.verdict == "time_limit":
            if not (self._wants_stalls or self.hangs_on(trial.case)):
                self._reach.note_hard(size)
        elif trial.run.seconds <= self.leash and (extents := tuple(size.values())) not in self._ended:
            self._reach.note_easy(size)
            self._ended.add(extents)

    def is_quick_on(self, case: Case) -> bool:
        """What a generator will make is not known yet."""
        is_open = case.generator or not self._reach.is_limited
        return bool(is_open) or self._reach.covers(size_of(self._form, case))

    def hangs_on(self, stalled: Case) -> bool:
        """Whether its size is no excuse, as a run on an input at least as large was quick."""
        size = size_of(self._form, stalled).values()
        return any(all(map(ge, other, size)) for other in self._ended)
