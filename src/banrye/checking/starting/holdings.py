"""What a statement's folder holds and lacks, counting the user's helpers beside the solution."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from banrye.checking.starting.request import DoubtLine, Lack
from banrye.files import read_text
from banrye.formats.doubts import count_doubts
from banrye.learning.model.prompts import SEVERAL_ANSWERS
from banrye.problems.beside import helpers_beside
from banrye.problems.layouts import entries, helpers_in
from banrye.problems.metadata import Metadata, load_metadata
from banrye.problems.model_written import SECOND_CHECKER, is_model_written


class Holdings(NamedTuple):
    """Each question is put to the folder as it is now."""

    folder: Path
    solution: Path | None = None
    has_reference: bool = False  # one that is named with the check

    @property
    def is_interactive(self) -> bool:
        return bool(self._metadata().get("interactive") or self._named("interactor"))

    def doubts(self) -> tuple[DoubtLine, ...]:
        lines = enumerate(self._format().split("\n"), 1)
        return tuple(DoubtLine(number, line.strip()) for number, line in lines if count_doubts(line))

    def by_model(self) -> tuple[str, ...]:
        paths = filter(Path.is_file, entries(self.folder).values())
        return tuple(path.name for path in paths if is_model_written(path))

    def lacks(self) -> tuple[Lack, ...]:
        lacks: dict[Lack, bool] = {
            "reference": not self.is_interactive and self.models_brute_forces() == [],
            "checker": self.lacks_checker(),
            "interactor": self.is_interactive and not self._named("interactor"),
        }
        return tuple(part for part, is_lacking in lacks.items() if is_lacking)

    def models_brute_forces(self) -> list[Path] | None:
        """None where the user has a reference of their own."""
        found = helpers_beside("brute", self.folder, self.solution)
        is_own = self.has_reference or self._named("correct") or not all(map(is_model_written, found))
        return None if is_own else found

    def lacks_checker(self, is_needed: bool = False) -> bool:
        if found := self._named("checker."):
            return is_model_written(found[0]) and not self._named(SECOND_CHECKER)
        metadata = self._metadata()
        is_special = metadata.get("isSpecialJudge") and not metadata.get("tolerance")
        return is_needed or bool(
            (is_special or SEVERAL_ANSWERS in self._format()) and self.may_need_checker()
        )

    def may_need_checker(self) -> bool:
        """Whether nothing yet allows for several right answers."""
        is_lenient = self._metadata().get("compare") == "any-order"
        return not (is_lenient or self._named("checker.") or self.checker_beside())

    def checker_beside(self) -> Path | None:
        """The one that a check takes from the solution's folder."""
        is_wanted = self._metadata().get("isSpecialJudge") and not self._named("checker.")
        return next(iter(helpers_beside("checker", None, self.solution)), None) if is_wanted else None

    def _named(self, start: str) -> list[Path]:
        return helpers_in(self.folder, start)

    def _metadata(self) -> Metadata:
        return load_metadata(self.folder / "metadata.yaml")[0]

    def _format(self) -> str:
        return read_text(self.folder / "format.txt")
