"""The compiled engine's forward pass.

A convolution is linear in each token, so every distinct token of a batch goes through the kernels
once, in one matrix product. A window's value is then a sum of looked-up rows. With the padding's
share moved into the bias, only real tokens cost anything.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lexchoice.jit import compiled
from lexchoice.pronouns.cnn.network import AREAS, PronounCnn
from lexchoice.pronouns.cnn.projection import project
from lexchoice.storage import Array

_ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "linear": np.positive,
    "relu": lambda x: np.maximum(x, 0),
    "tanh": np.tanh,
}


class Activations(NamedTuple):
    embedded: Array  # [distinct tokens, embedding]
    winners: Array  # [examples, areas, filters]: where each filter's best window starts.
    features: Array  # [examples, areas * filters]
    log_probabilities: Array  # [examples, classes]


def forward(network: PronounCnn, rows: Array, tokens: Array) -> Activations:
    """`rows` and `tokens` are a batch of areas as `distinct` gives it."""
    weights = network.weights
    _, filters, width, _ = weights["kernels"].shape
    embedded = np.tanh(weights["embedding"][rows])
    pooled = np.empty((len(tokens), AREAS, filters), np.float32)
    winners = np.empty(pooled.shape, np.int32)
    for area in range(AREAS):
        area_rows, area_tokens = distinct(np.ascontiguousarray(tokens[:, area]), len(rows))
        vectors = embedded[area_rows]
        vectors[1:] -= vectors[0]
        shares = project(vectors, weights["kernels"][area])
        _pool(shares, area_tokens, width, area, pooled, winners)
        pooled[:, area] += shares[0, : width * filters].reshape(width, filters).sum(axis=0)
    pooled += weights["kernel_bias"]
    # The activations are monotonic, so they may follow the pooling.
    features = _ACTIVATIONS[network.architecture.activation](pooled).reshape(len(tokens), -1)
    logits = features @ weights["output"].T + weights["output_bias"]
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return Activations(embedded, winners, features, logits)


@compiled
def distinct(ids: Array, limit: int) -> tuple[Array, Array]:
    """The different ids, and `ids` as indices into them. The padding, 0, always comes first."""
    slots = np.full(limit, -1, np.int32)
    slots[0] = 0
    found = np.zeros(min(limit, ids.size + 1), np.int32)
    count = 1
    flat = ids.ravel()
    indices = np.empty(len(flat), np.int32)
    for position in range(len(flat)):
        token = flat[position]
        if slots[token] < 0:
            slots[token] = count
            found[count] = token
            count += 1
        indices[position] = slots[token]
    return found[:count], indices.reshape(ids.shape)


@compiled
def _first_window(tokens: Array, width: int) -> int:
    """The last of the leading windows that hold only padding. It stands for them all."""
    position = 0
    while position < len(tokens) and tokens[position] == 0:
        position += 1
    return max(position - width, 0)


@compiled
def _pool(
    shares: Array, tokens: Array, width: int, area: int, pooled: Array, winners: Array
) -> None:
    filters, length = pooled.shape[2], tokens.shape[1]
    # Window w is row w + width - 1, so the token at p adds to the `width` rows from p on.
    sums = np.empty((length + width - 1) * filters, np.float32)
    for example in range(len(tokens)):
        first = _first_window(tokens[example], width)
        sums[first * filters :] = 0
        for position in range(first, length):
            if tokens[example, position]:
                share, windows = shares[tokens[example, position]], sums[position * filters :]
                for i in range(width * filters):
                    windows[i] += share[i]
        best, where = pooled[example, area], winners[example, area]
        best[:] = -np.inf
        where[:] = first
        for window in range(first, length - width + 1):
            values, start = sums[(window + width - 1) * filters :], np.int32(window)
            for i in range(filters):
                better = values[i] > best[i]
                where[i] = start if better else where[i]
                best[i] = max(best[i], values[i])
