"""Reviewing a translation as a stream, a chunk of sentences at a time."""

import hashlib
import itertools
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lexchoice.corpus.parallel import Placed
from lexchoice.review.candidates import Candidate, candidates_in
from lexchoice.review.findings import KEY_LENGTH, Antecedent, Finding, Line, Verdict
from lexchoice.review.judge import Judge, Judgement, Question
from lexchoice.review.language import Language
from lexchoice.review.sentences import Sentence, sentences_of

_EARLIER_SENTENCES = 24  # The furthest that an antecedent can be.
_CHUNK_SENTENCES, _CHUNK_CANDIDATES = 500, 128


class _SentenceOfLine(NamedTuple):
    line: Line
    sentence: Sentence
    starts_document: bool


class _Occurrence(NamedTuple):
    candidate: Candidate
    context: list[_SentenceOfLine]  # From the start of what can be seen, to its own sentence.


@dataclass(frozen=True)
class Reviewer:
    language: Language
    judge: Judge
    threshold: float | None = None
    accepted: Container[str] = frozenset()

    def review(self, text: Iterable[Placed]) -> Iterator[Line]:
        """Every line of the text, with its checked pronouns."""
        lines, items, candidates = deque[Line](), list[_SentenceOfLine](), list[list[Candidate]]()
        starts, waiting = True, 0
        for row, placed in enumerate(text):
            lines.append(line := _line(row, placed))
            starts |= line.starts_document
            for sentence in sentences_of(line.source, line.target):
                items.append(_SentenceOfLine(line, sentence, starts))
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

    def _add_findings(
        self, items: list[_SentenceOfLine], candidates: list[list[Candidate]]
    ) -> None:
        found = [
            _Occurrence(candidate, _context(items, number))
            for number, own in enumerate(candidates)
            for candidate in own
        ]
        are_pronouns = self.judge.are_pronouns([x.candidate for x in found])
        pronouns = list(itertools.compress(found, are_pronouns))
        questions = [
            Question(x.candidate, [item.sentence.target.text for item in x.context[:-1]])
            for x in pronouns
        ]
        judgements = self.judge.judge(questions, self.language)
        for each, judgement in zip(pronouns, judgements, strict=True):
            each.context[-1].line.findings.append(self._finding(each, judgement))

    def _finding(self, pronoun: _Occurrence, judgement: Judgement) -> Finding:
        threshold = self.language.thresholds.flag if self.threshold is None else self.threshold
        candidate, probabilities = pronoun.candidate, judgement.probabilities
        best, key = max(probabilities, key=probabilities.__getitem__), _key(pronoun)
        own, antecedent = probabilities[candidate.found], None
        verdict: Verdict = "passed"
        if own < min(probabilities[best], max(threshold, self.language.thresholds.doubt)):
            verdict = "flagged" if own < threshold else "doubtful"
            verdict = "accepted" if key in self.accepted else verdict
        gender = candidate.paradigm.genders.get(best)
        if gender and (word := judgement.antecedents.get(gender)):
            line, sentence, _ = pronoun.context[-1 - word.back]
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


def _context(items: list[_SentenceOfLine], number: int) -> list[_SentenceOfLine]:
    first = number
    while first > max(number - _EARLIER_SENTENCES, 0) and not items[first].starts_document:
        first -= 1
    return items[first : number + 1]


def _key(pronoun: _Occurrence) -> str:
    """A short sentence recurs with other antecedents, so the one before it counts too."""
    parts = [item.sentence.target.text for item in pronoun.context[-2:]]
    parts += [pronoun.candidate.sentence.source.text, str(pronoun.candidate.form[0])]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:KEY_LENGTH]
