"""The file of flags that a user has accepted: on each line a key, and then any note."""

import re
from collections.abc import Mapping
from pathlib import Path

from lexchoice.corpus.lines import read_lines
from lexchoice.errors import InputError
from lexchoice.review.findings import KEY_LENGTH
from lexchoice.storage import replacing

_ENTRY = re.compile(rf"\s*(?:([0-9a-f]{{{KEY_LENGTH}}})(?:\s.*)?|#.*)?", re.DOTALL)


def read_accepted(path: Path) -> set[str]:
    keys = set()
    for number, line in read_lines(path):
        if not (entry := _ENTRY.fullmatch(line)):
            cause = f"expected a flag's key of {KEY_LENGTH} letters and digits, or a # comment"
            raise InputError(path, number, cause)
        keys.add(entry[1])
    return keys - {None}


def add_accepted(path: Path, notes: Mapping[str, str]) -> None:
    """The earlier lines stay. All are written anew, in case the file was saved as UTF-16."""
    lines = [line for _, line in read_lines(path)] if path.exists() else []
    lines += [f"{key}  {note}" for key, note in notes.items()]
    with replacing(path.resolve()) as draft:
        draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
