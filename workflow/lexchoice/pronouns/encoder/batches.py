"""From windows of words to batches of the encoder's own tokens."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from lexchoice.encoder.stack import Texts, Tokeniser
from lexchoice.pronouns.encoder.windows import Windows


class Encoded(NamedTuple):
    ids: list[int]
    types: list[int]
    anchors: list[tuple[int, int]]  # Of each example: its trigger's token, and its mask.
    examples: range


class Batch(NamedTuple):
    texts: Texts
    anchors: Tensor  # Of each example: the places of its trigger and its mask among all tokens.
    examples: list[int]


def encode(windows: Windows, window: int, tokeniser: Tokeniser) -> Encoded:
    source, target = windows.texts(window)
    encoding = tokeniser.pieces.encode(source.string, target.string)
    ids, types, sides = encoding.ids, encoding.type_ids, encoding.sequence_ids
    # A text may itself contain "<mask>" or "</s>".
    for position, side in enumerate(sides):
        if side is not None and ids[position] in tokeniser.special:
            ids[position] = tokeniser.unknown
    for start in target.masks:
        place = encoding.char_to_token(start, sequence_index=1)
        assert place is not None
        ids[place] = tokeniser.mask
    # A trigger has no token if the tokeniser drops its first character.
    triggers = [encoding.char_to_token(start, sequence_index=0) or 0 for start in source.anchors]
    masks = [encoding.char_to_token(start, sequence_index=1) for start in target.anchors]
    frame = [position for position, side in enumerate(sides) if side is None]
    distances = abs(np.arange(len(ids))[:, None] - [*triggers, *masks]).min(axis=1)
    distances[frame] = 0
    kept = sorted(np.argsort(distances, kind="stable")[: tokeniser.longest].tolist())
    return Encoded(
        [ids[position] for position in kept],
        [types[position] for position in kept],
        [(kept.index(t), kept.index(m)) for t, m in zip(triggers, masks, strict=True)],
        windows.examples(window),
    )


def batched(encoded: Iterable[Encoded], tokens: int) -> list[Batch]:
    """Windows of like length go together, since attention takes those of one length at once."""
    groups: list[list[Encoded]] = []
    for one in sorted(encoded, key=lambda one: -len(one.ids)):
        if not groups or (len(groups[-1]) + 1) * len(groups[-1][0].ids) > tokens:
            groups.append([])
        groups[-1].append(one)
    return list(map(_batch, groups))


def _batch(group: list[Encoded]) -> Batch:
    ids: list[int] = []
    types: list[int] = []
    anchors = []
    for one in group:
        anchors += [(len(ids) + trigger, len(ids) + mask) for trigger, mask in one.anchors]
        ids += one.ids
        types += one.types
    texts = Texts(torch.tensor(ids), torch.tensor(types), [len(one.ids) for one in group])
    return Batch(texts, torch.tensor(anchors), [number for one in group for number in one.examples])
