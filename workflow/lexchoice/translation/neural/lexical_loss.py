"""What a network learns of a training text's words and phrases, and the losses for that."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from lexchoice.corpus.side import Side
from lexchoice.storage import Array
from lexchoice.translation.neural.labels import Labels
from lexchoice.translation.neural.lexical import LexicalNetwork
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.preparation import WORD

_HIDDEN = 0.03  # A frequent source word's chance to be shown as unknown.
_HIDDEN_IF_SINGLE = 0.25  # So it learns of unknown words, most from rare ones.
_LEAST_SAMPLED, _ALWAYS_SAMPLED = 0.05, 100  # A rare word's chance, and a frequent word's count.


def vocabulary(side: Side, least: int) -> list[str]:
    return [side.words[n] for n in np.flatnonzero(np.bincount(side.tokens) >= least).tolist()]


class Sample(NamedTuple):
    """The classes of a sampled softmax."""

    columns: Array
    places: Array  # Each class's column.
    correction: Tensor  # For each column, the log of its chance to be there.

    @classmethod
    def of(cls, words: Array, counts: Array, rng: np.random.Generator, multiple: int) -> Sample:
        """A batch's own words and a draw of the others, filled up to a `multiple`."""
        chances = np.clip(counts / _ALWAYS_SAMPLED, _LEAST_SAMPLED, 1)
        sampled = rng.random(len(counts)) < chances
        sampled[words] = True
        if lacking := -sampled.sum() % multiple:
            sampled[rng.permutation(np.flatnonzero(~sampled))[:lacking]] = True
        chances = 1 - (1 - chances) * np.exp(-counts * len(words) / counts.sum())
        columns = np.flatnonzero(sampled)
        return cls(columns, sampled.cumsum() - 1, torch.as_tensor(np.log(chances[columns])).float())

    def scores(self, states: Tensor, weights: Tensor, biases: Tensor) -> Tensor:
        """`weights` are those of the columns, and `biases` those of all classes."""
        return torch.nn.functional.linear(states, weights, biases[self.columns] - self.correction)


class LexicalExamples:
    def __init__(self, network: LexicalNetwork, text: Bitext, phrase_length: int) -> None:
        self._inputs = network.inputs(text.layers)
        self.outputs = network.outputs(text.target)
        self.words = Labels.of_words(text, self.outputs)
        self.phrases = Labels.of_phrases(text, phrase_length)
        words = self._inputs[WORD]
        self._hidden = _HIDDEN + _HIDDEN_IF_SINGLE / np.bincount(words)[words]

    def inputs_at(self, places: Array, rng: np.random.Generator) -> list[Array]:
        seen = {name: layer[places] for name, layer in self._inputs.items()}
        seen[WORD] *= rng.random(places.shape) > self._hidden[places]
        return list(seen.values())


def order_loss(network: LexicalNetwork, states: Tensor, rows: Array, phrases: Array) -> Tensor:
    scores = network.orientations(states, rows, rows + phrases[:, 0])
    return -scores.gather(2, torch.as_tensor(phrases[:, 1:, None]).long()).float().sum()
