"""Training a network one epoch at a time, from the epoch before."""

import logging
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lexchoice.config.pronouns import Cnn, NetworkSettings
from lexchoice.devices import CPU
from lexchoice.errors import LexchoiceError
from lexchoice.progress import tracked
from lexchoice.pronouns.cnn.areas import context_areas
from lexchoice.pronouns.cnn.backward import backward
from lexchoice.pronouns.cnn.forward import distinct, forward
from lexchoice.pronouns.cnn.network import Architecture, PronounCnn
from lexchoice.pronouns.cnn.optimiser import Optimiser
from lexchoice.pronouns.cnn.updates import LazyUpdates
from lexchoice.pronouns.cnn.vocabulary import Vocabulary
from lexchoice.pronouns.task.corpus import load_corpora
from lexchoice.storage import Array

log = logging.getLogger(__name__)


class Batches:
    """One epoch's shuffled batches of areas, labels and example weights."""

    def __init__(
        self, areas: Array, labels: Array, weighted: bool, size: int, rng: np.random.Generator
    ) -> None:
        weights = balancing_weights(labels) if weighted else np.ones(len(labels), np.float32)
        self._areas, self._labels, self._weights = areas, labels, weights
        self._batches = np.split(rng.permutation(len(labels)), range(size, len(labels), size))

    def __len__(self) -> int:
        return len(self._batches)

    def __iter__(self) -> Iterator[tuple[Array, Array, Array]]:
        return ((self._areas[b], self._labels[b], self._weights[b]) for b in self._batches)


def balancing_weights(labels: Array) -> Array:
    """Example weights with mean 1 that give every class in the data the same total."""
    counts = np.bincount(labels)
    weights: Array = len(labels) / (np.count_nonzero(counts) * counts[labels])
    return weights.astype(np.float32)


def train_compiled(network: PronounCnn, optimiser: Optimiser, batches: Batches) -> list[float]:
    """Update the network and optimiser in place, on the CPU; give the losses."""
    row_count = len(network.weights["embedding"])
    updates = LazyUpdates(network.weights, optimiser, len(batches))
    losses = []
    for areas, labels, example_weights in tracked(batches, "batches"):
        rows, tokens = distinct(areas, row_count)
        updates.catch_up(rows)
        seen = forward(network, rows, tokens)
        loss, gradients = backward(network, tokens, seen, labels, example_weights)
        updates.step(rows, gradients)
        losses.append(loss)
    updates.catch_up(np.arange(row_count, dtype=np.int32))
    return losses


def train_plain(
    network: PronounCnn, optimiser: Optimiser, batches: Batches, device: str = CPU
) -> list[float]:
    from lexchoice.pronouns.cnn import plain  # PyTorch takes longer to load than a small epoch.

    return plain.train(network, optimiser, tracked(batches, "batches"), device)


def train_epoch(
    *,
    corpora: list[Path],
    vocabulary: Path,
    last_snapshot: Path | None = None,
    last_state: Path | None = None,
    snapshot: Path,
    state: Path,
    name: str,
    seed: int,
    epoch: int,
    cnn: Cnn,
    settings: NetworkSettings,
    device: str,
) -> None:
    """Stage: one pass over the examples. Its randomness depends only on name, seed and epoch."""
    rng = np.random.default_rng([seed, zlib.crc32(name.encode()), epoch])
    corpus, words = load_corpora(corpora).with_labels(), Vocabulary.load(vocabulary)
    shape = Architecture(
        embedding_size=cnn.embedding_size,
        kernel_size=cnn.kernel_size,
        filters=settings.filters,
        context=cnn.context,
        anchor_padding=cnn.anchor_padding,
        activation=cnn.activation,
    )
    if last_snapshot:
        network = PronounCnn.load(last_snapshot)
    else:
        network = PronounCnn.initial(shape, len(words), len(corpus.classes), rng)
    stepper = Optimiser.initial(settings.optimiser, settings.learning_rate, network.weights)
    if last_state:
        stepper.restore(last_state)
    areas = context_areas(corpus, words, shape)
    batches = Batches(areas, corpus.labels, settings.class_weighting, settings.batch_size, rng)
    if cnn.engine == "torch" or device != CPU:
        engine, losses = "torch", train_plain(network, stepper, batches, device)
    else:
        engine, losses = "compiled", train_compiled(network, stepper, batches)
    log.info("%d examples, %s engine, mean loss %.4f", len(areas), engine, np.mean(losses))
    if not all(np.isfinite(weights).all() for weights in network.weights.values()):
        raise LexchoiceError(f"network {name} diverged in epoch {epoch}; lower its learning_rate")
    network.save(snapshot)
    stepper.save(state)
