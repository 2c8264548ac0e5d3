"""At a terminal: the questions about a counterexample, and their answers, kept in the format."""

from __future__ import annotations

import os
import sys
from textwrap import indent

from banrye import files
from banrye.i18n import _
from banrye.views.account import Report
from banrye.views.text import plain

# ㅛ and ㅜ are the Y and N keys of a Korean keyboard.
_YES, _NO = ("y", "yes", "ㅛ", "예", "네"), ("n", "no", "ㅜ", "아니오", "아니요")


def can_ask(report: Report) -> bool:
    at_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    can_be_kept = report.doubted and os.access(report.doubted.draft.source, os.W_OK)
    return bool(at_terminal and can_be_kept and report.can_be_asked)


def ask(report: Report) -> bool:
    """Whether the format has changed, so that the check should go on."""
    assert report.doubted and report.input is not None
    draft, questions = report.doubted
    refused = None
    for question, words in zip(questions, report.questions, strict=True):
        if (is_allowed := _answer(words)) is None:
            return False
        if not is_allowed:
            refused = question.doubt
            break
    # An edit made meanwhile is the user's newer word, and is not written over.
    if files.read_text(draft.source) == draft.as_read:
        files.rewrite(draft.source, draft.as_read, draft.answered(report.input.encode(), refused, questions))
    print()
    return True


def _answer(question: str) -> bool | None:
    """None for an empty line or the end of the input."""
    print("\n" + indent(plain(question), "  "), end=" ")
    while True:
        try:
            said = input("[y/n] ").strip().lower()
        except EOFError:
            print()
            return None
        if not said or said in _YES + _NO:
            return said in _YES if said else None
        print("  " + _("Type y or n, or just Enter to stop."), end=" ")
