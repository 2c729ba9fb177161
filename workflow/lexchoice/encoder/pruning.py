"""Dropping the tokens that the wanted ones hardly attend to, so that the upper layers do less.

After PoWER-BERT (Goyal et al. 2020), but only the wanted tokens' attention counts.
"""

import math

import torch
from torch import Tensor

_MEMORY = 0.5  # What is left of a layer's attention after each further layer.


class Pruner:
    """Follows the tokens of some texts through the layers."""

    def __init__(self, lengths: list[int], wanted: Tensor, pinned: Tensor) -> None:
        """The `pinned` tokens, which include the wanted ones, are never dropped."""
        device, self._first_lengths, self.lengths = wanted.device, lengths, lengths
        self._share = 1.0
        self._origins = torch.arange(sum(lengths), device=device)
        self._texts = torch.arange(len(lengths)).repeat_interleave(torch.tensor(lengths)).to(device)
        self._is_pinned, self._is_wanted = (torch.isin(self._origins, x) for x in (pinned, wanted))
        self._least = self._texts[self._is_pinned].cpu().bincount(minlength=len(lengths)).tolist()
        self._scores = torch.zeros(sum(lengths), device=device)

    def places(self, tokens: Tensor) -> Tensor:
        """Where pinned tokens are now."""
        return torch.searchsorted(self._origins, tokens.contiguous())

    def note(self, attention: list[Tensor]) -> None:
        """A layer's, for each run of texts of one length: by text, head, query and key."""
        asking = self._is_wanted.split([len(x) * x.shape[-1] for x in attention])
        # One head that finds an antecedent is enough.
        received = [
            (own.detach().amax(1) * is_wanted.view(len(own), -1, 1)).sum(1).flatten()
            for own, is_wanted in zip(attention, asking, strict=True)
        ]
        self._scores = _MEMORY * self._scores + torch.cat(received)

    def pruned(self, states: Tensor, share: float) -> Tensor:
        """Keep this share of each text's first length."""
        if share >= self._share:
            return states
        sizes = zip(self._first_lengths, self._least, strict=True)
        lengths = [max(math.ceil(share * first), least) for first, least in sizes]
        best = self._scores.masked_fill(self._is_pinned, math.inf).argsort(
            descending=True, stable=True
        )
        by_text = best[self._texts[best].argsort(stable=True)].split(self.lengths)
        kept = torch.cat([own[:n] for own, n in zip(by_text, lengths, strict=True)]).sort().values
        self._share, self.lengths = share, lengths
        self._origins, self._texts, self._scores = (
            self._origins[kept],
            self._texts[kept],
            self._scores[kept],
        )
        self._is_pinned, self._is_wanted = self._is_pinned[kept], self._is_wanted[kept]
        return states[kept]
