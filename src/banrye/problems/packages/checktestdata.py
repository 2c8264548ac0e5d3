"""Validators in the checktestdata language. Its library makes Python of one, which is both run and read."""

from __future__ import annotations

import ast
import re
from fractions import Fraction
from pathlib import Path
from typing import Any

from checktestdata.parser import parse  # type: ignore[import-untyped]
from checktestdata.tokenizer import tokenize  # type: ignore[import-untyped]

from banrye import languages
from banrye.errors import BanryeError
from banrye.files import read_text
from banrye.formats.base.characters import quoted
from banrye.formats.parse import FormatError
from banrye.formats.parse import parse as parse_format
from banrye.languages.sources import Source
from banrye.problems.packages.tags import CHECKTESTDATA

_SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Mod: "%",
    ast.Pow: "^",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "=",
    ast.NotEq: "!=",
    ast.And: "and",
    ast.Or: "or",
}
_CHARACTERS = re.compile(r"\[([^\]\\^]+)\](?:\{(\d+)(?:,(\d+))?\})?")
_WORDS = re.compile(r"\(?([\w+-]+(?:\|[\w+-]+)+)\)?")
_USUAL_DECIMALS, _MOST_DECIMALS = 6, 18
_INDENT = "    "


def as_program(path: Path, constants: tuple[tuple[str, str], ...]) -> Source:
    """One that needs only Python, and exits with 42 or 43."""
    code = _parsed(path, constants).python_code(standalone=True)
    return Source(path, languages.named(CHECKTESTDATA), edited=code)


def as_format(path: Path, constants: tuple[tuple[str, str], ...]) -> str:
    """Empty where the format language cannot say it. An assertion that it cannot say is left out."""
    parser = _parsed(path, constants)
    try:
        body = ast.parse(parser.python_code()).body
        text = "".join(f"{line}\n" for line in _Translation(parser.constants).lines(body))
        parse_format(text)
    except (_Untranslatable, FormatError, RecursionError):
        return ""
    return text


def _parsed(path: Path, constants: tuple[tuple[str, str], ...]) -> Any:
    text = Source(path, languages.EXECUTABLE, constants=constants).filled_in(read_text(path))
    try:
        return parse(tokenize(text.encode()))
    except Exception as error:  # its errors have no common class
        line = getattr(getattr(error, "token", None), "line", None)
        raise BanryeError(f"{path}{f':{line}' if line else ''}: {error}") from None


class _Untranslatable(Exception):
    pass


class _Translation:
    """Spaces are passed over: the result is tried on the tests and on the validator before it is used."""

    def __init__(self, constants: dict[str, Any]) -> None:
        self._constants = constants
        self._meanings: dict[str, str] = {}  # of the variables and counts that are known, as expressions
        self._names: list[str] = []
        self._depth = 0  # of loops
        self._distinct: dict[str, list[str]] = {}  # the variables that are distinct together, by the first

    def lines(self, body: list[ast.stmt]) -> list[str]:
        for node in (node for statement in body for node in ast.walk(statement)):
            if isinstance(node, ast.Call) and _called(node) == "UNIQUE":
                names = [ast.unparse(each) for each in node.args]
                self._distinct.setdefault(names[0], names)
        return self._block(body)

    def _block(self, body: list[ast.stmt]) -> list[str]:
        lines: list[str] = []
        fields: list[str] = []
        after: list[str] = []  # conditions that wait for the line to end
        for statement in body:
            if _is_only(statement, "NEWLINE"):
                lines += [", ".join(fields) or "empty line", *after]
                fields, after = [], []
            elif isinstance(statement, ast.For) and not _ends_lines(statement):
                fields.append(self._array(statement))
            elif isinstance(statement, ast.For | ast.If) and _reads(statement):
                if fields:
                    raise _Untranslatable
                lines += (
                    self._repeat(statement) if isinstance(statement, ast.For) else self._branch(statement)
                )
            elif _reads(statement):
                fields.append("{}: {}".format(*self._field(statement)).removeprefix(": "))
            else:
                (after if fields else lines).extend(self._note(statement))
        return [*lines, *([", ".join(fields), *after] if fields else [])]

    def _repeat(self, loop: ast.For) -> list[str]:
        count, body = self._looping(loop)
        rows, own = self._block(body), {_variable(each) for each in body}
        self._left()
        sets = [names for names in self._distinct.values() if own >= set(names)]
        rules = "".join(f", distinct({', '.join(self._meanings[name] for name in names)})" for names in sets)
        for name in filter(None, own):
            self._meanings.pop(name, None)
        return [f"repeat {count}{rules}:", *(_INDENT + row for row in rows)]

    def _array(self, loop: ast.For) -> str:
        count, body = self._looping(loop)
        reads = [each for each in body if _reads(each)]
        if len(reads) != 1:
            raise _Untranslatable
        name, values = self._field(reads[0])
        self._left()
        self._meanings.pop(variable := _variable(reads[0]) or "", None)
        is_spaced = any(_called(each) == "SPACE" for each in ast.walk(loop))
        if name.endswith("[1]") and not is_spaced:
            name = name.removesuffix("[1]")
        elif not (name.isidentifier() and is_spaced):
            raise _Untranslatable
        return f"{name}[{count}]: {values}" + " distinct" * (self._distinct.get(variable) == [variable])

    def _looping(self, loop: ast.For) -> tuple[str, list[ast.stmt]]:
        """Its count, and its body without the counter and the separator."""
        if not (isinstance(loop.iter, ast.Call) and _called(loop.iter) == "range"):
            raise _Untranslatable
        count, body = self._expression(loop.iter.args[0]), []
        # Only the innermost loop's counter has a word.
        self._meanings = {name: each for name, each in self._meanings.items() if "index" not in each}
        self._depth += 1
        for statement in loop.body:
            if isinstance(statement, ast.Assign) and _called(statement.value) == "Number":
                self._meanings[_variable(statement) or ""] = "(index-1)"
            elif not (isinstance(statement, ast.If) and _is_only(statement, "SPACE", "NEWLINE")):
                body.append(statement)
        return count, body

    def _left(self) -> None:
        self._depth -= 1
        self._meanings = {name: each for name, each in self._meanings.items() if "index" not in each}

    def _branch(self, branch: ast.If) -> list[str]:
        lines = [
            f"if {self._expression(branch.test)}:",
            *(_INDENT + each for each in self._block(branch.body)),
        ]
        otherwise = self._block(branch.orelse)
        return [*lines, *(["else:"] if otherwise else []), *(_INDENT + each for each in otherwise)]

    def _field(self, statement: ast.stmt) -> tuple[str, str]:
        call = statement.value if isinstance(statement, ast.Assign | ast.Expr) else None
        if not isinstance(call, ast.Call):
            raise _Untranslatable
        kind, args, length = _called(call), call.args, ""
        if kind == "STRING":
            return "", quoted(self._constant(args[0]).decode(errors="replace").strip())
        if kind == "INT":
            values = f"{self._expression(args[0])}..{self._expression(args[1])}"
        elif kind == "REGEX":
            length, values = _as_word(self._constant(args[0]).decode(errors="replace"))
        else:
            decimals = min(self._constant(args[3]), _MOST_DECIMALS) if kind == "FLOATP" else _USUAL_DECIMALS
            values = "..".join(_real(self._constant(each), decimals) for each in args[:2])
        variable = _variable(statement)
        name = stem = variable.removeprefix("var_").upper() if variable else "X"
        while name in self._names:
            name = f"{stem}{len(self._names)}"
            self._names.append("")
        self._names.append(name)
        if variable:
            self._meanings[variable] = name
        return name + length, values

    def _note(self, statement: ast.stmt) -> list[str]:
        """What reads nothing: an assertion gives a condition, and an assignment a meaning."""
        assigned = [node for node in ast.walk(statement) if isinstance(node, ast.Assign)]
        try:
            if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
                return [f"where {self._expression(call.args[0])}"] if _called(call) == "ASSERT" else []
            name = _variable(statement) or ""
            if isinstance(statement, ast.Assign) and not (self._depth and name in self._meanings):
                self._meanings[name] = self._expression(statement.value)
                return []
        except _Untranslatable:
            pass
        for each in assigned:
            self._meanings.pop(_variable(each) or "", None)
        return []

    def _expression(self, node: ast.expr) -> str:
        match node:
            case ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)) if name in self._meanings:
                is_own = not isinstance(node, ast.Subscript) or not any(
                    isinstance(each, ast.BinOp) for each in ast.walk(node.slice)
                )
                if is_own:
                    return self._meanings[name]
            case ast.Name() if isinstance(value := self._constant(node), int | bytes):
                return str(value) if isinstance(value, int) else quoted(value.decode(errors="replace"))
            case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
                return f"({self._expression(left)} {_SIGNS[type(sign)]} {self._expression(right)})"
            case ast.BoolOp(word, values):
                return "({})".format(f" {_SIGNS[type(word)]} ".join(map(self._expression, values)))
            case ast.UnaryOp(unary, operand):
                return f"({'-' if isinstance(unary, ast.USub) else 'not '}{self._expression(operand)})"
            case ast.Call(args=[word]) if _called(node) == "STRLEN":
                return f"len({self._expression(word)})"
        raise _Untranslatable

    def _constant(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name) and node.id in self._constants:
            return self._constants[node.id].value
        if re.fullmatch(r"-?\d+", said := self._meanings.get(ast.unparse(node).removesuffix("[None]"), "")):
            return int(said)
        raise _Untranslatable


def _as_word(pattern: str) -> tuple[str, str]:
    """What follows the name, and what follows the colon."""
    if run := _CHARACTERS.fullmatch(pattern):
        return f"[{run[2] or 1}{f'..{run[3]}' if run[3] else ''}]", quoted(run[1])
    if words := _WORDS.fullmatch(pattern):
        return "", " or ".join(map(quoted, words[1].split("|")))
    return "", f"like {quoted(pattern)}"


def _real(value: int | Fraction, decimals: int) -> str:
    whole, rest = divmod(abs(int(value * 10**decimals)), 10**decimals)
    return f"{'-' * (value < 0)}{whole}" + (f".{rest:0{decimals}}" if decimals else "")


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def _variable(statement: ast.stmt) -> str | None:
    if not isinstance(statement, ast.Assign):
        return None
    return ast.unparse(statement.targets[0]).partition("[")[0]


def _reads(statement: ast.stmt) -> bool:
    return any(_called(each) in ("INT", "FLOAT", "FLOATP", "REGEX", "STRING") for each in ast.walk(statement))


def _is_only(statement: ast.stmt, *commands: str) -> bool:
    if isinstance(statement, ast.If):
        return all(_is_only(each, *commands) for each in (*statement.body, *statement.orelse))
    return isinstance(statement, ast.Expr) and _called(statement.value) in commands


def _ends_lines(loop: ast.For) -> bool:
    """A line end that is chosen in place of a space comes only after the last value."""
    parts = [
        each for each in loop.body if not (isinstance(each, ast.If) and each.orelse and not _reads(each))
    ]
    return not _reads(loop) or any(_called(node) == "NEWLINE" for each in parts for node in ast.walk(each))
