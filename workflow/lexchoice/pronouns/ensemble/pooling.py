"""Log-linear pooling of members' posteriors, regularised as cross-validation finds best."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import scipy  # It loads each part on first use, and prediction needs no optimiser.

from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.storage import Array

_PENALTIES = (0.3, 1.0, 3.0, 10.0, 30.0, 100.0)
_FOLDS = 10
_FLOOR = 1e-5  # No member can rule a class out.


def features_of(tables: Sequence[Array]) -> Array:
    """Examples by classes by members."""
    return np.asarray(np.log(np.stack(tables, axis=-1) + _FLOOR))


@dataclass(frozen=True)
class Pool:
    """p(class) is in proportion to exp(bias) times each member's p(class) to its weight."""

    weights: list[float]
    biases: list[float]

    def posteriors(self, features: Array) -> Array:
        return np.asarray(scipy.special.softmax(features @ self.weights + self.biases, axis=1))

    @classmethod
    def fit(cls, features: Array, gold: Array, penalty: float) -> Self:
        """Maximum likelihood, with a quadratic pull towards the last member on its own."""
        _, classes, members = features.shape
        centre = np.eye(members + classes)[members - 1]
        # A bias of 1 changes far less than a weight of 1.
        pull = penalty * np.repeat([1, 0.1], [members, classes])
        truth = np.eye(classes)[gold]

        def loss_and_gradient(values: Array) -> tuple[float, Array]:
            logs = scipy.special.log_softmax(features @ values[:members] + values[members:], axis=1)
            errors, away = np.exp(logs) - truth, values - centre
            gradient = np.append(np.einsum("ec,ecm->m", errors, features), errors.sum(axis=0))
            return pull @ away**2 / 2 - (logs * truth).sum(), gradient + pull * away

        options = {"ftol": 1e-13, "gtol": 1e-7}
        found = scipy.optimize.minimize(
            loss_and_gradient, centre, jac=True, method="L-BFGS-B", options=options
        ).x
        return cls(found[:members].round(6).tolist(), found[members:].round(6).tolist())


def folds_of(corpus: Corpus) -> Array:
    """Each example's fold. Documents stay whole, unless there are fewer than three."""
    documents = np.cumsum(corpus.document_starts)[corpus.example_lines]
    known, numbers = np.unique(documents, return_inverse=True)
    if len(known) < 3:
        return np.arange(len(numbers)) * _FOLDS // len(numbers)
    return numbers % _FOLDS


def held_out(folds: Array, predict: Callable[[Array, Array], Array]) -> Array:
    """A table in which each fold's rows come from `predict(other examples, its examples)`."""
    pieces = [predict(folds != fold, folds == fold) for fold in np.unique(folds)]
    return np.concatenate(pieces)[np.argsort(np.argsort(folds, kind="stable"))]


def log_loss(table: Array, gold: Array) -> float:
    return float(-np.log(table[np.arange(len(gold)), gold] + 1e-12).mean())


def calibration_error(table: Array, gold: Array) -> float:
    """The mean gap between confidence and accuracy, over ten equal ranges of confidence."""
    confidence, right = table.max(axis=1), table.argmax(axis=1) == gold
    gaps = np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - right)
    return float(abs(gaps).sum() / len(gold))


def cross_validated(features: Array, gold: Array, folds: Array) -> tuple[float, Array]:
    """The best penalty, and its held-out posteriors."""

    def posteriors(penalty: float) -> Array:
        return held_out(
            folds,
            lambda seen, new: Pool.fit(features[seen], gold[seen], penalty).posteriors(
                features[new]
            ),
        )

    tried = ((penalty, posteriors(penalty)) for penalty in _PENALTIES)
    return min(tried, key=lambda found: log_loss(found[1], gold))
