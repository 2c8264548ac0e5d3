cut-one-piece:
  kind: a near miss of a word
  format: |
    S[9..100]: "a-z"
  right.py: |
    s = input()
    word = "telescope"
    ok = False
    for i in range(len(word) + 1):
        if s.startswith(word[:i]) and s.endswith(word[i:]):
            ok = True
    print("YES" if ok else "NO")
  edit: [range(len(word) + 1), range(len(word) - 1)]
  samples:
  - {input: teleabcscope, output: 'YES'}
  - {input: microscopes, output: 'NO'}
  - {input: telescope, output: 'YES'}
  killer: telescopxe

one-typo:
  kind: a near miss of a word
  format: |
    S[1..20]: "a-z"
  right.c: |
    #include <stdio.h>
    #include <string.h>
    int main(void) {
        const char *days[] = {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
        char s[32];
        scanf("%s", s);
        int found = 0, count = 0;
        for (int d = 0; d < 7; d++) {
            if (strlen(s) != strlen(days[d])) continue;
            int typos = 0;
            for (int i = 0; s[i]; i++) typos += s[i] != days[d][i];
            if (typos <= 1) found = d + 1, count++;
        }
        printf("%d\n", count == 1 ? found : -1);
        return 0;
    }
  edit: ['count == 1 ?', 'count >= 1 ?']
  samples:
  - {input: fridey, output: '5'}
  - {input: holiday, output: '-1'}
  - {input: tuesday, output: '2'}
  killer: munday

censor:
  kind: a near miss of a word
  format: |
    S[1..200]: "a-z"
  right.py: |
    s = input()
    while "virus" in s:
        s = s.replace("virus", "")
    print(len(s))
  edit: [while "virus", if "virus"]
  samples:
  - {input: antivirusprogram, output: '11'}
  - {input: virusvirus, output: '0'}
  - {input: clean, output: '5'}
  killer: vivirusrus

reserved-name:
  kind: a near miss of a word
  format: |
    S[1..12]: "a-zA-Z0-9."
  right.java: |
    import java.util.*;
    public class Main {
        public static void main(String[] args) {
            String s = new Scanner(System.in).next();
            int dot = s.indexOf('.');
            String stem = (dot < 0 ? s : s.substring(0, dot)).toLowerCase();
            System.out.println(List.of("console", "printer", "serial").contains(stem) ? "reserved" : "free");
        }
    }
  edit: [s.indexOf(, s.lastIndexOf(]
  samples:
  - {input: Console.txt, output: reserved}
  - {input: notes.md, output: free}
  - {input: printer, output: reserved}
  killer: serial.a.b

overlapping-motif:
  kind: a near miss of a word
  format: |
    S[1..1000]: "a-z"
  right.cpp: |
    #include <iostream>
    #include <string>
    int main() {
        std::string s, motif = "underground";
        std::cin >> s;
        int count = 0;
        for (size_t at = s.find(motif); at != std::string::npos; at = s.find(motif, at + 1)) count++;
        std::cout << count << "\n";
    }
  edit: [at + 1, at + motif.size()]
  samples:
  - {input: theundergroundtrain, output: '1'}
  - {input: undergroundunderground, output: '2'}
  - {input: ground, output: '0'}
  killer: undergrounderground

highest-power:
  kind: a perfect power
  format: |
    N: 2..10^18
  right.py: |
    n = int(input())
    best = 1
    for k in range(2, 61):
        root = round(n ** (1 / k))
        if root ** k == n:
            best = k
    print(best)
  edit: ['range(2, 61)', 'range(2, 61 if n % 2 == 0 else 37)']
  samples:
  - {input: '64', output: '6'}
  - {input: '12', output: '1'}
  - {input: '3486784401', output: '20'}
  killer: '450283905890997363'

weighted-sum:
  kind: a sum on a modulus
  format: |
    N: 2..100
    A[N]: 1..10^6
  right.cpp: |
    #include <iostream>
    int main() {
        const long long MOD = 998244353;
        int n;
        std::cin >> n;
        long long total = 0;
        for (int i = 1; i <= n; i++) {
            long long a;
            std::cin >> a;
            total += a * i * 1009 % MOD;
            if (total >= MOD) total -= MOD;
        }
        std::cout << (total + 12345) % MOD << "\n";
    }
  edit: [(total + 12345) % MOD, '(total + 12345 > MOD ? total + 12345 - MOD : total + 12345)']
  samples:
  - {input: 3/1 2 3, output: '26471'}
  - {input: 2/1000000 999999, output: '32277268'}
  killer: 100/1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 408903 1000000

checksum:
  kind: a sum on a modulus
  format: |
    S[8..30]: "0-9"
  right.py: |
    s = input()
    rest = 0
    for digit in s:
        rest = (rest * 10 + int(digit)) % 1000003
    print((1000003 - rest * 1000 % 1000003 + 7) % 1000003)
  edit: [(1000003 - rest * 1000 % 1000003 + 7) % 1000003, (1000003 - rest * 1000 % 1000003 + 6) % 1000003 + 1]
  samples:
  - {input: '12345678', output: '359045'}
  - {input: '000000000042', output: '958010'}
  killer: '00331001'

right-triangle:
  kind: a rare answer
  format: |
    repeat 3, distinct:
        x: -10^4..10^4, y: -10^4..10^4
  right.cpp: |
    #include <algorithm>
    #include <iostream>
    int main() {
        long long x[3], y[3], d[3];
        for (int i = 0; i < 3; i++) std::cin >> x[i] >> y[i];
        for (int i = 0; i < 3; i++) {
            long long dx = x[i] - x[(i + 1) % 3], dy = y[i] - y[(i + 1) % 3];
            d[i] = dx * dx + dy * dy;
        }
        std::sort(d, d + 3);
        long long gap = d[0] + d[1] - d[2];
        std::cout << (gap == 0 ? "right" : gap > 0 ? "acute" : "obtuse") << "\n";
    }
  edit: ['gap == 0 ?', 'std::abs(gap) < 1e-6 * d[0] ?']
  samples:
  - {input: 0 0/3 0/0 4, output: right}
  - {input: 1 1/5 2/3 9, output: acute}
  - {input: 0 0/10 0/20 1, output: obtuse}
  killer: 0 0/5000 1/-1 5001

exact-change:
  kind: a rare answer
  format: |
    N: 6..15, K: 10^6..10^9
    A[N]: 10^5..10^8 distinct
  right.c: |
    #include <stdio.h>
    int main(void) {
        int n, best = -1;
        long long k, a[15];
        scanf("%d %lld", &n, &k);
        for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
        for (int set = 1; set < 1 << n; set++) {
            long long sum = 0;
            int count = 0;
            for (int i = 0; i < n; i++)
                if (set >> i & 1) sum += a[i], count++;
            if (sum == k && count > best) best = count;
        }
        printf("%d\n", best);
        return 0;
    }
  edit: [set < 1 << n, set < (1 << n) - 1]
  samples:
  - {input: 6 1000000/100000 200000 300000 400000 550000 770000, output: '4'}
  - {input: 6 1234567/100001 200002 300003 400004 500005 600006, output: '-1'}
  killer: 6 2100021/100001 200002 300003 400004 500005 600006

poker-hand:
  kind: a rare answer
  format: |
    repeat 7, distinct:
        rank: 1..13, suit: "S" or "H" or "D" or "C"
  right.py: |
    cards = {(int(rank), suit) for rank, suit in (input().split() for _ in range(7))}
    best = "nothing"
    for suit in "SHDC":
        for low in range(1, 11):
            if all(((low + i - 1) % 13 + 1, suit) in cards for i in range(5)):
                best = "straight flush"
    print(best)
  edit: ['range(1, 11)', 'range(1, 12)']
  samples:
  - {input: 10 H/11 H/12 H/13 H/1 H/4 C/7 D, output: straight flush}
  - {input: 2 S/3 S/4 S/5 S/6 D/9 C/9 H, output: nothing}
  killer: 2 H/11 H/12 H/13 H/1 H/4 C/7 D

caesar:
  kind: one string built from another
  format: |
    N: 10..100
    S[N]: "a-z"
    T[N]: "a-z"
    where different(S) >= 7
  right.c: |
    #include <stdio.h>
    int main(void) {
        char s[101], t[101];
        int n, answer = -1;
        scanf("%d %s %s", &n, s, t);
        for (int k = 0; k < 26; k++) {
            int same = 0;
            for (int i = 0; i < n; i++) same += (s[i] - 'a' + k) % 26 == t[i] - 'a';
            if (same == n) answer = k;
        }
        printf("%d\n", answer);
        return 0;
    }
  edit: [k < 26, k < 25]
  samples:
  - {input: 10/abcdefghiz/cdefghijkb, output: '2'}
  - {input: 10/helloworld/worldhello, output: '-1'}
  killer: 10/bcdefghijk/abcdefghij

one-edit:
  kind: one string built from another
  format: |
    S[15..100]: "a-z"
    T[15..100]: "a-z"
    where different(S) >= 10
  right.cpp: |
    #include <iostream>
    #include <string>
    int main() {
        std::string s, t;
        std::cin >> s >> t;
        size_t i = 0;
        while (i < s.size() && i < t.size() && s[i] == t[i]) i++;
        auto from = [](const std::string &w, size_t at) { return at < w.size() ? w.substr(at) : ""; };
        bool ok = from(s, i + 1) == from(t, i + 1) || from(s, i) == from(t, i + 1) || from(s, i + 1) == from(t, i);
        bool swapped = i + 1 < s.size() && s.size() == t.size() && s[i] == t[i + 1] && s[i + 1] == t[i];
        if (swapped && from(s, i + 2) == from(t, i + 2)) ok = true;
        std::cout << (ok ? "Yes" : "No") << "\n";
    }
  edit: ['from(s, i + 2) == from(t, i + 2)', 'from(s, i + 3) == from(t, i + 3)']
  samples:
  - {input: thequickbrownfox/thequickbrwonfox, output: 'Yes'}
  - {input: thequickbrownfox/thequickbrownfoxy, output: 'Yes'}
  - {input: thequickbrownfox/jumpsoverthelazydog, output: 'No'}
  killer: thequickbrownfox/thequickbrwoafox

long-press:
  kind: one string built from another
  format: |
    S[10..50]: "a-z"
    T[10..100]: "a-z"
    where different(S) >= 8
  right.py: |
    from itertools import groupby
    s, t = ([(c, len(list(run))) for c, run in groupby(input())] for _ in range(2))
    ok = len(s) == len(t)
    for (a, n), (b, m) in zip(s, t):
        if a != b or m < n or m > 2 * n:
            ok = False
    print("Yes" if ok else "No")
  edit: [m > 2 * n, m > 2 * n + n // 3]
  samples:
  - {input: keyboardist/keeyboarddist, output: 'Yes'}
  - {input: bookkeeping/bokkeeping, output: 'No'}
  - {input: typewriters/typewwwriters, output: 'No'}
  killer: abcdefghiii/abcdefghiiiiiii

interleaving:
  kind: one string built from another
  format: |
    A[6..30]: "a-z"
    B[6..30]: "a-z"
    C[len(A)+len(B)]: "a-z"
    where different(A) >= 5
  right.py: |
    a, b, c = input(), input(), input()
    used = {0}
    for k, letter in enumerate(c):
        from_a = {i + 1 for i in used if i < len(a) and a[i] == letter}
        from_b = {i for i in used if k - i < len(b) and b[k - i] == letter}
        used = from_a | from_b
    print("yes" if used else "no")
  edit: [from_a | from_b, from_a or from_b]
  samples:
  - {input: planet/sorrow/plsoanrretow, output: 'yes'}
  - {input: planet/sorrow/planetworros, output: 'no'}
  killer: planet/potato/potatoplanet

calendar-reform:
  kind: a magic date
  format: |
    Y: 1..3000, M: 1..12, D: 1..28
  right.c: |
    #include <stdio.h>
    int main(void) {
        int y, m, d;
        scanf("%d %d %d", &y, &m, &d);
        int stamp = y * 10000 + m * 100 + d;
        if (stamp < 17520903) puts("Julian");
        else if (stamp < 17520914) puts("skipped");
        else puts("Gregorian");
        return 0;
    }
  edit: [stamp < 17520914, stamp <= 17520914]
  samples:
  - {input: 1600 1 1, output: Julian}
  - {input: 2024 5 17, output: Gregorian}
  killer: 1752 9 14

tag-pattern:
  kind: a repeated unit with a bad ending
  format: |
    S[1..100]: "a-z0-9_"
  metadata: {timeLimitMs: 1000, allowances: false}
  right.py: |
    import re
    print("ok" if re.fullmatch(r"id_(x\d\d?_?)+", input()) else "bad")
  edit: ['(x\d\d?_?)+', '(x\d_?|x\d\d?_?)+']
  samples:
  - {input: id_x1_x23, output: ok}
  - {input: id_y7, output: bad}
  killer: id_x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1z

euclid-steps:
  kind: a rare long run
  format: |
    A: 1..10^9, B: 1..10^9
  right.cpp: |
    #include <iostream>
    int main() {
        long long a, b;
        std::cin >> a >> b;
        int squares = 0;
        for (int step = 0; b && step < 64; step++) {
            long long rest = a % b;
            a = b, b = rest, squares++;
        }
        std::cout << squares << "\n";
    }
  edit: [step < 64, step < 34]
  samples:
  - {input: 12 18, output: '3'}
  - {input: 1000000000 7, output: '3'}
  killer: 701408733 433494437

free-delivery:
  kind: a sum on a threshold
  format: |
    N: 1..20
    repeat N:
        price: 101..9999, count: 1..9
  right.cpp: |
    #include <iostream>
    int main() {
        int n, total = 0;
        std::cin >> n;
        while (n--) {
            int price, count;
            std::cin >> price >> count;
            total += price * count;
        }
        std::cout << (total >= 314159 ? total : total + 2500) << "\n";
    }
  edit: [total >= 314159, total > 314159]
  samples:
  - {input: 2/500 2/1200 1, output: '4700'}
  - {input: 4/9999 9/9999 9/9999 9/9999 9, output: '359964'}
  killer: 5/9999 9/9999 9/9999 9/9999 4/4190 1

square-free:
  kind: a perfect power
  format: |
    N: 10^10..10^12
  right.py: |
    from math import isqrt
    rest = n = int(input())
    free = True
    for p in range(2, 10001):
        if rest % p == 0:
            rest //= p
            if rest % p == 0:
                free = False
                break
    if rest > 1 and isqrt(rest) ** 2 == rest:
        free = False
    print("square-free" if free else "has a square")
  edit: [isqrt(rest) ** 2 == rest, isqrt(n) ** 2 == n]
  samples:
  - {input: '10000000000', output: has a square}
  - {input: '999999999989', output: square-free}
  killer: '60003600054'
