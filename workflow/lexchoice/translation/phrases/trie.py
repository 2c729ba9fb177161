"""Numbering sequences of word numbers, all at once."""

from dataclasses import dataclass

import numpy as np

from lexchoice.storage import Array

ROOT, MISSING = 0, -1
_WORD_BITS = 32


def key_of(parents: Array, words: Array) -> Array:
    """A negative parent or word gives a negative key, which no node has."""
    return np.asarray(parents.astype(np.int64) << _WORD_BITS | words)


def index_in(ordered: Array, values: Array) -> Array:
    """Where the values are in a sorted array, or MISSING."""
    if not len(ordered):
        return np.full(len(values), MISSING)
    places = np.minimum(np.searchsorted(ordered, values), len(ordered) - 1)
    return np.where(ordered[places] == values, places, MISSING)


@dataclass(frozen=True)
class Trie:
    """Node n has `keys[n - 1]`. Nodes are numbered level by level, so the keys are sorted."""

    keys: Array

    @classmethod
    def of(cls, tokens: Array, starts: Array, lengths: Array) -> tuple[Trie, Array]:
        """The trie of some stretches of `tokens`, and the node of each."""
        nodes, keys = np.zeros(len(starts), np.int64), np.zeros(0, np.int64)
        for depth in range(lengths.max(initial=0)):
            longer = np.flatnonzero(lengths > depth)
            steps = key_of(nodes[longer], tokens[starts[longer] + depth])
            level, numbers = np.unique(steps, return_inverse=True)
            nodes[longer] = len(keys) + 1 + numbers
            keys = np.concatenate([keys, level])
        return cls(keys), nodes

    def __len__(self) -> int:
        return len(self.keys) + 1

    @property
    def parents(self) -> Array:
        """Of the nodes after the root."""
        return self.keys >> _WORD_BITS

    @property
    def last_words(self) -> Array:
        return self.keys.astype(np.int32)

    def child(self, nodes: Array, words: Array) -> Array:
        places = index_in(self.keys, key_of(nodes, words))
        return np.where(places == MISSING, MISSING, places + 1)

    def find(self, tokens: Array, starts: Array, lengths: Array) -> Array:
        nodes = np.zeros(len(starts), np.int64)
        for depth in range(lengths.max(initial=0)):
            longer = np.flatnonzero(lengths > depth)
            nodes[longer] = self.child(nodes[longer], tokens[starts[longer] + depth])
        return nodes

    def spelled(self, words: list[str]) -> list[str]:
        """Each node's words, with a space after each."""
        texts = [""]
        for parent, word in zip(self.parents.tolist(), self.last_words.tolist(), strict=True):
            texts.append(f"{texts[parent]}{words[word]} ")
        return texts
