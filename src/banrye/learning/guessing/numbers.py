"""Promises about one number: tighter bounds, values left out, and ties to earlier numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import gcd

from banrye.learning.tree.outline import HIGH, LOW, LearntField, Place
from banrye.learning.tree.render import Promise
from banrye.learning.tree.seen import values, variables_of
from banrye.learning.tree.terms import Operand, Term, constant, named, remainder, share, terms

NO_LOOPS = frozenset({"loopless"})
_YEARS = range(1001, 10001)
_USUAL_TERMS = {"2*{0}", "{0}*{0}", "{0}*({0}-1)/2", "{0}*({0}-1)", "{0}/2", "({0}+1)/2", "2^{0}"}
_USUAL_TERMS |= {"{0}*{1}", "{0}+{1}", "{1}-{0}"}


def of_number(
    place: Place, field: LearntField, limits: Sequence[int], sizes: set[Operand]
) -> Iterator[Promise]:
    seen = values(field)
    numbers = [number for _scope, number in seen]
    least, most = min(numbers), max(numbers)
    low, high = field.sides[LOW].number, field.sides[HIGH].number
    # A read is often loose enough to let the closing line in, and the real bound is checked later.
    for bound in {least, *(n for n in (0, 1, 2, 3) if n < least), *(-n for n in limits if -n <= least)}:
        if low is not None and low < bound and (bound <= low + 3 or bound in (0, 1) or abs(bound) in limits):
            yield Promise(field, "low", term=constant(bound))
    if field.kind == "real":
        return
    caps = [cap for limit in limits for cap in (limit - 1, limit) if cap >= most and limit > 1]
    if field not in sizes or most + 1 == high:
        for cap in sorted({*caps[:4], *([most] if most + 1 == high else [])}):
            if high is not None and cap < high:
                yield Promise(field, "high", term=constant(cap))
    row = place.repeats[-1].columns if place.repeats else []
    is_head = len(row) > 1 and field is row[1]
    variables = variables_of(place, seen)[::-1]
    for term in _relations(variables, [limit for limit in limits if limit >= max(most, 10)][:3]):
        gaps = [number - term.at(scope) for scope, number in seen]
        ends = is_head and term.variables == (row[0],)
        is_near = (
            term.plain and isinstance(term.variables[0], LearntField) and max(gaps) >= -1 and most - least > 1
        )
        if max(gaps) <= 0:
            for offset in (0, -1)[: 1 + (max(gaps) < 0 and term.plain)]:
                yield Promise(field, "high", term=term.plus(offset), far_fetched=not is_near)
        if term.plain and min(gaps) >= -1 and isinstance(term.variables[0], LearntField):
            for offset in (0, 1)[: min(gaps) + 1] or (-1,):
                traits = NO_LOOPS | {"ordered"} if ends and offset == 1 else frozenset()
                habit, is_far = ("after", "later", "")[offset], min(gaps) > 1
                yield Promise(field, "low", "", term.plus(offset), None, traits, is_far, habit=habit)
        if term.plain and 0 not in gaps:
            traits, is_far = NO_LOOPS if ends else frozenset(), not (ends and min(gaps) < 0 < max(gaps))
            yield Promise(field, "except", "", term, None, traits, is_far, habit="apart")
    if least < 0 < most and 0 not in numbers:
        yield Promise(field, "except", term=constant(0), habit="never zero")
    stride = gcd(*(number - least for number in numbers))
    for step in dict.fromkeys([2, stride]):
        if low is not None and stride > 1 and stride % step == 0:
            yield Promise(field, "word", f"step {step}", constant(low + (least - low) % step))
    if least > 1 and len(set(numbers)) > 3 and all(n in (2, 3) or (n % 2 and n % 3) for n in numbers):
        yield Promise(field, "word", "prime")
    if 2 <= len(set(numbers)) <= 8 and most - least >= len(set(numbers)) and len(numbers) > 40:
        yield Promise(field, "spelling", " or ".join(map(str, sorted(set(numbers)))))
    if least in (-1, 0) and field not in sizes and least + 1 not in numbers:
        yield Promise(field, "except", term=constant(least + 1))
    yield from _of_pairs(place, field)


def of_date(
    place: Place, field: LearntField, limits: Sequence[int], highest: Callable[[LearntField], int | None]
) -> Iterator[Promise]:
    """A year, a month and a day are known by their upper bounds. The field is the last of them."""
    beside = [each for each in place.line.items if isinstance(each, LearntField)] if place.line else []
    own = beside[: beside.index(field) + 1][-3:] if field in beside else []
    months, days = ([each for each in own if highest(each) == most] for most in (12, 31))
    years = [each for each in beside if each.kind == "integer" and (highest(each) or 0) in _YEARS]
    year = [each for each in own if each in years][-1:]
    if months and days and bool(year) == bool(years) and field in (*year, months[-1], days[-1]):
        said = [str(each) for each in limits if each in _YEARS and not year]
        for name in [each.name for each in year] or ["2000", *(said[:1] or ["2001"])]:  # a leap year first
            text = f"date({name}, {months[-1].name}, {days[-1].name})"
            yield Promise(field, "where", text, after=place.line, habit="date")


def of_summaries(place: Place, field: LearntField, columns: Sequence[LearntField]) -> Iterator[Promise]:
    """Ties between a number and the whole of an earlier array or column."""
    for column in columns[-3:] if place.line and not (place.repeats and place.repeats[-1].inline) else ():
        if column.kind == field.kind == "integer" and column not in place.earlier:
            most, total = Term("max({0})", int, (column,)), f"{field.name} <= sum({column.name})"
            for slot, term in (("low", most.plus(1)), ("low", most), ("high", most)):
                yield Promise(field, slot, term=term, far_fetched=True)
            yield Promise(field, "where", total, after=place.line, far_fetched=True)


def _relations(variables: Sequence[Operand], caps: Sequence[int]) -> Iterator[Term]:
    yield from map(named, variables)
    numbers = [each for each in variables if isinstance(each, LearntField)]
    yield from (term for term in terms(numbers[:3]) if term.template in _USUAL_TERMS)
    for variable in numbers[:1]:
        for cap in caps:
            yield from (share(cap, variable), remainder(cap, variable))


def _of_pairs(place: Place, field: LearntField) -> Iterator[Promise]:
    """Conditions on this number and those just before it."""
    if place.line is None or (place.repeats and place.repeats[-1].inline):
        return
    names = [each.name for each in [*place.earlier, field] if each.kind == "integer"]
    conditions = []
    if len(names) > 1:
        a, b = names[-2:]
        conditions += [f"{a} % max(1, {b}) = 0", f"{b} % max(1, {a}) = 0"]
    if len(names) > 3:
        x1, y1, x2, y2 = names[-4:]
        conditions.append(f"{x1} != {x2} or {y1} != {y2}")
    yield from (Promise(field, "where", text, after=place.line, far_fetched=True) for text in conditions)
