"""What the translation's networks share: their files and their batches."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Self

import torch

from lexchoice.storage import read_arrays, read_facts, write_arrays


class Network(torch.nn.Module):
    """`facts` are the arguments of a subclass's constructor. The weights are stored as halves."""

    def __init__(self, facts: Mapping[str, object]) -> None:
        super().__init__()
        self._facts = facts

    def save(self, path: Path) -> None:
        weights = {name: value.half().numpy() for name, value in self.state_dict().items()}
        write_arrays(path, weights, self._facts)

    @classmethod
    def load(cls, path: Path) -> Self:
        network = cls(**read_facts(path))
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


@contextlib.contextmanager
def one_thread() -> Iterator[None]:
    """The rounding must not depend on the machine's size."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
