"""Which windows each snapshot trains on. There is time for only a small part of a large corpus."""

from collections.abc import Sequence

import numpy as np

from lexchoice.pronouns.encoder.windows import Windows
from lexchoice.storage import Array


def window_rates(
    windows: Windows,
    labels: Array,
    corpora: Sequence[tuple[int, float]],
    balance: float,
    words: int,
) -> Array:
    """How often each window is used for one snapshot of `words` words; at most once.

    `corpora` gives the number of examples and the weight of each part of `labels`. A part's share
    grows with its weight and the root of its size. Within it, a window counts by the rarity of
    its classes, to the power of `balance`, for each word that it costs.
    """
    ends = np.cumsum([size for size, _ in corpora])
    values = []
    for own, (size, weight) in zip(np.split(labels, ends[:-1]), corpora, strict=True):
        rarity = np.bincount(own)[own].astype(float) ** -balance
        values.append(weight * size**0.5 * rarity / rarity.sum())
    costs = windows.word_counts()
    rates = np.add.reduceat(np.concatenate(values), windows.bounds[:-1]) / costs
    # What a window cannot take beyond one use goes to the others.
    full = np.zeros(len(rates), bool)
    while not full.all():
        scaled = rates * (words - costs[full].sum()) / (rates @ (costs * ~full))
        if not (scaled[~full] > 1).any():
            return np.where(full, 1, scaled)
        full |= scaled > 1
    return np.ones(len(rates))


def draw(rates: Array, seed: int, snapshot: int) -> Array:
    """A window's uses are evenly spaced over the snapshots, so none recurs sooner than it must."""
    phases = np.random.default_rng(seed).random(len(rates))
    return np.flatnonzero(
        np.floor(phases + snapshot * rates) > np.floor(phases + (snapshot - 1) * rates)
    )
