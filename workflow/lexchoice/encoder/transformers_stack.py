"""A masked language model of any other architecture, through transformers and in float32."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn

from lexchoice.encoder.lora import LoraAdapter
from lexchoice.encoder.stack import Texts, Tokeniser


def open_pretrained(name: str | Path, **options: Any) -> tuple[Any, Any]:
    """The tokeniser and the model. No code that comes with a model is run."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    options |= {"trust_remote_code": False}
    model, loading = transformers.AutoModelForMaskedLM.from_pretrained(
        name, dtype=torch.float32, output_loading_info=True, **options
    )
    if missing := sorted(loading["missing_keys"]):
        raise ValueError(f"it lacks weights of a masked language model, such as {missing[0]}")
    tokeniser = transformers.AutoTokenizer.from_pretrained(name, **options)
    if tokeniser.mask_token_id is None or len(tokeniser) <= len(tokeniser.all_special_ids):
        raise ValueError("it lacks a tokeniser with a mask token")
    return tokeniser, model.eval().requires_grad_(False)


def _layers_of(model: Any) -> nn.ModuleList:
    for module in model.modules():
        if isinstance(module, nn.ModuleList) and len(module) == model.config.num_hidden_layers:
            return module
    raise ValueError("it is no plain stack of layers")


class _NoVocabulary(nn.Linear):
    """Takes the vocabulary's place, so that the model gives states and not logits."""

    def forward(self, input: Tensor) -> Tensor:
        return input


class TransformersStack:
    def __init__(self, folder: Path, device: str) -> None:
        tokeniser, self._model = open_pretrained(folder, local_files_only=True)
        self.tokeniser = Tokeniser.of(
            tokeniser.backend_tokenizer,
            tokeniser.mask_token,
            tokeniser.unk_token or tokeniser.pad_token,
            tokeniser.model_max_length,
        )
        self.width: int = self._model.config.hidden_size
        self._device, self._padding = device, tokeniser.pad_token_id or 0
        self._takes_types = "token_type_ids" in tokeniser.model_input_names
        self._layers, self._vocabulary = (
            _layers_of(self._model),
            self._model.get_output_embeddings(),
        )
        if getattr(self._vocabulary, "out_features", 0) <= self.tokeniser.mask:
            raise ValueError("its last layer is no linear map to its vocabulary")
        self._model.set_output_embeddings(_NoVocabulary(1, 1))
        self._model.to(device)

    def _linears(self, layers: int) -> list[nn.Linear]:
        return [x for x in self._layers[-layers:].modules() if isinstance(x, nn.Linear)]

    def shapes(self, layers: int) -> list[tuple[int, int]]:
        return [(linear.in_features, linear.out_features) for linear in self._linears(layers)]

    def vocabulary(self, ids: list[int]) -> tuple[Tensor, Tensor]:
        weight, bias = self._vocabulary.weight, self._vocabulary.bias
        return weight[ids].cpu(), torch.zeros(len(ids)) if bias is None else bias[ids].cpu()

    def load(self, adapters: Sequence[LoraAdapter], *, merged: bool) -> None:
        depths = range(1, len(self._layers) + 1)
        layers = next(n for n in depths if len(self._linears(n)) == len(adapters))
        self._first_adapted = self._layers[-layers]
        for linear, adapter in zip(self._linears(layers), adapters, strict=True):
            if merged:
                linear.weight.data = adapter.merged_into(linear.weight)
            else:
                linear.register_forward_hook(_adding(adapter))

    def states(self, texts: Texts, wanted: Tensor, edit: Callable[[Tensor], Tensor]) -> Tensor:
        filled = torch.arange(max(texts.lengths)) < torch.tensor(texts.lengths)[:, None]
        inputs = {
            "input_ids": torch.full(filled.shape, self._padding).masked_scatter(filled, texts.ids),
            "attention_mask": filled.long(),
        }
        if self._takes_types:
            inputs["token_type_ids"] = torch.zeros_like(filled.long()).masked_scatter(
                filled, texts.types
            )
        places = filled.to(self._device).nonzero(as_tuple=True)

        def edited(_: nn.Module, arguments: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
            states, *others = arguments
            return states.index_put(places, edit(states[places])), *others

        with self._first_adapted.register_forward_pre_hook(edited):
            outputs = self._model(**{key: x.to(self._device) for key, x in inputs.items()})
        states: Tensor = outputs.logits[places]
        return states[wanted]


def _adding(adapter: LoraAdapter) -> Callable[[nn.Module, tuple[Tensor, ...], Tensor], Tensor]:
    return lambda _, arguments, outputs: adapter.added(arguments[0], outputs)
