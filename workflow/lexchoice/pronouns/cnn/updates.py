"""The dense optimiser's update, at the cost of only the embedding rows in each batch.

Dense Adam goes on moving a row that has no gradient, as its mean decays. That drift depends only
on the row's own moments, so it is added in closed form when the row is next needed.
"""

import numpy as np

from lexchoice.jit import compiled
from lexchoice.pronouns.cnn.optimiser import DECAYS, EPSILON, Optimiser
from lexchoice.storage import Array

_HORIZON = 200  # Adam's mean has then decayed by 0.9 ** 200, which is below 1e-9.
_TERMS = 4  # The first term left out is about 1e-8 of the drift.
_NEGLIGIBLE = 1e-30  # Smaller moments become 0, before they turn subnormal and slow.


class LazyUpdates:
    def __init__(self, weights: dict[str, Array], optimiser: Optimiser, steps: int) -> None:
        """Prepare for `steps` more steps."""
        self._weights, self._optimiser = weights, optimiser
        mean_decay, square_decay = DECAYS[optimiser.name]
        self._constants = mean_decay, square_decay, np.float32(EPSILON)
        self._step = 0
        self._current_at: Array = np.zeros(len(weights["embedding"]), np.int64)
        self._sizes = optimiser.step_sizes(optimiser.steps + 1 + np.arange(steps))
        idle = np.arange(1, _HORIZON + 1)
        shrinkage = 1 - square_decay ** (idle / 2)
        self._series: Array = (mean_decay**idle)[:, None] * shrinkage[:, None] ** np.arange(_TERMS)

    def catch_up(self, rows: Array) -> None:
        """Bring these embedding rows to where the dense optimiser would have them."""
        timing = self._current_at, self._step, self._sizes, self._series
        weights, means, squares = self._state("embedding")
        _catch_up(weights, means, squares, rows, *timing, *self._constants)

    def step(self, rows: Array, gradients: dict[str, Array]) -> None:
        for key, gradient in gradients.items():
            changed = rows if key == "embedding" else np.arange(len(gradient), dtype=np.int32)
            by_row = gradient.reshape(len(gradient), -1)
            _update(*self._state(key), changed, by_row, self._sizes[self._step], *self._constants)
        self._step += 1
        self._optimiser.steps += 1
        self._current_at[rows] = self._step

    def _state(self, key: str) -> tuple[Array, Array, Array]:
        arrays = self._weights[key], self._optimiser.means[key], self._optimiser.squares[key]
        weights, means, squares = (array.reshape(len(array), -1) for array in arrays)
        return weights, means, squares


@compiled
def _unless_negligible(moment: np.float32) -> np.float32:
    return moment if abs(moment) > np.float32(_NEGLIGIBLE) else np.float32(0)


@compiled
def _update(
    weights: Array,
    means: Array,
    squares: Array,
    rows: Array,
    gradients: Array,
    step_size: float,
    mean_decay: float,
    square_decay: float,
    epsilon: np.float32,
) -> None:
    size = np.float32(step_size)
    mean_rate, square_rate = np.float32(1 - mean_decay), np.float32(1 - square_decay)
    mean_kept, square_kept = np.float32(mean_decay), np.float32(square_decay)
    for number, row in enumerate(rows):
        weight, mean, square, gradient = weights[row], means[row], squares[row], gradients[number]
        for i in range(len(gradient)):
            slope = gradient[i]
            new_mean = _unless_negligible(mean_kept * mean[i] + mean_rate * slope)
            new_square = _unless_negligible(square_kept * square[i] + square_rate * slope * slope)
            mean[i], square[i] = new_mean, new_square
            weight[i] -= size * new_mean / (np.sqrt(new_square) + epsilon)


@compiled
def _catch_up(
    weights: Array,
    means: Array,
    squares: Array,
    rows: Array,
    current_at: Array,
    now: int,
    step_sizes: Array,
    series: Array,
    mean_decay: float,
    square_decay: float,
    epsilon: np.float32,
) -> None:
    """Idle step k moves a weight by size_k * mean * b1^k / (r - r * d_k + e), where r is
    sqrt(square) and d_k = 1 - b2^(k/2) is small. In powers of u = r / (r + e), the sum over k is
    mean / (r + e) * sum_j c_j * u^j, and c_j = sum_k size_k * b1^k * d_k^j serves the whole row.
    """
    for row in rows:
        since = current_at[row]
        if since == now:
            continue
        current_at[row] = now
        c0 = c1 = c2 = c3 = 0.0
        for k in range(min(now - since, _HORIZON) if mean_decay else 0):
            size = step_sizes[since + k]
            c0, c1 = c0 + size * series[k, 0], c1 + size * series[k, 1]
            c2, c3 = c2 + size * series[k, 2], c3 + size * series[k, 3]
        a0, a1, a2, a3 = np.float32(c0), np.float32(c1), np.float32(c2), np.float32(c3)
        mean_kept = _unless_negligible(np.float32(mean_decay ** (now - since)))
        square_kept = _unless_negligible(np.float32(square_decay ** (now - since)))
        weight, mean, square = weights[row], means[row], squares[row]
        for i in range(len(weight)):
            root = np.sqrt(square[i])
            inverse = np.float32(1) / (root + epsilon)
            u = root * inverse
            weight[i] -= mean[i] * inverse * (a0 + u * (a1 + u * (a2 + u * a3)))
            mean[i] = _unless_negligible(mean[i] * mean_kept)
            square[i] = _unless_negligible(square[i] * square_kept)
