"""Time against size, on logarithmic axes, where a power of the size is a straight line."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_LEAST_SECONDS = 0.001
_MOST_TICKS = 5
_CEILING = 300  # times the limit: a higher forecast would flatten what was measured
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Point(NamedTuple):
    x: float  # per cent from the left
    y: float  # and from the top
    size: int
    seconds: float


class Plot(NamedTuple):
    points: list[Point]
    sizes: list[tuple[float, str]]  # the ticks
    times: list[tuple[float, str]]
    limit: float  # the height of the time limit
    failing: Point | None  # the counterexample, which took longer than the limit
    forecast: tuple[float, float] | None  # where the trend leads, from the last point


class _Axis:
    """It runs between whole powers of ten."""

    def __init__(self, values: Sequence[float]) -> None:
        self._low = math.floor(math.log10(min(values)))
        self._high = max(math.ceil(math.log10(max(values))), self._low + 1)

    def place(self, value: float) -> float:
        return round(100 * (math.log10(value) - self._low) / (self._high - self._low), 2)

    def ticks(self) -> list[tuple[float, str]]:
        powers = range(self._low, self._high + 1)
        return [(self.place(10**power), _power(power)) for power in powers[:: -(-len(powers) // _MOST_TICKS)]]


def plot(
    timings: Iterable[tuple[int, float]],
    limit: float,
    failing: int | None = None,
    growth: float | None = None,
) -> Plot | None:
    """`failing` is the counterexample's size, and `growth` the power of the size that time grows as."""
    measured = sorted((size, seconds) for size, seconds in timings if size > 0)
    if len(measured) < 2:
        return None
    heights = [max(seconds, _LEAST_SECONDS) for _size, seconds in measured]
    sizes = [size for size, _seconds in measured]
    end = _forecast(sizes, heights, failing, growth, _CEILING * limit) if failing else None
    across = _Axis([*sizes, failing or sizes[0]])
    up = _Axis([*heights, limit, end[1] if end else limit])
    points = [
        Point(across.place(size), 100 - up.place(height), size, seconds)
        for (size, seconds), height in zip(measured, heights, strict=True)
    ]
    return Plot(
        points,
        across.ticks(),
        [(100 - at, text) for at, text in up.ticks()],
        100 - up.place(limit),
        Point(across.place(failing), 100 - up.place(limit), failing, limit) if failing else None,
        (across.place(end[0]), 100 - up.place(end[1])) if end else None,
    )


def _forecast(
    sizes: list[int], heights: list[float], failing: int, growth: float | None, ceiling: float
) -> tuple[float, float] | None:
    """The size and the time where the trend, carried on, reaches the failing size or else the ceiling."""
    size, height = sizes[-1], heights[-1]
    power = growth or math.log(height / heights[-2]) / math.log(size / sizes[-2])
    if failing <= size or power <= 0 or height >= ceiling:
        return None
    further = math.exp(min(math.log(failing / size), math.log(ceiling / height) / power))
    return size * further, height * further**power


def _power(exponent: int) -> str:
    return f"{10**exponent:g}" if abs(exponent) < 4 else "10" + str(exponent).translate(_SUPERSCRIPTS)
