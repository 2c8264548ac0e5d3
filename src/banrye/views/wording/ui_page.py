"""The words on the page of `banrye ui`."""

from __future__ import annotations

from banrye.finder.remarks import Remark
from banrye.i18n import N_, _, ngettext
from banrye.views.progress import STAGES
from banrye.views.wording import in_words

_STAGES = {
    **STAGES,
    "waiting": N_("Waiting for another check to end"),
    "draft": N_("Reading the statement"),
    "run": N_("Running"),
}


def stage_in_words(stage: str, runs: int, step: Remark | None) -> str:
    return in_words(step) if step and stage == "draft" else _(_STAGES[stage]).format(runs=runs)


def samples_fit(count: int) -> str:
    message = ngettext("{count} sample fits this format.", "{count} samples fit this format.", count)
    return message.format(count=count) if count else ""


def example_statement() -> str:
    return _(
        "Meetings\n"
        "Time limit: 1 second\n"
        "Memory limit: 256 MB\n"
        "\n"
        "One room is wanted for N meetings. Hold as many as you can. A meeting may start at the moment when "
        "another ends.\n"
        "\n"
        "Input\n"
        "The first line contains N (1 ≤ N ≤ 1000).\n"
        "Each of the next N lines contains two integers S and E (0 ≤ S < E ≤ 10000).\n"
        "\n"
        "Output\n"
        "Print the largest number of meetings.\n"
        "\n"
        "Sample Input\n4\n1 4\n3 5\n6 8\n9 12\n"
        "\n"
        "Sample Output\n3\n"
    )


def page_text() -> dict[str, str]:
    return {**_frame(), **_form(), **_editing(), **_bench()}


def _frame() -> dict[str, str]:
    return {
        "skip": _("Skip to the work"),
        "problems": _("Problems"),
        "new_problem": _("New problem"),
        "no_problems": _("Each problem is kept as a folder, and is listed here."),
        "arrived": _("new"),
        "arrival": _("{title} has arrived."),
        "good": _("Passed"),
        "bad": _("Failed"),
        "doubtful": _("Inconclusive"),
        "theme": _("Light or dark"),
        "lost": _("banrye has stopped. To go on, run `banrye ui` again and open the new address."),
        "too_large": _("That is too large: the limit is {limit} MB."),
        "no_script": _("The interactive parts of this page need JavaScript."),
    }


def _form() -> dict[str, str]:
    return {
        "promise": _("Find the input that breaks your code"),
        "pitch": _(
            "Paste the problem and your solution. You get the smallest input that it fails on, and why."
        ),
        "example": _("Try an example"),
        "problem": _("The problem"),
        "paste_statement": _("Paste it"),
        "choose_problem": _("Choose one"),
        "statement_hint": _("Paste the problem's whole page here, with its input section and its samples."),
        "search": _("Number or title"),
        "nothing_found": _("Nothing has that number or title. Paste its statement instead."),
        "no_archive": _("For thousands more, start with `banrye ui --archive DIR`."),
        "folder": _("yours, earlier"),
        "built-in": _("built in"),
        "archive": _("archive"),
        "your_solution": _("Your solution"),
        "solution_hint": _("Paste your code, or drop its file here."),
        "a_reference": _("A reference"),
        "optional": _("optional"),
        "reference_hint": _(
            "Code that gives the right answers: a slow brute force, or a friend's accepted solution. "
            "Without it, only the samples, crashes, time and memory are checked."
        ),
        "needs_none": _("This problem knows its own answers."),
        "find": _("Find a counterexample"),
        "asks_model": _("Your code stays on this machine. The statement goes to the model in your settings."),
        "stays_here": _("It all runs on this machine."),
    }


def _editing() -> dict[str, str]:
    return {
        "file": _("File"),
        "choose_file": _("Choose a file…"),
        "paste_other": _("Paste other code"),
        "upload": _("Copy a file from elsewhere…"),
        "language": _("Language"),
        "detect": _("Any language"),
        "detected": _("{language} (detected)"),
        "not_text": _("{path}: not UTF-8 or CP949 text; save it as UTF-8"),
        "tab_hint": _("Esc, then Tab, leaves the editor."),
        "conflict": _("{path} was changed outside this page, so your edit here is not saved."),
        "keep_mine": _("Save mine over it"),
        "take_theirs": _("Take the file's text"),
        "moved_on": _("The file has changed since this check. Check again first."),
    }


def _bench() -> dict[str, str]:
    return {
        "check": _("Check"),
        "stop": _("Stop"),
        "editing": _("What to edit"),
        "solution": _("Solution"),
        "reference": _("Reference"),
        "format": _("Format"),
        "statement": _("Statement"),
        "other_files": _("More"),
        "format_hint": _("N: 1..100\nA[N]: 1..1000\n\nDescribe the input like this, or paste the statement."),
        "redraft": _("Replace the format with a new draft"),
        "mistake": _("Line {line}: {cause}"),
        "mend": _("Change it to `{fix}`"),
        "outcomes": _("What to show"),
        "result": _("Result"),
        "samples": _("Samples"),
        "own_input": _("Your input"),
        "made": _("Inputs it makes"),
        "others": _("Make others"),
        "run_samples": _("Run the samples"),
        "run_input": _("Run on this input"),
        "input_hint": _("Type an input."),
        "unchecked": _("Press Check to look for an input that breaks the solution."),
        "watching": _("After that, a save in your own editor checks it again."),
        "stale": _("Something has been edited since this result."),
        "guide": _("How to write a format"),
        "guide_lines": _(
            "N: 1..100, K: 1..N      # two numbers on a line\n"
            "A[N]: 1..10^9 distinct  # N numbers on a line\n"
            'S[1..N]: "a-z"          # a word\n'
            "repeat N:               # N lines\n"
            "    L: 1..9, R: L..9\n"
            "tree N                  # N - 1 edges\n"
            "graph N K directed      # K edges"
        ),
    }


def result_text() -> dict[str, str]:
    return {
        "yes": _("Yes"),
        "no": _("No"),
        "apply": _("Apply the fix and check again"),
        "apply_edit": _("Apply this edit and check again"),
        "add_reference": _("Add a reference"),
        "why_reference": _(
            "To find a wrong answer, banrye needs a program that gives the right ones. It may be slow."
        ),
        "add_checker": _("Add a checker to start from"),
        "longer": _("Search for a minute"),
        "open_format": _("Open the format"),
        "compiler": _("What the compiler said"),
    }
