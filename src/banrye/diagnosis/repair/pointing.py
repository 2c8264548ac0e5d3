"""Where to look when no edit is a fix: the steps of the run, a test that decides it, and a suspect line."""

from __future__ import annotations

import re
from functools import cached_property

from banrye.diagnosis.causes import quoted
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.repair.bench import EditBench
from banrye.diagnosis.repair.grades import Suspect
from banrye.diagnosis.repair.history import History, history_of
from banrye.diagnosis.repair.origin import origin_of
from banrye.diagnosis.repair.turns import Decisive, decisive_tests
from banrye.finder import diagnosis_effort
from banrye.finder.remarks import Remark
from banrye.languages.common import syntax
from banrye.languages.common.repair.program import ParsedProgram


class Pointer:
    def __init__(self, evidence: Evidence, bench: EditBench) -> None:
        self._evidence, self._bench, self._failure = evidence, bench, evidence.failure

    def finding(self, suspect: Suspect | None) -> Finding:
        evidence = self._evidence
        # A cause or a crash points more surely.
        if any(each.lines for each in evidence.findings):
            return Finding() if evidence.mistake else self._steps()
        origin = self._steps()
        if not suspect or (origin.said and _says_a_constant(self._bench.switches.program, suspect.line)):
            return origin
        if suspect.is_clear and not origin.said:
            origin = Finding(
                said=(Remark("edits point at", line=suspect.line), *quoted(evidence.source, suspect.line))
            )
        return origin._replace(lines=(suspect.line, *origin.lines)) if origin.said else origin

    @cached_property
    def decisive(self) -> Decisive | None:
        """To be asked for only once the bench has run some edits."""
        if not self._history:
            return None
        until = self._evidence.pipeline.effort.allow_seconds(diagnosis_effort.TURNING)
        tests = decisive_tests(self._bench, self._failure, self._history, until)
        # The earlier ones are often deep in a library, where any change changes the answer.
        return max(reversed(tests), key=lambda each: each.share, default=None)

    @cached_property
    def _history(self) -> History | None:
        run = self._bench.watched(self._failure) if self._failure.verdict == "wrong_answer" else None
        return run and history_of(self._failure, self._bench.switches.watches, run)

    def _steps(self) -> Finding:
        if not self._history:
            return Finding()
        watches, test = self._bench.switches.watches, self.decisive
        return origin_of(self._failure, watches, self._history, self._evidence.source, test and test.step)


def _says_a_constant(program: ParsedProgram, line: int) -> bool:
    """Another constant there mends many failures, but the fault is in the test that led to it."""
    own = [each for each in program.nodes if each.line == line]
    prints = any(re.match(program.prints, each.text) for each in own if each.kind in syntax.SIMPLE_STATEMENT)
    return prints and not any(map(program.variable, own))
