"""Checking that the corpora fit their roles, before anything is trained."""

from pathlib import Path
from typing import NamedTuple

from lexchoice.errors import InputError
from lexchoice.progress import progress_log
from lexchoice.pronouns.task.corpus import describe_target
from lexchoice.storage import read_metadata


class Use(NamedTuple):
    """What some corpora of a pair serve for, such as `train` or `dev`."""

    pair: str
    role: str
    parts: list[int]  # Places in the list of all corpora.
    needs_labels: bool


class _Part(NamedTuple):
    file: str
    tagged: bool
    labelled: bool
    examples: int
    first_example_line: int | None


def check_corpora(
    *, corpora: list[Path], checked: Path, places: list[str], uses: list[Use], **read: list[Path]
) -> None:
    """Stage: `places` name the corpora in messages. What else has been `read` was checked then."""
    known = []
    for path, file in zip(corpora, places, strict=True):
        metadata = read_metadata(path) | {"file": file}
        known.append(_Part(*(metadata[name] for name in _Part._fields)))
    first_parts: dict[str, _Part] = {}
    for use in uses:
        parts = [known[number] for number in use.parts]
        _check_labels(f"'{use.role}' of {use.pair}", parts, use.needs_labels)
        first = first_parts.setdefault(use.pair, parts[0])
        for part in parts:
            if part.tagged != first.tagged:
                found, expected = map(describe_target, (part.tagged, first.tagged))
                cause = f"the target is {found}, but {first.file} has {expected}"
                raise InputError(part.file, None, cause)
    checked.write_bytes(b"")


def _check_labels(name: str, parts: list[_Part], needed: bool) -> None:
    if not any(part.examples for part in parts):
        cause = f"{name} has no examples: no REPLACE_n, or no source pronoun in plain text"
        raise InputError(parts[0].file, None, cause)
    if not needed and not any(part.labelled for part in parts):
        progress_log.warning("%s has no labels, so it gets predictions and no scores", name)
        return
    for part in parts:
        if part.examples and not part.labelled:
            cause = f"no labels in column 1, but {name} needs them"
            raise InputError(part.file, part.first_example_line, cause)
