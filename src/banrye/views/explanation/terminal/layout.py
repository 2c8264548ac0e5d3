"""The blocks of a terminal explanation. Rich measures them by display width, so Korean lines up."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

WIDTH = 80
INDENT = 2
BODY_WIDTH = WIDTH - INDENT
BEST = "bold green"
TICK = "✓"

Block = RenderableType


def heading(text: str) -> Block:
    return Text(text, "bold")


def indented(block: Block) -> Block:
    return Padding.indent(block, INDENT)


def paragraph(text: str, style: str = "") -> Block:
    return indented(Text(text, style))


def columns(rows: Sequence[Sequence[str | Text]], align: str, *, labelled: bool = True) -> Block:
    """A table without rules. `align` holds < or > for each column; a labelled table's first row is dim."""
    table = Table.grid(padding=(0, 2, 0, 0))
    for mark in align:
        table.add_column(justify="right" if mark == ">" else "left", overflow="fold")
    for number, row in enumerate(rows):
        cells = (Text(cell) if isinstance(cell, str) else cell for cell in row)
        table.add_row(*cells, style="dim" if labelled and not number else None)
    return indented(table)


def render(blocks: Iterable[Block]) -> str:
    """The blocks with a blank line between them, styled only if standard output is a colour terminal."""
    plain = bool(os.environ.get("NO_COLOR"))
    # With a height too, Rich keeps this width whatever the terminal reports.
    console = Console(width=WIDTH, height=WIDTH, color_system=None if plain else "auto")
    with console.capture() as capture:
        for block in blocks:
            console.print(block)
            console.line()
    return "\n".join(line.rstrip() for line in capture.get().rstrip().splitlines())
