"""What made an artifact: its job, and every job that led to it."""

import contextlib
import platform
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, JsonValue

import lexchoice

RECORD = "artifact.json"
_PACKAGES = {  # Those that can change a result, by the module that they bring.
    "kenlm": "ufal-kenlm",
    "numba": "numba",
    "numpy": "numpy",
    "opencc": "opencc",
    "rjieba": "rjieba",
    "sacrebleu": "sacrebleu",
    "sacremoses": "sacremoses",
    "scipy": "scipy",
    "spacy": "spacy",
    "thot": "sil-thot",
    "torch": "torch",
    "transformers": "transformers",
}


class Omission(NamedTuple):
    """A result that the tables lack."""

    pair: str
    system: str
    split: str
    reason: str


class Stored(BaseModel):
    """Something that is kept as JSON. Keys of other releases pass through."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.model_validate_json(path.read_bytes())

    def save(self, path: Path, indent: int | None = 1) -> None:
        path.write_bytes(f"{self.model_dump_json(indent=indent)}\n".encode())


class JobRecord(Stored):
    digest: str
    versions: dict[str, str]
    device: str
    platform: str
    seconds: float
    peak_mb: int


type History = dict[str, JobRecord]  # By the job's name, such as `train_lm/en-fr`.


class ArtifactRecord(Stored):
    format_version: int = 1
    job: str
    function: str
    stage: str = ""  # Its name among the versions.
    settings: JsonValue
    inputs: JsonValue
    files: list[str]
    checksums: dict[str, str] = {}  # A file without one cannot be trusted.
    history: History  # It outlives the artifacts that it tells of.


def loaded_versions() -> dict[str, str]:
    """Of the packages that this process has really used."""
    found = {"lexchoice": lexchoice.__version__, "python": platform.python_version()}
    for module, package in _PACKAGES.items():
        if module in sys.modules:
            with contextlib.suppress(metadata.PackageNotFoundError):
                found[package] = metadata.version(package)
    return found


def joint_versions(jobs: Iterable[JobRecord]) -> dict[str, str]:
    """If the jobs used several versions of a package, all are named."""
    used: dict[str, set[str]] = {}
    for job in jobs:
        for package, version in job.versions.items():
            used.setdefault(package, set()).add(version)
    return {package: ", ".join(sorted(used[package])) for package in sorted(used)}
