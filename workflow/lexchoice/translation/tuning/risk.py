"""Minimum risk training (Smith and Eisner 2006), held near given weights by a penalty."""

import numpy as np
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

from lexchoice.storage import Array
from lexchoice.translation.tuning.bleu import ORDER, REFERENCE_LENGTH
from lexchoice.translation.tuning.candidates import Candidates

_SHARPNESS = 4  # The candidates' probabilities are those of the model to this power.
_CORNER = 0.005  # The brevity penalty's corner is rounded over this share of the length.


def _log_bleu(totals: Array) -> tuple[float, Array]:
    """Of expected statistics, with its gradient."""
    matches, ngrams = totals[:ORDER] + 1, totals[ORDER:REFERENCE_LENGTH] + 1
    ratio = totals[REFERENCE_LENGTH] / ngrams[0]
    penalty = _CORNER * np.logaddexp(0, (ratio - 1) / _CORNER)
    slope = -np.expm1(-penalty / _CORNER) / ngrams[0]
    gradient = np.concatenate([1 / matches / ORDER, -1 / ngrams / ORDER, [-slope]])
    gradient[ORDER] += slope * ratio
    return np.log(matches / ngrams).mean() - penalty, gradient


class Risk:
    """Minus the log BLEU of the expected statistics, and the squared distance from `anchor`."""

    def __init__(self, lists: Candidates, anchor: Array, penalty: float) -> None:
        self._features = np.ascontiguousarray(lists.features.T, float) * _SHARPNESS
        self._statistics = np.ascontiguousarray(lists.statistics.T, float)
        self._firsts, self._sizes, self._anchor = lists.bounds[:-1], np.diff(lists.bounds), anchor
        self._penalty = penalty / len(self._sizes)  # More text outweighs it.

    def _by_line(self, how: np.ufunc, values: Array) -> Array:
        return np.repeat(how.reduceat(values, self._firsts), self._sizes)

    def __call__(self, weights: Array) -> tuple[float, Array]:
        scores = weights @ self._features
        shares = np.exp(scores - self._by_line(np.maximum, scores))
        shares /= self._by_line(np.add, shares)
        value, slopes = _log_bleu(self._statistics @ shares)
        gains = slopes @ self._statistics
        gradient = self._features @ (shares * (gains - self._by_line(np.add, shares * gains)))
        away = weights - self._anchor
        return self._penalty / 2 * away @ away - value, self._penalty * away - gradient


def minimise_risk(lists: Candidates, weights: Array, anchor: Array, penalty: float) -> Array:
    with threadpool_limits(1):  # The sums' rounding must not depend on the machine's size.
        risk = Risk(lists, anchor, penalty)
        return np.asarray(minimize(risk, weights, jac=True, method="L-BFGS-B", tol=1e-7).x)
