"""A frozen masked language model, with the few weights that make it choose a pronoun."""

import itertools
from pathlib import Path
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn

from lexchoice.encoder.lora import LoraAdapter, assign_weights
from lexchoice.encoder.opening import open_stack
from lexchoice.encoder.stack import Stack
from lexchoice.pronouns.encoder.batches import Batch
from lexchoice.storage import Array, read_arrays, read_metadata

_HEAD_PACE = 0.1  # The head's input is large, so it must learn more slowly than the rest.


class Head(nn.Linear):
    """In place of the vocabulary: each class's spellings as pretrained, and a learnt correction."""

    rows: Tensor
    offsets: Tensor

    def __init__(self, stack: Stack, tokens: list[list[int]]) -> None:
        super().__init__(stack.width, len(tokens))
        nn.init.zeros_(self.weight)
        nn.init.zeros_(self.bias)
        self._sizes = list(map(len, tokens))
        rows, offsets = stack.vocabulary(list(itertools.chain.from_iterable(tokens)))
        self.register_buffer("rows", rows)
        self.register_buffer("offsets", offsets)

    def scores(self, states: Tensor) -> Tensor:
        spellings = torch.addmm(self.offsets, states, self.rows.T).split(self._sizes, -1)
        pretrained = torch.stack([own.logsumexp(-1) for own in spellings], -1)
        return pretrained + _HEAD_PACE * self.forward(states)


class Shape(NamedTuple):
    spellings: list[list[str]]  # Of each class.
    layers: int  # How many are tuned,
    rank: int  # and the rank of their adapters.


class PronounEncoder(nn.Module):
    """Its parameters are the weights that training changes."""

    def __init__(
        self, pretrained: Path, shape: Shape, device: str, final: dict[str, Array] | None = None
    ) -> None:
        """`final` weights are merged into the pretrained ones, for prediction."""
        super().__init__()
        self._stack = stack = open_stack(pretrained, device)
        self.tokeniser = stack.tokeniser
        tokens = [self.tokeniser.first_tokens(spellings) for spellings in shape.spellings]
        taken = set().union(*tokens[:-1])
        tokens[-1] = sorted(set(tokens[-1]) - taken) or tokens[-1]
        self.head = Head(stack, tokens)
        self.link = LoraAdapter(stack.width, stack.width, shape.rank)
        adapters = [LoraAdapter(*sizes, shape.rank) for sizes in stack.shapes(shape.layers)]
        self.changes = nn.ModuleList(adapters)  # As stored weights name them.
        self.to(device)
        if final:
            assign_weights(self, final)
        stack.load(adapters, merged=bool(final))

    @classmethod
    def load(cls, pretrained: Path, snapshot: Path, device: str) -> Self:
        return cls(
            pretrained, Shape(**read_metadata(snapshot)["shape"]), device, read_arrays(snapshot)
        )

    def forward(self, batch: Batch) -> Tensor:
        """The log probabilities of the batch's examples."""
        triggers, masks = batch.anchors.to(self.head.weight.device).T

        def link(states: Tensor) -> Tensor:
            """Tell each mask which source word it stands for."""
            return states.index_put((masks,), self.link.added(states[triggers], states[masks]))

        return torch.log_softmax(self.head.scores(self._stack.states(batch.texts, masks, link)), -1)
