"""An order in the input that the right answer does not depend on, and the program's does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.pool import LONGEST, spread
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark
from banrye.formats.model import HEAD, Record
from banrye.problems.problem import Case

Reorder = Callable[[list[Any]], list[Any]]

_FEWEST = 12  # inputs on which the order is seen not to matter
_OTHERS = 30


def examine(evidence: Evidence) -> Finding:
    failure, sampler = evidence.failure, evidence.sampler
    if evidence.mistake or evidence.is_accounted_for or not evidence.has_time():
        return Finding()
    if failure.verdict != "wrong_answer" or not failure.case.values or len(failure.case.input) > LONGEST:
        return Finding()

    def shuffled(items: list[Any]) -> list[Any]:
        return sampler.rng.sample(items, len(items))

    ways: list[Reorder] = [
        _sorted,
        lambda items: _sorted(items)[::-1],
        lambda items: items[::-1],
        *[shuffled] * 3,
    ]
    for key, name in dict(_lists(failure.case.values)).items():
        twins = _twins(evidence, [(failure, way) for way in ways], key)
        # A checker may take in one order the very output that it rejects in another.
        changed = (twin for _trial, twin in twins if twin.run.output != failure.run.output)
        passing = next((twin for twin in changed if twin.verdict == "passed"), None)
        if not passing or any(twin.expected != failure.expected for _trial, twin in twins):
            continue
        # The longest have the most orders.
        others = [*spread(evidence.pool.failing, _OTHERS), *evidence.pool.passing[-_OTHERS:]]
        twins = _twins(evidence, [(trial, shuffled) for trial in others], key)
        is_varied = len({trial.expected for trial, _twin in twins}) > 1
        if (
            len(twins) >= _FEWEST
            and is_varied
            and all(trial.expected == twin.expected for trial, twin in twins)
        ):
            return Finding(said=(Remark("order matters", name=name, count=len(twins)),), twin=passing)
    return Finding()


def _sorted(items: list[Any]) -> list[Any]:
    return sorted(items, key=lambda item: list(item.values()) if isinstance(item, dict) else item)


def _is_plain(items: object) -> bool:
    """Whether it is a list of values, or of rows of single values that all have the same names."""
    if not isinstance(items, list):
        return False
    rows = [item for item in items if isinstance(item, dict)]
    return all(row.keys() == rows[0].keys() and list not in map(type, row.values()) for row in rows)


def _lists(values: Record) -> Iterator[tuple[str, str | Remark]]:
    """The key and the name of each, within a single test case too."""
    for key, items in values.items():
        if isinstance(items, list) and len(items) == 1 and isinstance(items[0], dict):
            yield from _lists(items[0])
        elif _is_plain(items) and len(items) > 1:
            row = items[0]
            if not isinstance(row, dict):
                yield key, key
            else:
                yield (
                    key,
                    Remark("the edges") if HEAD in row else Remark("the rows", names=", ".join(row)),
                )


def _reordered(values: Record, key: str, way: Reorder) -> Record:
    def changed(name: str, items: Any) -> Any:
        if name == key and _is_plain(items):
            return way(items)
        has_rows = isinstance(items, list) and items and isinstance(items[0], dict)
        return [_reordered(row, key, way) for row in items] if has_rows else items

    return {name: changed(name, items) for name, items in values.items()}


def _twins(evidence: Evidence, plans: list[tuple[Trial, Reorder]], key: str) -> list[tuple[Trial, Trial]]:
    """Each trial beside that of its reordered input, where that is another input and valid."""
    sampler, spelling = evidence.sampler, evidence.pipeline.judge.jury.inputs.spelling
    inputs = [
        (trial, spelling.case(_reordered(trial.case.values, key, way), "shrunk").input)
        for trial, way in plans
        if trial.case.values
    ]
    sampler.try_some(Case(given) for _trial, given in inputs)
    twins = [(trial, sampler.trials.get(given)) for trial, given in inputs]
    return [(trial, twin) for trial, twin in twins if twin and twin.case.values != trial.case.values]


EXPERIMENT = Experiment(examine, "contrast", ("model", "cause", "condition", "fix"), ("wrong_answer",))
