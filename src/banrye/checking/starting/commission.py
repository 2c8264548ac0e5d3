"""Asking a model for what a folder lacks, and for nothing else: first the inputs, then their judges."""

from __future__ import annotations

import os
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from banrye import files
from banrye.checking.setup import Setup
from banrye.checking.starting.bench import ModelBench
from banrye.checking.starting.drafted import as_sample, drafted_files, unread_line
from banrye.checking.starting.holdings import Holdings
from banrye.checking.starting.judges import WITNESSES, Judges
from banrye.checking.starting.orders import Orders, marked
from banrye.checking.starting.request import Started, Starting, Statement
from banrye.checking.starting.validators import test_validator
from banrye.errors import BanryeError
from banrye.finder.remarks import Remark
from banrye.formats.doubts import count_doubts
from banrye.formats.syntax.marks import is_note, lines_of
from banrye.i18n import _
from banrye.languages.sources import Source
from banrye.learning.model.asking import Asked, LanguageModel, NoReply, Unfit
from banrye.learning.model.differences import with_differences
from banrye.learning.model.formats import tested_format
from banrye.learning.model.prompts import SEVERAL_ANSWERS, Brief
from banrye.problems.model_written import MARK
from banrye.problems.problem import Problem

_FORMAT, _VALIDATOR = "format.txt", "validator.py"


def commissioned(
    request: Starting, started: Started, statement: Statement, holdings: Holdings, needs_checker: bool
) -> Started:
    """Raises BanryeError where no output could be judged without what the model did not give."""
    text = files.read_text(holdings.folder / _FORMAT)
    draft = text if _FORMAT in started.files or _is_bare_draft(text, statement, holdings.folder) else None
    brute_forces, lacks_checker = holdings.models_brute_forces(), holdings.lacks_checker(needs_checker)
    if not (draft or lacks_checker or (brute_forces is not None and len(brute_forces) < WITNESSES)):
        return started

    def asking(asked: Asked, is_correction: bool) -> None:
        request.progress(Remark("asking the model", asked=asked, is_correction=is_correction))

    assert request.model
    model = LanguageModel(request.model, request.folder, request.model_seconds, asking)
    with request.cancel.interrupting(), closing(model), request.cancel.by(model.stop):
        commission = _Commission(request, model, statement, holdings)
        commission.carry_out(draft, lacks_checker)
    return replace(
        started,
        files=tuple(dict.fromkeys([*started.files, *commission.orders.written])),
        remarks=(*started.remarks, *commission.remarks),
        prompts=len(model.asked),
    )


def _is_bare_draft(text: str, statement: Statement, folder: Path) -> bool:
    """An earlier draft with doubts is half a format. If nobody has touched it, replacing it loses nothing."""
    if MARK in text or not (count_doubts(text) and text.endswith(unread_line())):
        return False
    return text == drafted_files(statement, folder, os.listdir(folder))[0][_FORMAT]


class _Commission:
    def __init__(
        self, request: Starting, model: LanguageModel, statement: Statement, holdings: Holdings
    ) -> None:
        self._holdings, self._format = holdings, holdings.folder / _FORMAT
        self._setup = Setup(jobs=1, sandbox=request.sandbox, folder=request.folder, cancel=request.cancel)
        problem = self._problem()
        samples = [each for each in problem.cases if each.input]
        texts = [(each.input, each.output) for each in map(as_sample, samples)]
        self._brief = Brief(statement.text, texts, bool(problem.format and problem.format.call))
        self._samples, self._has_validator = [each.input for each in samples], bool(problem.validator)
        self._has_unread_sentences = bool(problem.draft and problem.draft.sentences)
        self._unstated: list[str] = []  # the lines on which the model's format only quotes a promise
        self._silence: NoReply | None = None
        self.orders, self.remarks = Orders(model, holdings.folder), list[Remark]()
        self._judges = Judges(self.orders, self._brief, holdings.models_brute_forces())

    def carry_out(self, draft: str | None, lacks_checker: bool) -> None:
        if draft:
            self.orders.place(_FORMAT, "format", self._brief.format())
        if draft and self._has_unread_sentences:  # a second reading of what the rules could not read
            self._order_validator()
        self._judges.order_brute_forces()
        if lacks_checker:
            self._judges.order_checkers()
        if draft:
            self._take_format(draft)
        if self.orders.keys() - {_FORMAT}:
            self._take_programs()
        if self._silence and not self.orders.written:
            raise self._silence

    def _problem(self) -> Problem:
        problem = self._setup.problem(self._holdings.folder.absolute(), judged=False)
        checker = self._holdings.checker_beside()
        return replace(problem, checker=Source.at(checker)) if checker else problem

    def _order_validator(self) -> None:
        if not self._has_validator and self.orders.is_free(_VALIDATOR):
            self.orders.place(_VALIDATOR, "validator", self._brief.validator())

    def _take_format(self, draft: str) -> None:
        try:
            text = self.orders[_FORMAT].fit(partial(tested_format, samples=self._samples))
        except (NoReply, Unfit) as fault:
            self._go_without(Remark("format refused", cause=str(fault)), fault)
            if isinstance(fault, Unfit):  # no longer bare, so it is not asked for at every check
                note = _("A language model's format was refused. Delete this line to ask again.")
                self._replace_format(draft, f"{draft}# {note}\n")
            return
        self._unstated = list(filter(is_note, lines_of(text)))
        if self._unstated:
            self._order_validator()
        merged = with_differences(text, draft.removesuffix(unread_line()), self._samples)
        if SEVERAL_ANSWERS in text and self._holdings.may_need_checker():
            self._judges.order_checkers()
        if self._replace_format(draft, marked(merged) + unread_line()):
            self.orders.written.append(_FORMAT)

    def _replace_format(self, old: str, new: str) -> bool:
        """Unless the user has changed it meanwhile."""
        if is_unchanged := files.read_text(self._format) == old:
            files.rewrite(self._format, old, new)
        return is_unchanged

    def _take_programs(self) -> None:
        problem = self._problem()
        with (
            TemporaryDirectory(prefix="banrye-model-") as scratch,
            self._setup.jury(problem) as (jury, _pool),
        ):
            jury.refuse_if_unwritten()
            if _VALIDATOR in self.orders:
                self._take_validator(ModelBench(problem, jury.helpers, Path(scratch)))
            self._judges.take(ModelBench(self._problem(), jury.helpers, Path(scratch)))

    def _take_validator(self, bench: ModelBench) -> None:
        def test(text: str) -> tuple[Source, bool]:
            source = bench.built(bench.source(_VALIDATOR, text))
            return source, test_validator(bench, source)

        try:
            source, forbids_some = self.orders[_VALIDATOR].fit(test)
        except (NoReply, Unfit) as fault:
            self._go_without(Remark("validator refused", cause=str(fault)), fault)
            return
        self.orders.keep([source])
        # One that was never seen to forbid anything may not know of these promises, so they stay doubts.
        if forbids_some and self._unstated and _FORMAT in self.orders.written:
            old, label = files.read_text(self._format), "# " + _("Left to validator.py:")
            lines = (label + each.strip()[1:] if each in self._unstated else each for each in lines_of(old))
            self._replace_format(old, "\n".join(lines))

    def _go_without(self, remark: Remark, fault: BanryeError) -> None:
        self.remarks.append(remark)
        if isinstance(fault, NoReply):
            self._silence = fault
