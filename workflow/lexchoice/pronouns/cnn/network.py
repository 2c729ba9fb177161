"""A network's shape and weights, and the snapshot file that holds both."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.storage import Array, read_arrays, read_metadata, write_arrays

AREAS = 4


@dataclass(frozen=True)
class Architecture:
    embedding_size: int
    kernel_size: int
    filters: int
    context: int
    anchor_padding: int
    activation: str

    @property
    def area_length(self) -> int:
        """Room for the context, the source pronoun and the padding next to the anchor."""
        return max(self.context + 1 + self.anchor_padding, self.kernel_size)


@dataclass(frozen=True)
class PronounCnn:
    """`weights` has these float32 arrays:

    embedding [rows, embedding], kernels [areas, filters, kernel, embedding],
    kernel_bias [areas, filters], output [classes, areas * filters], output_bias [classes].
    """

    architecture: Architecture
    weights: dict[str, Array]

    @classmethod
    def initial(
        cls, shape: Architecture, rows: int, classes: int, rng: np.random.Generator
    ) -> Self:
        """Keras' initialisers: small uniform embeddings, Glorot's uniform rule, zero biases."""

        def uniform(limit: float, *size: int) -> Array:
            return rng.uniform(-limit, limit, size).astype(np.float32)

        size, width, filters = shape.embedding_size, shape.kernel_size, shape.filters
        kernel_fans, output_fans = width * (size + filters), AREAS * filters + classes
        weights = {
            "embedding": uniform(0.05, rows, size),
            "kernels": uniform(math.sqrt(6 / kernel_fans), AREAS, filters, width, size),
            "kernel_bias": np.zeros((AREAS, filters), np.float32),
            "output": uniform(math.sqrt(6 / output_fans), classes, AREAS * filters),
            "output_bias": np.zeros(classes, np.float32),
        }
        return cls(shape, weights)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(Architecture(**read_metadata(path)), read_arrays(path))

    def save(self, path: Path) -> None:
        write_arrays(path, self.weights, asdict(self.architecture))
