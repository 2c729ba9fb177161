"""A translation system without its weights: the tables, and any memory of contexts."""

from pathlib import Path
from typing import Any

from lexchoice.translation.bitext import Layers
from lexchoice.translation.context.memory import Memory
from lexchoice.translation.decoder.decoding import Decoder
from lexchoice.translation.decoder.language_model import LanguageModel
from lexchoice.translation.decoder.matches import Matches
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.text import WORD


class System:
    def __init__(
        self, table: Path, lm: Path, memory: Path | None, settings: dict[str, Any], threads: int
    ) -> None:
        """`settings` has those of the `search`, and with a memory those of the `classifier`."""
        self.decoder = Decoder(
            Table.load(table), LanguageModel.load(lm), **settings["search"], threads=threads
        )
        self._memory = Memory.load(memory, settings["classifier"]) if memory else None

    def matches(self, layers: Layers) -> Matches:
        """What the decoder needs of a text, whatever the weights."""
        table = self.decoder.table
        found = Matches.of(layers[WORD], table)
        return self._memory.in_context(found, layers, table) if self._memory else found
