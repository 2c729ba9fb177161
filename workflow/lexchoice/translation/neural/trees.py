"""A line's translations as trees of their prefixes, so that each distinct one is computed once.

Attention costs the square of a tree's size, so there are several small ones. Each fills a row.
"""

import itertools
import operator
from typing import NamedTuple

import numpy as np

from lexchoice.storage import Array

_LEAST_WIDTH, _WIDTH_STEP = 64, 32


class Trees(NamedTuple):
    """By rows and nodes. Node 0 is the empty prefix, and the parent of any padding."""

    words: Array
    parents: Array
    backward: Array  # For each row: whether its prefixes start at the sentence's end.

    def part(self, rows: slice) -> Trees:
        return Trees(*(column[rows] for column in self))

    def ancestors(self) -> Array:
        """For each node, whether each of its row's is itself or on the way to it."""
        rows, nodes = np.indices(self.parents.shape).reshape(2, -1)
        found, above = np.zeros((*self.parents.shape, self.parents.shape[1]), bool), nodes
        found[:, :, 0] = True
        while above.any():
            found[rows, nodes, above] = True
            above = self.parents[rows, above]
        return found


def trees_of(texts: list[list[int]], edge: int) -> tuple[Trees, Array]:
    """With the row and node at which each text ends, read forward and backward."""
    longest = 2 * max(map(len, texts))
    width = max(_LEAST_WIDTH, longest + -longest % _WIDTH_STEP)
    words, parents, backward = list[list[int]](), list[list[int]](), list[int]()
    ends = np.zeros((2, len(texts), 2), np.int64)
    for way, read in enumerate([texts, [text[::-1] for text in texts]]):
        previous, path = list[int](), list[int]()
        # In sorted order, a text shares most with the one before it.
        for number in sorted(range(len(read)), key=read.__getitem__):
            text = read[number]
            shared = sum(itertools.takewhile(bool, map(operator.eq, previous, text, strict=False)))
            if not path or len(words[-1]) + len(text) - shared > width:
                words.append([edge])
                parents.append([0])
                backward.append(way)
                shared = 0
            first = len(words[-1])
            previous, path = (
                text,
                [0, *path[1 : shared + 1], *range(first, first + len(text) - shared)],
            )
            words[-1] += text[shared:]
            parents[-1] += path[shared:-1]
            ends[:, number, way] = len(words) - 1, path[-1]
    return Trees(_padded(words, width, edge), _padded(parents, width, 0), np.array(backward)), ends


def _padded(rows: list[list[int]], width: int, filler: int) -> Array:
    return np.array([[*row, *itertools.repeat(filler, width - len(row))] for row in rows])
