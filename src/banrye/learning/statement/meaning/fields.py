"""The fields of a tree: what each holds in the samples, where it stands, and what the statement calls it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from banrye.learning.statement.arithmetic import SYMBOL, meant_by, terms
from banrye.learning.statement.claims import MARK, MarkedSentence
from banrye.learning.statement.structure.lines import StatedField
from banrye.learning.statement.wording import nouns, places
from banrye.learning.tree import outline
from banrye.learning.tree.outline import Block, LearntChoice, LearntLine, LearntRepeat, Statement
from banrye.learning.tree.terms import Operand, Term, named

_REMARK = rf"(?:, ?[A-Za-z]\b|, ?[A-Za-z](?=[은는]))*(?: ?\({MARK.pattern}+\))?"
_REMARK += r" ?(?:[은는]| is| are) ([^,]*)|(번째|번 ?\S*)"


class NotUnderstood(Exception):
    pass


class Fields:
    def __init__(self, block: Block, sentences: Sequence[MarkedSentence]) -> None:
        self.block, self.sentences = block, sentences
        self.places = {place.part: place for place in outline.places(block)}
        self.all = [part for part in self.places if isinstance(part, StatedField)]
        self.repeats = [part for part in self.places if isinstance(part, LearntRepeat)]
        self.counts = outline.dimensions(block)
        self.cases = next(filter(self._are_cases, self.repeats), None)
        self.about = {each: f"{each.mention.about} {' '.join(self._remarks(each))}" for each in self.all}
        for each, following in reversed([*pairwise(self.all)]):  # "the x and y coordinates"
            is_point = (each.name + following.name).lower() == "xy"
            if (is_point or not nouns.of(self.about[each])) and self.line(each) is self.line(following):
                self.about[each] += self.about[following]

    def values(self, field: StatedField) -> list[str]:
        return [token.text for _scope, token in field.seen]

    def numbers(self, field: StatedField) -> list[int]:
        """What its bounds bound: lengths of words, and reals in units of their last decimal."""
        if field.kind == "word":
            return [*map(len, self.values(field))]
        parts = (each.partition(".") for each in self.values(field) if field.kind != "listed")
        return [int(whole + decimals.ljust(field.decimals, "0")) for whole, _point, decimals in parts]

    def told(self, field: StatedField) -> str:
        """The sentence that mentions it. A page may have only samples."""
        return self.sentences[field.mention.sentence].text if self.sentences else ""

    def many(self, field: StatedField) -> LearntRepeat | None:
        """The array or the rows that hold it, unless those are the test cases."""
        return next((each for each in self.places[field].repeats[-1:] if each is not self.cases), None)

    def line(self, field: StatedField) -> LearntLine:
        line = self.places[field].line
        assert line
        return line

    def after(self, field: StatedField) -> Statement:
        """The statement after which all its values are known."""
        rows = [each for each in self.places[field].repeats if not each.inline and each is not self.cases]
        return rows[0] if rows else self.line(field)

    def is_grid(self, field: StatedField) -> bool:
        repeats = [each for each in self.places[field].repeats if each is not self.cases]
        is_board = field.kind == "word" and field.sides[outline.LOW].terms
        return len(repeats) + bool(is_board) == 2 and not repeats[0].inline

    def counts_records(self, count: StatedField) -> bool:
        """Such as edges or queries: rows that are not one value each, nor the lines of a grid."""
        own = [rows for rows in self.repeats if rows.count == named(count)]
        return any(rows.columns[1:] or isinstance(rows.body[0], LearntChoice) for rows in own)

    def sees(self, field: Operand, other: Operand) -> bool:
        return any(
            field is part and other in (*place.earlier, *place.repeats) for part, place in self.places.items()
        )

    def latest(self, *variables: Operand) -> StatedField | None:
        return next((each for each in reversed(self.all) if each in variables), None)

    def called(self, symbol: str, sentence: MarkedSentence) -> list[StatedField]:
        """Where two fields share a name, a sentence of the input means the one that was given last."""
        names = meant_by(symbol, {each.mention.name for each in self.all} - {""})
        found = [each for each in self.all if each.mention.name in names]
        own = [each for each in found if each.mention.sentence == sentence.number]
        plain = [
            each for each in found if not self.line(each).marker and each.mention.sentence <= sentence.number
        ]
        if own or sentence.section != "input" or not plain:
            return own or found
        return [each for each in plain if each.mention.sentence == plain[-1].mention.sentence]

    def terms(self, text: str, sentence: MarkedSentence, scale: int = 1) -> list[Term]:
        return list(terms(text, lambda symbol: list(self._meanings(symbol, sentence)), scale))

    def _meanings(self, symbol: str, sentence: MarkedSentence) -> Iterator[Term]:
        bare = symbol.strip("| ")
        for each in self.called(bare, sentence):
            many, is_whole = self.many(each), not re.search(r"\[|_\{|.i$", bare)
            # |A| is how many values A holds, but |A_i| is about one of them.
            if bare != symbol and many and many.inline and many.count and is_whole:
                yield many.count
            elif bare == symbol or each.kind == "word":
                yield named(each)
            else:
                yield Term("abs({0})", abs, (each,))
        if not self.called(bare, sentence):  # "a string of length n", where the input has no n
            words = [each for each in self.all if each.kind == "word" and each.mention.length == bare]
            yield from map(named, words)

    def _are_cases(self, rows: LearntRepeat) -> bool:
        if rows.inline or self.places[rows].repeats or rows is not self.block[-1]:
            return False
        counters = (
            [each for each in rows.count.variables if isinstance(each, StatedField)] if rows.count else []
        )
        is_said = any(nouns.CASES.search(each.mention.about) or each.name in "tT" for each in counters)
        is_unmentioned = self.all[:1] == counters and counters[0].mention.line < 0 and rows.body[1:]
        return not rows.count or is_said or bool(is_unmentioned)

    def _remarks(self, field: StatedField) -> Iterator[str]:
        """ "M is the number of roads", "a road of length C" and "city A" all say what the name is."""
        name, names = field.mention.name, {each.mention.name for each in self.all}
        for sentence in self.sentences:
            if not name and sentence.number == field.mention.sentence + 1 and nouns.THIS.match(sentence.text):
                yield MARK.split(sentence.marked)[0]
            is_own = sentence.is_stated or self.line(field).marker
            for found in re.finditer(rf"(?<![A-Za-z\d]){SYMBOL}", sentence.marked) if name and is_own else ():
                before, after = sentence.marked[: found.start()], sentence.marked[found.end() :]
                said = re.match(_REMARK, places.CLAUSE_END.split(after)[0])
                if name in meant_by(found[0], names) and (said or not places.MENTION.match(after)):
                    words = (
                        (said[1] or said[2].replace("번 ", "번호 ")) if said else "".join(before.split()[-1:])
                    )
                    yield MARK.split(words)[0]
