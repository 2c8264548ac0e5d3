from collections.abc import Callable
from itertools import pairwise

import pytest

from banrye.formats.lines import shrink_lines
from banrye.formats.lines.search import LineSearch, simplicity

Table = list[list[int]]


def shrink(text: str, condition: Callable[[list[list[str]]], bool]) -> str:
    """Shrink, and check the promises that hold for every candidate."""
    best, seen = [text], set()

    def fails(candidate: str) -> bool:
        rows = [line.split() for line in candidate.splitlines()]
        assert candidate == "".join(" ".join(row) + "\n" for row in rows)
        assert candidate not in seen
        assert simplicity(candidate) < simplicity(best[-1])
        seen.add(candidate)
        try:
            failed = condition(rows)
        except (ValueError, IndexError):
            return False
        if failed:
            best.append(candidate)
        return failed

    assert shrink_lines(text, fails) == best[-1]
    return best[-1]


def array(t: Table) -> bool:
    (n,), values = t
    return n == len(values) and max(values) >= 37


def parallel(t: Table) -> bool:
    (n,), a, b = t
    return n == len(a) == len(b) and (7, 8) in zip(a, b, strict=True)


def own_line(t: Table) -> bool:
    ((n, *values),) = t
    return n == len(values) and min(values) < -4


def square(t: Table) -> bool:
    (n,), *rows = t
    return {len(rows), *map(len, rows)} == {n} and any(rows[k][k] == 5 for k in range(n))


def cases(t: Table) -> bool:
    (count,), *rest = t
    values = []
    for _ in range(count):
        (n,) = rest.pop(0)
        values += [value for _ in range(n) for value in rest.pop(0)]
    return not rest and all(t) and 9 in values


def terminated(t: Table) -> bool:
    *rest, end = t
    pairs = list(zip(rest[::2], rest[1::2], strict=True))
    return end == [0] and all(n == [len(a)] for n, a in pairs) and any(9 in a for _, a in pairs)


def permutation(t: Table) -> bool:
    (n,), p = t
    return n == len(p) and sorted(p) == list(range(1, n + 1)) and any(a > b for a, b in pairwise(p))


def orderings(t: Table) -> bool:
    (n,), a, b = t
    return n == len(a) and sorted(a) == list(range(1, n + 1)) and b == a[::-1] and n > 1


def tree(t: Table) -> bool:
    (n,), *edges = t
    reached = {1}
    for a, b, _ in edges * len(edges):
        if reached & {a, b}:
            reached |= {a, b}
    return len(edges) == n - 1 and reached == set(range(1, n + 1)) and any(e[2] == 50 for e in edges)


def graph(t: Table) -> bool:
    (n, m), *edges = t
    return m == len(edges) and all(1 <= a < b <= n for a, b, _ in edges) and any(e[2] == 50 for e in edges)


def adjacency(t: Table) -> bool:
    (n,), *rows = t
    arcs = {(v, u, w) for v, *rest, _end in rows for u, w in zip(rest[::2], rest[1::2], strict=True)}
    whole = sorted(row[0] for row in rows) == list(range(1, n + 1)) and {row[-1] for row in rows} == {-1}
    mirrored = all((u, v, w) in arcs for v, u, w in arcs) and len(arcs) == 2 * (n - 1)
    return whole and mirrored and any(w == 50 for _, _, w in arcs)


def prerequisites(t: Table) -> bool:
    (n,), *rows = t
    earlier = all(
        k == len(jobs) and all(0 < job <= i for job in jobs) for i, (_, k, *jobs) in enumerate(rows)
    )
    return len(rows) == n and earlier and any(time == 9 and k for time, k, *_ in rows)


def ranges(t: Table) -> bool:
    (n,), values, (a, b) = t
    return n == len(values) and 1 <= a <= b == n and 70 in values


@pytest.mark.parametrize(
    ("condition", "text", "expected"),
    [
        (array, "5\n1 2 900 4 5\n", "1\n37\n"),
        (array, "3\r\n1 900 4", "1\n37\n"),
        (parallel, "4\n1 7 3 4\n5 8 6 2\n", "1\n7\n8\n"),
        (own_line, "4 3 -80 2 1\n", "1 -5\n"),
        (square, "3\n1 2 3\n4 5 6\n7 8 9\n", "1\n5\n"),
        (cases, "3\n2\n1\n2\n3\n4\n9\n5\n1\n6\n", "1\n1\n9\n"),
        (terminated, "2\n1 2\n3\n4 9 5\n2\n6 7\n0\n", "1\n9\n0\n"),
        (permutation, "6\n3 4 6 1 2 5\n", "2\n2 1\n"),
        (orderings, "5\n1 2 3 4 5\n5 4 3 2 1\n", "2\n1 2\n2 1\n"),
        (tree, "6\n1 2 7\n2 3 7\n3 4 50\n4 5 7\n4 6 7\n", "2\n1 2 50\n"),
        (graph, "9 3\n1 2 4\n5 9 50\n3 4 6\n", "2 1\n1 2 50\n"),
        (
            adjacency,
            "4\n3 2 50 4 7 -1\n1 2 7 -1\n2 1 7 3 50 -1\n4 3 7 -1\n",
            "2\n2 1 50 -1\n1 2 50 -1\n",
        ),
        (prerequisites, "5\n5 0\n1 1 1\n3 1 2\n9 2 2 3\n4 1 4\n", "2\n0 0\n9 1 1\n"),
        (ranges, "5\n10 70 20 30 40\n4 5\n", "1\n70\n1 1\n"),
    ],
)
def test_numbers(condition: Callable[[Table], bool], text: str, expected: str) -> None:
    assert shrink(text, lambda rows: condition([list(map(int, row)) for row in rows])) == expected


def test_grid_of_characters() -> None:
    def grid(rows: list[list[str]]) -> bool:
        height, width = map(int, rows[0])
        words = [word for (word,) in rows[1:]]
        return len(words) == height and set(map(len, words)) == {width} and any("#@" in w for w in words)

    assert shrink("3 5\n.....\n..#@.\n#....\n", grid) == "1 2\n#@\n"


def test_word_with_and_without_its_length() -> None:
    assert shrink("6\nbanana\n", lambda r: r[0] == [str(len(r[1][0]))] and "nn" not in r[1][0]) == "1\nb\n"
    assert shrink("hello big world\n", lambda rows: any("rl" in word for word in rows[0])) == "rl\n"


@pytest.mark.parametrize("text", ["", "\n", "0\n", "2 -1\n\n\udcff x\n", "9" * 50 + " 999999999999\n"])
def test_input_that_cannot_shrink_is_returned(text: str) -> None:
    assert shrink(text, lambda _: False) == text


def test_untouched_lines_keep_their_spacing() -> None:
    assert shrink_lines(" a  b \n50\n", lambda text: text.startswith(" a  b \n5")) == " a  b \n5\n"


def test_long_input_is_halved_from_the_first_try_and_can_be_interrupted() -> None:
    sizes = []

    def fails(text: str) -> bool:
        if text.count("\n") == 1:
            return False
        sizes.append(text.count("\n") - 1)
        if len(sizes) == 3:
            raise TimeoutError
        return True

    with pytest.raises(TimeoutError):
        shrink_lines("8000\n" + "10000 20000\n" * 8000, fails)
    assert sizes == [4000, 2000, 1000]


def test_a_large_number_on_the_first_line_is_not_counted_down():
    tried = []

    def fails(rows):
        tried.append(rows)
        assert len(tried) < 500
        return rows[1:] == [["END"]] and int(rows[0][0]) >= 2**31

    assert shrink("9999999999\nEND\n", fails) == f"{2**31}\nEND\n"


def test_every_item_may_go_in_one_pass():
    search = LineSearch("go\n1\n2\n3\n4\n", lambda text: "go" in text)
    search.patience = 10
    assert search.reduce((4, lambda kept: [{item + 1: None for item in range(4) if item not in kept}]))
    assert search.text == "go\n"
