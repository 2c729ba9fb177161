"""Translating a text with given weights."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from lexchoice.corpus.side import Side, ranges
from lexchoice.storage import Array
from lexchoice.translation.decoder import features as f
from lexchoice.translation.decoder.automaton import score_lines
from lexchoice.translation.decoder.derivations import Translations
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.options import Choices, choose_options
from lexchoice.translation.decoder.paths import best_paths
from lexchoice.translation.decoder.search import Settings, search
from lexchoice.translation.decoder.table import Table

_POPS_PER_NODE = 4


@dataclass(frozen=True)
class Decoder:
    table: Table
    lm: LanguageModel
    beam: int
    distortion_limit: int
    options: int
    threads: int = 1

    def decode(self, matches: Matches, weights: Array, best: int = 1) -> Translations:
        choices = choose_options(matches, self.table, self.lm, weights, self.options)
        options, automaton = choices.options, self.lm.automaton
        settings = Settings(
            float(weights[f.LANGUAGE_MODEL]),
            float(weights[f.DISTORTION]),
            self.distortion_limit,
            self.beam,
            self.beam * _POPS_PER_NODE,
            best > 1,
        )

        def derivations(line: tuple[int, int]) -> tuple[Array, Array, Array]:
            graph = search(options.spans[line[0] : line[1]], options, automaton, settings)
            return best_paths(*graph, options, best)

        with ThreadPoolExecutor(self.threads) as pool:
            found = list(pool.map(derivations, itertools.pairwise(matches.text.line_starts)))
        steps, sizes, scores = map(np.concatenate, zip(*found, strict=True))
        lines = np.repeat(np.arange(len(found)), [len(own) for _, own, _ in found])
        bounds = np.concatenate([[0], np.cumsum(sizes)])
        tokens, starts = ranges(options.word_starts[steps], options.word_starts[steps + 1])
        features = _features(choices, steps, bounds, matches.text.line_starts[lines])
        fluency = score_lines(automaton, options.lm_words[tokens], starts[bounds], True)
        features[:, f.LANGUAGE_MODEL] = fluency
        # The search leaves out the end of a sentence without any words.
        scores += (sizes == 0) * weights[f.LANGUAGE_MODEL] * fluency
        text = Side(choices.output, options.words[tokens], starts[bounds])
        offsets = np.repeat(matches.text.line_starts[lines], sizes)
        spans = choices.starts[steps] - offsets, choices.ends[steps] - offsets
        phrases = np.column_stack([choices.entries[steps], *spans])
        return Translations(lines, text, features, scores, phrases, bounds)


def _features(choices: Choices, steps: Array, bounds: Array, line_starts: Array) -> Array:
    """Of derivations, apart from the language model's."""
    owners = np.repeat(np.arange(len(line_starts)), np.diff(bounds))
    first = np.arange(len(steps)) == bounds[owners]
    starts, ends, values = choices.starts[steps], choices.ends[steps], choices.features[steps]
    jumps = starts - np.where(first, line_starts[owners], np.roll(ends, 1))
    swapped = ~first & (ends == np.roll(starts, 1))
    to_previous = np.column_stack([jumps == 0, swapped, (jumps != 0) & ~swapped])
    to_next = np.roll(to_previous & ~first[:, None], -1, axis=0)
    values[:, f.REORDERING] *= np.hstack([to_previous, to_next])
    values[:, f.DISTORTION] = -abs(jumps)
    sums = [np.bincount(owners, column, len(line_starts)) for column in values.T]
    return np.column_stack(sums).astype(float)
