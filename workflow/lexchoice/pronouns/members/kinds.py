"""The table of built-in members. docs/development.md shows how to add one."""

from typing import NamedTuple


class Kind(NamedTuple):
    module: str  # It has `open_member`, and `train` unless the kind has a training rule of its own.
    file: str  # In a model folder. `{}` stands for the member's name.
    systems: tuple[str, ...] = ()  # These take one member of the kind, under the kind's name.


NGRAM, CNN, ENCODER = "ngram", "cnn", "encoder"
KINDS = {
    NGRAM: Kind("pronouns.lm.prediction", "lm.trie"),
    CNN: Kind("pronouns.cnn.prediction", "{}.safetensors"),
    ENCODER: Kind("pronouns.encoder.prediction", "{}.safetensors", ("best",)),
}
