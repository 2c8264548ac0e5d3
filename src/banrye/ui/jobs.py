"""One check, or one run of samples or of a typed input, and what there is to show of it so far."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from banrye import i18n, library
from banrye.checking import events
from banrye.checking.setup import Setup
from banrye.checking.starting import Started, Starting, drafted_folder, read_statement, with_users_model
from banrye.checking.typed_input import judge_typed
from banrye.errors import BanryeError, explained
from banrye.finder.cancelling import Cancel
from banrye.finder.remarks import Remark
from banrye.i18n import _, speaking
from banrye.views.account import Report, Reporter
from banrye.views.sample_account import SampleReport, sample_report

Errand = Literal["check", "samples", "input"]
LOCALES = ("en", "ko")
_PULSE = 0.1  # seconds between two pieces of news on the search
_SHOWN = (events.Failed, events.Reduced, events.Doubted, events.Settled, events.Diagnosed)


class WorkOrder(NamedTuple):
    errand: Errand
    problem: str
    solution: str
    options: dict[str, Any]  # the library's
    statement: Path | None = None  # to draft the format from, first
    typed: str = ""
    budget: float | None = None


@dataclass(frozen=True)
class Snapshot:
    """It never changes, so a request can render it while the job goes on."""

    reports: dict[str, Report] = field(default_factory=dict)  # by locale, so the page can change language
    samples: SampleReport | None = None
    started: Started | None = None
    conclusion: Remark | None = None  # on a search in which nothing failed
    error: BanryeError | OSError | None = None
    ending: Literal["", "finished", "stopped"] = ""
    stamp: str = ""  # that no other has

    @property
    def is_empty(self) -> bool:
        """It was stopped before it had found anything."""
        return self.ending == "stopped" and not (
            self.samples or any(each.input is not None for each in self.reports.values())
        )


class PageJob:
    def __init__(self, order: WorkOrder, news: Callable[[], None]) -> None:
        self.order, self.cancel, self._news = order, Cancel(), news
        self.locale = i18n.language()
        self.stage, self.runs, self.spent = "waiting", 0, 0.0
        self.step: Remark | None = None  # of a model's work on the draft
        self.basis: dict[str, str] | None = None  # the versions of the files that it read
        self.showing: Snapshot | None = None
        self._so_far = Snapshot()
        self._reporters: dict[str, Reporter] = {}
        self._told_at = 0.0

    @property
    def is_over(self) -> bool:
        is_withdrawn = self.cancel.is_asked and self.stage == "waiting"
        return is_withdrawn or bool(self.showing and self.showing.ending)

    def run(self, versions: Callable[[], dict[str, str]]) -> None:
        error: BanryeError | OSError | None = None
        try:
            if not self.cancel.is_asked:
                speaking(self.locale, partial(self._work, versions))
        except KeyboardInterrupt:  # how the library says that it was cancelled
            pass
        except Exception as raised:
            error = speaking(self.locale, partial(explained, raised))
        self.basis = self.basis or versions()
        if self.cancel.is_asked:
            self._show(ending="stopped")
        else:
            self._show(ending="finished", error=error)

    def _work(self, versions: Callable[[], dict[str, str]]) -> None:
        order = self.order
        if order.statement:
            self._draft(order.statement)
        self.basis = versions()
        self._progress("build" if order.errand == "check" else "run")
        options = {**order.options, "cancel": self.cancel}
        if order.errand == "check":
            listeners: dict[str, Any] = {"events": self._read, "progress": self._progress}
            library.check(
                order.problem, order.solution, budget=order.budget, stepping=True, **listeners, **options
            )
        elif order.errand == "samples":
            self._so_far = replace(
                self._so_far, samples=library.test(order.problem, order.solution, **options)
            )
        else:
            told: list[events.Event] = []
            judge_typed(Setup(**options), order.problem, order.solution, order.typed, _("input"), told.append)
            self._so_far = replace(self._so_far, samples=sample_report(told))

    def _draft(self, statement: Path) -> None:
        """As `check --from` does, so with the model that the user's settings name."""
        order, root = self.order, self.order.options["folder"]
        self._progress("draft")
        request = with_users_model(
            Starting(root, self.cancel, order.options["sandbox"], progress=self._stepped)
        )
        folder, has_reference = statement.parent.relative_to(root), "reference" in order.options
        started = drafted_folder(
            request, read_statement(statement), folder, solution=order.solution, has_reference=has_reference
        )
        self._so_far = replace(self._so_far, started=started)

    def _stepped(self, step: Remark) -> None:
        self.step = step
        self._news()

    def _progress(self, stage: str, runs: int = 0, spent: float = 0.0) -> None:
        is_new = stage != self.stage
        self.stage, self.runs, self.spent = stage, runs, max(self.spent, spent)
        if is_new or time.monotonic() > self._told_at + _PULSE:
            self._told_at = time.monotonic()
            self._news()

    def _read(self, event: events.Event) -> None:
        def read_in(locale: str) -> None:
            if isinstance(event, events.Began):
                self._reporters[locale] = Reporter(event)
            elif locale in self._reporters:
                self._reporters[locale].read(event)

        for locale in LOCALES:
            speaking(locale, partial(read_in, locale))
        if isinstance(event, events.NothingFailed):
            self._so_far = replace(self._so_far, conclusion=event.detail)
        if isinstance(event, _SHOWN) and not (isinstance(event, events.Diagnosed) and not any(event.finding)):
            self._show()
            self._news()

    def _show(self, **changes: Any) -> None:
        reports = {
            locale: replace(each.report, findings=[*each.report.findings], warnings=[*each.report.warnings])
            for locale, each in self._reporters.items()
        }
        self.showing = replace(self._so_far, reports=reports, stamp=str(time.time_ns()), **changes)
