"""Training the lexicon on the word links and phrases of the training text."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lexchoice.config.translation import HeldOut, LexiconSettings
from lexchoice.translation.bitext import Bitext
from lexchoice.translation.course import Course, adam, seeded, shuffled_batches
from lexchoice.translation.lexicon.lessons import Lessons, Sample, order_loss, vocabulary
from lexchoice.translation.lexicon.lstm import Lexicon
from lexchoice.translation.text import WORD

_BATCH_TOKENS, _RATE, _WEIGHT_DECAY = 800, 0.008, 0.05
_ORDER_WEIGHT = 0.1
_HIDDEN = 0.03


def train_lexicon(
    *,
    bitext: Path,
    tags: Path | None = None,
    lexicon: Path,
    settings: LexiconSettings,
    held_out: HeldOut,
    phrase_length: int,
    checkpoint: Path,
    threads: int,
) -> None:
    """Stage: it never sees the `held_out` pairs, so that they can serve for tuning."""
    torch.set_flush_denormal(True)
    random, text = seeded(threads), Bitext.load(bitext, tags)
    text = text.selection(~text.held_out(held_out))
    sources = {name: vocabulary(text.layers[name], 1) for name in [WORD, *settings.tags]}
    network = Lexicon(sources, vocabulary(text.target, 2), settings.size)
    lessons, classes = Lessons(network, text, phrase_length, _HIDDEN), network.words.out_features
    counts = np.bincount(lessons.words.answers % classes, minlength=classes)
    lines, lengths = np.arange(len(text.source)), np.diff(text.source.line_starts).tolist()

    def loss_of(batch: list[int]) -> Tensor:
        places = text.source.line_starts[batch][:, None] + np.arange(lengths[batch[0]])
        meanings, states = network(lessons.inputs_at(places, random))
        rows, words = lessons.words.at(places.ravel())
        sample = Sample.of(words, counts, random)
        scores = sample.scores(meanings, network.words.weight[sample.columns], network.words.bias)
        loss = -scores.log_softmax(-1)[rows, sample.places[words]].sum()
        order = order_loss(network, states, *lessons.phrases.at(places.ravel()))
        return (loss + _ORDER_WEIGHT * order) / _BATCH_TOKENS

    epochs = [
        shuffled_batches(lines, lengths, _BATCH_TOKENS, random) for _ in range(settings.epochs)
    ]
    optimiser = adam([*network.parameters()], _RATE, _WEIGHT_DECAY)
    Course(network, [optimiser], random, checkpoint).train(epochs, loss_of)
    network.save(lexicon)
