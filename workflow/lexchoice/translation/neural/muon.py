"""Muon (Jordan et al. 2024): momentum, with each matrix's step made nearly orthogonal.

PyTorch's own always computes in bfloat16, which is very slow on a processor that lacks it.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.95
_POLYNOMIAL, _ITERATIONS = (3.4445, -4.775, 2.0315), 5
_LIKE_ADAM = 0.2  # With the root of the longer side, it gives a step the size of Adam's.


def _orthogonal(matrices: Tensor) -> Tensor:
    """By Newton-Schulz iterations, for a stack of matrices that are no higher than wide."""
    linear, cubic, quintic = _POLYNOMIAL
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(_ITERATIONS):
        gram = matrices @ matrices.mT
        factor = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=linear)
    return matrices


def _wide(matrix: Tensor) -> Tensor:
    return matrix.T if matrix.shape[0] > matrix.shape[1] else matrix


class Muon(torch.optim.Optimizer):
    def __init__(
        self, matrices: list[torch.nn.Parameter], rate: float, decay: float, dtype: torch.dtype
    ) -> None:
        super().__init__(matrices, {"lr": rate})
        self._decay, self._dtype = decay, dtype
        self._by_shape = defaultdict(list)
        for matrix in matrices:
            self._by_shape[_wide(matrix).shape].append(matrix)
            self.state[matrix]["momentum"] = torch.zeros_like(matrix)

    def _direction(self, matrix: Tensor) -> Tensor:
        gradient = torch.zeros_like(matrix) if matrix.grad is None else matrix.grad
        momentum = self.state[matrix]["momentum"].lerp_(gradient, 1 - _MOMENTUM)
        return _wide(gradient.lerp(momentum, _MOMENTUM).to(self._dtype))

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        rate = self.param_groups[0]["lr"]
        for (_, longer), matrices in self._by_shape.items():
            steps = _orthogonal(torch.stack(list(map(self._direction, matrices))))
            for matrix, step in zip(matrices, steps, strict=True):
                matrix.mul_(1 - rate * self._decay)
                _wide(matrix).sub_(step, alpha=rate * _LIKE_ADAM * longer**0.5)
