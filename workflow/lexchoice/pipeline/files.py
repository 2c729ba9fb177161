"""The files that a config names: on disk, behind a URL, or made by another workflow's rule."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lexchoice.errors import LexchoiceError
from lexchoice.pipeline import layout
from lexchoice.pipeline.checksums import checksum
from lexchoice.pipeline.downloads import local_name

FILE_KEYS = ("file", "source", "target", "tsv", "text_of", "doc_ids", "alignments")


@dataclass(frozen=True)
class Files:
    """A corpus's files, by their keys in the config."""

    generated: dict[str, str] = field(default_factory=dict)  # Inputs, tracked by path and time.
    given: dict[str, str] = field(default_factory=dict)  # Tracked only by their checksums.
    checksums: dict[str, str] = field(default_factory=dict)

    @property
    def paths(self) -> dict[str, str]:
        return self.generated | self.given

    @property
    def main(self) -> str:
        """The file that stands for the corpus in messages."""
        return next(self.paths[key] for key in FILE_KEYS if key in self.paths)

    @property
    def content(self) -> object:
        """What decides the files' content, and not where the user keeps them."""
        return [self.generated, self.checksums]


class Locator:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._missing: dict[Path, None] = {}
        self.downloads: dict[str, dict[str, str]] = {}  # Those still to fetch, by local name.
        self.checksums: dict[str, str] = {}  # Of all files located, by path.

    def locate(self, entry: dict[str, Any], keys: Iterable[str] = FILE_KEYS) -> Files:
        files = Files()
        for key in filter(entry.__contains__, keys):
            if isinstance(file := entry[key], dict):
                files.checksums[key] = file["sha256"].lower()
                files.generated[key] = self._download(file["url"], files.checksums[key])
            elif entry.get("from_rule"):
                files.generated[key] = file
            elif os.path.exists(path := self._data / os.path.expanduser(file)):
                files.given[key], files.checksums[key] = str(path), checksum(path)
            else:
                self._missing[path] = None
        self.checksums |= {files.paths[key]: known for key, known in files.checksums.items()}
        return files

    def require_files(self) -> None:
        if self._missing:
            listing = "".join(f"\n  {path}" for path in self._missing)
            raise LexchoiceError(
                f"{len(self._missing)} file(s) not found. Relative paths start at {self._data}, "
                f"which --data changes.{listing}"
            )

    def _download(self, url: str, known: str) -> str:
        name = local_name(url, known)
        if not os.path.exists(path := layout.DOWNLOAD.format(download=name)):
            self.downloads[name] = {"url": url, "checksum": known}
        return path
