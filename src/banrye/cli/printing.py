"""Printing a report, to a reader who may have gone, and its exit code."""

import sys

from banrye.cli import drop_output

_EXIT_CODES = {"passed": 0, "error": 2, "inconclusive": 3}


def exit_code(verdict: str) -> int:
    return _EXIT_CODES.get(verdict, 1)


def show(text: str) -> bool:
    """Whether anyone is reading."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        drop_output()
        return False
    return True


def conclude(text: str, verdict: str) -> int:
    """Print the end of a report, and give its exit code."""
    if not show(text):
        sys.exit(exit_code(verdict))  # nobody is reading, but the exit code still gives the verdict
    return exit_code(verdict)
