"""Numbers of up to thousands of digits, in the room that there is."""

from __future__ import annotations

from banrye.i18n import _

SENTENCE_WIDTH = 30
CELL_WIDTH = 15  # any score within a judge's limits is shown whole


def short(number: int | str, width: int = CELL_WIDTH) -> str:
    """The number, with its middle left out if it is longer than `width`."""
    text = str(number)
    if len(text) <= width:
        return text
    tail = (width - 1) // 2
    return f"{text[: width - 1 - tail]}…{text[-tail:]}"


def spoken(number: int) -> str:
    """The number for use in a sentence: whole, or else shortened and with its length."""
    if len(str(number)) <= SENTENCE_WIDTH:
        return str(number)
    return _("{number} ({count} digits)").format(number=short(number), count=len(str(abs(number))))


def subtraction(whole: int, part: int) -> str:
    taken = f"({short(part)})" if part < 0 else short(part)
    return f"{short(whole)} − {taken} = {short(whole - part)}"
