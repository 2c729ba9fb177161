"""A frozen masked language model, with the few weights that make it choose a pronoun."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor, nn

from lexchoice.pronouns.encoder.batches import Batch
from lexchoice.pronouns.encoder.pretrained import layers_of, open_pretrained
from lexchoice.storage import Array, read_arrays, read_facts

_HEAD_PACE = 0.1  # The head's input is large, so it must learn more slowly than the rest.


class LowRank(nn.Module):
    """A change of low rank to a linear map (Hu et al. 2021). It starts as no change."""

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(inputs, rank) * inputs**-0.5)
        self.up = nn.Parameter(torch.zeros(rank, outputs))

    def added(self, inputs: Tensor, outputs: Tensor) -> Tensor:
        reduced = inputs.flatten(0, -2) @ self.down
        return torch.addmm(outputs.flatten(0, -2), reduced, self.up).view_as(outputs)

    def hook(self, _: nn.Module, arguments: tuple[Tensor, ...], outputs: Tensor) -> Tensor:
        return self.added(arguments[0], outputs)


class Head(nn.Linear):
    """In place of the vocabulary: each class's spellings as pretrained, and a learnt correction."""

    rows: Tensor
    offsets: Tensor

    def __init__(self, vocabulary: nn.Linear, tokens: list[list[int]]) -> None:
        super().__init__(vocabulary.in_features, len(tokens))
        nn.init.zeros_(self.weight)
        nn.init.zeros_(self.bias)
        self._sizes, ids = list(map(len, tokens)), list(itertools.chain.from_iterable(tokens))
        offsets = torch.zeros(len(ids)) if vocabulary.bias is None else vocabulary.bias[ids]
        self.register_buffer("rows", vocabulary.weight[ids])
        self.register_buffer("offsets", offsets)

    def forward(self, input: Tensor) -> Tensor:
        """The model calls this on all tokens, but only the masks need `scores`."""
        return input

    def scores(self, states: Tensor) -> Tensor:
        spellings = torch.addmm(self.offsets, states, self.rows.T).split(self._sizes, -1)
        pretrained = torch.stack([own.logsumexp(-1) for own in spellings], -1)
        return pretrained + _HEAD_PACE * super().forward(states)


def first_tokens(tokeniser: Any, spellings: Sequence[str]) -> list[int]:
    """How a class may begin: after a space, with a capital, and after an elided word."""
    texts = [text for s in spellings for text in (f"x {s}", f"x {s.capitalize()}", f"x'{s}")]
    encoded = (tokeniser(text) for text in texts)
    return sorted({each["input_ids"][each.char_to_token(2) or 0] for each in encoded})


class Shape(NamedTuple):
    spellings: list[list[str]]  # Of each class.
    layers: int  # How many are tuned,
    rank: int  # and the rank of their changes.


class Network(nn.Module):
    def __init__(self, pretrained: Path, shape: Shape, device: str) -> None:
        super().__init__()
        self.tokeniser, self.model = open_pretrained(pretrained, local_files_only=True)
        layers, rank = layers_of(self.model)[-shape.layers :], shape.rank
        linears = [m for m in layers.modules() if isinstance(m, nn.Linear)]
        self._first_layer = [layers[0]]
        size = self.model.config.hidden_size
        tokens = [first_tokens(self.tokeniser, spellings) for spellings in shape.spellings]
        taken = set().union(*tokens[:-1])
        tokens[-1] = sorted(set(tokens[-1]) - taken) or tokens[-1]
        self.head = Head(self.model.get_output_embeddings(), tokens)
        self.link = LowRank(size, size, rank)
        self._changes = {m: LowRank(m.in_features, m.out_features, rank) for m in linears}
        self.changes = nn.ModuleList(self._changes.values())
        self.model.set_output_embeddings(self.head)
        self._hooks = [
            linear.register_forward_hook(change.hook) for linear, change in self._changes.items()
        ]
        self.to(device)

    def tuned(self) -> dict[str, nn.Parameter]:
        """The weights that training changes, by names that do not depend on transformers' own."""
        parts = {"head": self.head, "link": self.link, "changes": self.changes}
        return {k: v for name, part in parts.items() for k, v in part.named_parameters(name)}

    def assign(self, weights: dict[str, Array]) -> None:
        for name, weight in self.tuned().items():
            weight.data.copy_(torch.as_tensor(weights[name]))

    @classmethod
    def load(cls, pretrained: Path, snapshot: Path, device: str) -> Self:
        """For prediction, with the changes folded into the pretrained weights."""
        network = cls(pretrained, Shape(**read_facts(snapshot)["shape"]), device)
        network.assign(read_arrays(snapshot))
        for linear, change in network._changes.items():
            linear.weight.data += (change.down @ change.up).T.detach()
        for hook in network._hooks:
            hook.remove()
        return network

    def forward(self, batch: Batch) -> Tensor:
        """The log probabilities of the batch's examples."""
        device = self.head.weight.device
        rows, triggers, masks = batch.anchors.to(device).T

        def link(_: nn.Module, arguments: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
            """Tell each mask which source word it stands for."""
            states, *others = arguments
            linked = self.link.added(states[rows, triggers], states[rows, masks])
            return states.index_put((rows, masks), linked), *others

        with self._first_layer[0].register_forward_pre_hook(link):
            states = self.model(**{k: v.to(device) for k, v in batch.inputs.items()}).logits
        return torch.log_softmax(self.head.scores(states[rows, masks]), -1)
