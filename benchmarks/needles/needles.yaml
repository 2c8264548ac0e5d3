sudoku:
  kind: a grid that obeys a rule
  format: |
    A[9][9]: 1..9
  right.py: |
    a = [list(map(int, input().split())) for _ in range(9)]
    ok = all(len(set(row)) == 9 for row in a) and all(len(set(col)) == 9 for col in zip(*a))
    for r in range(0, 9, 3):
        for c in range(0, 9, 3):
            if len({a[r + i][c + j] for i in range(3) for j in range(3)}) < 9:
                ok = False
    print("Yes" if ok else "No")
  edit: ['for r in range(0, 9, 3)', 'for r in range(0, 3, 3)']
  samples:
  - {input: 1 2 3 4 5 6 7 8 9/4 5 6 7 8 9 1 2 3/7 8 9 1 2 3 4 5 6/2 3 4 5 6 7 8 9 1/5 6 7 8 9 1 2 3 4/8 9 1 2 3 4 5 6 7/3 4 5 6 7 8 9 1 2/6 7 8 9 1 2 3 4 5/9 1 2 3 4 5 6 7 8, output: 'Yes'}
  - {input: 1 2 3 4 5 6 7 8 9/2 3 4 5 6 7 8 9 1/3 4 5 6 7 8 9 1 2/4 5 6 7 8 9 1 2 3/5 6 7 8 9 1 2 3 4/6 7 8 9 1 2 3 4 5/7 8 9 1 2 3 4 5 6/8 9 1 2 3 4 5 6 7/9 1 2 3 4 5 6 7 8, output: 'No'}
  killer: 1 2 3 4 5 6 7 8 9/4 5 6 7 8 9 1 2 3/7 8 9 1 2 3 4 5 6/2 3 4 5 6 7 8 9 1/5 6 7 8 9 1 2 3 4/3 4 5 6 7 8 9 1 2/8 9 1 2 3 4 5 6 7/6 7 8 9 1 2 3 4 5/9 1 2 3 4 5 6 7 8

latin-square:
  kind: a grid that obeys a rule
  format: |
    N: 7..12
    A[N][N]: 1..N
  right.cpp: |
    #include <iostream>
    #include <set>
    int main() {
        int n, a[12][12];
        std::cin >> n;
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) std::cin >> a[i][j];
        bool latin = true, diagonal = true;
        std::set<int> down;
        for (int i = 0; i < n; i++) {
            std::set<int> row, column;
            for (int j = 0; j < n; j++) row.insert(a[i][j]), column.insert(a[j][i]);
            if ((int)row.size() < n) latin = false;
            if ((int)column.size() < n) latin = false;
            down.insert(a[i][i]);
        }
        if ((int)down.size() < n) diagonal = false;
        std::cout << (!latin ? "No" : diagonal ? "Diagonal" : "Latin") << "\n";
    }
  edit: [down.size() < n), down.size() < n - 1)]
  samples:
  - {input: 7/1 2 3 4 5 6 7/2 3 4 5 6 7 1/3 4 5 6 7 1 2/4 5 6 7 1 2 3/5 6 7 1 2 3 4/6 7 1 2 3 4 5/7 1 2 3 4 5 6, output: Diagonal}
  - {input: 8/1 2 3 4 5 6 7 8/2 3 4 5 6 7 8 1/3 4 5 6 7 8 1 2/4 5 6 7 8 1 2 3/5 6 7 8 1 2 3 4/6 7 8 1 2 3 4 5/7 8 1 2 3 4 5 6/8 1 2 3 4 5 6 7, output: Latin}
  - {input: 7/1 1 1 1 1 1 1/1 2 3 4 5 6 7/1 3 5 7 2 4 6/1 4 7 3 6 2 5/1 5 2 6 3 7 4/1 6 4 2 7 5 3/1 7 6 5 4 3 2, output: 'No'}
  killer: 8/1 2 3 4 5 6 7 8/2 3 4 5 6 7 8 1/3 4 5 6 7 8 1 2/4 5 6 7 8 1 2 3/6 7 8 1 2 3 4 5/7 8 1 2 3 4 5 6/8 1 2 3 4 5 6 7/5 6 7 8 1 2 3 4

magic-square:
  kind: a grid that obeys a rule
  format: |
    A[4][4]: 1..100
    where distinct(A)
  right.c: |
    #include <stdio.h>
    int main(void) {
        int a[4][4], row[4] = {0}, column[4] = {0}, down = 0, up = 0;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) {
                scanf("%d", &a[i][j]);
                row[i] += a[i][j], column[j] += a[i][j];
            }
        for (int i = 0; i < 4; i++) down += a[i][i], up += a[i][3 - i];
        int ok = down == row[0] && up == row[0];
        for (int i = 0; i < 4; i++)
            if (row[i] != row[0] || column[i] != row[0]) ok = 0;
        puts(ok ? "magic" : "not magic");
        return 0;
    }
  edit: [' || column[i] != row[0]', '']
  samples:
  - {input: 16 3 2 13/5 10 11 8/9 6 7 12/4 15 14 1, output: magic}
  - {input: 1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 16, output: not magic}
  killer: 16 2 3 13/5 10 11 8/9 6 7 12/4 15 14 1

queens:
  kind: a grid that obeys a rule
  format: |
    G[8][8]: ".*"
  right.py: |
    queens = [(r, c) for r in range(8) for c, cell in enumerate(input()) if cell == "*"]
    ok = len(queens) == 8
    for i, (r, c) in enumerate(queens):
        for y, x in queens[:i]:
            if r == y or c == x or abs(r - y) == abs(c - x):
                ok = False
    print("valid" if ok else "invalid")
  edit: [len(queens) == 8, 7 <= len(queens) <= 8]
  samples:
  - {input: '*......./....*.../.......*/.....*../..*...../......*./.*....../...*....', output: valid}
  - {input: '*......./..*...../....*.../......*./.*....../...*..../.....*../.......*', output: invalid}
  killer: '*......./....*.../.......*/.....*../..*...../......*./.*....../........'

knights-tour:
  kind: a grid that obeys a rule
  format: |
    A[5][5]: 1..25
    where distinct(A)
  right.js: |
    const a = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
    let ok = true;
    for (let k = 1; k < 25; k++) {
      const p = a.indexOf(k), q = a.indexOf(k + 1);
      if (Math.abs((Math.floor(p / 5) - Math.floor(q / 5)) * ((p % 5) - (q % 5))) !== 2) ok = false;
    }
    console.log(ok ? "Valid" : "Invalid");
  edit: [let k = 1; k < 25, let k = 2; k < 24]
  samples:
  - {input: 1 14 9 20 3/24 19 2 15 10/13 8 25 4 21/18 23 6 11 16/7 12 17 22 5, output: Valid}
  - {input: 1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/16 17 18 19 20/21 22 23 24 25, output: Invalid}
  killer: 25 14 9 20 3/24 19 2 15 10/13 8 1 4 21/18 23 6 11 16/7 12 17 22 5

glued-words:
  kind: a near miss of a word
  format: |
    S[1..1000]: "a-z"
  right.cpp: |
    #include <iostream>
    #include <string>
    #include <vector>
    int main() {
        std::string s, words[] = {"planter", "plant", "errand", "random"};
        std::cin >> s;
        std::vector<bool> can(s.size() + 1);
        can[0] = true;
        for (size_t i = 0; i < s.size(); i++)
            for (auto &w : words)
                if (can[i] && s.compare(i, w.size(), w) == 0) {
                    can[i + w.size()] = true;
                }
        std::cout << (can[s.size()] ? "YES" : "NO") << "\n";
    }
  edit: ['w.size()] = true;', 'w.size()] = true; break;']
  samples:
  - {input: randomplanter, output: 'YES'}
  - {input: plantrandom, output: 'YES'}
  - {input: plantera, output: 'NO'}
  killer: planterrand

triangular:
  kind: a perfect power
  format: |
    N: 1..10^18
  right.cpp: |
    #include <cmath>
    #include <iostream>
    int main() {
        long long n;
        std::cin >> n;
        long long k = (std::sqrt(8.0 * n + 1) - 1) / 2;
        while (k * (k + 1) / 2 > n) k--;
        while ((k + 1) * (k + 2) / 2 <= n) k++;
        std::cout << k << "\n";
    }
  edit: [while (k * (k + 1) / 2 > n) k--;, '']
  samples:
  - {input: '10', output: '4'}
  - {input: '14', output: '4'}
  - {input: '1000000000000', output: '1414213'}
  killer: '500000000499999999'

digits-in-base:
  kind: a perfect power
  format: |
    N: 10^6..10^15, B: 11..99
  right.py: |
    import math
    n, b = map(int, input().split())
    digits = int(math.log(n) / math.log(b)) + 1
    if b ** digits <= n:
        digits += 1
    if b ** (digits - 1) > n:
        digits -= 1
    print(digits)
  edit: [b ** digits <= n, b ** digits < n]
  samples:
  - {input: 1000000 16, output: '5'}
  - {input: 123456789012 36, output: '8'}
  killer: 19487171 11

geometric-sum:
  kind: a sum on a modulus
  format: |
    A: 1..10^6, B: 1..10^6, N: 1..10^9
  right.py: |
    MOD = 1_000_000_007
    a, b, n = map(int, input().split())
    r = (a * 1000 + b) % MOD
    if r == 1:
        print(n % MOD)
    else:
        print((pow(r, n, MOD) - 1) * pow(r - 1, MOD - 2, MOD) % MOD)
  edit: [(a * 1000 + b) % MOD, a * 1000 + b]
  samples:
  - {input: 1 1 2, output: '1002'}
  - {input: 31 41 59, output: '585864035'}
  killer: 999999 1008 3

product-less-one:
  kind: a sum on a modulus
  format: |
    N: 1..50
    A[N]: 1..10^9
  right.c: |
    #include <stdio.h>
    int main(void) {
        const long long MOD = 998244353;
        long long ways = 1, a;
        int n;
        scanf("%d", &n);
        while (n--) {
            scanf("%lld", &a);
            ways = ways * (3 * a + 5) % MOD;
        }
        printf("%lld\n", (ways - 1 + MOD) % MOD);
        return 0;
    }
  edit: [(ways - 1 + MOD) % MOD, ways - 1]
  samples:
  - {input: 2/1 2, output: '87'}
  - {input: 3/1000000000 5 77, output: '902120647'}
  killer: 1/332748116

touching-circles:
  kind: a rare answer
  format: |
    X: 100..10^6, Y: 100..10^6, R: 100..10^6, S: 100..10^6
  right.py: |
    x, y, r, s = map(int, input().split())
    d = x * x + y * y
    if d > (r + s) ** 2 or d < (r - s) ** 2:
        print(0)
    elif d == (r + s) ** 2 or d == (r - s) ** 2:
        print(1)
    else:
        print(2)
  edit: [' or d == (r - s) ** 2', ' or d == (r - s) ** 2 and r > s']
  samples:
  - {input: 300 400 200 300, output: '1'}
  - {input: 100 100 500 500, output: '2'}
  - {input: 900 900 100 100, output: '0'}
  killer: 300 400 100 600

rotation:
  kind: one string built from another
  format: |
    N: 12..100
    S[N]: "a-z"
    T[N]: "a-z"
    where different(S) >= 8
  right.py: |
    n = int(input())
    s, t = input(), input()
    answer = -1
    for k in range(n):
        if s[k:] + s[:k] == t:
            answer = k
            break
    print(answer)
  edit: [range(n), range(n - 1)]
  samples:
  - {input: 12/abcdefghijkl/defghijklabc, output: '3'}
  - {input: 12/competitions/compositions, output: '-1'}
  killer: 12/abcdefghijkl/labcdefghijk

billion-seconds:
  kind: a magic date
  format: |
    Y: 1970..2099, M: 1..12, D: 1..31 where date(Y, M, D)
    h: 0..23, m: 0..59 written "{h:02}:{m:02}"
  right.py: |
    from datetime import datetime
    y, month, d = map(int, input().split())
    h, m = map(int, input().split(":"))
    minutes = int((datetime(y, month, d, h, m) - datetime(1970, 1, 1)).total_seconds()) // 60
    print(-(minutes + 500000) % 1000000)
  edit: [-(minutes + 500000) % 1000000, 1000000 - (minutes + 500000) % 1000000]
  samples:
  - {input: '1970 1 1/00:01', output: '499999'}
  - {input: '2024 2 29/12:30', output: '13170'}
  killer: 1970 12 14/05:20

flat-ground:
  kind: an outlier in a constant grid
  format: |
    N: 1..300, M: 1..300
    H[N][M]: 0..10^6
  metadata: {timeLimitMs: 1000}
  right.cpp: |
    #include <algorithm>
    #include <cstdio>
    #include <vector>
    int main() {
        int n, m;
        scanf("%d %d", &n, &m);
        std::vector<int> h(n * m);
        for (int &x : h) scanf("%d", &x);
        // The highest level that more than 99 cells in 100 share, but not all; else -1.
        std::sort(h.begin(), h.end());
        int middle = h[h.size() / 2], answer = -1;
        long long same = std::count(h.begin(), h.end(), middle);
        if (same * 100 > 99LL * n * m && same < n * m)
            for (int level : {middle}) {
                long long count = 0;
                for (int x : h) count += x == level;
                if (count == same) answer = level;
            }
        printf("%d\n", answer);
    }
  edit: ['int level : {middle}', 'int level : h']
  samples:
  - {input: 2 2/1 1/1 1, output: '-1'}
  - {input: 1 3/5 6 7, output: '-1'}
  killer:
    recipe: |-
      print(300, 300)
      for r in range(300): print(*[7 + (r == c == 9) for c in range(300)])

syllables:
  kind: a repeated unit with a bad ending
  format: |
    S[1..200]: "a-z"
  metadata: {timeLimitMs: 1000}
  right.c: |
    #include <stdio.h>
    #include <string.h>
    static const char *units[] = {"ko", "ra", "kora", "mi", "tan"};
    static char s[256], dead[256];
    static int spell(int at) {
        if (!s[at]) return 1;
        if (dead[at]) return 0;
        for (int u = 0; u < 5; u++) {
            int n = strlen(units[u]);
            if (!strncmp(s + at, units[u], n) && spell(at + n)) return 1;
        }
        dead[at] = 1;
        return 0;
    }
    int main(void) {
        memset(dead, 0, sizeof dead);
        scanf("%s", s);
        puts(spell(0) ? "YES" : "NO");
        return 0;
    }
  edit: ['dead[at] = 1;', '']
  samples:
  - {input: mikoratan, output: 'YES'}
  - {input: koram, output: 'NO'}
  killer: korakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorakorax

collatz-peak:
  kind: a rare long run
  format: |
    N: 1..10^6
  right.c: |
    #include <stdio.h>
    int main(void) {
        long long n;
        int steps = 0;
        scanf("%lld", &n);
        while (n != 1 && steps < 1000) {
            n = n % 2 ? 3 * n + 1 : n / 2;
            steps++;
        }
        printf("%d\n", steps);
        return 0;
    }
  edit: [steps < 1000, steps < 470]
  samples:
  - {input: '6', output: '8'}
  - {input: '27', output: '111'}
  killer: '837799'

tic-tac-toe:
  kind: a rare answer
  format: |
    G[9][9]: ".XO"
  right.cpp: |
    #include <iostream>
    #include <string>
    int main() {
        std::string g[9];
        for (auto &row : g) std::cin >> row;
        int dr[] = {0, 1, 1, 1}, dc[] = {1, 0, 1, -1}, lines = 0, stones = 0;
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++) {
                stones += g[r][c] == 'X' ? 1 : g[r][c] == 'O' ? -1 : 0;
                for (int d = 0; d < 4; d++) {
                    int k = 0, y = r, x = c;
                    while (y < 9 && x >= 0 && x < 9 && g[y][x] == 'X') k++, y += dr[d], x += dc[d];
                    if (k == 9) lines++;
                }
            }
        std::cout << (stones != 1 ? "illegal" : lines ? "won" : "open") << "\n";
    }
  edit: [d < 4, d < 3]
  samples:
  - {input: XXXXXXXXX/OOOOOOOO./........./........./........./........./........./........./........., output: won}
  - {input: X......../........./........./........./........./........./........./........./........., output: open}
  killer: '........X/.......XO/......XO./.....XO../....XO.../...XO..../..XO...../.XO....../XO.......'

sentinel:
  kind: a value taken for a marker
  format: |
    N: 3..100
    A[N]: -10^6..10^6
  right.py: |
    NONE = None
    n = int(input())
    best, total = NONE, 0
    for a in map(int, input().split()):
        total += 3 * a + 1
        if best == NONE or total > best:
            best = total
    print(best)
  edit: [NONE = None, NONE = -987653]
  samples:
  - {input: 3/1 -2 3, output: '9'}
  - {input: 4/-5 -5 -5 -5, output: '-14'}
  killer: 3/-329218 -5 -5

pentagonal:
  kind: a perfect power
  format: |
    N: 10^11..10^15
  right.c: |
    #include <stdio.h>
    int main(void) {
        long long n, low = 0, high = 1000000000;
        scanf("%lld", &n);
        while (low < high) {
            long long middle = (low + high) / 2;
            if (middle * middle < 24 * n + 1) low = middle + 1;
            else high = middle;
        }
        puts(low * low == 24 * n + 1 && low % 6 == 5 ? "Yes" : "No");
        return 0;
    }
  edit: [' && low % 6 == 5', '']
  samples:
  - {input: '1499999500000', output: 'Yes'}
  - {input: '123456789012', output: 'No'}
  killer: '1500000500000'

two-stains:
  kind: an outlier in a constant grid
  format: |
    N: 12..40, M: 12..40
    G[N][M]: "a-z"
  right.cpp: |
    #include <iostream>
    #include <string>
    #include <vector>
    int main() {
        int n, m, count[26] = {}, usual = 0;
        std::cin >> n >> m;
        std::vector<std::string> g(n);
        for (auto &row : g) {
            std::cin >> row;
            for (char c : row)
                if (++count[c - 'a'] > count[usual]) usual = c - 'a';
        }
        int odd = n * m - count[usual], inside = 0;
        for (int r = 1; r < n - 1; r++)
            for (int c = 1; c < m - 1; c++) inside += g[r][c] != 'a' + usual;
        std::cout << (odd != 1 ? "discard" : inside ? "patch" : "trim") << "\n";
    }
  edit: [c < m - 1, c < m - 2]
  samples:
  - {input: 12 12/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwxwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww, output: patch}
  - {input: 12 12/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc/abcabcabcabc, output: discard}
  killer: 12 12/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwxw/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww/wwwwwwwwwwww
