"""The compiled engine's gradients. Only each filter's winning window receives any."""

from collections.abc import Callable

import numpy as np

from lexchoice.jit import compiled
from lexchoice.pronouns.cnn.forward import Activations
from lexchoice.pronouns.cnn.network import PronounCnn
from lexchoice.storage import Array

# Each activation's derivative, from its output.
_SLOPES: dict[str, Callable[[Array], Array]] = {
    "linear": np.ones_like,
    "relu": lambda y: y > 0,
    "tanh": lambda y: 1 - y * y,
}


def backward(
    network: PronounCnn, tokens: Array, seen: Activations, labels: Array, example_weights: Array
) -> tuple[float, dict[str, Array]]:
    """The batch's loss and gradients. The embedding's has a row for each distinct token."""
    weights = network.weights
    gold = np.arange(len(labels)), labels
    shares = example_weights / np.float32(len(labels))
    loss = -float(seen.log_probabilities[gold] @ shares)
    # The floor avoids subnormal numbers, which some processors multiply very slowly.
    by_logit = np.exp(np.maximum(seen.log_probabilities, -40))
    by_logit[gold] -= 1
    by_logit *= shares[:, None]
    slopes = _SLOPES[network.architecture.activation](seen.features)
    by_pooled = ((by_logit @ weights["output"]) * slopes).reshape(seen.winners.shape)
    by_kernel, by_vector = np.zeros_like(weights["kernels"]), np.zeros_like(seen.embedded)
    _unpool(
        by_pooled, seen.winners, tokens, seen.embedded, weights["kernels"], by_kernel, by_vector
    )
    by_vector *= 1 - seen.embedded * seen.embedded
    return loss, {
        "embedding": by_vector,
        "kernels": by_kernel,
        "kernel_bias": by_pooled.sum(axis=0),
        "output": by_logit.T @ seen.features,
        "output_bias": by_logit.sum(axis=0),
    }


@compiled
def _unpool(
    by_pooled: Array,
    winners: Array,
    tokens: Array,
    embedded: Array,
    kernels: Array,
    by_kernel: Array,
    by_vector: Array,
) -> None:
    areas, filters, width, size = kernels.shape
    length = tokens.shape[2]
    # With an area's vectors laid end to end, a window is one contiguous stretch.
    text, by_text = np.empty(length * size, np.float32), np.empty(length * size, np.float32)
    for area in range(areas):
        flat_kernels = kernels[area].reshape(filters, -1)
        flat_by_kernel = by_kernel[area].reshape(filters, -1)
        for example in range(len(tokens)):
            words, first = tokens[example, area], winners[example, area].min()
            by_text[first * size :] = 0
            for position in range(first, length):
                vector, place = embedded[words[position]], text[position * size :]
                for i in range(size):
                    place[i] = vector[i]
            for number in range(filters):
                slope = by_pooled[example, area, number]
                if slope != 0:
                    start = winners[example, area, number] * size
                    _add_scaled(flat_by_kernel[number], slope, text[start:], width * size)
                    _add_scaled(by_text[start:], slope, flat_kernels[number], width * size)
            for position in range(first, length):
                _add_scaled(
                    by_vector[words[position]], np.float32(1), by_text[position * size :], size
                )


@compiled
def _add_scaled(total: Array, factor: np.float32, part: Array, count: int) -> None:
    for i in range(count):
        total[i] += factor * part[i]
