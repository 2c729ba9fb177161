"""A snapshot's posteriors."""

import itertools
from pathlib import Path

import numpy as np
import torch

from lexchoice.config.pronouns import Context
from lexchoice.devices import CPU
from lexchoice.progress import tracked
from lexchoice.pronouns.encoder.batches import batched, encode
from lexchoice.pronouns.encoder.network import PronounEncoder
from lexchoice.pronouns.encoder.windows import Windows
from lexchoice.pronouns.members.interface import Member, MemberFiles
from lexchoice.pronouns.members.posteriors import merged
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.pronouns.task.pair import Pair
from lexchoice.storage import Array, read_metadata

_WINDOWS_AT_ONCE = 2000
_BATCH_TOKENS = 1024


class Encoder:
    def __init__(self, pretrained: Path, snapshot: Path, pair: Pair, device: str = CPU) -> None:
        """The snapshot may be of a pair with finer classes, which `pair` merges."""
        metadata = read_metadata(snapshot)
        self._network = PronounEncoder.load(pretrained, snapshot, device)
        self._context = Context(**metadata["context"])
        self._classes, self._pair = metadata["classes"], pair

    @torch.inference_mode()
    def posteriors(self, corpus: Corpus) -> Array:
        windows, tokeniser = Windows(corpus, self._context), self._network.tokeniser
        numbers = range(len(windows))
        batches = itertools.chain.from_iterable(
            batched(
                (encode(windows, w, tokeniser) for w in numbers[start : start + _WINDOWS_AT_ONCE]),
                _BATCH_TOKENS,
            )
            for start in numbers[::_WINDOWS_AT_ONCE]
        )
        table = np.zeros((len(corpus.labels), len(self._classes)))
        for batch in tracked(batches, "batches"):
            table[batch.examples] = self._network(batch).double().softmax(-1).cpu().numpy()
        return merged(table, self._classes, self._pair)


def open_member(files: MemberFiles, pair: Pair, device: str) -> Member:
    assert files.pretrained
    return Encoder(files.pretrained, files.file, pair, device).posteriors
