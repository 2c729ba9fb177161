"""Training the encoder-decoder on the target words, the word links and the phrases' order."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, embedding

from lexchoice.config.translation import HeldOut, NeuralSettings
from lexchoice.storage import Array
from lexchoice.trainer import Trainer, make_repeatable
from lexchoice.translation.networks import adam, trapezoid
from lexchoice.translation.neural.layers import HEADS, attention_bias
from lexchoice.translation.neural.lexical import UNKNOWN
from lexchoice.translation.neural.lexical_loss import (
    LexicalExamples,
    Sample,
    order_loss,
    vocabulary,
)
from lexchoice.translation.neural.muon import Muon
from lexchoice.translation.neural.network import EncoderDecoder, Prefixes
from lexchoice.translation.neural.packing import PADDING, Grid, Packer, Rows
from lexchoice.translation.phrases.extraction import UNLINKED, reach
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.preparation import WORD

_ADAM_RATE, _MUON_RATE, _WEIGHT_DECAY = 0.008, 0.005, 0.1
_HIDDEN_TARGET = 0.1
_SMOOTHING = 0.05
_LINK_WEIGHT, _LEXICON_WEIGHT, _ORDER_WEIGHT = 0.3, 0.5, 0.25
_PHRASES_IN_A_BATCH, _COLUMN_STEP = 512, 64
_IGNORED = -100  # By PyTorch's loss.


class _Loss:
    def __init__(
        self, network: EncoderDecoder, text: Bitext, phrase_length: int, rng: np.random.Generator
    ) -> None:
        self._network, self._text, self._rng = network, text, rng
        self._examples = LexicalExamples(network, text, phrase_length)
        self._counts = np.bincount(self._examples.outputs, minlength=network.edge + 1)
        self._counts[network.edge] = len(text.target)
        self._linked = reach(text.links[:, ::-1], len(text.target.tokens))[0]
        self.packer, self.dtype = Packer(text), network.fast_precision()
        shares = (self._counts + 1) / self._counts.sum()
        network.next_bias.data = torch.as_tensor(np.log(shares)).float()

    def __call__(self, rows: Rows) -> Tensor:
        network, (source, target) = self._network, self.packer.grids(rows)
        places = self._text.source.line_starts[source.lines.clip(0)] + source.places
        backward, tokens = self._read_either_way(target)
        words = np.where(tokens == PADDING, network.edge, self._examples.outputs[tokens])
        present = np.append(words[target.lines != PADDING], UNKNOWN)
        sample = Sample.of(present, self._counts, self._rng, _COLUMN_STEP)
        with torch.autocast("cpu", self.dtype, enabled=self.dtype != torch.float32):
            inputs = self._examples.inputs_at(places, self._rng)
            encoded = network.encoded(inputs, *source, self.dtype)
            weights = embedding(torch.as_tensor(sample.columns), network.words.weight)
            last = embedding(torch.as_tensor(sample.places[self._shown(words, target)]), weights)
            prefixes = self._prefixes(last.to(self.dtype), backward, source, target)
            states, attention = network.decoded(encoded, prefixes)
            scores = sample.scores(states, weights, network.next_bias)
            answers = np.where(target.lines == PADDING, _IGNORED, sample.places[words])
            links = self._linked_positions(tokens, places, source)
            loss = _summed_loss(scores, answers, _SMOOTHING)
            loss = loss + _LINK_WEIGHT * _summed_loss(attention[::HEADS], links, 0)
            loss = loss + self._lexical_loss(encoded.flatten(0, 1), places, source, sample, weights)
        return loss / int(places.size)

    def _read_either_way(self, target: Grid) -> tuple[Array, Array]:
        """Whether each position's line is read backward, and its token in the text, or PADDING."""
        lines, numbers = np.unique(target.lines, return_inverse=True)
        backward = (self._rng.random(len(lines)) < 0.5)[numbers]
        starts, ends = (self._text.target.line_starts[target.lines.clip(0) + n] for n in (0, 1))
        tokens = np.where(backward, ends - 1 - target.places, starts + target.places)
        is_word = (target.lines != PADDING) & (target.places < ends - starts)
        return backward, np.where(is_word, tokens, PADDING)

    def _shown(self, words: Array, target: Grid) -> Array:
        """The word before each. Hiding some makes the decoder heed the source."""
        hidden = self._rng.random(words.shape) < _HIDDEN_TARGET
        before = np.where(hidden, UNKNOWN, np.roll(words, 1, axis=1))
        return np.where(target.places == 0, self._network.edge, before)

    def _prefixes(self, last: Tensor, backward: Array, source: Grid, target: Grid) -> Prefixes:
        lines, lengths = map(torch.as_tensor, target)
        earlier = (lines[:, :, None] == lines[:, None]).tril()
        own_source = lines[:, :, None] == torch.as_tensor(source.lines)[:, None]
        return Prefixes(
            last=last,
            before=last.roll(1, 1) * (lengths > 0)[..., None],
            lengths=lengths,
            backward=torch.as_tensor(backward),
            bias=attention_bias(earlier, self.dtype, torch.arange(self.packer.width)),
            source_bias=attention_bias(own_source, self.dtype),
        )

    def _linked_positions(self, tokens: Array, places: Array, source: Grid) -> Array:
        """Where in its row each target word's source word is. One head learns to look there."""
        linked = np.where(tokens == PADDING, UNLINKED, self._linked[tokens])
        hits = (linked[:, :, None] == places[:, None]) & (source.lines != PADDING)[:, None]
        return np.where(hits.any(axis=2), hits.argmax(axis=2), _IGNORED)

    def _lexical_loss(
        self, encoded: Tensor, places: Array, source: Grid, sample: Sample, weights: Tensor
    ) -> Tensor:
        network, filled = self._network, np.flatnonzero(source.lines != PADDING)
        rows, words = self._examples.words.at(places.ravel()[filled])
        scores = sample.scores(network.meanings(encoded), weights, network.words.bias)
        cells = torch.as_tensor(filled[rows] * len(sample.columns) + sample.places[words])
        loss = -_LEXICON_WEIGHT * scores.log_softmax(-1).flatten()[cells].float().sum()
        rows, phrases = self._examples.phrases.at(places.ravel()[filled])
        if not len(rows):
            return loss
        drawn = self._rng.integers(len(rows), size=min(_PHRASES_IN_A_BATCH, places.size // 4))
        order = order_loss(network, encoded, filled[rows[drawn]], phrases[drawn])
        return loss + _ORDER_WEIGHT * order


def _summed_loss(scores: Tensor, answers: Array, smoothing: float) -> Tensor:
    wanted = torch.as_tensor(answers).flatten().long()
    return cross_entropy(scores.flatten(0, 1), wanted, reduction="sum", label_smoothing=smoothing)


def train_neural(
    *,
    bitext: Path,
    tags: Path | None = None,
    neural: Path,
    settings: NeuralSettings,
    held_out: HeldOut,
    phrase_length: int,
    seed: int,
    checkpoint: Path,
    threads: int,
) -> None:
    """Stage: it never sees the `held_out` pairs, so that they can serve for tuning."""
    torch.set_flush_denormal(True)
    make_repeatable(threads, seed)
    rng, text = np.random.default_rng(seed), Bitext.load(bitext, tags)
    text = text.selection(~text.held_out(held_out))
    sources = {name: vocabulary(text.layers[name], 1) for name in [WORD, *settings.tags]}
    counts = np.bincount(text.target.tokens)
    targets = sorted(vocabulary(text.target, 2), key=lambda x: -counts[text.target.numbers[x]])
    network = EncoderDecoder(sources, targets, settings.size)
    loss = _Loss(network, text, phrase_length, rng)
    matrices, others = list[torch.nn.Parameter](), list[torch.nn.Parameter]()
    for name, weight in network.named_parameters():
        is_table = name.startswith(("layers.", "places.", "words.", "order."))
        (others if is_table or weight.dim() < 2 else matrices).append(weight)
    optimisers = [
        adam(others, _ADAM_RATE, _WEIGHT_DECAY),
        Muon(matrices, _MUON_RATE, _WEIGHT_DECAY, loss.dtype),
    ]
    epochs = [loss.packer.epoch(rng) for _ in range(settings.epochs)]
    Trainer(network, optimisers, trapezoid(epochs), rng).train_epochs(epochs, loss, checkpoint)
    network.save(neural)
