"""LoRA (Hu et al. 2021): tuning a frozen model through adapters of low rank."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from lexchoice.storage import Array
from lexchoice.trainer import Trainer

_WARM_UP_STEPS = 20


class LoraAdapter(nn.Module):
    """It is added to a linear map, and starts as zero."""

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(inputs, rank) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(rank, outputs))

    def added(self, inputs: Tensor, outputs: Tensor) -> Tensor:
        reduced = inputs.flatten(0, -2) @ self.down.to(inputs.dtype)
        total = torch.addmm(outputs.flatten(0, -2), reduced, self.up.to(inputs.dtype))
        return total.view_as(outputs)

    def merged_into(self, weight: Tensor) -> Tensor:
        return torch.addmm(weight, self.up.detach().T, self.down.detach().T)


def assign_weights(network: nn.Module, weights: Mapping[str, Array]) -> None:
    for name, weight in network.named_parameters():
        weight.data.copy_(torch.as_tensor(weights[name]))


def lora_trainer(network: nn.Module, learning_rate: float) -> Trainer:
    """The running average takes the place of a decay, so no step depends on how many follow."""
    adam = torch.optim.AdamW(network.parameters(), learning_rate, betas=(0.9, 0.99), fused=True)
    return Trainer(
        network,
        [adam],
        schedule=lambda steps: min((steps + 1) / _WARM_UP_STEPS, 1),
        max_norm=1,
        average={name: weight.detach().clone() for name, weight in network.named_parameters()},
    )
