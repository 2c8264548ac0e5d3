import json

import pytest


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check", "1107", "missing.py"], "missing.py: no such file"),
        (["check", "1107", "my.py", "--budget", "soon"], "invalid float value"),
        (["check"], "required: SOLUTION"),
        (["test", "missing.py"], "missing.py: no such file"),
        (["new", "p", "--from", "missing.txt"], "missing.txt: no such file"),
        (["solve", "1107"], "is empty"),
    ],
)
def test_exit_2_is_json_too(banrye, words, cause):
    done = banrye(*words, "--json")
    said = json.loads(done.stdout)
    assert done.returncode == 2 and list(said) == ["verdict", "detail"]
    assert said["verdict"] == "error" and cause in said["detail"] and said["detail"] in done.stderr
