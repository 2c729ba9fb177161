"""Finding a download by its checksum: in the cache, under `--data`, or else at its URL."""

import contextlib
import functools
import itertools
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_path
from rich.filesize import decimal

from lexchoice.errors import LexchoiceError
from lexchoice.progress import progress_log
from lexchoice.storage import sha256
from lexchoice.urls import public_url

_MOST_FILES = 100_000
_MOST_BYTES = 2_000_000_000  # Of files under other names, which must all be read.


def cache_folder(kind: str) -> Path:
    folder = user_cache_path("lexchoice") / kind
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def download(url: str, checksum: str | None) -> Path:
    """Into the cache, where a file's name is its checksum."""
    from lexchoice.downloads.transfer import transfer  # Most runs need no HTTP library.

    folder = cache_folder("downloads")
    progress_log.info("downloading %s", public_url(url))
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder) as scratch:
        draft = Path(scratch, Path(public_url(url)).name[-100:].lstrip(".") or "download")
        transfer(url, draft, checksum)
        found = sha256(draft)
        if checksum and found != checksum:
            raise LexchoiceError(
                f"{public_url(url)}: its sha256 is {found}, where the config or its record of "
                f"checksums has {checksum}"
            )
        progress_log.info("    %s, sha256 %s", decimal(draft.stat().st_size), found)
        return draft.replace(folder / found)


class Finder:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._checksums: dict[Path, str] = {}

    def find(self, url: str, checksum: str) -> Path:
        cached = cache_folder("downloads") / checksum
        if cached.is_file() and sha256(cached) == checksum:
            return cached
        for path in self._candidates(Path(public_url(url)).name):
            if path not in self._checksums:
                with contextlib.suppress(OSError):
                    self._checksums[path] = sha256(path)
            if self._checksums.get(path) == checksum:
                progress_log.info("using %s for %s", path, public_url(url).rpartition("/")[2])
                return path
        return download(url, checksum)

    def _candidates(self, name: str) -> Iterator[Path]:
        """The files of that name, and then the others from the smallest."""
        yield from (path for path in self._sizes if path.name == name)
        spent = 0
        for path, size in sorted(self._sizes.items(), key=lambda file: file[1]):
            spent += max(size, _MOST_BYTES // 10_000)  # Opening a file takes time too.
            if spent > _MOST_BYTES:
                return
            yield path

    @functools.cached_property
    def _sizes(self) -> dict[Path, int]:
        return dict(itertools.islice(self._files(), _MOST_FILES))

    def _files(self) -> Iterator[tuple[Path, int]]:
        for path in files_in_tree(self._data):
            with contextlib.suppress(OSError):
                if path.is_file():
                    yield path, path.stat().st_size


def files_in_tree(top: Path) -> Iterator[Path]:
    """Through links, but not in hidden folders or those of runs."""
    seen = set()
    for folder, subfolders, names in os.walk(top, followlinks=True):
        real = os.path.realpath(folder)
        is_run = ".lexchoice" in subfolders
        skipped = ("work", "results", "logs", "benchmarks") if is_run else ()
        subfolders[:] = sorted(x for x in subfolders if not x.startswith(".") and x not in skipped)
        if real in seen:
            subfolders.clear()
            continue
        seen.add(real)
        yield from (Path(folder, name) for name in sorted(names))
