"""The card game's page: play against best play, and watch the table fill in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from banrye.explain.cards import CardsExplanation, GameExplanation
from banrye.i18n import _
from banrye.views.explanation import card_wording as wording
from banrye.views.page.document import assemble

PLAYABLE_CARDS = 100
TABLE_BYTES = 8_000_000  # for all games together; a judge's 50 games of 100 cards fit
SUMMARY_CARDS = 12


def cards_page(explanation: CardsExplanation, title: str, source: str | None) -> str:
    games = explanation.games
    excuses = list(_excuses(games))
    return assemble(
        __package__,
        "cards.html",
        title=title,
        source=source,
        styles=["cards.css", "table.css"],
        scripts=["game.js", "felt.js", "play.js", "table.js", "cards.js"],
        context={
            "text": _template_text(explanation),
            "turn_labels": wording.turn_labels(),
            "games": [
                _summary(index, game, explanation.asks_margin, excuses[index])
                for index, game in enumerate(games)
            ],
        },
        data={
            "text": _script_text(),
            "games": [
                None if excuses[index] or not game.cards else _solved(game)
                for index, game in enumerate(games)
            ],
        },
    )


def _excuses(games: Sequence[GameExplanation]) -> Iterator[str]:
    """For each game, why the page has only a summary of it; empty where it has the table."""
    room = TABLE_BYTES
    for game in games:
        if len(game.cards) > PLAYABLE_CARDS:
            excuse = _(
                "A game of up to {limit} cards can be played here. This one is longer, so it is summarised."
            )
            yield excuse.format(limit=PLAYABLE_CARDS)
        elif (size := _table_bytes(game)) > room:
            excuse = _("A page holds {limit} MB of tables. This game's does not fit, so it is summarised.")
            yield excuse.format(limit=TABLE_BYTES // 10**6)
        else:
            room -= size
            yield ""


def _table_bytes(game: GameExplanation) -> int:
    """An upper bound: a cell holds punctuation and two numbers, each at most twice the sum of magnitudes."""
    cells = len(game.cards) * (len(game.cards) + 1) // 2
    return cells * (2 * len(str(sum(map(abs, game.cards)))) + 15)


def _solved(game: GameExplanation) -> dict[str, object]:
    """`cells[size - 1][start]` is the best score, the best sides, and what the other side loses."""
    table = game.table(len(game.cards))
    choices = [map(table.choice, table.intervals(size)) for size in range(1, len(game.cards) + 1)]
    return {
        "cards": list(map(str, game.cards)),
        "line": [interval.start for interval in reversed(table.line)],
        "cells": [
            [[str(table.best(choice.interval)), choice.best_sides, str(choice.loss)] for choice in row]
            for row in choices
        ],
    }


def _summary(index: int, game: GameExplanation, asks_margin: bool, excuse: str) -> dict[str, object]:
    shown = SUMMARY_CARDS if excuse else PLAYABLE_CARDS
    return {
        "index": index,
        "name": wording.game_name(index, game),
        "headline": wording.headline(game, asks_margin),
        "excuse": excuse,
        "cards": wording.card_row(game, shown + 1) if excuse else [],
        "opening": wording.options(game, game.opening) if game.opening else [],
        "larger_end": wording.larger_end(game),
        "slip": wording.later_slip_options(game),
        "turns": wording.turn_rows(game, shown),
        "turns_left_out": wording.turns_left_out(game, shown),
    }


def _template_text(explanation: CardsExplanation) -> dict[str, str]:
    return {
        "games_left_out": wording.games_left_out(explanation),
        "opening_heading": wording.opening_heading(),
        "why": wording.why_the_recurrence(),
        "recurrence": wording.RECURRENCE,
        "table_heading": wording.table_heading(),
        "how": wording.how_the_table_fills(),
        "line_heading": wording.line_heading(),
        "larger_end_heading": wording.larger_end_heading(),
        "choose_game": _("Choose a game"),
        "play_heading": _("Play a perfect opponent"),
        "side": _("Your side"),
        "go_first": _("Go first"),
        "go_second": _("Go second"),
        "you": _("You"),
        "opponent": _("Opponent"),
        "lost": _("Lost to slips"),
        "cards": _("Cards"),
        "ends": _("The ends of the row"),
        "take_left": _("Take left"),
        "take_right": _("Take right"),
        "hint": _("Hint"),
        "undo": _("Undo"),
        "restart": _("Start again"),
        "slips": _("Your slips"),
        "play_keys": _("Keyboard: ← and → take a card, H gives a hint, U undoes."),
        "empty": _("Clear"),
        "back": _("Back"),
        "fill": _("Fill all"),
        "filled": _("Cells filled"),
        "chosen_cell": _("chosen"),
        "source_cell": _("comes from"),
        "line_cell": _("best line"),
        "table_keys": _("Choose a cell, or move with the arrow keys, to see the two that it comes from."),
        "best": _("best"),
    }


def _script_text() -> dict[str, str]:
    return {
        "best": _("best"),
        "take_L": wording.take("L"),
        "take_R": wording.take("R"),
        "only_card": wording.take_only(),
        "begin": _("Take a card from either end. Best play earns you {best}."),
        "you_best": _("You took {card}, a best move."),
        "you_slipped": _("You took {card}, a slip that costs {loss}."),
        "opponent_took": _("The opponent took {card}."),
        "slip_L": _("Move {number}: taking {card} on the left instead of {better} on the right cost {loss}."),
        "slip_R": _("Move {number}: taking {card} on the right instead of {better} on the left cost {loss}."),
        "perfect": _("Game over. You scored {score}, and nobody could do better."),
        "imperfect": _("Game over. You scored {score}; best play earns {best}."),
        "hint_L": _("Take {card} on the left. The other end costs {loss}."),
        "hint_R": _("Take {card} on the right. The other end costs {loss}."),
        "hint_LR": _("Both ends are equally good."),
        "hint_last": _("Only {card} is left, so take it."),
        "undone": _("Your last move is taken back."),
        "card_free": _("Card {place}: {card}"),
        "card_yours": _("Card {place}: {card}, taken by you"),
        "card_theirs": _("Card {place}: {card}, taken by the opponent"),
        "step": _("Next cell"),
        "step_from_start": _("Step through"),
        "empty_table": _("The table is empty. It fills from the shortest intervals to the longest."),
        "count": _("{filled} of {total}"),
    }
