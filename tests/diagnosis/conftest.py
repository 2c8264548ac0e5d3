import shutil

import pytest

from banrye import check, diagnosis
from banrye.finder import diagnosis_effort, effort
from banrye.views.diagnosis import diagnosis_lines

TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node", ".rs": "rustc"}


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """What is found must not depend on how busy the machine is, so the points of giving up are far off."""
    monkeypatch.setattr(effort, "_BUSIEST", 1000)  # so only work counts, and never the clock
    for name in (
        "POOL_BATCH",
        "CLAIMS",
        "ONE_CLAIM",
        "SLOW_CLAIM",
        "FIX_SEARCH",
        "SCREENING",
        "GRADING",
        "TURNING",
    ):
        monkeypatch.setattr(diagnosis_effort, name, 4 * getattr(diagnosis_effort, name))


@pytest.fixture
def diagnosed(tmp_path):
    """The report on a solution to a problem with this format and this Python reference, and its diagnosis."""

    def diagnosed(form, reference, name, source, given=None, **options):
        solution = tmp_path / name
        if solution.suffix in TOOLS and not shutil.which(TOOLS[solution.suffix]):
            pytest.skip(f"{TOOLS[solution.suffix]} is not installed")
        (tmp_path / "p").mkdir(exist_ok=True)
        if form:
            (tmp_path / "p/format.txt").write_text(form)
        (tmp_path / "p/correct.py").write_text(reference)
        solution.write_text(source)
        if given:  # which spares the search a climb to it
            options["input"] = tmp_path / "given"
            options["input"].write_text(given + "\n")
        report = check(tmp_path / "p", solution, **{"seed": 1, "budget": 20, **options})
        assert report.input is not None, report
        assert not any("broke" in warning for warning in report.warnings)
        return report, "\n".join(diagnosis_lines(report))

    return diagnosed


def _leave_out(monkeypatch, experiment):
    others = tuple(each for each in diagnosis.EXPERIMENTS if each is not experiment.EXPERIMENT)
    monkeypatch.setattr(diagnosis, "EXPERIMENTS", others)


@pytest.fixture
def without_repair(monkeypatch):
    """The search for a fix is the costliest experiment, and has tests of its own."""
    _leave_out(monkeypatch, diagnosis.repair)


@pytest.fixture
def without_condition(monkeypatch):
    _leave_out(monkeypatch, diagnosis.condition)


@pytest.fixture
def causes_only(monkeypatch):
    monkeypatch.setattr("banrye.diagnosis.pool.BATCH", 40)
    causes = tuple(each for each in diagnosis.EXPERIMENTS if each.gives in ("veto", "model", "cause"))
    monkeypatch.setattr(diagnosis, "EXPERIMENTS", causes)
