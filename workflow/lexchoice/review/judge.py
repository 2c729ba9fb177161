"""The encoder's verdict on candidates: article or pronoun, which gender, and which antecedent."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from lexchoice.review.candidates import Candidate, word_around
from lexchoice.review.cleaning import Span
from lexchoice.review.language import GENDERS, Gender, Language
from lexchoice.review.network import Distributions, ReviewNetwork
from lexchoice.review.pretrained import pretrained_folder, read_shape
from lexchoice.review.windows import Window, Windows
from lexchoice.storage import read_arrays

_BATCH, _REMEMBERED = 16, 2000
_TEMPERATURE = 1.25  # Without it, the probabilities were too sure on development data.
_SETTLED_ODDS = 200
_LEAST_SUPPORT = 0.02  # A noun that is less likely is not named as the antecedent.


class Question(NamedTuple):
    candidate: Candidate
    earlier: Sequence[str]  # The translation's sentences before the candidate's.


class Word(NamedTuple):
    back: int  # Sentences before the pronoun's.
    span: Span


class Judgement(NamedTuple):
    probabilities: dict[str, float]  # Of one form for each gender, among them the written one.
    antecedents: dict[Gender, Word]  # If the pronoun were to have that gender.


class Judge:
    def __init__(self, weights: Path, device: str) -> None:
        shape = read_shape(weights)
        self._network = ReviewNetwork(pretrained_folder(shape), shape, device, read_arrays(weights))
        self._windows = Windows(self._network.tokeniser)
        # Translations of one source often have the same words around a pronoun.
        self._cached: dict[tuple[object, ...], Distributions] = {}

    def _states(self, windows: Sequence[Window]) -> Iterator[tuple[int, Tensor]]:
        """With each window's number, since those of one length are read together."""
        order = sorted(range(len(windows)), key=lambda number: len(windows[number].ids))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            yield from zip(batch, self._network.states([windows[n] for n in batch]), strict=True)

    @torch.inference_mode()
    def are_pronouns(self, candidates: Sequence[Candidate]) -> list[bool]:
        answers = [True] * len(candidates)
        unsure = [n for n, candidate in enumerate(candidates) if candidate.paradigm.like_articles]
        for number, states in self._states([self._windows.nearby(candidates[n]) for n in unsure]):
            answers[unsure[number]] = bool(self._network.pronoun_odds(states) > 0)
        return answers

    @torch.inference_mode()
    def judge(self, questions: Sequence[Question], language: Language) -> list[Judgement]:
        windows = [
            self._windows.around(candidate, earlier, brief=_is_settled(candidate, language))
            for candidate, earlier in questions
        ]
        keys = [
            (*x.ids, *y.candidate.paradigm.scored_words)
            for x, y in zip(windows, questions, strict=True)
        ]
        if len(self._cached) > _REMEMBERED:
            self._cached.clear()
        new = list({key: n for n, key in enumerate(keys) if key not in self._cached}.values())
        for number, states in self._states([windows[n] for n in new]):
            paradigm = questions[new[number]].candidate.paradigm
            self._cached[keys[new[number]]] = self._network.distributions(states, paradigm)
        return [
            Judgement(
                _probabilities(self._cached[key], question.candidate, language),
                _antecedents(self._cached[key], question, window, language),
            )
            for key, question, window in zip(keys, questions, windows, strict=True)
        ]


def _is_settled(candidate: Candidate, language: Language) -> bool:
    """Whether it has the gender of its source word, so that little context is needed."""
    return language.source_genders.get(candidate.source_word) == candidate.gender


def _probabilities(
    logs: Distributions, candidate: Candidate, language: Language
) -> dict[str, float]:
    """The geometric mean of two opinions: the place's own, and that of its likely antecedents."""
    paradigm = candidate.paradigm
    own = dict(zip(paradigm.genders, logs.forms.exp().tolist(), strict=True))
    of_nouns = (logs.antecedents.exp() @ logs.genders.exp()).tolist()
    scores = {}
    for gender, forms in paradigm.forms.items():
        direct = sum(own[form] for form in forms)
        pointed = of_nouns[GENDERS.index(gender)] + float(logs.none.exp()) * direct
        form = candidate.found if candidate.found in forms else max(forms, key=own.__getitem__)
        scores[form] = language.odds.get(gender, 1) * (direct * pointed) ** (0.5 / _TEMPERATURE)
    if _is_settled(candidate, language):
        scores[candidate.found] *= _SETTLED_ODDS
    return {form: score / sum(scores.values()) for form, score in scores.items()}


def _antecedents(
    logs: Distributions, question: Question, window: Window, language: Language
) -> dict[Gender, Word]:
    sentences = [question.candidate.sentence.target.text, *reversed(question.earlier)]
    joint = (logs.antecedents[:, None] + logs.genders).exp().tolist()
    support: dict[Gender, dict[Word, float]] = defaultdict(lambda: defaultdict(float))
    for (back, letter), own in zip(window.places, joint, strict=True):
        span = word_around(sentences[back], letter)
        written = sentences[back][slice(*span)].lower()
        if len(written) > 1 and span[1] > letter and written not in language.no_nouns:
            for gender, probability in zip(GENDERS, own, strict=True):
                support[gender][Word(back, span)] += probability
    best = {gender: max(words, key=words.__getitem__) for gender, words in support.items()}
    return {gender: word for gender, word in best.items() if support[gender][word] > _LEAST_SUPPORT}
