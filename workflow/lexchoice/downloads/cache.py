"""Finding a download by its checksum: in the cache, under `--data`, or else at its URL."""

import contextlib
import functools
import itertools
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from filelock import FileLock
from platformdirs import user_cache_path
from rich.filesize import decimal

from lexchoice.config.corpora import Download
from lexchoice.errors import InputError
from lexchoice.progress import progress_log
from lexchoice.storage import sha256
from lexchoice.urls import public_url, url_key

_MOST_FILES = 100_000


def cache_folder(kind: str) -> Path:
    folder = user_cache_path("lexchoice") / kind
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def download(url: str, checksum: str | None) -> Path:
    """Into the cache, where a file's name is its checksum."""
    from lexchoice.downloads.transfer import Transfer  # Most runs need no HTTP library.

    progress_log.info("downloading %s", public_url(url))
    partial = cache_folder("partial") / (checksum or url_key(url))
    with FileLock(f"{partial}.lock"):
        partial.mkdir(exist_ok=True)
        try:
            file = Transfer(url, checksum, partial).run()
            try:
                return file.replace(cache_folder("downloads") / _checked(file, checksum))
            finally:
                shutil.rmtree(partial)
        except InputError as error:
            raise InputError(public_url(url), None, error.cause) from None


def _checked(file: Path, checksum: str | None) -> str:
    from lexchoice.downloads.inspection import require_usable

    if (found := sha256(file)) != checksum:
        require_usable(file)
    if checksum and found != checksum:
        cause = f"its sha256 is {found}, where the config or its record of checksums has {checksum}"
        raise InputError(file, None, cause)
    progress_log.info("    %s, sha256 %s", decimal(file.stat().st_size), found)
    return found


class Finder:
    def __init__(self, data: Path) -> None:
        self._data = data

    def find(self, file: Download) -> Path:
        assert file.sha256
        cached = cache_folder("downloads") / file.sha256
        if cached.is_file() and sha256(cached) == file.sha256:
            return cached
        name = unquote(Path(file.public_url).name)
        for path, size in self._sizes.items():
            with contextlib.suppress(OSError):
                if (path.name == name or size == file.size) and sha256(path) == file.sha256:
                    progress_log.info("using %s for %s", path, name)
                    return path
        return download(file.url, file.sha256)

    @functools.cached_property
    def _sizes(self) -> dict[Path, int]:
        sizes = {}
        for path in itertools.islice(files_in_tree(self._data), _MOST_FILES):
            with contextlib.suppress(OSError):
                if path.is_file():
                    sizes[path] = path.stat().st_size
        return sizes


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
