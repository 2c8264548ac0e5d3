#!/usr/bin/env python3
"""Prints an input by the names in FORMAT, as JSON, for the checker. Written by banrye."""

FORMAT = ""


def main() -> None:
    import sys

    from banrye.finder.named_values import as_json
    from banrye.formats.parse import parse
    from banrye.formats.read import read

    form = parse(FORMAT)
    sys.stdout.buffer.write(as_json(form, read(form, sys.stdin.buffer.read())))


if __name__ == "__main__":
    main()
