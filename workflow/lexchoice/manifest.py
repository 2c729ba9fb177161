"""What all model folders have: `model.json`, which lists their files with checksums."""

from pathlib import Path
from typing import Any

from lexchoice.errors import InputError
from lexchoice.provenance import versions
from lexchoice.storage import read_json, sha256, write_json

FORMAT_VERSION = 1
MANIFEST = "model.json"
_PLACES = {
    "pronouns": "results/pronouns/PAIR/models/SYSTEM",
    "translation": "results/translation/models/EXPERIMENT",
}


def read_manifest(folder: Path, task: str) -> Any:
    path = folder / MANIFEST
    if not path.is_file():
        cause = f"no {MANIFEST} here; a run puts its models in {_PLACES[task]}"
        raise InputError(folder, None, cause)
    try:
        manifest = read_json(path)
        if (version := manifest["format_version"]) > FORMAT_VERSION:
            cause = f"format {version} is newer than this lexchoice, which reads {FORMAT_VERSION}"
            raise InputError(path, None, cause)
        if manifest["task"] != task:
            cause = f"a model for {manifest['task']}; those for {task} are in {_PLACES[task]}"
            raise InputError(folder, None, cause)
        checksums = dict(manifest["checksums"])
    except (ValueError, KeyError, TypeError) as error:
        cause = f"not the description of a model ({type(error).__name__}: {error})"
        raise InputError(path, getattr(error, "lineno", None), cause) from None
    for name, checksum in checksums.items():
        if not (folder / name).is_file() or sha256(folder / name) != checksum:
            raise InputError(folder / name, None, "missing or damaged; copy the model folder again")
    return manifest


def write_manifest(folder: Path, task: str, description: dict[str, Any]) -> None:
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    checksums = {str(path.relative_to(folder)): sha256(path) for path in files}
    known = {"format_version": FORMAT_VERSION, "task": task} | description
    write_json(folder / MANIFEST, known | {"checksums": checksums, "versions": versions()})
