"""The stretches of text that the encoder reads. Placeholders that lie close together share one."""

import re
from typing import NamedTuple

import numpy as np

from lexchoice.config.pronouns import Context
from lexchoice.corpus.side import Side
from lexchoice.pronouns.task.corpus import PLACEHOLDER, Corpus
from lexchoice.storage import Array

_MOST_EXAMPLES = 8
_LONGEST_WORD = 40
_STAND_IN = "x"  # Takes a placeholder's room in the text, until its token becomes the mask.
_CLOSING = re.compile(r"[.,;:!?)\]%]+|'(s|t|d|m|re|ve|ll)|n't", re.IGNORECASE)
_OPENING = re.compile(r"[(\[¿¡]|\w+'")


class Text(NamedTuple):
    string: str
    anchors: list[int]  # For each example, the character at which its word begins.
    masks: list[int]  # The same for all placeholders.


class Windows:
    """Every placeholder in a window is masked, whether or not it is one of its examples."""

    def __init__(self, corpus: Corpus, context: Context) -> None:
        self._corpus = corpus
        lines, starts = corpus.example_lines, corpus.document_starts
        first_lines = np.maximum.accumulate(np.arange(len(starts)) * starts)[lines]

        def reach(side: Side, anchors: Array, before: int, after: int) -> Array:
            start = np.maximum(anchors - before, side.line_starts[first_lines])
            return np.column_stack(
                [start, np.minimum(anchors + 1 + after, side.line_starts[lines + 1])]
            )

        self._source = reach(
            corpus.source, corpus.triggers, context.source_before, context.source_after
        )
        self._target = reach(
            corpus.target, corpus.placeholders, context.target_before, context.target_after
        )
        self.bounds = self._group(first_lines.tolist(), 4 * context.target_before)

    def _group(self, documents: list[int], span: int) -> Array:
        """The first example of each window, and the number of examples at the end."""
        firsts: list[int] = []
        reaches = self._target.tolist()
        for example, (start, end) in enumerate(reaches):
            if (
                not firsts
                or documents[example] != documents[example - 1]
                or start > reaches[example - 1][1]
                or end - reaches[firsts[-1]][0] > span
                or example - firsts[-1] == _MOST_EXAMPLES
            ):
                firsts.append(example)
        return np.array([*firsts, len(reaches)])

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def examples(self, window: int) -> range:
        return range(self.bounds[window], self.bounds[window + 1])

    def word_counts(self) -> Array:
        return np.array(
            [
                sum(len(_covered(side, self.examples(w))) for side in (self._source, self._target))
                for w in range(len(self))
            ]
        )

    def texts(self, window: int) -> tuple[Text, Text]:
        """The source and the target."""
        own, corpus = self.examples(window), self._corpus
        return (
            _running_text(corpus.source, _covered(self._source, own), corpus.triggers[own]),
            _running_text(corpus.target, _covered(self._target, own), corpus.placeholders[own]),
        )


def _covered(reaches: Array, examples: range) -> list[int]:
    return sorted(set().union(*(range(*reach) for reach in reaches[examples].tolist())))


def _running_text(side: Side, positions: list[int], anchors: Array) -> Text:
    """Without the spaces that tokenising added, since the encoder was pretrained on raw text."""
    string, previous, offsets, masks = "", "(", {}, []
    for position in positions:
        word = side.words[side.tokens[position]][:_LONGEST_WORD]
        if not (_CLOSING.fullmatch(word) or _OPENING.fullmatch(previous)):
            string += " "
        offsets[position] = len(string)
        if word == PLACEHOLDER:
            masks.append(len(string))
        string, previous = string + (word or _STAND_IN), word
    return Text(string, [offsets[anchor] for anchor in anchors.tolist()], masks)
