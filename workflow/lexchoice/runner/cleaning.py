"""Finding what a run's folder holds beyond the needs of its config. Only our own files count."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexchoice.plan.artifacts import read_record
from lexchoice.plan.files import DOWNLOADS, MEMBERS
from lexchoice.plan.fingerprint import checksum, has_checksum
from lexchoice.provenance import RECORD
from lexchoice.runner.downloads import is_unpacked
from lexchoice.runner.job import CHECKPOINT
from lexchoice.storage import DRAFT, files_under

WORK = Path("work")
_ARTIFACT = re.compile(r".+\.[0-9a-f]{16}")
_MODEL_RULES = ("export_model", "export_translator", "tune_reviewer")
_TRAINING = "train_"  # How the names of the rules that train a part of a model begin.


class Leftover(NamedTuple):
    path: Path
    files: list[Path]
    is_model: bool = False


def leftovers(needed: Collection[str]) -> Iterator[Leftover]:
    """Each thing under `work/` that is no `needed` artifact or download."""
    gathered = _inputs_of(folder for rule in _MODEL_RULES for folder in WORK.glob(f"{rule}/*"))
    for path in sorted(WORK.glob("*/*")):
        rule = path.parent.name
        if path.name.startswith(DRAFT):
            yield Leftover(path, files_under(path))
        elif str(path).removesuffix(CHECKPOINT) in needed:
            continue
        elif str(path.parent) == DOWNLOADS:
            if path.is_file() and path.name.startswith(f"{checksum(path)[:16]}-"):
                yield Leftover(path, [path])
        elif str(path.parent) == MEMBERS:
            if is_unpacked(path):
                yield Leftover(path, [path])
        elif path.suffix == CHECKPOINT and _ARTIFACT.fullmatch(path.stem):
            yield Leftover(path, [path], rule.startswith(_TRAINING))
        elif _ARTIFACT.fullmatch(path.name) and (files := _files_of_artifact(path)):
            # Until a model folder has gathered it, what has been trained has no other copy.
            is_only_copy = rule.startswith(_TRAINING) and path not in gathered
            yield Leftover(path, files, rule in _MODEL_RULES or is_only_copy)


def last_of_each(models: list[Leftover]) -> list[Leftover]:
    """Without those that another was made from, such as the earlier epochs of a network."""
    earlier = _inputs_of(model.path for model in models)
    return [model for model in models if model.path not in earlier]


def room_of(files: Iterable[Path]) -> int:
    """The bytes that removing the files would free. One that has another hard link frees none."""
    states = [file.stat() for file in files]
    links = Counter(state.st_ino for state in states)
    return sum({x.st_ino: x.st_size for x in states if links[x.st_ino] == x.st_nlink}.values())


def _inputs_of(artifacts: Iterable[Path]) -> set[Path]:
    """All artifacts that led to these."""
    inputs = set()
    for record in filter(None, map(read_record, artifacts)):
        jobs = record.history.items()
        inputs |= {WORK / f"{name}.{job.digest}" for name, job in jobs if name != record.job}
    return inputs


def _files_of_artifact(folder: Path) -> list[Path]:
    """Without edited ones. The record is the last, so that a killed cleaning can go on."""
    if not (record := read_record(folder)):
        return []
    ours = []
    for name in record.files:
        written = record.checksums.get(name)
        if has_checksum(folder / name, written) if written else (folder / name).is_file():
            ours.append(folder / name)
    return [*ours, folder / RECORD]
