"""What both views say about a card game. Readers count cards and moves from 1."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from banrye.explain.cards import CardsExplanation, GameExplanation
from banrye.explain.larger_end import Slip
from banrye.explain.position import SIDES, Choice, Interval, other
from banrye.i18n import _, ngettext
from banrye.views.numbers import short, spoken, subtraction

RECURRENCE = "best(i,j) = sum(i,j) − min(best(i+1,j), best(i,j−1))"
GAP = "…"


@dataclass(frozen=True)
class Option:
    """One end of an interval, as a line of arithmetic."""

    label: str
    formula: str
    arithmetic: str
    best: bool


def game_name(index: int, game: GameExplanation) -> str:
    count = len(game.cards)
    return ngettext("Game {number}: {count} card", "Game {number}: {count} cards", count).format(
        number=index + 1, count=count
    )


def games_left_out(explanation: CardsExplanation) -> str:
    if not explanation.game_count:
        return _("The input holds no games.")
    if explanation.game_count == len(explanation.games):
        return ""
    return _("Only the first {shown} of {count} games are shown; `banrye solve` answers them all.").format(
        shown=len(explanation.games), count=explanation.game_count
    )


def card_row(game: GameExplanation, most: int) -> list[str]:
    """At most `most` entries: every card, or both ends around a gap."""
    if len(game.cards) <= most:
        return [short(card) for card in game.cards]
    kept = (most - 1) // 2
    return [*map(short, game.cards[:kept]), GAP, *map(short, game.cards[-kept:])]


def headline(game: GameExplanation, asks_margin: bool) -> str:
    if not game.cards:
        return _("There are no cards, so the answer is 0.")
    if asks_margin:
        sentence = _(
            "The answer is {answer}: with best play the first player's {first} minus the second's {second}."
        )
    else:
        sentence = _(
            "With best play the first player scores {first} and the second {second}. The answer is {answer}."
        )
    return sentence.format(answer=spoken(game.answer), first=spoken(game.first), second=spoken(game.second))


def opening_heading() -> str:
    return _("The first move")


def why_the_recurrence() -> str:
    return _(
        "Let best(i,j) be the most that the player to move can score on cards i to j. Every card goes to "
        "one player or the other, so an end is worth the sum of the cards minus the opponent's best on "
        "what it leaves."
    )


def options(game: GameExplanation, choice: Choice) -> list[Option]:
    interval = choice.interval
    if interval.size == 1:
        return [Option(take_only(), _term("sum", interval), short(choice.total), best=True)]
    return [
        Option(
            take(side).format(card=short(game.cards[interval.end(side)])),
            f"{_term('sum', interval)} − {_term('best', interval.after(side))}",
            subtraction(choice.total, choice.reply[side]),
            side in choice.best_sides,
        )
        for side in SIDES
    ]


def take(side: str) -> str:
    return _("take {card} on the left") if side == "L" else _("take {card} on the right")


def take_only() -> str:
    return _("take the only card")


def table_heading() -> str:
    return _("The interval table")


def how_the_table_fills() -> str:
    return _(
        "Row i, column j holds best(i,j). Single cards lie on the diagonal; every other cell comes from "
        "the one below it and the one to its left."
    )


def line_heading() -> str:
    return _("A best line, move by move")


def turn_labels() -> list[str]:
    return [_("move"), _("player"), _("end"), _("card"), _("first"), _("second")]


def turn_rows(game: GameExplanation, most: int) -> list[list[str]]:
    """One value for each of `turn_labels`, for the first `most` moves."""
    return [
        [
            str(turn.number),
            _("first") if turn.number % 2 else _("second"),
            _("left") if turn.side == "L" else _("right"),
            *map(short, (turn.card, turn.first, turn.second)),
        ]
        for turn in islice(game.turns(), most)
    ]


def turns_left_out(game: GameExplanation, shown: int) -> str:
    count = len(game.cards) - shown
    if count <= 0:
        return ""
    return ngettext(
        "After {count} more move the scores are {first} and {second}.",
        "After {count} more moves the scores are {first} and {second}.",
        count,
    ).format(count=count, first=spoken(game.first), second=spoken(game.second))


def larger_end_heading() -> str:
    return _("Is the larger end good enough?")


def larger_end(game: GameExplanation) -> str:
    trial = game.trial
    if trial.slip:
        return _slip(game, trial.slip)
    if trial.flawless:
        return _("In this game, yes: taking the larger end is a best move every time. In others it is not.")
    return _("It loses nothing before move {number}. The game is too long to check the rest.").format(
        number=trial.sound + 1
    )


def later_slip_options(game: GameExplanation) -> list[Option]:
    """The arithmetic of the slip, unless it is that of the first move, which is shown anyway."""
    slip = game.trial.slip
    return options(game, slip.choice) if slip and game.trial.sound else []


def _slip(game: GameExplanation, slip: Slip) -> str:
    choice, interval = slip.choice, slip.choice.interval
    larger, smaller = (game.cards[interval.end(side)] for side in (slip.side, other(slip.side)))
    if larger == smaller:
        sentence = _(
            "No. On move {number} both ends are {larger}, so their size decides nothing; yet from there on "
            "the left one collects {left} and the right one {right}."
        )
    else:
        sentence = _(
            "No. On move {number}, taking {larger} rather than {smaller} costs {loss}: from there on the "
            "player collects {worse} instead of {best}."
        )
    return sentence.format(
        number=game.trial.sound + 1,
        larger=spoken(larger),
        smaller=spoken(smaller),
        left=spoken(choice.score("L")),
        right=spoken(choice.score("R")),
        loss=spoken(choice.loss),
        worse=spoken(choice.score(slip.side)),
        best=spoken(choice.score(other(slip.side))),
    )


def _term(name: str, interval: Interval) -> str:
    return f"{name}({interval.start + 1},{interval.stop})"
