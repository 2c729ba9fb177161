"""Adam and RMSprop as Keras defines them, and their state between epochs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.storage import Array, read_arrays, read_metadata, write_arrays

EPSILON = 1e-8  # That of Keras 2.0.6, which was current at the paper's date.
# The decay of the gradient's mean and of its square. RMSprop keeps no mean.
DECAYS = {"adam": (0.9, 0.999), "rmsprop": (0.0, 0.9)}


@dataclass
class Optimiser:
    """A step subtracts `step_size * mean / (sqrt(square) + EPSILON)` from every weight."""

    name: str
    learning_rate: float
    steps: int
    means: dict[str, Array]
    squares: dict[str, Array]

    @classmethod
    def initial(cls, name: str, learning_rate: float, weights: dict[str, Array]) -> Self:
        means = {key: np.zeros(array.shape, np.float32) for key, array in weights.items()}
        squares = {key: np.zeros(array.shape, np.float32) for key, array in weights.items()}
        return cls(name, learning_rate, 0, means, squares)

    def step_sizes(self, steps: Array) -> Array:
        """The learning rate at the given steps, counted from 1, with Adam's bias correction."""
        if self.name == "rmsprop":
            return np.full(len(steps), self.learning_rate)
        mean_decay, square_decay = DECAYS[self.name]
        correction: Array = np.sqrt(1 - square_decay**steps) / (1 - mean_decay**steps)
        return self.learning_rate * correction

    def save(self, path: Path) -> None:
        """Keep only the rows in use: an in-domain corpus touches few of the embeddings."""
        arrays: dict[str, Array] = {}
        for key, squares in self.squares.items():
            means = self.means[key]
            used = ((squares != 0) | (means != 0)).reshape(len(squares), -1).any(axis=1)
            arrays |= {f"{key}.used": used, f"{key}.means": means[used]}
            arrays[f"{key}.squares"] = squares[used]
        write_arrays(path, arrays, {"steps": self.steps})

    def restore(self, path: Path) -> None:
        arrays = read_arrays(path)
        self.steps = read_metadata(path)["steps"]
        for key in self.squares:
            self.means[key][arrays[f"{key}.used"]] = arrays[f"{key}.means"]
            self.squares[key][arrays[f"{key}.used"]] = arrays[f"{key}.squares"]
