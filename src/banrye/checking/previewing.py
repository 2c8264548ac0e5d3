"""What a format means, while it is being written: a few inputs that it makes, and the samples it refuses."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import NamedTuple

from banrye.finder.effort import SHORT
from banrye.formats.doubts import Draft, guessed
from banrye.formats.generate import extents, generate
from banrye.formats.read import InputError, read
from banrye.formats.write import write
from banrye.problems.samples import find_samples

# Of each input: about how long its lists are, and how large its numbers, where that is capped.
_SIZES = ((1, 3), (3, 9), (4, 9), (6, 100), (8, None))
_SAMPLES, _SAMPLE_BYTES = 10, 100_000


class Preview(NamedTuple):
    inputs: list[str]
    fitting: int  # samples
    misfits: list[str]  # why each of the others does not fit


def preview(text: str, folder: Path, seed: int) -> Preview:
    """Of `text` as the format of `folder`. Raises FormatError."""
    samples = [case for case in find_samples(folder).cases if 0 < len(case.input) <= _SAMPLE_BYTES][:_SAMPLES]
    shown = [case.input for case in samples]
    form = Draft(guessed(text, shown)).allowing(shown).format()
    misfits = []
    for case in samples:
        try:
            read(form, case.input, Path(case.origin).name)
        except InputError as error:
            misfits.append(str(error))
    rng, inputs = Random(seed), list[str]()
    values = [extent.name for extent in extents(form) if not extent.dimension]
    for size, cap in _SIZES:
        caps = dict.fromkeys(values, cap) if cap else None
        inputs.append(write(form, generate(form, rng, size, caps)))
        if len(inputs[-1]) > SHORT:  # even its small inputs are large, and slow to make
            break
    return Preview(list(dict.fromkeys(inputs)), len(samples) - len(misfits), misfits)
