"""From the corpora of a config to the files that hold them as arrays or as shards of text.

Those files are named by a digest of all that decides their content. A changed corpus is thus a
new input, which reruns what uses it, while a touched, moved or copied one reruns nothing.
"""

import functools
import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexchoice.bundle import RESOURCES
from lexchoice.errors import LexchoiceError, choices
from lexchoice.pipeline import layout
from lexchoice.pipeline.files import Files, Locator
from lexchoice.pipeline.fingerprint import code_digest, digest
from lexchoice.pronouns.pair import Pair
from lexchoice.schema import read_yaml

_SHARD_BYTES = 6_000_000  # About 20,000 sentence pairs.
_COMPRESSION = 3.5
_SHARDS_OF_UNKNOWN_SIZE = 8


@dataclass(frozen=True)
class Text:
    """Parallel text to be prepared."""

    key: str
    files: Files
    reading: dict[str, Any]
    shards: int


@dataclass(frozen=True)
class Part:
    """One task file, with its document ids if it has any."""

    key: str
    files: Files
    pair: Pair
    origin: Files  # What the user gave: the same files, or the text that they are made from.
    synthetic: bool

    @property
    def arrays(self) -> str:
        return layout.ARRAYS.format(part=self.key)

    @property
    def provenance(self) -> dict[str, Any]:
        """Without the folder, which means nothing on another machine."""
        name = Path(self.origin.main).name
        return {"file": name, "sha256": self.origin.checksums, "synthetic": self.synthetic}


class Catalogue:
    """Collects the corpora that a run uses, and how to make those that are not on disk."""

    def __init__(self, data: Path) -> None:
        self.locator = Locator(data)
        self.parts: dict[str, Part] = {}
        self.texts: dict[str, Text] = {}
        self.recipes: dict[str, dict[str, Any]] = {}  # For synthetic text, by its name.

    def add_task_file(self, name: str, entry: dict[str, Any], pair: Pair) -> Part:
        if "synthetic" not in entry:
            return self.add_part(name, self.locator.locate(entry), pair)
        if pair.name not in _grammars():
            raise LexchoiceError(f"no synthetic text for {pair.name}; {choices('', _grammars())}")
        recipe = entry["synthetic"] | {"grammar": _grammars()[pair.name]}
        text = f"{pair.name}.{name}.{digest([recipe, code_digest('pronouns.synthetic')])}"
        self.recipes[text] = recipe
        files = Files({key: pattern.format(text=text) for key, pattern in layout.SYNTHETIC.items()})
        return self.add_part(name, files, pair, synthetic=True)

    def add_part(
        self,
        name: str,
        files: Files,
        pair: Pair,
        origin: Files | None = None,
        synthetic: bool = False,
    ) -> Part:
        reading = [pair.classes, pair.merges, code_digest("pipeline.intake")]
        key = f"{pair.name}.{name}.{digest([files.content, reading])}"
        return self.parts.setdefault(key, Part(key, files, pair, origin or files, synthetic))

    def add_text(
        self, name: str, files: Files, entry: dict[str, Any], languages: list[str]
    ) -> Text:
        reading: dict[str, Any] = {
            key: entry[key] for key in ("columns", "realign") if key in entry
        }
        reading["languages"] = languages
        shards = entry.get("shards") or _shards(files)
        key = f"{'-'.join(languages)}.{name}.{digest([files.content, reading, shards])}"
        return self.texts.setdefault(key, Text(key, files, reading, shards))


def _shards(files: Files) -> int:
    """From the size alone, so that the work can be planned before any file is read."""
    if files.generated:
        return _SHARDS_OF_UNKNOWN_SIZE
    packed = (".gz", ".xz", ".bz2", ".zst")
    sizes = (
        os.path.getsize(p) * (_COMPRESSION if p.endswith(packed) else 1)
        for p in files.given.values()
    )
    return max(math.ceil(sum(sizes) / _SHARD_BYTES), 1)


@functools.cache
def _grammars() -> Any:
    return read_yaml(RESOURCES / "demo-grammar.yaml", all_strings=True)
