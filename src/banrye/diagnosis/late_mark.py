"""A queue that swells, as a place is marked only when it leaves: with an earlier mark, the input passes."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from banrye.diagnosis import undefined_behaviour
from banrye.diagnosis.causes import cause
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding, Named
from banrye.finder.remarks import Remark
from banrye.languages.common import syntax

_BUILDS = 2
_SHARE = 0.25  # of the time limit: an edit that only just passes has not removed the repeats


def examine(evidence: Evidence) -> Finding:
    source, text = evidence.source, evidence.text
    if not source.language.repairs or len(text) > syntax.MAX_CHARACTERS:
        return Finding()
    # Most checks pass, and should not pay for loading these.
    from banrye.diagnosis.repair.partial import Edited
    from banrye.diagnosis.repair.proof import Proof, can_prove
    from banrye.languages.common.repair.queues import late_marks

    program = source.language.parsed(text, is_called=bool(source.harness))
    for line, edit in islice(late_marks(program), _BUILDS * program.takes_statements):
        edited = Edited(replace(source, edited=edit.applied(text)), edit.changes(text))
        judge = evidence.build(edited.source)
        trial = judge and judge.try_again(evidence.failure, _SHARE * judge.limits.seconds)
        if not (trial and trial.verdict == "passed"):
            continue
        proof = Proof(evidence, edited, care=1)
        if can_prove(evidence):
            proof.run([], [])
        named = Named("late-mark", Remark("late mark"))
        if proof.has_passed_the_small:
            found, fix = cause(named, source, line), proof.finding()
            return fix._replace(mistake=named, said=found.said + fix.said, lines=found.lines + fix.lines)
        if not proof.defeat:
            return cause(named, source, line, Remark("edit passes this", changes=edited.lines))
    return Finding()


EXPERIMENT = Experiment(
    examine, "cause", (undefined_behaviour.EXPERIMENT,), ("time_limit", "memory_limit"), ("late-mark",)
)
