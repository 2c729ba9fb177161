"""A translation system without its weights: the tables, and any model of the context."""

import dataclasses
import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from lexchoice.storage import Array
from lexchoice.translation.context.memory import Memory
from lexchoice.translation.decoder.decoding import Decoder
from lexchoice.translation.decoder.derivations import Translations
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS, weight_vector
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.stored.description import Decoding, Weights
from lexchoice.translation.text.bitext import Layers
from lexchoice.translation.text.preparation import WORD

if TYPE_CHECKING:
    from lexchoice.translation.neural.rescoring import Rescorer

RESCORED = 100  # Longer lists gain nothing.
_LEXICON_WEIGHTS = {"context": 0.3}


type InContext = Callable[[Matches, Layers, Table], Matches]


class System:
    def __init__(
        self,
        settings: Decoding,
        threads: int,
        *,
        table: Path,
        lm: Path,
        memory: Path | None = None,
        instances: Path | None = None,
        lexicon: Path | None = None,
        neural: Path | None = None,
    ) -> None:
        self.decoder = Decoder(
            Table.load(table), LanguageModel.load(lm), **dict(settings.search), threads=threads
        )
        self.default_weights = DEFAULT_WEIGHTS | (_LEXICON_WEIGHTS if lexicon or neural else {})
        self._in_context: InContext | None = None
        self._rescorer: Rescorer | None = None
        if memory and settings.classifier:
            self._in_context = Memory.load(memory, settings.classifier, instances).in_context
        elif lexicon:
            from lexchoice.translation.stored.lexicon import Lexicon  # PyTorch takes seconds.

            self._in_context = functools.partial(Lexicon.load(lexicon).in_context, threads=threads)
        elif neural:
            from lexchoice.translation.neural import network, rescoring

            loaded = network.EncoderDecoder.load(neural)
            self._in_context = functools.partial(loaded.in_context, threads=threads)
            self._rescorer = rescoring.Rescorer(loaded, threads)

    def matches(self, layers: Layers) -> Matches:
        """What the decoder needs of a text, whatever the weights."""
        table = self.decoder.table
        found = Matches.of(layers[WORD], table)
        return self._in_context(found, layers, table) if self._in_context else found

    @property
    def rescores(self) -> bool:
        return self._rescorer is not None

    def lists_to_rescore(self, matches: Matches, layers: Layers, weights: Array) -> Translations:
        """With the features of rescoring after those of the search."""
        assert self._rescorer
        found = self.decoder.decode(matches, weights, RESCORED)
        features = np.hstack([found.features, self._rescorer.features(found, layers)])
        return dataclasses.replace(found, features=features)

    def translate(self, layers: Layers, weights: Weights, best: int = 1) -> Translations:
        matches, search = self.matches(layers), weight_vector(weights.weights)
        if not weights.rescoring:
            return self.decoder.decode(matches, search, best)
        found = self.lists_to_rescore(matches, layers, search)
        scores = np.einsum("ij,j", found.features, weight_vector(weights.rescoring))
        ranks = np.arange(len(scores)) - found.lines.searchsorted(found.lines)
        chosen = np.lexsort((-scores, found.lines))[ranks < best]
        return dataclasses.replace(found, scores=scores).selection(chosen)
