"""Other text beside the answer: with some printing silenced, the program passes."""

from __future__ import annotations

import re

from banrye.diagnosis import output_format
from banrye.diagnosis.causes import cause
from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.experiment import Experiment
from banrye.diagnosis.findings import Finding, Named
from banrye.finder.judge import Trial
from banrye.finder.remarks import Remark
from banrye.languages.common.edits import Edit, Variant, line_at, spliced

_TRIES_INTERPRETED, _TRIES_COMPILED = 12, 3
_SINGLES = 7


def examine(evidence: Evidence) -> Finding:
    failure, source = evidence.failure, evidence.source
    if source.harness or not _holds_answer(failure):
        return Finding()
    # Debug prints are on most inputs. An answer with one value too many is not.
    pool = evidence.pool
    if sum(map(_holds_answer, pool.failing)) < (len(pool.failing) + len(pool.passing)) / 3:
        return Finding()
    named = mistake()
    for calls in _choices(evidence):
        mends = evidence.mended_by(evidence.varied(Variant(spliced(evidence.text, calls))))
        if not mends or 2 * sum(map(mends, evidence.alike)) < len(evidence.alike):
            continue
        lines = sorted({line_at(evidence.code, call.start) for call in calls})
        finding = cause(named, source, lines[0], Remark("silenced", lines=lines))
        return finding._replace(lines=tuple(lines[:3]), explains=_holds_answer)
    if _has_foreign_words(evidence):
        return cause(named, source, None, Remark("answer among words"))
    return Finding()


def mistake() -> Named:
    return Named("debug-output", Remark("debug output"))


def _holds_answer(trial: Trial) -> bool:
    if trial.verdict not in ("wrong_answer", "output_limit") or not (
        wanted := (trial.expected or b"").split()
    ):
        return False
    words = iter(trial.run.output.split())
    # A prompt may run into the answer, but 10 does not hold 0.
    found = all(
        any(word.endswith(each) and not re.search(rb"[-\d]\Z", word[: -len(each)]) for word in words)
        for each in wanted
    )
    return found and len(b"".join(trial.run.output.split())) > len(b"".join(wanted))


def _choices(evidence: Evidence) -> list[list[Edit]]:
    """Sets of calls to silence: each by itself; all but one, which is mostly the last; and the first few."""
    language = evidence.source.language
    calls = language.rewrites.silencers(evidence.text)
    if len(calls) < 2:
        return []
    singles = [[call] for call in calls]
    all_but_one = [calls[:place] + calls[place + 1 :] for place in reversed(range(len(calls)))]
    if len(calls) == 2:
        return singles
    if language.interpreted:
        firsts = [calls[:count] for count in range(2, len(calls) - 1)]
        return [*singles[:_SINGLES], *all_but_one[:2], *firsts][:_TRIES_INTERPRETED]
    return [singles[0], all_but_one[0], singles[1]][:_TRIES_COMPILED]


def _has_foreign_words(evidence: Evidence) -> bool:
    """Whether every answer tried is numbers alone, and the output has lines of words besides the answer's."""
    trials = [*evidence.pool.failing, *evidence.pool.passing]
    if len(trials) < 5 or any(re.search(rb"[A-Za-z]", trial.expected or b"") for trial in trials):
        return False

    def is_right_without_them(trial: Trial) -> bool:
        kept = re.sub(rb"(?m)^.*[A-Za-z=:\[].*", b"", trial.run.output[: 1 << 16])
        return _holds_answer(trial) and kept.split() == (trial.expected or b"").split()

    return is_right_without_them(evidence.failure) and 2 * sum(map(is_right_without_them, trials)) > len(
        trials
    )


EXPERIMENT = Experiment(examine, "cause", (output_format.EXPERIMENT,), looks_for=("debug-output",))
