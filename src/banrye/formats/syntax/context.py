"""What the parsers share: the lines still to come, and the names in view."""

from __future__ import annotations

from banrye.formats.base.errors import FormatError
from banrye.i18n import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from banrye.formats.constructs.block import Block
    from banrye.formats.constructs.construct import Construct, Field, NumberField
    from banrye.formats.constructs.repeat import Repeat
    from banrye.formats.constructs.stores import Store
    from banrye.formats.expressions.expression import Expression
    from banrye.formats.syntax.lexer import Cursor

    Bounds = tuple[Expression, Expression, int]  # already parsed, with where the cursor goes on

    Parser = Callable[[Cursor, "Context", int], Expression]  # the number is the depth

MAX_NESTING = 20
NAMELIKE_FUNCTIONS = ("date", "components")  # in a pasted inequality, these are fields
FUNCTIONS = (
    *NAMELIKE_FUNCTIONS,
    *("min", "max", "len", "abs", "gcd", "sum", "count", "previous", "earlier"),
    *("distinct", "border", "diagonal", "symmetric", "antisymmetric", "path", "different", "connected"),
)


class Parsers:
    """The language nests. These are the ways back up, for the parsers that the larger ones are made of."""

    def __init__(self, block: Callable[[Context], Block], logic: Parser, reference: Parser) -> None:
        self.block, self.logic, self.reference = block, logic, reference


class Context:
    """What is in view at one point of a description."""

    def __init__(self, pending: list[Cursor], grammar: Parsers, outer: Context | None = None) -> None:
        self.grammar, self.outer = grammar, outer
        self.inside: dict[Repeat, Context] = outer.inside if outer else {}  # that of each repeat's body
        self.pending = pending  # the lines still to be parsed; the next is on top
        self.depth: int = outer.depth + 1 if outer else 0
        self.fields: dict[str, Field] = dict(outer.fields) if outer else {}
        self.numbers: dict[str, NumberField] = dict(outer.numbers) if outer else {}  # by key; lengths too
        self.stores: dict[str, Store] = dict(outer.stores) if outer else {}
        self.finished: list[Repeat] = list(outer.finished) if outer else []
        self.taken: set[str] = set(outer.taken) if outer else set()  # names in the record, but out of view
        self.repeat: Repeat | None = outer.repeat if outer else None
        self.own: list[str] = []  # the scope's keys that this block has set so far, in order
        self.keys: set[str] = set()  # the record's keys for statements
        self.last_written: Construct | None = None
        self.array = ""  # the array whose bounds are being parsed
        self.position: Expression | None = None  # `index`, in those bounds
        self.header: Repeat | None = None  # the repeat whose rules are being parsed
        self.in_rule = False  # whether a `where` is being parsed

    @property
    def has_call(self) -> bool:
        """Whether the description ends with `call`."""
        return bool(self.pending) and self.pending[0].starts_with("call")

    def define(self, field: Field) -> None:
        self.fields[field.name] = field
        for number in field.numbers():
            self.numbers[number.key] = number
            self.own.append(number.key)
        if not field.scalar:
            self.own.append(field.name)

    def note_change(self, store: Store) -> None:
        """Tell each block out to the store's own. The rows of those between follow on from each other."""
        self.own.append(store.key)
        if self.outer and store.name in self.outer.stores:
            if self.repeat and self.repeat is not self.outer.repeat:
                self.repeat.history()
                self.repeat.stores.add(store.key)
            self.outer.note_change(store)

    def append(self, statement: Construct, statements: list[Construct]) -> None:
        last = self.last_written
        if statement.continues and (not last or any(part.takes_line for part in last.descendants())):
            raise FormatError(statement.place, _("There is no line here that this could continue."))
        self.last_written = statement if statement.writes else last
        statement.append_to(statements)

    def open(self, repeat: Repeat) -> Context:
        """The context of its body."""
        repeat.key = self.record_key(repeat.key, repeat.place[1])
        self.inside[repeat] = inner = Context(self.pending, self.grammar, self)
        inner.repeat = repeat
        return inner

    def close(self, repeat: Repeat, body: Block) -> None:
        repeat.finish(body, self.inside[repeat].own, self.inside[repeat].numbers)
        repeat.is_last = not self.depth and all(line.starts_with("where") for line in self.pending)
        repeat.in_call = self.has_call
        self.finished.append(repeat)
        self.numbers |= {number.key: number for number in repeat.numbers()}
        self.own += [*(number.key for number in repeat.numbers()), repeat.rows_key]

    def record_key(self, key: str, line: int) -> str:
        key += f" (line {line})" * (key in self.keys)
        self.keys.add(key)
        return key

    def branch(self) -> Context:
        """For lines that share this block's record, but are not always there."""
        inner = Context(self.pending, self.grammar, self)
        inner.keys, inner.last_written = self.keys, self.last_written
        return inner

    def merge(self, branches: list[Context]) -> None:
        """Later lines can neither use nor redefine the names of branches."""
        for branch in branches:
            self.taken |= branch.taken | (branch.fields.keys() - self.fields.keys())

    def mark_dimensions(self, size: Expression) -> None:
        pending = list(size.names)
        while pending:
            number = self.numbers.get(pending.pop())
            if number and not number.dimension:
                number.dimension = True
                pending += number.domain.low.names  # a dimension can only be small if its lower bound is

    def starts_value(self, cursor: Cursor, ahead: int) -> bool:
        first, second = cursor.peek(ahead), cursor.peek(ahead + 1)
        if first[:1].isdigit() or first in ("-", "(", "?"):
            return True
        known = first in self.fields or first == "index" or (first in FUNCTIONS and second == "(")
        return known and second != ":" and (first != "index" or second != "[")
