"""Where a wrong value came from: a few steps of the run on the counterexample, with their values.

Which steps to show is a guess. What is said of each one was seen, in a run with the same output.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from math import inf

from banrye.diagnosis.causes import quoted
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.repair.history import History, WatchedStep
from banrye.diagnosis.repair.links import Link, Links
from banrye.finder.judge import Trial
from banrye.finder.parting import Piece, first_unlike, pieces
from banrye.finder.remarks import Remark
from banrye.languages.common import syntax
from banrye.languages.common.repair.watching import TESTING, Watches, WatchPoint
from banrye.languages.common.syntax import Node
from banrye.languages.sources import Source

_MOST_LINES, _MOST_RUNS, _MOST_VALUES, _MOST_UNRUN = 5, 3, 8, 2  # that are shown
_LONGEST_TOKEN = 30


def origin_of(
    failure: Trial, watches: Watches, history: History, source: Source, decisive: WatchedStep | None = None
) -> Finding:
    """Had the `decisive` test gone the other way, the output would have been right."""
    origin = _Origin(watches, history, source, decisive)
    if watches.program.is_called:
        return origin.of_the_result()
    wrong = _wrong_piece(failure)
    return origin.of_a_value(wrong) if wrong else origin.of_the_end()


def _wrong_piece(failure: Trial) -> Piece | None:
    """None where the output stops short. A checker names no place, so the answer has to."""
    output = failure.run.output
    parting = failure.objection.parting() if failure.objection else None
    parting = parting or first_unlike(failure.expected or b"", output, lambda a, b: a.text == b.text)
    start = 0 if not parting else parting.given.start if parting.given else len(output)
    return next((each for each in pieces(output) if start < each.start + len(each.text)), None)


class _Origin:
    def __init__(
        self, watches: Watches, history: History, source: Source, decisive: WatchedStep | None
    ) -> None:
        self._decisive = decisive
        self._watches, self._history, self._source = watches, history, source
        self._links = Links(watches, history)

    def of_a_value(self, wrong: Piece) -> Finding:
        token = wrong.text.decode(errors="replace")
        shown = token[:_LONGEST_TOKEN] + "…" * (len(token) > _LONGEST_TOKEN)
        return self._finding(
            Remark("steps to a value", value=shown), self._history.printer_of(wrong.start), token
        )

    def of_the_result(self) -> Finding:
        last = next((each for each in reversed(self._history.steps) if each.point.is_return), None)
        return self._finding(
            Remark("steps to the result"), last, self._history.output.decode(errors="replace").strip()
        )

    def of_the_end(self) -> Finding:
        """Where the output stops short: what ended the run early, or else what printed and what did not."""
        steps, prints = self._history.steps, re.compile(self._watches.program.prints)
        last, node = steps[-1], steps[-1].point.node
        leaves_main = last.point.is_return and syntax.function_name(node.enclosing(syntax.FUNCTION)) == "main"
        if (last.point.has_after and not last.ended) or (leaves_main and node.enclosing({"if_statement"})):
            return self._finding(Remark("steps to the end"), last, "")
        printed = next((each for each in reversed(steps) if prints.match(each.point.node.text)), None)
        printing = [each for each in self._watches.points if prints.match(each.node.text)]
        return self._finding(Remark("steps to the end"), printed, "", printing)

    def _finding(
        self, heading: Remark, last: WatchedStep | None, value: str, awaited: Sequence[WatchPoint] = ()
    ) -> Finding:
        """Those of the `awaited` that never ran are named."""
        links = list(self._links.back_from(last, value)) if last else []
        unrun = [
            each for each in (*awaited, *self._other_assignments(links)) if not self._history.has_run(each)
        ]
        unrun = list({each.node.line: each for each in unrun}.values())[:_MOST_UNRUN]
        chosen = self._chosen(links, next(map(self._barring, unrun), None))
        test = self._decisive
        if test and not (chosen and chosen[0][0].step is test):
            chosen = [runs for runs in chosen if runs[0].step.line != test.line or runs is chosen[0]]
            chosen.insert(1, [Link(test)])
        del chosen[_MOST_LINES - len(unrun) :]
        chosen[1:] = (it for it in chosen[1:] if it[0].step.point.is_test or any(_values_of(it[0])))
        if len(chosen) == 1 and not test and not any(_values_of(chosen[0][0])):
            chosen = []
        said = [heading] * bool(chosen)
        for runs in sorted(chosen, key=lambda runs: runs[0].step.ended or runs[0].step.began):
            said += quoted(self._source, runs[0].step.line)
            said += (each for link in reversed(runs) for each in _values_of(link))
            said += [Remark("decides")] * (runs[0].step is test)
        said += (Remark("never runs", line=each.node.line, text=each.node.text) for each in unrun)
        lines = [runs[0].step.line for runs in chosen[1:] + chosen[:1]] + [each.node.line for each in unrun]
        return Finding(said=tuple(said), lines=tuple(dict.fromkeys(lines)), has_steps=bool(chosen))

    def _other_assignments(self, links: list[Link]) -> list[WatchPoint]:
        """Where the value is only the one that a plain variable began with."""
        first = links[-1] if links else None
        kept = first and (first.unset or first.gave)
        if not (kept and kept.name.isidentifier()) or any(
            it.gave and it.gave.holder == kept.holder for it in links[:-1]
        ):
            return []
        return self._watches.assignments(kept.holder) or []

    def _barring(self, unrun: WatchPoint) -> WatchedStep | None:
        """The last test that kept the run from it: of a statement around it, or of a jump before one."""
        for owner in (unrun.node, *unrun.node.ancestors()):
            earlier = (it for it in owner.parent.parts if it.end <= owner.start) if owner.parent else ()
            for each in (owner, *filter(_may_jump, reversed(list(earlier)))):
                if each.kind in TESTING and (test := self._links.last_test_of(each, inf)):
                    return test
        return None

    def _chosen(self, links: list[Link], barring: WatchedStep | None) -> list[list[Link]]:
        """Each line's runs, the latest first. The line that printed leads, and the most telling follow."""
        # A step that left a value as it was, such as most runs of `best = max(best, x)`, shows nothing.
        links = [
            link for link, earlier in zip_longest(links, links[1:]) if not _changes_nothing(link, earlier)
        ]
        by_line = {link.step.line: [link] for link in links[:1]}
        for later, link in pairwise(links):
            runs = by_line.setdefault(link.step.line, [])
            if not runs or (runs[-1] is later and len(runs) < _MOST_RUNS):
                runs.append(link)
        ordered = list(by_line.values())
        ordered[1:] = sorted(ordered[1:], key=lambda runs: runs[0].is_copy)
        # What was counted or kept depends on the test that let it be.
        telling = next((runs[0].step for runs in ordered[1:2] if not runs[0].step.point.is_test), None)
        if (test := barring or (telling and self._links.test_before(telling))) and test.line not in by_line:
            ordered.insert(1 if barring else 2, [Link(test)])
        return ordered


def _may_jump(statement: Node) -> bool:
    jumps = (each for each in statement.walk() if each.kind in syntax.JUMP)
    return statement.kind == "if_statement" and any(jumps)


def _changes_nothing(link: Link, earlier: Link | None) -> bool:
    return bool(earlier and link.gave and link.gave.is_plain and link.gave == earlier.gave)


def _values_of(link: Link) -> Iterator[Remark]:
    given = [(each.name, each.text) for each in link.step.at_start if each.text]
    gave = [(link.gave.name, link.gave.text)] if link.gave and link.gave.text else []
    if given or gave:
        yield Remark("step's values", given=list(dict.fromkeys(given))[:_MOST_VALUES], gave=gave)
    if link.unset and not (link.gave and link.gave.holder == link.unset.holder):
        yield Remark("never assigned", name=link.unset.name)
