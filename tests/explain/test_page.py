"""The pages, used in a browser as a reader would use them."""

import random
from pathlib import Path

import pytest
from explain.browsers import HEIGHT, open_page, places, press, tab, tap_steadily  # noqa: F401
from playwright.sync_api import expect

SMALL_GAME = "1\n4\n1 2 5 2\n"
REMOTE = "5457\n3\n6 7 8\n"


def game_of(cards):
    return f"1\n{len(cards)}\n{' '.join(map(str, cards))}\n"


@pytest.fixture
def visit(open_page, banrye):  # noqa: F811
    def visit(problem, text, name="input.txt", language="en"):
        Path(name).write_text(text)
        done = banrye("explain", problem, name, "--html", "out.html", env={"LANGUAGE": language})
        assert done.returncode == 0
        return open_page(Path("out.html"))

    return visit


def test_a_slip_is_priced_and_can_be_undone(visit):
    page = visit("cards", SMALL_GAME)
    press(page, "Take right")
    expect(page.locator("#slips")).to_have_text(
        "Move 1: taking 2 on the right instead of 1 on the left cost 2."
    )
    press(page, "Card 2: 2")
    expect(page.get_by_role("status")).to_contain_text("You scored 4; best play earns 6.")
    press(page, "Undo", "Undo", "Hint")
    expect(page.get_by_role("status")).to_have_text("Take 1 on the left. The other end costs 2.")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).to_contain_text("You scored 6, and nobody could do better.")


def test_hints_earn_the_second_player_their_best_in_the_longest_playable_game(visit, banrye):
    row = random.Random(2).choices(range(1, 10001), k=100)
    text = game_of(row)
    first = int(banrye("solve", "cards", stdin=text).stdout)
    page = visit("cards", text)
    press(page, "Go second")
    page.keyboard.press("h")
    # In the page, as a round trip for each of a hundred presses takes seconds.
    page.evaluate("""() => {
        for (let turn = 0; turn < 50; turn++) {
            const side = document.getElementById("status").textContent.includes("left") ? "L" : "R";
            for (const id of [`take-${side}`, "hint"]) document.getElementById(id).click();
        }
    }""")
    expect(page.locator("#play dd")).to_have_text([str(sum(row) - first), str(first), "0"])


def test_the_table_fills_step_by_step_and_shows_where_a_cell_came_from(visit):
    page = visit("cards", SMALL_GAME)
    press(page, "Step through", *["Next cell"] * 4)
    expect(page.locator(".cell:not(.empty)")).to_have_text(["1", "2", "2", "5", "2"])
    page.click("[data-interval='1,4']")
    expect(page.locator(".cell.source")).to_have_text(["6", "4"])
    expect(page.locator("#working .wins")).to_contain_text("10 − 4 = 6")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#working h3")).to_have_text("best(2,4) = 4")
    press(page, "Clear")
    expect(page.locator(".cell:not(.empty)")).to_have_count(0)


def test_games_can_be_chosen_and_stay_exact(visit):
    big = 2**53 + 1
    huge = f"{10**3999} "
    page = visit("cards", f"5\n3\n{big} 1 2\n101\n{'1 ' * 101}\n0\n100\n{huge * 100}\n2\n{huge * 2}\n")
    press(page, "Take left")
    expect(page.locator("#your-score")).to_have_text(str(big))
    for index, note in enumerate(["up to 100 cards", "There are no cards", "8 MB of tables"], 1):
        page.get_by_label("Choose a game").select_option(index=index)
        expect(page.get_by_text(note)).to_be_visible()
        expect(page.locator("#play")).to_be_hidden()
    page.get_by_label("Choose a game").select_option(index=4)
    press(page, "Take left")
    expect(page.locator("#your-score")).to_have_text(huge)


def test_a_channel_is_reached_by_button_and_by_keyboard(visit):
    page = visit("remote", REMOTE)
    expect(page.get_by_role("button", name="7, broken")).to_be_disabled()
    press(page, *"5455", "Channel up", "Channel up")
    expect(page.get_by_role("status")).to_contain_text("fewest presses possible: 6")
    page.keyboard.press("Escape")
    page.keyboard.type("0-")
    expect(page.locator("#channel")).to_have_text("0")
    page.keyboard.type("75459--")
    expect(page.get_by_role("status")).to_contain_text("Presses: 8, which is 2 more")


@pytest.mark.parametrize(
    ("text", "presses"), [(REMOTE, 6), (f"{10**40 + 1}\n10\n0 1 2 3 4 5 6 7 8 9\n", 10**40 - 99)]
)
def test_the_replay_ends_on_the_target(visit, text, presses):
    page = visit("remote", text)
    page.evaluate(
        "() => { const later = setTimeout; setTimeout = (act, _, ...rest) => later(act, 0, ...rest) }"
    )
    press(page, "Replay the best route")
    expect(page.locator("#channel")).to_have_text(text.split()[0])
    expect(page.locator("#presses")).to_have_text(str(presses))


def test_a_file_name_stays_text(visit):
    name = "<img src=x onerror=alert(1)>{{7}}&amp;.txt"
    page = visit("remote", "100\n0\n", name)
    expect(page.locator("#source")).to_have_text(name)
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_control_of_the_table_moves_under_a_finger(visit, language):
    page = visit("cards", SMALL_GAME, language=language)
    taps = tap_steadily(page, "#step", "#table :is(button, input)", 11)
    assert [page.locator(".cell:not(.empty)").count() for _ in taps] == [*range(1, 11), 1]


def test_back_and_next_go_on_from_the_chosen_cell(visit):
    page = visit("cards", SMALL_GAME)
    page.click("[data-interval='2,3']")
    press(page, "Back")
    expect(page.locator("#working h3")).to_have_text("best(1,2) = 2")
    press(page, "Fill all")
    page.click("[data-interval='2,3']")
    press(page, "Next cell")
    expect(page.locator("#working h3")).to_have_text("best(3,4) = 5")


def test_each_game_keeps_its_moves_its_side_and_its_table(visit):
    page = visit("cards", "2\n6\n1 2 5 2 7 3\n3\n4 9 1\n")

    def state():
        return [page.inner_text(part) for part in ("#play", "[aria-pressed=true]", "#count", "#working")]

    press(page, "Go second", "Take left", "Take right", "Back", "Back")
    before = state()
    page.get_by_label("Choose a game").select_option(index=1)
    expect(page.locator("[aria-pressed=true]")).to_have_text("Go first")
    expect(page.locator("#your-score")).to_have_text("0")
    page.get_by_label("Choose a game").select_option(index=0)
    assert state() == before
    press(page, "Go second")
    assert state() == before
    press(page, "Go first", "Go second")
    assert state() == before
    press(page, "Start again")
    expect(page.locator("#your-score")).to_have_text("0")


@pytest.mark.parametrize("largest", [10**4, 10**9])
def test_a_long_game_is_played_on_one_screen(visit, largest):
    row = random.Random(3).choices(range(1, largest), k=100)
    page = visit("cards", game_of(row))
    parts = "#play .tiles, #ends :enabled, #moves button, #status"
    boxes = places(page, parts)
    assert max(box["bottom"] for box in boxes) - min(box["top"] for box in boxes) < HEIGHT * 0.7
    expect(page.locator("#ends :enabled")).to_have_text([str(row[0]), str(row[-1])])
    for _ in tap_steadily(page, "#ends > :first-child", "#ends :enabled, #moves button", 5):
        free = page.locator("#row .free").all_text_contents()
        assert page.locator("#ends :enabled").all_text_contents() == [free[0], free[-1]]
    assert len(free) == 90
    assert page.evaluate("[...ends.querySelectorAll('b')].every(b => b.scrollWidth <= b.clientWidth)")


def test_a_slip_between_equal_ends_names_the_side(visit):
    page = visit("cards", game_of([2, 1, 9, 2]))
    list(tap_steadily(page, "#take-R", "#play button", 2))
    expect(page.locator("#slips li").first).to_contain_text("2 on the right instead of 2 on the left cost 7")
    expect(page.get_by_text("the left one collects 11 and the right one 4")).to_be_visible()


def test_keys_go_to_the_panel_in_view(visit):
    page = visit("cards", game_of([1, 2, 5, 2, 7, 3]))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#your-score")).to_have_text("1")
    page.evaluate("document.getElementById('table').scrollIntoView()")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#working h3")).to_contain_text("best(1,5)")
    expect(page.locator("#your-score")).to_have_text("1")
    page.evaluate("scrollTo(0, 0)")  # a cell still has the focus
    page.keyboard.press("u")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#your-score")).to_have_text("3")
    expect(page.locator("#working h3")).to_contain_text("best(1,5)")


@pytest.mark.parametrize(("cards", "cell"), [([1, 2, 5, 2], "4,4"), (range(1000, 1012), "1,9")])
def test_a_tapped_cell_stays_under_the_finger(visit, cards, cell):
    page = visit("cards", game_of(cards))
    page.evaluate("document.getElementById('table').nextElementSibling.remove(); scrollTo(0, 1e6)")
    page.wait_for_function("() => new Promise(requestAnimationFrame)")
    target = f"[data-interval='{cell}']"
    for _ in tap_steadily(page, target, target, 2):
        expect(page.locator("#working h3")).to_contain_text(f"best({cell})")


def test_slips_do_not_push_the_cards_away(visit):
    page = visit("cards", game_of([1, 50] * 20))
    press(page, "Take left", "Take right", "Take left", "Take right")
    [row], [slips] = places(page, "#row"), places(page, "#slips")
    assert slips["height"] > 0 and slips["top"] >= row["bottom"]


def test_the_hint_for_the_last_card_speaks_of_no_ends(visit):
    page = visit("cards", game_of([4, 9, 2]))
    press(page, "Take left", "Hint")
    expect(page.get_by_role("status")).to_have_text("Only 2 is left, so take it.")


def test_a_second_attempt_at_the_channel_is_counted_afresh(visit):
    page = visit("remote", REMOTE)
    page.keyboard.type("5454+++")
    expect(page.get_by_role("status")).to_contain_text("Presses: 7")
    page.keyboard.type("5459--")
    expect(page.get_by_role("status")).to_contain_text("fewest presses possible: 6")


def test_a_long_channel_moves_no_button_and_takes_no_tab_stop(visit):
    page = visit("remote", REMOTE)
    before = places(page, "button")
    for count in (3, 9, 48):
        page.locator("[data-key='9']").evaluate("(key, count) => { while (count--) key.click() }", count)
        assert places(page, "button") == before
    expect(page.locator("#channel")).to_have_text("9" * 60)
    page.keyboard.press("Tab")
    expect(page.locator("[data-key='1']")).to_be_focused()


def test_every_shortest_route_is_marked(visit):
    page = visit("remote", REMOTE)
    expect(page.locator(".route.wins h3")).to_have_text(["Nearest below best", "Nearest above best"])
    expect(page.locator(".lane.wins")).to_have_count(2)


def test_starting_on_the_target_is_said_in_a_sentence(visit):
    page = visit("remote", "100\n0\n")
    expect(page.get_by_role("status")).to_have_text(
        "The television is on the target already, so there is nothing to press."
    )
