"""Only its owner gets into the page, and the page gets at nothing outside its folder."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from ui.served import ROOT, TWICE, put

from banrye.ui import browser


def test_the_command_prints_its_address_first_and_stops_on_ctrl_c(banrye, tmp_path):
    environment = {**os.environ, "XDG_STATE_HOME": str(tmp_path / "state")}
    command = ["banrye", "ui", "new", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            address = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[0-9a-f]{32}", address)
            with build_opener(ProxyHandler({})).open(address) as page:
                assert "Find a counterexample" in page.read().decode()
            busy = banrye("ui", "--no-browser", "--port", urlsplit(address).port)
            assert (busy.returncode, busy.stdout) == (2, "") and "is in use" in busy.stderr
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130 and "Traceback" not in process.stderr.read()
    Path("file").touch()
    assert "is a file" in banrye("ui", "file").stderr


def test_every_request_needs_the_token_and_this_machines_name(served):
    token, own = served.entrance.token, f"localhost:{served.port}"
    page, call = f"/?token={token}", f"/{token}/api/problems"
    assert served.request("GET", page, Host=own).status == 200
    assert served.request("POST", call, "{}", Host=own, Origin=f"http://{own}").status == 200
    for path in (
        "/",
        "/?token=",
        f"/?token={token[:-1]}",
        "/?token=%ED%95%9C",
        "/main.js",
        f"/x/main.js?token={token}",
    ):
        assert served.request("GET", path).status == 403
    assert served.request("POST", "/api/problems", "{}").status == 403
    for host in ("example.com", f"localhost.example.com:{served.port}", ""):
        assert served.request("GET", page, Host=host).status == 403
    for origin in ("https://example.com", "null", f"http://127.0.0.1:{served.port + 1}"):
        refused = served.request("POST", call, "{}", Origin=origin)
        assert refused.status == 403 and token not in refused.text
    assert served.request("GET", call).status != 200


def test_the_address_that_a_browser_is_started_with_works_once(served):
    ticket = urlsplit(served.entrance.invitation).path
    assert served.request("GET", ticket).headers["Location"] == served.entrance.path
    assert served.request("GET", ticket).status == served.request("GET", "//").status == 403


def test_the_page_may_load_nothing_from_elsewhere(served):
    headers = served.request("GET", served.entrance.path).headers
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    assert set(policy.values()) == {"'none'", "'self'"} and policy["frame-ancestors"] == "'none'"
    assert "Set-Cookie" not in headers
    for name in ("..%2Fdesk.py", "page.html", "%00"):
        assert served.request("GET", f"/{served.entrance.token}/{name}").status == 404


def test_what_is_too_large_or_malformed_is_refused_in_words(served):
    call = f"/{served.entrance.token}/api/write"
    assert served.request("POST", call, Content_Length=str(9 << 20)).status == 413
    assert "limit of 1 MB" in served.refusal("write", path="a.py", text="x" * (1 << 20) + "x")
    solution = {"code": "print(1)"}
    assert "limit of 4 MB" in served.refusal("begin", statement="x" * (5 << 20), solution=solution)
    for body in ("", "[]", "[" * 100_000, '{"path": 7}', b"\xff"):
        reply = served.request("POST", call, body)
        assert reply.status == 400 and "wrong type" in json.loads(reply.text)["error"]
    assert "wrong type" in served.refusal("run", problem=put("p", TWICE), errand="rm")
    assert os.listdir(ROOT) == ["p"]


def test_no_path_leads_out_of_the_folder(served):
    Path("away").mkdir()
    secret = Path("away/secret.py").absolute()
    secret.write_text("7\n")
    Path("away/format.txt").write_text("N: 1..9\n")
    put("p", TWICE)
    (ROOT / "link.py").symlink_to(secret)
    (ROOT / "door").symlink_to(secret.parent)
    for path in ("../away/secret.py", str(secret), "link.py", "door/secret.py", "door/new.py"):
        for name, fields in (
            ("read", {}),
            ("write", {"text": "x"}),
            ("choose", {"problem": "p", "role": "solution"}),
        ):
            assert "is outside" in served.refusal(name, path=path, **fields)
    for problem in ("../away", "door", str(secret.parent)):
        assert "is outside" in served.refusal("run", problem=problem, errand="check")
    assert "unknown problem" in served.refusal("begin", known="../away", solution={"code": "print(1)"})
    assert "not a program" in served.refusal("write", path=".bashrc", text="x")
    assert sorted(served.call("programs")["programs"]) == ["p/brute.py", "p/mine.py"]
    assert [each["id"] for each in served.call("problems")["problems"]] == ["p"]
    assert sorted(os.listdir("away")) == ["format.txt", "secret.py"] and secret.read_text() == "7\n"


@pytest.mark.parametrize("link", ["p/2.in", "p/test", "p/data/secret/1.in", ".banrye", ".banrye/p"])
def test_a_check_follows_no_link_out_of_the_folder(served, link):
    put("p", TWICE)
    (ROOT / link).parent.mkdir(parents=True, exist_ok=True)
    (ROOT / link).symlink_to(Path.cwd())
    assert f"{link} is outside" in served.refusal("run", problem="p", errand="check")


def test_under_wsl_the_windows_browser_is_opened(monkeypatch, tmp_path):
    shell = tmp_path / "cmd.exe"
    shell.write_text(f"#!{sys.executable}\nimport sys\nopen('asked', 'w').write(' '.join(sys.argv[1:]))\n")
    shell.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("WSL_DISTRO_NAME", "Ubuntu")
    monkeypatch.delenv("BROWSER", raising=False)
    browser.open_in_browser("ADDRESS").join()
    assert Path("asked").read_text() == "/c start ADDRESS"
