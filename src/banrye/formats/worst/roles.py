"""What each field of a format seems to be for, which decides the worst cases worth making."""

from __future__ import annotations

from collections.abc import Mapping

from banrye.formats.base.terms import ELEMENT, HEAD, TAIL
from banrye.formats.conditions.where import Where
from banrye.formats.constructs.array import ArrayField
from banrye.formats.constructs.block import Block
from banrye.formats.constructs.choice import choices_in
from banrye.formats.constructs.construct import Field, NumberField
from banrye.formats.constructs.graph import EdgeList
from banrye.formats.constructs.row_rules import unique_sets
from banrye.formats.plan import Plan

START, END, POINT = "start", "end", "point"
FEW_KINDS = 10  # of cell or of line, for each to be worth a case of its own
_KINDS = 4


class Roles:
    def __init__(self, plan: Plan, caps: Mapping[str, int]) -> None:
        self.plan, self.caps = plan, caps
        self.dimensions = [number for number in plan.numbers if number.dimension]
        self._size_keys = {number.key for number in self.dimensions}
        self.graphs = [repeat for repeat in plan.repeats if isinstance(repeat, EdgeList)]
        self.choices = choices_in(plan.parts)
        self.tests = [r for r in plan.repeats if any(plan.block_of[n] is r.body for n in self.dimensions)]
        sequences = [part for part in plan.parts if isinstance(part, ArrayField)]
        in_rows = {
            field for repeat in plan.repeats if repeat not in self.tests for field in repeat.body.own_fields
        }
        self.grids = [
            each for each in sequences if each in in_rows and not each.free and each.length.most > 2
        ]
        self.words = [each for each in sequences if each.domain.spelling.labels]
        self.arrays = [each for each in sequences if each.domain.spelling.numeric]
        self.pointers = [
            each for each in self.arrays if self.is_position(each) or ELEMENT in each.domain.uses
        ]

        blocks = [r.body for r in plan.repeats if r not in self.tests]
        blocks += [option for choice in self.choices for option in choice.options]
        self.columns = [number for block in blocks for number in self._free_numbers(block)]
        self.positions = {number: role for block in blocks for number, role in self._positions(block).items()}
        # A row that begins with one of a few values, and goes on with places, has its kind there.
        firsts = [
            row[0] for row in map(self._free_numbers, blocks) if any(n in self.positions for n in row[1:])
        ]
        self.kinds = [
            n for n in firsts if n not in self.positions and n.domain.most - n.domain.least < _KINDS
        ]
        self.singles = [
            number for number in plan.numbers if not number.dimension and number.name not in (TAIL, HEAD)
        ]
        self.singles = [number for number in self.singles if number not in self.columns]
        self.tokens = [column for column in self.columns if column.domain.spelling.labels]
        self.values: list[Field] = [
            *self.arrays,
            *(
                column
                for column in self.columns
                if column not in self.positions and column.domain.spelling.numeric
            ),
        ]
        rules = [rule for part in plan.parts if isinstance(part, Where) for rule in part.rules()]
        totals = [rule.lookup for rule in rules if rule.lookup and rule.lookup.total]
        added = {lookup.subject.field for lookup in totals if lookup.subject}
        self.summed = [field for field in self.values if field in added or field.name in plan.summed]
        # Where rows must differ, one column that does lets the others keep their pattern.
        self.apart = {
            fields[-1]
            for repeat in plan.repeats
            for fields in unique_sets(repeat)
            if fields and fields[-1].scalar
        }

    def is_position(self, field: Field) -> bool:
        """Whether it counts up to a dimension, as an index or a vertex does."""
        return not field.domain.high.names.isdisjoint(self._size_keys)

    def is_vertex(self, field: Field) -> bool:
        return any(not field.domain.high.names.isdisjoint(graph.vertices.names) for graph in self.graphs)

    def is_per_vertex(self, field: Field) -> bool:
        """Whether it is an array or a column with one value for each vertex."""
        holders = [
            field,
            *(r for r in self.plan.repeats if field in r.body.own_fields and r not in self.graphs),
        ]
        counts = [size.names for holder in holders for size in holder.sizes() if size.names]
        return any(graph.vertices.names in counts for graph in self.graphs)

    def most(self, field: Field) -> int:
        cap = self.caps.get(field.name)
        return (
            field.domain.most
            if cap is None
            else min(field.domain.most, cap * 10**field.domain.spelling.decimals)
        )

    def _free_numbers(self, block: Block) -> list[NumberField]:
        numbers = [field.numbers()[0] for field in block.own_fields if field.scalar]
        return [number for number in numbers if not number.dimension and number.name not in (TAIL, HEAD)]

    def _positions(self, block: Block) -> dict[NumberField, str]:
        """The columns that say where a query acts: the ends of a range, or a single place."""
        numbers = self._free_numbers(block)
        roles: dict[NumberField, str] = {}
        for end in numbers:
            for start in numbers:
                if start.key in end.domain.low.names:
                    roles |= {start: START, end: END}
        # Two columns that count up to the same name are places too, though that name is no length.
        tops = [number.domain.high.names for number in numbers if number.domain.high.names]
        loose = [
            n
            for n in numbers
            if n not in roles and (self.is_position(n) or tops.count(n.domain.high.names) > 1)
        ]
        half = len(loose) // 2
        for index, number in enumerate(loose):
            roles[number] = START if index < half else END if index < 2 * half else POINT
        return roles
