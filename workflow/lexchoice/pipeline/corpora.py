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
from lexchoice.pipeline import layout
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.downloads import local_name
from lexchoice.pipeline.fingerprint import code_digest, digest
from lexchoice.pronouns.pair import Pair
from lexchoice.schema import read_yaml

ARRAYS = "work/corpora/{part}.safetensors"
SYNTHETIC = {"text": "work/synthetic/{text}.data", "doc_ids": "work/synthetic/{text}.doc-ids"}
_ROLES = {"file": "text", "doc_ids": "doc_ids"}


@dataclass(frozen=True)
class Part:
    """One task file, with its document ids if it has any."""

    key: str
    files: dict[str, str]  # `text` and `doc_ids`.
    checksums: dict[str, str]
    generated: dict[str, str]  # The files that rules make. Only these are tracked by path and time.
    pair: Pair
    synthetic: bool

    @property
    def arrays(self) -> str:
        return ARRAYS.format(part=self.key)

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
        self.downloads: dict[str, dict[str, str]] = {}  # Those still to fetch, by local name.
        self.missing: dict[Path, None] = {}

    def add(self, name: str, entry: dict[str, Any], pair: Pair) -> Part:
        written = {role: entry[key] for key, role in _ROLES.items() if key in entry}
        files, checksums, generated = {}, {}, {}
        if synthetic := "synthetic" in entry:
            files = generated = self._generated(name, entry["synthetic"], pair)
        for role, file in written.items():
            if isinstance(file, dict):
                checksums[role] = file["sha256"].lower()
                files[role] = generated[role] = self._download(file["url"], checksums[role])
            elif entry.get("from_rule"):
                files[role] = generated[role] = file
            else:
                files[role], checksums[role] = self._locate(file)
        reading = [pair.classes, pair.merges, code_digest("pipeline.intake")]
        key = f"{pair.name}.{name}.{digest([generated, checksums, reading])}"
        self.parts.setdefault(key, Part(key, files, checksums, generated, pair, synthetic))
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

    def _download(self, url: str, known: str) -> str:
        name = local_name(url, known)
        if not os.path.exists(path := layout.DOWNLOAD.format(download=name)):
            self.downloads[name] = {"url": url, "checksum": known}
        return path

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
