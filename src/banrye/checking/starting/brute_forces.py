"""A model's brute force must pass the samples, and agree with the other one."""

from __future__ import annotations

import time
from collections.abc import Sequence

from banrye.checking.starting.bench import ModelBench, drawn, shown
from banrye.errors import BanryeError, BrokenProblem
from banrye.finder.comparison import Comparison
from banrye.finder.corroboration import Corroborated, Dispute
from banrye.finder.effort import Allowance
from banrye.finder.endings import how_it_ended
from banrye.finder.reducing import reduce
from banrye.i18n import _
from banrye.languages.functions import as_function
from banrye.languages.sources import Source
from banrye.problems.problem import Case

_SAMPLE_SECONDS = 4
_SHRINKING_RUNS, _SHRINKING_SECONDS = 200, 3


def runnable(bench: ModelBench, source: Source) -> Source:
    form, changed = bench.problem.format, bench.problem.changed
    if not (form and form.call):
        return bench.built(source)
    try:
        function = as_function(source, form.call, changed.name if changed else None, is_reference=True)
    except BanryeError as error:
        raise bench.unfit(str(error)) from None
    return bench.built(function)


def test_on_samples(bench: ModelBench, source: Source, comparison: Comparison) -> None:
    """Raises Unfit. Once it has passed one, another sample may be too large for it."""
    passed = time_outs = 0
    for case, answer in bench.answered():
        run = bench.helpers.run_fresh(source, case.input, seconds=_SAMPLE_SECONDS)
        sample = shown((_("Input:"), case.input), (_("The right output:"), answer))
        if run.verdict in ("time_limit", "memory_limit") and passed:
            if (time_outs := time_outs + 1) > 1:
                return
            continue
        if run.verdict != "passed":
            raise bench.unfit(_("It fails on a sample:"), how_it_ended(run), sample)
        try:
            objection = comparison.objection(case, answer, run.output)
        except BrokenProblem as error:
            raise bench.unfit(str(error)) from None
        if objection:
            reason = [objection.remark] if objection.remark and isinstance(objection.remark, str) else []
            printed = shown((_("It printed:"), run.output))
            raise bench.unfit(_("It is wrong on a sample."), *reason, sample, printed)
        passed += 1


def smallest_dispute(bench: ModelBench, sources: Sequence[Source], comparison: Comparison) -> Dispute | None:
    jury = bench.jury(references=tuple(sources))
    oracle, found = Corroborated(jury.problem, bench.helpers, lambda: comparison), None

    def is_disputed(offered: Case) -> bool:
        nonlocal found
        if not isinstance(case := jury.validation.validate(offered), Case):
            return False
        oracle.dispute = None
        oracle.answers([case])
        if dispute := oracle.dispute:
            # Where a doubt touches the input, a crash speaks against that.
            if jury.problem.questions(case) and any(each.crash for each in dispute.answers):
                return False
            found = dispute
        return bool(dispute)

    if any(map(is_disputed, drawn(jury))) and found:
        oracle.insist_below(found.case)
        reduce(
            jury, found.case, is_disputed, Allowance(_SHRINKING_RUNS, time.monotonic() + _SHRINKING_SECONDS)
        )
    return found


def in_dispute(dispute: Dispute, labels: Sequence[str]) -> str:
    """With a label for what each of them did."""
    parts = [(_("Input:"), dispute.case.input)]
    for label, answer in zip(labels, dispute.answers, strict=False):
        if answer.crash:
            parts.append((label, how_it_ended(answer.crash).encode()))
        elif answer.output is not None:
            parts.append((label, answer.output))
    return shown(*parts)
