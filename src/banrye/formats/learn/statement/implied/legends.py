"""What the cells of a grid may hold, from a legend: "0 is sea and 1 is land"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from banrye.formats.learn.statement.claims import Sentence
from banrye.formats.learn.statement.meaning.bounds import HIGH, Bounds
from banrye.formats.learn.statement.meaning.facts import Fact
from banrye.formats.learn.statement.meaning.values import Values
from banrye.formats.learn.statement.structure.outline import Field
from banrye.formats.learn.statement.wording import phrases, places
from banrye.i18n import _

_MOST_SYMBOLS = 12
# A symbol whose meaning is given.
_LEGENDS = [
    r"<L>(?: ?[은는] |: |(?<=[\'\"`])(?:이[고다]|인 )|이면 |으?로 (?:표시|표현|나타|주어))",
    r"(?<=[은는] )<L>(?=,|이[고다며]|[이가] |[과와] )",
    r"(?:(?<=경우 )|(?<=[으이다]면 ))(?=[`'\"])<L>(?=,|[이가] 주어)",
    r"^(?:[-*] )?(\S): ",
    r"(?<!\S)([.#*@])[은는] ",
    r"(?=['\"`])<L>(?= (?:denot|represent|mean|stand|indicat|if|for|is an?|\())",
    r"(?<!\S)([.#*@A-Z])(?= \([a-z ]+\)| (?:denot|represent|mean)\w+ )",
    r"(?<=[a-z] )\(([.#*@A-Z])\)",
    r"\b(?:is|are|by|as) (?:either )?(?=['\"`])<L>",
]


def entries(text: str) -> list[str]:
    return [
        symbol
        for phrase in _LEGENDS
        for found in phrases.compiled(phrase).finditer(text)
        for symbol in phrases.symbols(found[1])
    ]


def symbol_for(meaning: str, sentences: Sequence[Sentence]) -> str:
    """`2` for "wall", where the legend says that 2 is a wall. Anything else stands for itself."""
    entry = (
        rf"({phrases.SYMBOL_ALONE})(?: ?[은는] | is an? | is the ){re.escape(meaning)}"
        r"(?:,|이[고다며]|[을를] |\.)"
    )
    found = re.search(entry, " ".join(each.text for each in sentences))
    return phrases.symbols(found[1] if found else meaning)[0]


def facts(known: Sequence[Fact], values: Values, sentences: Sequence[Sentence]) -> Iterator[Fact]:
    bounds = Bounds(known, values)
    for field in values.fields:
        is_word, seen = values.kind(field) == "word", values.seen.get(field, [])
        if field.name in values.counts or any(
            fact.kind in ("letters", "among") and fact.arguments[0] == field.name for fact in known
        ):
            continue
        line = values.places[field][0]
        if (
            line.fields[0] is field
            and line.fields[1:]
            and values.rows(field)
            and not is_word
            and not bounds.of(field, HIGH)
        ):
            cases = [
                each
                for sentence in sentences
                if sentence.is_stated
                for found in places.CASE.findall(sentence.text)
                for each in found
                if each
            ]
            yield from filter(None, [_fitting(field, is_word, seen, list(dict.fromkeys(cases)))])
        if not seen or not (is_word or (field.length and not bounds.of(field, HIGH))):
            continue
        for section in ("input", "constraints", "story"):
            symbols = [
                each
                for sentence in sentences
                if sentence.section == section
                for each in entries(sentence.marked)
            ]
            symbols = [
                each
                for each in dict.fromkeys(symbols)
                if each in seen or each not in values.named or not each.isalpha() or each in "".join(seen)
            ]
            if fact := _fitting(field, is_word, seen, symbols):
                yield fact
                break
        else:
            if field.is_word and len(digits := set("".join(seen))) > 4 and digits <= set("0123456789"):
                note = _("Assumed: {name} may hold any digit.").format(name=field.name)
                yield Fact("letters", (field.name, "0-9"), note=note)


def _fitting(field: Field, is_word: bool, seen: list[str], symbols: list[str]) -> Fact | None:
    """A legend is believed only if it explains everything that the samples hold."""
    letters = [each for each in symbols if len(each) == 1]
    if not any(each.isdigit() for each in "".join(seen)):
        letters = [each for each in letters if not each.isdigit()]
    if is_word and 1 < len(letters) <= _MOST_SYMBOLS and set("".join(seen)) <= set(letters):
        return Fact("letters", (field.name, *letters))
    tokens = [each for each in symbols if bool(re.fullmatch(r"-?\d+", each)) != is_word]
    if is_word and min(map(len, seen)) > 1:  # a lone letter among words is some value's name
        tokens = [each for each in tokens if len(each) > 1]
    if not field.is_word and 1 < len(tokens) <= _MOST_SYMBOLS and set(seen) <= set(tokens):
        return Fact("among", (field.name, *tokens))
    return None
