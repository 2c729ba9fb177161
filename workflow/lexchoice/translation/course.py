"""The training loop of the translation's networks. A killed job loses one epoch at most."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.optim import Optimizer

from lexchoice.progress import tracked
from lexchoice.storage import Array, read_arrays, read_facts, replacing, write_arrays
from lexchoice.translation.networks import Network, batches_of


def seeded(threads: int, seed: int = 1) -> np.random.Generator:
    """Call this before a network is made."""
    torch.set_num_threads(threads)
    torch.manual_seed(seed)
    return np.random.default_rng(seed)


def shuffled_batches(
    sentences: Array, lengths: Sequence[int], tokens: int, random: np.random.Generator
) -> list[list[int]]:
    """An epoch of the numbered `sentences`."""
    shuffled = ((number, lengths[number]) for number in random.permutation(sentences).tolist())
    batches = list(batches_of(shuffled, tokens))
    return [batches[number] for number in random.permutation(len(batches))]


def adam(weights: list[torch.nn.Parameter], rate: float, decay: float) -> Optimizer:
    return torch.optim.AdamW(weights, rate, betas=(0.9, 0.98), weight_decay=decay, fused=True)


@dataclass(frozen=True)
class Course:
    network: Network
    optimisers: list[Optimizer]
    random: np.random.Generator  # All that the loss draws from, beside PyTorch's own.
    checkpoint: Path

    def train[Batch](
        self, epochs: list[list[Batch]], loss_of: Callable[[Batch], torch.Tensor]
    ) -> None:
        done, steps = self._restore(), sum(map(len, epochs))
        step = sum(map(len, epochs[:done]))
        remaining = [(number, x) for number in range(done, len(epochs)) for x in epochs[number]]
        for epoch, batch in tracked(remaining, "batches"):
            if epoch > done:
                done = epoch
                self._save(done)
            self.network.zero_grad()
            loss_of(batch).backward()
            for optimiser in self.optimisers:
                rate = optimiser.defaults["lr"] * _rate_factor(step / steps)
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
            step += 1

    def _save(self, epochs: int) -> None:
        tensors = {"random": torch.get_rng_state()}
        for name, weight in self.network.named_parameters():
            tensors[name] = weight.detach()
            for optimiser in self.optimisers:
                tensors |= {f"{name}:{k}": v for k, v in optimiser.state.get(weight, {}).items()}
        facts = {"epochs": epochs, "random": self.random.bit_generator.state}
        with replacing(self.checkpoint) as draft:
            write_arrays(draft, {name: value.numpy() for name, value in tensors.items()}, facts)

    def _restore(self) -> int:
        """Gives the number of epochs that are done."""
        if not self.checkpoint.is_file():
            return 0
        tensors = {name: torch.tensor(x) for name, x in read_arrays(self.checkpoint).items()}
        facts, weights = read_facts(self.checkpoint), dict(self.network.named_parameters())
        torch.set_rng_state(tensors.pop("random"))
        self.random.bit_generator.state = facts["random"]
        owners = {weight: x for x in self.optimisers for weight in x.param_groups[0]["params"]}
        for stored, values in tensors.items():
            name, _, key = stored.partition(":")
            if key:
                owners[weights[name]].state[weights[name]][key] = values
            else:
                weights[name].data.copy_(values)
        logging.getLogger(__name__).info("going on after epoch %d", facts["epochs"])
        return int(facts["epochs"])


def _rate_factor(done: float) -> float:
    """The learning rate rises at once, holds for a third of the training, and falls to nothing."""
    return min(0.1 + 30 * done, 1, 1.5 * (1 - done))
