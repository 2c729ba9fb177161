"""The log probabilities of a line's translations, read forward and backward."""

import copy
import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear

from lexchoice.storage import Array
from lexchoice.translation.decoder.derivations import Translations
from lexchoice.translation.networks import one_thread
from lexchoice.translation.neural.layers import attention_bias
from lexchoice.translation.neural.network import EncoderDecoder, Prefixes
from lexchoice.translation.neural.trees import Trees, trees_of
from lexchoice.translation.text.bitext import Layers
from lexchoice.translation.text.preparation import WORD

# The softmax is over the translations' words, the most frequent ones, and the lexicon's best.
_FREQUENT, _FOR_EACH_TOKEN = 400, 30
_COLUMN_STEP = 128  # Their number is rounded up, so that few kernels are needed.
_NODES_AT_ONCE = 2048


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
        network = self._network
        if not source[0].size:
            return np.zeros((len(starts) - 1, 2))
        meanings, encoded = network(source)
        likely = network.words(meanings).topk(min(_FOR_EACH_TOKEN, network.edge)).indices
        always = [*range(min(_FREQUENT, network.edge)), network.edge]
        columns = np.unique(np.concatenate([always, words, likely.flatten().numpy()]))
        texts = [words[start:end].tolist() for start, end in itertools.pairwise(starts)]
        trees, (rows, nodes) = trees_of(texts, network.edge)
        step = max(_NODES_AT_ONCE // trees.words.shape[1], 1)
        parts = (trees.part(slice(n, n + step)) for n in range(0, len(trees.words), step))
        scores = np.concatenate([self._ended(encoded, part, columns) for part in parts])
        return np.asarray(scores[rows, nodes])

    def _ended(self, source: Tensor, trees: Trees, columns: Array) -> Array:
        """The log probability of each prefix as a whole sentence."""
        network, ancestors = self._network, trees.ancestors()
        rows, lengths = np.arange(len(ancestors))[:, None], torch.as_tensor(ancestors.sum(2) - 1)
        before = network.words.weight[trees.words[rows, trees.parents]]
        prefixes = Prefixes(
            last=network.words.weight[trees.words],
            before=before * (lengths > 0)[..., None],
            lengths=lengths,
            backward=torch.as_tensor(trees.backward[:, None]),
            bias=attention_bias(torch.as_tensor(ancestors), self._dtype, lengths),
            source_bias=torch.zeros(1, dtype=self._dtype),
        )
        states = network.decoded(source.expand(len(rows), -1, -1), prefixes)[0]
        padded = _filled_up(columns)
        scores = linear(states, network.words.weight[padded], network.next_bias[padded])
        following = scores[..., : len(columns)].float().log_softmax(-1).numpy()
        steps = following[rows, trees.parents, columns.searchsorted(trees.words)]
        steps[:, 0] = 0
        # The sentence's edge is the last class.
        return np.asarray(
            np.einsum("rna,ra->rn", ancestors, steps.astype(float)) + following[..., -1]
        )


def _filled_up(columns: Array) -> Array:
    return np.pad(columns, (0, -len(columns) % _COLUMN_STEP))
