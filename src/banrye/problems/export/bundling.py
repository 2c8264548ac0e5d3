"""banrye's own reader of formats, as text that a program can carry with it.

A validator that is this reader agrees with the format in every construct, which a translation might not.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from banrye.languages.common.portable import INTERPRETERS

_PACKAGE = "format_reader"  # so that an installed banrye is never used in its place


def support(name: str, **values: object) -> str:
    """One of the programs in `support/`, with these in place of its constants."""
    lines = (files(__package__) / "support" / name).read_text("utf-8").split("\n")
    for key, value in values.items():
        place = next(at for at, line in enumerate(lines) if line.startswith((f"{key} =", f"{key}:")))
        lines[place] = f"{key} = {_literal(value)}"
    return "\n".join(lines)


def with_reader(program: str, *modules: str) -> str:
    """The program, with all that those modules of banrye's need. Its `main` is called last."""
    loader = support("carried.py", INTERPRETERS=INTERPRETERS).partition("\n\n")[2]
    texts = "".join(
        f"MODULES[{name!r}] = {_literal(text)}\n" for name, text in sorted(_closure(modules).items())
    )
    body, _guard, _call = program.replace("from banrye.", f"from {_PACKAGE}.").rpartition(
        'if __name__ == "__main__":'
    )
    return f'{body}{loader}\n\n{texts}\nif __name__ == "__main__":\n    carry()\n    main()\n'


def _literal(value: object) -> str:
    """Text stays readable, where it can."""
    if (
        isinstance(value, str)
        and value.endswith("\n")
        and "'''" not in value
        and value.replace("\n", "").isprintable()
    ):
        return f"r'''{value}'''"
    return repr(value)


def _closure(roots: Iterable[str]) -> dict[str, str]:
    """A package's own file is left out, as none of these needs anything in it."""
    top, found, waiting = Path(str(files("banrye"))).parent, {}, list(roots)
    while waiting:
        name = waiting.pop()
        path = top.joinpath(*name.split(".")).with_suffix(".py")
        if (key := name.replace("banrye", _PACKAGE, 1)) not in found and path.is_file():
            text = path.read_text("utf-8")
            found[key] = text.replace("from banrye.", f"from {_PACKAGE}.")
            waiting += _imports(ast.parse(text))
    return found


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith("banrye."):
        yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))
    elif not (
        isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
    ):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)
