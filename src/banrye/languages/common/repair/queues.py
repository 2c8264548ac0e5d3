"""A search that marks a place when it leaves the queue, so that until then it can join again and again."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, together
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.syntax import Node

_JOINING = r"(?:{0}\.(?:push|append|add|offer|emplace|put)\w*\(|(?:\w+\.)?heappush\({0}\b)"
_ASKING = r"{0}\.(?:has|contains|count|find)\(.+\)"
_LEAVING = re.compile(r"(\w+)\.(?:pop|poll|shift|remove|get\(\))|heappop\((\w+)")


class LateMark(NamedTuple):
    line: int
    in_time: Edit  # which makes the mark where the place joins the queue


def late_marks(program: EditableProgram) -> Iterator[LateMark]:
    for loop in (each for each in program.live_nodes() if each.kind == "while_statement"):
        if not (leaving := _LEAVING.search(program.code, loop.start, loop.end)):
            continue
        statements = [each for each in loop.walk() if each.kind == "expression_statement"]
        joins = [
            each for each in statements if re.match(_JOINING.format(leaving[1] or leaving[2]), each.text)
        ]
        for mark in (each for each in statements if joins and each.enclosing(syntax.LOOP) is loop):
            places = [
                edit
                for join in joins
                if (statement := _for_the_next(mark, join, loop))
                for edit in program.before(join, statement, 0)
            ]
            if places:
                yield LateMark(mark.line, together(places, 0))


def _for_the_next(mark: Node, join: Node, loop: Node) -> str | None:
    """The same mark, on the place that is asked about last before it joins."""
    if not mark.parts or mark.parent is join.parent:
        return None
    change, adding = mark.parts[0], re.match(r"(\w+)\.(?:add|insert)(?=\()", mark.text)
    between = (each for each in loop.walk() if mark.end <= each.start and each.end <= join.start)
    for asked in reversed([each for test in filter(syntax.is_condition, between) for each in test.walk()]):
        if adding and asked.operator in ("in", "not in") and asked.parts[-1].text == adding[1]:
            return f"{adding[0]}({asked.parts[0].text})"
        if adding and re.fullmatch(_ASKING.format(adding[1]), asked.text) and asked.kind in syntax.CALL:
            return adding[0] + asked.parts[-1].text
        if change.operator == "=" and _is_another_cell(asked, change.parts[0]):
            return asked.text + mark.whole[change.parts[0].end : change.end]
    return None


def _is_another_cell(node: Node, cell: Node) -> bool:
    is_row = node.parent and node.within in syntax.INDEXING and node is node.parent.parts[0]
    is_whole = {node.kind, cell.kind} <= syntax.INDEXING and not is_row
    return is_whole and syntax.base_of(node).text == syntax.base_of(cell).text and node.text != cell.text
