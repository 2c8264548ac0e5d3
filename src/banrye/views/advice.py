"""The one thing to do next, with which a diagnosis begins."""

from __future__ import annotations

from banrye.finder.remarks import Remark
from banrye.i18n import N_, _, ngettext
from banrye.views.account import Report

_FOLLOWED_BY_HAND = 200  # characters of input, at most
_FOR_A_CAUSE = {
    "local-file": N_("read from standard input, and print to standard output"),
    "set-order": N_("sort the set before you go through it"),
    "output-format": N_("print the answer exactly as the samples do"),
    "debug-output": N_("print nothing but the answer"),
    "recursion-limit": N_("check that the recursion ends, and how deep it goes"),
    "leftover-state": N_("reset your variables at the start of each test case"),
    "uninitialised": N_("give each variable a value before you read it"),
    "out-of-bounds": N_("compare the index with the size of the array"),
    "narrow-integers": N_("work out how large the numbers get, and use a type that holds them"),
    "precision": N_("keep more digits, or work with whole numbers"),
    "missing-return": N_("return a value on every path through the function"),
    "division-by-zero": N_("handle the case where the divisor is 0"),
    "misread-input": N_("compare how you read the input with how the statement lays it out"),
    "late-mark": N_("mark a place as you put it into the queue"),
    "too-much-memory": N_("store less at a time"),
    "too-slow": N_("find a way that does less work"),
    "endless-loop": N_("find out why the loop never ends on this input"),
}


def next_step(report: Report) -> str | None:
    change, mistake, line = report.change, report.mistake, next(iter(report.lines), None)
    if change and change.mends != "some":
        message = ngettext(
            "change line {lines} as shown below, and check again",
            "change lines {lines} as shown below, and check again",
            len(change.lines),
        )
        return message.format(lines=", ".join(str(each.line) for each in change.lines))
    if any(each.mistake and each.mistake.summary.kind == "not returned" for each in report.findings):
        return _("return the answer from your function")
    if mistake and mistake.id in _FOR_A_CAUSE:
        return _(_FOR_A_CAUSE[mistake.id])
    if isinstance(why := report.objection and report.objection.remark, Remark) and why.kind == "no remainder":
        return _("take the remainder after the last step too, and add the modulus after subtracting")
    if any(said.kind == "edit is unproved" for each in report.findings for said in each.said):
        return _("decide whether the change below is right, and check again with it")
    if change:
        return _("decide whether the change below is right, and then look for a second mistake")
    if mistake and not any(each.said for each in report.findings if each.mistake):
        return _("see whether your program makes the mistake below")
    if report.fails_when:
        return _("see what your program does when {condition}").format(condition=report.fails_when)
    if any(each.has_steps for each in report.findings):
        return _("go through the steps below, and find the first value that you did not mean")
    if report.verdict == "time_limit" or len(report.input or "") > _FOLLOWED_BY_HAND:
        return _("look at line {line}").format(line=line) if line else None
    if line:
        return _("follow your program by hand on this input, and watch line {line}").format(line=line)
    if any(each.twin for each in report.findings):
        return _("follow your program by hand on this input, and on the one below that passes")
    return _("follow your program by hand on this input")
