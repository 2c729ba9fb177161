"""A Transformer's layers, written for several sentences in a row on one processor core."""

import functools

import torch
from torch import Tensor, nn

HEADS = 4
_SLOPES = (1.0, 0.5, 0.2, 0.05)  # By how much each head prefers near tokens (Press et al. 2022).
_UNSEEN = -1e4
_DROPOUT = 0.1


@functools.lru_cache(maxsize=4)
def _dropout_pool(size: int, dtype: torch.dtype) -> Tensor:
    draws = torch.rand(3 * size, generator=torch.Generator().manual_seed(0))
    return ((draws > _DROPOUT) / (1 - _DROPOUT)).to(dtype)


class Dropout(nn.Module):
    """Its mask is a random stretch of a fixed one. Drawing each anew costs as much as a layer."""

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        size = values.numel()
        start = int(torch.randint(2 * size, ()))
        return values * _dropout_pool(size, values.dtype)[start : start + size].view(values.shape)


def attention_bias(seen: Tensor, dtype: torch.dtype, places: Tensor | None = None) -> Tensor:
    """By rows and heads, queries and keys. `places` are given if queries and keys are the same."""
    bias = (~seen[:, None]).to(dtype) * _UNSEEN
    if places is None:
        return bias.expand(-1, HEADS, -1, -1).flatten(0, 1)
    distances = (places[..., None] - places[..., None, :]).abs().to(dtype).unsqueeze(-3)
    return (bias - torch.tensor(_SLOPES, dtype=dtype)[:, None, None] * distances).flatten(0, 1)


def _attended(queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    """With the scores before their softmax."""
    queries, keys, values = (
        x.unflatten(-1, (HEADS, -1)).transpose(1, 2).flatten(0, 1) for x in (queries, keys, values)
    )
    scores = torch.baddbmm(bias, queries, keys.mT, alpha=queries.shape[-1] ** -0.5)
    mixed = (scores.softmax(-1) @ values).unflatten(0, (-1, HEADS))
    return mixed.transpose(1, 2).flatten(2), scores


def linear(inputs: int, outputs: int) -> nn.Linear:
    return nn.Linear(inputs, outputs, bias=False)


class _SelfAttention(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(size), Dropout()
        self.parts, self.out = linear(size, 3 * size), linear(size, size)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        queries, keys, values = self.parts(self.norm(states)).chunk(3, -1)
        change: Tensor = self.dropout(self.out(_attended(queries, keys, values, bias)[0]))
        return states + change


class _FeedForward(nn.Sequential):
    def __init__(self, size: int) -> None:
        wide = linear(size, 2 * size), nn.ReLU(), linear(2 * size, size)
        super().__init__(nn.LayerNorm(size), *wide, Dropout())


class EncoderLayer(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.own, self.feed = _SelfAttention(size), _FeedForward(size)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        mixed: Tensor = self.own(states, bias)
        change: Tensor = self.feed(mixed)
        return mixed + change


class DecoderLayer(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.own, self.feed = _SelfAttention(size), _FeedForward(size)
        self.norm, self.dropout = nn.LayerNorm(size), Dropout()
        self.queries, self.source = linear(size, size), linear(size, 2 * size)
        self.out = linear(size, size)

    def forward(
        self, states: Tensor, bias: Tensor, source: Tensor, source_bias: Tensor
    ) -> tuple[Tensor, Tensor]:
        """With the scores of its attention to the source."""
        states = self.own(states, bias)
        keys, values = self.source(source).chunk(2, -1)
        found, scores = _attended(self.queries(self.norm(states)), keys, values, source_bias)
        states = states + self.dropout(self.out(found))
        return states + self.feed(states), scores
