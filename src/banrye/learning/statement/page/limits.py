"""What a statement says of judging: its title, its limits, and how answers are compared."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from banrye.learning.statement.page.notation import normalise
from banrye.learning.statement.page.sections import Sections
from banrye.learning.statement.wording.phrases import either

_LIMITS = re.compile(
    r"(?im)시간 ?제한|제한 ?시간|time ?limit|memory ?limit|메모리 ?제한|^(?:시간|메모리) ?:|^\d+m?s +\d+ ?MB"
)
# Each site words its limits in its own way. These three give every language the same time.
_NO_ALLOWANCES = re.compile(
    r"time limit per test|Time Limit: [\d.]+ sec|Time limit: \d+\.\d\d s|추가 시간 없음|codeforces\.com"
    r"|atcoder\.jp|cses\.fi"
)
_FURNITURE = re.compile(
    r"(?i)CSES Problem Set|task|submit|results|statistics|tests|queue|analysis|editorial|solved|easy|medium"
    r"|hard"
    r"|topics|companies|hint|제출|맞힌 사람|숏코딩|재채점 결과|채점 현황|내 제출|질문 게시판|강의|\d+번|\W*"
    r"|난이도 기여|한국어|영어|problems?|problemset|contests?|home|courses|ranklists?"
    r"|help|log ?(?:in|out)|sign (?:in|up)"
    r"|description|solutions?|submissions?|status|standings|search|hide"
    r"|로그인|로그아웃|문제 ?(?:은행|목록)?|랭킹"
)
_NUMBERED = re.compile(r"#+ |(?:[A-Z]\d?|\d+)(?:\. | - )\S|#\d+ ")
_BADGES = (
    r"(?:\s*(?:성공|실패|다국어|스페셜 저지|서브태스크|출처|분류|언어 제한|인터랙티브|Editorial|/))+$"
    r"|^\[[^]]*\] | - \d+$|^\d+번(?::| -) |^#\d+ |^#+ (?:\[[^]]*\] )?"
)
_ANY_ANSWER = either(
    r"아무 ?(?:거|것이)나[^.]{0,20}(?:출력|return|반환|상관)|그 ?중 (?:하나|한 )[^.,]{0,10}출력"
    r"|하나만 출력|임의의 (?:한 ?개|하나|것)[을를] 출력|출력(?:하는)? 순서[는가]? ?(?:상관|관계) ?없",
    r"(?:print|output|return)(?: \w+)? any\b(?! extra| (?:of the )?letters?\b)"
    r"|any (?:\w+ ){1,3}(?:will be|is) "
    r"(?:accepted|considered correct)|(?:print|output|return)\b[^.]*in any order|(?:find|choose) any of them",
)
_ERROR = either(r"오차", r"\b(?:errors?|precision|accuracy)\b|\bwithin 10\^")
_TINY = re.compile(r"(?:(\d(?:\.\d+)?)\*)?(?:10\^?\(?|1[eE])-(\d\d?)(?!\d)")
_ANY_CASE = either(
    r"대소문자[는를]? (?:구분|구별)하지 않",
    r"in any case \((?:upper|lower)|(?:letter|answer|\"|`) in any case|case[- ]insensitive",
)
_ROUNDED = either(
    r"소[수숫]점 (?:아래 |이하 )?\S+ ?(?:번 ?째 )?자리(?:까지|에서)(?![^.]*이상)",
    r"\b(?:exactly|round\w* (?:\w+ ){0,2}to) \w+ (?:digits?|decimals?)",
)


@dataclass
class Judging:
    title: str = ""
    milliseconds: int | None = None
    megabytes: int | None = None
    allowances: bool = True
    tolerance: float | None = None
    ignores_case: bool = False
    several_answers: bool = False
    interactive: bool = False
    any_order: bool = False  # of the items in a function's result


def find(sections: Sections, sentences: Mapping[str, Sequence[str]], is_function: bool) -> Judging:
    """`sentences` are those of each section."""
    head = "\n".join(
        normalise(line.replace("\t", " ")) for line in sections.head.splitlines() if line.strip()
    )
    found = Judging(_title(head), allowances=not _NO_ALLOWANCES.search(sections.head))
    if start := _LIMITS.search(head):
        text = head[start.start() :][:400]
        if time := re.search(r"(?i)(\d+(?:\.\d+)?) ?(ms|millisec|초|s(?:ec|\b))", text):
            found.milliseconds = _within(10, float(time[1]) * (1 if time[2][0] in "mM" else 1000))
        if memory := re.search(r"(?i)(\d+(?:\.\d+)?) ?([kmg])(?:i?b\b|[a-z]+bytes)", text):
            unit = {"k": 1 / 1024, "m": 1, "g": 1024}[memory[2].lower()]
            found.megabytes = _within(1, float(memory[1]) * unit)
    for sentence in (
        each for part in ("output", "input", "constraints", "story") for each in sentences[part]
    ):
        is_of_output = sentence in sentences["output"]
        if _ERROR.search(sentence) or (_TINY.search(sentence) and is_of_output):
            found.tolerance = found.tolerance or _tolerance(sentence, is_of_output)
        elif is_function and re.search(r"(?i)\breturn(?:ed)?\b[^.]*in any order", sentence):
            found.any_order = True
        elif _ANY_ANSWER.search(sentence):
            found.several_answers = True
    if found.tolerance is None and _ROUNDED.search(" ".join(sentences["output"])):
        found.tolerance = 0  # the digits are compared
    found.ignores_case = bool(_ANY_CASE.search(sections.output))
    found.any_order &= not found.several_answers
    found.several_answers |= "스페셜 저지" in head and not (found.tolerance or found.ignores_case)
    found.interactive = bool(
        sections.interaction
        or re.search(r"(?i)is an interactive (?:problem|task)|인터랙티브", head + sections.story)
    )
    return found


def story(sections: Sections) -> str:
    """Some sites start the story under the limits, with no heading."""
    lines = sections.head.splitlines()
    last = max((n for n, line in enumerate(lines) if _LIMITS.search(line)), default=-1)
    if last < 0 and not _starts_with_story(sections.head):
        last = 0
    return sections.story or "\n".join(lines[last + 1 :])


def _starts_with_story(head: str) -> bool:
    """A sentence is no title, nor is the first line of one that was wrapped."""
    sentence = r"[^#\n](?:\S* ){3}.*(?:[^.]\.[ \t]*(?:\n|$)|[a-z]\. [A-Z]|다\. )"
    return bool(re.match(rf"{sentence}|[^#\n].{{45,}}\n[a-z]", head.lstrip()))


def _title(head: str) -> str:
    lines = head.splitlines()
    above = next((lines[:n] for n, line in enumerate(lines) if _LIMITS.search(line)), None)
    if not above and _starts_with_story(head):
        return ""
    candidates = [
        line
        for line in (lines if above is None else reversed(above))
        if not (_FURNITURE.fullmatch(line) or _LIMITS.search(line)) and len(line) < 100
    ]
    headings = [line for line in candidates if _NUMBERED.match(line)]
    return re.sub(_BADGES, "", next(iter(headings or candidates), "")).strip()


def _tolerance(sentence: str, is_of_output: bool) -> float | None:
    if power := _TINY.search(sentence):
        return float(f"{power[1] or 1}e-{power[2]}")
    if not (decimal := re.search(r"(?<![\d.])(0\.\d*[1-9])0*( ?%)?", sentence)):
        return None
    amount = float(f"{decimal[1]}e-2" if decimal[2] else decimal[1])
    return amount if is_of_output or amount < 0.1 else None  # a story has errors of its own


def _within(least: int, amount: float) -> int | None:
    """A limit that metadata.yaml would refuse is a misreading."""
    return round(amount) if least <= amount <= 10**6 else None
