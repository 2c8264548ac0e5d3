"""Statements that ask for a function, as on LeetCode and Programmers. Their examples give the tree."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from banrye.learning.statement.arithmetic import shifted
from banrye.learning.statement.page.sections import Sample, Sections
from banrye.learning.statement.structure.lines import StatedField, spare_names
from banrye.learning.statement.structure.mentions import Mention
from banrye.learning.statement.wording import korean
from banrye.learning.tree.examples import token
from banrye.learning.tree.outline import Block, LearntLine, LearntRepeat, Statement
from banrye.learning.tree.render import Promise
from banrye.learning.tree.terms import Term, named

_ARGUMENT = re.compile(r"[\s,]*([A-Za-z_]\w*) ?= ?")
_LENGTH = r"\.(?:length|size)(?:\(\))?"
_NODES = r"[Tt]he (?:total )?number of (?:the )?nodes (?:in|of) (?:the |each )?(?:linked )?(?:tree|list)"
_SIZES = ("n", "m")  # arguments that other lengths depend on
_MOST_COLUMNS = 4  # rows of a fixed width up to this are records, not a grid


def examples(sections: Sections) -> list[Sample]:
    """The statement's examples, each as `a = 1, b = [2,3]` and a JSON value; none if they are not calls."""
    calls = [(arguments(each.input), each.output) for each in sections.samples] or _table(sections.examples)
    found = []
    for given, result in calls:
        with suppress(ValueError, RecursionError):
            result = (
                result and _compact(json.loads(result.strip("`\n ").partition("\n\n")[0].strip("`"))) + "\n"
            )
        text = ", ".join(f"{name} = {_compact(value)}" for name, value in given.items())
        found += [Sample(text + "\n", result)] * bool(given)
    return found if 2 * len(found) >= len(calls) else []


def arguments(text: str) -> dict[str, Any]:
    found, at, text = {}, 0, text.strip("`\n ")
    while at < len(text):
        if not (name := _ARGUMENT.match(text, at)):
            return {}
        try:
            found[name[1]], at = json.JSONDecoder().raw_decode(text, name.end())
        except (ValueError, RecursionError):
            return {}
    return found


class StatedFunction:
    """Lengths and single values come first, so that they can bound the lists."""

    def __init__(self, samples: Sequence[str], statement: str) -> None:
        calls = [each for each in map(arguments, samples) if each]
        self.arguments = list(calls[0])
        self._statement = self._as_code(statement)
        self.block: Block = []
        self.promises: list[Promise] = []
        self._fields: dict[str, StatedField] = {}
        self._spellings: list[tuple[str, str]] = []  # how the statement says a field's name
        values = {name: [call[name] for call in calls if name in call] for name in self.arguments}
        lists = [name for name in values if all(isinstance(each, list) for each in values[name])]
        singles = {
            name: LearntLine([self._field(name, values[name])]) for name in values if name not in lists
        }
        self.block += [line for name, line in singles.items() if name in _SIZES]
        for name in singles:  # `n == s.length`
            said = re.search(
                rf"\b([a-z]) ==? {name}{_LENGTH}|\b{name}{_LENGTH} ==? ([a-z])\b(?![.[]| ?[-+*])", statement
            )
            if said and (length := said[1] or said[2]) not in values:
                self._fields[name].mention.length = length
        later = [self._list(name, values[name]) for name in lists]
        self.block += [*(line for name, line in singles.items() if name not in _SIZES), *later]

    def respell(self, sentence: str) -> str:
        """`nums.length` is a number of the tree, and `edges[i][0]` a field."""
        sentence = self._as_code(sentence)
        sentence = re.sub(
            rf"`((?:{'|'.join([*self.arguments, *self._fields])})\b[^`]*|[a-z]_\{{\w\}}|[a-z]|Node\.val)`",
            r"\1",
            sentence,
        )
        for pattern, name in self._spellings:
            sentence = re.sub(rf"(?<![A-Za-z_]){pattern}", name.replace("\\", r"\\"), sentence)
        return re.sub(
            r"\b(\w+)(?: ==? \1\b)+(?! ?[-+*.[])",
            r"\1",
            re.sub(r"`(\[[^`]*\]|\{[^`]*\}|[-\d^* ]{3,})`", r"\1", sentence),
        )

    def _as_code(self, text: str) -> str:
        if not re.search("[가-힣]", text):
            return text
        text = re.sub(r"`([A-Za-z_][^`]*|\d+)`", r"\1", text)
        argument = rf"(?<![A-Za-z_])({'|'.join(self.arguments)})(?![A-Za-z_])"
        for pattern, replacement in korean.AS_CODE:
            text = re.sub(pattern.replace("{0}", argument), replacement, text)
        return text

    def _field(self, name: str, values: Sequence[object]) -> StatedField:
        is_text = any(isinstance(value, str) for value in values)
        made = self._fields[name] = StatedField(
            name=name, mention=Mention(name, "string" * is_text, is_text=is_text)
        )
        made.seen = [({}, token(value if isinstance(value, str) else _compact(value))) for value in values]
        made.kind = "word" if is_text else made.kind
        if values and all(isinstance(value, bool) for value in values):
            made.kind, made.spelling = "listed", '"true" or "false"'
        return made

    def _count(self, spelling: str, lengths: Sequence[int], block: Block) -> Term:
        """A number for a list's length, under the statement's name for it: `n == nums.length`."""
        name, offset = self._equal_to(spelling) or (self._unclaimed(spelling), 0)
        taken = {*self.arguments, *self._fields, *re.findall(r"\b[b-z]\b", self._statement)}
        name = name or next(spare_names(taken, "NMKL"))
        if name not in self._fields:
            block.append(LearntLine([self._field(name, [each - offset for each in lengths])]))
        self._spellings.append((spelling, shifted(name, offset)))
        return named(self._fields[name]).plus(offset)

    def _equal_to(self, spelling: str) -> tuple[str, int] | None:
        """The name and offset that an equation gives a length."""
        equal, text = r"(?:[\w.[\]]+ ==? )*", self._statement
        if said := re.search(rf"(?<![\w*+] )(?<![.\w])([a-z]\w*) ==? {equal}{spelling}", text):
            return said[1], 0
        if said := re.search(
            rf"{spelling} (?:==?|is) {equal}([a-z])\b( ?[-+] ?\d\b)?(?!\.\w|\[| ?[-+*])", text
        ):
            return said[1], int((said[2] or "0").replace(" ", ""))
        for other, own in self._spellings:
            if re.search(rf"(?:{other} ==? {spelling}|{spelling} ==? {other})(?! ?[-+*])", text):
                return own, 0
        return None

    def _unclaimed(self, spelling: str) -> str:
        """For a length that nothing bounds, the next size that the story names, as in "an m x n grid"."""
        text = self._statement
        if re.search(spelling, text):
            return ""
        sides = re.findall(r"\b([mn]) ?[x*] ?([mn]) (?![≤<=+-])", text)[:1]
        if sides and "[ij0]" in spelling:
            return str(sides[0][1])
        said = re.findall(r"(?:lengths?|sizes?|(?<=\b[mn]) and) ([mn])\b", text)
        free = (each for each in (*chain(*sides), *said) if not re.search(rf"\b{each} ==|== {each}\b", text))
        return next((each for each in free if each not in self._fields), "")

    def _array(self, name: str, count: Term, values: Sequence[object]) -> LearntLine:
        return LearntLine([LearntRepeat(count, [LearntLine([self._field(name, values)])], inline=True)])

    def _list(self, name: str, values: list[list[Any]]) -> Statement:
        elements = [each for value in values for each in value]
        is_root = re.search(rf"\broots? of [a-z ]*trees? (?:\w+ and )?{name}\b", self._statement)
        is_tree = None in elements or bool(re.fullmatch(r"root\d?", name) or is_root)
        if is_tree or re.fullmatch(r"head\w?|l\d|list\d", name):
            values = [[each for each in value if each is not None] for value in values]
            count = self._count(
                _NODES if "root" not in self._fields and not self._spellings else name + _LENGTH,
                [*map(len, values)],
                self.block,
            )
            self._spellings.append((r"[Nn]ode\.val", "Node_val"))
            line = self._array(name, count, [each for value in values for each in value])
            self._fields[name].mention.name = "Node_val"
            self.promises += [Promise(self._fields[name], "word", "binary tree")] * is_tree
            if is_tree and re.search(r"root of an? (?:binary search tree|BST)", self._statement):
                self.promises += [
                    Promise(self._fields[name], "word", word, assumed=word == "distinct")
                    for word in ("sorted", "distinct")
                ]
            return line
        count = self._count(name + _LENGTH, [*map(len, values)], self.block)
        each_of = rf"{name}\[[ij0]\]"
        if any(isinstance(each, str) for each in elements):
            word = self._field(name, elements)
            is_even = all(len({*map(len, map(str, value))}) <= 1 for value in values)
            if is_even and re.search(
                rf"\w == {each_of}{_LENGTH}|{each_of}{_LENGTH} == |same length", self._statement
            ):
                width = self._count(each_of + _LENGTH, [*map(len, map(str, elements))], self.block)
                for side in word.sides:
                    side.terms = [width]
            else:
                self._spellings.append((each_of + _LENGTH, f"|{name}[i]|"))
            return LearntRepeat(count, [LearntLine([word])])
        if not elements or not all(isinstance(each, list) for each in elements):
            return self._array(name, count, elements)
        if columns := self._columns(name, each_of, elements):
            return LearntRepeat(count, [LearntLine([*columns])], name=name)
        own: Block = []
        is_grid = all(len({*map(len, value)}) <= 1 for value in values) and any(each[1:] for each in values)
        inner = self._count(each_of + _LENGTH, [*map(len, elements)], self.block if is_grid else own)
        return LearntRepeat(
            count, [*own, self._array(name, inner, [cell for row in elements for cell in row])]
        )

    def _columns(self, name: str, each_of: str, rows: list[list[Any]]) -> list[StatedField]:
        """The fields of rows that are records, as in `edges[i] = [u, v]`."""
        width, *others = {*map(len, rows)}
        said = re.search(
            rf"{each_of}(?: ?==?|[는은][^.[\n]{{0,20}}| is)? \(?\[([^\W\d][\w{{}}, ]*|\"[^]]*)\]",
            self._statement,
        )
        if (
            others
            or width > _MOST_COLUMNS
            or not (said or re.search(rf"{each_of}{_LENGTH} ==? \d", self._statement))
        ):
            return []
        names = (
            [re.sub(r"_\{[ij]\}|(?<=^\w)_?[ij]$|[_{}]", "", each.strip()) for each in said[1].split(",")]
            if said
            else []
        )
        abouts = names if len(names) == width and not "".join(names).isascii() else [name] * width
        if all(each[1:].endswith("i") for each in names):  # their subscripts were lost
            names = [each[:-1] for each in names]
        names = (
            names
            if len(set(names) - {*self.arguments}) == width and "".join(names).isascii()
            else [f"{name}{n}" for n in range(width)]
        )
        columns = []
        for number, (own, column) in enumerate(zip(names, zip(*rows, strict=True), strict=True)):
            unique = own + "2" * (own in self._fields)
            columns.append(self._field(unique, column))
            columns[-1].mention = Mention(own, abouts[number])
            self._spellings.append((rf"{name}\[[ij]\]\[{number}\]", own))
        for row in zip(*(each.seen for each in columns), strict=True):
            numbers = {each: own.number for each, (_scope, own) in zip(columns, row, strict=True)}
            for scope, _token in row:
                scope.update({each: number for each, number in numbers.items() if number is not None})
        self._spellings += [(each_of + _LENGTH, str(width)), (rf"{name}\[i\]\[j\]", ", ".join(names))]
        return columns


def _table(text: str) -> list[tuple[dict[str, Any], str | None]]:
    rows = [
        [cell.strip(" `") for cell in re.split(r"\t|\|", line.strip("\t| "))] for line in text.splitlines()
    ]
    rows = [row for row in rows if len(row) > 1 and not re.fullmatch(r"[-: ]*", "".join(row))]
    rows = [row[1:] for row in rows] if rows and rows[0][0] == "no" else rows
    calls = ((zip(rows[0], row[:-1], strict=False), row[-1]) for row in rows[1:] if len(row) == len(rows[0]))
    return [(arguments(", ".join(map(" = ".join, given))), result) for given, result in calls]


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
