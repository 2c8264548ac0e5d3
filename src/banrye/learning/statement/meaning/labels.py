"""Numbers with no bound that only name one of N things: the ends of a road, or a position."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from banrye.learning.statement.meaning import bounds
from banrye.learning.statement.meaning.fields import Fields
from banrye.learning.statement.meaning.understanding import Understanding
from banrye.learning.statement.structure.lines import StatedField, counts_cases
from banrye.learning.statement.wording import cues, nouns
from banrye.learning.tree.outline import HIGH
from banrye.learning.tree.render import Promise
from banrye.learning.tree.terms import Term, constant, named

_CELLS_OF_A_KIND = 4  # on average, in a grid that holds kinds and not amounts


def promised(understanding: Understanding, known: Sequence[Promise]) -> Iterator[Promise]:
    fields, claims = understanding.fields, understanding.claims
    numberings = [  # "the cities are numbered from 1 to N"
        [each for text in claims[mark].arguments for each in fields.terms(text, sentence)[:1]]
        for mark, sentence in understanding.of_whole
        if claims[mark].kind == "numbered"
    ]
    for field in fields.all:
        is_outer_count = field in fields.counts and not fields.many(field)
        # "A road's length is at most 9" may have been taken for a bound on its ends too.
        is_open = _is_open(field, known) or (
            field in understanding.unnamed and _is_end_of_edge(field, fields)
        )
        if field.kind == "integer" and not is_outer_count and is_open:
            yield from _range(field, [each for each in numberings if len(each) == 2], fields, known)


def _range(
    field: StatedField, numberings: list[list[Term]], fields: Fields, known: Sequence[Promise]
) -> Iterator[Promise]:
    rows, seen, about = fields.many(field), fields.numbers(field), fields.about[field]
    is_end = bool(rows and field in rows.columns[:2] and rows.columns[1:] and not rows.inline)
    around = about + fields.told(field) * is_end
    is_picked = _is_used_as_label(field, fields)
    is_label = is_picked or nouns.LABEL.search(about) or _is_end_of_edge(field, fields)
    pair = [each for each in fields.all if rows and is_end and each in rows.columns[:2]]
    peers = pair if _is_end_of_edge(field, fields) else [field]
    starts = [low.offset for low, _high in numberings if not low.variables]
    starts = starts or [0] * any(each.mention.first == 0 for each in fields.all)
    alike = [each for each in pair if _is_open(each, known)]
    first = min(starts or [int(not any(0 in fields.numbers(each) for each in (*peers, *alike)))])

    numbered = nouns.of(" ".join(re.findall(r"(\S+) ?번호", about)))  # "the numbers of the jobs"

    def room(count: StatedField) -> int:
        pairs = zip(field.seen, seen, strict=True)
        return min(
            (scope.get(count, value + 2) + first - 1 - value for (scope, _token), value in pairs), default=1
        )

    def rank(count: StatedField) -> float:
        is_numbered = any(count in high.variables for _low, high in numberings)
        is_own = bool(rows and rows.count == named(count) and not rows.inline)
        is_akin = nouns.of(around) & nouns.of(fields.about[count]) and not nouns.EDGES.search(
            fields.about[count]
        )
        return (
            2 * is_numbered
            + bool(is_akin)
            + 2 * bool(numbered & nouns.of(fields.about[count]))
            - 1.5 * is_own
            + 0.3 * (count.name in "Nn")
            + 0.6 * (not room(count))
        )

    counts = [each for each in fields.all if fields.sees(field, each) and each.kind == "integer"]
    counts = [each for each in counts if _is_size(each, fields, known)]
    first = first or int(all(room(each) < 0 for each in counts))  # then 0 stands for none
    counts = [each for each in counts if room(each) >= 0]
    is_unbounded = not bounds.of(field, HIGH, known)
    head = set(nouns.listed(field.mention.about)[-1:])
    fits = rows or seen[3:] or any(head & nouns.of(fields.about[each]) for each in counts)
    is_measure = nouns.MAGNITUDE.search("".join(nouns.listed(about)[-1:])) and not is_picked
    if counts and (is_label or (fits and is_unbounded)) and not is_measure and min(seen, default=0) >= -1:
        count = max(counts, key=rank)
        rivals = [each for each in counts if each is not count and not nouns.EDGES.search(fields.about[each])]
        rivals = [
            each for each in rivals if each in fields.counts or not nouns.LABEL.search(fields.about[each])
        ]
        is_clear = peers[1:] or all(rank(count) - rank(each) >= 1 for each in rivals)
        # A statement that numbers its things need not bound the values that name them.
        is_implied = any(count in high.variables for _low, high in numberings) and not room(count)
        is_implied &= bool(bounds.of(count, HIGH, known) and seen[2:])
        is_sure = bool((is_label or is_implied) and (is_unbounded or is_picked) and is_clear)
        is_sure &= field not in fields.counts and not fields.counts_records(count)
        yield Promise(field, "high", term=named(count).plus(first - 1), assumed=not is_sure)
        if not is_sure and (is_label or nouns.POINT.search(about)):  # a row, or a column?
            sizes = [each for each in rivals if not fields.counts_records(each)]
            yield from (
                Promise(field, "high", term=named(each).plus(first - 1), assumed=True) for each in sizes
            )
        # A few kinds of cell fit below any count.
        if fields.is_grid(field) and not is_label and len(seen) > _CELLS_OF_A_KIND * len({*seen}):
            yield Promise(field, "high", term=constant(max([1, *seen])), assumed=True)
        least = constant(min([first, *seen]))  # 0 or -1 may stand for none
        yield Promise(field, "low", term=least, assumed=not is_sure, far_fetched=is_sure and is_unbounded)


def _is_end_of_edge(field: StatedField, fields: Fields) -> bool:
    rows = fields.many(field)
    told = fields.about[field] + fields.told(field)
    return bool(
        rows
        and not rows.inline
        and rows.columns[1:]
        and field in rows.columns[:2]
        and nouns.EDGES.search(told)
    )


def _is_size(number: StatedField, fields: Fields, known: Sequence[Promise]) -> bool:
    """It counts things, or has a limit of its own; so it is not itself one of N things."""
    if any(rows.columns for rows in fields.places[number].repeats[-1:]) or counts_cases(number):
        return False
    if number in fields.counts:
        return not any(rows.count == named(number) and rows.body[1:] for rows in fields.repeats)
    highs = bounds.of(number, HIGH, known)
    is_limited = highs and not any(each.variables for each in highs)
    return bool(is_limited or nouns.COUNTS.search(fields.about[number]) or number.mention.name in ("N", "n"))


def _is_open(field: StatedField, known: Sequence[Promise]) -> bool:
    """ "Every number fits in 32 bits" is no bound on a position."""
    return all(not each.variables and each.offset >= 2**31 - 1 for each in bounds.of(field, HIGH, known))


def _is_used_as_label(field: StatedField, fields: Fields) -> bool:
    name = field.mention.name
    return bool(name) and any(
        re.search(
            cues.PICKS.replace("<N>", rf"(?<![A-Za-z\d_{{]){name}(?:_\{{i\}})?(?![A-Za-z\d_])"), each.text
        )
        for each in fields.sentences
    )
