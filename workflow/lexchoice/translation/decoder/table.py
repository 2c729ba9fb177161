"""The phrase and reordering tables as arrays, which load in a moment."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.corpus.sentences import Links
from lexchoice.corpus.side import Side
from lexchoice.errors import InputError
from lexchoice.storage import Array, read_arrays, write_arrays
from lexchoice.translation.decoder import features as f
from lexchoice.translation.decoder.automaton import score_lines
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.phrases.moses import read_tables
from lexchoice.translation.phrases.trie import Trie
from lexchoice.translation.writing.literals import PLACEHOLDER

LONGEST_SOURCE = 20  # Moses' decoder ignores longer phrases too.
_MOST_TRANSLATIONS = 300  # In a large corpus, `the` has more than any text could hold in memory.
_COLUMNS = ("entry_starts", "entry_targets", "scores", "reordering_rows", "reordering", "fluency")


@dataclass(frozen=True)
class Table:
    vocabulary: Side  # The source's words, without any text.
    sources: Trie
    targets: Side  # A line for each phrase.
    entry_starts: Array  # For each node of `sources`, its first entry; then their number.
    entry_targets: Array  # For each entry: its line of `targets`,
    scores: Array  # its four log probabilities,
    reordering_rows: Array  # and its row of `reordering`.
    reordering: Array
    fluency: Array  # For each target, the language model's score without context.
    links: Side  # A token for each entry, whose word is its links, as in `0-0 1-1`.

    def target_length(self, entry: int) -> int:
        starts, line = self.targets.line_starts, self.entry_targets[entry]
        return int(starts[line + 1] - starts[line])

    def links_of(self, entry: int) -> Links:
        if not len(self.links.tokens):  # Format 1 has none.
            return []
        return _parsed(self.links.words[self.links.tokens[entry]])

    def save(self, path: Path) -> None:
        arrays = self.vocabulary.to_arrays("vocabulary") | self.targets.to_arrays("targets")
        arrays |= self.links.to_arrays("links") | {name: getattr(self, name) for name in _COLUMNS}
        write_arrays(path, arrays | {"sources": self.sources.keys})

    @classmethod
    def load(cls, path: Path) -> Self:
        arrays = read_arrays(path)
        vocabulary, targets = (Side.from_arrays(arrays, x) for x in ("vocabulary", "targets"))
        links = Side.from_arrays(arrays, "links") if "links.words" in arrays else Side.of([])
        columns = {name: arrays[name] for name in _COLUMNS}
        return cls(vocabulary, Trie(arrays["sources"]), targets, **columns, links=links)


@functools.lru_cache(maxsize=100_000)
def _parsed(links: str) -> Links:
    return [(int(i), int(j)) for i, j in re.findall("([0-9]{1,9})-([0-9]{1,9})", links)]


def _placeholders(phrases: Side) -> Array:
    """How many each phrase has."""
    found = np.flatnonzero(phrases.numbered_by({PLACEHOLDER: 1}, 0))
    return np.diff(found.searchsorted(phrases.line_starts))


def estimates(scores: Array, lines: Array, targets: Side, fluency: Array, weights: Array) -> Array:
    """Entries' worth outside any sentence, by which a phrase's translations are pruned."""
    weights, lengths = weights.astype(np.float32), np.diff(targets.line_starts).astype(np.float32)
    of_targets = weights[f.LANGUAGE_MODEL] * fluency - weights[f.WORDS] * lengths
    # Not a matrix product, whose rounding would depend on the number of threads.
    return np.asarray(np.einsum("ij,j", scores, weights[f.TRANSLATION]) + of_targets[lines])


def compile_table(*, phrases: Path, reordering: Path, lm: Path, table: Path) -> None:
    """Stage: read tables in Moses' formats."""
    sources, targets, pairs, scores, orientations, links = read_tables(phrases, reordering)
    lengths = np.diff(sources.line_starts)
    trie, nodes = Trie.of(sources.tokens, sources.line_starts[:-1], lengths)
    # No phrase may drop a placeholder, or make one up.
    balanced = _placeholders(sources)[pairs[:, 0]] == _placeholders(targets)[pairs[:, 1]]
    kept = np.flatnonzero(balanced & (lengths[pairs[:, 0]] <= LONGEST_SOURCE))
    if not len(kept):
        raise InputError(phrases, None, f"no usable phrase has at most {LONGEST_SOURCE} words")
    model, weights = LanguageModel.load(lm), f.weight_vector(f.DEFAULT_WEIGHTS)
    lm_words = model.numbers(targets.words)[targets.tokens]
    fluency = score_lines(model.automaton, lm_words, targets.line_starts, False).astype(np.float32)
    estimate = estimates(scores[kept], pairs[kept, 1], targets, fluency, weights)
    kept = kept[np.lexsort((-estimate, nodes[pairs[kept, 0]]))]
    owners = nodes[pairs[kept, 0]]
    kept = kept[np.arange(len(kept)) - np.searchsorted(owners, owners) < _MOST_TRANSLATIONS]
    whole_rows = orientations[kept].view(f"V{orientations[0].nbytes}").ravel()
    _, firsts, rows = np.unique(whole_rows, return_index=True, return_inverse=True)
    Table(
        vocabulary=Side(sources.words, sources.tokens[:0], sources.line_starts[:1]),
        sources=trie,
        targets=targets,
        entry_starts=np.searchsorted(nodes[pairs[kept, 0]], range(len(trie) + 1)).astype(np.int32),
        entry_targets=pairs[kept, 1],
        scores=scores[kept],
        reordering_rows=rows.astype(np.int32),
        reordering=orientations[kept[firsts]],
        fluency=fluency,
        links=Side(links.words, links.tokens[kept], np.array([0, len(kept)])),
    ).save(table)
