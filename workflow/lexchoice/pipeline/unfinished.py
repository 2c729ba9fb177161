"""Finding the outputs of jobs that failed or were killed, which Snakemake can overlook.

Snakemake notes a failed job's new settings all the same, and does not remake a missing file while
results from its old version exist. It also seeks incomplete files only ahead of a checkpoint.
"""

import base64
import os
from collections.abc import Iterable
from pathlib import Path

from lexchoice.pipeline.fingerprint import digest

_NOTES = Path(".lexchoice/outputs")
_MARKERS = Path(".snakemake/incomplete")


def note_outputs(outputs: Iterable[Path]) -> None:
    """A job does this before its outputs appear."""
    listing = "\n".join(map(str, outputs)).encode()
    note = _NOTES / digest(listing.hex())
    if not note.is_file() or note.read_bytes() != listing:
        _NOTES.mkdir(parents=True, exist_ok=True)
        note.write_bytes(listing)


def unfinished_outputs() -> set[str]:
    """Those that were made once, and are now missing or marked as incomplete."""
    # A marker's name is its output's in Base64, cut into folders that start with @ if it is long.
    marked = {str(path.relative_to(_MARKERS)) for path in _MARKERS.rglob("*")}
    marked = {name.replace("@", "").replace("/", "") for name in marked}
    noted = (output for note in _NOTES.glob("*") for output in note.read_bytes().splitlines())
    return {
        os.fsdecode(output)
        for output in noted
        if not os.path.exists(output) or base64.urlsafe_b64encode(output).decode() in marked
    }
