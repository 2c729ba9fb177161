"""The network's input: four areas of context around each example."""

import numpy as np

from lexchoice.pronouns.cnn.network import AREAS, Architecture
from lexchoice.pronouns.cnn.vocabulary import PADDING, Vocabulary
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.storage import Array

_EXAMPLES_AT_ONCE = 20_000


def context_areas(corpus: Corpus, vocabulary: Vocabulary, shape: Architecture) -> Array:
    """Embedding rows as [examples, areas, positions]: left source, right source, then the target.

    Every area runs towards its anchor, so the right ones are mirrored. Padding fills the start,
    and `anchor_padding` more at the end let a filter tell how near the anchor it is.
    """
    lines = corpus.example_lines
    first_lines = np.where(corpus.document_starts[lines], lines, lines - 1)
    areas = np.full((len(lines), AREAS, shape.area_length), PADDING, dtype=np.int32)
    end = shape.area_length - shape.anchor_padding
    # The source pronoun is at distance 0 in both its areas; the placeholder is in neither.
    sides = (
        (corpus.source, vocabulary.source_rows(corpus.source.words), corpus.triggers, 0),
        (corpus.target, vocabulary.target_rows(corpus.target.words), corpus.placeholders, 1),
    )
    for number, (side, rows, anchors, nearest) in enumerate(sides):
        distances = np.arange(shape.context, nearest - 1, -1)
        for start in range(0, len(lines), _EXAMPLES_AT_ONCE):
            some = slice(start, start + _EXAMPLES_AT_ONCE)
            low = side.line_starts[first_lines[some], None]
            high = side.line_starts[lines[some] + 1, None]
            for area, direction in enumerate((-1, 1), start=2 * number):
                positions = anchors[some, None] + direction * distances
                found = rows[side.tokens.take(positions, mode="clip")]
                inside = (low <= positions) & (positions < high)
                areas[some, area, end - len(distances) : end] = np.where(inside, found, PADDING)
    return areas
