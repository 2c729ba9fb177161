"""Batches of sentences for the recurrent networks, and the course of their training."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from lexchoice.storage import Array


def batches_of(lengths: Iterable[tuple[int, int]], tokens: int) -> Iterator[list[int]]:
    """Of numbered lengths. A batch has one length, and so needs no padding."""
    groups = defaultdict(list)
    for number, length in lengths:
        groups[length].append(number)
    for length, numbers in groups.items():
        size = max(tokens // max(length, 1), 1)
        yield from (
            numbers[start : start + size] for start in range(0, len(numbers), size) if length
        )


def shuffled_batches(
    numbers: Array, lengths: Sequence[int], tokens: int, random: np.random.Generator
) -> list[list[int]]:
    """An epoch over the sentences with these numbers."""
    batches = list(
        batches_of(((n, lengths[n]) for n in random.permutation(numbers).tolist()), tokens)
    )
    return [batches[number] for number in random.permutation(len(batches))]


def rate_factor(done: float) -> float:
    """The learning rate rises at once, holds for a third of the training, and falls to nothing."""
    return min(0.1 + 30 * done, 1, 1.5 * (1 - done))
