"""The labels of the training text's source tokens: their translations, and their phrases."""

from typing import Self

import numpy as np

from lexchoice.corpus.side import ranges
from lexchoice.storage import Array
from lexchoice.translation.neural.lexical import DROPPED
from lexchoice.translation.phrases.extraction import UNLINKED, extract, orientations, reach
from lexchoice.translation.text.bitext import Bitext


class Labels:
    """Each belongs to a source token."""

    def __init__(self, tokens: Array, values: Array) -> None:
        order = np.argsort(tokens, kind="stable")
        self._tokens, self.values = tokens[order].astype(np.int64), values[order]

    def at(self, tokens: Array) -> tuple[Array, Array]:
        """For each label of these tokens: its token's place among them, and the label."""
        rows, bounds = ranges(*self._tokens.searchsorted([tokens, tokens + 1]))
        return np.repeat(np.arange(len(tokens)), np.diff(bounds)), self.values[rows]

    @classmethod
    def of_words(cls, text: Bitext, outputs: Array) -> Self:
        """An unlinked target word goes with the next linked one, or else with the one before."""
        count = len(outputs)
        sources, places = reach(text.links[:, ::-1], count)[0], np.arange(count)
        linked, (line_starts, line_ends) = sources != UNLINKED, text.target.line_bounds()
        following = np.minimum.accumulate(np.where(linked, places, count)[::-1])[::-1]
        preceding = np.maximum.accumulate(np.where(linked, places, -1))
        hosts = np.where(following < line_ends, following, preceding)
        guests = np.flatnonzero(~linked & (hosts >= line_starts))
        dropped = np.setdiff1d(np.arange(len(text.source.tokens)), text.links[:, 0])
        tokens = [text.links[:, 0], sources[hosts[guests]], dropped]
        values = [outputs[text.links[:, 1]], outputs[guests], np.full(len(dropped), DROPPED)]
        return cls(np.concatenate(tokens), np.concatenate(values))

    @classmethod
    def of_phrases(cls, text: Bitext, longest: int) -> Self:
        """By their first word: the source's length, and the two orientations."""
        found = extract(text, longest)
        lengths = found.source_end - found.source_start
        values = np.column_stack([lengths, *orientations(text, found)])
        return cls(found.source_start, values.astype(np.int8))
