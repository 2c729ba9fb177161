"""Digests of settings and of files."""

import contextlib
import functools
import hashlib
import json
import time
from pathlib import Path

from lexchoice.errors import InputError
from lexchoice.storage import files_under, sha256

_NOTES = Path(".lexchoice/notes")
_WORTH_A_NOTE_BYTES = 2**16
_SETTLED_SECONDS = 2  # On a file system with coarse times, a newer file could change unseen.


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:16]


def _remembered_sha256(path: Path) -> str:
    """From a note, if the file is as it was. So planning need not read it."""
    state = path.stat()
    if state.st_size < _WORTH_A_NOTE_BYTES:
        return sha256(path)
    note = _NOTES / digest([str(path), state.st_size, state.st_mtime_ns, state.st_ctime_ns])
    with contextlib.suppress(OSError, ValueError):
        return str(json.loads(note.read_bytes()))
    is_settled = time.time() - state.st_ctime > _SETTLED_SECONDS
    found = sha256(path)
    if is_settled:
        with contextlib.suppress(OSError):
            _NOTES.mkdir(parents=True, exist_ok=True)
            note.write_text(json.dumps(found), encoding="ascii")
    return found


def checksum(path: Path) -> str:
    try:
        return _remembered_sha256(path)
    except OSError as error:
        raise InputError(path, None, error.strerror or str(error)) from None


def has_checksum(path: Path, expected: str | None) -> bool:
    return bool(expected) and path.is_file() and checksum(path) == expected


@functools.cache
def content_digest(path: Path) -> str:
    """Of a file, or of all files under a folder, wherever it lies."""
    files = files_under(path, hidden=False)
    return digest({str(file.relative_to(path)): checksum(file) for file in files})
