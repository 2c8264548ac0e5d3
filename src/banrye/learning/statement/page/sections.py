"""A statement's parts, found by their headings, and its samples."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

from banrye.learning.statement.page.blocks import FENCE

_NUMBER = r"(?: ?[#№]? ?\d+)?"
_HEADINGS = {
    "story": r"문제|문제 ?설명|problem(?: statement| description)?|statement|description|legend|問題文",
    "input": r"입력(?: ?(?:형식|설명))?|input(?: (?:format|specification|data|description))?|入力",
    "output": r"출력(?: ?(?:형식|설명))?|output(?: (?:format|specification|data|description))?|出力",
    "constraints": r"(?:제한|제약)(?: ?(?:사항|조건))?|constraints?(?: and scoring)?|limits|制約",
    "examples": rf"(?:예제|예시|입출력 ?예[제시]?|examples?|samples?(?: tests?)?){_NUMBER}",
    "sample input": rf"(?:예[제시] ?입력|입력 ?예[제시]?|(?:sample|example) input|入力例){_NUMBER}"
    r"|(?:input|입력) ?#? ?\d+",
    "sample output": rf"(?:예[제시] ?출력|출력 ?예[제시]?|(?:sample|example) output|出力例){_NUMBER}"
    r"|(?:output|출력) ?#? ?\d+",
    "both samples": r"sample input ?\d*\s+sample output ?\d*",
    "interaction": r"인터랙션|interaction(?: protocol)?|input and output",
    "other": rf"(?:힌트|노트|출처|(?:알고리즘 )?분류|성능 요약|제출 일자|구분|채점 ?결과"
    r"|서브태스크|부분 ?(?:점수|문제)|비슷한 문제|제출 정보|태그|댓글"
    r"|채점 및 기타 정보|(?:입출력 ?)?예제?(?:에 대한)? 설명"
    r"|notes?|hints?|scoring|subtasks?|partial score|follow[- ]up"
    rf"|(?:sample )?explanation){_NUMBER}(?: \(\d+점\))?",
}
_COPY_BUTTON = r"(?:\s*(?:copy|복사(?:하기)?|(?:sample_)?(?:in|out)put\.txt|다운로드))*"
_STREAMS = (
    r"(?im)^(?:# )?(?:in|out)put(?: file)?:?\s*"
    r"(?:standard (?:in|out)put|std(?:in|out)|\w+\.(?:txt|in|out))[ \t]*$"
)
# A whole page of acmicpc.net starts with the site's menu, which has headings of its own.
_MENU = re.compile(r"(?s).{0,3000}?\n(?=시간 제한\s+메모리 제한)")
_SENTENCE = re.compile(r"(?:\S+ +){3,}\S*[a-z]{2}\w*[ ,.]|[가-힣]다\.")
_CUT = re.compile(r"\s+(?:\.(?: ?\.){2,}|…+)\s*$")  # SWEA shows only the first few of a sample's test cases
# Before a formula, where the copy breaks the line.
_OPENINGS = ("If", "For", "The", "In", "When", "Since", "We", "Let")
# The list of tasks that follows on CSES.
_SIDEBAR = re.compile(
    r"(?:[A-Z][a-z]+ )+(?:Problems|Algorithms|Queries|Techniques|Operations|Programming)(?: I+)?"
    r"|Mathematics|Geometry"
)


@dataclass
class Sample:
    input: str
    output: str | None = None


@dataclass
class Sections:
    head: str = ""  # before the first heading: the title, the limits, and on some sites the story
    story: str = ""
    input: str = ""
    output: str = ""
    constraints: str = ""
    examples: str = ""
    interaction: str = ""
    other: str = ""
    samples: list[Sample] = field(default_factory=list)
    cut_input: str = ""  # the start of a sample that the page does not show in full


def split(text: str) -> Sections:
    parts: list[tuple[str, list[str]]] = [("head", [])]
    fenced = in_examples = False
    if menu := _MENU.match(text):
        parts[0][1].append(menu[0])
        text = text[menu.end() :]
    for line in re.sub(_STREAMS, "", text).split("\n"):
        fenced ^= line == FENCE
        # LeetCode fences a whole example, its labels included.
        kind, rest = _heading(line, in_examples) if not fenced or parts[-1][0] == "examples" else ("", "")
        if not kind and fenced and in_examples and re.match(r"(?:Output|Explanation):", line):
            kind, rest = _heading(line, in_examples)
        if kind:
            in_examples = kind.startswith(("examples", "sample", "both")) or (in_examples and kind == "other")
            parts.append((kind, [rest] if rest else []))
        else:
            parts[-1][1].append(line)
    sections, answered = Sections(), 0
    for kind, lines in parts:
        waiting = sections.samples[answered:]
        # SWEA heads its samples with the same words as their descriptions.
        is_again = sections.input and sections.output and not _SENTENCE.search(_data(lines))
        if kind == "sample input" or (kind == "input" and is_again):
            sections.samples.append(Sample(_data(lines)))
        elif kind == "sample output" or (kind == "output" and sections.output and waiting):
            for sample in waiting[:1]:
                sample.output = _answer(lines, known=sections.output + sample.input)
                answered += 1
        elif kind == "both samples":
            given, gap, answer = "\n".join(lines).strip("\n").partition("\n\n")
            if gap:
                output = _answer(answer.split("\n"), known=sections.output + given)
                sections.samples.append(Sample(_data(given.split("\n")), output))
                answered += 1
        else:
            setattr(sections, kind, getattr(sections, kind) + "\n".join([*lines, ""]))
    for each in [each for each in sections.samples if (each.output or "").startswith("#1")]:
        if _CUT.search(each.input) or _CUT.search(each.output or ""):
            sections.samples.remove(each)
            sections.cut_input = _CUT.sub("\n", each.input)
    return sections


def _heading(line: str, in_examples: bool) -> tuple[str, str]:
    """The kind of section that the line starts, if any, and the text after its colon."""
    label, _colon, rest = line.strip(" \t\xa0").partition(":")
    # A grid's row may start with #, too.
    label = re.sub(r"^(?:#+ +)?[*_\[]*|[*_\]]+$", "", label).strip()
    label = re.sub(r"(?i)(?<=put) (?:format )?\(.*\)$", "", label)  # USACO names the file there
    rest = rest.strip("*_ \t\xa0")
    if 0 < len(label) < 40:
        for kind, pattern in _HEADINGS.items():
            if re.fullmatch(rf"(?:{pattern}){_COPY_BUTTON}", label, re.IGNORECASE):
                if in_examples and kind in ("input", "output"):
                    return f"sample {kind}", rest
                return kind, rest
    return "", ""


def _data(lines: list[str]) -> str:
    lines = [line.replace("\xa0", " ").replace("\u200b", "").rstrip().removesuffix("<br>") for line in lines]
    if _is_fenced(lines):
        lines = lines[lines.index(FENCE) + 1 :]
    if FENCE in lines:
        lines = lines[: lines.index(FENCE)]
    lines = list(dropwhile(re.compile(_COPY_BUTTON, re.IGNORECASE).fullmatch, lines))
    if any(re.search(r"(?:^|\s)//.*[가-힣]", line) for line in lines):  # SWEA's remarks
        lines = [re.sub(r"\s*//.*", "", line) for line in lines]
    lines = [line for line in lines if not re.fullmatch(r"\s*(?:\w*(?:in|out)put\.txt.*|다운로드)", line)]
    if all(line.startswith(("    ", "\t")) for line in lines if line):  # an indented block of Markdown
        lines = [re.sub(r"^(?:    |\t)", "", line) for line in lines]
    text = "\n".join(lines).rstrip("\n")
    return text + "\n" if text else ""


def _is_fenced(lines: list[str]) -> bool:
    return FENCE in lines and (next(filter(str.strip, lines)) == FENCE or lines.count(FENCE) % 2 == 0)


def _answer(lines: list[str], known: str) -> str | None:
    """Without a fence, an output runs on into its explanation. The words that it may hold are in `known`.

    None if it cannot be told from one: an output may be empty, or a sentence.
    """
    if _is_fenced(lines) or not _data(lines):
        return _data(lines)
    if not (answer := _data(lines[: _first_broken(lines)]).splitlines()):
        return None
    first, *rest = answer
    if _SENTENCE.search(first):
        return _data(answer) if first[:12] in known or not first.endswith(".") else None
    return _data([first, *takewhile(lambda line: not _is_prose(line, first, known), rest)])


def _first_broken(lines: list[str]) -> int | None:
    """Where an explanation starts whose lines a browser broke, with a space, before each formula."""
    is_past_answer = False
    for at, line in enumerate(lines[:-1]):
        is_broken = re.search(r"[A-Za-z,]", line) and line.endswith(" ") and lines[at + 1].strip()
        if is_broken and (is_past_answer or re.match(r"[A-Z][a-z]+ [a-z]{2}", line)):
            return at
        is_past_answer |= not (line.endswith(" ") or re.fullmatch(_COPY_BUTTON, line, re.IGNORECASE))
    return None


def _is_prose(line: str, first: str, known: str) -> bool:
    """It starts as a sentence or a formula does, and not with words that an answer may have."""
    if re.search("[가-힣]다\\.", known) and not re.search("[가-힣]", line):
        return False  # a Korean statement explains in Korean
    known += re.sub(r"^[A-Za-z](?= ?=)", lambda _name: line[:1], first)  # `a = 1` goes on with `b = 2`
    opening = re.match(r"[A-Z][a-z]*(?:,$|,? +[a-z(]\S*|[.:]$)|[A-Za-z] ?=|[^가-힣]*[가-힣]+ [가-힣]", line)
    if opening:
        return opening[0] not in known or bool(_SENTENCE.search(line) and line not in known)
    is_formula = re.search(r"\d\S* ?= ?-?\d", line) and re.fullmatch(r"[-\d. ]+|Yes|No", first)
    return bool(is_formula or _SIDEBAR.fullmatch(line) or _SENTENCE.search(line) or line in _OPENINGS)
