"""The page itself, through a real server, in each browser that this machine has."""

import pytest
from explain.browsers import tab  # noqa: F401
from playwright.sync_api import expect
from ui.served import ROOT, TWICE, put

LONG = 120_000  # milliseconds, for a check on a busy machine
MARKUP = "<img src=x onerror=alert(1)>"
SOLUTION = "#edit-solution textarea"


@pytest.fixture
def visit(tab):  # noqa: F811
    """Open the page, which must raise nothing, ask nobody else for anything, and fit the screen."""
    errors, addresses = [], []
    listeners = {
        "pageerror": lambda error: errors.append(str(error)),
        "request": lambda each: addresses.append(each.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def visit(served, problem=""):
        tab.goto(f"{served.entrance.address}#{problem}")
        expect(tab.locator("#bench" if problem else "#form")).to_be_visible(timeout=LONG)
        return tab

    yield visit
    overflow = tab.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.goto("about:blank")
    assert (errors, overflow) == ([], 0) and all(each.startswith("http://127.0.0.1:") for each in addresses)


def press(page, target):
    """With the keyboard alone."""
    expect(page.locator(target)).to_be_visible(timeout=LONG)
    for _stop in range(40):
        if page.evaluate("target => document.activeElement.matches(target)", target):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def finish(page, headline):
    expect(page.locator(".outcome:not(.is-old) .verdict h2:visible")).to_contain_text(headline, timeout=LONG)
    expect(page.locator("#going")).to_be_hidden(timeout=LONG)


def test_from_an_empty_page_to_a_fix_with_the_keyboard_alone(served, visit):
    page = visit(served)
    press(page, "#example")
    expect(page.locator("#find")).to_be_focused(timeout=LONG)
    page.keyboard.press("Enter")
    finish(page, "Wrong answer")
    expect(page.locator("#expected, #yours")).to_have_text(["2", "1"])
    expect(page.locator(".interval line")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#count")).to_contain_text("2 /")
    press(page, "[data-action=fix]")
    expect(page.locator("#stage")).to_contain_text("Searching", timeout=LONG)
    assert "start >= free_at" in (ROOT / "meetings/solution.py").read_text()
    page.locator("#stop").press("Enter")
    finish(page, "Stopped with no counterexample")


def test_an_edit_outlives_a_reload_and_is_never_saved_over_another(served, visit):
    mine = ROOT / put("p", {**TWICE, "metadata.yaml": f"title: {MARKUP}\n"}) / "mine.py"
    page = visit(served, "p")
    page.fill(SOLUTION, f"print({MARKUP!r})\n")
    page.reload()
    expect(page.locator("#edit-solution .lines")).to_contain_text(MARKUP, timeout=LONG)
    expect(page.locator("#title")).to_have_text(MARKUP)
    served.until("p", lambda _state: MARKUP in mine.read_text())
    mine.write_text("print(2)\n")
    expect(page.locator(SOLUTION)).to_have_value("print(2)\n", timeout=LONG)
    with served.desk.bench("p")._lock:  # the page hears nothing of this save before it is typed in
        mine.write_text("print(3)\n")
        page.fill(SOLUTION, "print(4)\n")
    expect(page.locator("#edit-solution .notice")).to_contain_text("changed outside", timeout=LONG)
    page.reload()
    expect(page.locator(SOLUTION)).to_have_value("print(4)\n", timeout=LONG)
    assert mine.read_text() == "print(3)\n"
    page.click("text=Save mine over it")
    page.click("#show-samples-tab")
    finish(page, "1 of 1 sample passed")
    assert mine.read_text() == "print(4)\n" and not page.locator("main img[src=x]").count()


def test_a_format_is_mended_in_place_and_a_doubt_is_answered(serve, served, visit):
    put("p", {"format.txt": "N: 2..2\nA[N] 1..3 {distinct}?\n", "correct.py": "print(input())\n"})
    put("p", {"mine.py": "input()\nprint(len(set(input().split())))\n"})
    page = visit(served, "p")
    page.click("#edit-format-tab")
    expect(page.locator("#edit-format .refused")).to_contain_text("A[N] 1..3", timeout=LONG)
    page.fill("#edit-format textarea", "N: 2..2\nA[N]: 1..3 {distinct}?\n")
    expect(page.locator("#made pre").first).to_contain_text("2", timeout=LONG)
    page.keyboard.press("Control+Enter")
    finish(page, "if the statement allows it")
    page.get_by_role("button", name="Yes").click()
    finish(page, "Wrong answer")
    assert "distinct" not in (ROOT / "p/format.txt").read_text()
    served.send_problem(name="Next", tests=[])
    expect(page.locator("#toast")).to_have_text("Next has arrived.", timeout=LONG)
    restarted = serve()
    expect(page.locator("#lost")).to_be_visible(timeout=LONG)
    finish(visit(restarted, "p"), "Wrong answer")
