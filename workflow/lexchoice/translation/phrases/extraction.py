"""All phrase pairs that agree with the word links (Koehn et al. 2003), with their orientations."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from lexchoice.errors import LexchoiceError
from lexchoice.storage import Array, read_arrays, write_arrays
from lexchoice.translation.phrases.trie import MISSING, index_in, key_of
from lexchoice.translation.text.bitext import Bitext

MONOTONE, SWAP, DISCONTINUOUS = range(3)
UNLINKED = np.iinfo(np.int32).max


class Occurrences(NamedTuple):
    """Indices into the tokens of a bitext. The ends are exclusive."""

    source_start: Array
    source_end: Array
    target_start: Array
    target_end: Array

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**read_arrays(path))


def reach(links: Array, tokens: int) -> tuple[Array, Array]:
    """For each token of the first column, where its links start and end in the second."""
    starts, ends = np.full(tokens, UNLINKED), np.zeros(tokens, np.int64)
    np.minimum.at(starts, links[:, 0], links[:, 1])
    np.maximum.at(ends, links[:, 0], links[:, 1] + 1)
    return starts, ends


def extract(text: Bitext, longest: int) -> Occurrences:
    linked_starts, linked_ends = reach(text.links, len(text.source.tokens))
    back = reach(text.links[:, ::-1], len(text.target.tokens))
    line_ends = text.source.line_bounds()[1]
    start, first, last = np.arange(len(line_ends)), linked_starts, linked_ends
    found = []
    for length in range(1, longest + 1):
        start, first, last = (x[start + length <= line_ends[start]] for x in (start, first, last))
        first = np.minimum(first, linked_starts[start + length - 1])
        last = np.maximum(last, linked_ends[start + length - 1])
        pairs = np.stack([start, start + length, first, last])
        pairs = pairs[:, (last > 0) & (last - first <= longest)]
        for step in range(longest):
            inner = np.minimum(pairs[2] + step, pairs[3] - 1)
            pairs = pairs[:, (back[0][inner] >= pairs[0]) & (back[1][inner] <= pairs[1])]
        found.append(pairs.astype(np.int32))
    widened = _widened(np.concatenate(found, axis=1), text, back[1] == 0, longest)
    return Occurrences(*np.ascontiguousarray(widened))


def _widened(pairs: Array, text: Bitext, unlinked: Array, longest: int) -> Array:
    """With the pairs whose target also takes in unlinked words beside it."""
    line_starts, line_ends = text.target.line_bounds()
    for row, step in ((2, -1), (3, 1)):
        found = [pairs]
        while pairs.size:
            word = pairs[row] + min(step, 0)
            inside = (word >= line_starts[pairs[2]]) & (word < line_ends[pairs[2]])
            room = inside & (pairs[3] - pairs[2] < longest)
            pairs = pairs[:, room & unlinked[word * inside]]
            pairs[row] += step
            found.append(pairs)
        pairs = np.concatenate(found, axis=1)
    return pairs


def orientations(text: Bitext, found: Occurrences) -> tuple[Array, Array]:
    """Towards the target words before and after, by the links at the corners, as Moses' `wbe`."""
    links = key_of(*text.links.T)
    source_edges = [edge[found.source_start] for edge in text.source.line_bounds()]
    target_edges = [edge[found.target_start] for edge in text.target.line_bounds()]

    def corner(source_side: int, target_side: int) -> Array:
        source, target = found[source_side], found[2 + target_side]
        edges = source == source_edges[source_side], target == target_edges[target_side]
        keys = key_of(source - 1 + source_side, target - 1 + target_side)
        linked = (index_in(links, keys) != MISSING) & ~edges[0] & ~edges[1]
        return np.asarray(linked | (edges[0] & edges[1] & (source_side == target_side)))

    def towards(side: int) -> Array:
        straight, crossed = corner(side, side), corner(1 - side, side)
        return np.where(straight == crossed, DISCONTINUOUS, np.where(straight, MONOTONE, SWAP))

    return towards(0), towards(1)


def extract_phrases(*, bitext: Path, occurrences: Path, phrase_length: int) -> None:
    """Stage: find every occurrence of a phrase pair."""
    found = extract(Bitext.load(bitext), phrase_length)
    if not len(found.source_start):
        raise LexchoiceError("no phrase pair agrees with the word links of the training text")
    write_arrays(occurrences, found._asdict())
