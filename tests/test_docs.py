"""The docs' examples, run as a reader would run them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from banrye.languages import LANGUAGES

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def text(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", text(page), re.MULTILINE | re.DOTALL)


def steps(page):
    """Each `$ command` of the page's console blocks, with the output shown under it."""
    for block in blocks(page, "console"):
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield step.split("\n", 1)


def pattern(shown):
    """`…` stands for anything. The run that fails depends on the seed."""
    shown = re.sub(r"found on run \d+", "found on run …", shown)
    return re.compile(".*".join(map(re.escape, shown.split("…"))), re.DOTALL)


@pytest.fixture(autouse=True)
def examples(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns(".*"))


@pytest.mark.slow_cases(
    "README.ko.md", "docs/guide.md", "docs/guide.ko.md", "docs/folders.md", "docs/class.md"
)
@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "README.ko.md",
        "docs/guide.md",
        "docs/guide.ko.md",
        "docs/folders.md",
        "docs/class.md",
        "docs/interactive.md",
    ],
)
def test_commands_print_what_the_page_shows(page, tmp_path):
    folder, session = tmp_path, list(steps(page))
    assert session
    for command, shown in session:
        if command.startswith("cd "):
            folder /= command.removeprefix("cd ")
            continue
        done = subprocess.run(
            command.replace("uv run ", ""),
            shell=True,
            cwd=folder,
            env={**os.environ, "LANGUAGE": "ko" if ".ko." in page else "en"},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert pattern(shown).fullmatch(done.stdout), f"{command}\n{done.stdout}{done.stderr}"
        assert done.returncode == ("✗" in shown or 3 * shown.startswith("?")), done.stderr


def test_an_archive_id_finds_its_folder_and_json_has_the_documented_keys(banrye, tmp_path):
    shutil.copytree(tmp_path / "examples/split", tmp_path / "testcase-ac/testcase/boj/1753")
    shutil.copy(tmp_path / "examples/split/halves.py", tmp_path / "mine.py")
    (command,) = re.findall(r"^banrye (.*)", blocks("docs/folders.md", "sh")[0], re.MULTILINE)
    report = json.loads(banrye(*command.split(), "--json", "--no-diagnosis").stdout)
    assert (report["problem"], report["verdict"]) == ("1753", "wrong_answer")
    section = text("docs/check.md").split("## JSON")[1].split("\n## ")[0]
    first_column = " ".join(re.findall(r"^\| (.*?) \|", section, re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", first_column)) == set(report)


@pytest.mark.slow
def test_the_library_example_runs():
    (code,) = blocks("docs/check.md", "python")
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)


def test_every_option_and_language_of_check_is_documented(banrye):
    page = text("docs/check.md")
    options = set(re.findall(r"--[a-z-]+", banrye("check", "--help").stdout)) - {"--help"}
    assert options == set(re.findall(r"^\| `(--[a-z-]+)", page, re.MULTILINE))
    for language in LANGUAGES:
        for word in (language.names[0], *language.suffixes):
            assert f"`{word}`" in text("docs/languages.md")


@pytest.mark.parametrize("page", sorted(os.path.relpath(page, ROOT) for page in PAGES))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)#?([\w-]*)\)", text(page)):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
