"""Reading a corpus of the config."""

from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.taskfile import read_task_file
from lexchoice.storage import sha256


def read_corpus(
    *,
    text: Path,
    doc_ids: Path | None = None,
    corpus: Path,
    pair: dict[str, Any],
    checksums: dict[str, str],
) -> None:
    """Stage: validate a task file and store it as arrays."""
    read_task_file(text, Pair.from_json(pair), doc_ids).save(corpus)
    for role, path in (("text", text), ("doc_ids", doc_ids)):
        if path and role in checksums and sha256(path) != checksums[role]:
            raise InputError(path, None, "the file changed during the run; start the run again")
