"""Why an output is wrong, and what a comparison, a checker or an interactor could not decide."""

from __future__ import annotations

from banrye.i18n import N_, _
from banrye.views.wording.table import Table


def _needs_answers(output: str, **facts: object) -> str:
    message = _(
        "Nothing failed in {runs:,} runs, but {name} needs an answer to judge {count:,} of them, "
        "such as the output {output} for the input {input}."
    )
    return message.format(output=output or _("(nothing)"), **facts)


WORDING: Table = {
    "only spacing": N_(
        "The values are right, and only the spacing differs. If the judge ignores that, add --compare tokens."
    ),
    "only case": N_(
        "Only upper and lower case differ. If the judge takes either, add --compare ignore-case."
    ),
    "only order": N_(
        "Only the order differs. If the judge takes any order, add --compare any-order, or a checker."
    ),
    "spacing counts": N_("Only the spacing differs, and this package makes every space and line end count."),
    "sign of zero": N_(
        "The outputs differ only in the sign of a zero.\n"
        "A judge that compares text rejects that, and one that allows an error does not. "
        "Print zero without its sign, or give the judge's --tolerance."
    ),
    "rounding tie": N_(
        "The outputs differ only at a rounding tie: {tie} is as near to {given} as to {wanted}.\n"
        "If the statement says which way a tie goes, make the reference round so, and add --tolerance 0. "
        "If the judge allows an error, give that as --tolerance."
    ),
    "only reference": N_(
        "{name} is this problem's only reference, so no other program's answers were compared with its own. "
        "Give one with --reference."
    ),
    "default tolerance": N_("Real numbers were allowed an error of 1e-6; --tolerance sets another."),
    "rejected in silence": N_("The checker rejects this output, and gives no reason."),
    "fewer points": N_("{words} (the answer earns {points:g})"),
    "not full marks": N_("{words} (not full marks)"),
    "deadlock": N_(
        "This is not slowness: your program and the interactor both waited for input.\n"
        "Flush the output after every line, and read only what the interactor sends."
    ),
    "left the interactor": N_("Your program ended while the interactor was still talking to it."),
    "checker needs answers": _needs_answers,
    "output never changes": N_(
        "Your program printed {output} on every input that it finished. Make sure that it should."
    ),
    "output always blank": N_("Your program printed nothing on any input that it finished."),
}
