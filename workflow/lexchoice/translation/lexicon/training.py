"""Training the lexicon on the word links and phrases of the training text."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lexchoice.config.translation import LexiconSettings
from lexchoice.corpus.side import Side
from lexchoice.storage import Array
from lexchoice.translation.bitext import Bitext
from lexchoice.translation.lexicon.examples import Examples
from lexchoice.translation.lexicon.network import Lexicon
from lexchoice.translation.recurrent import Course, seeded
from lexchoice.translation.text import WORD

_COURSE = Course(batch_tokens=800, learning_rate=0.008, weight_decay=0.05)
_ORDER_WEIGHT = 0.1
_HIDDEN, _HIDDEN_IF_SINGLE = 0.03, 0.25  # So it learns of unknown words, most from rare ones.
_LEAST_SAMPLED, _ALWAYS_SAMPLED = 0.05, 100  # A rare word's chance, and a frequent word's count.


def _vocabulary(side: Side, least: int) -> list[str]:
    return [side.words[n] for n in np.flatnonzero(np.bincount(side.tokens) >= least).tolist()]


def _word_loss(
    lexicon: Lexicon,
    meanings: Tensor,
    rows: Array,
    words: Array,
    counts: Array,
    random: np.random.Generator,
) -> Tensor:
    """A sampled softmax, over the batch's own words and a draw of the others."""
    chances = np.clip(counts / _ALWAYS_SAMPLED, _LEAST_SAMPLED, 1)
    sampled = random.random(len(counts)) < chances
    sampled[words] = True
    chances = 1 - (1 - chances) * np.exp(-counts * len(words) / counts.sum())
    columns = np.flatnonzero(sampled)
    bias = lexicon.words.bias[columns] - torch.as_tensor(np.log(chances[columns])).float()
    scores = torch.nn.functional.linear(meanings, lexicon.words.weight[columns], bias)
    return -scores.log_softmax(-1)[rows, (sampled.cumsum() - 1)[words]].sum()


def _order_loss(lexicon: Lexicon, states: Tensor, rows: Array, phrases: Array) -> Tensor:
    scores = lexicon.orientations(states, rows, rows + phrases[:, 0])
    return -scores.gather(2, torch.as_tensor(phrases[:, 1:, None]).long()).sum()


def train_lexicon(
    *,
    bitext: Path,
    tags: Path | None = None,
    lexicon: Path,
    settings: LexiconSettings,
    held_out: int,
    phrase_length: int,
    threads: int,
) -> None:
    """Stage: it never sees the `held_out` pairs, so that they can serve for tuning."""
    torch.set_flush_denormal(True)
    random, text = seeded(threads), Bitext.load(bitext, tags)
    text = text.selection(~text.held_out(held_out))
    sources = {name: _vocabulary(text.layers[name], 1) for name in [WORD, *settings.tags]}
    network = Lexicon(sources, _vocabulary(text.target, 2), settings.size)
    inputs = network.inputs(text.layers)
    words = Examples.of_words(text, network.outputs(text.target))
    phrases, classes = Examples.of_phrases(text, phrase_length), network.words.out_features
    counts = np.bincount(words.answers % classes, minlength=classes)
    hidden = _HIDDEN + _HIDDEN_IF_SINGLE / np.bincount(inputs[WORD])[inputs[WORD]]
    lengths = np.diff(text.source.line_starts).tolist()

    def loss_of(batch: list[int]) -> Tensor:
        places = text.source.line_starts[batch][:, None] + np.arange(lengths[batch[0]])
        seen = {name: layer[places] for name, layer in inputs.items()}
        seen[WORD] *= random.random(places.shape) > hidden[places]
        meanings, states = network(list(seen.values()))
        loss = _word_loss(network, meanings, *words.at(places.ravel()), counts, random)
        return loss + _ORDER_WEIGHT * _order_loss(network, states, *phrases.at(places.ravel()))

    _COURSE.train(network, loss_of, np.arange(len(lengths)), lengths, settings.epochs, random)
    network.save(lexicon)
