"""The steps from a statement to a draft."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from banrye.errors import BanryeError
from banrye.formats.learn.statement.claims import Claims, Sentence
from banrye.formats.learn.statement.meaning.values import Values
from banrye.formats.learn.statement.page import limits, markup, sections
from banrye.formats.learn.statement.page.limits import Limits
from banrye.formats.learn.statement.page.sections import Sample
from banrye.formats.learn.statement.settling import Settled, settle
from banrye.formats.learn.statement.structure import (
    cases,
    functions,
    layout,
    prose,
    queries,
    renaming,
    templates,
)
from banrye.formats.learn.statement.structure.fitting import Fit, fit
from banrye.formats.learn.statement.structure.outline import SEVERAL, Item, Loop, Part, Plan, sizes_of
from banrye.formats.learn.statement.text import Text
from banrye.i18n import _

MOST_CHARACTERS = 30_000  # of text, apart from markup and samples
MOST_SENTENCES = 200


@dataclass
class Draft:
    settled: Settled
    samples: list[Sample]
    limits: Limits

    def format(self) -> str:
        lines = [*self.settled.lines, *(f"# {note}" for note in self.settled.notes)]
        if self.settled.doubts:
            lines += [
                "",
                "# " + _("State each of these above, or delete its line if it allows every input above."),
            ]
            lines += [f'? "{doubt}"' for doubt in self.settled.doubts]
        return "\n".join([*lines, ""])


def draft(source: str, name: str, known_samples: Sequence[str] = ()) -> Draft:
    try:
        plain = markup.to_text(source)
    except RecursionError:
        raise BanryeError(_("{path}: its HTML is nested too deeply").format(path=name)) from None
    parts = sections.split(plain)
    if not (parts.input or parts.constraints or parts.samples):
        raise BanryeError(
            _(
                "{path}: no heading such as Input, Constraints or Example was found; copy the whole statement"
            ).format(path=name)
        )
    if sum(map(len, (limits.story(parts), parts.input, parts.constraints, parts.output))) > MOST_CHARACTERS:
        raise BanryeError(
            _("{path}: a statement has at most {limit} characters").format(
                path=name, limit=f"{MOST_CHARACTERS:,}"
            )
        )
    text = Text(parts, is_copied=not markup.has_tags(source))
    if len(text.parts["input"]) + len(text.parts["constraints"]) > MOST_SENTENCES:
        message = _("{path}: the input and its constraints take at most {limit} sentences")
        raise BanryeError(message.format(path=name, limit=MOST_SENTENCES))
    calls = [] if parts.input.strip() and parts.samples else functions.examples(parts)
    samples = calls or [each for each in parts.samples if each.input]
    judging = limits.find(parts)
    if judging.interactive:
        samples = []  # they are dialogues
    inputs = list(
        dict.fromkeys(each for each in (*(each.input for each in samples), *known_samples) if each.strip())
    )
    settled = _function(text, inputs) if calls else _program(text, inputs)
    if text.powers:
        note = _("Assumed: copying lost these powers: {powers}.")
        settled.notes.append(note.format(powers=", ".join(dict.fromkeys(text.powers))))
    if text.repeats:
        note = _("Assumed: copying repeated these numbers: {numbers}.")
        settled.notes.append(note.format(numbers=", ".join(dict.fromkeys(text.repeats))))
    return Draft(settled, samples, judging)


def _program(text: Text, samples: list[str]) -> Settled:
    sentences, claims = text.marked()
    kinds = queries.kinds(f"{text.input}\n{text.story}", samples)
    plans = [layout.plan(text.drawings[start:], kinds) for start in range(min(len(text.drawings), 2))]
    plans.append(
        prose.plan(
            [each for each in sentences if each.section == "input"],
            claims,
            kinds,
            queries.only_kind(text.story),
        )
    )
    found = next(filter(None, (fit(plan, samples, text.symbols()) for plan in plans if plan.parts)), None)
    if not found:
        return _from_samples(text, samples, plans[-1].parts[:1], sentences, claims)
    templates.split(found.outline, found.seen, text.whole())
    cases.split(found, sentences, claims)
    renaming.follow_fields(found.outline, sentences, claims)
    settled = settle(Values(found.outline, found.seen, sentences), sentences, claims, samples)
    settled.doubts[:0] = _doubts_of(found, samples)
    return settled


def _from_samples(
    text: Text, samples: list[str], first: list[Part], sentences: list[Sentence], claims: Claims
) -> Settled:
    """The shape of the samples is still a start, under the first line's names and bounds if they fit."""
    loops = [None, Loop(1, 4, SEVERAL, 1), Loop(0, 4, cost=3)]
    rest = [Part([[Item()]], sentence=len(sentences), omission=0) for _index in range(3)]
    for head in [*first, Part([[Item()]], sentence=len(sentences))] if samples else ():
        if found := fit(Plan([head, *rest], loops), samples, text.symbols()):
            formulas = [replace(each, marked=claims.formulas_of(each)) for each in sentences]
            return _not_followed(text, settle(Values(found.outline, found.seen), formulas, claims, samples))
    return _not_followed(text, Settled([], []))


def _function(text: Text, samples: list[str]) -> Settled:
    function = functions.describe(samples, text.whole().replace("`", ""))
    if not function:
        return _not_followed(text, Settled([], []))
    sentences, claims = text.marked(function.respell)
    values = Values(function.outline, function.seen, sentences)
    return settle(values, sentences, claims, samples, [f"call {', '.join(function.arguments)}"])


def _doubts_of(found: Fit, samples: list[str]) -> list[str]:
    if not samples:
        return [_("No sample was found, so nothing confirms the lines above.")]
    if found.seen.queries:
        return [_("The kinds of query are those that the samples show; there may be others.")]
    if found.rival is not None:
        chosen, other = (", ".join(each) or "1" for each in (sizes_of(found.outline), found.rival))
        doubt = _("The samples do not tell whether the lengths and counts are {chosen} or {other}.")
        return [doubt.format(chosen=chosen, other=other)]
    if found.is_strained:
        return [_("The samples do not look as they are described; the lines above follow the samples.")]
    return []


def _not_followed(text: Text, settled: Settled) -> Settled:
    drawn = [" / ".join(drawing) for drawing in text.drawings]
    settled.doubts = [_("The description of the input was not understood."), *drawn]
    settled.doubts += [*text.parts["input"], *text.parts["constraints"]]
    return settled
