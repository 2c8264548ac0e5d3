"""`banrye new`, and the drafting that `check --from` begins with."""

from __future__ import annotations

import argparse
import json
import sys

from banrye.checking import starting
from banrye.checking.starting import Starting, Statement
from banrye.checking.starting.request import MOST_MEGABYTES
from banrye.files import decode, read_at_most
from banrye.i18n import _
from banrye.views.started import drafted_in_words, started_as_data, started_in_words
from banrye.views.text import plain


def run(args: argparse.Namespace) -> int:
    statement = _statement(args.statement) if args.statement else None
    started = starting.start_folder(
        Starting(sandbox=args.sandbox),
        args.folder,
        statement,
        checker=args.checker,
        interactor=args.interactor,
    )
    print(json.dumps(started_as_data(started)) if args.json else plain(started_in_words(started)))
    return 0


def problem_to_check(args: argparse.Namespace, problem: str | None, solution: str) -> str:
    return drafted_folder(args.statement, problem)


def drafted_folder(statement: str, problem: str | None) -> str:
    started = starting.drafted_folder(Starting(), _statement(statement), problem)
    if said := drafted_in_words(started):
        print(plain(said), file=sys.stderr)
    return started.problem


def _statement(file: str) -> Statement:
    if file != "-":
        return starting.read_statement(file)
    name = _("standard input")
    with open(0, "rb", closefd=False) as pasted:
        if pasted.isatty():
            print(_("Paste the statement, and end it with Ctrl-D on an empty line."), file=sys.stderr)
        return Statement(decode(read_at_most(pasted, MOST_MEGABYTES, name), name), name)
