"""The network in plain PyTorch: padded areas, Conv1d and dense optimisers.

It trains on GPUs, and is the reference for the compiled engine's outputs, gradients and updates.
"""

import math
from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional

from lexchoice.devices import CPU
from lexchoice.pronouns.cnn.network import PronounCnn
from lexchoice.pronouns.cnn.optimiser import DECAYS, EPSILON, Optimiser
from lexchoice.storage import Array

_ACTIVATIONS = {"linear": nn.Identity, "relu": nn.ReLU, "tanh": nn.Tanh}


class TorchCnn(nn.Module):
    def __init__(self, network: PronounCnn) -> None:
        super().__init__()
        self.activation = _ACTIVATIONS[network.architecture.activation]()
        self.weights = nn.ParameterDict({k: torch.tensor(w) for k, w in network.weights.items()})

    def forward(self, areas: Tensor) -> Tensor:
        """Logits for a batch of [examples, areas, positions]."""
        weights = self.weights
        embedded = torch.tanh(functional.embedding(areas, weights["embedding"]))
        filters = zip(weights["kernels"], weights["kernel_bias"], strict=True)
        pooled = []
        for area, (kernels, bias) in zip(embedded.unbind(dim=1), filters, strict=True):
            convolved = functional.conv1d(area.mT, kernels.mT, bias)
            pooled.append(self.activation(convolved).max(dim=2).values)
        features = torch.cat(pooled, dim=1)
        return functional.linear(features, weights["output"], weights["output_bias"])

    def loss(self, areas: Tensor, labels: Tensor, example_weights: Tensor) -> Tensor:
        """Keras divides by the batch size, where PyTorch's `weight=` would divide by their sum."""
        losses = functional.cross_entropy(self(areas), labels, reduction="none")
        return (losses * example_weights).mean()


def train(
    network: PronounCnn,
    optimiser: Optimiser,
    batches: Iterable[tuple[Array, Array, Array]],
    device: str,
) -> list[float]:
    """Update the network and optimiser in place; give the losses."""
    if device != CPU:
        torch.use_deterministic_algorithms(True)
        torch.backends.cudnn.allow_tf32 = False  # Its rounding could change which window wins.
    model = TorchCnn(network).to(device)
    stepper, moments = _torch_optimiser(model, optimiser)
    for key, weight in model.weights.items():
        state = {name: torch.tensor(kept[key], device=device) for name, kept in moments.items()}
        stepper.state[weight] = state | {"step": torch.tensor(float(optimiser.steps))}
    losses = []
    for batch in batches:
        optimiser.steps += 1
        if optimiser.name == "adam":
            # Keras adds epsilon before the bias correction, and PyTorch after it.
            correction = math.sqrt(1 - DECAYS["adam"][1] ** optimiser.steps)
            stepper.param_groups[0]["eps"] = EPSILON / correction
        stepper.zero_grad()
        loss = model.loss(*(torch.from_numpy(array).to(device) for array in batch))
        torch.autograd.backward(loss)
        stepper.step()
        losses.append(loss.item())
    for key, weight in model.weights.items():
        network.weights[key][...] = weight.numpy(force=True)
        for name, kept in moments.items():
            kept[key][...] = stepper.state[weight][name].numpy(force=True)
    return losses


def _torch_optimiser(
    model: nn.Module, optimiser: Optimiser
) -> tuple[torch.optim.Optimizer, dict[str, dict[str, Array]]]:
    """PyTorch's optimiser, and our moments under its names for them."""
    rate, decays = optimiser.learning_rate, DECAYS[optimiser.name]
    if optimiser.name == "adam":
        moments = {"exp_avg": optimiser.means, "exp_avg_sq": optimiser.squares}
        return torch.optim.Adam(model.parameters(), rate, betas=decays), moments
    stepper = torch.optim.RMSprop(model.parameters(), rate, alpha=decays[1], eps=EPSILON)
    return stepper, {"square_avg": optimiser.squares}
