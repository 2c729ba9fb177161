"""Reading a corpus of the config."""

from pathlib import Path
from typing import Any

from lexchoice.pronouns.pair import Pair
from lexchoice.pronouns.taskfile import read_task_file
from lexchoice.storage import require_checksums


def read_corpus(
    *,
    file: Path,
    doc_ids: Path | None = None,
    corpus: Path,
    pair: dict[str, Any],
    checksums: dict[str, str],
) -> None:
    """Stage: validate a task file and store it as arrays."""
    read_task_file(file, Pair.from_json(pair), doc_ids).save(corpus)
    require_checksums({"file": file, "doc_ids": doc_ids}, checksums)
