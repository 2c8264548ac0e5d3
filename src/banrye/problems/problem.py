"""The one type that built-in problems, users' folders and archive folders all load into."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from banrye.formats.doubts import Draft, Question
from banrye.formats.model import Format, Record
from banrye.languages.sources import Source
from banrye.problems.calling import Calling
from banrye.problems.filing import Batch, Filed, TimeRule
from banrye.problems.mistakes import Mistake
from banrye.problems.model_written import SECOND_CHECKER, is_model_written
from banrye.problems.settings import Settings
from banrye.running.runs import Limits

Kind = Literal[
    "given",  # by the user, for this check
    "saved",  # the last counterexample
    "fixed",  # a file of the problem's, what a singlegen prints, or a built-in problem's curated input
    "generator",  # what one of the problem's generators prints
    "planned",  # from the format, whatever the budget: a growing size, a largest input or a worst case
    "random",  # from the format, within the budget
    "shrunk",
]
Mode = Literal["tokens", "lines", "ignore-case", "any-order"]


class Trust(IntEnum):
    """How sure it is that the statement allows an input. `finder/gate/` says what each may accuse of."""

    STRAY = 0  # saved by nobody known, and nothing can validate it
    CLAIMED = 1  # the user gave it, and nothing can validate it
    OUTLINED = 2  # cut from a generator's input by a guess at its structure, which nothing can check
    DOUBTED = 3  # made by a format with doubts; the gate clears it if none of them touches it
    LEARNT = 4  # made by a learnt format; the validator took it, but may allow more than the statement
    SURE = 5  # the problem's own, or made by its own format, or cut from one such under its validator

    @property
    def is_guess(self) -> bool:
        """Then a helper that cannot take the input speaks against the input, and not against itself."""
        return self in (Trust.DOUBTED, Trust.LEARNT)


class Leeway(NamedTuple):
    """How far an output may be from the answer, where the problem states all of that."""

    case_counts: bool = False
    spacing_counts: bool = False
    absolute: Decimal | None = None  # the errors allowed in a number; either will do
    relative: Decimal | None = None


class Changed(NamedTuple):
    """An array that a function changes, and that is judged together with its result."""

    name: str
    is_counted: bool = True  # the result says how many items count, from the first
    any_order: bool = False


class Case(NamedTuple):
    """An input, or the generator that prints it."""

    input: bytes = b""
    values: Record | None = None  # set once the input is known to follow the format
    expected: bytes | None = None  # from an .out file
    kind: Kind = "shrunk"
    origin: str = ""  # the file that it came from
    generator: Source | None = None  # until it has run
    args: tuple[str, ...] = ()
    as_written: bytes | None = None  # where it was not in the judge's form
    is_laid_out: bool = False  # the format wrote it, so only its values have yet to be read
    shape: str = ""  # what a worst case is aimed at, in words
    trust: Trust = Trust.SURE
    leeway: Leeway | None = None  # its group's
    groups: tuple[str, ...] = ()  # the names of those that hold it; it must be valid in each
    stored: tuple[Path, Path | None] | None = None  # its input and answer, until validation has read them
    is_vouched_for: bool = False  # no validator need be asked


@dataclass(frozen=True)
class Problem:
    id: str
    limits: Limits
    format: Format | None = None
    cases: tuple[Case, ...] = ()  # these always run, in this order
    large_cases: tuple[Case, ...] = ()  # the rest of its tests, smallest first; none is in memory yet
    groups: tuple[Batch, ...] = ()  # in the setter's order
    open_groups: tuple[Batch, ...] = ()  # any other input is valid if it is in one of these; the widest first
    solutions: tuple[Filed, ...] = ()  # the references among them
    time_rule: TimeRule = field(default_factory=TimeRule)
    pacers: tuple[Source, ...] = ()  # the solutions that its time limit was worked out from
    submit: Callable[[Path, str | None], Source] | None = None  # where a solution is more than its file
    is_package: bool = False  # its tests are the judge's, and its references have yet to be chosen
    tries_accepted: bool = False  # the solution on trial is one that the package files as accepted
    is_closed: bool = False  # only its own tests can be judged
    path: Path | None = None  # its folder or format file; None for a built-in problem
    implied: bool = False  # nobody named it: it is the folder that the solution lies in
    learnt: bool = False  # the format is not the problem's own, but learnt from its validator
    draft: Draft | None = None  # where the format has doubts
    is_unread: bool = False  # the format was drafted, and nobody has read it against the statement
    is_loosened: bool = False  # the format is the draft's without some of its assumptions
    curated: bool = False  # the cases already climb from the smallest size to the largest
    answer: Callable[[Record], str] | None = None  # a solver of banrye's own, in place of references
    describe: Callable[[Record], list[str]] | None = None
    mistakes: tuple[Mistake, ...] = ()
    references: tuple[Source, ...] = ()
    given_reference: Source | None = None  # by --reference; the first of them, unless it is the solution
    accepted: bool = False  # the first reference is taken to be a real solution, not a brute force
    generators: tuple[Source, ...] = ()
    validator: Source | None = None
    more_validators: tuple[Source, ...] = ()
    unrun_validators: tuple[str, ...] = ()  # the names of those that cannot be run here
    stated_format: str = ""  # what the validator says of the input, where it is in a language for that
    statement: Path | None = None  # to learn a format from, where a validator does not give one
    checker: Source | None = None
    more_checkers: tuple[Source, ...] = ()  # each must accept an output too
    interactor: Source | None = None
    calling: Calling = field(default_factory=Calling)  # of those two
    input_file: str | None = None  # that solutions read in place of standard input
    output_file: str | None = None
    settings: Settings = field(default_factory=Settings)
    several_answers: bool = False  # it says so, and then needs a checker or a lenient comparison
    first_line_counts: bool = False  # they all begin alike, as far as its draft knows
    # With no checker nothing is compared. This is the problem with its answers, for their first lines alone.
    by_first_line: Problem | None = None
    is_judged_by_first_line: bool = False  # it is that one
    compare: Mode | None = None  # None: tokens, and the spacing that gives an answer its shape
    tolerance: float | None = None  # None where the problem does not say
    leeway: Leeway | None = None  # for the inputs that have none of their own
    changed: Changed | None = None
    own_time_limit: bool = False  # the user set it, and nothing stretches it
    allowances: bool = True  # its judge gives slower languages more time and memory
    archived: bool = False  # its inputs are the judge's to the byte, odd spaces included
    languages: tuple[tuple[str, str], ...] = ()  # the language of particular files, by resolved path
    include: tuple[Path, ...] = ()
    remarks: tuple[str, ...] = ()  # on what was found while loading it

    @property
    def tests(self) -> tuple[Case, ...]:
        """Validation reads or generates those that have no input yet."""
        return (*self.cases, *self.large_cases)

    @property
    def validators(self) -> tuple[Source, ...]:
        return (self.validator, *self.more_validators) if self.validator else ()

    @cached_property
    def answers_copy_inputs(self) -> bool:
        """As those of many an interactive problem do."""
        return bool(self.cases) and all(case.expected == case.input for case in self.cases)

    def innermost(self, names: tuple[str, ...]) -> list[Batch]:
        """Of these groups, those that hold no other of them: their settings are the ones that count."""
        own = [group for group in self.groups if group.name in names]
        return [each for each in own if not any(other.name.startswith(f"{each.name}/") for other in own)]

    def judging_group(self, case: Case) -> Batch | None:
        """The one whose arguments the checker or the interactor gets."""
        groups = sorted(self.innermost(case.groups), key=lambda group: group.is_samples)
        return next(iter(groups or self.open_groups), None)

    def source_of(self, solution: Path, language: str | None = None) -> Source:
        return self.submit(solution, language) if self.submit else Source.at(solution, language, self.include)

    def is_setters(self, program: Source) -> bool:
        """Whether it is one of a package's own. A user's additions lie in the package's top folder."""
        return self.is_package and program.path.parent != self.path

    def trying(self, solution: Source) -> Problem:
        """An accepted solution of a package is no witness for itself, but its word counts for something."""
        accepted = [each.source for each in self.solutions if each.source and each.is_accepted]
        code = solution.path.read_bytes() if self.is_package else None
        same = [each.path for each in accepted if self.is_setters(each) and each.path.read_bytes() == code]
        others = tuple(each for each in self.references if each.path not in same)
        return replace(self, references=others or self.references, tries_accepted=True) if same else self

    def is_sample(self, case: Case) -> bool:
        if self.groups:
            return any(group.is_samples and group.name in case.groups for group in self.groups)
        path = Path(case.origin)
        return "sample" in path.name.lower() or (
            path.parent != self.path and "sample" in path.parent.name.lower()
        )

    @property
    def own_format(self) -> Format | None:
        """Only this may refuse or respell an input."""
        return None if self.learnt else self.format

    @property
    def trust_in_made(self) -> Trust:
        """In an input that banrye draws, cuts down or changes."""
        # A draft does not mark what it has missed, so a reference's crash speaks against the input.
        is_unchecked = self.is_unread and not self.validator
        if self.is_loosened or is_unchecked or (self.draft and self.draft.doubts_its_own):
            return Trust.DOUBTED
        if self.learnt:
            return Trust.LEARNT
        return Trust.SURE if self.format or self.validator else Trust.OUTLINED

    @property
    def lacks_checker(self) -> bool:
        # A draft may ask for a lenient comparison and for a checker too: "YES in any case, then any witness".
        is_lenient = self.compare == "any-order" if self.is_unread else self.compare
        return self.several_answers and not (self.checker or self.tolerance or is_lenient)

    @cached_property
    def model_written(self) -> tuple[Path, ...]:
        """The files in use that bear a language model's mark."""
        paths = [Path(self.format.source)] if self.format and self.path else []
        paths += [each.path for each in (*self.references, self.validator, self.checker) if each]
        if self.checker and is_model_written(self.checker.path):
            paths.append(self.checker.path.with_name(SECOND_CHECKER))
        return tuple(filter(is_model_written, paths))

    def allowing(self, inputs: Iterable[bytes]) -> Problem:
        """Without the assumptions that these inputs break, since the statement or the user gave them."""
        draft = self.draft and self.draft.allowing(inputs)
        return replace(self, format=draft.format(), draft=draft) if draft else self

    def questions(self, case: Case, outputs: Sequence[bytes] = ()) -> list[Question]:
        """What must be settled before this input may accuse. A validator of the user's own settles all."""
        if not self.draft or case.trust is not Trust.DOUBTED:
            return []
        if self.validator and not self.learnt and self.validator.path not in self.model_written:
            return []
        tokens = case.input.split()
        if any(each.input.split() == tokens for each in self.cases):
            return []
        return self.draft.questions(case.input, outputs)

    def files_of(self, source: Source, is_reference: bool = False) -> tuple[str | None, str | None]:
        """The files that a program has in place of standard input and output.

        A reference may keep to the streams. So may a solution where only the output has a name: that is a
        file to upload, and the judge does not mind how it was made.
        """
        if self.input_file and not is_reference:
            return self.input_file, self.output_file
        code = source.code()
        given, made = (
            name if name and name.rpartition(".")[0] in code else None
            for name in (self.input_file, self.output_file)
        )
        return given, made

    def limits_for(self, source: Source) -> Limits:
        return source.language.allow(self.limits, extra=self.allowances)
