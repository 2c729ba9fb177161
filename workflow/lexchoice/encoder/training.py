"""The optimiser of an encoder's few changed weights, and its snapshots."""

from pathlib import Path

import torch
from torch import nn

from lexchoice.encoder.stack import assign_weights
from lexchoice.storage import read_arrays, read_facts, write_arrays

_WARM_UP_STEPS = 20
_RECENCY = 4  # In the running average, step t of T weighs about (t / T) to this power.
_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


class Trainer:
    """AdamW at a constant rate. The running average of the weights takes the place of a decay,
    so that no step depends on how many will follow."""

    def __init__(self, network: nn.Module, learning_rate: float) -> None:
        self._network, self._rate = network, learning_rate
        self._weights = dict(network.named_parameters())
        self._optimiser = torch.optim.AdamW(self._weights.values(), betas=(0.9, 0.99), fused=True)
        self.average = {name: weight.detach().clone() for name, weight in self._weights.items()}
        self._steps = 0

    def step(self, loss: torch.Tensor) -> None:
        self._steps += 1
        self._optimiser.param_groups[0]["lr"] = self._rate * min(self._steps / _WARM_UP_STEPS, 1)
        self._optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0)
        self._optimiser.step()
        for name, weight in self._weights.items():
            self.average[name].lerp_(weight.detach(), (_RECENCY + 1) / (_RECENCY + self._steps))

    def save(self, snapshot: Path, state: Path, facts: object) -> None:
        kept = {name: weight.detach() for name, weight in self._weights.items()}
        for name, weight in self._weights.items():
            kept |= {f"{name}.{key}": value for key, value in self._optimiser.state[weight].items()}
        for path, tensors, known in ((snapshot, self.average, facts), (state, kept, self._steps)):
            write_arrays(
                path, {name: value.cpu().numpy() for name, value in tensors.items()}, known
            )

    def restore(self, snapshot: Path, state: Path) -> None:
        arrays, self._steps = read_arrays(state), read_facts(state)
        assign_weights(self._network, arrays)
        for name, values in read_arrays(snapshot).items():
            weight = self._weights[name]
            self.average[name].copy_(torch.as_tensor(values))
            self._optimiser.state[weight] = {
                key: torch.tensor(arrays[f"{name}.{key}"], device=weight.device) for key in _MOMENTS
            }
