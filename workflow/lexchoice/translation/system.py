"""A translation system without its weights: the tables, and any model of the context."""

from collections import defaultdict, deque
from collections.abc import Container
from pathlib import Path
from typing import Protocol

from lexchoice.storage import Array
from lexchoice.translation.bitext import Layers
from lexchoice.translation.context.memory import Memory
from lexchoice.translation.decoder.decoding import Decoder
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.description import Decoding
from lexchoice.translation.text import WORD, WRITTEN

_LEXICON_WEIGHTS = {"context": 0.3}


class ContextModel(Protocol):
    def in_context(self, matches: Matches, given: Layers, table: Table) -> Matches: ...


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
    ) -> None:
        self.decoder = Decoder(
            Table.load(table), LanguageModel.load(lm), **dict(settings.search), threads=threads
        )
        self.default_weights = DEFAULT_WEIGHTS | (_LEXICON_WEIGHTS if lexicon else {})
        self._context: ContextModel | None = None
        if memory and settings.classifier:
            self._context = Memory.load(memory, settings.classifier, instances)
        elif lexicon:
            from lexchoice.translation.lexicon.network import Lexicon  # PyTorch takes seconds.

            self._context = Lexicon.load(lexicon)

    def matches(self, layers: Layers) -> Matches:
        """What the decoder needs of a text, whatever the weights."""
        table = self.decoder.table
        found = Matches.of(layers[WORD], table)
        return self._context.in_context(found, layers, table) if self._context else found

    def translate(self, layers: Layers, weights: Array) -> list[list[str]]:
        outputs = self.decoder.decode(self.matches(layers), weights).text
        if WRITTEN not in layers:
            return list(outputs)
        lines = zip(outputs, layers[WRITTEN], strict=True)
        return [_recased(*line, self.decoder.table.targets.numbers) for line in lines]


def _recased(output: list[str], written: list[str], known: Container[str]) -> list[str]:
    """A word that is no `known` target word was copied, and gets its capitals back."""
    forms = defaultdict[str, deque[str]](deque)
    for word in written:
        forms[word.lower()].append(word)
    return [forms[word].popleft() if word not in known and forms[word] else word for word in output]
