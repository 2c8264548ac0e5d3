#!/usr/bin/env python3
"""An output validator, written by banrye: compare.py INPUT ANSWER FEEDBACK/ < OUTPUT

It stands in for the default one, whose flags not every judge reads.
"""

import re
import sys
from decimal import Decimal

# tokens, lines, ignore-case or any-order; or flags, to do just as the default validator does
MODE = "tokens"
FLAGS = []  # type: list[str]
# absolute or relative; two integers must always be equal
TOLERANCE = "0"

NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?")


def will_do(wanted: bytes, given: bytes) -> bool:
    if wanted == given:
        return True
    if not (Decimal(TOLERANCE) and NUMBER.fullmatch(wanted) and NUMBER.fullmatch(given)):
        return False
    if wanted.lstrip(b"+-").isdigit() and given.lstrip(b"+-").isdigit():
        return False
    exact = Decimal(wanted.decode())
    return abs(exact - Decimal(given.decode())) <= Decimal(TOLERANCE) * max(Decimal(1), abs(exact))


def agree(wanted: "list[bytes]", given: "list[bytes]") -> bool:
    return wanted == given or (len(wanted) == len(given) and all(map(will_do, wanted, given)))


def by_value(token: bytes) -> "tuple[float, bytes]":
    return float(token) if NUMBER.fullmatch(token) else float("inf"), token


def in_any_order(answer: bytes, output: bytes) -> bool:
    """The lines, or the tokens of each line. One list may be broken up in any way."""
    both = [[line.split() for line in text.splitlines() if line.strip()] for text in (answer, output)]
    if len(both[0]) == 1 or all(len(line) == 1 for line in both[0]):
        both = [[answer.split()], [output.split()]]
    by_line = [sorted(lines, key=lambda line: list(map(by_value, line))) for lines in both]
    by_token = [[sorted(line, key=by_value) for line in lines] for lines in both]
    return any(
        len(wanted) == len(given) and all(map(agree, wanted, given)) for wanted, given in (by_line, by_token)
    )


def spacing(text: bytes) -> "list[bytes]":
    return [re.sub(rb"\S+", b"x", line.rstrip()) for line in text.rstrip().splitlines()]


def by_flags(flags: "list[str]", answer: bytes, output: bytes) -> bool:
    def margin(kind: str) -> Decimal:
        names = ("float_tolerance", f"float_{kind}_tolerance")
        return max(
            (Decimal(flags[at + 1]) for at, flag in enumerate(flags) if flag in names), default=Decimal(-1)
        )

    def is_close(wanted: bytes, given: bytes) -> bool:
        if not (NUMBER.fullmatch(wanted) and NUMBER.fullmatch(given)):
            return False
        exact = Decimal(wanted.decode())
        error = abs(exact - Decimal(given.decode()))
        return error <= absolute or (relative >= 0 and error <= relative * abs(exact))

    absolute, relative = margin("absolute"), margin("relative")
    if "case_sensitive" not in flags:
        answer, output = answer.lower(), output.lower()
    pieces = rb"\s+|\S+" if "space_change_sensitive" in flags else rb"\S+"
    wanted, given = re.findall(pieces, answer), re.findall(pieces, output)
    return len(wanted) == len(given) and all(map(lambda a, b: a == b or is_close(a, b), wanted, given))


def is_right(answer: bytes, output: bytes, flags: "list[str]") -> bool:
    if MODE == "flags":
        return by_flags(flags or FLAGS, answer, output)
    if MODE == "any-order":
        return in_any_order(answer, output)
    if MODE == "ignore-case":
        answer, output = (text.decode(errors="replace").casefold().encode() for text in (answer, output))
    return agree(answer.split(), output.split()) and (MODE != "lines" or spacing(answer) == spacing(output))


def main() -> None:
    with open(sys.argv[2], "rb") as answer:
        if is_right(answer.read(), sys.stdin.buffer.read(), sys.argv[4:]):
            sys.exit(42)
    with open(f"{sys.argv[3]}/judgemessage.txt", "w") as message:
        message.write("The output differs from the answer.\n")
    sys.exit(43)


if __name__ == "__main__":
    main()
