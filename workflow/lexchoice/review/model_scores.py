"""A model folder's probabilities, for the pronouns that it was trained to predict."""

from collections.abc import Iterable, Iterator, Sequence

from lexchoice.corpus import sentences as prepared_text
from lexchoice.corpus.tokens import token_span
from lexchoice.errors import InputError
from lexchoice.pronouns.agreement import among
from lexchoice.pronouns.extraction.placeholders import Example, Extractor, task_line
from lexchoice.pronouns.extraction.preparer import open_aligner, prepared
from lexchoice.pronouns.folder import PREPARATION
from lexchoice.pronouns.model import PronounModel
from lexchoice.pronouns.taskfile import Segment, build_corpus, parse_segment
from lexchoice.review.candidates import Candidate
from lexchoice.review.cleaning import Span
from lexchoice.review.language import Language, Paradigm, Thresholds
from lexchoice.review.sentences import Sentence

type Place = tuple[int, Span]  # A sentence's number, and a candidate's form.


class ModelScores:
    def __init__(self, model: PronounModel) -> None:
        if model.manifest.tagged:
            cause = (
                "this model was trained on lemmas, so it has never seen the inflected words of a "
                "translation; leave it out, or train one with `preparation: {target: inflected}`"
            )
            raise InputError(model.folder, None, cause)
        self._model, self._rules = model, model.preparation_rules()
        if not (fitted := model.manifest.review):
            cause = (
                "this model has no threshold for flags; give its pair's file `agreement`, and its "
                "config a labelled `dev` with such pronouns, and run that again"
            )
            raise InputError(model.folder, None, cause)
        self.languages, self.threshold = self._rules.languages, fitted.threshold
        self._agreement = fitted.agreement
        labels = Extractor(model.pair, self._rules).labels
        self._labels = {spelling: x for spelling, x in labels.items() if x in fitted.agreement}
        self._aligner = open_aligner(model.folder / PREPARATION)

    def language(self) -> Language:
        """For a pair without a data file. No gender is known, so they are given in any way."""
        if not self._rules.triggers:
            cause = "this model has no `triggers`; name a language's data file with --pair"
            raise InputError(self._model.folder, None, cause)
        first, *others = self._labels
        forms = Paradigm(
            forms={"masculine": [first], "feminine": others}, sources=self._rules.triggers
        )
        thresholds = Thresholds(flag=self.threshold, doubt=0.5)
        return Language(languages=self.languages, thresholds=thresholds, paradigms=[forms])

    def probabilities(
        self, text: Sequence[tuple[Sentence, bool]], candidates: Sequence[list[Candidate]]
    ) -> dict[Place, dict[str, float]]:
        """For each sentence, `text` also tells whether it begins a document."""
        raw = [
            prepared_text.Sentence(number, starts, x.source.text.split(), x.target.text.split())
            for number, (x, starts) in enumerate(text)
        ]
        ready = prepared(raw, self._model.folder / PREPARATION, self._rules, self._aligner)
        segments: list[tuple[Segment, bool]] = []
        asked: list[tuple[int, Candidate, str]] = []
        for words, tokens, own in zip(raw, ready, candidates, strict=True):
            examples = dict(self._examples(words, tokens, own))
            try:
                segment = parse_segment(task_line(tokens, list(examples)), self._model.pair)
            except ValueError:  # The text has a word such as REPLACE_1.
                continue
            segments.append((segment, words.starts_document or not segments))
            asked += [(words.line, candidate, x.label) for x, candidate in examples.items()]
        if not asked:
            return {}
        agreeing = list(map(self._model.pair.class_number, self._agreement))
        table = among(self._model.decide(build_corpus(segments, self._model.pair))[0], agreeing)
        return {
            (number, candidate.form): {
                candidate.found if name == label else name.lower(): probability
                for name, probability in zip(self._agreement, row, strict=True)
            }
            for (number, candidate, label), row in zip(
                asked, table[:, agreeing].tolist(), strict=True
            )
        }

    def _examples(
        self,
        words: prepared_text.Sentence,
        tokens: prepared_text.Sentence,
        candidates: list[Candidate],
    ) -> Iterator[tuple[Example, Candidate]]:
        if not candidates:
            return
        pronouns = [n for n, token in enumerate(tokens.target) if token.lower() in self._labels]
        targets = _by_start(words.target, tokens.target, pronouns)
        triggers = _by_start(words.source, tokens.source, tokens.triggers)
        for candidate in candidates:
            position, trigger = targets.get(candidate.form[0]), triggers.get(candidate.source[0])
            if position is not None and trigger is not None and candidate.found in self._labels:
                yield Example(position, True, trigger, self._labels[candidate.found]), candidate


def _by_start(words: list[str], tokens: list[str], numbers: Iterable[int]) -> dict[int, int]:
    return {token_span(words, tokens, number)[0]: number for number in numbers}
