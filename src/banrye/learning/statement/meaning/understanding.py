"""Giving each claim the fields that it speaks of, which makes it promises."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from banrye.learning.statement.arithmetic import SYMBOL, stem
from banrye.learning.statement.claims import MARK, Claims, MarkedSentence, StatedClaim
from banrye.learning.statement.meaning import bounds, formulas, subjects
from banrye.learning.statement.meaning.fields import Fields, NotUnderstood
from banrye.learning.statement.meaning.predicates import BOUNDS, ORDERS, Topic, promised
from banrye.learning.statement.structure.lines import StatedField
from banrye.learning.statement.wording import cues, nouns
from banrye.learning.tree.outline import HIGH, LOW, LearntChoice
from banrye.learning.tree.render import Promise

_OF_EDGES = ("simple", "multi", "loops", "no multi", "no loops", "paired", "directed")
OF_GRAPHS = ("tree", "connected", "mutual", "path", "acyclic", *_OF_EDGES)
_WIDENING = ("multi", "loops", "directed", "numbered")
_OF_WORDS = ("alphabet", "binary", "letters", "balanced", "trimmed", "words")
_OF_MANY = ("distinct", "permutation", "varied", "once", "some", *ORDERS)


class Understanding:
    def __init__(self, sentences: Sequence[MarkedSentence], claims: Claims, fields: Fields) -> None:
        self.claims, self.fields = claims, fields
        self.sources: dict[Promise, MarkedSentence] = {}
        self.used: set[str] = set()  # the marks whose claims were understood, or promise nothing
        self.of_whole: list[tuple[str, MarkedSentence]] = []  # marks that speak of a graph or a numbering
        self.unnamed: set[StatedField] = set()  # those that share a bound which was matched by nouns alone
        telling = [
            each for each in sentences if each.section != "output" and not cues.EXAMPLE.match(each.text)
        ]
        # Formulas name their subjects, and so narrow down what the worded claims can mean.
        for is_stated in (True, False):
            own = [each for each in telling if each.is_stated == is_stated]
            for sentence in own:
                self._read_formulas(sentence)
            for sentence in own:
                self._read_phrases(sentence)

    @property
    def promises(self) -> list[Promise]:
        return list(self.sources)

    def marks_of(self, kind: str) -> list[str]:
        marks = (mark for each in self.fields.sentences for mark in MARK.findall(each.marked))
        return [mark for mark in marks if self.claims[mark].kind == kind]

    def unread(self) -> str:
        """The statement without the claims that were understood."""
        marked = " ".join(each.marked for each in self.fields.sentences if not cues.EXAMPLE.match(each.text))
        return MARK.sub(lambda mark: "" if mark[0] in self.used else self.claims[mark[0]].text, marked)

    def _record(
        self, mark: str, sentence: MarkedSentence, promises: Iterable[Promise], assumed: bool = False
    ) -> None:
        try:
            for each in promises:
                if each not in self.sources:
                    self.sources.setdefault(each._replace(assumed=assumed or each.assumed), sentence)
        except NotUnderstood:
            return
        self.used.add(mark)

    def _lacks(self, field: StatedField, side: int) -> bool:
        return not bounds.of(field, side, (each for each in self.sources if not each.far_fetched))

    def _read_formulas(self, sentence: MarkedSentence) -> None:
        for mark in MARK.finditer(sentence.marked):
            claim = self.claims[mark[0]]
            stance = _stance(claim, mark, sentence) if claim.kind == "chain" else ""
            own = [
                each
                for symbol in re.findall(SYMBOL, claim.text)
                for each in self.fields.called(symbol, sentence)
            ]
            if stance == "unclear" and any(self.fields.line(each).marker for each in own):
                stance = "asserted"  # the case is a kind of line
            if stance == "idle":
                self.used.add(mark[0])
            elif stance == "unclear" and sentence.is_stated:
                self._record(mark[0], sentence, formulas.of_chain(claim, sentence, self.fields), assumed=True)
                self.used.discard(mark[0])
            elif stance == "asserted" and sentence.is_stated:
                self._record(
                    mark[0],
                    sentence,
                    formulas.of_chain(self._renamed(claim, sentence), sentence, self.fields),
                )
            elif stance == "asserted":
                self._record(
                    mark[0], sentence, self._filling_gaps(claim, sentence), assumed=len(claim.arguments) < 5
                )

    def _filling_gaps(self, claim: StatedClaim, sentence: MarkedSentence) -> Iterator[Promise]:
        """The story may use a name for something else, so it only orders fields and gives missing bounds."""
        found = list(formulas.of_chain(claim, sentence, self.fields))
        known = {(each.owner, each.slot) for each in self.sources if not each.far_fetched}
        if any((each.owner, each.slot) not in known or (each.term and each.term.variables) for each in found):
            yield from found

    def _renamed(self, claim: StatedClaim, sentence: MarkedSentence) -> StatedClaim:
        """A formula may have a name of its own for the one nameless value: `0 ≤ x_i ≤ 99`."""
        fields = self.fields
        symbols = set(re.findall(SYMBOL, claim.text)) - {"i", "j", "min", "max"}
        unknown = [each for each in symbols if not fields.terms(each, sentence)]
        if len(unknown) == 1 and len(stem(unknown[0])) <= 2:
            is_many = bool(re.search(r"[_[]|.i$", unknown[0]))
            nameless = [
                each
                for each in fields.all
                if not each.mention.name
                and self._lacks(each, HIGH)
                and (each.kind == "word" or bool(fields.many(each)) == is_many)
            ]
            if len(nameless) == 1:
                nameless[0].mention = replace(nameless[0].mention, name=stem(unknown[0]))
        return claim

    def _read_phrases(self, sentence: MarkedSentence) -> None:
        start, subject = 0, Topic("", [])
        for mark in MARK.finditer(sentence.marked):
            claim = self.claims[mark[0]]
            if claim.kind == "chain" or (
                claim.kind == "natural" and cues.IN_SUBJECT.match(sentence.marked, mark.end())
            ):
                continue
            before, start = MARK.sub("", sentence.marked[start : mark.start()]), mark.end()
            clauses = MarkedSentence(0, "", "", before).clauses() or [""]
            # A subject lasts until the words give another.
            anew = [
                each
                for each in clauses
                if nouns.SUBJECT_END.search(each) and not nouns.SAME_SUBJECT.fullmatch(each)
            ]
            if anew or not subject.words.strip():
                subject = Topic((anew or clauses)[-1], [])
            stance = "asserted" if claim.kind in _WIDENING else _stance(claim, mark, sentence)
            if stance == "idle":
                self.used.add(mark[0])
            elif stance == "asserted" and claim.kind in (*OF_GRAPHS, "numbered"):
                self.of_whole.append((mark[0], sentence))
            elif stance == "asserted" and claim.kind in ("asked", "cases"):
                self._record(mark[0], sentence, self._of_rows(claim, sentence))
            elif stance == "asserted":
                subject = self._subject(claim, mark, subject, sentence)
                is_sure = (
                    sentence.is_stated
                    or claim.kind in ("natural", "zero")
                    or (claim.kind == "letters" and subject.is_named)
                    or (cues.GIVEN.search(sentence.text) and (subject.is_named or claim.kind not in BOUNDS))
                )
                if claim.kind in BOUNDS and subject.fields[1:] and not subject.is_named:
                    self.unnamed.update(subject.fields)
                promises = promised(claim, subject, sentence, self.fields, self.promises)
                self._record(mark[0], sentence, promises, assumed=not is_sure)

    def _subject(
        self, claim: StatedClaim, mark: re.Match[str], last: Topic, sentence: MarkedSentence
    ) -> Topic:
        fields = self.fields
        suited = [each for each in fields.all if self._suits(claim, each, last.words, sentence)]
        is_total = claim.kind in BOUNDS and nouns.TOTAL.search(last.words)
        owners = [
            each
            for each in fields.all
            if mark[0] in each.mention.about and (each in suited or claim.kind in ("natural", "zero"))
        ]
        if (remark := cues.REMARK.search(mark.string[: mark.start()])) and (
            named := fields.called(remark[1], sentence)
        ):
            return Topic(remark[1], named, is_named=True)
        if owners and not is_total:
            return Topic(
                owners[0].mention.about.partition(mark[0])[0], owners, is_named=bool(owners[0].mention.name)
            )
        if last.fields and (set(last.fields) & set(suited) or (claim.kind == "distinct" and last.fields[1:])):
            return last
        # "A sorted array a" has its subject after the claim.
        after = cues.NOUN_PHRASE.match(MARK.sub("", mark.string[mark.end() :]))
        words = last.words
        is_attribute = (
            after and claim.kind not in BOUNDS and not cues.PREDICATE.search(mark.string[: mark.start()])
        )
        named = subjects.by_name(after[0], sentence, fields) if after and is_attribute else []
        named = named or subjects.by_name(words, sentence, fields)
        if claim.kind == "alike" and not named[1:]:
            return Topic(
                words, [each for each in suited if each.mention.sentence == suited[-1].mention.sentence]
            )
        if claim.kind in (*_OF_WORDS, *_OF_MANY) or not sentence.is_stated:
            named = [each for each in named if each in suited or (claim.kind == "distinct" and named[1:])]
        if named:
            return Topic(words, named, is_named=True)
        found = subjects.by_noun(
            nouns.TOTAL.sub(" ", words if nouns.of(words) or not after else words + after[0]),
            sentence,
            suited,
            fields,
        )
        is_sole = claim.kind not in BOUNDS and (
            len(suited) == 1 or (claim.kind == "distinct" and len(fields.all) == 2)
        )
        if not found and is_sole and (sentence.is_stated or cues.GIVEN.search(sentence.text)):
            found = suited or fields.all
        return Topic(words, found if sentence.is_stated or len(found) == 1 or is_sole else [])

    def _suits(self, claim: StatedClaim, field: StatedField, words: str, sentence: MarkedSentence) -> bool:
        if claim.kind in BOUNDS:
            if field.kind == "word" and nouns.INTEGER.search(words) and not nouns.LENGTH.search(words):
                return all(each.isdigit() for each in self.fields.values(field))
            is_total = nouns.TOTAL.search(words)
            return (
                bool(is_total)
                or claim.kind == "equal"
                or self._lacks(field, LOW if claim.kind in ("low", "above") else HIGH)
            )
        if claim.kind == "power":
            return field.kind == "integer"
        if claim.kind == "alike":
            return field.kind == "word"
        if claim.kind in _OF_WORDS:
            is_spelt = any(each.owner is field and each.slot == "letters" for each in self.sources)
            is_number = (
                claim.kind in ("letters", "binary") and self.fields.many(field) and self._lacks(field, HIGH)
            )
            return (
                bool(is_number)
                if field.kind != "word"
                else sentence.is_stated or not is_spelt or claim.kind == "balanced"
            )
        if claim.kind in _OF_MANY:
            is_twin = sum(each.mention.about == field.mention.about != "" for each in self.fields.all) > 1
            return bool(
                self.fields.many(field)
                or (is_twin and claim.kind == "distinct")
                or (field.kind == "word" and claim.kind in ("once", "some"))
            )
        return (
            claim.kind not in ("natural", "zero", "among") or self._lacks(field, LOW) or field.kind == "word"
        )

    def _of_rows(self, claim: StatedClaim, sentence: MarkedSentence) -> Iterator[Promise]:
        cases = self.fields.cases
        if claim.kind == "cases":
            most = self.fields.terms(claim.arguments[0], sentence)
            if not (cases and most and all(self.fields.sees(cases, each) for each in most[0].variables)):
                raise NotUnderstood
            yield from (
                bounds.compared(cases.count, "≤", most[0], self.fields)
                if cases.count
                else [Promise(cases, "high", term=most[0])]
            )
            return
        for rows in self.fields.repeats:
            if isinstance(choice := rows.body[0], LearntChoice) and claim.arguments[0] in choice.options:
                yield Promise(rows, "rule", f'count("{claim.arguments[0]}") >= 1')
                return
        raise NotUnderstood


def _stance(claim: StatedClaim, mark: re.Match[str], sentence: MarkedSentence) -> str:
    """`asserted`; `idle` if it is asked about or left free; `unclear` if it is denied or conditional."""
    before, after = mark.string[: mark.start()], mark.string[mark.end() :]
    if cues.SUPPOSING.fullmatch(before):
        return "idle"
    is_remark = claim.kind == "chain" and sentence.is_stated and re.search(r"\([^()]*$", before)
    if is_remark and not cues.CASE.search(before):
        before = before.rpartition("(")[2]
    if cues.LEFT_FREE.search(f"{before}⟨⟩{after}") and not (
        claim.kind == "chain" and len(claim.arguments) > 3
    ):
        return "idle"
    if claim.kind == "distinct" and (
        cues.MAY_REPEAT.search(after)
        or (
            not sentence.is_stated
            and cues.A_FEW.search(f"{before}⟨⟩{after}")
            and not cues.GIVEN.search(sentence.text)
        )
    ):
        return "idle"
    is_given = cues.GUARANTEE.search(sentence.text) or (
        sentence.is_stated and not sentence.text.endswith("?")
    )
    is_range = claim.kind == "chain" and len(claim.arguments) > 3 and before.endswith("(")
    if not (is_given or is_range) and cues.ASKED.search(f"{before}⟨⟩{after}"):
        return "idle"
    is_total = claim.kind == "chain" and nouns.TOTAL.search(MARK.split(before)[-1][-12:])
    return (
        "unclear"
        if is_total or (is_remark and cues.CASE.search(before)) or cues.QUALIFIED.search(f"{before}⟨⟩{after}")
        else "asserted"
    )
