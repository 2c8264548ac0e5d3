"""Descriptions that mix the language's features in ways no real problem would, and damaged ones."""

from itertools import count
from random import Random

# Each with its value, worked out here so that the parser is not taken at its word.
_TERMS = {
    "{a}": lambda a, b: a,
    "{a}-1": lambda a, b: a - 1,
    "{a}+{b}": lambda a, b: a + b,
    "2*{a}": lambda a, b: 2 * a,
    "{a}/2": lambda a, b: a // 2,
    "min({a}, 5)": lambda a, b: min(a, 5),
    "{a}*{b}": lambda a, b: a * b,
}


def met_by_an_input(seed):
    """A description built around an input, and that input. So it must never be refused."""
    builder = _Builder(Random(seed))
    known = {"n": builder.rng.randint(1, 4), "m": builder.rng.randint(0, 4)}
    start = list(known.values())
    lines, tokens = builder.block(known, 0)
    return "\n".join(["n: 1..8, m: 0..9", *lines]), " ".join(map(str, start + tokens))


class _Builder:
    """`known` holds the input's value for each name in view. Parts come back with the input's tokens."""

    def __init__(self, rng):
        self.rng, self.names = rng, (f"v{index}" for index in count())

    def choose(self, *options):
        return self.rng.choice(options)

    def term(self, known, low, high):
        """An expression whose value lies between these."""
        for _try in range(4):
            form, a, b = self.choose("{a}", "{a}", *_TERMS), self.choose(*known), self.choose(*known)
            if low <= _TERMS[form](known[a], known[b]) <= high:
                return form.format(a=a, b=b)
        return str(self.rng.randint(low, high))

    def bounds(self, known, values):
        least, most = min(values, default=1), max(values, default=1)
        text = f"{self.term(known, least - 3, least)}..{self.term(known, most, most + 9)}"
        extras = [
            f" except {self.term(known, most + 1, most + 3)}",
            f" near {self.term(known, -5, 20)}",
            " or 20..22",
        ]
        if len({value % 2 for value in values}) < 2 and self.rng.random() < 0.1:
            return f"{least - 2}..{self.term(known, most, most + 9)} step 2"
        return text + self.choose("", "", "", "", *extras)

    def number(self, known):
        name, value = next(self.names), self.rng.randint(-1, 5)
        text = f"{name}: {self.bounds(known, [value])}"
        known[name] = value
        return text, [value]

    def field(self, known):
        kind, length = (
            self.choose("number", "number", "array", "word", "free word", "text"),
            self.rng.randint(0, 3),
        )
        if kind == "number":
            return self.number(known)
        if kind == "text":
            return '"x"', ["x"]
        name = next(self.names)
        if kind == "array":
            values = sorted(self.rng.sample(range(-2, 7), length))
            order = self.choose("", "", " sorted", " distinct", " sorted distinct")
            return f"{name}[{self.term(known, length, length)}]: {self.bounds(known, values)}{order}", values
        if kind == "word":
            return f'{name}[{self.term(known, length, length)}]: "a-c"', ["b" * length]
        text = f'{name}[1..{self.term(known, length + 1, 6)}]: "01"'
        known[f"len({name})"] = length + 1
        return text, ["1" * (length + 1)]

    def condition(self, known):
        name = self.choose(*known)
        side, value = self.choose(
            *[(name, known[name])] * 2, (f"{name} % 3", known[name] % 3), (f"{name} + 1", known[name] + 1)
        )
        operator, low, high = self.choose(("<=", 0, 3), (">=", -3, 0), ("!=", 1, 2))
        return f"{side} {operator} {self.term(known, value + low, value + high)}"

    def line(self, known):
        fields = [self.field(known) for _ in range(self.rng.randint(1, 3))]
        text = ", ".join(text for text, _tokens in fields)
        return text + self.choose("", "", "", f" where {self.condition(known)}"), [
            t for _, tokens in fields for t in tokens
        ]

    def array_with_a_rule(self, known):
        name, values = next(self.names), [self.rng.randint(-3, 9) for _ in range(self.rng.randint(1, 4))]
        size, bounds = self.term(known, len(values), len(values)), self.bounds(known, values)
        rule = self.choose(
            f"sum({name}) <= {self.term(known, sum(values), sum(values) + 9)}",
            f"count({name}, {values[0]}) = {values.count(values[0])}",
            f"{name}[1] = {values[0]}",
        )
        return [
            *self.choose([f"{name}[{size}]: {bounds}"], [f"repeat {size}:", f"  {name}: {bounds}"]),
            f"where {rule}",
        ], values

    def repeat(self, known, depth):
        """Its rows are all the same."""
        inner, rule = dict(known), self.choose("", "", "distinct", "sum", "count", "until")
        rows = self.rng.randint(0, 1 if rule == "distinct" else 3)
        first, row = self.number(inner)
        name, size = first.split(":")[0], self.term(known, rows, rows)
        lines, rest = self.block(inner, depth + 1)
        ending = self.choose("end", str(row[0] + 1), f"{row[0] + 1} 1")
        header = {
            "": size,
            "distinct": f"{size}, distinct",
            "sum": f"{size}, sum({name}) <= {self.term(known, rows * row[0], rows * row[0] + 15)}",
            "count": f"{size}, count({name}, {row[0]}) = {self.choose(rows, f'0..{rows}', f'{rows}..3')}",
            "until": f'0..{self.term(known, rows, 4)} until "{ending}"',
        }[rule]
        tokens = (row + rest) * rows + [ending] * (rule == "until")
        return [f"repeat {header}:", *("  " + text for text in (first, *lines))], tokens

    def graph(self, known):
        """The input's is a star."""
        size, first = self.rng.randint(1, 4), self.choose(1, 1, 0)
        vertices, edges = self.term(known, size, size), self.term(known, size - 1, size - 1)
        traits = self.choose("", "directed", "directed acyclic", "loops", "directed loops")
        traits += self.choose("", " connected") + self.choose("", " multi") + self.choose("", " ordered")
        head = self.choose(f"tree {vertices}", f"graph {vertices} ({edges}) {traits}") + " from 0" * (
            not first
        )
        inner = dict(known)
        weights = [self.number(inner) for _ in range(self.rng.randint(0, 2))]
        tokens = [t for leaf in range(1, size) for t in (first, first + leaf, *(w for _, (w,) in weights))]
        return [head + "".join(f", {text}" for text, _tokens in weights)], tokens

    def alternatives(self, known):
        (first, tokens), (second, _unused) = self.line(dict(known)), self.line(dict(known))
        if self.choose(True, False):
            return [f"if {self.condition(known)}:", f"  {first}", "else:", f"  {second}"], tokens
        below = [f"    {self.line(dict(known))[0]}"] * self.choose(0, 1)
        return ["one of:", f'  "a", {first}', f'  "b", {second}', '  "c"', *below], ["a", *tokens]

    def block(self, known, depth):
        def line(known):
            text, tokens = self.line(known)
            return [text], tokens

        kinds = [line, line, self.graph, self.alternatives, self.array_with_a_rule]
        kinds += [lambda known: self.repeat(known, depth)] * (2 - depth)
        parts = [self.choose(*kinds)(known) for _ in range(self.rng.randint(1, 3 - bool(depth)))]
        return [text for lines, _ in parts for text in lines], [
            token for _, tokens in parts for token in tokens
        ]


_PRINTABLE = """
    N M A S : .. , [ ] ( ) + - * / ^ = <= " # 0 1 9 10 99999999999 "a-z" "0" "" ٣ é
    where if else and or not in index previous call like step prime ? % < != ≤ 1.5 1e9 ' as subset border
    repeat until one of tree graph near except distinct sorted connected acyclic sum count min max len
    written "{N}:{M:02}" word earlier reachable
"""
_SYMBOLS = [*_PRINTABLE.split(), "\n", "\n  ", "\r\n", "\t", "\xa0", "\0", "\ud800"]


def damaged(text, rng):
    """With a few stretches replaced by stray symbols."""
    for _ in range(rng.randint(1, 3)):
        start, patch = rng.randint(0, len(text)), " ".join(rng.choices(_SYMBOLS, k=rng.randint(0, 3)))
        text = text[:start] + patch + text[start + rng.randint(0, 6) :]
    return text
