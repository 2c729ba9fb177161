"""Reviewing a translation as a stream, a chunk of lines at a time."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lexchoice.corpus.parallel import ParallelText, Placed
from lexchoice.corpus.sentences import Sentence
from lexchoice.corpus.tokens import token_span
from lexchoice.errors import InputError
from lexchoice.pronouns.extraction.placeholders import Example, task_line
from lexchoice.pronouns.extraction.preparer import open_aligner, prepared
from lexchoice.pronouns.folder import PREPARATION
from lexchoice.pronouns.member_kinds import ENCODER
from lexchoice.pronouns.model import PronounModel
from lexchoice.pronouns.review.agreement import among
from lexchoice.pronouns.review.selection import Selector
from lexchoice.pronouns.taskfile import Segment, build_corpus, parse_segment
from lexchoice.storage import Array

_CHUNK_LINES = 500
_NOISE = 0.02  # Translation probabilities well below this say nothing.
_CARRIED_TOKENS = 200  # The longest context that the config allows the encoder.


@dataclass(frozen=True)
class Finding:
    """A checked pronoun. The probabilities are among the pronouns that differ in agreement."""

    found: str
    suggested: str
    probability: float  # Of the suggestion.
    found_probability: float
    flagged: bool
    source_span: tuple[int, int]  # Characters of the line's `source`,
    target_span: tuple[int, int]  # and of its `target`.


@dataclass(frozen=True)
class Line:
    """The user's text, with single spaces."""

    order: int  # The same in each translation of a source.
    number: int  # Of the line in the translation's file.
    id: str
    time: tuple[int, int] | None
    starts_document: bool
    source: str
    target: str
    findings: list[Finding]


class _Row(NamedTuple):
    placed: Placed
    tokens: Sentence
    examples: list[Example]
    segment: Segment

    @property
    def raw(self) -> Sentence:
        return self.placed.sentence


class Reviewer:
    def __init__(self, model: PronounModel, threshold: float | None = None) -> None:
        if model.manifest.tagged:
            cause = (
                "this model was trained on lemmas, so it has never seen the inflected words of a "
                "translation; train one with `preparation: {target: inflected}`, as the bundled "
                "config `review` does"
            )
            raise InputError(model.folder, None, cause)
        self._model, self._rules = model, model.preparation_rules()
        if not (fitted := model.manifest.review):
            cause = (
                "this model has no threshold for flags; give its pair's file `agreement`, and its "
                "config a labelled `dev` with such pronouns, and run that again"
            )
            raise InputError(model.folder, None, cause)
        self._agreeing = list(map(model.pair.class_number, fitted.agreement))
        self._threshold: float = fitted.threshold if threshold is None else threshold
        self._aligner = open_aligner(model.folder / PREPARATION)
        # Only a pretrained member knows the source words that are not triggers.
        pretrained = any(member.kind == ENCODER for member in model.manifest.members)
        self._selector = Selector(
            model.pair, self._rules, fitted.agreement, only_triggers=not pretrained
        )

    def review(self, text: ParallelText) -> Iterator[Line]:
        """Every line of the text, with its checked pronouns."""
        rows = self._rows(text)
        carried: list[_Row] = []
        while chunk := list(itertools.islice(rows, _CHUNK_LINES)):
            yield from self._reviewed(carried, chunk)
            carried = _tail([*carried, *chunk])

    def _rows(self, text: ParallelText) -> Iterator[_Row]:
        model, (places, others) = self._model, itertools.tee(text.placed())
        sentences = (placed.sentence for placed in others)
        ready = prepared(sentences, model.folder / PREPARATION, self._rules, self._aligner)
        for placed, tokens in zip(places, ready, strict=True):
            examples = self._selector.examples(tokens)
            try:
                segment = parse_segment(task_line(tokens, examples), model.pair)
            except ValueError as error:
                raise InputError(text.target, placed.target.line, str(error)) from None
            yield _Row(placed, tokens, examples, segment)

    def _reviewed(self, carried: list[_Row], chunk: list[_Row]) -> Iterator[Line]:
        """The carried rows are only context."""
        rows, earlier = [*carried, *chunk], sum(len(row.examples) for row in carried)
        table = np.zeros((0, 0))
        if any(row.examples for row in chunk):
            segments = ((row.segment, row is rows[0] or row.raw.starts_document) for row in rows)
            corpus = build_corpus(segments, self._model.pair)
            table = self._model.decide(corpus)[0]
        numbers = itertools.count(earlier)
        for row in chunk:
            findings = [
                self._finding(row, example, table[number])
                for example, number in zip(row.examples, numbers, strict=False)
            ]
            source, target = " ".join(row.raw.source), " ".join(row.raw.target)
            place, starts = row.placed.target, row.raw.starts_document
            yield Line(
                row.placed.order, place.line, place.id, place.time, starts, source, target, findings
            )

    def _finding(self, row: _Row, example: Example, posteriors: Array) -> Finding:
        pair, word = self._model.pair, row.tokens.source[example.trigger]
        if example.trigger not in row.tokens.triggers:
            # Tuning saw only triggers, and so never learnt that a word such as `she` settles it.
            literal = [self._aligner.translation_probability(word, c) for c in pair.classes]
            posteriors = posteriors * np.add(literal, _NOISE)
        posteriors = among(posteriors[None], self._agreeing)[0]
        best = int(posteriors.argmax())
        own = float(posteriors[pair.class_number(example.label)])
        return Finding(
            found=example.label,
            suggested=pair.classes[best],
            probability=round(float(posteriors[best]), 4),
            found_probability=round(own, 4),
            flagged=own < min(self._threshold, float(posteriors[best])),
            source_span=token_span(row.raw.source, row.tokens.source, example.trigger),
            target_span=token_span(row.raw.target, row.tokens.target, example.position),
        )


def side_by_side(reviews: Sequence[Iterator[Line]]) -> Iterator[list[Line]]:
    """A line of each translation of one source. A translation that skips it gets an empty one."""
    waiting = [next(review, None) for review in reviews]
    while present := [line for line in waiting if line]:
        # Cues that are cut differently may begin together and end apart.
        first = min(present, key=lambda line: (line.order, -len(line.source)))
        row = []
        for number, line in enumerate(waiting):
            if line and line.order == first.order:
                row.append(line)
                waiting[number] = next(reviews[number], None)
            else:
                row.append(replace(first, target="", findings=[]))
        yield row


def _tail(rows: list[_Row]) -> list[_Row]:
    """The last rows, as far back as a model reads."""
    start, sizes = len(rows), np.zeros(2)
    while start > max(len(rows) - _CHUNK_LINES, 0) and sizes.min() < _CARRIED_TOKENS:
        start -= 1
        sizes += len(rows[start].tokens.source), len(rows[start].tokens.target)
    return rows[start:]
