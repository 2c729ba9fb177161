"""The checksums of URLs that a config gives without one. They are recorded beside it.

A new one is on trial until a run has read its file, and is withdrawn if that file is refused.
"""

import hashlib
import os
import re
from pathlib import Path

from lexchoice.config.corpora import Download
from lexchoice.corpus.lines import read_lines
from lexchoice.downloads.cache import cache_folder, download
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.progress import progress_log
from lexchoice.storage import replacing
from lexchoice.urls import url_key

PINS = "lexchoice-checksums.tsv"
_TRIALS = "trials"  # In the cache. Each names a checksum, and holds the path of its record.
_HEADER = "sha256\tkey\turl"
_ROW = re.compile(r"([0-9a-f]{64})\s+([0-9a-f]{16})\b.*")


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
        return self._checksums.get(url_key(file.url))

    def pinned(self, file: Download) -> str:
        """At its first use, a file must be fetched before any work can be planned."""
        if checksum := self.known(file):
            return checksum
        checksum = self._checksums[url_key(file.url)] = download(file.url, None).name
        place = os.fsencode(self._path.absolute())
        trial = f"{checksum}-{hashlib.sha256(place).hexdigest()[:16]}"
        (cache_folder(_TRIALS) / trial).write_bytes(place)
        try:
            self._append(f"{checksum}\t{url_key(file.url)}\t{file.public_url}")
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


def trials_of(checksum: str) -> list[Path]:
    return list(cache_folder(_TRIALS).glob(f"{checksum}-*"))


def confirm(checksum: str) -> None:
    for trial in trials_of(checksum):
        trial.unlink(missing_ok=True)


def withdraw(checksum: str) -> None:
    for trial in trials_of(checksum):
        if (path := Path(os.fsdecode(trial.read_bytes()))).is_file():
            rows = [line for _, line in read_lines(path) if not line.strip().startswith(checksum)]
            with replacing(path.resolve()) as draft:
                draft.write_text("".join(f"{row}\n" for row in rows), encoding="utf-8")
        trial.unlink(missing_ok=True)
