"""What statements take for granted. Each assumption narrows the input, is noted, and yields to a sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from banrye.formats.learn.statement.arithmetic import names_in, value_of
from banrye.formats.learn.statement.meaning.bounds import LOW, Bounds
from banrye.formats.learn.statement.meaning.facts import Fact
from banrye.formats.learn.statement.meaning.values import Values
from banrye.i18n import _


def counts_start_at_one(facts: Sequence[Fact], values: Values) -> Iterator[Fact]:
    bounds = Bounds(facts, values)
    for each in values.fields:
        is_count = each.name in values.counts or (values.counted[each.name] and not values.is_many(each))
        if is_count and not bounds.of(each, LOW):
            least = "0" if "0" in values.seen.get(each, []) else "1"
            note = _("Assumed: {name} is at least {least}; the statement gives no lower bound.")
            yield Fact("floor", (each.name, least), note=note.format(name=each.name, least=least))


def empty_arrays_keep_their_line(
    facts: Sequence[Fact], values: Values, samples: Sequence[str]
) -> Iterator[Fact]:
    """Most judges write one, and a program that reads by lines needs it."""
    bounds = Bounds(facts, values)
    for each in values.fields:
        if each.length and values.places[each][0].fields == [each] and bounds.extreme(each.length, LOW) == 0:
            lengths = [
                value_of(each.length, {name: int(value)})
                for name in names_in(each.length)
                if name in values.named
                for value in values.seen.get(values.named[name], [])
            ]
            if 0 not in lengths or any("" in sample.splitlines() for sample in samples):
                note = _("Assumed: an empty {name} is an empty line.").format(name=each.name)
                yield Fact("word", (each.name, "or empty line"), note=note)
