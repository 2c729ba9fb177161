"""Checksums of input files, remembered so that each planning of the work need not read them."""

import contextlib
import time
from pathlib import Path

from lexchoice.errors import InputError
from lexchoice.pipeline.fingerprint import digest
from lexchoice.storage import sha256

_MEMORY = Path(".lexchoice/checksums")
_SETTLED_SECONDS = 2  # On a file system with coarse times, a newer file could change unseen.


def checksum(path: Path) -> str:
    try:
        state = path.stat()
        note = _MEMORY / digest([str(path), state.st_size, state.st_mtime_ns, state.st_ctime_ns])
        if note.is_file() and len(known := note.read_text()) == 64:
            return known
        found = sha256(path)
    except OSError as error:
        raise InputError(path, None, error.strerror or str(error)) from None
    if time.time() - state.st_ctime > _SETTLED_SECONDS:
        with contextlib.suppress(OSError):
            _MEMORY.mkdir(parents=True, exist_ok=True)
            note.write_text(found)
    return found
