"""Each worst case is shown to be one by counting the steps of the algorithm that it is aimed at."""

from collections import Counter, deque
from heapq import heappop, heappush
from itertools import islice
from random import Random

import pytest
from formats.promises import lines_of, reached
from formats.well_known import FORMATS

from banrye.formats.generate import measure, worst_cases
from banrye.formats.parse import parse
from banrye.formats.write import write

DIRECTED = "N: 1..1000, M: max(1,N-1)..2000\ngraph N M directed connected multi loops, W: 1..10^9"
KEYS = "N: 1..6000\nA[N]: 1..10^9"


def first(description, count=15, caps=None):
    fmt = parse(FORMATS.get(description, description))
    cases = islice(worst_cases(fmt, Random(0), caps), count)
    return [lines_of(write(fmt, case.values)) for case in cases]


def aimed(word):
    (case,) = (case for case in worst_cases(parse(KEYS), Random(0)) if word in case.label)
    assert case.aimed_at_hash
    return case.values["A"]


def relaxations(lines, by_priority):
    after, distance, steps = {}, {1: 0}, 0
    for u, v, weight in lines[1:]:
        after.setdefault(u, []).append((v, weight))
    pending, waiting = [(0, 1)] if by_priority else deque([(0, 1)]), {1}
    while pending:
        u = (heappop(pending) if by_priority else pending.popleft())[1]
        waiting.discard(u)
        for v, weight in after.get(u, ()):
            steps += 1
            if distance[u] + weight < distance.get(v, 10**30):
                distance[v] = distance[u] + weight
                if by_priority:
                    heappush(pending, (distance[v], v))
                elif v not in waiting:
                    waiting.add(v)
                    pending.append((0, v))
    return steps


def union_steps(pairs):
    parent, steps = {}, 0
    for u, v in pairs:
        while u in parent or v in parent:
            u, v, steps = parent.get(u, u), parent.get(v, v), steps + 1
        if u != v:
            parent[u] = v
    return steps


@pytest.mark.parametrize("by_priority", [True, False], ids=["Dijkstra without the stale check", "SPFA"])
def test_shortest_paths_turn_quadratic_on_a_graph_that_vertex_1_reaches(by_priority):
    graphs = [lines for lines in first(DIRECTED, 10) if len(reached(1, lines[1:])) == lines[0][0]]
    assert len(graphs) == 10
    assert max(relaxations(lines, by_priority) for lines in graphs) > 100_000


@pytest.mark.parametrize("costs", ["A[N]: 1..10^9", "repeat N:\n  A: 1..10^9"])
def test_dijkstra_from_every_vertex_at_once_turns_quadratic(costs):
    def from_a_new_vertex(lines):
        (n, m), rows = lines[0], lines[1:]
        starts = [[1, vertex, cost] for vertex, cost in enumerate((c for row in rows[m:] for c in row), 2)]
        edges = [[u + 1, v + 1, weight] for a, b, weight in rows[:m] for u, v in ((a, b), (b, a))]
        return relaxations([[n + 1], *starts, *edges], by_priority=True)

    cases = first(f"N: 2..500, M: 1..500\ngraph N M, W: 1..10^9\n{costs}", 14)
    assert max(map(from_a_new_vertex, cases)) > 200_000


def test_a_path_has_every_vertex_where_a_full_graph_would_be_too_large():
    assert first("N: 1..5000, M: 0..N*(N-1)/2\ngraph N M", 1)[0][0] == [5000, 10000]


def test_each_value_under_a_sum_reaches_its_highest():
    cases = first("N: 1..50\nrepeat N, sum(a + b) <= 1000:\n  a: 0..1000, b: 0..1000", 99)
    assert [max(row[at] for lines in cases for row in lines[1:]) for at in (0, 1)] == [1000, 1000]
    assert sum(lines[0] == [50] for lines in cases) > len(cases) / 2
    assert [[9, 0, 0, 512]] in first("N: 1..9, a: 0..2^N, b: 0..2^N, c: 0..2^N where a + b + c = 2^N", 99)
    assert any(500 in a for _n, a in first("N: 2..50\nA[N]: 0..500\nwhere sum(A) = 600", 99))


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize(
    "description",
    ["N: 2..1000, M: 1..1000\ngraph N M", "N: 2..1000, M: 1..1000\nrepeat M:\n a: 1..N, b: 1..N"],
)
def test_union_find_without_compression_turns_quadratic(description, turn):
    assert max(union_steps(row[::turn] for row in lines[1:]) for lines in first(description, 5)) > 100_000


def test_an_array_that_could_hold_parents_is_a_chain_first():
    assert first("N: 2..1000\nP[N-1]: 1..N", 1) == [[[1000], list(range(1, 1000))]]


def test_each_character_fills_a_word():
    description = 'T: 1..9\nrepeat T, sum(N) <= 500:\n  N: 1..500\n  S[N]: "a-j"'
    words = [lines[2][0] for lines in first(description, 99)]
    assert "b" * 500 in words[:5]
    assert {letter * 500 for letter in "abcdefghij"} | {"ab" * 250, "a" * 499 + "b"} <= set(words)


def test_every_value_equals_an_earlier_number():
    assert any(set(a) == {k} for (_n, k), a in first("N: 1..99, K: 1..500\nA[N]: -10^9..10^9"))


def test_queries_cover_the_whole_range():
    assert any(lines[2:] == [[1, 50]] * 50 for lines in first("range sums", 3, {"N": 50, "M": 50}))


def test_a_maze_has_its_marks_at_the_ends_of_one_long_corridor():
    rows = ["A....", "####.", ".....", ".####", "....B"]
    assert [[5, 5], *([row] for row in rows)] in first("labyrinth", 5, {"n": 5, "m": 5})


def test_keys_share_one_of_libstdcxxs_buckets():
    keys = set(aimed("GCC"))
    buckets = next(size for size in (1109, 2357, 5087, 10273) if size >= len(keys))
    assert max(Counter(key % buckets for key in keys).values()) > 2000


@pytest.mark.parametrize(("table", "run"), [("dict", 0), ("set", 9)])
def test_a_key_is_found_only_past_all_the_others(table, run):
    """CPython's probing, at the size that either table has with 3,000 keys."""
    keys, size, slots = aimed(table), 8192, {}
    probes = 0
    for key in dict.fromkeys(keys):
        slot, perturb, probes = key % size, key, 0
        while not (
            free := [at for at in range(slot, slot + 1 + run * (slot + run < size)) if at not in slots]
        ):
            perturb >>= 5
            slot, probes = (5 * slot + 1 + perturb) % size, probes + 1 + run
        slots[free[0]] = key
    assert probes * keys.count(keys[-1]) > 5_000_000


def test_caps_hold():
    fmt, caps = parse(FORMATS["shortest paths"]), {"V": 30, "E": 50, "w": 5}
    for case in worst_cases(fmt, Random(0), caps):
        assert all(measure(fmt, case.values)[name] <= cap for name, cap in caps.items())


def test_a_column_of_kinds_lets_the_unions_come_before_the_questions():
    inputs = first("N: 2..1000, Q: 1..1000\nrepeat Q:\n T: 0..1, a: 1..N, b: 1..N", 8)
    assert any([row[0] for row in lines[1:]] == [0] * 500 + [1] * 500 for lines in inputs)


def test_updates_add_up_to_nearly_all_that_they_can():
    description = (
        'N: 1..99, Q: 1..1000\nrepeat Q:\n one of:\n  "1", k: 1..N\n  "2", l: 1..N, r: l..N, v: 1..50'
    )
    assert any(lines.count([2, 1, 99, 50]) > 990 for lines in first(description, 6))
