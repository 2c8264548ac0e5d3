"""Guesses at what the lines of an input are, each with its ways to keep fewer of them."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from banrye.formats.lines.edits import (
    NUMBER,
    Cut,
    Edits,
    Guess,
    Rows,
    alone,
    as_count,
    block_starts,
    keep_letters,
    keep_lines,
    keep_tokens,
    relabel,
    with_token,
)
from banrye.formats.lines.graphs import edge_lists
from banrye.formats.lines.neighbours import neighbour_lists


def _splits(rows: Rows, start: int, end: int) -> Iterator[list[int]]:
    """Ways to divide lines into cases: a fixed length plus counts from each case's first line."""
    width = len(rows[start])
    yield [*(i for i in range(start, end) if len(rows[i]) == width), end]
    for columns, extra in product([(), (0,), (1,), (2,), (0, 1), (1, 2), (0, 0)], range(6)):
        bounds = [start]
        while (i := bounds[-1]) < end and len(rows[i]) == width > max(columns, default=-1):
            bounds.append(i + max(1, extra + sum(as_count(rows[i][c]) for c in columns)))
        if bounds[-1] == end:
            yield bounds


def cases(rows: Rows, i: int) -> Iterator[Guess]:
    """Whole test cases, under a leading count or before a terminator."""
    if i or len(rows) < 3:
        return
    if len(rows[0]) == 1 and 1 < (total := as_count(rows[0][0])) < len(rows):
        for bounds in _splits(rows, 1, len(rows)):
            if len(bounds) == total + 1:
                yield total, partial(recount, rows, 0, 0, partial(keep_lines, bounds), total)
    if all(as_count(token) <= 0 for token in rows[-1]):
        for bounds in _splits(rows, 0, len(rows) - 1):
            yield len(bounds) - 1, partial(alone, partial(keep_lines, bounds))


def counted(rows: Rows, i: int) -> Iterator[Guess]:
    # A number that matches the lines left, give or take a header, is the surest count.
    values = enumerate(map(as_count, rows[i][:4]))
    for j, value in sorted(values, key=lambda pair: not 0 <= len(rows) - i - pair[1] <= 3):
        for n in range(value, max(value - 2, 0), -1):
            yield from ((n, partial(recount, rows, i, j, cut, n)) for cut in _cuts(rows, i, j, n))
            if n == value > 1:
                yield from edge_lists(rows, i, j, n)
                yield from neighbour_lists(rows, i, j, n)


def recount(rows: Rows, i: int, j: int, cut: Cut, total: int, kept: list[int]) -> Iterator[Edits]:
    """Cut and lower the count; failing that, also mend the numbers that the count bounds."""
    old = int(rows[i][j])
    new = old - total + len(kept)
    edits = with_token(rows, cut(kept), i, j, new)
    yield edits
    if not kept:
        return
    # A number alone on its line is more likely another count than a label.
    body = [k for k in range(i + 1, len(rows)) if len(rows[k]) > 1]
    clamp = dict.fromkeys(map(str, range(new + 1, old + 1)), str(new))
    for lines in ([i], body, [i, *body], range(i, len(rows))):
        yield relabel(rows, edits, lines, clamp)
    # Permutations stay permutations when the labels that are left are replaced by their ranks.
    touched = [k for k in edits if k > i and edits[k]] or range(i + 1, len(rows))
    labels = {token for k in touched for token in edits.get(k, rows[k]) or ()}
    if len(labels) <= new and min(values := sorted(map(as_count, labels)), default=-1) >= 0:
        first = 0 if any("0" in rows[k] for k in touched) else 1
        yield relabel(rows, edits, touched, {str(v): str(rank) for rank, v in enumerate(values, first)})


def _cuts(rows: Rows, i: int, j: int, n: int) -> Iterator[Cut]:
    """Everything that there are `n` of after the token at line `i`, column `j`."""
    wide = [k for k in range(i + 1, len(rows)) if len(rows[k]) == n]
    long = [k for k in range(i, len(rows)) if 0 < len(rows[k]) <= 2 and len(rows[k][-1]) == n > 1]
    columns: list[Cut] = [partial(keep_tokens, rows, wide, 0, 1)] if wide else []
    columns += [partial(keep_letters, rows, long, n)] if long else []
    blocks = [partial(keep_lines, range(s, s + n + 1)) for s in block_starts(rows, i, n)]
    yield from (partial(_together, [cut, block]) for cut in columns for block in blocks[:2])
    yield from blocks
    yield from columns
    for step in (1, 2):
        if j < (skip := len(rows[i]) - n * step) <= j + 3:
            yield partial(keep_tokens, rows, [i], skip, step)
    if len(wide) > 1 and len({token for token in rows[wide[0]] if 0 <= as_count(token) <= n}) == n:
        yield partial(_keep_labels, rows, wide)
    for lines in (wide[:1], wide[1:2], wide[:2], wide[:-1]):
        if 0 < len(lines) < len(wide):
            yield partial(keep_tokens, rows, lines, 0, 1)
    if len(long) > 1:
        yield partial(keep_letters, rows, long[:1], n)
    if i + 1 < len(rows) and len(rows[i + 1]) == 2 * n:
        yield partial(keep_tokens, rows, [i + 1], 0, 2)
    if i + 2 * n < len(rows):
        yield partial(keep_lines, range(i + 1, i + 2 * n + 2, 2))
        # Two tables of the same height.
        halves: list[Cut] = [partial(keep_lines, range(s, s + n + 1)) for s in (i + 1, i + 1 + n)]
        yield partial(_together, halves)


def _keep_labels(rows: Rows, lines: list[int], kept: list[int]) -> Edits:
    """Drop the same values, not the same places, from several orderings of one set."""
    labels = {rows[lines[0]][k] for k in kept}
    return {i: [token for token in rows[i] if token in labels] for i in lines}


def _together(cuts: list[Cut], kept: list[int]) -> Edits:
    return {i: row for cut in cuts for i, row in cut(kept).items()}


def uncounted(rows: Rows, i: int) -> Iterator[Guess]:
    if i == 0:
        yield len(rows), partial(alone, partial(keep_lines, range(len(rows) + 1)))
    if i and len(rows[0]) == 1 and as_count(rows[0][0]) > 1:
        # Cases of a shape that was not recognised: one of them may start or end here.
        yield 1, partial(_one_case, rows, i)
    yield len(rows[i]), partial(alone, partial(keep_tokens, rows, [i], 0, 1))
    for j, word in enumerate(rows[i]):
        if len(word) > 1 and (len(rows[i]) < 3 or not NUMBER.fullmatch(word)):
            if j == 0 and len(alike := [k for k, r in enumerate(rows) if r and len(r[0]) == len(word)]) > 1:
                yield len(word), partial(alone, partial(keep_letters, rows, alike, len(word)))
            yield len(word), partial(alone, partial(_keep_word, rows, i, j))


def _one_case(rows: Rows, i: int, _kept: list[int]) -> Iterator[Edits]:
    for count, gone in product((1, int(rows[0][0]) - 1), (range(i, len(rows)), range(1, i))):
        if gone:  # or a large number that counts nothing would come down one run at a time
            yield with_token(rows, dict.fromkeys(gone), 0, 0, count)


def _keep_word(rows: Rows, i: int, j: int, kept: list[int]) -> Edits:
    return with_token(rows, {}, i, j, "".join(rows[i][j][k] for k in kept))
