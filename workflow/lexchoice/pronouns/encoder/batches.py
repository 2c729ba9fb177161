"""From windows of words to batches of the encoder's own tokens."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from lexchoice.pronouns.encoder.windows import Windows

_MOST_TOKENS = 512


class Encoded(NamedTuple):
    inputs: dict[str, list[int]]
    anchors: list[tuple[int, int]]  # Of each example: its trigger's token, and its mask.
    examples: range

    @property
    def length(self) -> int:
        return len(self.inputs["input_ids"])


class Batch(NamedTuple):
    inputs: dict[str, Tensor]
    anchors: Tensor  # Of each example: its row, its trigger's token, and its mask.
    examples: list[int]


def encode(windows: Windows, window: int, tokeniser: Any) -> Encoded:
    source, target = windows.texts(window)
    encoding = tokeniser(source.string, target.string, verbose=False)
    ids, sides = encoding["input_ids"], encoding.sequence_ids()
    # A text may itself contain "<mask>" or "</s>".
    special = set(tokeniser.all_special_ids)
    for position, side in enumerate(sides):
        if side is not None and ids[position] in special:
            ids[position] = tokeniser.unk_token_id
    for start in target.masks:
        ids[encoding.char_to_token(start, sequence_index=1)] = tokeniser.mask_token_id
    # A trigger has no token if the tokeniser drops its first character.
    triggers = [encoding.char_to_token(start, sequence_index=0) or 0 for start in source.anchors]
    masks = [encoding.char_to_token(start, sequence_index=1) for start in target.anchors]
    frame = [position for position, side in enumerate(sides) if side is None]
    distances = abs(np.arange(len(ids))[:, None] - [*triggers, *masks]).min(axis=1)
    distances[frame] = 0
    limit = min(tokeniser.model_max_length, _MOST_TOKENS)
    kept = sorted(np.argsort(distances, kind="stable")[:limit].tolist())
    return Encoded(
        {name: [values[position] for position in kept] for name, values in encoding.items()},
        [(kept.index(t), kept.index(m)) for t, m in zip(triggers, masks, strict=True)],
        windows.examples(window),
    )


def batched(encoded: Iterable[Encoded], tokens: int, tokeniser: Any) -> list[Batch]:
    """Windows of like length go together, so that little time is spent on padding."""
    groups: list[list[Encoded]] = []
    for one in sorted(encoded, key=lambda one: -one.length):
        if not groups or (len(groups[-1]) + 1) * groups[-1][0].length > tokens:
            groups.append([])
        groups[-1].append(one)
    return [
        Batch(
            dict(
                tokeniser.pad(
                    [one.inputs for one in group], padding_side="right", return_tensors="pt"
                )
            ),
            torch.tensor([(row, *pair) for row, one in enumerate(group) for pair in one.anchors]),
            [example for one in group for example in one.examples],
        )
        for group in groups
    ]
