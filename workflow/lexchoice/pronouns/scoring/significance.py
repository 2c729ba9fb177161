"""Confidence intervals and paired tests over examples. Both are seeded."""

from typing import NamedTuple

import numpy as np

from lexchoice.pronouns.scoring.metrics import METRICS, Score, measure
from lexchoice.storage import Array

RESAMPLES = 10_000
_AT_ONCE = 500
_SEED = 2017


def confidence_intervals(confusion: Array) -> dict[str, tuple[float, float]]:
    """95% percentile intervals from a bootstrap within each gold class.

    Resampling across classes would sometimes lose a rare class, which then counts as 0.
    """
    rng, sizes = np.random.default_rng(_SEED), confusion.sum(axis=1)
    shares = confusion / np.maximum(sizes, 1)[:, None]
    samples = [
        measure(rng.multinomial(sizes, shares, (_AT_ONCE, len(sizes))))
        for _ in range(RESAMPLES // _AT_ONCE)
    ]
    values = {metric: np.concatenate([sample[metric] for sample in samples]) for metric in METRICS}
    return {metric: tuple(np.percentile(found, [2.5, 97.5])) for metric, found in values.items()}


def paired_test(classes: int, gold: Array, first: Array, second: Array) -> dict[str, float]:
    """Two-sided p-values by approximate randomisation: swap the two outputs of random examples."""
    kinds, counts = np.unique(np.stack([gold, first, second], axis=1), axis=0, return_counts=True)

    def differences(swapped: Array) -> dict[str, Array]:
        confusions = np.zeros((2, len(swapped), classes, classes), np.int64)
        for (label, a, b), moved, kept in zip(kinds, swapped.T, (counts - swapped).T, strict=True):
            confusions[[0, 1], :, label, [a, b]] += kept
            confusions[[0, 1], :, label, [b, a]] += moved
        measures = measure(confusions)
        return {metric: abs(measures[metric][0] - measures[metric][1]) for metric in METRICS}

    rng = np.random.default_rng(_SEED)
    observed = differences(np.zeros((1, len(kinds)), np.int64))
    as_large = dict.fromkeys(METRICS, 1)
    for _ in range(RESAMPLES // _AT_ONCE):
        swapped = rng.binomial(counts, 0.5, (_AT_ONCE, len(kinds)))
        for metric, found in differences(swapped).items():
            as_large[metric] += int((found >= observed[metric] - 1e-9).sum())
    return {metric: count / (RESAMPLES + 1) for metric, count in as_large.items()}


class Scored(NamedTuple):
    names: dict[str, str]  # Of its evaluation set, by column.
    system: str
    score: Score
    gold: list[int]
    predicted: list[int]


def gains(base: Scored, other: Scored) -> dict[str, float]:
    return {name: getattr(other.score, name) - getattr(base.score, name) for name in METRICS}


def p_values(base: Scored, other: Scored) -> dict[str, float]:
    outputs = map(np.array, (base.gold, base.predicted, other.predicted))
    return paired_test(len(base.score.classes), *outputs)
