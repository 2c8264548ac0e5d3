"""The values that a number or an element may take, as the description gives them."""

from __future__ import annotations

from banrye.formats.constructs.allowed import allowed_within
from banrye.formats.model import INTEGER, MAX_DIGITS, MAX_NUMBER, VALUE_BYTES, Spelling
from banrye.formats.syntax.expressions import Context, empty_range, parse_expression
from banrye.i18n import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from banrye.formats.constructs.allowed import Allowed
    from banrye.formats.model import Fault, Scope
    from banrye.formats.sources.source import Source
    from banrye.formats.syntax.arithmetic import Expression
    from banrye.formats.syntax.lexer import Cursor

    Bounds = tuple[Expression, Expression, int]  # already parsed, with where the cursor goes on


class Domain:
    step: Expression | None = None
    anchor: Expression | None = None  # a value that the steps go through
    table: Expression | None = None  # a sorted list, from which all values are drawn
    member: Callable[[int], bool] | None = None  # the test for values, where the table is only a sample

    def __init__(self, low: Expression, high: Expression, spelling: Spelling = INTEGER) -> None:
        self.low, self.high, self.spelling = low, high, spelling
        self.ranges: list[tuple[Expression, Expression]] = []  # where there are several
        self.near: list[Expression] = []
        self.excluded: list[Expression] = []
        self.conditions: list[Expression] = []  # that a `where` will check, and this value is the last in
        self.marks: dict[int, int] = {}  # cells that a rule counts, and how many it allows
        self.refresh()

    def refresh(self) -> None:
        """Work out again what follows from the parts."""
        self.least, self.most = self.low.least, self.high.most
        if any(key.startswith("previous ") for key in self.low.names | self.high.names):
            from banrye.formats.constructs.value_sets import drifted

            self.least, self.most = drifted(self.low, self.high)
        optional = (self.step, self.anchor, self.table)
        others = [*self.excluded, *(end for ends in self.ranges for end in ends), *filter(None, optional)]
        self.plain = not others
        self.uses = self.low.names.union(self.high.names, *(part.names for part in others))
        self.is_long = max(-self.least, self.most) > 1 << 64
        is_fixed = self.low.is_constant and self.high.is_constant and not self.uses
        self.ends = (self.least, self.most) if is_fixed else None  # where no scope can change them
        self._always: Allowed | None = None

    def width(self, cell: int) -> int:
        """How many values such a cell counts as, towards the limit on a generated input."""
        if not self.spelling.numeric:
            return self.spelling.longest // VALUE_BYTES + 1
        return max(cell.bit_length() * 30103 // 100000 + 1, self.spelling.decimals) // VALUE_BYTES + 1

    @property
    def least_width(self) -> int:
        return self.width(max(self.least, -self.most, 0))

    @property
    def most_width(self) -> int:
        return self.width(max(-self.least, self.most))

    def allowed(self, scope: Scope) -> Allowed:
        allowed = self._always or allowed_within(self, scope, self.low.at(scope), self.high.at(scope))
        if self.ends:
            self._always = allowed
        return allowed

    def fault(self, name: str, cells: list[int], source: Source) -> Fault | None:
        """The first cell that is not allowed in the source's scope."""
        scope = source.scope
        low, high = source.relaxed.get(name) or self.ends or (self.low.at(scope), self.high.at(scope))
        if not cells or (self.plain and low <= min(cells) and max(cells) <= high):
            return None
        strays = allowed_within(self, scope, low, high).strays(cells)
        if not strays:
            return None
        index = next(index for index, cell in enumerate(cells) if cell in strays)
        return index, self._cause(label(name), cells[index], low, high)

    def _cause(self, name: str, cell: int, low: int, high: int) -> str:
        if abs(cell) > MAX_NUMBER:
            return _("{name} has more than {limit} digits.").format(name=name, limit=MAX_DIGITS)
        if cell < low:
            cause = _("{name} should be at least {low}, not {value}.")
        elif cell > high:
            cause = _("{name} should be at most {high}, not {value}.")
        else:
            cause = _("{name} cannot be {value} here.")
        show = self.spelling.brief
        return cause.format(name=name, value=show(cell), low=show(low), high=show(high))


def label(name: str) -> str:
    """A field's name for a message."""
    return _("A vertex") if name.startswith("vertex ") else name


def parse_domain(cursor: Cursor, context: Context, bounds: Bounds | None) -> Domain:
    """What follows a field's colon, up to its modifiers."""
    if bounds:
        low, high, cursor.index = bounds
        return Domain(low, high, low.spelling)
    if cursor.accept("word of"):
        from banrye.formats.constructs.vocabulary import parse_vocabulary

        return parse_vocabulary(cursor, context)
    start, place = cursor.index, cursor.place
    if not cursor.at_string() and (cursor.peek() != "in" or "in" in context.fields):
        low = parse_expression(cursor, context)
        if not cursor.accept_or():
            cursor.expect("..")
            high = parse_expression(cursor, context)
            if not (cursor.accept_or() or low.spelling.decimals or high.spelling.decimals):
                if low.least > high.most:
                    raise empty_range(place)
                return Domain(low, high)
    from banrye.formats.constructs.value_sets import parse_value_set

    cursor.index = start
    return parse_value_set(cursor, context)


def parse_modifier(cursor: Cursor, context: Context, domain: Domain) -> bool:
    """One of the modifiers that numbers and arrays share, if one is next."""
    if cursor.accept("near"):
        domain.near += _values(cursor, context, domain)
    elif cursor.accept("except"):
        domain.excluded += _values(cursor, context, domain)
    elif cursor.peek() in ("step", "prime", "reachable"):
        from banrye.formats.constructs.value_sets import parse_sieve

        parse_sieve(cursor, context, domain)
    else:
        return False
    domain.refresh()
    return True


def parse_value(cursor: Cursor, context: Context, domain: Domain) -> Expression:
    """An expression, in the cells of this domain."""
    place, value = cursor.place, parse_expression(cursor, context)
    if value.spelling.decimals == domain.spelling.decimals:
        return value
    from banrye.formats.syntax.decimals import rescaled

    return rescaled(place, value, domain.spelling.decimals)


def _values(cursor: Cursor, context: Context, domain: Domain) -> list[Expression]:
    """Expressions with commas or spaces between them, up to the next modifier or field."""
    cursor.in_list = True
    values = [parse_value(cursor, context, domain)]
    while context.starts_value(cursor, skip := int(cursor.peek() == ",")):
        cursor.index += skip
        values.append(parse_value(cursor, context, domain))
    cursor.in_list = False
    return values
