"""What the translation's networks share: their files, batches and learning rates."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from pathlib import Path
from typing import Self

import torch

from lexchoice.storage import read_arrays, read_metadata, write_arrays


class StoredNetwork(torch.nn.Module):
    """`metadata` has the arguments of a subclass's constructor. Weights are stored as halves."""

    def __init__(self, metadata: Mapping[str, object]) -> None:
        super().__init__()
        self._metadata = metadata

    def save(self, path: Path) -> None:
        weights = {name: value.half().numpy() for name, value in self.state_dict().items()}
        write_arrays(path, weights, self._metadata)

    @classmethod
    def load(cls, path: Path) -> Self:
        network = cls(**read_metadata(path))
        network.load_state_dict({k: torch.as_tensor(v) for k, v in read_arrays(path).items()})
        return network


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


def adam(weights: list[torch.nn.Parameter], rate: float, decay: float) -> torch.optim.Optimizer:
    return torch.optim.AdamW(weights, rate, betas=(0.9, 0.98), weight_decay=decay, fused=True)


def trapezoid(epochs: Sequence[Sized]) -> Callable[[int], float]:
    """A learning rate that rises at once, holds for a third of the steps, and falls to nothing."""
    total = sum(map(len, epochs))
    return lambda steps: min(0.1 + 30 * (steps / total), 1, 1.5 * (1 - steps / total))


@contextlib.contextmanager
def one_thread() -> Iterator[None]:
    """The rounding must not depend on the machine's size."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
