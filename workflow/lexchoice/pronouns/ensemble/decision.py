"""Choosing classes from calibrated posteriors, so that a given metric is best in expectation."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lexchoice.pronouns.scoring.metrics import measure
from lexchoice.storage import Array

_ROUNDS = 20


@dataclass(frozen=True)
class Decision:
    """Choose the class with the greatest gain, scale * (probability - threshold)."""

    metric: str
    scales: list[float]
    thresholds: list[float]

    def choose(self, table: Array) -> Array:
        return np.asarray((np.subtract(table, self.thresholds) * self.scales).argmax(axis=1))

    @classmethod
    def fit(cls, table: Array, metric: str) -> Self:
        """From the posteriors of typical text. Its labels would be too few for the rare classes."""
        classes = table.shape[1]
        # One made-up example of each class bounds the gain of a class that hardly occurs.
        sizes, zeros = table.sum(axis=0) + 1, [0.0] * classes
        if metric == "macro_recall":
            return cls(metric, (len(table) / sizes).tolist(), zeros)
        tried = [cls(metric, [1.0] * classes, zeros)]

        def expected_confusion(rule: Decision) -> Array:
            return np.asarray(table.T @ np.eye(classes)[rule.choose(table)])

        # One more prediction of a class changes its F1 by (2p - F1) / (gold + predicted).
        for _ in range(_ROUNDS if metric == "macro_f1" else 0):
            confusion = expected_confusion(tried[-1])
            both = sizes + confusion.sum(axis=0)
            tried.append(
                cls(metric, (len(table) / both).tolist(), (confusion.diagonal() / both).tolist())
            )
        return max(tried, key=lambda rule: float(measure(expected_confusion(rule))[metric]))
