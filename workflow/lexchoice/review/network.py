"""The pretrained encoder, with the few weights that make it follow a pronoun to its antecedent."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from lexchoice.encoder.lora import LoraAdapter, assign_weights
from lexchoice.encoder.opening import open_stack
from lexchoice.encoder.stack import Texts
from lexchoice.review.language import GENDERS, Paradigm
from lexchoice.review.pretrained import Shape
from lexchoice.review.windows import Window
from lexchoice.storage import Array

_POINTER_WIDTH = 64
_PACE = 0.3  # The heads' input is large, so they must learn more slowly than the rest.


class Distributions(NamedTuple):
    """Log probabilities, for one window."""

    forms: Tensor  # Of each form of the paradigm.
    antecedents: Tensor  # That each token before the pronoun is in its antecedent.
    none: Tensor  # That it has none.
    genders: Tensor  # For each of those tokens, of each gender that it may have as a noun.


def _scaled(states: Tensor) -> Tensor:
    return nn.functional.layer_norm(states, states.shape[-1:]) * _PACE


class ReviewNetwork(nn.Module):
    """Its parameters are the weights that tuning changes. None belongs to one language."""

    def __init__(
        self, pretrained: Path, shape: Shape, device: str, final: dict[str, Array] | None = None
    ) -> None:
        """`final` weights are merged into the pretrained ones, for prediction."""
        super().__init__()
        self._stack = stack = open_stack(pretrained, device)
        self.tokeniser, self._device = stack.tokeniser, device
        self._vocabulary: dict[str, tuple[Tensor, Tensor]] = {}
        adapters = [LoraAdapter(*sizes, shape.rank) for sizes in stack.shapes(shape.layers)]
        self.changes = nn.ModuleList(adapters)  # As stored weights name them.
        self.gender = nn.Linear(stack.width, len(GENDERS))
        self.noun = nn.Linear(stack.width, len(GENDERS) + 1)  # And how likely it is one.
        self.none = nn.Linear(stack.width, 1)
        self.pronoun = nn.Linear(stack.width, 1)
        self.query = nn.Linear(stack.width, _POINTER_WIDTH)
        self.key = nn.Linear(stack.width, _POINTER_WIDTH)
        for head in (self.gender, self.noun, self.none, self.pronoun, self.query):
            nn.init.zeros_(head.weight)
            nn.init.zeros_(head.bias)
        self.to(device)
        if final:
            assign_weights(self, final)
        stack.load(adapters, merged=bool(final))

    def states(self, windows: Sequence[Window]) -> Sequence[Tensor]:
        """For each window, those of its `places` and then that of its mask."""
        ids = torch.tensor([number for window in windows for number in window.ids])
        lengths = [len(window.ids) for window in windows]
        wanted = [
            start + place
            for start, window in zip(itertools.accumulate([0, *lengths]), windows, strict=False)
            for place in range(window.mask - len(window.places), window.mask + 1)
        ]
        texts = Texts(ids, torch.zeros_like(ids), lengths)
        states = self._stack.states(texts, torch.tensor(wanted, device=self._device), lambda x: x)
        return torch.split(states, [len(window.places) + 1 for window in windows])

    def _logits(self, state: Tensor, words: Sequence[str]) -> Tensor:
        """By the pretrained vocabulary, of each word in all of its spellings."""
        for word in words:
            if word not in self._vocabulary:
                rows, offsets = self._stack.vocabulary(self.tokeniser.first_tokens([word]))
                self._vocabulary[word] = rows.to(self._device), offsets.to(self._device)
        known = [self._vocabulary[word] for word in words]
        return torch.stack([(rows @ state + offsets).logsumexp(0) for rows, offsets in known])

    def pronoun_odds(self, states: Tensor) -> Tensor:
        """The log odds that the word of a `nearby` window is a pronoun, and no article."""
        odds: Tensor = self.pronoun(_scaled(states[-1]))[0]
        return odds

    def distributions(self, states: Tensor, paradigm: Paradigm) -> Distributions:
        scaled = _scaled(states)
        tokens, mask = scaled[:-1], scaled[-1]
        corrections = self.gender(mask * _PACE)[paradigm.gender_numbers]
        forms = self._logits(states[-1], paradigm.scored_words) + corrections
        nouns = self.noun(tokens)
        pointed = self.key(tokens) @ self.query(mask) + nouns[:, -1]
        pointer = torch.cat([pointed, self.none(mask)]).log_softmax(0)
        genders = nouns[:, :-1].log_softmax(1)
        return Distributions(forms.log_softmax(0), pointer[:-1], pointer[-1], genders)
