"""The training loop of the PyTorch models, and the file from which it goes on."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from lexchoice.devices import CPU
from lexchoice.progress import tracked
from lexchoice.storage import read_arrays, read_metadata, replacing, write_arrays

log = logging.getLogger(__name__)
_RECENCY = 4  # In the running average, step t of T weighs about (t / T) to this power.
_AVERAGE, _TORCH_RNG = "average", "rng"


def make_repeatable(threads: int, seed: int, device: str = CPU) -> None:
    """Call this before a network is made."""
    torch.set_num_threads(threads)
    if device != CPU:
        torch.use_deterministic_algorithms(True)  # For the backward pass of attention.
    torch.manual_seed(seed)


@dataclass
class Trainer:
    network: nn.Module
    optimisers: list[torch.optim.Optimizer]
    schedule: Callable[[int], float]  # The learning rates' factor, after so many steps.
    rng: np.random.Generator | None = None  # All that the loss draws from, beside PyTorch's own.
    max_norm: float | None = None  # Of the gradient.
    average: dict[str, Tensor] = field(default_factory=dict)  # Running, of these weights.
    steps: int = 0

    def train[Batch](self, batches: Sequence[Batch], loss_of: Callable[[Batch], Tensor]) -> None:
        weights, total = dict(self.network.named_parameters()), 0.0
        for batch in tracked(batches, "batches"):
            self.network.zero_grad()
            loss = loss_of(batch)
            loss.backward()
            total += loss.item()
            if self.max_norm:
                nn.utils.clip_grad_norm_(weights.values(), self.max_norm)
            for each in self.optimisers:
                each.param_groups[0]["lr"] = each.defaults["lr"] * self.schedule(self.steps)
                each.step()
            self.steps += 1
            for name, average in self.average.items():
                average.lerp_(weights[name].detach(), (_RECENCY + 1) / (_RECENCY + self.steps))
        log.info("%d batches, mean loss %.4f", len(batches), total / max(len(batches), 1))

    def train_epochs[Batch](
        self, epochs: list[list[Batch]], loss_of: Callable[[Batch], Tensor], checkpoint: Path
    ) -> None:
        """A killed job loses one epoch at most."""
        if checkpoint.is_file():
            self.restore(checkpoint)
        steps_at_end = 0
        for number, batches in enumerate(tracked(epochs, "epochs"), start=1):
            steps_at_end += len(batches)
            if self.steps < steps_at_end:
                log.info("epoch %d of %d", number, len(epochs))
                self.train(batches, loss_of)
                self.save(checkpoint)

    def save(self, path: Path) -> None:
        tensors = {_TORCH_RNG: torch.get_rng_state()}
        tensors |= {f"{name}:{_AVERAGE}": average for name, average in self.average.items()}
        for name, weight in self.network.named_parameters():
            tensors[name] = weight
            for optimiser in self.optimisers:
                tensors |= {f"{name}:{k}": v for k, v in optimiser.state.get(weight, {}).items()}
        metadata = {"steps": self.steps, "rng": self.rng and self.rng.bit_generator.state}
        with replacing(path) as draft:
            write_arrays(
                draft, {name: x.numpy(force=True) for name, x in tensors.items()}, metadata
            )

    def restore(self, path: Path) -> None:
        arrays, metadata = read_arrays(path), read_metadata(path)
        self.steps = metadata["steps"]
        torch.set_rng_state(torch.tensor(arrays.pop(_TORCH_RNG)))
        if self.rng:
            self.rng.bit_generator.state = metadata["rng"]
        weights = dict(self.network.named_parameters())
        owners = {weight: x for x in self.optimisers for weight in x.param_groups[0]["params"]}
        for stored, values in arrays.items():
            name, _, key = stored.partition(":")
            tensor = torch.tensor(values, device=weights[name].device)
            if not key:
                weights[name].data.copy_(tensor)
            elif key == _AVERAGE:
                self.average[name] = tensor
            else:
                owners[weights[name]].state[weights[name]][key] = tensor
