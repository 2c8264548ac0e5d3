"""Worst cases of queries, and of how many tests and rows there are."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from banrye.formats.shapes import patterns
from banrye.formats.sizing import EVEN, WIDE
from banrye.formats.worst.roles import END, FEW_KINDS, Roles
from banrye.formats.worst.style import WorstRecipe, highest, lowest
from banrye.i18n import _


def queries(roles: Roles) -> Iterator[WorstRecipe]:
    kinds = max((len(choice.options) for choice in roles.choices), default=0)
    top = patterns.constant(highest)
    if roles.positions:
        yield WorstRecipe(
            _("every query covers the whole range"), top, roles.values, queries=patterns.full_ranges
        )
    for choice in roles.choices[:1] if kinds > 1 else ():
        # What updates add up to is greatest where no row is spent on asking.
        updates = [at for at, each in enumerate(choice.options) if set(each.own_fields) & set(roles.values)]
        for index in sorted(updates, key=lambda at: -len(choice.options[at].own_fields))[:1]:
            label = _("nearly every line is {name}, with the highest values")
            label = label.format(name=" ".join(choice.markers[index]))
            yield WorstRecipe(
                label, top, roles.values, queries=patterns.full_ranges, kinds=patterns.mostly(index)
            )
        yield WorstRecipe(_("all the lines of one kind, then those of the next"), kinds=patterns.in_turn)
    if END in roles.positions.values():
        label = _("pairs that build one long chain in a union-find")
        yield WorstRecipe(label, queries=patterns.one_with_each, kinds=patterns.in_turn)
        yield WorstRecipe(
            _("each row joins a place to the next"), queries=patterns.neighbours, kinds=patterns.in_turn
        )
    for choice in roles.choices[:1] if kinds > 1 else ():
        names = [" ".join(marker) for marker in choice.markers[:FEW_KINDS]]
        for index, name in enumerate(names):
            yield WorstRecipe(
                _("nearly every line is {name}").format(name=name), kinds=patterns.mostly(index)
            )
        for first, then in permutations(range(min(len(names), 4)), 2):
            label = _("many lines {first}, then many lines {second}").format(
                first=names[first], second=names[then]
            )
            yield WorstRecipe(label, kinds=patterns.runs(first, then))
    if roles.positions:
        yield WorstRecipe(_("every query is at the first place"), queries=patterns.constant(lowest))
        yield WorstRecipe(_("every query is at the last place"), queries=patterns.constant(highest))


def sizes(roles: Roles) -> Iterator[WorstRecipe]:
    counts = {key for tests in roles.tests for key in tests.length.names}
    others = [number for number in roles.dimensions if number.key not in counts]
    if roles.tests:
        tiny = {number.name: 1 for number in others}
        yield WorstRecipe(
            _("as many tiny tests as allowed"), patterns.near_top, roles.values, lean=WIDE, caps=tiny
        )
        yield WorstRecipe(_("one huge test among many tiny ones"), lean=WIDE, greedy=True)
        yield WorstRecipe(
            _("many tests of middling size"), patterns.constant(highest), roles.values, lean=EVEN
        )
    of_graphs = {key for graph in roles.graphs for size in graph.sizes() for key in size.names}
    others = [number for number in others if number.key not in of_graphs]
    for number in others[:4] if len(others) > 1 else ():
        label = _("{name} is at its lowest, and all else at its highest").format(name=number.name)
        yield WorstRecipe(
            label, lean=WIDE if not roles.tests else EVEN, caps={number.name: number.domain.least}
        )
    for number in others[1:4]:
        label = _("{name} is in the middle of its range").format(name=number.name)
        yield WorstRecipe(label, caps={number.name: roles.most(number) // 2})
