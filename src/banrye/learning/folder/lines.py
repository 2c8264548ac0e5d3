"""What one line may be, judged by all the lines that stand in its place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from banrye.learning.tree.examples import Token
from banrye.learning.tree.outline import LearntChoice, LearntField, LearntLine, LearntRepeat, SampleRow
from banrye.learning.tree.terms import Operand, Scope, Term, constant, counts, named

_MOST_SINGLES = 12
_MOST_OPTIONS = 12


class Rules(NamedTuple):
    strict: bool  # tokens of one field have one role
    open_ended: bool  # a count may be missing from the input


def readings(
    rows: Sequence[SampleRow], variables: Sequence[Operand], rules: Rules
) -> Iterator[LearntLine | LearntChoice]:
    """Likeliest first. Each is still to be matched against the examples."""
    choice = _choice(rows, variables, rules)
    # `1 x` and `2 l r` also read as a count and that many values.
    is_likelier = choice is not None and len(choice.options) == 2 and not rows[0].tokens[0].read
    if choice and is_likelier:
        yield choice
    yield from _lines(rows, variables, rules)
    if choice and not is_likelier:
        yield choice
    yield from _uncounted(rows, rules)


def fitting(candidates: Sequence[Term], wanted: Sequence[tuple[Scope, int]]) -> Term | None:
    first, first_value = max(wanted, key=lambda each: each[1])
    for term in candidates:
        if term.at(first) == first_value and all(term.at(scope) == value for scope, value in wanted):
            return term
    return None


def numbers_in(line: LearntLine, rows: Sequence[SampleRow]) -> list[Operand]:
    """The line's single fields that hold an integer in each of these matched rows."""
    return [
        each
        for each in line.items
        if isinstance(each, LearntField) and all(each in row.scope for row in rows)
    ]


def by_marker(rows: Sequence[SampleRow]) -> dict[str, list[int]]:
    """The rows' indexes under their first tokens, if those are few enough to be commands."""
    groups: defaultdict[str, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        if not row.tokens or '"' in row.tokens[0].text:
            return {}
        groups[row.tokens[0].text].append(index)
    return dict(sorted(groups.items())) if 2 <= len(groups) <= min(_MOST_OPTIONS, len(rows) // 3) else {}


def option(rows: Sequence[SampleRow], variables: Sequence[Operand], rules: Rules) -> LearntLine | None:
    """The line under `one of` for these rows, which all start with the same token."""
    line = next(_lines([SampleRow(tokens[1:], scope) for tokens, scope in rows], variables, rules), None)
    if line:
        line.marker = rows[0].tokens[0].text
    return line


def _lines(rows: Sequence[SampleRow], variables: Sequence[Operand], rules: Rules) -> Iterator[LearntLine]:
    lengths = {len(row.tokens) for row in rows}
    if len(lengths) > 1:
        yield from _arrays(rows, variables, rules)
        return
    tokens = rows[0].tokens
    if _is_text(rows) and len(tokens) > _MOST_SINGLES:
        return
    recorded = all(each.read and each.read.kind != "line" for each in tokens)
    alike = len({each.role for each in tokens}) == 1
    array_first = len(tokens) > (2 if recorded else 8) and alike
    singles = _fields(rows, range(len(tokens)), rules)
    if singles is not None and not array_first and len(tokens) <= _MOST_SINGLES:
        yield LearntLine(list(singles))
    if len(tokens) > 1 and (alike or len(tokens) > _MOST_SINGLES):
        # A length that never changes agrees with many a term, so only a name will do.
        names = [named(each) for each in variables if not isinstance(each, LearntRepeat)]
        if length := fitting(names, [(row.scope, len(tokens)) for row in rows]):
            yield from _arrays(rows, (), rules, length)
    if array_first or len(tokens) > _MOST_SINGLES:
        yield from _arrays(rows, (), rules, constant(len(tokens)))


def _arrays(
    rows: Sequence[SampleRow], variables: Sequence[Operand], rules: Rules, length: Term | None = None
) -> Iterator[LearntLine]:
    """The simplest line of single fields, then a run of like groups, then more single fields."""
    shortest = min(len(row.tokens) for row in rows)
    head = [LearntField(each.role) for each in rows[0].tokens[: 0 if length else min(shortest, 6)]]
    scopes = [dict(row.scope) for row in rows]
    own: list[LearntField] = []
    found: list[tuple[tuple[int, ...], LearntLine]] = []
    for before in range(len(head) + 1):
        if before:
            column = [row.tokens[before - 1] for row in rows]
            if _field(column, rules) is None:
                break
            if all(each.number is not None for each in column):
                own.insert(0, head[before - 1])
                for scope, each in zip(scopes, column, strict=True):
                    scope[own[0]] = each.number or 0
        for width, after in ((1, 0), (2, 0), (3, 0), (4, 0), (1, 1), (1, 2)):
            spans = [len(row.tokens) - before - after for row in rows]
            if not any(spans) or any(span < 0 or span % width for span in spans):
                continue
            tail = _fields(rows, range(-after, 0), rules)
            columns = _columns(rows, before, after, width, rules)
            if tail is None or not columns:
                continue
            wanted = [(scope, span // width) for scope, span in zip(scopes, spans, strict=True)]
            if count := fitting([length] if length else counts((*own, *variables)), wanted):
                array = LearntRepeat(count, [LearntLine([*columns])], inline=True)
                line = LearntLine([*head[:before], array, *tail])
                found.append(((not count.plain or count.offset != 0, after, before, width), line))
    yield from (line for _, line in sorted(found, key=lambda each: each[0])[:1])


def _choice(rows: Sequence[SampleRow], variables: Sequence[Operand], rules: Rules) -> LearntChoice | None:
    groups = {marker: [rows[at] for at in own] for marker, own in by_marker(rows).items()}
    if not groups or not _fields(rows, range(1), rules):
        return None
    if len({tuple(each.role for each in row.tokens[1:]) for row in rows}) == 1:
        return None
    options = {marker: option(group, variables, rules) for marker, group in groups.items()}
    return LearntChoice({m: line for m, line in options.items() if line}) if all(options.values()) else None


def _up_to_marker(rows: Sequence[SampleRow], rules: Rules) -> Iterator[LearntLine]:
    """A few single fields, and then like groups up to a closing 0 or -1."""
    until, *others = {tuple(each.text for each in row.tokens[-1:]) for row in rows}
    if others or until not in (("0",), ("-1",)):
        return
    # Without the reads, only the lengths tell how wide a group is.
    for width, before in product((1, 2, 3) if rows[0].tokens[0].read else (3, 2, 1), range(3)):
        if all(len(row.tokens) > before and (len(row.tokens) - before - 1) % width == 0 for row in rows):
            head, columns = _fields(rows, range(before), rules), _columns(rows, before, 1, width, rules)
            if head is not None and columns:
                yield LearntLine([*head, LearntRepeat(None, [LearntLine([*columns])], until, inline=True)])
                return


def _uncounted(rows: Sequence[SampleRow], rules: Rules) -> Iterator[LearntLine]:
    """Free text, or as many numbers as the line holds."""
    tokens = [each for row in rows for each in row.tokens]
    if not tokens or (len({len(row.tokens) for row in rows}) == 1 and not _is_text(rows)):
        return
    numbers = [each.number is not None for each in tokens]
    if rules.open_ended and all(numbers):
        yield from _up_to_marker(rows, rules)
    if (_is_text(rows) and _field(tokens, rules)) or (rules.open_ended and not any(numbers)):
        yield LearntLine([LearntField(tokens[0].role, whole_line=True)])
    elif rules.open_ended and all(numbers) and (column := _field(tokens, rules)):
        yield LearntLine([LearntRepeat(None, [LearntLine([column])], inline=True)])


def _is_text(rows: Sequence[SampleRow]) -> bool:
    tokens = [each for row in rows for each in row.tokens]
    whole = all(each.read and each.read.kind == "line" for each in tokens)
    return whole and any(each.number is None for each in tokens)


def _fields(rows: Sequence[SampleRow], positions: range, rules: Rules) -> list[LearntField] | None:
    fields = [_field([row.tokens[at] for row in rows], rules) for at in positions]
    return None if None in fields else [each for each in fields if each]


def _columns(
    rows: Sequence[SampleRow], before: int, after: int, width: int, rules: Rules
) -> list[LearntField]:
    """The fields of the groups that lie between so many tokens at either end, if they have any."""
    columns = [
        _field([each for row in rows for each in row.tokens[at : len(row.tokens) - after : width]], rules)
        for at in range(before, before + width)
    ]
    return [] if None in columns else [each for each in columns if each]


def _field(tokens: Sequence[Token], rules: Rules) -> LearntField | None:
    roles = {each.role for each in tokens}
    return None if rules.strict and len(roles) > 1 else LearntField(tokens[0].role)
