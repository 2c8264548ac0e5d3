"""The guided search, in rounds. Each depends only on those before it, so a seed repeats on any cores."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from banrye.finder.effort import Allowance
from banrye.finder.guidance.aiming import Aiming, Steps
from banrye.finder.guidance.dictionary import Dictionary
from banrye.finder.guidance.kept import Kept, KeptInput
from banrye.finder.guidance.novelty import answer_of, numbers_in
from banrye.finder.guidance.scouting import QUICK, Scout, Sighting
from banrye.finder.inputs import Inputs
from banrye.finder.judge import Trial
from banrye.finder.reach import Reach
from banrye.finder.sizes import size_names, size_of
from banrye.formats.model import Format, Record
from banrye.formats.vary.editable import InputHints
from banrye.formats.vary.moves import moved
from banrye.problems.problem import Case

_STUDIES, _PARENTS, _CHILDREN, _FRESH = 3, 7, 4, 4  # in a round
_STUDY_CHANGED = 0.15  # the chance of it, on each turn of an input that has been studied
_SUSPECTS = 3  # of a round
_NEW_BRANCHES = 100  # inputs that are handed on for that alone, so that a second look meets them too
_OUT_OF_REACH = 32  # one in so many such inputs is tried all the same
_IDLE_ROUNDS = 20  # with no new input, before it ends
_PUT_OFF = 1000
_LONGEST = 30_000  # bytes


class Guide:
    def __init__(self, form: Format, inputs: Inputs, scout: Scout, dictionary: Dictionary, seed: int) -> None:
        self._form, self._inputs, self._scout, self._dictionary = form, inputs, scout, dictionary
        self._rng, self._fresh = Random(f"guide {seed}"), inputs.drawn(f"guide's own {seed}")
        self.kept = Kept(form)
        self._aiming = Aiming(self.kept, dictionary, self._rng)
        self._studies: list[tuple[Steps, list[Record | None]]] = []
        self._reach = Reach(size_names(form))  # of both programs, within a quick run
        self._tried: set[int] = set()
        self._put_off: dict[bytes, Case] = {}
        self._latest: Sighting | None = None  # of a kept input's children
        self._passed_over = self._cut_short = self._handed_on = 0

    def leads(
        self, starts: Sequence[Case], allowance: Allowance, passed: Callable[[Trial], None]
    ) -> Iterator[list[Case]]:
        """After each round, the inputs to try on the solution itself. `passed` gets the others."""
        yield self._round([(case, None) for case in starts], allowance, passed, {})
        idle = 0
        while idle < _IDLE_ROUNDS and not allowance.expired:
            tried, seen = len(self._tried), dict[bytes, Sighting]()
            asked = [[self._case(values) for values in batch] for _study, batch in self._studies]
            wanted = [case for batch in asked for case in batch if case and self._is_within_reach(case)]
            leads = self._round(self._chosen(wanted), allowance, passed, seen)
            self._advance([[case and seen.get(case.input) for case in batch] for batch in asked])
            idle = idle + 1 if len(self._tried) == tried else 0
            yield leads

    def put_off(self) -> list[Case]:
        """The inputs that would take too many steps to scout, the latest first."""
        return list(reversed(self._put_off.values()))

    def _chosen(self, wanted: list[Case]) -> Iterator[tuple[Case, Hashable]]:
        """Each with the trait that it is to keep."""
        for case in {case.input: case for case in wanted}.values():
            self._tried.add(hash(case.input))
            yield case, None
        rng = self._rng
        yield from ((case, None) for case in islice(self._fresh, _FRESH) if self._is_wanted(case))
        for _parent in range(_PARENTS if self.kept else 0):
            parent, trait = self.kept.choose(rng)
            self._study(parent)
            for _child in range(_CHILDREN):
                hints = self._dictionary.hints(rng) if rng.random() < 0.9 else _echoes(parent.sighting)
                if (child := self._case(moved(parent.editable, hints, rng))) and self._is_wanted(child):
                    yield child, trait

    def _study(self, parent: KeptInput) -> None:
        """Once that has been done, now and then some changed input, from which a target may be in reach."""
        if parent.is_studied and self._latest and self._rng.random() < _STUDY_CHANGED:
            parent, self._latest = KeptInput(self._form, self._latest), None
        if len(self._studies) < _STUDIES and not parent.is_studied:
            parent.is_studied = True
            self._studies.append((study := self._aiming.study(parent), next(study)))

    def _round(
        self,
        chosen: Iterable[tuple[Case, Hashable]],
        allowance: Allowance,
        passed: Callable[[Trial], None],
        seen: dict[bytes, Sighting],
    ) -> list[Case]:
        aims: list[Hashable] = []

        def cases() -> Iterator[Case]:
            for case, aim in chosen:
                aims.append(aim)
                yield case

        suspects: list[Case] = []
        news: list[Case] = []
        for sighting, aim in zip(self._scout.look(cases(), allowance), aims, strict=True):
            if sighting and sighting.case.values is not None:
                seen[sighting.case.input] = sighting
                if self._is_suspect(sighting):
                    suspects.append(sighting.case)
                elif self._keep(sighting, aim):
                    news.append(sighting.case)
                elif sighting.trial.is_judged:
                    passed(sighting.trial)
        return [case._replace(kind="planned") for case in (*suspects[:_SUSPECTS], *news)]

    def _is_suspect(self, sighting: Sighting) -> bool:
        """A run that was cut short may have been endless. Ever fewer of those are followed up."""
        self._cut_short += sighting.is_cut_short
        return sighting.is_suspect or (sighting.is_cut_short and self._cut_short.bit_count() == 1)

    def _keep(self, sighting: Sighting, aim: Hashable) -> bool:
        """Whether it is to be handed on."""
        size, theirs = size_of(self._form, sighting.case), sighting.traces[1]
        if sighting.is_cut_short or (theirs and theirs.gave_up) or sighting.seconds >= QUICK:
            self._reach.note_hard(size, finished=True)
            self._remember(sighting.case)
        else:
            self._reach.note_easy(size)
        self._latest = sighting if aim and sighting.seconds < QUICK else self._latest
        is_new = self.kept.offer(sighting, aim) and self._handed_on < _NEW_BRANCHES
        self._handed_on += is_new
        return is_new

    def _advance(self, seen: list[list[Sighting | None]]) -> None:
        """Studies that began in this round come last, and have yet to be answered."""
        studies, self._studies = self._studies[: len(seen)], self._studies[len(seen) :]
        for (study, _batch), sightings in zip(studies, seen, strict=True):
            with suppress(StopIteration):
                self._studies.append((study, study.send(sightings)))

    def _case(self, values: Record | None) -> Case | None:
        case = None if values is None else self._inputs.spelling.case(values, "random")
        return case if case and len(case.input) <= _LONGEST else None

    def _is_wanted(self, case: Case) -> bool:
        key = hash(case.input)
        if key in self._tried or len(case.input) > _LONGEST or not self._is_within_reach(case):
            return False
        self._tried.add(key)
        return True

    def _is_within_reach(self, case: Case) -> bool:
        if not self._reach.is_limited or self._reach.covers(size_of(self._form, case)):
            return True
        self._passed_over += 1
        self._remember(case)
        return not self._passed_over % _OUT_OF_REACH

    def _remember(self, costly: Case) -> None:
        self._put_off[costly.input] = costly
        if len(self._put_off) > _PUT_OFF:
            del self._put_off[next(iter(self._put_off))]


def _echoes(sighting: Sighting) -> InputHints:
    """An answer is often a rare input."""
    return InputHints(numbers_in(sighting), answer_of(sighting).decode(errors="ignore").split()[:4])
