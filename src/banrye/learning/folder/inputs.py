"""A format from example inputs and, where there is one, a validator.

more examples  if there are few, `growing` asks the validator what it reads next
structure      the plainest lines, arrays, repeats and `one of` that match every example
bounds         the reads of testlib, `validator.h` or `validation.h` are recorded; `probing` finds the rest
promises       `refining` keeps one that no example breaks, if it explains inputs that are rejected
large inputs   if they are rejected, `totals` tries limits on sums, and then `scaling` forces the generator
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from banrye.learning.folder.far_reads import refit_bounds
from banrye.learning.folder.growing import grown
from banrye.learning.folder.habits import habits
from banrye.learning.folder.loose_bounds import disown_invented_bounds, doubt_limits_of_types, restrain_cases
from banrye.learning.folder.naming import name_fields
from banrye.learning.folder.probing import follow_promises, unsettled_sides, widen, widen_alphabets
from banrye.learning.folder.refining import TELLING, WorkingDraft, doubt_unchecked, refine
from banrye.learning.folder.scaling import Generator, scaled_inputs
from banrye.learning.folder.structure import structure
from banrye.learning.folder.totals import cap_totals
from banrye.learning.folder.trials import Trials, fits, parsed
from banrye.learning.folder.values import bound, describe
from banrye.learning.guessing import proposals
from banrye.learning.tree.examples import Example, Validator, example, unwrapped
from banrye.learning.tree.outline import HIGH, Block, LearntRepeat, observe, places

_FEW, _MOST_EXAMPLES = 8, 36
_MOST_TOKENS = 6000  # in all the examples together, unless the shortest few hold more
_MOST_BYTES = 300_000  # in one
_TRIED = 32  # small inputs of a stated format


class Lesson(NamedTuple):
    text: str = ""  # of the format; empty where the inputs show no structure
    large: Sequence[str] = ()  # valid inputs, where the validator rejects the format's own large ones


def learn_format(
    inputs: Sequence[str],
    validator: Validator | None = None,
    generators: Iterable[Generator] = (),
    stated: str = "",
    refused: Sequence[str] = (),
) -> Lesson:
    """A format that allows these valid inputs. With no validator, it allows little more than they do.

    `stated` is a translation of the validator, which may have left something out. Inputs that it has
    `refused` may still show what words look like.
    """
    if stated and validator and _will_do(stated, inputs, Trials(validator)):
        return Lesson(stated)
    texts = _shortest(inputs, _MOST_TOKENS * (1 if validator else 5))
    examples = _recorded(texts, validator)
    if validator and validator.reads and 0 < len(texts) < _FEW:
        texts += [each for each in grown(examples, validator) if each not in texts]
        examples = _recorded(texts, validator)
    elif validator and validator.reads and refused and not texts:
        shown = _shortest(refused, _MOST_TOKENS)
        partly = [
            example(text, reads, complete=False)
            for text, reads in zip(shown, validator.reads(shown), strict=True)
        ]
        texts = grown(partly, validator) if partly else []
        examples = _recorded(texts, validator)
    block = structure(examples) if examples else None
    if validator and validator.reads and texts and (block is None or _has_uncounted_array(block)):
        joined = unwrapped(examples)
        if joined != texts and all(validator.accepts(joined)):
            others = _recorded(joined, validator)
            if other := structure(others):
                texts, examples, block = joined, others, other
    if block is None:
        return Lesson()
    observe(block, examples)
    describe(block)
    observe(block, examples)
    name_fields(block)
    for place in places(block):
        bound(place)
    draft = WorkingDraft(block, texts)
    if not all(fits(draft.text(), text) for text in texts):
        return Lesson()
    if validator is None:
        for promise in draft.unbroken(proposals(block, ()), texts):
            if not promise.far_fetched:
                draft.keep(promise)
        unsettled = unsettled_sides(place.part for place in places(block))
        follow_promises(draft, [each for each in unsettled if each[1] == HIGH])
        return Lesson(draft.text())
    makes_large_inputs = _consult(draft, Trials(validator))
    text = draft.text()
    if makes_large_inputs or not (form := parsed(text)):
        return Lesson(text)
    return Lesson(text, scaled_inputs(form, texts, validator, generators))


def _will_do(text: str, inputs: Sequence[str], trials: Trials) -> bool:
    if not all(fits(text, each) for each in _shortest(inputs, _MOST_TOKENS)):
        return False
    small = trials.accepts(list(trials.inputs(text, _TRIED)))
    return (
        bool(small)
        and sum(small) >= TELLING * len(small)
        and all(trials.accepts(list(trials.large(text, _MOST_TOKENS))))
    )


def _recorded(texts: list[str], validator: Validator | None) -> list[Example]:
    recorded = validator.reads(texts) if validator and validator.reads and texts else [[] for _ in texts]
    return [example(text, reads) for text, reads in zip(texts, recorded, strict=True)]


def _has_uncounted_array(block: Block) -> bool:
    arrays = (part for part, *_ in places(block) if isinstance(part, LearntRepeat) and part.inline)
    return any(not (array.count or array.until) for array in arrays)


def _shortest(inputs: Sequence[str], room: int) -> list[str]:
    chosen: list[str] = []
    for text in sorted(set(inputs), key=lambda text: (len(text), text))[:_MOST_EXAMPLES]:
        room -= len(text.split())
        if len(text) <= _MOST_BYTES and text.strip() and (room > 0 or len(chosen) < 3):
            chosen.append(text)
    return chosen


def _consult(draft: WorkingDraft, trials: Trials) -> bool:
    """Settle the bounds and the promises. Returns whether the draft's large inputs are then valid."""
    block, validator, examples = draft.block, trials.validator, list(draft.valid)
    if validator.reads:
        refit_bounds(block, examples, validator.reads)
    disown_invented_bounds(block)
    widen_alphabets(draft, trials)
    candidates = draft.unbroken(proposals(block, validator.limits), examples)
    usual = [promise for promise in habits(draft, candidates) if draft.keep(promise)]
    refine(draft, candidates, trials)
    unsettled = unsettled_sides(place.part for place in places(block))
    if draft.share and unsettled:
        # `l <= N` explains no rejection where `l <= r <= N` is known, yet it is how far `l` goes.
        ties = [each for each in candidates if each.slot == "high" and (each.owner, HIGH) in unsettled]
        for promise in draft.unbroken(ties, draft.valid):
            if promise.term and promise.term.plain and not promise.far_fetched:
                draft.keep(promise)
        if widen(draft, trials):
            refine(draft, draft.unbroken(proposals(block, validator.limits), draft.valid), trials)
            follow_promises(draft, unsettled)
    restrain_cases(draft)
    if not draft.share:  # these promises explain nothing, and would only stand in the way of shrinking
        draft.kept.clear()
        return False
    makes_large_inputs = draft.share >= TELLING and cap_totals(draft, trials)
    doubt_unchecked(draft, usual, trials)
    doubt_limits_of_types(draft)
    return makes_large_inputs
