"""A model's two brute forces and two checkers, which test each other until they agree."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from banrye.checking.starting.bench import ModelBench
from banrye.checking.starting.brute_forces import in_dispute, runnable, smallest_dispute, test_on_samples
from banrye.checking.starting.checkers import CheckersDiffer, Panel, reason_of, test_checker
from banrye.checking.starting.orders import Orders
from banrye.errors import BanryeError
from banrye.finder.comparison import Comparison
from banrye.i18n import N_, _
from banrye.languages.sources import Source
from banrye.learning.model.asking import NoReply, Unfit
from banrye.learning.model.prompts import HOW_TO_SETTLE, Brief
from banrye.problems.model_written import SECOND_CHECKER, is_model_written

WITNESSES = 2
_CHECKERS = ("checker.py", SECOND_CHECKER)
_NO_BRUTE_FORCES = N_("the model did not give two brute forces that can be believed: {cause}")
_NO_CHECKERS = N_("several answers are right, and the model gave no checker that can be believed: {cause}")


class Judges:
    def __init__(self, orders: Orders, brief: Brief, earlier: list[Path] | None) -> None:
        """`earlier` holds the model's brute forces so far. It is None where the user has a reference."""
        self._orders, self._brief, self._earlier = orders, brief, earlier

    def order_brute_forces(self) -> None:
        names = filter(self._orders.is_free, map("brute_model_{}.py".format, count(1)))
        for which in () if self._earlier is None else range(len(self._earlier), WITNESSES):
            self._orders.place(next(names), "reference", self._brief.reference(which))

    def order_checkers(self) -> None:
        for which, name in enumerate(_CHECKERS):
            if self._orders.is_free(name):
                self._orders.place(name, "checker", self._brief.checker(which))

    def take(self, bench: ModelBench) -> None:
        while True:
            with self._needed(_NO_CHECKERS):
                checkers = self._checkers(bench)
            try:
                comparison = bench.jury().comparison
                if checkers:
                    comparison = panel = Panel(bench, checkers)
                    panel.test_on_spoilt()
                    bench.problem = replace(bench.problem, checker=checkers[0])
                with self._needed(_NO_BRUTE_FORCES):
                    return self._brute_forces(bench, comparison, checkers)
            except CheckersDiffer as difference:
                with self._needed(_NO_CHECKERS):
                    self._send_back_checkers(bench, difference)

    def _checkers(self, bench: ModelBench) -> list[Source]:
        """Both of the model's, or none where the user has a checker or none is needed."""

        def test(name: str, text: str) -> Source:
            source = bench.built(bench.source(name, text))
            test_checker(bench, source)
            return source

        orders, first = self._orders, _CHECKERS[0]
        if not (first in orders or is_model_written(orders.folder / first)):
            return []
        return [
            orders[name].fit(partial(test, name)) if name in orders else Source.at(orders.folder / name)
            for name in _CHECKERS
        ]

    def _send_back_checkers(self, bench: ModelBench, difference: CheckersDiffer) -> None:
        reason = next(filter(None, map(reason_of, difference.objections)), "")
        rejects = _("It rejects this output, and a checker written apart accepts it.")
        accepts = _("It accepts this output, and a checker written apart rejects it.")
        faults = {
            name: str(bench.unfit(rejects if objection else accepts, reason, difference.example))
            for name, objection in zip(_CHECKERS, difference.objections, strict=True)
        }
        if not self._orders.send_back(faults):
            raise bench.unfit(_("Two checkers, written apart, disagree."), reason, difference.example)

    def _brute_forces(self, bench: ModelBench, comparison: Comparison, checkers: list[Source]) -> None:
        def test(name: str, text: str) -> Source:
            source = runnable(bench, bench.source(name, text))
            test_on_samples(bench, source, comparison)
            return source

        orders = self._orders
        ordered = {name: order for name, order in orders.items() if order.asked == "reference"}
        while True:
            sources = [runnable(bench, Source.at(each)) for each in self._earlier or ()]
            try:
                for name, order in ordered.items():
                    sources.append(order.fit(partial(test, name)))
            except (NoReply, Unfit):
                # One alone accuses nobody. The checkers are not kept: the other's failure may be their fault.
                orders.keep(sources)
                raise
            if not (sources and (dispute := smallest_dispute(bench, sources, comparison))):
                return orders.keep([*checkers, *sources])
            opening = _("Two brute forces, written apart, do not agree on a right answer to this input.")
            yours, other = _("Your program:"), _("The other program:")
            faults = {
                source.path.name: str(bench.unfit(opening, in_dispute(dispute, labels), HOW_TO_SETTLE))
                for source, labels in zip(sources, ([yours, other], [other, yours]), strict=False)
            }
            if not orders.send_back(faults):
                raise bench.unfit(opening, in_dispute(dispute, [_("One:"), other]))

    @contextmanager
    def _needed(self, message: str) -> Iterator[None]:
        try:
            yield
        except (NoReply, Unfit) as fault:
            kept = _("The rest is kept in {folder}. The same command asks again for what is lacking.")
            lines = _(message).format(cause=fault), kept.format(folder=self._orders.folder)
            raise BanryeError("\n".join(lines)) from None
