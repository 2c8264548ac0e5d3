"""What can be asked of a language. Every default says that it cannot, or has nothing to add."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from banrye.languages.common.checks import Checks
from banrye.languages.common.comments import Comments
from banrye.languages.common.crashes import Crashes
from banrye.languages.common.rewrites import Rewrites
from banrye.languages.common.syntax import Grammar
from banrye.languages.common.toolchain import Toolchain
from banrye.running.runs import Limits

if TYPE_CHECKING:
    from banrye.languages.common.building import Builder
    from banrye.languages.common.harness.entry import Harness
    from banrye.languages.common.probes import Probed
    from banrye.languages.common.repair.editable import EditableProgram
    from banrye.languages.common.repair.repairs import Repairs

_TIGHT_MEGABYTES = 32  # of any limit, up to this much is for the program alone
_READING = r"\b(input|stdin|readline|readLine|readFileSync|cin|scanf|next[A-Z]\w*)\b"


@dataclass(frozen=True)
class Language:
    """The fields are loaded with banrye. A subclass imports each of its parts when it is first asked for."""

    names: tuple[str, ...]  # for --language; the archive's tags are among them
    suffixes: tuple[str, ...]
    toolchain: Toolchain
    comments: Comments | None = field(default=None, compare=False)
    grammar: Grammar | None = field(default=None, compare=False)
    crashes: Crashes = field(default=Crashes(), compare=False)
    lexer: str = ""  # Pygments' name for it, where that is not its first name
    reading: str = _READING  # a pattern for a line that reads the input
    time: tuple[float, float] = (1, 0)  # the judge's allowance: times, plus seconds
    memory: tuple[int, int] = (1, 0)  # times, plus megabytes
    runtime_megabytes: int = 0  # what its runtime takes for itself, with its collector's slack
    starts_quickly: bool = True
    has_headers: bool = False  # which `-I` finds
    has_undefined_behaviour: bool = False
    seed_variable: str = ""  # of the environment: it decides the order of a set of strings
    seeded_order: str = ""  # a pattern for the code in which that order may matter
    otherwise: str = ""  # the language to try where this one does not compile
    stand_in: str = ""  # the language to use where this one's tool is not installed
    faster: str = ""  # a language that runs the same source faster

    @cached_property
    def builder(self) -> Builder:
        from banrye.languages.common.building import Builder

        return Builder()

    @cached_property
    def harness(self) -> Harness | None:
        return None

    @cached_property
    def checks(self) -> Checks:
        return Checks()

    @cached_property
    def rewrites(self) -> Rewrites:
        return Rewrites()

    @cached_property
    def repairs(self) -> Repairs | None:
        return None

    def probed(self, text: str) -> Iterator[Probed]:
        """The ways to put probes into a program, to be tried until one builds."""
        return iter(())

    def parsed(self, text: str, is_called: bool = False) -> EditableProgram:
        """For a language that has `repairs`."""
        assert self.repairs and self.grammar and self.comments
        return self.repairs.program(self.grammar.parse(text), self.comments, self.reading, is_called)

    @property
    def has_text(self) -> bool:
        return self.comments is not None

    @property
    def interpreted(self) -> bool:
        return self.toolchain.interpreted

    def blanked(self, text: str, literals: bool = False) -> str:
        """With spaces for its comments, and for its `literals` if asked, so that every column stays."""
        return self.comments.blank(text, literals) if self.comments else ""

    def reads_input(self, line: str) -> bool:
        return bool(re.search(self.reading, line))

    def allow(self, limits: Limits, extra: bool = True) -> Limits:
        """`extra` is whether the judge gives slower languages more time and memory."""
        least = min(limits.megabytes, _TIGHT_MEGABYTES) + self.runtime_megabytes
        if not extra:
            return limits._replace(megabytes=max(least, limits.megabytes))
        return limits._replace(
            seconds=limits.seconds * self.time[0] + self.time[1],
            megabytes=max(least, limits.megabytes * self.memory[0] + self.memory[1]),
        )
