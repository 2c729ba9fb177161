"""TiMBL's classifiers with the overlap metric, among the instances of one source phrase.

TRIBL matches the first features exactly, and compares the others as IB1 does. So it is IB1 if it
matches none exactly, and IGTree if it matches all.
"""

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array

_SAME_DISTANCE = 1e-12


def _entropy(values: Array) -> float:
    shares = np.unique(values, return_counts=True)[1] / len(values)
    return float(-(shares * np.log2(shares)).sum())


def feature_weight(values: Array, classes: Array, weighting: str) -> float:
    """In bits: `information_gain`, or `gain_ratio`, which divides it by the values' entropy."""
    numbers = np.unique(values, return_inverse=True)[1]
    split = _entropy(numbers)
    gain = max(_entropy(classes) + split - _entropy(numbers << 32 | classes), 0)
    return gain / split if weighting == "gain_ratio" and split else gain


@compiled
def _kth_distance(distances: Array, k: int) -> float:
    """As in TiMBL, k counts distinct distances, and not instances."""
    farthest = -1.0
    for _ in range(k):
        following = np.inf
        for distance in distances:
            if farthest + _SAME_DISTANCE < distance < following:
                following = distance
        if following == np.inf:
            break
        farthest = following
    return farthest


@compiled
def vote(
    instances: Array,
    classes: Array,
    query: Array,
    weights: Array,
    exact: int,
    k: int,
    decay: float,
    votes: Array,
) -> None:
    """Add the neighbours' votes for their classes. The features are in order of falling weight."""
    depths, distances = np.empty(len(instances), np.int64), np.empty(len(instances))
    deepest = 0
    for row in range(len(instances)):
        depth, distance = exact, 0.0
        for feature in range(len(query) - 1, -1, -1):
            differs = instances[row, feature] != query[feature]
            depth = min(depth, feature) if differs else depth
            distance += weights[feature] * differs
        depths[row], distances[row], deepest = depth, distance, max(deepest, depth)
    for row in range(len(instances)):
        # After an early mismatch, all instances of the last node that matched vote alike.
        if depths[row] < deepest:
            distances[row] = np.inf
        elif deepest < exact:
            distances[row] = 0
    farthest = _kth_distance(distances, k)
    for row in range(len(instances)):
        if distances[row] <= farthest + _SAME_DISTANCE:
            votes[classes[row]] += np.exp(-decay * distances[row]) if decay else 1
