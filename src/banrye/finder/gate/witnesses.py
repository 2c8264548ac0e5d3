"""A language model's program accuses nobody on its own: a second one, written apart, must bear it out."""

from __future__ import annotations

from functools import cached_property

from banrye.errors import BrokenProblem
from banrye.finder.checker import Checker
from banrye.finder.corroboration import Corroborated, Dispute
from banrye.finder.effort import SHORT
from banrye.finder.endings import in_one_line, inline
from banrye.finder.judge import Trial
from banrye.finder.jury import Jury
from banrye.finder.oracle import Answer
from banrye.finder.remarks import Remark
from banrye.languages.endings import crashed, recursed_too_deep
from banrye.languages.sources import Source
from banrye.problems.model_written import SECOND_CHECKER, is_model_written
from banrye.problems.problem import Case
from banrye.running.runs import Run

_GLANCE = 0.5  # seconds for a brute force to refuse an input


class Witnesses:
    def __init__(self, jury: Jury) -> None:
        self._jury, self._problem = jury, jury.problem
        self._oracle = jury.oracle if isinstance(jury.oracle, Corroborated) else None
        self._refused: tuple[int, Remark] | None = None  # on the shortest input, with its length

    @property
    def unsettled(self) -> Remark | None:
        """Why a search that accused nobody is still no pass."""
        if self._refused:
            return self._refused[1]
        return self._disputed(self._oracle.dispute) if self._oracle and self._oracle.dispute else None

    def stands_alone(self, trial: Trial) -> bool:
        """Whether a model's program is the only one to call this output wrong. It takes no run."""
        return self._lone_witness(trial) is not None

    def bear_out(self, failure: Trial) -> bool:
        lone, length = self._lone_witness(failure), len(failure.case.input)
        objection = (
            _alone(lone, failure) if lone else self._of_brute_forces(failure) or self._of_checkers(failure)
        )
        if objection and not (self._refused and self._refused[0] <= length):
            self._refused = length, objection
        return objection is None

    def _lone_witness(self, trial: Trial) -> Source | None:
        problem = self._problem
        if trial.verdict != "wrong_answer":
            return None
        if self._is_models_checker and not self._second_checker:
            return problem.checker
        is_their_answer = self._oracle and trial.expected is not None and trial.case.expected is None
        return problem.references[0] if is_their_answer and len(problem.references) < 2 else None

    def _of_brute_forces(self, failure: Trial) -> Remark | None:
        case, oracle, references = failure.case, self._oracle, self._problem.references
        if not oracle or case.expected is not None:
            return None
        if failure.verdict != "wrong_answer" or failure.expected is None:
            return self._of_the_input(case)
        runs = dict(oracle.opinions(case))
        if refusals := [
            _refusal(source, run, case) for source, run in runs.items() if run.verdict != "passed"
        ]:
            return refusals[0]
        if len(runs) < len(references):
            return _alone(next(iter(runs), references[0]), failure)
        outputs = [runs[each].output for each in references]
        # Within a tolerance, an output may be near enough to one answer and not to the other.
        objections = (self._jury.comparison.objection(case, each, failure.run.output) for each in outputs)
        if oracle.agree(case, [*outputs, failure.expected or b""]) and all(objections):
            return None
        return self._disputed(Dispute(case, tuple(map(Answer, outputs))))

    def _of_the_input(self, case: Case) -> Remark | None:
        """A crash or a time-out needs no answer, but the input may break a promise that the format lacks."""
        for source in self._problem.references:
            run = self._jury.helpers.run_fresh(source, case.input, seconds=_GLANCE)
            # A brute force may give out on a large input in any way, so there only an assertion counts.
            is_telling = not crashed(run) or (len(case.input) <= SHORT and not recursed_too_deep(run))
            if run.verdict == "runtime_error" and is_telling:
                return _refusal(source, run, case)
        return None

    def _of_checkers(self, failure: Trial) -> Remark | None:
        second, case, expected = self._second_checker, failure.case, failure.expected
        if not second or failure.verdict != "wrong_answer":
            return None
        try:
            if expected is None:
                agrees = bool((ruling := second.alone(case, failure.run.output)) and ruling.objection)
            else:
                both = self._jury.comparison, second
                agrees = bool(second.objection(case, expected, failure.run.output)) and not any(
                    each.objection(case, expected, expected) for each in both
                )
        except BrokenProblem:
            agrees = False
        assert self._problem.checker
        return None if agrees else _alone(self._problem.checker, failure)

    def _disputed(self, dispute: Dispute) -> Remark:
        said = {
            source.path: _said(answer)
            for source, answer in zip(self._problem.references, dispute.answers, strict=False)
        }
        return Remark("models disagree", input=inline(dispute.case.input), said=said)

    @cached_property
    def _is_models_checker(self) -> bool:
        return bool(self._problem.checker and is_model_written(self._problem.checker.path))

    @cached_property
    def _second_checker(self) -> Checker | None:
        first = self._problem.checker
        if not (
            first and self._is_models_checker and (path := first.path.with_name(SECOND_CHECKER)).is_file()
        ):
            return None
        return Checker(Source.at(path), self._jury.helpers, self._problem)


def _alone(witness: Source, failure: Trial) -> Remark:
    return Remark("lone witness", name=witness.path, input=inline(failure.case.input))


def _refusal(source: Source, run: Run, case: Case) -> Remark:
    return Remark("model refuses input", name=source.path, ending=in_one_line(run), input=inline(case.input))


def _said(answer: Answer) -> str:
    if answer.crash:
        return in_one_line(answer.crash)
    return "…" if answer.output is None else inline(answer.output)
