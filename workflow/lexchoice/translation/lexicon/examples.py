"""What the lexicon should say of the training text: each word's translations and phrases."""

from typing import Self

import numpy as np

from lexchoice.corpus.side import ranges
from lexchoice.storage import Array
from lexchoice.translation.bitext import Bitext
from lexchoice.translation.lexicon.network import DROPPED
from lexchoice.translation.phrases.extraction import UNLINKED, extract, orientations, reach


class Examples:
    """Answers, each of which belongs to a source token."""

    def __init__(self, tokens: Array, answers: Array) -> None:
        order = np.argsort(tokens, kind="stable")
        self._tokens, self.answers = tokens[order].astype(np.int64), answers[order]

    def at(self, tokens: Array) -> tuple[Array, Array]:
        """For each answer of these tokens: its token's place among them, and the answer."""
        rows, bounds = ranges(*self._tokens.searchsorted([tokens, tokens + 1]))
        return np.repeat(np.arange(len(tokens)), np.diff(bounds)), self.answers[rows]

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
        answers = [outputs[text.links[:, 1]], outputs[guests], np.full(len(dropped), DROPPED)]
        return cls(np.concatenate(tokens), np.concatenate(answers))

    @classmethod
    def of_phrases(cls, text: Bitext, longest: int) -> Self:
        """By their first word: the source's length, and the two orientations."""
        found = extract(text, longest)
        lengths = found.source_end - found.source_start
        answers = np.column_stack([lengths, *orientations(text, found)])
        return cls(found.source_start, answers.astype(np.int8))
