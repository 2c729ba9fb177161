"""A frozen linear map, with any adapter that is being trained on top of it."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from lexchoice.encoder.lora import LoraAdapter
from lexchoice.encoder.precision import onednn_takes_bfloat16

_USUAL_TOKENS = 1024  # A hint for the layout. Any number of tokens works.


class _Packed:
    """Weights in oneDNN's own layout, into which it would otherwise copy them at each product."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), _USUAL_TOKENS)
        self._bias = bias

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = torch.ops.mkldnn._linear_pointwise(
            inputs, self._weight, self._bias, "none", [], ""
        )
        return outputs


class _PackedProduct(torch.autograd.Function):
    """PyTorch has no gradient for packed weights, so the transposed ones are packed too."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, product: _Packed, transposed: _Packed) -> Tensor:
        context.transposed = transposed
        return product(inputs)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed(gradient), None, None


class Linear:
    def __init__(self, weight: Tensor, bias: Tensor, adapter: LoraAdapter | None = None) -> None:
        self._adapter = adapter
        self._packed = weight.is_cpu and weight.dtype == torch.bfloat16 and onednn_takes_bfloat16()
        if self._packed:
            self._product = _Packed(weight, bias)
            # Gradients flow only through the layers with adapters.
            self._transposed = _Packed(weight.T) if adapter else None
        else:
            self._weight, self._bias = weight, bias

    def __call__(self, inputs: Tensor) -> Tensor:
        if self._packed:
            apply: Callable[..., Tensor] = _PackedProduct.apply
            outputs = apply(inputs, self._product, self._transposed)
        else:
            outputs = functional.linear(inputs, self._weight, self._bias)
        return self._adapter.added(inputs, outputs) if self._adapter else outputs
