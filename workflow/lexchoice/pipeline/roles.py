"""Checking that the corpora fit their roles, before anything is trained."""

from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.pronouns.corpus import describe_target
from lexchoice.storage import read_facts


def check_corpora(
    *, corpora: list[Path], checked: Path, files: list[str], pairs: dict[str, list[dict[str, Any]]]
) -> None:
    """Stage: each pair lists its uses of corpora, which give `parts` as indices into `corpora`."""
    facts = [read_facts(path) | {"file": file} for path, file in zip(corpora, files, strict=True)]
    for pair, uses in pairs.items():
        first = facts[uses[0]["parts"][0]]
        for use in uses:
            parts = [facts[number] for number in use["parts"]]
            _check_use(f"{use['name']} of {pair}", parts, use["needs_labels"])
            for part in parts:
                if part["tagged"] != first["tagged"]:
                    found, expected = map(describe_target, (part["tagged"], first["tagged"]))
                    cause = f"the target is {found}, but {first['file']} has {expected}"
                    raise InputError(part["file"], None, cause)
    checked.write_bytes(b"")


def _check_use(name: str, parts: list[dict[str, Any]], needs_labels: bool) -> None:
    if not any(part["examples"] for part in parts):
        cause = f"{name} has no examples: no REPLACE_n, or no source pronoun in plain text"
        raise InputError(parts[0]["file"], None, cause)
    if needs_labels or any(part["labelled"] for part in parts):
        for part in parts:
            if part["examples"] and not part["labelled"]:
                cause = f"no labels in column 1, but {name} needs them"
                raise InputError(part["file"], part["first_example_line"], cause)
