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
from banrye.languages.endings import crashed
from banrye.languages.sources import Source
from banrye.problems.model_written import SECOND_CHECKER, is_model_written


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
        if lone := self._lone_witness(failure):
            objection: Remark | None = Remark(
                "lone witness", name=lone.path, input=inline(failure.case.input)
            )
        else:
            objection = self._of_brute_forces(failure) or self._of_checkers(failure)
        length = len(failure.case.input)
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
        is_compared = failure.verdict == "wrong_answer" and failure.expected is not None
        if not oracle or case.expected is not None or not (is_compared or len(case.input) <= SHORT):
            return None
        runs = dict(oracle.opinions(case))
        for source, run in runs.items():
            if run.verdict != "passed" and (is_compared or not crashed(run)):
                ending = in_one_line(run)
                return Remark(
                    "model refuses input", name=source.path, ending=ending, input=inline(failure.case.input)
                )
        if not is_compared:
            return None
        if late := [each for each in references if each not in runs]:
            return Remark(
                "lone witness", name=next(iter(runs), late[0]).path, input=inline(failure.case.input)
            )
        outputs = [runs[each].output for each in references]
        # Within a tolerance, an output may be near enough to one answer and not to the other.
        objections = (self._jury.comparison.objection(case, each, failure.run.output) for each in outputs)
        if oracle.agree(case, [*outputs, failure.expected or b""]) and all(objections):
            return None
        return self._disputed(Dispute(case, tuple(map(Answer, outputs))))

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
        return (
            None
            if agrees
            else Remark("lone witness", name=self._problem.checker.path, input=inline(failure.case.input))
        )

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


def _said(answer: Answer) -> str:
    if answer.crash:
        return in_one_line(answer.crash)
    return "…" if answer.output is None else inline(answer.output)
