"""What made a result."""

import platform
from importlib import metadata
from pathlib import Path
from typing import Any

import lexchoice
from lexchoice.storage import write_json

_PACKAGES = (
    "numba",
    "numpy",
    "sacrebleu",
    "sacremoses",
    "scipy",
    "sil-thot",
    "snakemake",
    "spacy",
    "torch",
    "transformers",
    "ufal-kenlm",
)


def versions() -> dict[str, str]:
    installed = (found for name in _PACKAGES for found in metadata.distributions(name=name))
    own = {"lexchoice": lexchoice.__version__, "python": platform.python_version()}
    return own | {found.name: found.version for found in installed}


def record_run(*, latest: Path, kept: Path, description: dict[str, Any]) -> None:
    """Stage: write a run's description, also under a name that later runs leave alone."""
    for path in (latest, kept):
        write_json(path, description)
