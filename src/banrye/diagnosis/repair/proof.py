"""The fresh search that an edited program must pass before its edit is offered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from random import Random

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.findings import Finding, SourceChange
from banrye.diagnosis.neighbours import with_constants
from banrye.diagnosis.pace import Pace
from banrye.diagnosis.pool import in_turns, spread
from banrye.diagnosis.repair.partial import Edited
from banrye.finder import diagnosis_effort
from banrye.finder.effort import SHORT, Allowance
from banrye.finder.judge import Trial
from banrye.finder.pipeline import Pipeline
from banrye.finder.remarks import Remark
from banrye.finder.second_looks.undefined_behaviour import Watcher
from banrye.formats.generate import extents, worst_cases
from banrye.problems.problem import Case
from banrye.running.runs import CompileError

_SEED = -2  # neither the search's nor the pool's
_LEAST_COMPARED = 30  # answers, unless the problem has no more inputs than were tried
_NEAR = 150  # inputs
_MOST_RANDOM = 5000
_MIDDLING = 300  # values in a list: enough for a worst case's shape, at a hundredth of its cost
_LEAST_LARGE = 2  # inputs, one of the largest and one of the worst, without which it is no fix


class _Stopped(Exception):
    pass


def can_prove(evidence: Evidence) -> bool:
    """A few samples are soon fitted by an edit that is no fix."""
    problem = evidence.problem
    answered = sum(case.expected is not None for case in problem.cases)
    has_judge = problem.answer or problem.references or evidence.pipeline.judge.jury.rests_on_checker
    return bool(has_judge or answered >= _LEAST_COMPARED)


def is_short(trial: Trial) -> bool:
    return len(trial.case.input) <= SHORT


def _inputs_of(trials: Iterable[Trial]) -> Iterator[Case]:
    """With their answers, so that no reference is asked again."""
    return (trial.case._replace(expected=trial.expected) for trial in trials)


class Proof:
    def __init__(self, evidence: Evidence, edited: Edited, care: float) -> None:
        """`care` multiplies the time for fresh small inputs."""
        self._evidence, self._backstop, self._care = evidence, evidence.allowance, care
        self._source, self.changes = edited
        self._passed: set[int] = set()
        self._compared = 0
        self._answering = 0.0  # the seconds that its inputs' answers have taken
        self._answers: set[int] = set()
        self._put_off: list[Case] = []  # to the large inputs' turn, as they outlasted a short leash
        self.defeat: Trial | None = None
        self.has_passed_the_counterexample = self.has_passed_the_small = False
        self.holds = False  # it has passed large inputs too…
        self.is_whole = False  # …and all those that a check would be sure to run

    @property
    def inputs(self) -> int:
        """That it has passed."""
        return len(self._passed)

    def run(self, defeats: list[Trial], known: list[Trial]) -> None:
        """`defeats` are those of other edits."""
        evidence = self._evidence
        if not (self.changes and (judge := evidence.build(self._source))):
            return
        self._judge, self._pipeline = judge, Pipeline(judge, evidence.pipeline.pool, evidence.pipeline.effort)
        others = [each for finding in evidence.findings for each in (finding.smaller, finding.another)]
        failed = [*evidence.earlier, *evidence.pool.failing, *filter(None, others)]
        with suppress(_Stopped):
            self._weigh(mended := evidence.retry(judge, evidence.failure))
            self._pace = Pace(evidence.problem.format, mended)
            self.has_passed_the_counterexample = True
            self._all(_inputs_of([*defeats, *filter(is_short, failed)]), leash=0)
            self._small(known)
            self._watch_for_undefined_behaviour()
            self._fill_unset_memory()
            self.has_passed_the_small = True
            self._large(failed)
        self.holds &= not self.defeat

    def finding(self) -> Finding:
        """Of one that has passed the small inputs."""
        lines, numbers = self.changes, tuple(each.line for each in self.changes)
        if self.holds:
            said = Remark("fix", changes=lines, inputs=self.inputs, is_whole=self.is_whole)
            fix = lines[0] if len(lines) == 1 else None
            return Finding(said=(said,), lines=numbers, fix=fix, change=SourceChange(lines, "all"))
        if self.defeat:
            said = Remark("edit mends small ones", changes=lines, inputs=self.inputs)
        else:
            said = Remark("fix unfinished", changes=lines, inputs=self.inputs)
        return Finding(said=(said,), lines=numbers, change=SourceChange(lines, "small"))

    def _small(self, known: list[Trial]) -> None:
        evidence, inputs = self._evidence, self._judge.jury.inputs
        self._all(inputs.small_core(_SEED))
        failed = [each for each in known if each.verdict != "passed"]
        # An edit may drop a special case that chance would never draw.
        lines = " ".join(f"{each.old} {each.new}" for each in self.changes)
        aimed = with_constants([each.case for each in (evidence.failure, *spread(failed, 2))], lines)
        if evidence.problem.format:
            self._some(filter(None, map(evidence.sampler.read, aimed)), diagnosis_effort.PROOF_AIMED)
        # An edit that is right only as long as the answer is the usual one shows near a rare answer.
        usual = Counter(trial.expected for trial in known)
        rare = [each for each in known if each.verdict == "passed" and 10 * usual[each.expected] < len(known)]
        near = islice(evidence.sampler.near([evidence.failure, *failed, *rare]), int(self._care * _NEAR))
        self._some(near, self._care * diagnosis_effort.PROOF_AIMED)
        random = self._answerable(inputs.random(_SEED))
        self._some(islice(random, _MOST_RANDOM), self._care * diagnosis_effort.PROOF_RANDOM)
        if not self._has_seen_enough:
            rest = list(islice(random, _LEAST_COMPARED))
            self._all(rest)
            # Only a format can tell that there are no other inputs.
            is_exhausted = evidence.problem.format and not rest and self._compared == len(self._passed)
            if not (self._has_seen_enough or is_exhausted):
                raise _Stopped

    def _large(self, failed: list[Trial]) -> None:
        """In the order of a check, for as long as the user can be kept waiting."""
        evidence, inputs = self._evidence, self._judge.jury.inputs
        for unshrunk in evidence.earlier[:1]:
            self._weigh(evidence.retry(self._judge, unshrunk))
        self._as_a_check(_inputs_of(failed), self._backstop)
        if not evidence.problem.curated:
            self._some(self._middling(), diagnosis_effort.PROOF_MIDDLING)
            self._some(inputs.rungs(_SEED), diagnosis_effort.PROOF_MIDDLING)
        effort, worst = self._pipeline.effort, inputs.worst(_SEED)
        briefly = evidence.allow(diagnosis_effort.stretched(diagnosis_effort.PROOF_LARGE, effort))
        until = self._apart_from_answers(briefly)
        sure = in_turns(inputs.largest(_SEED), islice(worst, max(1, effort.sure_worst_cases)))
        began = until.clock()
        self._as_a_check(chain(islice(sure, _LEAST_LARGE), self._put_off), self._backstop)
        self.holds = True
        if 2 * until.clock() - began > until.deadline:  # the next two would take as long
            return
        self._as_a_check(sure, until)
        for case in inputs.full_size(_SEED):  # one at a time, as each may take a gigabyte
            self._as_a_check([case], self._backstop)
            if until.expired:
                return
        self.is_whole = True
        self._as_a_check(worst, briefly)

    def _apart_from_answers(self, whole: Allowance) -> Allowance:
        """As long again may go to a slow reference, which is no fault of the edit's."""
        before, allowed = self._answering, whole.deadline - whole.clock()
        most = min(allowed, self._evidence.seconds_left - allowed)
        return whole._replace(clock=lambda: whole.clock() - min(self._answering - before, most))

    def _middling(self) -> Iterator[Case]:
        if form := self._evidence.problem.format:
            lengths = [each.name for each in extents(form) if each.dimension and each.most > _MIDDLING]
            # A grid multiplies its lengths, and yet each must leave room for a shape.
            caps = dict.fromkeys(lengths, round(_MIDDLING ** (1 / max(len(lengths), 1))) + 10)
            for worst in worst_cases(form, Random(_SEED), caps) if lengths else ():
                yield self._judge.jury.inputs.spelling.case(worst.values, "planned", worst.label)

    def _as_a_check(self, cases: Iterable[Case], until: Allowance) -> None:
        """All of them, under the problem's limits."""
        waiting, limit = self._new(cases), self._judge.limits.seconds
        # A large input is slow to make, so none is made before a core is free for it.
        while not until.expired and (first := next(waiting, None)):
            some = chain([first], islice(waiting, self._pipeline.effort.jobs - 1))
            leash = partial(min, limit, max(self._evidence.seconds_left, diagnosis_effort.SLOW_RUN))
            with closing(self._pipeline.results(some, leash=leash, searching=True)) as results:
                for trial in (each for each in results if isinstance(each, Trial)):
                    if trial.verdict == "time_limit" and not self._evidence.has_time(limit):
                        self.holds = False
                        raise _Stopped
                    # A run may have been slow only because others ran beside it.
                    self._weigh(self._judge.try_again(trial) if trial.verdict == "time_limit" else trial)
        if until.expired:
            raise _Stopped

    def _watch_for_undefined_behaviour(self) -> None:
        """Where that was the failure, an edit may only have moved the stray access to where it is unseen."""
        evidence = self._evidence
        fault = evidence.undefined if evidence.was_sanitized else None
        if not (fault and (fault.is_grave or fault.is_out_of_bounds)):
            return
        try:
            watcher = Watcher(self._judge, self._source, diagnosis_effort.CHECKED_RUN)
        except CompileError:
            raise _Stopped from None
        for trial in (evidence.failure, *evidence.alike):
            self._weigh(watcher.try_again(trial))
        # A stray read that changes nothing is forgiven elsewhere, but not in the line that is offered.
        if {each.line for each in watcher.harmless.values()} & {each.line for each in self.changes}:
            raise _Stopped

    def _fill_unset_memory(self) -> None:
        """Where an unset variable was the cause, an edit may only have left a lucky zero in it."""
        evidence, mistake = self._evidence, self._evidence.mistake
        if mistake and mistake.id == "uninitialised" and self._source.language.has_undefined_behaviour:
            junk = replace(evidence, source=self._source).sanitized_with("pattern")
            if not junk or evidence.retry(junk, evidence.failure).verdict != "passed":
                raise _Stopped

    @property
    def _has_seen_enough(self) -> bool:
        """Where every answer was "No", a program that always says so would have passed."""
        return self._compared >= _LEAST_COMPARED and len(self._answers) > 1

    def _answerable(self, cases: Iterator[Case]) -> Iterator[Case]:
        oracle = self._judge.jury.oracle
        drawn = filter(self._is_quick_on, islice(cases, 4 * _MOST_RANDOM))
        return (case for case in drawn if case.generator or oracle.is_quick(case))

    def _is_quick_on(self, case: Case) -> bool:
        return self._pace.is_quick_on(case) and self._evidence.sampler.pace.is_quick_on(case)

    def _all(self, cases: Iterable[Case], leash: float = diagnosis_effort.PROOF_RUN) -> None:
        """With a `leash` of 0, a run has the problem's whole limit."""
        self._each(cases, self._backstop, leash, self._weigh)

    def _some(self, cases: Iterable[Case], seconds: float) -> None:
        """One slow run would outlast these seconds. As random inputs, they put the reference on a leash."""
        reaches = self._judge.jury.oracle.reaches
        quick = (it for it in cases if it.generator or (self._is_quick_on(it) and reaches(it)))
        as_random = (it if it.generator else it._replace(kind="random") for it in quick)
        self._each(as_random, self._evidence.allow(seconds), self._pace.leash, self._weigh_or_put_off)

    def _each(
        self, cases: Iterable[Case], until: Allowance, leash: float, weigh: Callable[[Trial], None]
    ) -> None:
        leash = min(leash, self._judge.limits.seconds)
        results = self._pipeline.results(self._new(cases), until, lambda: leash, searching=True)
        with closing(results):
            for trial in (each for each in results if isinstance(each, Trial)):
                weigh(trial)
        if self._backstop.expired:
            raise _Stopped

    def _weigh_or_put_off(self, trial: Trial) -> None:
        self._pace.note(trial)
        if trial.verdict != "time_limit":
            self._weigh(trial)
        elif self._pace.hangs_on(trial.case):
            self._all(_inputs_of([trial]))
        else:
            self._put_off += _inputs_of([trial])

    def _new(self, cases: Iterable[Case]) -> Iterator[Case]:
        return (case for case in cases if case.generator or hash(case.input) not in self._passed)

    def _weigh(self, trial: Trial) -> None:
        self._answering += trial.answer.seconds
        if trial.verdict != "passed":
            if not self._evidence.gate.believed([trial]):  # the reference's own overflow
                return
            self.defeat = trial
            self.has_passed_the_small |= self._has_seen_enough and not is_short(trial)
            raise _Stopped
        if not trial.is_judged and self._judge.jury.rests_on_checker:
            raise _Stopped  # such as a claim of "no solution", which an edit may make everywhere
        if (key := hash(trial.case.input)) not in self._passed:
            self._passed.add(key)
            if trial.is_judged:
                self._compared += 1
                self._answers.add(hash(trial.run.output if trial.is_checked_alone else trial.expected))
