"""Confidence intervals and paired tests over examples. Both are seeded."""

import math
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


def _confusions(classes: int, gold: Array, outputs: Array, weights: Array) -> Array:
    """By seed and sample. `weights` says how often each example counts in each sample."""
    cells = np.arange(classes * classes)
    counts = [
        weights @ np.equal.outer(gold * classes + own, cells).astype(float) for own in outputs
    ]
    return np.reshape(counts, (len(outputs), -1, classes, classes))


def bootstrap(classes: int, gold: Array, outputs: Array) -> dict[str, Array]:
    """Samples of the mean over the seeds in `outputs`, drawn within each gold class.

    The same examples are drawn for each system on a set, so the samples' differences are paired.
    """
    rng, samples = np.random.default_rng(_SEED), []
    order, sizes = np.argsort(gold, kind="stable"), np.bincount(gold)
    starts = np.cumsum(sizes) - sizes
    cells = (gold * classes + outputs)[:, order]
    for _ in range(RESAMPLES // _AT_ONCE):
        drawn = starts[gold] + rng.integers(sizes[gold], size=(_AT_ONCE, len(gold)))
        shift = np.arange(_AT_ONCE)[:, None] * classes**2
        counts = [
            np.bincount((own[drawn] + shift).ravel(), minlength=_AT_ONCE * classes**2)
            for own in cells
        ]
        samples.append(measure(np.reshape(counts, (len(outputs), _AT_ONCE, classes, classes))))
    return {x: np.concatenate([own[x].mean(axis=0) for own in samples]) for x in METRICS}


def paired_test(classes: int, gold: Array, first: Array, second: Array) -> dict[str, float]:
    """Two-sided p-values by approximate randomisation: swap the two outputs of random examples.

    Each system may have a row for each seed. The test is then of the means.
    """
    first, second = np.atleast_2d(first), np.atleast_2d(second)
    seeds = np.arange(math.lcm(len(first), len(second)))
    outputs = np.vstack([gold, first[seeds % len(first)], second[seeds % len(second)]])
    kinds, counts = np.unique(outputs, axis=1, return_counts=True)
    labels, (firsts, seconds) = kinds[0], np.split(kinds[1:], 2)

    def differences(swapped: Array) -> dict[str, Array]:
        ones, others = (
            measure(
                _confusions(classes, labels, own, counts - swapped)
                + _confusions(classes, labels, other, swapped)
            )
            for own, other in ((firsts, seconds), (seconds, firsts))
        )
        return {metric: abs((ones[metric] - others[metric]).mean(axis=0)) for metric in METRICS}

    rng = np.random.default_rng(_SEED)
    observed = differences(np.zeros((1, len(counts)), np.int64))
    as_large = dict.fromkeys(METRICS, 1)
    for _ in range(RESAMPLES // _AT_ONCE):
        swapped = rng.binomial(counts, 0.5, (_AT_ONCE, len(counts)))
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
