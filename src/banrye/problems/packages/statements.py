"""Where a package keeps its statement."""

from __future__ import annotations

from pathlib import Path

_PLACES = (
    *(f"{folder}/problem{code}.{kind}" for folder in ("statement", "problem_statement")
      for code in (".en", "", ".ko") for kind in ("tex", "md")),
    *(f"statements/{tongue}/problem.tex" for tongue in ("english", "korean")),
)  # fmt: skip


def statement_in(folder: Path) -> Path | None:
    """One in a language that banrye reads."""
    return next((folder / place for place in _PLACES if (folder / place).is_file()), None)
