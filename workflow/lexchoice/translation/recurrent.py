"""What the recurrent networks share: their batches, their training loop and their files."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import torch

from lexchoice.progress import tracked
from lexchoice.storage import Array, read_arrays, read_facts, write_arrays


class Recurrent(torch.nn.Module):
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


def seeded(threads: int) -> np.random.Generator:
    """Call this before a network is made."""
    torch.set_num_threads(threads)
    torch.manual_seed(1)
    return np.random.default_rng(1)


@dataclass(frozen=True)
class Course:
    batch_tokens: int
    learning_rate: float
    weight_decay: float

    def train(
        self,
        network: Recurrent,
        loss_of: Callable[[list[int]], torch.Tensor],
        sentences: Array,
        lengths: Sequence[int],
        epochs: int,
        random: np.random.Generator,
    ) -> None:
        """An epoch reads the numbered `sentences`. `loss_of` gives the sum over a batch of them."""
        schedule = []
        for _ in range(epochs):
            shuffled = (
                (number, lengths[number]) for number in random.permutation(sentences).tolist()
            )
            batches = list(batches_of(shuffled, self.batch_tokens))
            schedule += [batches[number] for number in random.permutation(len(batches))]
        optimiser = torch.optim.AdamW(
            network.parameters(), betas=(0.9, 0.98), weight_decay=self.weight_decay, fused=True
        )
        for step, batch in enumerate(tracked(schedule, "batches")):
            optimiser.param_groups[0]["lr"] = self.learning_rate * _rate_factor(
                step / len(schedule)
            )
            optimiser.zero_grad()
            (loss_of(batch) / self.batch_tokens).backward()
            optimiser.step()


def _rate_factor(done: float) -> float:
    """The learning rate rises at once, holds for a third of the training, and falls to nothing."""
    return min(0.1 + 30 * done, 1, 1.5 * (1 - done))
