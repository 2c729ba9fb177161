"""One bidirectional LSTM for all layers of tags, which profit from each other's treebanks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from lexchoice.corpus.side import Side
from lexchoice.progress import tracked
from lexchoice.storage import write_arrays
from lexchoice.translation.networks import StoredNetwork, batches_of
from lexchoice.translation.supertags.spelling import Speller
from lexchoice.translation.text.bitext import Bitext, Layers, layer_arrays

_DROPOUT = 0.3
_BATCH_TOKENS = 4000


class Tagger(StoredNetwork):
    def __init__(self, clues: list[str], tags: dict[str, list[str]], size: int) -> None:
        super().__init__({"clues": clues, "tags": tags, "size": size})
        self.tags, self.speller = tags, Speller(clues)
        width = size * 2 // 3
        self.clues = nn.EmbeddingBag(len(clues) + 1, width, mode="sum", padding_idx=0)
        nn.init.normal_(self.clues.weight, std=0.1)
        self.lower = nn.LSTM(width, size, batch_first=True, bidirectional=True)
        self.upper = nn.LSTM(2 * size, size, batch_first=True, bidirectional=True)
        self.heads = nn.ModuleDict({k: nn.Linear(2 * size, len(tags[k])) for k in sorted(tags)})
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, clues: Tensor) -> Tensor:
        """From sentences by tokens by clues, to the states that the heads read."""
        words = self.clues(clues.flatten(0, 1)).unflatten(0, clues.shape[:2])
        states: Tensor = self.dropout(self.lower(self.dropout(words))[0])
        above: Tensor = self.dropout(self.upper(states)[0])
        return states + above

    @torch.inference_mode()
    def tag(self, sentences: Sequence[Sequence[str]]) -> Layers:
        self.eval()
        lengths = list(map(len, sentences))
        starts = np.cumsum([0, *lengths])
        found = {layer: np.zeros(starts[-1], np.int32) for layer in self.tags}
        for batch in tracked(list(batches_of(enumerate(lengths), _BATCH_TOKENS)), "batches"):
            states = self(torch.as_tensor(np.stack([self.speller(sentences[n]) for n in batch])))
            places = starts[batch][:, None] + np.arange(lengths[batch[0]])
            for layer, head in self.heads.items():
                found[layer][places] = head(states).argmax(-1).numpy()
        return {layer: Side(self.tags[layer], tags, starts) for layer, tags in found.items()}


def tag_text(*, tagger: Path, bitext: Path, tags: Path, threads: int) -> None:
    """Stage: all layers of tags for a source text."""
    torch.set_num_threads(threads)
    write_arrays(tags, layer_arrays(Tagger.load(tagger).tag(list(Bitext.load(bitext).source))))
