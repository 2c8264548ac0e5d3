"""An outline and its promises, as the text of a format."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from banrye.formats.syntax.lexer import KEYWORDS
from banrye.learning.tree.outline import (
    HIGH,
    LOW,
    Block,
    LearntChoice,
    LearntField,
    LearntLine,
    LearntRepeat,
    Side,
    Statement,
)
from banrye.learning.tree.terms import Operand, Term, constant, spelt

_FAR = 10**30
# A field of one of these names would hide the word from the promises that are written with it.
_RESERVED = {
    *KEYWORDS,
    *("index", "previous", "sum", "count", "min", "max", "len", "abs", "gcd"),
    *("and", "or", "not", "if", "else"),
    *("in", "of", "like", "step", "where", "one", "on", "tree", "graph", "call", "empty", "from", "as"),
    *("prime", "path", "border", "diagonal", "symmetric", "subset", "permutation", "parents", "root"),
    *("balanced", "palindrome", "descending"),
}


class Promise(NamedTuple):
    """Something that every input may keep to, beyond its bounds. The slot says how it is written.

    low, high   `term` is one more bound on the owner
    except      `term` is a value that the owner never has
    spelling    `text` is what follows the owner's colon
    word        `text` follows the owner's bounds; `term` is the lower bound that it needs, if any
    where       `text` is a condition, after the statement `after`
    rule        `text` is a rule in the header of the owner, a repeat
    graph       the owner, a repeat, is a graph on `term` vertices; `text` is its first vertex
    """

    owner: LearntField | LearntRepeat
    slot: str
    text: str = ""
    term: Term | None = None
    after: Statement | None = None
    traits: frozenset[str] = frozenset()  # what it means for a graph, should the rows be written as one
    far_fetched: bool = False  # one of so many that some hold by chance
    assumed: bool = False  # nothing confirms it, so it is written as a doubt
    habit: str = ""  # of a guess that a statement's words can hint at: which kind it is


def render(block: Block, promises: Iterable[Promise] = ()) -> str:
    return "".join(f"{line}\n" for line in _Writer(promises).block(block))


def unreserved(name: str) -> str:
    return name + "_" * (name in _RESERVED)


def furthest(block: Block) -> dict[Operand, tuple[int, int]]:
    """The least and the most of each field, and of each repeat's index."""
    writer = _Writer(())
    list(writer.block(block))
    return writer.spans


class _Writer:
    def __init__(self, promises: Iterable[Promise]) -> None:
        self.promises = list(promises)
        self.own: defaultdict[tuple[LearntField | LearntRepeat, str], list[Promise]] = defaultdict(list)
        for promise in self.promises:
            self.own[promise.owner, promise.slot].append(promise)
        self.spans: dict[Operand, tuple[int, int]] = {}
        self.ends: set[LearntField | LearntRepeat] = set()  # of edges, which have no names in a graph

    def block(self, block: Block) -> Iterator[str]:
        for statement in block:
            if isinstance(statement, LearntLine):
                yield from self.line(statement)
            elif isinstance(statement, LearntChoice):
                yield "one of:"
                for option in statement.options.values():
                    yield from _indented(self.option(option))
            elif self.own[statement, "graph"]:
                yield self.graph(statement)
            else:
                yield from self.repeat(statement)
            yield from (_marked(each, f"where {each.text}") for each in self.conditions(statement))

    def option(self, line: LearntLine) -> Iterator[str]:
        first, *rest = self.line(line)
        clause = _listed(self.conditions(line), "where ", " and ", lambda each: f"({each.text})")
        where = [clause] if clause else []
        yield " ".join([first, *([] if rest else where)])
        yield from _indented([*rest, *(where if rest else []), *self.block(line.then)])

    def conditions(self, statement: Statement) -> list[Promise]:
        return [each for each in self.promises if each.after is statement and each.owner not in self.ends]

    def line(self, line: LearntLine) -> Iterator[str]:
        last = line.items[-1] if line.items else None
        groups = last if isinstance(last, LearntRepeat) and (len(last.columns) > 1 or last.until) else None
        parts = [f'"{line.marker}"'] if line.marker else []
        for item in line.items[: -1 if groups else None]:
            parts.append(self.field(item) if isinstance(item, LearntField) else self.array(item))
        if parts or not groups:
            is_blank = isinstance(last, LearntRepeat) and last.leaves_empty_line
            yield (
                (", ".join(parts) or "empty line")
                + " or empty line" * is_blank
                + _with("written", line.written)
            )
        if groups:
            yield from self.repeat(groups, " on the same line" if parts else " on one line")

    def repeat(self, repeat: LearntRepeat, layout: str = "") -> Iterator[str]:
        rules = "".join(_marked(each, f", {each.text}") for each in self.own[repeat, "rule"])
        columns = repeat.columns
        is_column = len(columns) == 1 and columns[0].kind == "integer"
        if (
            repeat.count
            and is_column
            and not (layout or rules or repeat.spaced or repeat.name)
            and not self.conditions(repeat.body[0])
        ):
            yield f"{self.array(repeat)} one per line"
            return
        until = f' until "{" ".join(repeat.until)}"' if repeat.until else ""
        yield f"repeat {self.count(repeat)}{until}{layout}{_as(repeat)}{rules}:"
        yield from _indented(["if index > 1:", "    empty line"] if repeat.spaced else [])
        yield from _indented(self.block(repeat.body))

    def graph(self, edges: LearntRepeat) -> str:
        (tail, head, *others), first = edges.columns, self.own[edges, "graph"][0]
        self.ends |= {tail, head}
        for end in (tail, head):  # a bound that names one is then for the parser to refuse
            self.range(end)
        own = [each for each in self.promises if each.owner in (edges, tail, head)]
        traits = {trait for each in own for trait in each.traits}
        sure = {trait for each in own if not each.assumed for trait in each.traits}
        if any(term.variables == (tail,) and term.offset == 1 for term in head.sides[LOW].terms):
            traits, sure = (each | {"ordered", "loopless"} for each in (traits, sure))
        graph, base = f"graph {first.term} {self.count(edges)}", ["from 0"] * (first.text == "0")
        assumed, allowed = _graph_words(traits), _graph_words(sure)
        if "connected" in traits and first.term and edges.count == first.term.plus(-1):
            kept = {"ordered", f"reachable({first.text})"}
            tree, sure_tree = (
                " ".join([f"tree {first.term}", *sorted(each & kept)]) for each in (traits, sure)
            )
            words = [_either(tree, sure_tree if "connected" in sure else " ".join([graph, *allowed]))]
        else:
            words = [graph]
            for word in dict.fromkeys([*allowed, *assumed]):
                words.append(_either(word * (word in assumed), word * (word in allowed)))
        return ", ".join([" ".join(words + base) + _as(edges), *map(self.field, others)])

    def array(self, array: LearntRepeat) -> str:
        element = array.columns[0]
        text = self.field(element, f"[{self.count(array)}]")
        return text + " on one line" * (element.kind == "word" and "][" in text) + _with("as", array.written)

    def count(self, repeat: LearntRepeat) -> str:
        text = str(repeat.count) if repeat.count else "..".join(self.range(repeat))
        self.spans[repeat] = (1, self.span(repeat.count)[HIGH] if repeat.count else self.spans[repeat][HIGH])
        return text

    def field(self, field: LearntField, length: str = "") -> str:
        low, high = self.range(field)
        own = self.own[field, "spelling"]
        spelling = next((each.text for each in own), field.spelling)
        has_length = field.kind == "word" and _needs_length(spelling)
        if field.spelling and _needs_length(spelling) == _needs_length(field.spelling):
            spelling = _either(
                spelling, next((each.text for each in own if not each.assumed), field.spelling)
            )
        elif own and own[0].assumed and field.kind == "integer":
            spelling = _either(spelling, "..".join(self.side(field, side, False)[0] for side in (LOW, HIGH)))
        barred = _listed(self.own[field, "except"], "except ", ", ", lambda each: str(each.term))
        words = "".join(
            f" {each}" for each in [barred, *(_marked(each) for each in self.own[field, "word"])] if each
        )
        if has_length:
            length += f"[{low}]" if low == high else f"[{low}..{high}]"
        return f"{field.name}{length}: {spelling or f'{low}..{high}'}{words}"

    def range(self, part: LearntField | LearntRepeat) -> tuple[str, str]:
        (low, least), (high, most) = (self.side(part, side, assuming=False) for side in (LOW, HIGH))
        self.spans[part] = (least, most)
        return _either(self.side(part, LOW, True)[0], low), _either(self.side(part, HIGH, True)[0], high)

    def side(self, part: LearntField | LearntRepeat, side: int, assuming: bool) -> tuple[str, int]:
        """Its text, with nothing that the rest implies, and the furthest that it reaches."""
        own: Side = part.sides[side]
        promises = [*self.own[part, ("low", "high")[side]], *(self.own[part, "word"] if side == LOW else ())]
        bounds = [
            *own.terms,
            *(each.term for each in promises if each.term and (assuming or not each.assumed)),
        ]
        tightest = (max, min)[side]
        numbers = [term.offset for term in bounds if not term.variables]
        limit = tightest([*numbers, *([] if own.number is None else [own.number])], default=None)
        bounds = [term for term in bounds if term.variables]
        bounds = [
            term
            for term in dict.fromkeys(bounds)
            if term.offset == tightest(each.offset for each in bounds if each[:3] == term[:3])
        ]
        reach = tightest((self.span(term)[side] for term in bounds), default=(-_FAR, _FAR)[side])
        if limit is not None and (not bounds or tightest(reach, limit) != reach):
            bounds, reach = [*bounds, constant(limit)], limit
        decimals = part.decimals if isinstance(part, LearntField) else 0
        texts = [_real(term.offset, decimals) if decimals else str(term) for term in bounds]
        return texts[0] if len(texts) == 1 else f"{tightest.__name__}({', '.join(texts)})", reach

    def span(self, term: Term) -> tuple[int, int]:
        """Each term only rises or only falls with each variable, so it is extreme at a corner."""
        corners = product(*(self.spans[variable] for variable in term.variables))
        found = [term.function(*corner) + term.offset for corner in corners]
        return min(found), max(found)


def _graph_words(traits: set[str]) -> list[str]:
    absent = {"directed": "undirected", "multi": "single", "loops": "loopless"}
    words = [
        word
        for word, trait in absent.items()
        if trait not in traits or (word == "directed" and "acyclic" in traits)
    ]
    return words + sorted(traits - {*absent.values()})


def _either(assumed: str, allowed: str) -> str:
    return assumed if assumed == allowed else f"{{{assumed}{'|' * bool(allowed)}{allowed}}}?"


def _marked(promise: Promise, text: str = "") -> str:
    text = text or promise.text
    return _either(text, "" if promise.assumed else text)


def _listed(promises: list[Promise], lead: str, joint: str, spell: Callable[[Promise], str]) -> str:
    """Promises that share one keyword."""
    sides = (promises, [each for each in promises if not each.assumed])
    return _either(*(lead + joint.join(dict.fromkeys(map(spell, side))) if side else "" for side in sides))


def _with(keyword: str, text: str) -> str:
    return f' {keyword} "{text}"' * bool(text)


def _as(rows: LearntRepeat) -> str:
    return f" as {rows.name}" * bool(rows.name)


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


def _needs_length(spelling: str) -> bool:
    return '" or "' not in spelling and not spelling.startswith(("in ", "subset "))


def _real(units: int, decimals: int) -> str:
    whole, part = divmod(abs(units), 10**decimals)
    return f"{'-' * (units < 0)}{whole}.{part:0{decimals}}" if decimals else spelt(units)
