"""From the corpora of a config to the files that hold them as arrays.

Those files are named by a digest of all that decides their content. A changed corpus is thus a
new input, which reruns what uses it, while a touched, moved or copied one reruns nothing.
"""

import functools
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lexchoice.bundle import RESOURCES
from lexchoice.errors import LexchoiceError, choices
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.fingerprint import code_digest, digest
from lexchoice.pronouns.pair import Pair
from lexchoice.schema import read_yaml

ARRAYS = "work/corpora/{part}.safetensors"
SYNTHETIC = {"text": "work/synthetic/{text}.data", "doc_ids": "work/synthetic/{text}.doc-ids"}


@dataclass(frozen=True)
class Part:
    """One task file, with its document ids if it has any."""

    key: str
    files: dict[str, str]  # `text` and `doc_ids`.
    checksums: dict[str, str]
    pair: Pair
    synthetic: bool

    @property
    def arrays(self) -> str:
        return ARRAYS.format(part=self.key)

    @property
    def generated(self) -> dict[str, str]:
        """The files that a rule makes. Only these are inputs, which go by path and time."""
        return self.files if self.synthetic else {}

    @property
    def provenance(self) -> dict[str, Any]:
        """Without the folder, which means nothing on another machine."""
        name = Path(self.files["text"]).name
        return {"file": name, "sha256": self.checksums, "synthetic": self.synthetic}


class Catalogue:
    """Collects the parts that a run uses, and how to make those that are not on disk."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self.parts: dict[str, Part] = {}
        self.recipes: dict[str, dict[str, Any]] = {}  # For synthetic text, by its name.
        self.missing: dict[Path, None] = {}

    def add(self, name: str, entry: dict[str, Any], pair: Pair) -> Part:
        if synthetic := "synthetic" in entry:
            files, checksums = self._generated(name, entry["synthetic"], pair), {}
        else:
            written = {"text": entry["file"], "doc_ids": entry.get("doc_ids")}
            found = {role: self._locate(file) for role, file in written.items() if file is not None}
            files = {role: path for role, (path, _) in found.items()}
            checksums = {role: known for role, (_, known) in found.items()}
        reading = [pair.classes, pair.merges, code_digest("pipeline.intake")]
        key = f"{pair.name}.{name}.{digest([checksums or files, reading])}"
        self.parts.setdefault(key, Part(key, files, checksums, pair, synthetic))
        return self.parts[key]

    def require_files(self) -> None:
        if self.missing:
            listing = "".join(f"\n  {path}" for path in self.missing)
            raise LexchoiceError(
                f"{len(self.missing)} file(s) not found. Relative paths start at {self._data}, "
                f"which --data changes.{listing}"
            )

    def reading(self, key: str) -> dict[str, Any]:
        part = self.parts[key]
        # Changing the metric must not read the corpus again, and so retrain.
        return {"pair": asdict(part.pair) | {"metric": ""}, "checksums": part.checksums}

    def _locate(self, file: str) -> tuple[str, str]:
        path = self._data / os.path.expanduser(file)
        if not os.path.exists(path):
            self.missing[path] = None
            return str(path), ""
        return str(path), checksum(path)

    def _generated(self, name: str, size: dict[str, int], pair: Pair) -> dict[str, str]:
        if pair.name not in _grammars():
            raise LexchoiceError(f"no synthetic text for {pair.name}; {choices('', _grammars())}")
        recipe = size | {"grammar": _grammars()[pair.name]}
        text = f"{pair.name}.{name}.{digest([recipe, code_digest('pronouns.synthetic')])}"
        self.recipes[text] = recipe
        return {role: pattern.format(text=text) for role, pattern in SYNTHETIC.items()}


@functools.cache
def _grammars() -> Any:
    return read_yaml(RESOURCES / "demo-grammar.yaml", all_strings=True)
