from __future__ import annotations

from dataclasses import replace

from banrye.checking.events import Began, Tell, Warned
from banrye.checking.setup import Setup
from banrye.finder.remarks import Remark
from banrye.languages.sources import Source
from banrye.problems.problem import Problem


def begin(setup: Setup, problem: Problem, solution: Source, seed: int, tell: Tell) -> Began:
    """Tell what is known of a solution before it is built."""
    limits = problem.limits_for(solution)
    limits = limits._replace(seconds=setup.time_limit or limits.seconds)
    tell(began := Began(problem, replace(solution, hash_seed=seed % 10**9), limits, seed))
    if problem.model_written:
        tell(Warned(Remark("model-written", paths=problem.model_written)))
    if solution.language.has_text and (caveat := solution.language.builder.caveat(solution.text())):
        tell(Warned(Remark("language's words", words=caveat)))
    if problem.output_file and not problem.files_of(solution)[1]:
        tell(Warned(Remark("printed for upload", name=problem.output_file)))
    return began
