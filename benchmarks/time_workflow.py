"""Each step of a user's day on one problem, with small, usual and tenfold bounds: is the growth linear?"""

import shutil
import sys
from collections.abc import Iterator
from random import Random

from measure import BANRYE, Bench, Row

SIZES = (20, 200_000, 2_000_000)
STATEMENT = """Spread
Time limit: 5 seconds
Print the largest number less the smallest.
Input
The first line contains an integer n (1 ≤ n ≤ {size}).
The second line contains n integers a_1, …, a_n (1 ≤ a_i ≤ 10^9).
Sample Input
2
3 8
Sample Output
5
"""
RIGHT = "n = int(input())\na = list(map(int, input().split()))\nprint(max(a) - min(a))\n"
FUNCTION = "def solution(a):\n    return max(a) - min(a)\n"
CHECKER = "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())\n"
LIBRARY = "import banrye, sys; banrye.check(*sys.argv[1:3], budget=0, seed=int(sys.argv[3]))"


def rows(bench: Bench, random: Random) -> Iterator[Row]:
    for size in SIZES:
        seed = random.randrange(2**31)
        for work, command, exit_code in _steps(bench, size, seed):
            shutil.rmtree(bench.folder / ".banrye", ignore_errors=True)  # or a saved failure comes first
            timing = bench.once(command, accepted=(exit_code,))
            yield Row(f"{work}, n ≤ {size:,}", timing.seconds, timing.megabytes)


def _steps(bench: Bench, size: int, seed: int) -> Iterator[tuple[str, list, int]]:
    folder, check = f"spread-{size}", [BANRYE, "check", "--budget", 0, "--seed", seed]
    statement, right = bench.write("spread.txt", STATEMENT.format(size=size)), bench.write("right.py", RIGHT)
    yield "new --from", [BANRYE, "new", folder, "--from", statement], 0
    bench.write(f"{folder}/correct.py", RIGHT)
    yield "gen, 20 tests", [BANRYE, "gen", folder, "--seed", seed, "--save", f"tests-{size}"], 0
    yield "test, on those", [BANRYE, "test", f"tests-{size}", right], 0
    yield "check, a pass with no budget", [*check, folder, right], 0
    yield "the same through the library", [sys.executable, "-c", LIBRARY, folder, right, seed], 0
    short = bench.write("short.py", RIGHT.replace("print(", f"a[{size // 2}:] = []\nprint("))
    yield "check, a failure past half of n", [*check, folder, short, "--no-diagnosis"], 1
    yield "the same with its diagnosis and page", [*check, folder, short, "--html", f"{folder}.html"], 1
    bench.write(f"{folder}/checker.py", CHECKER)
    yield "check, with a checker", [*check, folder, right], 0
    called = bench.write(f"called-{size}/format.txt", f"a[1..{size}]: 1..10^9\ncall a\n").parent
    bench.write(f"called-{size}/correct.py", FUNCTION)
    yield "check, a function", [*check, called, bench.write("function.py", f"{FUNCTION}pass\n")], 0
