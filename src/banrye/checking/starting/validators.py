"""A model's validator must accept the samples and some other inputs, and reject junk."""

from __future__ import annotations

from itertools import islice

from banrye.checking.starting.bench import ModelBench, briefly, drawn, shown
from banrye.finder.endings import how_it_ended
from banrye.finder.validation import Invalid
from banrye.i18n import _
from banrye.languages.sources import Source

_JUNK = (b"", b"this is ? not an input\n" * 3, b"-987654321987654321987\n")
_FEW = 5  # inputs
_RUNGS = 40


def test_validator(bench: ModelBench, source: Source) -> bool:
    """Whether it was seen to forbid an input that the format allows. Raises Unfit."""
    samples = bench.samples()
    for case in samples:
        if (run := bench.helpers.run_fresh(source, case.input)).verdict != "passed":
            raise bench.unfit(_("It rejects a sample:"), how_it_ended(run), shown((_("Input:"), case.input)))
    if all(run.verdict == "passed" for run in bench.helpers.run_all(source, [([], each) for each in _JUNK])):
        raise bench.unfit(_("It accepts junk."), shown((_("Input:"), _JUNK[-1])))
    jury, known = bench.jury(validator=source), {each.input for each in samples}
    results = [jury.validation.validate(case) for case in drawn(jury) if case.input not in known]
    if not any(isinstance(each, Invalid) for each in results):  # some promises bind only larger values
        results += map(jury.validation.validate, briefly(islice(jury.inputs.rungs(0), _RUNGS)))
    refused = sorted(
        (each for each in results if isinstance(each, Invalid)), key=lambda it: len(it.case.input)
    )
    if crash := next((each for each in refused if each.cause == "validator"), None):
        raise bench.unfit(crash.reason)
    if len(results) - len(refused) < min(_FEW, len(refused)):
        example = shown((_("Input:"), refused[0].case.input))
        raise bench.unfit(_("It rejects almost every input but the samples."), refused[0].reason, example)
    return bool(refused)
