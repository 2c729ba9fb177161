"""What a pretrained model is to its users: a tokeniser, and a stack of layers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import tokenizers
from torch import Tensor

from lexchoice.encoder.lora import LoraAdapter

MOST_TOKENS = 512


class Tokeniser(NamedTuple):
    pieces: tokenizers.Tokenizer
    mask: int
    unknown: int
    special: frozenset[int]
    longest: int  # The most tokens that the model reads at once.

    @classmethod
    def of(cls, pieces: tokenizers.Tokenizer, mask: str, unknown: str, longest: int) -> Tokeniser:
        pieces.no_padding()
        pieces.no_truncation()
        added = pieces.get_added_tokens_decoder()
        special = frozenset(number for number, token in added.items() if token.special)
        mask_id, unknown_id = pieces.token_to_id(mask), pieces.token_to_id(unknown)
        if mask_id is None or unknown_id is None:
            raise ValueError("its tokeniser lacks the mask or the unknown token")
        return cls(pieces, mask_id, unknown_id, special, min(longest, MOST_TOKENS))

    def first_tokens(self, spellings: Sequence[str]) -> list[int]:
        """How a word may begin: after a space, with a capital, and after an elided word."""
        texts = [text for s in spellings for text in (f"x {s}", f"x {s.capitalize()}", f"x'{s}")]
        encoded = map(self.pieces.encode, texts)
        return sorted({each.ids[each.char_to_token(2) or 0] for each in encoded})


class Texts(NamedTuple):
    """Several texts in a row, without padding. It is fastest if like lengths are together."""

    ids: Tensor
    types: Tensor  # Which side of a pair of texts each token is on.
    lengths: list[int]


class Stack(Protocol):
    tokeniser: Tokeniser
    width: int

    def shapes(self, layers: int) -> list[tuple[int, int]]:
        """The inputs and outputs of each linear map in so many top layers."""

    def vocabulary(self, ids: list[int]) -> tuple[Tensor, Tensor]:
        """The rows and offsets that turn a state into those tokens' logits."""

    def load(self, adapters: Sequence[LoraAdapter], *, merged: bool) -> None:
        """Once, before `states`. The adapters match `shapes`, and `merged` ones no longer learn."""

    def states(self, texts: Texts, wanted: Tensor, edit: Callable[[Tensor], Tensor]) -> Tensor:
        """Of the `wanted` tokens. `edit` gets all states below the lowest adapter."""
