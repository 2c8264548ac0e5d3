"""What the diagnosis has to say: each cause, and what showed it."""

from __future__ import annotations

from functools import partial

from banrye.finder.endings import how_it_ended
from banrye.i18n import N_, _
from banrye.running.runs import Run
from banrye.views.wording.pattern import on_pattern
from banrye.views.wording.table import Table

WIDEST = 100  # characters of a quoted line
_ERRORS = (
    N_("On all {count} inputs with a wrong answer, yours is too large."),
    N_("On all {count} inputs with a wrong answer, yours is too small."),
    N_("On all {count} inputs with a wrong answer, yours is {by} too large."),
    N_("On all {count} inputs with a wrong answer, yours is {by} too small."),
)
_MISCOUNTS = (
    N_("On all {count} inputs with a wrong answer, it prints too many values."),
    N_("On all {count} inputs with a wrong answer, it prints too few values."),
    N_("On all {count} inputs with a wrong answer, the number of values printed is {by} too large."),
    N_("On all {count} inputs with a wrong answer, the number of values printed is {by} too small."),
)


def _line(name: str, line: int, text: str) -> str:
    return f"{name}:{line}    {text[:WIDEST]}{'…' * (len(text) > WIDEST)}"


def _ending(run: Run) -> str:
    return how_it_ended(run).rpartition("\n")[2]


def _one_way(messages: tuple[str, str, str, str], count: int, is_low: bool, by: int | None) -> str:
    """The messages are for too high and too low; and then for the same by a known amount."""
    return _(messages[2 * bool(by) + is_low]).format(count=count, by=by)


def _silenced(lines: list[int]) -> str:
    one = _("With the printing on line {lines} silenced, it passes this input.")
    message = _("With the printing on lines {lines} silenced, it passes this input.") if lines[1:] else one
    return message.format(lines=", ".join(map(str, lines)))


def _translated(words: str) -> str:
    return _(words)


def _known_mistake(summary: str) -> str:
    return _(summary)


WORDING: Table = {
    "line": _line,
    "errs one way": partial(_one_way, _ERRORS),
    "miscounts": partial(_one_way, _MISCOUNTS),
    "errs by 2³²": N_("On all {count} inputs with a wrong answer, yours is off by a multiple of 2³²."),
    "constant": N_("It prints the same on all {count} inputs tried."),
    "silent": N_("It prints nothing on all {count} inputs tried."),
    "returns the same": N_("It returns the same on all {count} inputs tried."),
    "not returned": N_("the answer is printed, where the function must return it"),
    "order matters": N_(
        "Reordering {name} changed the right answer on none of {count} inputs, but it changes yours. "
        "In this order it passes:"
    ),
    "twin": N_("With `{new}` in place of `{old}` on line {line} of the input, it passes:"),
    "only the answer changes": N_("That value changes the right answer, but not yours."),
    "the answer stays": N_("That value does not change the right answer, but it changes yours."),
    "pattern": on_pattern,
    "the edges": N_("the edges"),
    "the rows": N_("the rows of {names}"),
    "ending": _ending,
    "known mistake": _known_mistake,
    "experiment broke": N_("An experiment of the diagnosis broke: {name}: {error!r}"),
    "asleep": N_("It was asleep or waiting, not computing, for most of that time."),
    "set order": N_("it depends on the order of a set, which changes from run to run"),
    "seeds differ": N_(
        "It fails this input with PYTHONHASHSEED={bad}, and passes it with PYTHONHASHSEED={good}."
    ),
    "local file": N_("the local file {name} is used, where the judge gives standard input and output"),
    "debug output": N_("other text is printed along with the answer"),
    "silenced": _silenced,
    "answer among words": N_("The right answer is in the output, among words that no answer has."),
    "too deep": N_("the recursion goes deeper than the language allows"),
    "endless recursion": N_("a recursion does not end"),
    "fills the stack": N_("It fills the whole stack even on this tiny input."),
    "deeper passes": N_("With sys.setrecursionlimit({depth}) it no longer fails on this input."),
    "deeper is wrong": N_("With a higher limit it ends, but its answer is wrong."),
    "no depth is enough": N_("Even on this tiny input, a depth of {depth:,} is not enough."),
    "leftover state": N_("something is left over from one test case to the next"),
    "left between calls": N_("something is left over from one call to the next"),
    "calls pass alone": N_(
        "Each call passes in a process of its own. "
        "Reset any global, static, class attribute or default argument at the start of the function."
    ),
    "pass alone": N_("Each of these {count} test cases passes alone, and they fail together."),
    "zeros pass": N_("With unset variables starting at 0, it passes this input."),
    "junk changes output": N_("Its output changes with what unset variables happen to hold."),
    "input too large": N_("a number in the input is too large for its type"),
    "wider passes": N_("With 64-bit integers it passes this input."),
    "inexact integers": N_(
        "an integer outgrows what JavaScript holds exactly: 2⁵³, or 32 bits in a bit operation"
    ),
    "too few digits": N_("too few digits are printed"),
    "always rounded": N_("On each failing input tried, the output is the right answer, rounded."),
    "inexact reals": N_("floating-point arithmetic loses digits"),
    "longer reals pass": N_("With a longer floating-point type it passes this input."),
    "fractions pass": N_("With exact fractions in place of floats it passes this input."),
    "memory grows": N_("its memory grows too fast with {name}"),
    "memory readings": N_(
        "It takes {less:,.0f} MB at {name} = {low}, and {more:,.0f} MB at {name} = {high}."
    ),
    "memory runs out": N_("the memory runs out on this line"),
    "stack fills memory": N_("the recursion goes so deep that its stack fills the memory"),
    "arrays too large": N_("its arrays are too large"),
    "array's size": N_("`{name}` takes {size:,} MB, and the limit is {limit:,} MB."),
    "late mark": N_("a place is marked only when it leaves the queue, so it can join many times"),
    "endless loop": N_("a loop does not end"),
    "states repeat": N_("Its variables keep coming back to the same values."),
    "tiny input stalls": N_(
        "A tiny input keeps it running past {limit:g} s, while most others take no time."
    ),
    "slow streams": N_("reading the input or writing the output takes the time"),
    "time grows": N_("its time grows too fast with {name}"),
    "sudden cost": N_(
        "It takes {seconds:.2f} s at {name} = {size} already, and next to none a little below that."
    ),
    "grows as": N_("It grows about as {rate}."),
    "grows past a day": N_("It grows about as {rate}, so more than a day at {name} = {size}."),
    "grows to": N_("It grows about as {rate}, so some {seconds:,g} s at {name} = {size}."),
    "hot line": N_("{share:.0%} of its first second goes on line {first}."),
    "hot lines": N_("{share:.0%} of its first second goes on lines {first} to {last}."),
    "buffered passes": N_("With {change}, it takes {seconds:.2f} s."),
    "language's words": _translated,
    "reads past the end": N_("it reads on after the input has ended"),
    "reads another layout": N_("it reads the input in another layout than the input has"),
    "spacing differs": N_("Only the spacing differs."),
    "case differs": N_("Only upper and lower case differ."),
    "spelling of numbers differs": N_("The numbers are equal, but are written in another way."),
    "too many decimals": N_("The numbers round to the right ones, but have too many decimals."),
    "separators differ": N_("Only the spaces or line breaks between the values differ."),
    "punctuation differs": N_("Only brackets, commas, quotes or suffixes differ."),
    "words for truth differ": N_("Yes and no are written with other words."),
    "labels differ": N_("Only the label before each answer differs."),
    "wrong form": N_("the right values are printed in the wrong form"),
    "another cause too": N_("It also fails where that is not the cause:"),
    "outside the condition": N_("It also fails on an input that does not meet the condition above:"),
    "another manner too": N_("It also fails in another way:"),
    "out of bounds": N_("an index is out of bounds"),
    "no object": N_("a pointer, an iterator or an index leads to no valid object"),
    "overflow": N_("an integer overflows"),
    "division by zero": N_("a number is divided by zero"),
    "freed memory": N_("memory is used after it was freed"),
    "no return": N_("a function ends without returning its value"),
    "unset": N_("a variable is read before it is given a value"),
    "undefined behaviour": N_("it does something that the language leaves undefined"),
    "cause": N_("Cause: {summary}."),
    "goes with failure": N_(
        "That happens on the failing inputs tried, and on few or none of those that pass."
    ),
}
