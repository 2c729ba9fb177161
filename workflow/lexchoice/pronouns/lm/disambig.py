"""Filling all gaps of a sentence jointly under an n-gram model, as SRILM's `disambig` does.

The lattice has a column of nodes for each gap. A node is a candidate word with the model's state
after it, so a column's size depends on the model's order and not on the sentence's length.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import kenlm
import numpy as np

from lexchoice.storage import Array

_LN_10 = math.log(10)


class _Column(NamedTuple):
    candidates: Array  # For each node, the number of its word.
    origins: Array  # For each incoming edge: its node in the column before,
    nodes: Array  # its node in this column,
    scores: Array  # and the log probability of the words along it.


class Lattice:
    def __init__(
        self, model: kenlm.Model, stretches: Sequence[Sequence[str]], candidates: Sequence[str]
    ) -> None:
        """`stretches` are the known words before, between and after the gaps."""
        self._candidate_count = len(candidates)
        self._columns: list[_Column] = []
        states = [kenlm.State()]
        model.BeginSentenceWrite(states[0])
        for stretch in stretches[:-1]:
            nodes: dict[tuple[int, kenlm.State], int] = {}
            edges = []
            for origin, state in enumerate(states):
                lead_in, at_gap = _advance(model, state, stretch)
                for number, candidate in enumerate(candidates):
                    score, after = _advance(model, at_gap, (candidate,))
                    node = nodes.setdefault((number, after), len(nodes))
                    edges.append((origin, node, lead_in + score))
            numbers = np.array([number for number, _ in nodes])
            self._columns.append(_Column(numbers, *map(np.array, zip(*edges, strict=True))))
            states = [state for _, state in nodes]
        ending = [*stretches[-1], "</s>"]
        self._final = np.array([_advance(model, state, ending)[0] for state in states])

    def best_path(self) -> list[int]:
        """The candidate for each gap on the Viterbi path."""
        forward = self._forward(np.maximum)
        node = np.argmax(forward[-1] + self._final)
        path = []
        for column, before in zip(self._columns[::-1], forward[-2::-1], strict=True):
            path.append(int(column.candidates[node]))
            incoming = column.nodes == node
            origins = column.origins[incoming]
            node = origins[np.argmax(before[origins] + column.scores[incoming])]
        return path[::-1]

    def posteriors(self, *, exact: bool) -> Array:
        """Gaps by candidates.

        Exact marginals sum over all paths through a node. The paper's posteriors, those of
        `disambig -posteriors`, take only the best. Both then sum over a candidate's nodes.
        """
        combine = np.logaddexp if exact else np.maximum
        forward, backward = self._forward(combine), self._final
        table = np.empty((len(self._columns), self._candidate_count))
        for gap, column in reversed(list(enumerate(self._columns))):
            through = forward[gap + 1] + backward
            mass = np.bincount(column.candidates, np.exp(through - through.max()))
            table[gap] = mass / mass.sum()
            onward = column.scores + backward[column.nodes]
            backward = _gather(combine, column.origins, onward)
        return table

    def _forward(self, combine: np.ufunc) -> list[Array]:
        forward = [np.zeros(1)]
        for column in self._columns:
            arriving = forward[-1][column.origins] + column.scores
            forward.append(_gather(combine, column.nodes, arriving))
        return forward


def _gather(combine: np.ufunc, nodes: Array, scores: Array) -> Array:
    totals = np.full(nodes.max() + 1, -np.inf)
    combine.at(totals, nodes, scores)
    return totals


def _advance(
    model: kenlm.Model, state: kenlm.State, words: Sequence[str]
) -> tuple[float, kenlm.State]:
    total = 0.0
    for word in words:
        before, state = state, kenlm.State()
        total += model.BaseScore(before, word, state)
    return total * _LN_10, state
