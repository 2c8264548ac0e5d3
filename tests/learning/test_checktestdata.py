"""A checktestdata validator, translated into the format language."""

import pytest

from banrye.problems.packages.checktestdata import as_format


@pytest.mark.parametrize(
    ("program", "text"),
    [
        (
            "SET(m=10^5) INT(1,m,n) NEWLINE REPI(i,n,SPACE) INT(0,n-1,a[i]) END NEWLINE ASSERT(UNIQUE(a))",
            "N: 1..100000\nA[N]: 0..(-1 + N) distinct\n",
        ),
        (
            "INT(1,9,n) NEWLINE REPI(i,n) INT(1,n,x[i]) SPACE INT(1,n,y[i]) ASSERT(x[i]!=y[i]) NEWLINE END "
            "ASSERT(UNIQUE(x,y))",
            "N: 1..9\nrepeat N, distinct(X, Y):\n    X: 1..N, Y: 1..N\n    where (X != Y)\n",
        ),
        (
            'INT(1,5,r) SPACE INT(1,5,c) NEWLINE REP(r) REP(c) REGEX("[.#]") END NEWLINE END',
            'R: 1..5, C: 1..5\nrepeat R:\n    X[C]: ".#"\n',
        ),
        (
            'REGEX("[a-z]{1,20}",s) SPACE REGEX("up|down") SPACE FLOATP(-1,1.5,0,2,f) NEWLINE',
            'S[1..20]: "a-z", X: "up" or "down", F: -1.00..1.50\n',
        ),
        (
            "INT(0,9,n) NEWLINE IF(n>0) REPI(i,n) INT(1,9) IF(i<n-1) SPACE ELSE NEWLINE END END END",
            "N: 0..9\nif (N > 0):\n    X[N]: 1..9\n",
        ),
        (
            "INT(1,9,t) NEWLINE SET(s=0) REP(t) INT(1,9,n) NEWLINE SET(s=s+n) END ASSERT(s<=20)",
            "T: 1..9\nrepeat T:\n    N: 1..9\n",
        ),
        ("WHILE(!ISEOF) INT(1,9) NEWLINE END", ""),
    ],
)
def test_translation(tmp_path, program, text):
    (path := tmp_path / "v.ctd").write_text(program)
    assert as_format(path, ()) == text
