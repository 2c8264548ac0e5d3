"""What the model is told. It is English in every locale, and nothing of the user's solution is in it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

from banrye.learning.statement.page.markup import to_text

SEVERAL_ANSWERS = "# several answers"  # the model's line in a format, where it finds that a checker is needed
_MOST_CHARACTERS = 60_000
_PAGE = re.compile(r"(?i)<(?:html|body|script|form|textarea)\b")
_SAMPLES, _SAMPLE_BYTES = 3, 2000

_REPLY = "Reply with the whole {file} in one fenced block. Only the last fenced block of your reply is used."

_FORMAT = """\
Describe the input of this programming problem in the format language that follows it. A testing tool \
makes random inputs from your description, so it must allow every input that the statement allows, and no \
other.

{statement}

{guide}
# Your task

Read the whole statement, the story and the output section too, for promises about the input.
- State each bound and each promise that the statement makes, and none that it does not. Use its names.
- Where it gives no bound and none follows from the rest, write `?` for that bound. Do not guess.
- If a promise cannot be stated, such as that an answer exists or is below some number, add the line `? \
"the promise, in one sentence"`. Leave out those that the bounds already ensure.
- If one input can have several right outputs, apart from the error allowed in real numbers, add the line \
`{several}`.
"""

_BRUTE_FORCE = """\
Write a reference solution to this programming problem in Python 3, with the standard library only.

{statement}

# Your task

Its answers will be compared with another program's on thousands of small inputs, to find that program's \
mistakes. So it must be right on every valid input, the smallest and the degenerate ones included.
{manner}
- It must finish each sample in a few seconds. On large inputs it may be as slow as it likes: never cap, \
guess or refuse because of size.
- {convention}
- If the statement promises something beyond the bounds, such as that an answer exists, `assert` it where \
that is easy.
"""
# Two programs that are written in one way make the same mistakes.
_MANNERS = (
    "- Follow the statement's definition as directly as you can: try every possibility, or simulate every "
    "step. Use nothing greedy and no formula that needs a proof.\n"
    "- Where several outputs are right, print the first that you find.",
    "- A colleague is writing the exhaustive search, so work it out in another way if a sure one exists, "
    "such as a plain dynamic programme, a search over states or a textbook algorithm. Prefer sure to fast, "
    "and use exact arithmetic where you can.\n"
    "- Where several outputs are right, print an unusual one, such as the last in order.",
)
_STREAMS = "Read standard input, and print only the answer, exactly as the statement asks."
_FUNCTION = (
    "Write the function as it is submitted: one method of `class Solution`, with type annotations, that "
    "takes the arguments in the order of the examples and returns the answer. Read and print nothing."
)

_CHECKER = """\
Write a checker for this programming problem in Python 3, with the standard library only. Several outputs \
can be right for one input, and the checker tells whether one is.

{statement}

# Your task

It is run as `python checker.py INPUT OUTPUT ANSWER`, with three paths: a valid input, the output to \
judge, and one right output.{convention}
- Exit with 0 if the output is right. If not, call `sys.exit("a short reason")`, which exits with 1.
- Accept every output that the statement allows, however unlike ANSWER. Any spacing between tokens will \
do.
- Verify the output against the input. Use ANSWER only for what is costly to work out, such as the best \
value, or whether there is a solution at all.
- The output may be empty, cut short, too long or no numbers at all. Reject it then; never crash.
{manner}
"""
_CHECKER_MANNERS = (
    "- Keep it short and plain.",
    "- First list each condition that the statement sets on the output. Test those and no others.",
)
_CALLS = " The input is written as in the examples, `a = [1,2], k = 3`, and each output is one JSON value."

_VALIDATOR = """\
Write an input validator for this programming problem in Python 3, with the standard library only.

{statement}

# Your task

It reads one input on standard input.{convention} Exit with 0 if the statement allows that input. If not, \
call `sys.exit("a short reason")`, which exits with 1.
- Check the bounds, and above all each promise beyond them, wherever the statement makes it: that a graph \
is connected, that an answer exists, is unique or is below some number, and the like.
- Demand nothing that the statement does not. Do not check spacing or line ends.
- It must take at most a few seconds on the largest input. If a promise cannot be checked so quickly on an \
input that large, reject that input.
"""

HOW_TO_SETTLE = (
    "Work out the answer to this input by hand. Either program may be the wrong one. If the statement "
    "forbids the input, add an `assert` that refuses such inputs."
)


@dataclass(frozen=True)
class Brief:
    """All that the model is told of the problem."""

    statement: str
    samples: Sequence[tuple[str, str | None]]
    is_function: bool

    def format(self) -> str:
        guide = _guide("format.md") + "\n" + _guide("functions.md") * self.is_function
        return self._prompt(_FORMAT, "description", guide=guide, several=SEVERAL_ANSWERS)

    def reference(self, which: int) -> str:
        convention = _FUNCTION if self.is_function else _STREAMS
        return self._prompt(_BRUTE_FORCE, "program", manner=_MANNERS[which], convention=convention)

    def checker(self, which: int) -> str:
        manner = _CHECKER_MANNERS[which]
        return self._prompt(_CHECKER, "program", manner=manner, convention=_CALLS * self.is_function)

    def validator(self) -> str:
        return self._prompt(_VALIDATOR, "program", convention=_CALLS * self.is_function)

    @cached_property
    def _text(self) -> str:
        """A plain copy loses tables, but a saved page holds much besides the statement."""
        is_page = _PAGE.search(self.statement) or len(self.statement) > _MOST_CHARACTERS
        return (to_text(self.statement) if is_page else self.statement).strip()[:_MOST_CHARACTERS]

    def _prompt(self, task: str, file: str, **parts: str) -> str:
        text = self._text
        words = " ".join(text.split())
        unseen = [each for each in self.samples if " ".join(each[0].split()) not in words]
        for given, answer in [each for each in unseen if len(each[0]) <= _SAMPLE_BYTES][:_SAMPLES]:
            text += f"\n\nSample input\n{fenced(given)}"
            text += f"\nSample output\n{fenced(answer)}" if answer and len(answer) <= _SAMPLE_BYTES else ""
        statement = f"<statement>\n{text}\n</statement>"
        return f"{task.format(statement=statement, **parts)}\n{_REPLY.format(file=file)}\n"


def again(prompt: str, text: str, fault: str) -> str:
    """A command remembers nothing, so the first prompt is repeated."""
    earlier = f"You wrote:\n{fenced(text)}\n\n" if text else ""
    return (
        f"{prompt}\n# Your last reply was not accepted\n\n{earlier}{fault}\n\n"
        "Read the statement again, and find the cause. Reply with the whole file in one fenced block: "
        "corrected, or unchanged if you are sure that it is right.\n"
    )


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(each) + 1 for each in re.findall("`+", text))])
    return f"{fence}\n{text.rstrip()}\n{fence}"


def _guide(name: str) -> str:
    return (files(__package__) / "guides" / name).read_text("utf-8")
