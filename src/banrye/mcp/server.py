"""The tools. Their docstrings and descriptions are what an agent reads."""

import os
import re
from importlib.resources import files
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from banrye import library
from banrye.checking.previewing import preview
from banrye.checking.starting import Starting, Statement, read_statement, start_folder
from banrye.checking.starting.request import MOST_MEGABYTES
from banrye.errors import BanryeError
from banrye.files import inside, read_text
from banrye.formats.base.errors import FormatError
from banrye.mcp.jobs import Job, Result, done
from banrye.problems.confinement import confine
from banrye.version import __version__
from banrye.views import briefs

_INSTRUCTIONS = """\
banrye finds the smallest input that breaks a solution to an algorithm problem, and says why it fails.
The loop: start_problem from the statement; read the format.txt that it drafts against the statement, and
mend it with try_format; write brute.py in that folder, plainly right however slow, and run_samples on it;
check the solution; fix it; check again. Write files with your own tools. Paths are relative to the
server's folder, and stay inside it.
"""
_ROOT = Path()  # the folder that the server was started in
_MOST_CHARACTERS = MOST_MEGABYTES << 20
_MOST_SECONDS = 600

Text = Annotated[str | None, Field(max_length=_MOST_CHARACTERS)]
Solution = Annotated[str, Field(description="The path of a source file.")]
Problem = Annotated[
    str | None, Field(description="A problem's folder or format file. Left out, it is the solution's folder.")
]

_cores = anyio.Lock()  # the machine's, so one for the process


async def start_problem(
    context: Context,
    folder: Annotated[str, Field(description="The folder to write. No file is overwritten.")],
    statement: Annotated[Text, Field(description="The whole statement, with its limits and samples.")] = None,
    statement_file: Annotated[str | None, Field(description="A file that holds it, instead.")] = None,
) -> Result:
    """Make a problem's folder from its statement: the samples, the limits, and a draft of format.txt, which
    describes the input. Gives that draft, its doubts (marked with ?) and what the folder still lacks."""

    def work(job: Job) -> Result:
        confine(_ROOT, folder)
        given = (
            read_statement(inside(_ROOT, statement_file)) if statement_file else Statement(statement or "")
        )
        started = start_folder(Starting(cancel=job.cancel), folder, given)
        return briefs.of_start(started, read_text(started.path / "format.txt"))

    if bool(statement) == bool(statement_file):
        raise ToolError("give either statement or statement_file")
    return await done(context, anyio.Lock(), work)


async def try_format(
    context: Context,
    folder: Annotated[str, Field(description="The problem's folder, for its samples.")] = ".",
    format: Annotated[Text, Field(description="A format's text. Left out, it is the folder's.")] = None,
    seed: int = 0,
) -> Result:
    """Try a description of the input, without saving it. Gives the place of any mistake in it, the
    samples that it does not fit, and a few small inputs that it makes, to read against the statement."""

    def work(_job: Job) -> Result:
        confine(_ROOT, folder)
        os.listdir(folder)  # a folder that is not there has no samples, and any format would fit it
        text = read_text(Path(folder, "format.txt")) if format is None else format
        try:
            return briefs.of_preview(preview(text, Path(folder), seed))
        except FormatError as error:
            return briefs.of_format_error(error)

    return await done(context, anyio.Lock(), work)


async def run_samples(context: Context, solution: Solution, problem: Problem = None) -> Result:
    """Run a program on the problem's samples. Do this to a brute force before you rely on it."""

    def work(job: Job) -> Result:
        confine(_ROOT, problem, solution)
        return briefs.of_samples(library.test(problem or None, solution, cancel=job.cancel))

    return await done(context, _cores, work)


async def check(
    context: Context,
    solution: Solution,
    problem: Problem = None,
    reference: Annotated[
        str | None, Field(description="A right solution, however slow. A brute* file is found by itself.")
    ] = None,
    input: Annotated[Text, Field(description="The text of an input to try first, and to shrink.")] = None,
    budget: Annotated[float, Field(ge=0, le=_MOST_SECONDS, description="Seconds of search.")] = 10,
    seed: Annotated[int | None, Field(description="Repeats an earlier search.")] = None,
) -> Result:
    """Search for the smallest input on which the solution is wrong, crashes or is too slow, and say why.
    `passed` means that none was found. `inconclusive` with `questions` means that the input counts only if
    the statement allows it: decide that, settle the doubt in format.txt, and check again."""

    def work(job: Job) -> Result:
        def progress(stage: str, runs: int, _spent: float) -> None:
            job.news = briefs.of_progress(stage, runs)

        confine(_ROOT, problem, solution, reference)
        with NamedTemporaryFile("w", encoding="utf-8", prefix="input-", suffix=".in") as typed:
            print(input or "", end="", file=typed, flush=True)
            try:
                report = library.check(
                    problem or None,
                    solution,
                    reference=reference,
                    input=typed.name if input else None,
                    budget=budget,
                    seed=seed,
                    cancel=job.cancel,
                    progress=progress,
                )
            except BanryeError as error:  # the agent knows the text by its argument's name
                raise BanryeError(str(error).replace(typed.name, "input")) from None
        report.warnings = [each.replace(typed.name, "input") for each in report.warnings]
        return briefs.of_check(report)

    return await done(context, _cores, work)


def format_guide(
    section: Annotated[str | None, Field(description="One of those that the guide lists at its end.")] = None,
) -> str:
    """The guide to the language of format.txt. Read it before you write or mend a format."""
    opening, *rest = re.split(r"(?m)^(?=## )", (files(__package__) / "format.md").read_text("utf-8"))
    sections = {text.partition("\n")[0].removeprefix("## ").lower(): text for text in rest}
    if section is None:
        return f"{opening}{rest[0]}More sections: {'; '.join(list(sections)[1:])}."
    if section.lower() not in sections:
        raise ToolError(f"the sections are: {'; '.join(sections)}")
    return sections[section.lower()]


def server() -> MCPServer:
    made = MCPServer("banrye", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    reads = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    adds = ToolAnnotations(destructive_hint=False, open_world_hint=False)
    made.add_tool(start_problem, annotations=adds)
    made.add_tool(try_format, annotations=reads)
    made.add_tool(run_samples, annotations=reads)
    made.add_tool(check, annotations=adds)
    made.add_tool(format_guide, annotations=reads, structured_output=False)
    return made
