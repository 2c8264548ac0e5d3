import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every command that a test sends it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

COMMAND = str(Path(sys.executable).with_name("banrye"))


@pytest.fixture(scope="session")
def build_cache(tmp_path_factory):
    """One for all of xdist's workers, whose folders lie side by side."""
    own = tmp_path_factory.getbasetemp()
    return (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache"


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path, build_cache):
    """Each test has its own working folder, English messages, and no archive."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BANRYE_CACHE", str(build_cache))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PATH", f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "BANRYE_ARCHIVE", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or every command compiles banrye anew


@pytest.fixture
def banrye(tmp_path):
    """Run the installed command."""

    def run(*args, stdin="", cwd=None, env=None):
        done = subprocess.run(
            [COMMAND, *map(str, args)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=cwd or tmp_path,
            env={**os.environ, **(env or {})},
            timeout=240,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "banrye/cli" not in done.stderr, done.stderr  # a traceback of our own
        return done

    return run


@pytest.fixture
def need():
    def need(tool):
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")

    return need
