"""A source that does not compile may be in another language, or in a later version of its own."""

from __future__ import annotations

import re

from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.running import languages
from banrye.running.recipes import Recipe
from banrye.running.sources import is_python

_CPP = re.compile(r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::")
# Signs of C# 8 and later, and of the libraries and implicit imports that came with it.
_MODERN_CSHARP = re.compile(
    r"\b(?:switch\s*\{|using\s+var|is\s+not|record|namespace\s+[\w.]+;|PriorityQueue|Span|BitOperations|init;)"
    r"|\bnew\s*\(|\[\^|\w\.\.|\.\.\w|\?\?=|\)!|=\s*\[|\bstring\?|\.(?:M(?:in|ax)By|Order|Chunk)\("
    r"|@\$|\A(?!.*\busing\s+System\b)|\A(?!.*\bMain\s*\()",
    re.DOTALL,
)
_IMPLICIT_USING = re.compile(r"`(?:Enumerable|System\.(?:Linq|IO|Collections\.Generic|Threading[.\w]*))'")


def with_advice(recipe: Recipe, message: str) -> str:
    """The compiler's message, after a hint. Raises where the toolchain is likely too old to judge."""
    name, code = recipe.source.path, recipe.staged.code[0]
    is_mono = recipe.source.language is languages.MONO
    if is_mono and (_MODERN_CSHARP.search(code) or _IMPLICIT_USING.search(message)):
        refusal = _(
            "{name} looks like newer C# than Mono's compiler knows. Install the .NET SDK, which is used "
            "when `dotnet` is on PATH. Mono said:\n{said}"
        )
        raise BanryeError(refusal.format(name=name, said=message[:1000]))
    if recipe.source.language.syntax == "python" and is_python(recipe.staged.files[recipe.staged.main]):
        refusal = _("{name} needs a newer Python than {tool}, which said:\n{said}")
        raise BanryeError(refusal.format(name=name, tool=recipe.command[0], said=message[:1000]))
    if recipe.staged.main.endswith(".c") and _CPP.search(code):
        advice = _("{name} looks like C++, and was compiled as C. Name it .cpp, or give --language cpp.")
        return f"{advice.format(name=name)}\n{message}"
    return message
