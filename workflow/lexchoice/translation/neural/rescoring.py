"""The log probabilities of a line's translations, read forward and backward.

Translations share most of their beginnings and ends, so each distinct prefix is computed once.
"""

import copy
import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from torch import Tensor

from lexchoice.storage import Array
from lexchoice.translation.bitext import Layers
from lexchoice.translation.decoder.derivations import Translations
from lexchoice.translation.networks import one_thread
from lexchoice.translation.neural.layers import attention_bias
from lexchoice.translation.neural.network import EncoderDecoder, Prefixes
from lexchoice.translation.text import WORD
from lexchoice.translation.trie import ROOT, Trie

# The softmax is over the translations' words, the most frequent ones, and the lexicon's best.
_FREQUENT, _FOR_EACH_TOKEN = 400, 30
_PREFIX_STEP, _COLUMN_STEP = 32, 128  # Sizes are rounded up, so that few kernels are needed.
_WORDS_AT_ONCE = 2000


class Rescorer:
    def __init__(self, network: EncoderDecoder, threads: int) -> None:
        self._dtype, self._threads = network.fast_precision(), threads
        self._network = copy.deepcopy(network).to(self._dtype).eval()

    @one_thread()
    def features(self, found: Translations, given: Layers) -> Array:
        """Line by line, so that no score depends on the lines around it."""
        inputs, line_starts = self._network.inputs(given).values(), given[WORD].line_starts
        words, starts = self._network.outputs(found.text), found.text.line_starts
        firsts = found.lines.searchsorted(np.arange(len(line_starts)))

        def of_line(line: int) -> Array:
            source = [layer[None, line_starts[line] : line_starts[line + 1]] for layer in inputs]
            own = starts[firsts[line] : firsts[line + 1] + 1]
            return self._of_line(source, words[own[0] : own[-1]], own - own[0])

        with ThreadPoolExecutor(self._threads) as pool:
            return np.concatenate(list(pool.map(of_line, range(len(given[WORD])))))

    @torch.inference_mode()
    def _of_line(self, source: list[Array], words: Array, starts: Array) -> Array:
        network, lengths = self._network, np.diff(starts)
        scores = np.zeros((len(lengths), 2))
        if not source[0].size:
            return scores
        meanings, encoded = network(source)
        likely = network.words(meanings).topk(min(_FOR_EACH_TOKEN, network.edge)).indices
        always = [*range(min(_FREQUENT, network.edge)), network.edge]
        columns = np.unique(np.concatenate([always, words, likely.flatten().numpy()]))
        directions = [(words, starts[:-1]), (words[::-1], len(words) - starts[1:])]
        count = max(_WORDS_AT_ONCE // max(lengths.max(), 1), 1)
        for backward, first in itertools.product((0, 1), range(0, len(lengths), count)):
            (tokens, firsts), part = directions[backward], slice(first, first + count)
            trie, ends = Trie.of(tokens, firsts[part], lengths[part])
            scores[part, backward] = self._of_trie(encoded[None], trie, ends, backward, columns)
        return scores

    def _of_trie(
        self, source: Tensor, trie: Trie, ends: Array, backward: int, columns: Array
    ) -> Array:
        network, padding = self._network, (1, -len(trie) % _PREFIX_STEP)
        parents = np.pad(trie.parents, padding, constant_values=ROOT)
        words = np.pad(trie.last_words, padding, constant_values=network.edge)
        ancestors = np.eye(len(parents), dtype=bool)
        for node, parent in enumerate(parents.tolist()):
            ancestors[node] |= ancestors[parent]
        lengths = torch.as_tensor(ancestors.sum(axis=1) - 1)
        last = network.words.weight[words]
        whole_source = torch.ones(1, len(words), source.shape[1], dtype=torch.bool)
        prefixes = Prefixes(
            last=last[None],
            before=(last[parents] * (lengths > 0)[:, None])[None],
            lengths=lengths[None],
            backward=torch.tensor(backward),
            bias=attention_bias(torch.as_tensor(ancestors[None]), self._dtype, lengths),
            source_bias=attention_bias(whole_source, self._dtype),
        )
        states, padded = network.decoded(source, prefixes)[0][0], _filled_up(columns)
        scores = torch.addmm(network.next_bias[padded], states, network.words.weight[padded].T)
        following = scores[:, : len(columns)].float().log_softmax(-1).numpy()
        steps = following[parents, columns.searchsorted(words)]
        steps[ROOT] = 0
        # The sentence's edge is the last class.
        return np.asarray((ancestors[ends] * steps).sum(axis=1, dtype=float) + following[ends, -1])


def _filled_up(columns: Array) -> Array:
    return np.pad(columns, (0, -len(columns) % _COLUMN_STEP))
