"""Choosing among interchangeable classes as the rest of the document does.

One translator writes "ça" where another writes "cela", and no member reads far enough to tell.
"""

from collections.abc import Sequence

import numpy as np

from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.storage import Array

_REACH = 2500  # Words to either side, for a text whose documents are not marked.


def _counts(corpus: Corpus, word: str) -> Array:
    """For each example, how often its document has the word outside the placeholders."""
    target, anchors = corpus.target, corpus.placeholders
    bounds = target.line_starts[np.append(corpus.document_starts, True)]
    documents = corpus.document_starts.cumsum()[corpus.example_lines]
    starts = np.maximum(bounds[documents - 1], anchors - _REACH)
    ends = np.minimum(bounds[documents], anchors + _REACH)
    is_it = np.array([own.lower() == word.lower() for own in target.words])
    places = np.flatnonzero(is_it[target.tokens])
    return np.asarray(places.searchsorted(ends) - places.searchsorted(starts))


def with_habits(table: Array, corpus: Corpus, interchangeable: Sequence[str]) -> Array:
    """Each of those classes weighs by its count plus one. Their total probability stays."""
    if not interchangeable:
        return table
    columns, changed = list(map(corpus.classes.index, interchangeable)), table.copy()
    before = table[:, columns]
    weighted = before * np.column_stack([_counts(corpus, word) + 1 for word in interchangeable])
    totals = np.maximum(weighted.sum(axis=1, keepdims=True), np.finfo(float).tiny)
    changed[:, columns] = weighted / totals * before.sum(axis=1, keepdims=True)
    return changed
