"""HTML, Markdown and LaTeX as plain lines: `# ` starts a heading, and ``` fences text whose spacing counts.

Formulas stay in TeX, for `notation` to read.
"""

from __future__ import annotations

import html
import re
import unicodedata

from banrye.learning.statement.page.blocks import BLOCKS, FENCE

_TAGS = (
    rf"{BLOCKS}|h[1-6]|html|head|body|title|meta|link|script|style|nav|header|footer|button|pre|code|var|tt"
    r"|su[bp]|span|strong|em|[abisu]|font|img|t[dh]|thead|tbody|small|svg|path|math|mjx-[\w-]+"
    r"|m(?:[ino]|row|su[bp]|subsup|text|frac|space|style|sqrt)|semantics|annotation"
)
_TAG = rf"</?(?:{_TAGS})(?:\s+[\w:-]+\s*=[^<>]*|\s*/?)>"
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_LATEX = (
    (r"(?s)\A.*\\begin\{document\}", ""),
    (r"(?m)^[ \t]*%.*\n|(?<!\\)%.*$", ""),
    (r"(?s)\\begin\{(figure|wrapfigure|tabular|tikzpicture|comment)\*?\}.*?\\end\{\1\*?\}", ""),
    (
        rf"\\(?:illustration|includegraphics|footnote|label|[hv]space\*?)(?:\[.*?\])?(?:\s*{_GROUP}){{1,3}}",
        "",
    ),
    (r"\\verb(\W)(.*?)\1", r"\\texttt{\2}"),
    (r"\\(?:begin|end)\{(?:verbatim|lstlisting)\}", FENCE),
    (
        r"\\begin\{problem\}\{(.*?)\}\s*\{.*?\}\s*\{.*?\}\s*\{(.*?)\}\s*\{(.*?)\}",
        r"# \1\ntime limit \2\nmemory limit \3\n\n",
    ),
    (r"\\(input|output|constraints)section\b", r"\1"),
    (r"\\(Input|Output)File\b", r"\n# \1\n"),
    (r"\\(Examples?|Notes?|Constraints|Interaction|Scoring)\b", r"\n# \1\n"),
    (r"\\(?:(?:sub)*section|paragraph|title|problemname)\*?\{(.*?)\}", r"\n# \1\n"),
    (
        r"(?s)\\exmp\{\s*(.*?)\s*\}\s*\{\s*(.*?)\s*\}",
        rf"\n# Sample input\n{FENCE}\n\1\n{FENCE}\n# Sample output\n{FENCE}\n\2\n{FENCE}\n",
    ),
    (r"\\begin\{(Input|Output|Interaction)\}", r"\n# \1\n"),
    (r"\\(?:begin|end)\{\w+\*?\}|\\maketitle|\\par\b", "\n\n"),
    (r"\\noindent\s*", ""),
    (r"\\item\b", "\n- "),
    (r"``(?!`)(?:\\texttt\{([^{}]*)\}|(.*?))''", r'"\1\2"'),
    (r"`(?:\\texttt\{([^{}]*)\}|(\S))'", r"'\1\2'"),
)
# In LaTeX and Markdown, the end of a line within a paragraph is a space.
_SOFT_END = re.compile(r"(?<!\\\\)(?<!  )\n(?![ \t]*(?:[-*+] |#|\d+[.)] |\||\n|$))")
_LABELLED = re.compile(r"(?i)\s*(?:(?:time|memory) limit|(?:시간|메모리) ?제한|[^:,()\n]{1,20}:)")
_PROSE = re.compile(r"(?<![\\{\w])[a-z]{2,} +\S*[a-z]{2}|[가-힣]")


def to_text(source: str) -> str:
    source = unicodedata.normalize("NFC", source.lstrip("\ufeff").replace("\xa0", " "))
    # Copied formulas are known by the spaces at their line breaks, so drop those that every line has.
    padding = min(
        (len(line) - len(line.rstrip(" ")) for line in source.split("\n") if line.strip()), default=0
    )
    source = re.sub(rf"(?m) {{{padding}}}$", "", source)
    if re.search(r"\\begin\{(?:document|problem)\}|\\(?:sub)?section\*?\{|\\InputFile|\\problemname", source):
        for pattern, replacement in _LATEX:
            source = re.sub(pattern, replacement, source)
        parts = source.split(FENCE)
        return FENCE.join(part if index % 2 else _flowed(part) for index, part in enumerate(parts))
    if re.match(rf"\s*(?:<[!?]|{_TAG})", source) and not re.search(r"(?m)^#+ ", source):
        return _from_html(source, keep_lines=False)
    # Markdown may hold HTML, but not inside a fence.
    source = re.sub(r"(?m)^```(input|output) ?(\d+)(?:\|.*)?$", r"# Sample \1 \2\n```", source)
    parts = re.split(r"(?ms)^[ \t]*(?:```|~~~)[^\n`]*\n(.*?)^[ \t]*(?:```|~~~)[ \t]*$", source)
    is_markdown = len(parts) > 1 or re.search(r"(?m)^#+ \w", source)
    unescaped = html.unescape if has_tags(source) else str  # tools that save a page leave `&lt;` in a sample
    return "".join(
        f"{FENCE}\n{unescaped(part)}{FENCE}" if index % 2 else _from_markdown(part) if is_markdown else part
        for index, part in enumerate(parts)
    )


def has_tags(source: str) -> bool:
    return bool(re.search(_TAG, source))


def _from_markdown(text: str) -> str:
    text = re.sub(r"(?m)^(\S.*)\n(?:={3,}|-{3,})$", r"# \1", text)
    text = re.sub(r"(?m)^>(?: |$)", "", text)
    text = re.sub(r"!?\[([^][\n]*)\]\((?:https?:|[./#])[^()\n]*\)", r"\1", text)
    text = re.sub(r"\*\*(?=\S)([^*\n]+)\*\*", r"\1", text)
    return _from_html(text, keep_lines=True) if has_tags(text) else _flowed(html.unescape(text))


def _flowed(text: str) -> str:
    """A line goes on if a formula in it is open, or if it holds the words of an unfinished sentence."""
    lines: list[str] = []
    for piece in _SOFT_END.split(text):
        last = lines[-1].rpartition("\n")[2].strip() if lines else ""
        is_open = len(re.findall(r"(?<!\\)\$", last)) % 2
        is_unfinished = _PROSE.search(last) and (last[-1] not in ".:?!" or piece.lstrip().startswith("("))
        if (is_open or is_unfinished) and not (last.startswith(("#", "|")) or _LABELLED.match(piece)):
            lines[-1] += f" {piece.lstrip()}"
        else:
            lines.append(piece)
    return "\n".join(lines)


def _from_html(source: str, keep_lines: bool) -> str:
    from banrye.learning.statement.page.from_html import text_of  # its library is slow to load

    if keep_lines or not re.search(r"(?i)<html|<body", source):
        # Tools that save a statement write `0 < A` and `A<B` unescaped.
        source = re.sub(rf"(?!{_TAG}|<!)<", "&lt;", source)
    return text_of(source, keep_lines)
