"""Why does it fail? Independent experiments, one a file, each of which says only what it has shown."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import get_args

from banrye.diagnosis import (
    asleep,
    condition,
    crash,
    debug_output,
    direction,
    endless_loop,
    known_mistakes,
    late_mark,
    later_call,
    leftover_state,
    local_file,
    memory,
    order,
    out_of_bounds,
    output_format,
    overflow,
    pattern,
    precision,
    recursion,
    repair,
    second_failure,
    set_order,
    too_slow,
    twin,
    undefined_behaviour,
    uninitialised,
)
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment, Result, in_order
from banrye.diagnosis.findings import Finding
from banrye.errors import BanryeError
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark
from banrye.languages.sources import Source
from banrye.running.runs import Stopped

# The cheapest first, which is the order wherever none needs another.
EXPERIMENTS: tuple[Experiment, ...] = (
    undefined_behaviour.VETO,
    later_call.EXPERIMENT,
    local_file.EXPERIMENT,
    asleep.EXPERIMENT,
    set_order.EXPERIMENT,
    known_mistakes.EXPERIMENT,
    output_format.EXPERIMENT,
    debug_output.EXPERIMENT,
    recursion.EXPERIMENT,
    leftover_state.EXPERIMENT,
    uninitialised.EXPERIMENT,
    out_of_bounds.EXPERIMENT,
    overflow.EXPERIMENT,
    precision.EXPERIMENT,
    undefined_behaviour.EXPERIMENT,
    late_mark.EXPERIMENT,
    memory.EXPERIMENT,
    endless_loop.EXPERIMENT,
    too_slow.EXPERIMENT,
    crash.EXPERIMENT,
    repair.EXPERIMENT,  # which has the next two run while it waits for a compiler
    condition.EXPERIMENT,
    direction.EXPERIMENT,
    order.EXPERIMENT,
    twin.EXPERIMENT,
    second_failure.EXPERIMENT,
    pattern.EXPERIMENT,
)


class Diagnosis:
    def __init__(self, pipeline: Pipeline, source: Source, failure: Trial) -> None:
        """Of the first failure. Shrinking it keeps one core busy, so the others can begin the builds."""
        self._left = list(in_order(EXPERIMENTS))
        for place, each in enumerate(self._left):
            if each.begin and pipeline.effort.jobs > 1:
                with suppress(Exception):  # `examine` will meet it again, in its own turn
                    self._left[place] = each._replace(examine=each.begin(pipeline, source, failure))

    def run(self, evidence: Evidence, tell: Callable[[Finding], None]) -> None:
        """The first experiment to name a mistake names it."""

        def run_those_for(*results: Result) -> None:
            while chosen := next((each for each in self._left if each.gives in results), None):
                self._left.remove(chosen)
                if finding := _finding(chosen, evidence):
                    evidence.findings.append(finding)
                    tell(finding)

        evidence.find_conditions = partial(run_those_for, "condition")
        run_those_for(*get_args(Result))


def _finding(experiment: Experiment, evidence: Evidence) -> Finding | None:
    is_over = evidence.allowance.expired or any(each.is_final for each in evidence.findings)
    if (is_over and not experiment.runs_nothing) or not experiment.applies_to(evidence):
        return None
    try:
        return experiment.examine(evidence)
    except Stopped:
        raise
    except BanryeError:  # one of the problem's programs broke on another input
        return None
    except Exception as error:  # a fault of banrye's own must not cost the user the counterexample
        return Finding(warning=Remark("experiment broke", name=experiment.examine.__module__, error=error))
