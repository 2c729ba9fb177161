"""The probability of a target word, given the source sentence and the target words so far."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from lexchoice.devices import CPU
from lexchoice.encoder.precision import precision_for
from lexchoice.storage import Array
from lexchoice.translation.neural.layers import (
    DecoderLayer,
    Dropout,
    EncoderLayer,
    attention_bias,
    linear,
)
from lexchoice.translation.neural.lexical import LexicalNetwork
from lexchoice.translation.text.preparation import WORD

_LAYERS = 2
_PLACES = 64  # Later tokens share the last one's embedding.
_SOURCE_SCALE, _TARGET_SCALE = 4, 8  # Small embeddings, scaled up, learn faster.
_TAG_SCALE = 0.3


class Prefixes(NamedTuple):
    """Target words so far, by rows and positions. Each position stands for one prefix."""

    last: Tensor  # The embedding of its last word,
    before: Tensor  # and of the one before, or zeros.
    lengths: Tensor
    backward: Tensor  # Whether it starts at the sentence's end.
    bias: Tensor  # For the attention to its own earlier positions,
    source_bias: Tensor  # and to its source.


class EncoderDecoder(LexicalNetwork):
    """`targets` are in order of falling frequency."""

    def __init__(self, sources: dict[str, list[str]], targets: list[str], size: int) -> None:
        super().__init__(sources, targets, size)
        self.size, self.edge = size, len(targets) + 1  # The class that starts and ends a sentence.
        self.neighbours, self.bigrams = linear(3 * size, size), linear(2 * size, size)
        self.places, self.dropout = nn.Embedding(3 * _PLACES, size), Dropout()
        self.encoder = nn.ModuleList(EncoderLayer(size) for _ in range(_LAYERS))
        self.decoder = nn.ModuleList(DecoderLayer(size) for _ in range(_LAYERS))
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(size), nn.LayerNorm(size)
        self.meanings = nn.Sequential(linear(size, size), nn.LayerNorm(size), Dropout())
        # One matrix embeds the target words, and predicts them for the lexicon and the decoder.
        self.words = nn.Linear(size, len(targets) + 2)
        self.next_bias = nn.Parameter(torch.zeros(len(targets) + 2))
        self.first, self.last = nn.Linear(size, size), nn.Linear(size, size)
        self.order = nn.Linear(size, 6)
        for weight in (self.places.weight, self.words.weight):
            nn.init.normal_(weight, std=0.05)
        for name, weight in zip(self._sources, self.layers.parameters(), strict=True):
            weight.data *= 1 if name == WORD else _TAG_SCALE

    def fast_precision(self) -> torch.dtype:
        return precision_for(CPU, 2 * self.size, kernels=1024)  # They are small, and many.

    def encoded(
        self, inputs: list[Array], sentences: Array, places: Array, dtype: torch.dtype
    ) -> Tensor:
        """By rows and positions. A row may hold several `sentences`, which are told by numbers."""
        numbers = torch.as_tensor(sentences)
        tokens = self.dropout((self.embedded(inputs) * _SOURCE_SCALE).to(dtype))
        together = (numbers[:, 1:] == numbers[:, :-1])[..., None]
        left = nn.functional.pad(tokens[:, :-1] * together, (0, 0, 1, 0))
        right = nn.functional.pad(tokens[:, 1:] * together, (0, 0, 0, 1))
        states = tokens + self.neighbours(torch.cat([left, tokens, right], -1)).relu()
        states = states + self._places(torch.as_tensor(places), 0).to(dtype)
        seen = numbers[:, :, None] == numbers[:, None]
        bias = attention_bias(seen, dtype, torch.arange(numbers.shape[1]))
        for layer in self.encoder:
            states = layer(states, bias)
        normed: Tensor = self.encoder_norm(states)
        return normed

    def _places(self, places: Tensor, kind: Tensor | int) -> Tensor:
        found: Tensor = self.places(places.clamp(max=_PLACES - 1) + kind * _PLACES)
        return found * _SOURCE_SCALE

    def forward(self, inputs: list[Array]) -> tuple[Tensor, Tensor]:
        rows, places = np.meshgrid(*map(np.arange, inputs[0].shape), indexing="ij")
        states = self.encoded(inputs, rows, places, self.next_bias.dtype).flatten(0, 1)
        return self.meanings(states), states

    def decoded(self, source: Tensor, prefixes: Prefixes) -> tuple[Tensor, Tensor]:
        """The states that predict the next words, and the last layer's attention scores."""
        last = self.dropout(prefixes.last * _TARGET_SCALE)
        both = torch.cat([last, prefixes.before * _TARGET_SCALE], -1)
        places = self._places(prefixes.lengths, 1 + prefixes.backward).to(last.dtype)
        states = last + self.bigrams(both).relu() + places
        for layer in self.decoder:
            states, scores = layer(states, prefixes.bias, source, prefixes.source_bias)
        return self.dropout(self.decoder_norm(states)), scores
