# Wrong programs that fail only on a long input. Those from `stack-ops` on were not tuned on.

mixed-queries:
  kind: a table one too small
  format: |
    N: 1..2*10^5, Q: 1..2*10^5
    X[N]: 1..10^9
    repeat Q:
        one of:
            "1", k: 1..N, u: 1..10^9
            "2", a: 1..N, b: a..N
  right.cpp: |
    #include <cstdio>
    #include <vector>
    long long t[200001], x[200001]; int n, q;
    void add(int i, long long d) { for (; i <= n; i += i & -i) t[i] += d; }
    long long sum(int i) { long long s = 0; for (; i; i -= i & -i) s += t[i]; return s; }
    int main() {
        scanf("%d %d", &n, &q);
        for (int i = 1; i <= n; i++) scanf("%lld", x + i), add(i, x[i]);
        std::vector<int> kinds(200001);
        for (int i = 1, a, b; i <= q; i++) {
            scanf("%d %d %d", &kinds.at(i), &a, &b);
            if (kinds[i] == 1) add(a, b - x[a]), x[a] = b;
            else printf("%lld\n", sum(b) - sum(a - 1));
        }
    }
  edit: ['kinds(200001)', 'kinds(200000)']

stale-stamp:
  kind: a wrong answer past some count
  format: |
    Q: 1..2*10^5
    repeat Q:
        one of:
            "add", x: 1..10^9
            "count"
            "last"
  right.cpp: |
    #include <cstdio>
    int main() {
        int q, last = 0; int count = 0; char word[9];
        scanf("%d", &q);
        while (q--) {
            scanf("%s", word);
            if (word[0] == 'a') scanf("%d", &last), count++;
            else printf("%d\n", word[0] == 'c' ? count : last);
        }
    }
  edit: ['int count', 'short count']

pairs:
  kind: a sum overflows
  format: |
    N: 1..2*10^5
    A[N]: 1..10^9
  right.cpp: |
    #include <cstdio>
    #include <map>
    int main() {
        int n; scanf("%d", &n);
        std::map<int, int> seen; long long pairs = 0;
        for (int a; n--;) scanf("%d", &a), pairs += seen[a]++;
        printf("%lld\n", (long long)pairs);
    }
  edit: ['long long pairs', 'int pairs']

inversions:
  kind: a sum overflows
  format: |
    N: 1..2*10^5
    P[N]: 1..N distinct
  right.cpp: |
    #include <cstdio>
    int t[200001];
    int main() {
        int n; scanf("%d", &n);
        long long total = 0;
        for (int i = 0, p; i < n; i++) {
            scanf("%d", &p);
            total += i;
            for (int j = p; j; j -= j & -j) total -= t[j];
            for (int j = p; j <= n; j += j & -j) t[j]++;
        }
        printf("%lld\n", (long long)total);
    }
  edit: ['long long total', 'int total']

deep-tree:
  kind: a recursion too deep
  format: |
    N: 1..2*10^5
    tree N
  right.py: |
    import sys
    sys.setrecursionlimit(300000)
    data = list(map(int, sys.stdin.buffer.read().split()))
    near = [[] for _ in range(data[0] + 1)]
    for a, b in zip(data[1::2], data[2::2]):
        near[a].append(b)
        near[b].append(a)
    def height(v, parent):
        best = 0
        for w in near[v]:
            if w != parent:
                best = max(best, height(w, v))
        return best + 1
    print(height(1, 0))
  edit: ['300000', '100000']

ranges:
  kind: a table one too small
  format: |
    N: 1..2*10^5, Q: 1..2*10^5
    X[N]: 1..10^9
    repeat Q:
        A: 1..N, B: A..N
  right.py: |
    import sys
    from itertools import accumulate
    data = list(map(int, sys.stdin.buffer.read().split()))
    n, q = data[:2]
    sums = [0, *accumulate(data[2 : 2 + n])]
    answers = [0] * 200001
    for i in range(1, q + 1):
        answers[i] = sums[data[n + 2 * i + 1]] - sums[data[n + 2 * i] - 1]
    print("\n".join(map(str, answers[1 : q + 1])))
  edit: ['200001', '200000']

letters:
  kind: a wrong answer past some count
  format: |
    S[1..10^6]: "a-z"
  right.cpp: |
    #include <iostream>
    #include <string>
    int main() {
        std::string s; std::cin >> s;
        int changes = 0;
        for (size_t i = 1; i < s.size(); i++) changes += s[i] != s[i - 1];
        std::cout << changes << "\n";
    }
  edit: ['int changes', 'unsigned short changes']

roads:
  kind: a table too small
  format: |
    N: 2..10^5, M: 1..2*10^5
    graph N M multi, W: 1..10^9
  right.cpp: |
    #include <cstdio>
    #include <vector>
    int main() {
        int n, m, used = 0; scanf("%d %d", &n, &m);
        std::vector<int> to(400000); long long total = 0;
        for (int a, b, w; m--; total += w) scanf("%d %d %d", &a, &b, &w), to.at(used++) = a, to.at(used++) = b;
        printf("%lld\n", total);
    }
  edit: ['to(400000)', 'to(200000)']

different:
  kind: a wrong answer past some count
  format: |
    N: 1..2*10^5
    repeat N:
        X: -10^9..10^9, Y: -10^9..10^9
  right.py: |
    import sys
    data = sys.stdin.buffer.read().split()
    points = set(zip(data[1::2], data[2::2]))
    print(min(len(points), 10**6))
  edit: ['10**6', '10**5']

many-tests:
  kind: a table too small
  format: |
    T: 1..10^5
    repeat T, sum(N) <= 2*10^5:
        N: 1..2*10^5
        A[N]: 1..10^9
  right.py: |
    import sys
    lines = sys.stdin.buffer.read().splitlines()
    answers = [0] * 10**5
    for test in range(int(lines[0])):
        answers[test] = max(map(int, lines[2 + 2 * test].split()))
    print(*answers[: int(lines[0])], sep="\n")
  edit: ['10**5', '10**4']

rooms:
  kind: a recursion too deep
  format: |
    H: 1..500, W: 1..500
    G[H][W]: ".#"
  right.py: |
    import sys
    sys.setrecursionlimit(10**6)
    h, w = map(int, input().split())
    free = {(r, c) for r in range(h) for c, cell in enumerate(input()) if cell == "."}
    def fill(r, c):
        for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if near in free:
                free.remove(near)
                fill(near[0], near[1])
    rooms = 0
    for cell in sorted(free):
        if cell in free:
            free.remove(cell)
            fill(*cell)
            rooms += 1
    print(rooms)
  edit: ['10**6', '10**5']

queue:
  kind: a table too small
  format: |
    N: 1..2*10^5
    repeat N:
        one of:
            "push", X: 1..10^5
            "pop"
            "size"
  right.java: |
    import java.io.*;
    public class Main {
        public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            int[] items = new int[200000];
            int head = 0, tail = 0;
            StringBuilder out = new StringBuilder();
            for (int n = Integer.parseInt(in.readLine()); n > 0; n--) {
                String line = in.readLine();
                if (line.startsWith("push")) items[tail++] = Integer.parseInt(line.substring(5));
                else out.append(line.equals("size") ? tail - head : head < tail ? items[head++] : -1).append("\n");
            }
            System.out.print(out);
        }
    }
  edit: ['200000', '50000']

bosses:
  kind: a sum overflows
  format: |
    N: 2..2*10^5
    P[N-1]: 1..index
  right.cpp: |
    #include <cstdio>
    int depth[200001];
    int main() {
        int n; scanf("%d", &n);
        long long total = 0;
        for (int v = 2, p; v <= n; v++) scanf("%d", &p), total += depth[v] = depth[p] + 1;
        printf("%lld\n", (long long)total);
    }
  edit: ['long long total', 'int total']

meetings:
  kind: a wrong answer past some count
  format: |
    N: 1..2*10^5
    repeat N:
        S: 0..10^9-1, E: S+1..10^9
  right.js: |
    const data = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
    const kept = new Int32Array(200000);
    for (let i = 0; i < data[0]; i++) kept[i] = data[2 * i + 2] - data[2 * i + 1];
    console.log(kept.reduce((sum, each) => sum + each, 0));
  edit: ['200000', '100000']

ancestors:
  kind: a table too small
  format: |
    N: 1..2*10^5, Q: 1..2*10^5
    tree N
    repeat Q:
        A: 1..N, B: 1..N
  right.cpp: |
    #include <cstdio>
    #include <vector>
    int main() {
        int n, q, a, b; scanf("%d %d", &n, &q);
        std::vector<int> degree(200001);
        for (int i = 1; i < n; i++) scanf("%d %d", &a, &b), degree.at(a)++, degree.at(b)++;
        while (q--) scanf("%d %d", &a, &b), printf("%d\n", degree[a] + degree[b]);
    }
  edit: ['200001', '200000']

brackets:
  kind: a wrong answer past some count
  format: |
    S[2..4*10^5]: "()" balanced
  right.cpp: |
    #include <iostream>
    #include <string>
    int main() {
        std::string s; std::cin >> s;
        int depth = 0, deepest = 0;
        for (char c : s) { depth += c == '(' ? 1 : -1; if (depth > deepest) deepest = depth; }
        std::cout << deepest << "\n";
    }
  edit: ['int depth', 'short depth']

dictionary:
  kind: a table too small
  format: |
    N: 1..10^5
    repeat N:
        W[1..10]: "a-z"
  right.py: |
    import sys
    n, *words = sys.stdin.read().split()
    numbers, counts = {}, [0] * 100000
    for word in words:
        counts[numbers.setdefault(word, len(numbers))] += 1
    print(max(counts))
  edit: ['100000', '10000']

climbs:
  kind: a sum overflows
  format: |
    N: 1..2*10^5
    H[N]: 1..20000
  right.cpp: |
    #include <cstdio>
    #include <cstdlib>
    int main() {
        int n, last, h; scanf("%d %d", &n, &last);
        long long total = 0;
        for (; --n; last = h) scanf("%d", &h), total += abs(h - last);
        printf("%lld\n", (long long)total);
    }
  edit: ['long long total', 'int total']

# These are found on a long input, but a few of its values are enough.

truncated-key:
  kind: two values with one key
  format: |
    N: 1..2*10^5
    A[N]: 1..10^18
  right.cpp: |
    #include <cstdio>
    #include <set>
    int main() {
        int n; scanf("%d", &n);
        std::set<long long> seen;
        for (long long a; n--;) scanf("%lld", &a), seen.insert(a);
        printf("%zu\n", seen.size());
    }
  edit: ['insert(a)', 'insert(a % 2147483629)']

one-bad-row:
  kind: a rare row
  format: |
    Q: 1..2*10^5
    repeat Q:
        A: 1..10^9, B: 1..10^9
  right.cpp: |
    #include <cstdio>
    int main() {
        int q; scanf("%d", &q);
        for (long long a, b; q--;) scanf("%lld %lld", &a, &b), printf("%lld\n", (a * a + b) % 99991);
    }
  edit: ['(a * a + b) % 99991', '(a * a + b + 99991 - 54321) % 99991 ? (a * a + b) % 99991 : 0']

stack-ops:
  kind: a table that is too small
  format: |
    Q: 1..2*10^5
    repeat Q:
        one of:
            "P", x: 1..1000
            "T"
  right.py: |
    import sys
    q = int(input()); s = [0] * 200001; n = 0; out = []
    for _ in range(q):
        w = sys.stdin.readline().split()
        if w[0] == "P":
            n += 1; s[n] = int(w[1])
        else: out.append(s[n])
    print(*out, sep="\n")
  edit: ['[0] * 200001', '[0] * 150000']

area-sum:
  kind: an overflowing sum
  format: |
    N: 1..2*10^5
    repeat N:
        W: 1..120, H: 1..120
  right.cpp: |
    #include <cstdio>
    int main() { int n; long long s = 0; scanf("%d", &n); while (n--) { int w, h; scanf("%d %d", &w, &h); s += w * h; } printf("%lld\n", (long long) s); }
  edit: ['long long s', 'int s']

equal-pairs:
  kind: a count in a short
  format: |
    N: 1..2*10^5, Q: 1..2*10^5
    S[N]: "ab"
    repeat Q:
        L: 1..N, R: L..N
  right.cpp: |
    #include <cstdio>
    char s[200002]; int p[200002];
    int main() { int n, q; scanf("%d %d %s", &n, &q, s + 1); for (int i = 1; i <= n; i++) p[i] = p[i-1] + (s[i] == 'a');
      while (q--) { int l, r; scanf("%d %d", &l, &r); printf("%d\n", p[r] - p[l-1]); } }
  edit: ['int p[', 'unsigned short p[']

unions:
  kind: half the room that edges need
  format: |
    N: 2..2*10^5, M: 1..2*10^5
    repeat M:
        U: 1..N, V: 1..N except U
  right.cpp: |
    #include <cstdio>
    #include <vector>
    int main() { int n, m; scanf("%d %d", &n, &m); std::vector<int> to(400001), d(n + 1); int c = 0, best = 0;
      while (m--) { int u, v; scanf("%d %d", &u, &v); to.at(c++) = v; to.at(c++) = u; if (++d[u] > best) best = d[u]; } printf("%d\n", best); }
  edit: ['to(400001)', 'to(200001)']

rising:
  kind: an overflow on a rising run
  format: |
    N: 1..2*10^5
    A[N]: 1..10^9
  right.cpp: |
    #include <cstdio>
    int main() { int n, last = 0; long long all = 0; int run = 0; scanf("%d", &n);
      while (n--) { int x; scanf("%d", &x); run = x > last ? run + 1 : 1; last = x; all += run; } printf("%lld\n", (long long) all); }
  edit: ['long long all', 'int all']

ledger:
  kind: an overflow after many updates
  format: |
    N: 1..1000, Q: 1..2*10^5
    repeat Q, count("?") >= 1:
        one of:
            "+", i: 1..N, x: 1..20000
            "?", j: 1..N
  right.cpp: |
    #include <cstdio>
    long long b[1001];
    int main() { int n, q; scanf("%d %d", &n, &q); while (q--) { char c; int i, x; scanf(" %c %d", &c, &i);
      if (c == '+') scanf("%d", &x), b[i] += x; else printf("%lld\n", (long long) b[i]); } }
  edit: ['long long b[', 'int b[']
