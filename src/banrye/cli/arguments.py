"""The command line's grammar and help."""

from __future__ import annotations

import argparse

from banrye.errors import BanryeError
from banrye.i18n import N_, _
from banrye.version import __version__

TYPE_CHECKING = False  # importing `typing` would add a fifth to the start-up of `solve`
if TYPE_CHECKING:
    from typing import NoReturn

DEFAULT_PORT = 10043  # one of those that Competitive Companion sends to unasked

# argparse's own messages, listed so that the catalogue holds them.
ARGPARSE_MESSAGES = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("not allowed with argument %s"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("ignored explicit argument %r"),
)


class BadUsage(BanryeError):
    """argparse has printed it already, under the usage."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        try:
            super().error(message)
        except SystemExit:
            raise BadUsage(message) from None


def parse_arguments(argv: list[str]) -> argparse.Namespace:
    vars(argparse)["_"] = _  # argparse has no other way to take a catalogue
    commands = {
        "solve": (_("print the answer to an input"), _solve),
        "check": (_("find the smallest input that breaks a solution"), _check),
        "test": (_("run a solution on the samples"), _test),
        "gen": (_("print an input, or save a test set"), _gen),
        "explain": (_("show why the answer is what it is"), _explain),
        "new": (_("start a folder for a problem of your own"), _new),
        "ui": (_("do all this on a page in your browser"), _ui),
        "mcp": (_("serve an agent over the Model Context Protocol"), _mcp),
        "verify": (_("look for faults in a problem and gaps in its tests"), _verify),
        "export": (_("write a problem as a Kattis package"), _export),
        "listen": (_("receive problems from Competitive Companion"), _listen),
        "list": (_("list the built-in problems"), _list),
    }
    # Only the parser in use is built: start-up is most of what `solve` costs.
    if argv and argv[0] in commands:
        summary, add_arguments = commands[argv[0]]
        parser = _parser(f"banrye {argv[0]}", summary)
        parser.set_defaults(command=argv[0])
        add_arguments(parser)
        # Intermixed parsing lets an option stand between PROBLEM and FILE, at the price of two passes.
        has_options = any(word.startswith("-") for word in argv)
        return (parser.parse_intermixed_args if has_options else parser.parse_args)(_joined(argv[1:]))
    parser = _parser("banrye", _("Find the smallest input that breaks your solution."))
    parser.epilog = _examples(
        "banrye check my.cpp --from statement.txt",
        "banrye check 1107 my.cpp",
        "banrye check format.txt my.cpp --reference brute.py",
        "echo 5457 3 6 7 8 | banrye solve 1107",
        "echo 1 4 1 2 5 2 | banrye explain cards",
    )
    parser.add_argument(
        "--version", action="version", version=f"banrye {__version__}", help=_("show the version")
    )
    choices = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (summary, _add_arguments) in commands.items():
        choices.add_parser(name, help=summary)
    parser.parse_args(argv or ["--help"])
    raise BanryeError(_("the command must come first"))


def _joined(words: list[str]) -> list[str]:
    """argparse would take the -O0 of `--flags -O0` for an option of its own."""
    if "--flags" not in words[:-1]:
        return words
    at = words.index("--flags")
    return [*words[:at], f"--flags={words[at + 1]}", *_joined(words[at + 2 :])]


def _parser(name: str, summary: str) -> argparse.ArgumentParser:
    # A given width saves argparse from importing shutil to ask the terminal.
    return _Parser(
        name,
        description=summary,
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
    )


def _examples(*commands: str) -> str:
    return "\n  ".join([_("examples:"), *commands])


def _problem_and_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help=_("a problem from `banrye list`"))
    parser.add_argument("file", metavar="FILE", nargs="?", help=_("the input (default: standard input)"))


def _solve(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples("echo 5457 3 6 7 8 | banrye solve 1107", "banrye solve cards games.txt --json")
    _problem_and_file(parser)
    parser.add_argument(
        "--json", action="store_true", help=_("print the answer and the moves that give it, as JSON")
    )


def _explain(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples(
        "echo 5457 3 6 7 8 | banrye explain 1107", "banrye explain cards games.txt --html games.html"
    )
    _problem_and_file(parser)
    parser.add_argument("--html", metavar="OUT", help=_("write a playable page to OUT"))
    parser.add_argument("--force", action="store_true", help=_("replace OUT even if banrye did not write it"))


def _check(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PROBLEM] SOLUTION... [options]"
    parser.description = f"{parser.description}\n\n" + _(
        "PROBLEM is a built-in problem, a folder, a format file or an archive id.\n"
        "Left out, it is the solution's folder."
    )
    parser.epilog = _examples(
        "banrye check 1107 my.cpp",
        "banrye check my.cpp --from statement.txt",
        "banrye check my.cpp --generator gen.py --reference brute.cpp",
        "banrye check format.txt my.cpp --reference brute.py",
        "banrye check 1753 my.py --archive testcase-ac",
    )
    add = parser.add_argument
    add("paths", metavar="SOLUTION", nargs="+", help=_("a program; or several, or a folder of them"))
    _from_statement(parser)
    _model(parser)
    _searching(parser)
    add("--input", metavar="FILE", help=_("try this input first, and shrink it; - to paste"))
    add("--save", metavar="DIR", help=_("also save the counterexample as an .in/.out pair in DIR"))
    add("--html", metavar="OUT", help=_("also write the report as a page"))
    add("--force", action="store_true", help=_("replace OUT even if banrye did not write it"))
    add("--no-diagnosis", dest="diagnosis", action="store_false", help=_("stop at the counterexample"))
    _own_programs(parser)
    _judging(parser)


def _test(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PROBLEM] SOLUTION... [options]"
    parser.description = f"{parser.description}\n\n" + _(
        "PROBLEM is where the samples are. Left out, it is the solution's folder."
    )
    parser.epilog = _examples(
        "banrye test my.cpp",
        "banrye test my.cpp --from statement.txt",
        "banrye test my-problem my.py --watch",
        "banrye test my-problem class --csv marks.csv",
    )
    add = parser.add_argument
    add("paths", metavar="SOLUTION", nargs="+", help=_("a program; or several, or a folder of them"))
    _from_statement(parser)
    parser.set_defaults(model="", reference=None)  # the samples need nothing that a model writes
    add("--csv", metavar="FILE", help=_("also write the marks for a spreadsheet"))
    add("--force", action="store_true", help=_("replace FILE if it exists"))
    add("--jobs", type=int, metavar="N", help=_("programs to run at once (default: all cores)"))
    _judging(parser)


def _gen(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s PROBLEM [options]"
    parser.epilog = _examples("banrye gen format.txt", "banrye gen my-problem --count 30 --save tests")
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help=_("a built-in problem, a folder, a format file or an archive id"))
    add("--count", type=int, metavar="N", help=_("how many inputs (default: 1, or 20 with --save)"))
    add("--seed", type=int, metavar="N", help=_("repeat earlier inputs"))
    add("--save", metavar="DIR", help=_("write .in files from small to large, with their answers"))
    _own_programs(parser)
    _running(parser)


def _ui(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [DIR] [options]"
    parser.epilog = _examples("banrye ui", "banrye ui problems --no-browser")
    add = parser.add_argument
    add("folder", metavar="DIR", nargs="?", default=".", help=_("where the problems are (default: here)"))
    add("--port", type=int, metavar="N", help=_("the page's port (default: a free one)"))
    add("--no-browser", dest="browser", action="store_false", help=_("only print the address"))
    _running(parser)


def _mcp(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples("banrye mcp")


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples("banrye verify my-problem", "banrye verify my-problem --save")
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help=_("a folder or a package"))
    add("--json", action="store_true", help=_("print the report as JSON"))
    add("--save", action="store_true", help=_("add the tests that are missing"))
    _searching(parser)
    _running(parser)


def _export(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples("banrye export my-problem package")
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help=_("a folder or a package"))
    add("out", metavar="OUT", help=_("the folder to write; nothing is overwritten"))
    _searching(parser)
    _running(parser)


def _from_statement(parser: argparse.ArgumentParser) -> None:
    help = _("draft the problem from its statement; - to paste")
    parser.add_argument("--from", dest="statement", metavar="FILE", help=help)


def _model(parser: argparse.ArgumentParser) -> None:
    help = _("ask this language model for what the folder lacks, such as a brute force")
    parser.add_argument("--model", metavar="COMMAND", help=help)


def _searching(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help=_("repeat an earlier search"))
    add("--budget", type=float, metavar="SECONDS", help=_("time for generated inputs (default: 10)"))
    add("--jobs", type=int, metavar="N", help=_("programs to run at once (default: all cores)"))


def _own_programs(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--reference", metavar="FILE", help=_("a right solution to compare with; a slow one will do"))
    add("--generator", metavar="FILE", help=_("a script that prints one input"))


def _judging(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    style = parser.add_mutually_exclusive_group().add_argument
    style("--json", action="store_true", help=_("print the report as JSON"))
    style("--editor", action="store_true", help=_("print lines that an editor can jump to"))
    add("--watch", action="store_true", help=_("run again whenever the solution is saved"))
    add(
        "--time-limit", type=float, metavar="SECONDS", help=_("CPU time for one run, with no allowance added")
    )
    add("--compare", metavar="MODE", help=_("tokens, lines, ignore-case or any-order"))
    add("--tolerance", type=float, metavar="ERROR", help=_("the error allowed in real-number answers"))
    add("--language", metavar="NAME", help=_("the solution's language (default: by extension)"))
    _running(parser)


def _running(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--flags", metavar="TEXT", help=_("compiler options; the first word may be a compiler"))
    add("--archive", metavar="DIR", help=_("a clone of the testcase.ac archive (default: $BANRYE_ARCHIVE)"))
    _sandbox(parser)


def _sandbox(parser: argparse.ArgumentParser) -> None:
    help = _("let programs use your files and the network")
    parser.add_argument("--no-sandbox", dest="sandbox", action="store_false", help=help)


def _new(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s DIR [options]"
    parser.epilog = _examples("banrye new my-problem", "banrye new my-problem --from statement.html")
    add = parser.add_argument
    add("folder", metavar="DIR", help=_("the folder to write; nothing is overwritten"))
    add("--from", dest="statement", metavar="FILE", help=_("draft it from a saved statement, or - to paste"))
    _model(parser)
    add("--json", action="store_true", help=_("print what was written, as JSON"))
    add("--checker", action="store_true", help=_("add a checker to start from"))
    add("--interactor", action="store_true", help=_("add an interactor to start from"))
    _sandbox(parser)


def _listen(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples("banrye listen", "banrye listen contest --port 27121")
    add = parser.add_argument
    add("folder", metavar="DIR", nargs="?", default=".", help=_("where to write them (default: here)"))
    port = _("the port to listen on (default: {port})").format(port=DEFAULT_PORT)
    add("--port", type=int, default=DEFAULT_PORT, metavar="N", help=port)


def _list(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _examples("banrye list")
