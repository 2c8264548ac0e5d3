from pathlib import Path

import pytest


@pytest.fixture
def folder():
    def folder(files, name="p"):
        for file, text in files.items():
            (path := Path(name, file)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="")
        return name

    return folder
