"""Edits of a right program, run in bulk."""

from pathlib import Path

import pytest

from banrye.checking.setup import Setup
from banrye.diagnosis.repair.mutants import Mutants
from banrye.finder.effort import UNLIMITED, Effort
from banrye.finder.judge import Judge
from banrye.finder.pipeline import Pipeline
from banrye.languages.sources import Source
from banrye.problems.problem import Case

PYTHON = "n = int(input())\nprint(n if n >= 10 else 0)\n"
C = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\nprintf("%d\\n", n >= 10 ? n : 0);\n}\n'


@pytest.mark.parametrize(("name", "text"), [("a.py", PYTHON), ("a.c", C)], ids=["python", "c"])
def test_a_slip_at_a_bound_survives_until_a_test_is_at_that_bound(need, name, text):
    need("gcc")
    Path("p").mkdir()
    Path("p/format.txt").write_text("N: 1..20\n")
    Path("p/correct.py").write_text(PYTHON)
    Path(name).write_text(text)
    setup, source = Setup(jobs=1), Source.at(Path(name))
    problem = setup.problem("p", name)
    with setup.jury(problem) as (jury, pool):
        judge = Judge(jury, jury.machine.build(source, 256), problem.limits)
        pipeline = Pipeline(judge, pool, Effort(1, 1))
        low, high, bound = (pipeline.try_one(Case(given)) for given in (b"3\n", b"17\n", b"10\n"))
        mutants = Mutants(pipeline, source, low)
        (slip,) = (
            each for each in mutants.edits if mutants.source_of(each).text() == text.replace(">=", ">")
        )
        found = mutants.failures(mutants.edits, [low, high], UNLIMITED)
        assert found[slip] is None
        assert set(map(id, found.values())) == {id(None), id(low), id(high)}
        assert mutants.failures([slip], [low, high, bound], UNLIMITED) == {slip: bound}
        assert "n > 10" in mutants.change_of(slip).new
