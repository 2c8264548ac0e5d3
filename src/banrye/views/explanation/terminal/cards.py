"""Card games in the terminal: each in full where they are few, else a list and one of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.console import Group
from rich.text import Text

from banrye.explain.cards import CardsExplanation, GameExplanation
from banrye.explain.position import Interval
from banrye.explain.table import IntervalTable
from banrye.i18n import _
from banrye.views.explanation import card_wording as wording
from banrye.views.explanation.terminal.layout import (
    BEST,
    BODY_WIDTH,
    TICK,
    Block,
    columns,
    heading,
    indented,
    paragraph,
)
from banrye.views.numbers import short

GAMES_IN_FULL = 3
CARDS_IN_FULL = 24
SUMMARY_CARDS = 8  # of a longer game: the first moves, and the last in the table


def card_blocks(explanation: CardsExplanation) -> Iterator[Block]:
    games = explanation.games
    chosen: Sequence[int] = range(len(games))
    if len(games) > GAMES_IN_FULL:
        chosen = [explanation.most_telling]
        yield _overview(explanation)
    if left_out := wording.games_left_out(explanation):
        yield Text(left_out)
    if len(chosen) < len(games):
        note = _("Game {number} follows in detail. With --html you can choose any of those listed.")
        yield Text(note.format(number=chosen[0] + 1))
    taught = False
    for index in chosen:
        game = games[index]
        yield Text(wording.game_name(index, game), "bold underline")
        yield from _game(game, explanation.asks_margin, teach=not taught)
        taught = taught or bool(game.cards)


def _overview(explanation: CardsExplanation) -> Block:
    rows = [[_("game"), _("cards"), _("first"), _("second"), _("taking the larger end")]]
    for number, game in enumerate(explanation.games, 1):
        rows.append([*map(short, (number, len(game.cards), game.first, game.second)), _verdict(game)])
    return columns(rows, ">>>><")


def _verdict(game: GameExplanation) -> str:
    if game.trial.flawless:
        return _("never fails")
    verdict = _("fails on move {number}") if game.trial.slip else _("unchecked from move {number}")
    return verdict.format(number=game.trial.sound + 1)


def _game(game: GameExplanation, asks_margin: bool, teach: bool) -> Iterator[Block]:
    """`teach` adds the general remarks, which one game of several is enough to carry."""
    headline = paragraph(wording.headline(game, asks_margin), BEST)
    if not game.opening:
        yield headline
        return
    shown = len(game.cards) if len(game.cards) <= CARDS_IN_FULL else SUMMARY_CARDS
    yield paragraph("  ".join(wording.card_row(game, shown + 1)))
    yield headline

    opening = _options(wording.options(game, game.opening))
    lesson = [paragraph(wording.why_the_recurrence()), "", paragraph(wording.RECURRENCE), ""] if teach else []
    yield Group(heading(wording.opening_heading()), *lesson, opening)
    yield _table_section(game, shown, teach)

    turns = columns([wording.turn_labels(), *wording.turn_rows(game, shown)], "><<>>>")
    yield Group(heading(wording.line_heading()), turns)
    if left_out := wording.turns_left_out(game, shown):
        yield paragraph(left_out)

    yield Group(heading(wording.larger_end_heading()), paragraph(wording.larger_end(game)))
    if slip := wording.later_slip_options(game):
        yield _options(slip)


def _options(options: Sequence[wording.Option]) -> Block:
    lines = [
        (option, f"{option.formula} = {option.arithmetic}" + (f" {TICK}" if option.best else ""))
        for option in options
    ]
    rows = [[Text(option.label), Text(line, BEST if option.best else "")] for option, line in lines]
    if sum(max(cell.cell_len for cell in column) + 2 for column in zip(*rows, strict=True)) <= BODY_WIDTH:
        return columns(rows, "<<", labelled=False)
    return Group(*(columns([[label], [Text("  ") + line]], "<", labelled=False) for label, line in rows))


def _table_section(game: GameExplanation, most: int, teach: bool) -> Block:
    for size in range(most, 0, -1):
        table = game.table(size)
        lines = _table_lines(table)
        if lines[0].cell_len <= BODY_WIDTH:
            break
    notes = [wording.how_the_table_fills(), _("Brackets mark the best line.")] if teach else []
    if size < len(game.cards):
        note = _("The whole table does not fit; this is the part for cards {i} to {j}, where the game ends.")
        notes.append(note.format(i=table.span.start + 1, j=table.span.stop))
    preface = [paragraph(" ".join(notes)), ""] if notes else []
    return Group(heading(wording.table_heading()), *preface, *map(indented, lines))


def _table_lines(table: IntervalTable) -> list[Text]:
    def cell(interval: Interval) -> tuple[str, str]:
        if interval.size < 1:
            return "", ""
        best = short(table.best(interval))
        return (f"[{best}]", BEST) if interval in table.line else (f" {best} ", "")

    places = range(*table.span)
    rows = [[("i\\j", "dim"), *((f" {j + 1} ", "dim") for j in places)]]
    rows += [[(str(i + 1), "dim"), *(cell(Interval(i, j + 1)) for j in places)] for i in places]
    widths = [1 + max(len(text) for text, _style in column) for column in zip(*rows, strict=True)]
    return [
        Text.assemble(*((text.rjust(width), style) for (text, style), width in zip(row, widths, strict=True)))
        for row in rows
    ]
