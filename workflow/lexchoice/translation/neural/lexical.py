"""The scores that a network gives to a phrase's translations and order, before the search."""

import dataclasses
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from torch import Tensor, nn

from lexchoice.corpus.side import Side, ranges
from lexchoice.storage import Array
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.networks import StoredNetwork, one_thread
from lexchoice.translation.text.bitext import Layers

UNKNOWN = 0  # In every vocabulary. The known words follow it,
DROPPED = -1  # and the last output stands for no translation at all.
_FLOOR = 1e-5  # Under a word's probability, which keeps one surprise from outweighing all else.


def _numbered(side: Side, vocabulary: list[str]) -> Array:
    return side.numbered_by({word: n for n, word in enumerate(vocabulary, start=1)}, UNKNOWN)


class LexicalNetwork(StoredNetwork):
    """`forward` takes each layer's sentences by tokens, and gives two rows for each token: one for
    `words`, and one for `orientations`."""

    words: nn.Linear
    first: nn.Linear
    last: nn.Linear
    order: nn.Linear

    def __init__(self, sources: dict[str, list[str]], targets: list[str], size: int) -> None:
        super().__init__({"sources": sources, "targets": targets, "size": size})
        self._sources, self._targets = dict(sorted(sources.items())), targets
        self.layers = nn.ModuleList(nn.Embedding(len(x) + 1, size) for x in self._sources.values())
        for weight in self.layers.parameters():
            nn.init.normal_(weight, std=0.1)

    def inputs(self, layers: Layers) -> dict[str, Array]:
        return {name: _numbered(layers[name], known) for name, known in self._sources.items()}

    def outputs(self, target: Side) -> Array:
        return _numbered(target, self._targets)

    def embedded(self, inputs: list[Array]) -> Tensor:
        layers = (x(torch.as_tensor(n)) for x, n in zip(self.layers, inputs, strict=True))
        return torch.stack(list(layers)).sum(0)

    def orientations(self, states: Tensor, starts: Array, ends: Array) -> Tensor:
        """Log probabilities, by phrases, then the previous and the next phrase, then the kind."""
        edges = self.first(states)[starts] + self.last(states)[ends - 1]
        return torch.log_softmax(self.order(edges.relu()).view(-1, 2, 3), -1)

    @one_thread()
    def in_context(
        self, matches: Matches, given: Layers, table: Table, threads: int = 1
    ) -> Matches:
        """Line by line, so that no score depends on the lines around it."""
        self.eval()
        inputs, outputs = self.inputs(given).values(), self.outputs(table.targets)
        context = np.zeros_like(matches.context)
        orientations = np.zeros((len(matches.starts), 6), np.float32)
        order, line_starts = np.argsort(matches.starts, kind="stable"), matches.text.line_starts
        by_line = np.split(order, matches.starts[order].searchsorted(line_starts[1:-1]))

        @torch.inference_mode()
        def score_line(first: int, stop: int, own: Array) -> None:
            if not len(own):
                return
            meanings, states = self([layer[None, first:stop] for layer in inputs])
            starts, ends = matches.starts[own] - first, matches.ends[own] - first
            orientations[own] = self.orientations(states, starts, ends).flatten(1).numpy()
            candidates, bounds = ranges(matches.bounds[own], matches.bounds[own + 1])
            targets = table.entry_targets[matches.entries[candidates]]
            tokens, word_starts = table.targets.places(targets)
            spans = np.repeat([starts, ends], np.diff(word_starts[bounds]), axis=1)
            shares = self.words(meanings).softmax(-1).numpy()
            scores = np.log(_summed(shares, outputs[tokens], *spans) + _FLOOR)
            owners = np.repeat(np.arange(len(candidates)), np.diff(word_starts))
            context[candidates] = np.bincount(owners, scores, len(candidates))

        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(score_line, line_starts[:-1], line_starts[1:], by_line))
        return dataclasses.replace(matches, context=context, orientations=orientations)


def _summed(shares: Array, words: Array, starts: Array, ends: Array) -> Array:
    """Each target word's probability, added up over the source words of its phrase."""
    columns, numbers = np.unique(words, return_inverse=True)
    running = np.pad(shares[:, columns].cumsum(axis=0, dtype=float), ((1, 0), (0, 0)))
    return np.asarray(running[ends, numbers] - running[starts, numbers])
