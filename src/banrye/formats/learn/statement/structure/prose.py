"""The plan of an input that is described in sentences."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from banrye.formats.learn.statement.arithmetic import shifted
from banrye.formats.learn.statement.claims import Claims, Sentence
from banrye.formats.learn.statement.structure import queries
from banrye.formats.learn.statement.structure.items import items_in
from banrye.formats.learn.statement.structure.outline import SEVERAL, Item, Loop, Part, Plan
from banrye.formats.learn.statement.wording import hints, nouns, places


def plan(sentences: Sequence[Sentence], claims: Claims, kinds: list[list[Item]]) -> Plan:
    parts: list[Part] = []
    has_cases = False
    literals = {kind[0].name for kind in kinds}
    for sentence in (
        each for each in sentences if not queries.literals_in(each.text) & literals or _places(each.marked)[0]
    ):
        has_cases |= bool(places.EACH_CASE.search(sentence.text) or places.CLOSING.search(sentence.text))
        for clause in sentence.clauses():
            is_of_cases = places.CLOSING.search(clause) or any(
                each.kind == "cases" for each in claims.within(clause)
            )
            if not is_of_cases and not hints.HARMLESS.fullmatch(clause.strip(" .")):
                for piece in _at_line_starts(clause):
                    _add(piece, sentence.number, claims, parts)
    for part in [each for each in parts if each.rows][-1:]:
        part.kinds = kinds
    for index, part in enumerate(parts):
        for item in part.wordings[-1]:
            if nouns.CASES.search(item.about) or (index < 2 and has_cases and item.name in ("T", "t")):
                return Plan(
                    parts, [Loop(index + 1, len(parts), item.name or SEVERAL), Loop(0, len(parts), cost=4)]
                )
    loops = [None, Loop(0, len(parts), cost=-0.5 if has_cases else 2), Loop(1, len(parts), SEVERAL, 3)]
    fixed = (
        count for each in sentences for found in places.SO_MANY_CASES.findall(each.marked) for count in found
    )
    return Plan(parts, loops + [Loop(0, len(parts), count, -1) for count in fixed if count])


def gives(clause: str) -> bool:
    return bool(places.GIVES.search(clause) or _places(clause)[0])


def without_places(clause: str) -> str:
    return _places(places.FILLER.sub(" ", clause))[1]


def _places(clause: str) -> tuple[list[tuple[str, list[str], int]], str]:
    """The phrases that say where something is, with their numbers and positions; and the rest."""
    found = []
    for role, phrase in places.LINES:
        for match in phrase.finditer(clause):
            numbers = [str(places.NUMERALS.get(each.lower(), each)) for each in match.groups() if each]
            found.append((role, numbers, match.start()))
            clause = clause[: match.start()] + " " * len(match[0]) + clause[match.end() :]
    return sorted(found, key=lambda place: place[2]), clause


def _at_line_starts(clause: str) -> list[str]:
    """One clause may give several lines: "M on the first line, N on the second"."""
    spots, rest = _places(clause)
    starts = [0]
    for (_role, _numbers, before), (role, _numbers, at) in pairwise(spots):
        if role != "each" and re.search(
            r"[A-Za-z](?![a-z])|[이가과와],? *$", places.FILLER.sub("", rest[before:at])
        ):
            starts.append(at)
    return [clause[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _add(clause: str, sentence: int, claims: Claims, parts: list[Part]) -> None:
    spots, rest = _places(places.FILLER.sub(" ", clause))
    roles = {role: numbers for role, numbers, _at in spots}
    if not roles and not places.GIVES.search(rest):
        return
    known = {item.name for part in parts for items in part.wordings for item in items}
    items = items_in(places.THEN.sub(", ", places.GIVES.sub(" ", rest)), known, claims)
    last = parts[-1] if parts else None
    if roles.keys() - {"each"} or not last:
        rows = roles["rows"][0] if "rows" in roles else _span(*roles["span"]) if "span" in roles else ""
        rows = rows or SEVERAL * bool(roles.keys() & {"from", "each"})
        is_named = any(item.name for item in items)
        omission = None if is_named else 2.0 if items and roles else 0.5
        parts.append(Part([items or [Item(about=rest)]], rows, clause, sentence, omission=omission))
        return
    if not items:
        return
    is_named, was_named = (any(item.name for item in each) for each in (items, last.wordings[-1]))
    is_first_of_case = nouns.CASES.search(last.about)
    follows = places.THEN.search(clause) or is_first_of_case
    if (
        not was_named
        and not follows
        and (is_named or roles or sentence == last.sentence or any(item.amount for item in items))
    ):
        last.wordings.append(items)
        last.about += " " + clause
        last.omission = None if is_named else last.omission
    elif is_named or follows or (roles and not last.rows):
        rows = SEVERAL * bool(roles and not is_first_of_case)
        omission = 2 if is_named else 0.3 * bool(follows)
        parts.append(Part([items], rows, clause, sentence, not is_first_of_case, omission))


def _span(first: str, last: str) -> str:
    if first.isdigit():
        return shifted(last.replace(" ", ""), 1 - int(first))
    # From line N+2 to line N+M+1.
    terms, gone = (each.replace(" ", "").split("+") for each in (last, first))
    if not all(term in terms or term.isdigit() for term in gone):
        return SEVERAL
    offset = sum(int(term) for term in terms if term.isdigit()) - sum(
        int(term) for term in gone if term.isdigit()
    )
    return shifted("+".join(term for term in terms if not term.isdigit() and term not in gone), offset + 1)
