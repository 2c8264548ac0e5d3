"""HTML as the plain lines of `markup`, without a page's furniture, and with each formula once."""

from __future__ import annotations

import re

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PreformattedString, Tag

from banrye.learning.statement.page.blocks import BLOCKS, FENCE

_HIDDEN = (
    "head, style, nav, footer, button, svg, select, form.submit, .lang-ja, .btn, .btn-copy, .div-btn-copy,"
    " .input-output-copier, .sidebar, #sidebar, #header, #footer, [style*='display: none'],"
    " [style*='display:none'], .MathJax_Preview"
)


def text_of(source: str, keep_lines: bool) -> str:
    soup = BeautifulSoup(source, "html.parser")
    for hidden in soup.select(_HIDDEN):
        if hidden.get("class") != ["lang-ja"] or soup.select_one(".lang-en"):
            hidden.extract()
    _keep_formulas_once(soup)
    text = _flatten(soup, keep_lines, verbatim=False)
    return re.sub(r"(?m)^ +", "", text)


def _keep_formulas_once(soup: BeautifulSoup) -> None:
    """MathJax and KaTeX draw a formula beside its source."""
    if soup.select_one("script[type^='math/tex']"):
        for drawn in soup.select("span.MathJax, .MathJax_Display, .MathJax_SVG, .MathJax_CHTML"):
            drawn.extract()
    for script in soup.select("script"):
        script.replace_with(f"${script.string}$" if "math/tex" in str(script.get("type")) else "")
    for formula in soup.select(".katex, mjx-container"):
        if source := formula.select_one("annotation, .mjx-copytext"):
            formula.replace_with(f"${source.get_text()}$")
        elif mathml := formula.select_one("math"):
            formula.replace_with(mathml)


def _flatten(tag: Tag, keep_lines: bool, verbatim: bool) -> str:
    verbatim = verbatim or tag.name == "pre"
    parts = []
    for child in tag.children:
        if isinstance(child, Tag):
            parts.append(_flatten(child, keep_lines, verbatim))
        elif isinstance(child, NavigableString) and not isinstance(child, PreformattedString):
            wrapped = not verbatim and (not keep_lines or tag.name != "[document]")
            parts.append(re.sub(r"\s+", " ", child) if wrapped else str(child))
    text, name, classes = "".join(parts), tag.name, tag.get_attribute_list("class")
    if name == "pre":
        return f"\n{FENCE}\n{text.strip(chr(10))}\n{FENCE}\n"
    if re.fullmatch("h[1-6]", name) or {"title", "section-title"} & {*classes}:
        return f"\n# {' '.join(text.split())}\n"
    if name in ("sub", "sup"):
        return f"{'_' if name == 'sub' else '^'}{{{text}}}"
    if name in ("msub", "msup") and len(parts) == 2:
        return f"{parts[0]}{'_' if name == 'msub' else '^'}{{{parts[1]}}}"
    if name in ("td", "th"):
        return " ".join(text.split()) + "\t"
    if (name in ("code", "tt") or "tex-font-style-tt" in classes) and not verbatim:
        return f"`{text}`"
    if name == "img" and "tex-formula" in classes:
        return "□"  # a formula that cannot be read
    if "property-title" in classes:
        return f"{text} "
    if re.fullmatch(BLOCKS, name):
        return f"{text}\n" if verbatim or name in ("br", "tr") else f"\n{text}\n"
    return text
