"""The text itself: line ends, split formulas, where a sample stops, the title and the limits."""

import pytest

from banrye.learning.statement.drafting import draft

BODY = "Input\nThe only line has n (1 ≤ n ≤ 9).\nOutput\n{}\nSample Input 1\n2\nSample Output 1\n{}"


@pytest.mark.parametrize("heading", ["\\section*{{{}}}", "## {}"], ids=["LaTeX", "Markdown"])
def test_a_line_end_is_a_space(heading):
    text = (
        f"{'A long first line of the story. ' * 6}\n\n{heading.format('Input')}\n\n"
        "One line has an\ninteger $n$ ($2 \\le n \\le\n30\\,000$). "
        "Then a line has\n$n$ integers $p_i$ ($1 \\le\n"
        f"p_i \\le n$).\n\n{heading.format('Output')}\nPrint it.\n"
    )
    assert draft(text, "wrapped", ["2\n1 1\n"]).format() == "n: 2..30000\np[n]: 1..n\n"


def test_formulas_that_a_browser_split_are_joined():
    low = " \n{}\n\u200b\n ".format
    found = draft(
        "Time Limit: 2 sec / Memory Limit: 64 MiB\nConstraints\n1≤N≤10 \n5\n \n"
        f"1≤A{low('i')}≤9\nInput\nN\nA{low(1)} \n… \nA{low('N')}\n"
        "Output\nAn error of at most \n10 \n−4\n  is accepted.\n"
        "Sample Input 1\n2\n3 4\nSample Output 1\n3.5\n",
        "copied",
    )
    assert found.format() == "N: 1..10^5\nA[N]: 1..9\n"
    assert (found.limits.title, found.limits.tolerance) == ("", 1e-4)


def test_a_formula_with_a_sign_on_each_line_is_joined():
    text = (
        "Input\nThe only line has an integer \nn\n (\n1\n≤\nn\n≤\n10\n5\n).\nExample\nInput\n3\nOutput\n1\n"
    )
    assert draft(text, "copied").format() == "n: 1..10^5\n"


@pytest.mark.parametrize(
    ("after", "output"),
    [
        ("2\nInitially, \nA=(3,1).\n", "2\n"),
        ("2\nIn this case there are two ways to do it.\n", "2\n"),
        ("2\n첫 번째 경우이다.\n", "2\n"),
        ("2\nPerson \n1 meets Person \n2.\n", "2\n"),
        ("2\n1!=1\n2!=2\n", "2\n"),
        ("Nothing is left to print here.\n", None),
        ("2\nNo way\n3\n", "2\nNo way\n3\n"),
        ("Case #1: 2\nCase #2: 3\n", "Case #1: 2\nCase #2: 3\n"),
    ],
)
def test_a_sample_ends_where_prose_starts(after, output):
    (sample,) = draft(BODY.format("Print the count, or No way.", after), "copied").samples
    assert sample.output == output


@pytest.mark.parametrize(
    ("asked", "tolerance"),
    [
        ("Print the area rounded to exactly two digits after the decimal point.", 0),
        ("소수점 아래 둘째 자리까지 출력한다.", 0),
        ("Print exactly six digits. An error of 10^-3 is allowed.", 1e-3),
        ("Print at least six digits.", None),
        ("An error of 0.015 is allowed.", 0.015),
        ("An error of 2.5*10^-6 is allowed.", 2.5e-6),
        ("A relative error of 0.1% is allowed.", 0.001),
        ("Print the error, which is at most 10.5.", None),
    ],
)
def test_rounded_answers_are_compared_exactly_unless_an_error_is_allowed(asked, tolerance):
    assert draft(BODY.format(asked, "12.57\n"), "copied").limits.tolerance == tolerance


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (
            "로그인\n77. 온도 D2\n시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초\n"
            "메모리 : 합쳐서 32MB 이내\n[입력]\n{}\n"
            "[출력]\n답을 출력한다.\n입력\n7 // 테스트 케이스\ninput.txt\n출력\n#1 8\noutput.txt\n",
            "77. 온도 D2",
        ),
        (
            "문제은행\n#77 온도\n1s 32MB\n문제\n더하라.\n입력형식\n{}\n"
            "출력형식\n답\n입력 예\n7\n출력 예\n#1 8\n",
            "온도",
        ),
    ],
    ids=["SWEA", "Jungol"],
)
def test_other_korean_layouts(text, title):
    found = draft(text.format("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다."), "copied")
    assert (found.format(), found.limits.title) == ("N: 1..9\n", title)
    assert (found.limits.milliseconds, found.limits.megabytes) == (1000, 32)
    assert [(each.input, each.output) for each in found.samples] == [("7\n", "#1 8\n")]


def test_a_korean_statement_keeps_an_output_of_english_sentences():
    text = "입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.\n출력\n예제처럼 출력한다.\n예제 입력 1\n2\n예제 출력 1\n"
    (sample,) = draft(text + "Round 1\nAnn was faster than Bob\n", "copied").samples
    assert sample.output == "Round 1\nAnn was faster than Bob\n"


@pytest.mark.parametrize(
    ("limits", "sample", "expected"),
    [
        ("109 ≤ n ≤ 1018", "1000000000", "n: 10^9..10^18"),
        ("- 109 ≤ n ≤ 1018", "1", "n: -10^9..10^18"),
        ("1 ≤ n ≤ 231-1", "1", "n: 1..2^31-1"),
        ("1 <= n <= 2 * 105, and n ^ 1 is its pair", "1", "n: 1..2*10^5"),
        ("1 ≤ n ≤ 10100", "1", "n: 1..10^100"),
        ("1 ≤ n ≤ 230", "1", "n: 1..230"),
    ],
)
def test_a_power_is_restored_on_either_side(limits, sample, expected):
    assert draft(f"Input\nThe only line has n ({limits}).\n", "copied", [sample]).lines == [expected]


@pytest.mark.parametrize("fraction", ["n(n−1)2", " \n2\nn(n−1)\n\u200b\n "], ids=["MathJax", "KaTeX"])
def test_a_copied_fraction_gets_its_bar_back(fraction):
    text = f"Constraints\n2≤n≤9\n1≤m≤{fraction}\nInput\nThe only line has \nn and \nm.\n"
    assert "/2" in draft(text, "copied", ["3 2\n"]).lines[0]


def test_a_sample_that_is_cut_short_shows_the_layout_and_is_not_kept():
    found = draft(
        "[입력]\n첫 줄에 테스트 케이스의 수 T(1 ≤ T ≤ 10)가 주어진다.\n"
        "각 테스트 케이스의 첫 줄에 N(1 ≤ N ≤ 9)이, 다음 줄에 N개의 수 A(1 ≤ A ≤ 9)가 주어진다.\n"
        "[출력]\n답을 출력한다.\n입력\n10\n2\n5 6\n3\n7 7 8\n… // 나머지는 생략\n"
        "  sample_input.txt\n출력\n#1 9\n#2 8\n",
        "copied",
    )
    assert (found.lines, found.samples) == (["T: 1..10", "repeat T:", "    N: 1..9", "    A[N]: 1..9"], [])


def test_a_row_of_dots_is_no_sign_of_a_cut_sample():
    text = "Input\nN\nS\nSample Input 1\n3\n...\nSample Output 1\n0\n"
    assert [each.input for each in draft(text, "copied").samples] == ["3\n...\n"]


def test_lines_of_one_space_are_no_split_formula():
    text = "[입력]\n첫 줄에 N이 주어진다.\n \n1≤N≤50\n\n \n[출력]\n \n답\n \n"
    assert draft(text, "copied", ["3\n"]).lines == ["N: 1..50"]


def test_a_backslash_in_a_sample_is_only_text():
    answer = "x = 2\n\\/\n"
    assert draft(BODY.format("Print it.", answer), "copied").samples[0].output == answer


def test_an_error_in_the_story_is_no_tolerance():
    text = "Scales\nThe scales have an error of 0.5 grams.\n" + BODY.format("Print the weight.", "12.57\n")
    assert draft(text, "copied").limits.tolerance is None


def test_a_limit_that_no_judge_has_is_not_taken():
    head = "Sums\nTime limit: 2000 seconds\nMemory limit: 268435456 MB\n"
    limits = draft(head + BODY.format("Print it.", "1\n"), "copied").limits
    assert (limits.milliseconds, limits.megabytes) == (None, None)


def test_a_page_with_only_samples_is_drafted():
    found = draft("Sample Input\n3\n1 2\n3 4\n5 9\nSample Output\n1\n", "copied")
    assert "not understood" in found.format()


def test_a_name_within_a_test_case_does_not_count_them():
    text = (
        "Input\nThe input holds up to n test cases. Each starts with a line containing an integer n. "
        "The next line contains n integers between 1 and 99. The input ends with a single 0."
        "\nSample Input\n2\n5 7\n1\n9\n0\nSample Output\n12\n9\n"
    )
    assert '? "The input holds up to n test cases."' in draft(text, "copied").format()
