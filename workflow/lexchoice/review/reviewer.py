"""Reviewing a translation as a stream, a chunk of sentences at a time."""

import hashlib
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from lexchoice.corpus.parallel import Placed
from lexchoice.review.candidates import Candidate, candidates_in
from lexchoice.review.findings import KEY_LENGTH, Antecedent, Finding, Line, Verdict
from lexchoice.review.judge import Judge, Judgement, Question
from lexchoice.review.language import Language
from lexchoice.review.sentences import Sentence, sentences_of

if TYPE_CHECKING:
    from lexchoice.review.model_scores import ModelScores

_EARLIER_SENTENCES = 24  # The furthest that an antecedent can be.
_CHUNK_SENTENCES, _CHUNK_CANDIDATES = 500, 128


class _Item(NamedTuple):
    line: Line
    sentence: Sentence
    starts_document: bool


class _Asked(NamedTuple):
    number: int  # Of its item.
    candidate: Candidate
    context: list[_Item]  # From the start of what can be seen, to its own sentence.


@dataclass(frozen=True)
class Reviewer:
    language: Language
    judge: Judge | None  # None only for a model of a pair that has no data file.
    model: ModelScores | None = None
    threshold: float | None = None
    accepted: Container[str] = frozenset()

    def review(self, text: Iterable[Placed]) -> Iterator[Line]:
        """Every line of the text, with its checked pronouns."""
        lines, items, candidates = deque[Line](), list[_Item](), list[list[Candidate]]()
        starts, waiting = True, 0
        for row, placed in enumerate(text):
            lines.append(line := _line(row, placed))
            starts |= line.starts_document
            for sentence in sentences_of(line.source, line.target):
                items.append(_Item(line, sentence, starts))
                candidates.append(candidates_in(sentence, self.language))
                starts, waiting = False, waiting + len(candidates[-1])
                if waiting >= _CHUNK_CANDIDATES or len(items) >= _CHUNK_SENTENCES:
                    self._add_findings(items, candidates)
                    items, waiting = items[-_EARLIER_SENTENCES:], 0
                    candidates = [[] for _ in items]
                    while len(lines) > 1:  # The last may have more sentences.
                        yield lines.popleft()
        self._add_findings(items, candidates)
        yield from lines

    def _add_findings(self, items: list[_Item], candidates: list[list[Candidate]]) -> None:
        asked = [
            _Asked(number, candidate, _context(items, number))
            for number, own in enumerate(candidates)
            for candidate in own
        ]
        judgements = [Judgement({}, {})] * len(asked)
        if self.judge:
            are_pronouns = self.judge.are_pronouns([x.candidate for x in asked])
            asked = [x for x, is_pronoun in zip(asked, are_pronouns, strict=True) if is_pronoun]
            questions = [
                Question(x.candidate, [item.sentence.target.text for item in x.context[:-1]])
                for x in asked
            ]
            judgements = self.judge.judge(questions, self.language)
        of_model = {}
        if self.model and asked:
            text = [(item.sentence, item.starts_document) for item in items]
            of_model = self.model.probabilities(text, candidates)
        for each, judgement in zip(asked, judgements, strict=True):
            threshold = self.language.thresholds.flag
            if self.model and (own := of_model.get((each.number, each.candidate.form))):
                judgement, threshold = judgement._replace(probabilities=own), self.model.threshold
            if judgement.probabilities:
                threshold = threshold if self.threshold is None else self.threshold
                each.context[-1].line.findings.append(self._finding(each, judgement, threshold))

    def _finding(self, asked: _Asked, judgement: Judgement, threshold: float) -> Finding:
        candidate, probabilities = asked.candidate, judgement.probabilities
        best, key = max(probabilities, key=probabilities.__getitem__), _key(asked)
        own, antecedent = probabilities[candidate.found], None
        verdict: Verdict = "passed"
        if own < min(probabilities[best], max(threshold, self.language.thresholds.doubt)):
            verdict = "flagged" if own < threshold else "doubtful"
            verdict = "accepted" if key in self.accepted else verdict
        gender = candidate.paradigm.genders.get(best)
        if gender and (word := judgement.antecedents.get(gender)):
            line, sentence, _ = asked.context[-1 - word.back]
            written = sentence.target.text[slice(*word.span)]
            span = sentence.target.original(word.span)
            antecedent = Antecedent(written, line.number, line.row, span)
        return Finding(
            found=candidate.sentence.target.text[slice(*candidate.word)],
            suggested=candidate.spelt_with(best),
            probability=round(probabilities[best], 4),
            found_probability=round(own, 4),
            verdict=verdict,
            antecedent=antecedent,
            key=key,
            source_span=candidate.sentence.source.original(candidate.source),
            target_span=candidate.sentence.target.original(candidate.word),
        )


def _line(row: int, placed: Placed) -> Line:
    source, target = ("" if x.is_markup else x.text for x in (placed.source, placed.target))
    place, starts = placed.target, placed.sentence.starts_document
    return Line(row, placed.order, place.line, place.id, place.time, starts, source, target)


def _context(items: list[_Item], number: int) -> list[_Item]:
    first = number
    while first > max(number - _EARLIER_SENTENCES, 0) and not items[first].starts_document:
        first -= 1
    return items[first : number + 1]


def _key(asked: _Asked) -> str:
    """A short sentence recurs with other antecedents, so the one before it counts too."""
    parts = [item.sentence.target.text for item in asked.context[-2:]]
    parts += [asked.candidate.sentence.source.text, str(asked.candidate.form[0])]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:KEY_LENGTH]
