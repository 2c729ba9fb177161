"""An official release that is given as its archive. It is unpacked once, into the cache."""

import re
from pathlib import Path

from filelock import FileLock

from lexchoice.corpus.archives import SUFFIXES, extract, members_of
from lexchoice.downloads.cache import cache_folder
from lexchoice.errors import InputError
from lexchoice.plan.fingerprint import digest
from lexchoice.progress import progress_log
from lexchoice.storage import files_under, replacing

_OF_A_RELEASE = re.compile(r"[a-z]{2}-[a-z]{2}\..*\b(data|doc-ids)\b|gold", re.IGNORECASE)


def unpacked_release(archive: Path) -> list[Path]:
    """Its files. An archive of anything else gives none, and is not read a second time."""
    state = archive.stat()
    known = digest([str(archive.resolve()), state.st_size, state.st_mtime_ns])
    folder = cache_folder("releases") / f"{archive.name[:100]}.{known}"
    with FileLock(f"{folder}.lock"):
        try:
            if not folder.is_dir():
                _unpack(archive, folder)
        except InputError as error:
            progress_log.warning("passing over %s", error)
    return files_under(folder)


def _unpack(archive: Path, folder: Path) -> None:
    progress_log.info("looking into %s", archive)
    names = members_of(archive)
    with replacing(folder) as draft:
        draft.mkdir()
        if any(_OF_A_RELEASE.search(name) or name.endswith(SUFFIXES) for name in names):
            progress_log.info("unpacking it into %s", folder)
            extract(archive, {name: draft / name for name in names})
