"""XLM-R and the other RoBERTa models, straight from their files.

Beside transformers, this starts at once, pads nothing, reads only the embeddings that it needs,
and finishes the last layer only for the tokens that are asked for.
"""

import itertools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import tokenizers
import torch
from pydantic import BaseModel
from torch import Tensor
from torch.nn import functional

from lexchoice.encoder.linear import Linear
from lexchoice.encoder.lora import LoraAdapter
from lexchoice.encoder.precision import precision_for
from lexchoice.encoder.stack import MOST_TOKENS, Texts, Tokeniser
from lexchoice.encoder.weights import WeightsFile

WEIGHTS = "model.safetensors"
# In the order of transformers' modules, which is that of the adapters in stored models.
_MAPS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
_WORDS = "roberta.embeddings.word_embeddings.weight"


class Architecture(BaseModel):
    """Of `config.json`. One that does not fit is not a model for this module."""

    model_type: Literal["xlm-roberta", "roberta", "camembert"]
    hidden_act: Literal["gelu"]
    position_embedding_type: Literal["absolute"] = "absolute"
    is_decoder: Literal[False] = False
    tie_word_embeddings: Literal[True] = True
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    max_position_embeddings: int
    layer_norm_eps: float
    pad_token_id: int


class TokeniserSettings(BaseModel):
    mask_token: str = "<mask>"  # The hub's own files leave the usual ones out.
    unk_token: str = "<unk>"
    model_max_length: int = MOST_TOKENS


class _Norm(NamedTuple):
    weight: Tensor
    bias: Tensor
    epsilon: float

    def __call__(self, states: Tensor) -> Tensor:
        return functional.layer_norm(states, self.weight.shape, *self)


class _Layer(NamedTuple):
    query: Linear
    key: Linear
    value: Linear
    attended: Linear
    widened: Linear
    narrowed: Linear
    first_norm: _Norm
    second_norm: _Norm


class Roberta:
    def __init__(
        self, folder: Path, architecture: Architecture, settings: TokeniserSettings, device: str
    ) -> None:
        self._architecture, self._device = architecture, device
        self.width = architecture.hidden_size
        self._precision = precision_for(device, self.width)
        self._weights = WeightsFile(folder / WEIGHTS)
        self._first_position = architecture.pad_token_id + 1
        positions = architecture.max_position_embeddings - self._first_position
        self.tokeniser = Tokeniser.of(
            tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")),
            settings.mask_token,
            settings.unk_token,
            min(settings.model_max_length, positions),
        )

    def shapes(self, layers: int) -> list[tuple[int, int]]:
        width, inner = self.width, self._architecture.intermediate_size
        one_layer = [(width, width)] * 4 + [(width, inner), (inner, width)]
        return one_layer * min(layers, self._architecture.num_hidden_layers)

    def vocabulary(self, ids: list[int]) -> tuple[Tensor, Tensor]:
        rows, offsets = (self._weights.mapped(name)[ids] for name in (_WORDS, "lm_head.bias"))
        return rows.float(), offsets.float()

    def _tensor(self, name: str) -> Tensor:
        return self._weights.mapped(name).to(self._device, torch.float32)

    def _norm(self, name: str) -> _Norm:
        epsilon = self._architecture.layer_norm_eps
        return _Norm(self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias"), epsilon)

    def _linear(self, name: str, adapter: LoraAdapter | None, merged: bool) -> Linear:
        weight, bias = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
        if adapter and merged:
            weight, adapter = adapter.merged_into(weight), None
        return Linear(weight.to(self._precision), bias.to(self._precision), adapter)

    def load(self, adapters: Sequence[LoraAdapter], *, merged: bool) -> None:
        depth = self._architecture.num_hidden_layers
        self._first_adapted = depth - len(adapters) // len(_MAPS)
        each = itertools.chain([None] * (self._first_adapted * len(_MAPS)), adapters)
        self._layers = []
        for number in range(depth):
            layer = f"roberta.encoder.layer.{number}"
            maps = [self._linear(f"{layer}.{name}", next(each), merged) for name in _MAPS]
            norms = [self._norm(f"{layer}.{x}.LayerNorm") for x in ("attention.output", "output")]
            self._layers.append(_Layer._make([*maps, *norms]))
        self._positions = (
            self._tensor("roberta.embeddings.position_embeddings.weight")[self._first_position :]
            + self._tensor("roberta.embeddings.token_type_embeddings.weight")[0]
        )
        self._embedding_norm = self._norm("roberta.embeddings.LayerNorm")
        self._head = Linear(
            self._tensor("lm_head.dense.weight"), self._tensor("lm_head.dense.bias")
        )
        self._head_norm = self._norm("lm_head.layer_norm")

    def states(self, texts: Texts, wanted: Tensor, edit: Callable[[Tensor], Tensor]) -> Tensor:
        words = self._weights.mapped(_WORDS)[texts.ids].to(self._device)
        states = self._embedding_norm(
            words + torch.cat([self._positions[:n] for n in texts.lengths])
        )
        runs = [(len(list(same)), length) for length, same in itertools.groupby(texts.lengths)]
        for number, layer in enumerate(self._layers):
            if number == self._first_adapted:
                states = edit(states)
            attended = self._attend(layer, states.to(self._precision), runs)
            if layer is self._layers[-1]:
                states, attended = states[wanted], attended[wanted]
            states = layer.first_norm(states + layer.attended(attended))
            widened = functional.gelu(layer.widened(states.to(self._precision)))
            states = layer.second_norm(states + layer.narrowed(widened))
        return self._head_norm(functional.gelu(self._head(states)))

    def _attend(self, layer: _Layer, states: Tensor, runs: list[tuple[int, int]]) -> Tensor:
        """Each run is a number of texts of one length, which need no mask."""
        heads, sizes = self._architecture.num_attention_heads, [n * length for n, length in runs]
        projected = (part(states).split(sizes) for part in (layer.query, layer.key, layer.value))
        results = []
        for (count, length), *parts in zip(runs, *projected, strict=True):
            query, key, value = (x.view(count, length, heads, -1).transpose(1, 2) for x in parts)
            # On texts this short, the CPU's fused attention is slower, and much slower backwards.
            result = (query @ key.mT * query.shape[-1] ** -0.5).softmax(-1) @ value
            results.append(result.transpose(1, 2).reshape(count * length, -1))
        return torch.cat(results) if len(results) > 1 else results[0]
