#!/usr/bin/env python3
"""An input validator, written by banrye. It needs only the standard library.

    validate.py [--subtask NAME] < INPUT

It exits with 42 if the input follows FORMAT to the last space, and otherwise says why not and exits with 43.
"""

FORMAT = ""


def main() -> None:
    import gc
    import sys

    from banrye.formats.parse import parse
    from banrye.formats.read import InputError, read
    from banrye.formats.write import write

    gc.disable()
    form, given = parse(FORMAT), sys.stdin.buffer.read()
    if "--subtask" in sys.argv:
        form = {each.name: each.format for each in form.subtasks}[sys.argv[sys.argv.index("--subtask") + 1]]
    try:
        values = read(form, given)
    except InputError as error:
        sys.stderr.buffer.write(f"{error}\n".encode())
        sys.exit(43)
    # Where the format does not say, an empty array may be an empty line or no line.
    line = first_odd_line(given.decode(), write(form, values))
    if line and (other := first_odd_line(given.decode(), write(form, values, blank=True))):
        print(
            f"input, line {max(line, other)}: odd spacing, or a number spelt oddly.",
            file=sys.stderr,
        )
        sys.exit(43)
    sys.exit(42)


def first_odd_line(given: str, written: str) -> int:
    """0 if there is none. A real number may have fewer decimals than its bounds."""
    import re
    from itertools import zip_longest

    def shortened(line: str) -> str:
        return re.sub(r"(?<=\d)\.0+(?!\d)|(\.\d*[1-9])0+(?!\d)", lambda found: found[1] or "", line)

    pairs = zip_longest(given.split("\n"), written.split("\n")) if given != written else ()
    for number, (theirs, ours) in enumerate(pairs, 1):
        if theirs != ours and (
            None in (theirs, ours) or len(theirs) > len(ours) or shortened(theirs) != shortened(ours)
        ):
            return number
    return 0


if __name__ == "__main__":
    main()
