"""What the failures themselves suggest to the families of edits."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from banrye.diagnosis.evidence import Evidence
from banrye.diagnosis.repair.edits import Hints
from banrye.finder.judge import Trial

_READ = 200  # bytes of each input and output
_TRIALS, _MOST = 20, 4


def hints_from(evidence: Evidence, failing: Sequence[Trial]) -> Hints:
    mistake, last_line = evidence.mistake, evidence.text.count("\n") + 1
    return hints_in(failing)._replace(
        mistake=mistake.id if mistake else "",
        lines=tuple(line for finding in evidence.findings for line in finding.lines if line <= last_line),
    )


def hints_in(failing: Sequence[Trial]) -> Hints:
    """Before any experiment."""
    trials, printed = failing[:_TRIALS], _words([failing[0].run.output])
    wanted = [word for word in _words(each.expected or b"" for each in trials) if word not in printed]
    return Hints(
        words=tuple(dict.fromkeys([*wanted[:_MOST], *"".join(wanted[:1])[:3]])),
        given=tuple(_words(each.case.input for each in trials)[:_MOST]),
        misprints=_misprints(failing[0]),
    )


def _words(texts: Iterable[bytes]) -> list[str]:
    """But for numbers."""
    text = b"\n".join(each[:_READ] for each in texts).decode(errors="replace")
    return list(dict.fromkeys(re.findall(r"(?<!\S)(?!-?[\d.]+(?!\S))\S+", text)))


def _misprints(trial: Trial) -> tuple[tuple[str, str], ...]:
    printed, wanted = (
        it[:_READ].decode(errors="replace").split() for it in (trial.run.output, trial.expected or b"")
    )
    pairs = dict.fromkeys(pair for pair in zip(printed, wanted, strict=False) if pair[0] != pair[1])
    return tuple(pairs)[:2]
