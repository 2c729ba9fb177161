"""The candidate translations that tuning has met so far."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.storage import Array
from lexchoice.translation.decoder.derivations import Translations
from lexchoice.translation.decoder.features import UNKNOWN_WORDS
from lexchoice.translation.phrases.trie import MISSING
from lexchoice.translation.tuning.bleu import statistics


class Candidates(NamedTuple):
    lines: Array  # In rising order.
    features: Array  # The tuned ones.
    statistics: Array

    @classmethod
    def of(cls, found: Translations, references: Sequence[Side]) -> Candidates:
        """Without those that copy more words than their line's best: no weights choose them."""
        words = [side.numbered_by(found.text.numbers, MISSING) for side in references]
        offsets = np.cumsum([0, *map(len, words[:-1])])
        starts = np.stack([side.line_starts for side in references]) + offsets[:, None]
        text = found.text.tokens, found.text.line_starts
        counts = statistics(*text, found.lines, np.concatenate(words), starts)
        unknown = found.features[:, UNKNOWN_WORDS]
        kept = unknown >= unknown[np.searchsorted(found.lines, found.lines)]
        features = np.delete(found.features[kept], UNKNOWN_WORDS, axis=1).astype(np.float32)
        return cls(found.lines[kept].astype(np.int32), features, counts[kept])

    @property
    def bounds(self) -> Array:
        """Where each line's candidates start, and then their number."""
        return np.flatnonzero(np.diff(self.lines, prepend=-1, append=-1))

    @classmethod
    def in_a_row(cls, pools: Sequence[Candidates]) -> Candidates:
        """Of several texts, as if they were one."""
        firsts = np.cumsum([0, *(lists.lines[-1] + 1 for lists in pools[:-1])], dtype=np.int32)
        moved = (x._replace(lines=x.lines + n) for x, n in zip(pools, firsts, strict=True))
        return cls(*map(np.concatenate, zip(*moved, strict=True)))

    def joined(self, other: Candidates) -> Candidates:
        both = [np.concatenate(parts) for parts in zip(self, other, strict=True)]
        rows = np.column_stack([both[0], both[1].view(np.int32), both[2]])
        _, firsts = np.unique(rows.view(f"V{rows[0].nbytes}").ravel(), return_index=True)
        kept = firsts[np.lexsort((firsts, both[0][firsts]))]
        return Candidates(*(column[kept] for column in both))
