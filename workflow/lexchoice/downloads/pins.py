"""The checksums of URLs that a config gives without one. They are recorded beside it."""

import hashlib
import re
from pathlib import Path

from lexchoice.config.corpora import Download
from lexchoice.corpus.lines import read_lines
from lexchoice.downloads.cache import download
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.progress import progress_log
from lexchoice.urls import without_login

PINS = "lexchoice-checksums.tsv"
_HEADER = "sha256\tkey\turl"
_ROW = re.compile(r"([0-9a-f]{64})\s+([0-9a-f]{16})\b.*")


def _key(file: Download) -> str:
    """A query tells files apart, and may be a secret."""
    return hashlib.sha256(without_login(file.url).encode()).hexdigest()[:16]


class Pins:
    def __init__(self, folder: Path) -> None:
        self._path = folder / PINS
        self._checksums: dict[str, str] = {}
        for number, line in read_lines(self._path) if self._path.exists() else []:
            if row := _ROW.fullmatch(line.strip()):
                self._checksums.setdefault(row[2], row[1])
            elif line.strip() and line.split() != _HEADER.split():
                raise InputError(self._path, number, "expected a sha256, a key and a URL")

    def known(self, file: Download) -> str | None:
        return self._checksums.get(_key(file))

    def pinned(self, file: Download) -> str:
        """At its first use, a file must be fetched before any work can be planned."""
        if checksum := self.known(file):
            return checksum
        checksum = self._checksums[_key(file)] = download(file.url, None).name
        try:
            self._append(f"{checksum}\t{_key(file)}\t{file.public_url}")
        except OSError as error:
            raise LexchoiceError(
                f"cannot record a checksum in {self._path}: {error.strerror}. Give "
                f"{file.public_url} this one in the config: sha256: {checksum}"
            ) from None
        progress_log.info("    recorded in %s", self._path)
        return checksum

    def _append(self, row: str) -> None:
        earlier = self._path.read_bytes() if self._path.exists() else b""
        with self._path.open("a", encoding="utf-8") as stream:
            if not earlier:
                print(_HEADER, file=stream)
            elif not earlier.endswith(b"\n"):  # An editor has dropped it.
                print(file=stream)
            print(row, file=stream)
