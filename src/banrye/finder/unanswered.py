"""Running a checker where there is no answer. The run counts only if it made no use of the answer's file.

Trying it on several made-up answers would prove nothing: a C++ stream reads a bad one as zeros, in silence,
and a checker may treat just one answer, such as YES, unlike all others.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cached_property

from banrye.finder.helpers import Helpers
from banrye.finder.runner import Runner
from banrye.languages.sources import Source
from banrye.running.runs import CompileError, Run


class Unanswered:
    def __init__(self, checker: Source, helpers: Helpers) -> None:
        self._checker, self._helpers = checker, helpers
        self._threads = threading.local()  # each has a file of its own

    def run(self, ask: Callable[[Runner, str], Run], output: bytes) -> Run | None:
        """`ask` runs a build of the checker, given the answer's path. None where it wanted the answer."""
        run = self._unless_it_reads(self._helpers.runner(self._checker), ask, output)
        if run or not self._sealed:
            return run
        return self._unless_it_reads(self._sealed, ask, output)

    def _unless_it_reads(
        self, runner: Runner, ask: Callable[[Runner, str], Run], output: bytes
    ) -> Run | None:
        # The file holds the output, so that a checker which only measures it finds no fault in that.
        answer = self._helpers.machine.file("no-answer", output or b"\n")
        if not hasattr(self._threads, "tripwire"):
            from banrye.running.tripwire import Tripwire

            self._threads.tripwire = Tripwire(answer)
        self._threads.tripwire.set()
        run = ask(runner, answer)
        return None if self._threads.tripwire.may_have_tripped() else run

    @cached_property
    def _sealed(self) -> Runner | None:
        """A checker that may load the answer, as long as it does not look at it."""
        checker = self._checker
        if not (checker.language.has_text and (sealed := checker.language.rewrites.sealed(checker.text()))):
            return None
        try:
            megabytes = self._helpers.limits(self._checker).megabytes
            return self._helpers.machine.build(checker.varied(sealed), megabytes, "helper")
        except CompileError:
            return None
