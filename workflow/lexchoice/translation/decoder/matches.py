"""The occurrences of the table's source phrases in a text, and their candidate translations."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lexchoice.corpus.side import Side, ranges
from lexchoice.storage import Array
from lexchoice.translation.decoder.table import LONGEST_SOURCE, Table
from lexchoice.translation.phrases.trie import MISSING, ROOT


@dataclass(frozen=True)
class Matches:
    text: Side
    starts: Array  # For each occurrence: where it starts and ends in the text's tokens,
    ends: Array
    phrases: Array  # its node of the table's sources,
    bounds: Array  # and its first candidate; then their number.
    entries: Array  # For each candidate: its entry of the table,
    context: Array  # and its score in this context, or 0.
    orientations: Array | None = None  # For each occurrence: six scores like the table's.

    @classmethod
    def of(cls, text: Side, table: Table) -> Self:
        words = text.numbered_by(table.vocabulary.numbers, MISSING)
        starts, line_ends = np.arange(len(words)), text.line_bounds()[1]
        nodes, found = np.full(len(words), ROOT), []
        for length in range(1, LONGEST_SOURCE + 1):
            going_on = (nodes != MISSING) & (starts + length <= line_ends[starts])
            starts = starts[going_on]
            nodes = table.sources.child(nodes[going_on], words[starts + length - 1])
            listed = table.entry_starts[nodes + 1] > table.entry_starts[nodes]
            found.append(np.stack([starts, starts + length, nodes])[:, listed & (nodes != MISSING)])
        starts, ends, phrases = np.concatenate(found, axis=1)
        entries, bounds = ranges(table.entry_starts[phrases], table.entry_starts[phrases + 1])
        context = np.zeros(len(entries), np.float32)
        return cls(text, starts, ends, phrases, bounds, entries.astype(np.int32), context)
