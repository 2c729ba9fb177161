"""The formats of artifacts: JSON, and safetensors for arrays. Neither can run code."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors
import safetensors.numpy
from numpy.typing import NDArray

from lexchoice.errors import InputError

Array = NDArray[Any]


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_arrays(path: Path, arrays: Mapping[str, Array], facts: object = None) -> None:
    # One metadata key, because safetensors writes several in a random order.
    metadata = {"facts": json.dumps(facts, sort_keys=True)}
    path.write_bytes(safetensors.numpy.save(dict(arrays), metadata))


def read_arrays(path: Path) -> dict[str, Array]:
    return safetensors.numpy.load_file(path)


def read_facts(path: Path) -> Any:
    """What `write_arrays` stored beside the arrays, without reading those."""
    with safetensors.safe_open(path, framework="numpy") as stored:
        return json.loads(stored.metadata()["facts"])


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def require_checksums(files: Mapping[str, Path | None], checksums: Mapping[str, str]) -> None:
    """An artifact is named by its inputs' checksums, and must not hold anything else."""
    for key, path in files.items():
        if path and key in checksums and sha256(path) != checksums[key]:
            raise InputError(path, None, "the file changed during the run; start the run again")
