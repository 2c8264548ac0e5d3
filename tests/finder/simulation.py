"""A machine whose programs are Python functions with a stated cost, and whose clock moves as they run."""

from concurrent.futures import Executor, Future
from contextlib import nullcontext
from pathlib import Path

from banrye.checking.events import Began, Searched
from banrye.checking.investigation import Investigation
from banrye.finder.effort import Effort
from banrye.finder.helpers import Helpers
from banrye.finder.jury import Jury
from banrye.formats.parse import parse
from banrye.languages import EXECUTABLE
from banrye.languages.sources import Source
from banrye.problems.problem import Problem
from banrye.running.runs import Limits, Run
from banrye.views.account import Reporter

START_UP, STEP = 0.002, 1e-7  # seconds


class Program:
    """`answer` and `steps` take the input's numbers. An exception from `answer` is a crash."""

    warm = False

    def __init__(self, answer, steps=lambda numbers: 0):
        self.answer, self.steps, self.inputs = answer, steps, []

    def fresh(self):
        return self

    def denial(self, given, limits):
        return None

    def writes(self, given, limits, size):
        return 0

    def run_each(self, jobs, limits):
        runs = []
        for _args, given in jobs:
            self.inputs.append(given)
            runs.append(self.run([int(word) for word in given.split()], limits))
            self.machine.now += runs[-1].seconds
            if runs[-1].verdict != "passed":
                break
        return runs

    def run(self, numbers, limits):
        seconds = START_UP + STEP * min(self.steps(numbers), 10**12)
        if seconds > limits.seconds:
            return Run("time_limit", -9, limits.seconds, b"", b"")
        try:
            return Run("passed", 0, seconds, f"{self.answer(numbers)}\n".encode(), b"")
        except Exception as error:
            return Run("runtime_error", 1, seconds, b"", repr(error).encode())


class Machine:
    def __init__(self, **programs):
        self.programs, self.now = programs, 0.0
        for name, program in programs.items():
            program.name, program.machine = name, self

    def build(self, source, megabytes, purpose="judge"):
        return self.programs[source.path.name]

    def work(self):
        return self.now

    def doing(self, errand):
        return nullcontext()

    def stop(self, errand):
        pass


class Inline(Executor):
    def submit(self, work, *args):
        future = Future()
        future.set_result(work(*args))
        return future


def simulate(
    description, solution, reference=None, validator=None, seed=1, budget=2, limit=2, scaled=None, **more
):
    """With `scaled` inputs, the format counts as learnt."""
    given = {"solution": solution, "reference": reference, "validator": validator}
    machine = Machine(**{name: program for name, program in given.items() if program})
    sources = {name: Source(Path(name), EXECUTABLE) for name in machine.programs}
    problem = Problem(
        "simulated",
        Limits(limit, 256),
        parse(description, "format.txt"),
        references=(sources["reference"],) if reference else (),
        validator=sources.get("validator"),
        learnt=scaled is not None,
        **more,
    )
    problem.format.known += scaled or []
    began = Began(problem, sources["solution"], problem.limits, seed)
    reporter, effort = Reporter(began), Effort(budget, 1, lambda: machine.now)

    def tell(event):
        reporter.read(event)
        if isinstance(event, Searched):
            reporter.report.coverage = event.coverage

    Investigation(Jury(problem, Helpers(machine, problem)), began, effort, Inline(), tell).run([])
    return reporter.report
