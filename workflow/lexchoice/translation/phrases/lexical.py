"""Lexical weights of phrase pairs, from the links that each pair has most often."""

import functools

import numpy as np

from lexchoice.corpus.links import format_links
from lexchoice.storage import Array
from lexchoice.translation.phrases.extraction import reach
from lexchoice.translation.phrases.trie import key_of

_WIDTH = 8  # The longest phrase whose links fit into 64 bits.
_DECIMALS = 7  # As in Moses' files of word probabilities.
# A word's links within a phrase, in the order by which Moses breaks ties.
_LINK_SETS = sorted(
    tuple(bit for bit in range(_WIDTH) if mask >> bit & 1) for mask in range(1 << _WIDTH)
)
_RANKS = np.argsort([sum(1 << bit for bit in bits) for bits in _LINK_SETS]).astype(np.uint64)


def word_scores(words: Array, given: Array, links: Array) -> Array:
    """For each token, the log of its mean probability given its linked words, or given none.

    `links` has rows of indices into `words` and `given`.
    """
    null = max(words.max(), given.max()) + 1
    alone = np.setdiff1d(np.arange(len(words)), links[:, 0])
    unused = np.delete(given, links[:, 1])
    tokens = np.concatenate([links[:, 0], alone])
    conditions = np.concatenate([given[links[:, 1]], np.full(len(alone), null)])
    _, kinds, counts = np.unique(
        key_of(conditions, words[tokens]), return_inverse=True, return_counts=True
    )
    totals = np.bincount(np.concatenate([conditions, unused]))[conditions]
    shares = np.maximum(np.round(counts[kinds] / totals, _DECIMALS), 10.0**-_DECIMALS)
    return np.asarray(np.log(np.bincount(tokens, shares) / np.bincount(tokens)))


def link_patterns(links: Array, tokens: int, start: Array, end: Array, other: Array) -> Array:
    """Each phrase's links as one number. `other` is where its counterpart starts."""
    first, masks = reach(links, tokens)[0], np.zeros(tokens, np.int64)
    np.bitwise_or.at(masks, links[:, 0], 1 << np.minimum(links[:, 1] - first[links[:, 0]], _WIDTH))
    patterns = np.zeros(len(start), np.uint64)
    for step in range(_WIDTH):
        word = np.minimum(start + step, end - 1)
        mask = masks[word] << np.minimum(first[word] - other, _WIDTH)
        patterns = patterns << _WIDTH | _RANKS[mask * (start + step < end)]
    return patterns


@functools.lru_cache(maxsize=100_000)
def spelled_links(pattern: int) -> str:
    """A target phrase's pattern as `source-target` links."""
    ranks = enumerate(pattern.to_bytes(_WIDTH))
    return format_links((i, j) for j, rank in ranks for i in _LINK_SETS[rank])


def typical_occurrences(pairs: Array, patterns: Array) -> Array:
    """For each pair, numbered from 0, an occurrence with its most frequent pattern."""
    order = np.lexsort((patterns, pairs))
    changes = (np.diff(pairs[order]) != 0) | (np.diff(patterns[order]) != 0)
    firsts = np.flatnonzero(np.concatenate([[True], changes]))
    counts, kinds = np.diff(firsts, append=len(order)), order[firsts]
    ranked = kinds[np.lexsort((counts, pairs[kinds]))]
    return np.asarray(ranked[np.diff(pairs[ranked], append=-1) != 0])
