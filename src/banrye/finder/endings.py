"""What the way that a run ended means, in any language."""

from __future__ import annotations

import re
import signal

from banrye.i18n import N_, _
from banrye.running.runs import Run
from banrye.running.sources import Source

_VERDICT_WORDS = {
    "time_limit": N_("it ran out of time"),
    "memory_limit": N_("it ran out of memory"),
    "wrong_answer": N_("the interactor rejected it"),
    "output_limit": N_("it printed too much"),
}
# How each runtime reports an error that nothing caught: Python, the JVM, Node, Rust, Go, C++, .NET, Ruby.
_UNCAUGHT = re.compile(
    rb"^Traceback \(most|^Exception in thread|^    at .*:\d+:\d+\)?$|panicked at|^goroutine \d+ \["
    rb"|^terminate called|^Unhandled [Ee]xception|:\d+:in [`'].*\(\w+(::\w+)*\)$",
    re.MULTILINE,
)
_FAILED_ASSERTION = re.compile(rb"Assertion(Error|Exception| ?[`:].*failed| failed)|assertion.* failed")
_ON_PURPOSE = re.compile(r"\b(raise|throw|assert|assert_eq|panic)\b")
_NOT_STARTED = (126, 127)  # a shell's exit codes for a command that it could not run


def how_it_ended(run: Run) -> str:
    """The limit, or the signal or exit code after the end of what the program said."""
    if run.verdict in _VERDICT_WORDS:
        return _(_VERDICT_WORDS[run.verdict])
    ending = _("exit code {status}").format(status=run.status)
    if -run.status in set(signal.Signals):
        ending = f"{signal.Signals(-run.status).name} ({signal.strsignal(-run.status)})"
    return "\n".join([*last_words(run), ending])


def in_one_line(run: Run) -> str:
    """In brief: what it said first or, from a Python traceback, the line of code and the error."""
    said = [line.strip() for line in last_words(run) if line.strip(" ^~")]
    brief = said[-2:] if b"Traceback" in run.errors else said[:1]
    return ": ".join(brief) if brief and run.verdict == "runtime_error" else how_it_ended(run)


def last_words(run: Run) -> list[str]:
    said = [line[:200] for line in run.errors.decode(errors="replace").strip().splitlines()]
    if len(said) <= 12:
        return said
    # Python ends with the place of the error; Java, Go and Node start with it.
    return said[-8:] if b"Traceback" in run.errors else [*said[:6], "…", *said[-5:]]


def failed_assertion(run: Run) -> bool:
    return bool(_FAILED_ASSERTION.search(run.errors))


def crashed(run: Run) -> bool:
    """Whether a failed run ended by accident, rather than by an exit code or an assertion of its own."""
    accident = run.status < 0 or run.status in _NOT_STARTED or bool(_UNCAUGHT.search(run.errors))
    return accident and not failed_assertion(run)


def raised_on_purpose(run: Run, source: Source) -> bool:
    """Whether the uncaught error began at a `raise`, `throw` or `panic` in the source itself."""
    said = run.errors.decode(errors="replace")
    places = re.findall(r'([^\s"(]*\.\w+)(?:", line |:)(\d+)', said)
    if not places:
        return False
    file, number = places[-1] if "Traceback" in said else places[0]
    if not file.endswith((source.path.name, f"Main{source.path.suffix}")):
        return False
    line = "".join(source.text().split("\n")[int(number) - 1 : int(number)])
    # `if a[9] > 0: raise ValueError` can fail before it comes to the raise, so the same error must be named.
    named = re.findall(r"^(?:Exception in thread \S+ )?(?:\w+\.)*(\w*(?:Error|Exception))\b", said, re.M)
    return bool(_ON_PURPOSE.search(line)) and all(name in line for name in named[-1:])


def excerpt(data: bytes, most: int = 300) -> str:
    return data[:most].decode(errors="replace").rstrip() + " …" * (len(data) > most)


def inline(data: bytes) -> str:
    return excerpt(data, 80).replace("\n", " / ")
