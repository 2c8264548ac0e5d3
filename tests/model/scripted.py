"""Two small problems, and a model that replies from a script."""

from pathlib import Path

from banrye import library
from banrye.checking.starting import Starting, Statement, drafted_folder

COINS = """Coins
Time limit: 1 second
Memory limit: 256 MB

Pay K with the fewest coins. Each value may be used any number of times.

Input
The first line contains two integers N and K (1 ≤ N ≤ 4, 1 ≤ K ≤ 30).
The second line contains N integers A_i (1 ≤ A_i ≤ 9).

Output
Print the fewest coins, or -1.

Sample Input 1
2 6
1 5
Sample Output 1
2
Sample Input 2
1 3
2
Sample Output 2
-1
"""
COINS_FORMAT = "N: 1..4, K: 1..30\nA[N]: 1..9\n"
_READ = "n, k = map(int, input().split())\na = list(map(int, input().split()))\n"
TABLE = _READ + (
    "best = [0]\n"
    "for due in range(1, k + 1):\n"
    "    best.append(min([99] + [best[due - c] + 1 for c in a if c <= due]))\n"
    "print(best[k] if best[k] < 99 else -1)\n"
)
SUMS = _READ + (
    "sums, used = {0}, 0\n"
    "while sums and k not in sums:\n"
    "    sums, used = {s + c for s in sums for c in a if s + c <= k}, used + 1\n"
    "print(used if sums else -1)\n"
)
GREEDY = _READ + (
    "used = 0\nfor c in sorted(a)[::-1]:\n    used, k = used + k // c, k % c\nprint(-1 if k else used)\n"
)

SPLIT = """Split
Time limit: 1 second
Memory limit: 256 MB

Write N as the sum of two positive integers.

Input
The first line contains an integer N (2 ≤ N ≤ 40).

Output
Print the two integers. If there are several answers, print any of them.

Sample Input 1
5
Sample Output 1
1 4
"""
FIRST, LAST = "print(1, int(input()) - 1)\n", "print(int(input()) - 1, 1)\n"
HALVES = "n = int(input())\nprint(n // 2, n - n // 2)\n"
_FILES = "import sys\ngiven, output, answer = (open(each).read().split() for each in sys.argv[1:])\n"
_PAIR = _FILES + (
    "if len(output) != 2 or not all(map(str.isdigit, output)):\n    sys.exit('not two numbers')\n"
    "a, b = map(int, output)\n"
)
CHECKER = _PAIR + "sys.exit(0 if a and b and a + b == int(given[0]) else 'a wrong sum')\n"
ORDERED_CHECKER = _PAIR + "sys.exit(0 if 0 < a <= b and a + b == int(given[0]) else 'a wrong sum')\n"
SHAPE_CHECKER, TEXT_CHECKER = _PAIR, _FILES + "sys.exit(output != answer)\n"

# It keeps each prompt, and gives its replies of that kind in turn, and then the last one again.
_COMMAND = """\
mkdir -p prompts; n=$(ls prompts | grep -c "^$BANRYE_ASKS"); cat > "prompts/$BANRYE_ASKS.$n"
while [ $n -gt 0 ] && [ ! -e "replies/$BANRYE_ASKS.$n" ]; do n=$((n - 1)); done
cat "replies/$BANRYE_ASKS.$n"
"""


def model(**replies):
    """Its command. A reply that ends in a line end is sent as a fenced file."""
    Path("replies").mkdir(exist_ok=True)
    Path("model.sh").write_text(_COMMAND)
    for asked, texts in replies.items():
        for number, text in enumerate([texts] if isinstance(texts, str) else texts):
            reply = f"Here it is.\n```python\n{text}```\n" if text.endswith("\n") else text
            Path(f"replies/{asked}.{number}").write_text(reply)
    return "sh model.sh"


def start(command, statement=COINS, **options):
    return drafted_folder(Starting(model=command), Statement(statement), "p", **options)


def prompts(asked=""):
    return [each.read_text() for each in sorted(Path("prompts").glob(f"{asked}*"))]


def programs():
    return sorted(each.name for each in Path("p").glob("*.py"))


def check(solution, **options):
    Path("mine.py").write_text(solution)
    return library.check(
        "./p", "mine.py", **{"seed": 1, "budget": 0, "jobs": 1, "diagnosis": False, **options}
    )
