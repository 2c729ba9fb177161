"""Comparing two systems on the same sentences. Each has statistics by run and sentence."""

from typing import NamedTuple

import numpy as np

from lexchoice.storage import Array
from lexchoice.translation.scoring.metrics import ERROR_RATES, score

RESAMPLES = 1000
_SEED = 2009


class Difference(NamedTuple):
    gain: float
    low: float
    high: float
    p_value: float


def mean_score(metric: str, runs: Array) -> float:
    return float(np.mean([score(metric, rows.sum(axis=0)) for rows in runs]))


def bootstrap(metric: str, runs: Array) -> Array:
    """Samples of the mean over runs. The same sentences are drawn for each system on a set."""
    count = runs.shape[1]
    draws = np.random.default_rng(_SEED).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    samples = [[score(metric, totals) for totals in draws @ rows] for rows in runs]
    return np.asarray(np.mean(samples, axis=0))


def paired_bootstrap(metric: str, system: Array, baseline: Array) -> Difference:
    """Of the means over runs, by resampling the sentences. The p-value is two-sided."""
    gain = mean_score(metric, system) - mean_score(metric, baseline)
    gains = bootstrap(metric, system) - bootstrap(metric, baseline)
    as_large = int((abs(gains - gains.mean()) >= abs(gain)).sum())
    low, high = np.percentile(gains, [2.5, 97.5])
    return Difference(gain, low, high, (as_large + 1) / (RESAMPLES + 1))


def sentence_gains(metric: str, system: Array, baseline: Array) -> Array:
    """For one run of each: by how much the system does better on each sentence."""
    first, second = ([score(metric, row, sentence=True) for row in x] for x in (system, baseline))
    return np.round(np.subtract(first, second), 9) * (-1 if metric in ERROR_RATES else 1)
