"""A snapshot's posteriors."""

import itertools
from pathlib import Path
from typing import Any

import numpy as np
import torch

from lexchoice.progress import tracked
from lexchoice.pronouns.corpus import Corpus, load_corpora
from lexchoice.pronouns.encoder.batches import batched, encode
from lexchoice.pronouns.encoder.network import Network
from lexchoice.pronouns.encoder.windows import Context, Windows
from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.posteriors import write_posteriors
from lexchoice.storage import Array, read_facts

_WINDOWS_AT_ONCE = 2000
_BATCH_TOKENS = 1024


class Encoder:
    def __init__(self, pretrained: Path, snapshot: Path, pair: Pair) -> None:
        """The snapshot may be of a pair with finer classes, which `pair` merges."""
        facts = read_facts(snapshot)
        self._network, self._context = (
            Network.load(pretrained, snapshot),
            Context(**facts["context"]),
        )
        self._merging = np.eye(len(pair.classes))[list(map(pair.class_number, facts["classes"]))]

    @torch.inference_mode()
    def posteriors(self, corpus: Corpus) -> Array:
        windows, tokeniser = Windows(corpus, self._context), self._network.tokeniser
        numbers = range(len(windows))
        batches = itertools.chain.from_iterable(
            batched(
                (encode(windows, w, tokeniser) for w in numbers[start : start + _WINDOWS_AT_ONCE]),
                _BATCH_TOKENS,
                tokeniser,
            )
            for start in numbers[::_WINDOWS_AT_ONCE]
        )
        table = np.zeros((len(corpus.labels), len(self._merging)))
        for batch in tracked(batches, "batches"):
            table[batch.examples] = self._network(batch).double().softmax(-1).cpu().numpy()
        return np.asarray(table @ self._merging)


def apply_encoder(
    *,
    pretrained: Path,
    snapshot: Path,
    corpora: list[Path],
    table: Path,
    pair: dict[str, Any],
    threads: int,
) -> None:
    """Stage: a snapshot's posterior table for an evaluation set."""
    torch.set_num_threads(threads)
    corpus, encoder = load_corpora(corpora), Encoder(pretrained, snapshot, Pair.from_json(pair))
    write_posteriors(table, corpus.classes, encoder.posteriors(corpus))
