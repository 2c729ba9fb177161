"""Which source words a hypothesis has translated, and what the others will cost at best.

A coverage is its first gap and a mask of the words from there on. The distortion limit keeps the
mask short, so a sentence may have any length.
"""

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array


@compiled
def covering(gap: int, mask: int, start: int, length: int) -> tuple[int, int]:
    mask |= ((1 << length) - 1) << (start - gap)
    while mask & 1:
        gap, mask = gap + 1, mask >> 1
    return gap, mask


@compiled
def future_costs(spans: Array, estimates: Array, limit: int) -> Array:
    """The best estimate by start and length up to `limit`. The last column is for all the rest."""
    words, longest, _ = spans.shape
    costs = np.zeros((words + 1, limit + 2))
    for start in range(words - 1, -1, -1):
        for column in range(1, limit + 2):
            total = min(column, words - start) if column <= limit else words - start
            best = -np.inf
            for length in range(1, min(total, longest) + 1):
                first = spans[start, length - 1, 0]
                if first < spans[start, length - 1, 1]:
                    rest = total - length if column <= limit else column
                    best = max(best, estimates[first] + costs[start + length, rest])
            costs[start, column] = best
    return costs


@compiled
def future_cost(costs: Array, gap: int, mask: int) -> float:
    total = 0.0
    while mask:
        length = 0
        while not mask & 1:
            length, mask = length + 1, mask >> 1
        total += costs[gap, length]
        gap, mask = gap + length + 1, mask >> 1
    return float(total + costs[gap, -1])
