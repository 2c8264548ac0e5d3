"""A search that marks a place as it leaves the queue is told so, and where the mark belongs."""

import pytest

from banrye import diagnosis
from banrye.languages import named
from banrye.languages.common.repair.queues import late_marks

FORMAT = "N: 1..30, M: 1..30\n"
STEPS = "n, m = map(int, input().split())\nprint(n + m - 2)\n"
WALK = """from collections import deque
n, m = map(int, input().split())
seen, q = set(), deque([(1, 1, 0)])
while q:
    x, y, d = q.popleft()
    seen.add((x, y))
    for a, b in ((x + 1, y), (x, y + 1)):
        if a <= n and b <= m and (a, b) not in seen:
            q.append((a, b, d + 1))
print(d)
"""
LOOPS = {
    "cpp": "int main() { while (q.size()) { q.pop(); @ for (;;) { if (g[a][b]) continue; # } } }",
    "java": "class A { void main() { while (true) { q.poll(); @ for (;;) if (g[a][b] == 0) { # } } } }",
}


@pytest.mark.slow
def test_it_is_named_and_mended(diagnosed):
    report, said = diagnosed(FORMAT, STEPS, "a.py", WALK, given="30 30", time_limit=0.5, budget=2)
    assert (report.verdict, report.mistake.id, report.lines) == ("time_limit", "late-mark", [9, 6])
    assert "With `seen.add((a, b));` added at the start of line 9, it passes all" in said


@pytest.mark.slow
def test_a_search_that_is_slow_for_another_reason_is_not_blamed(diagnosed, monkeypatch):
    monkeypatch.setattr(diagnosis, "EXPERIMENTS", (diagnosis.late_mark.EXPERIMENT,))
    slow = WALK + "sum(range((n * m) ** 4))\n"
    report, said = diagnosed(FORMAT, STEPS, "a.py", slow, given="30 30", time_limit=0.5, budget=2)
    assert report.verdict == "time_limit" and "queue" not in said


@pytest.mark.parametrize(("language", "joining"), [("cpp", "q.push({a, b});"), ("java", "q.add(a);")])
def test_the_mark_is_copied_to_the_cell_that_is_asked_about(language, joining):
    late = LOOPS[language].replace("@", "g[x][y] = 2;").replace("#", joining)
    (found,) = late_marks(named(language).parsed(late))
    assert found.in_time.applied(late) == late.replace(joining, f"g[a][b] = 2; {joining}")
    in_time = LOOPS[language].replace("@", "").replace("#", f"g[a][b] = 2; {joining}")
    assert not list(late_marks(named(language).parsed(in_time)))
