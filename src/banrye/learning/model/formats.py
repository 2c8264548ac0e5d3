"""A model's format counts once it parses, reads every sample and makes inputs."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from banrye.formats.doubts import Draft, guessed
from banrye.formats.generate import generate
from banrye.formats.model import Format
from banrye.formats.parse import FormatError
from banrye.formats.read import InputError, read
from banrye.formats.write import write
from banrye.i18n import _
from banrye.learning.model.asking import Unfit
from banrye.learning.model.prompts import fenced

_SIZES = (1, 2, 3, 3, 4, 5, 6, 8)
_SHOWN_BYTES = 1000


def tested_format(text: str, samples: Sequence[bytes]) -> str:
    """With its open bounds guessed from the samples. Raises Unfit."""
    try:
        draft = Draft(text := guessed(text, samples))
        if draft.answers:
            raise Unfit(_("Only the user writes `? allowed` and `? forbidden` lines."))
        for sample in samples:
            try:
                read(draft.format(draft.assumptions), sample, _("the sample"))
            except InputError as error:
                shown = fenced(sample[:_SHOWN_BYTES].decode(errors="replace"))
                raise Unfit(_("It does not read this sample:") + f"\n{shown}\n{error}") from None
        if len(small_inputs(draft.format(), len(_SIZES))) < 2 <= len(set(samples)):
            raise Unfit(_("It makes only one input."))
    except FormatError as error:
        raise Unfit(str(error)) from None
    except RecursionError:
        raise Unfit(_("It is nested too deeply.")) from None
    return text


def small_inputs(form: Format, draws: int) -> set[bytes]:
    """The same every time. Raises FormatError where it makes none."""
    rng = Random(0)
    return {write(form, generate(form, rng, _SIZES[turn % len(_SIZES)])).encode() for turn in range(draws)}
