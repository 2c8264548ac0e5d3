"""Where to look when no edit is a fix: the steps of the run, a test that decides it, and a suspect line."""

from __future__ import annotations

from banrye.diagnosis.causes import quoted
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.findings import Finding
from banrye.diagnosis.repair.bench import EditBench
from banrye.diagnosis.repair.grades import Suspect
from banrye.diagnosis.repair.history import history_of
from banrye.diagnosis.repair.origin import origin_of
from banrye.diagnosis.repair.turns import decisive_tests
from banrye.finder import diagnosis_effort
from banrye.finder.remarks import Remark


def without_a_fix(evidence: Evidence, bench: EditBench, suspect: Suspect | None) -> Finding:
    origin = _steps(evidence, bench, suspect)
    # A cause or a crash points more surely.
    if not suspect or any(each.lines for each in evidence.findings):
        return origin
    if suspect.is_clear and not origin.said:
        origin = Finding(
            said=(Remark("edits point at", line=suspect.line), *quoted(evidence.source, suspect.line))
        )
    return origin._replace(lines=(suspect.line, *origin.lines)) if origin.said else origin


def _steps(evidence: Evidence, bench: EditBench, suspect: Suspect | None) -> Finding:
    failure, watches = evidence.failure, bench.switches.watches
    run = bench.watched(failure) if failure.verdict == "wrong_answer" and not evidence.mistake else None
    if not (history := run and history_of(failure, watches, run)):
        return Finding()
    tests = decisive_tests(
        bench, failure, history, evidence.pipeline.effort.allow_seconds(diagnosis_effort.TURNING)
    )
    best = max(tests, key=lambda each: each.share, default=None)
    return origin_of(failure, watches, history, evidence.source, best and best.step)
