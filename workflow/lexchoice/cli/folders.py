"""What `run` and `clean` share: finding the config and the run's folder."""

import os
from argparse import Namespace
from pathlib import Path

from lexchoice.bundle import CONFIGS
from lexchoice.caches import provide_cache
from lexchoice.config.corpora import PUBLIC
from lexchoice.config.root import Config
from lexchoice.plan.fingerprint import digest
from lexchoice.storage import replacing, write_json


def run_folder(arguments: Namespace, config: Path) -> Path:
    """Many projects call theirs config.yaml, and must not share a folder for that."""
    project = config.resolve().parent
    name = project.name if config.stem == "config" and project != Path.cwd() else config.stem
    return Path(arguments.out or Path("runs", name))


def data_override(data: Path | None, config: Path) -> dict[str, object]:
    if data:
        return {"data": str(data.expanduser().absolute())}
    # Nobody keeps corpora inside an installed package.
    return {"data": os.getcwd()} if config.parent == CONFIGS else {}


def provide_run_cache(folder: Path) -> None:
    provide_cache(folder / ".lexchoice" / "cache")


def hand_over(config: Config, folder: Path) -> Path:
    """A copy for Snakemake, whose cluster jobs must not see later edits to the user's file."""
    settings = config.model_dump(exclude_none=True, context=PUBLIC)
    frozen = folder / ".lexchoice" / f"config-{digest(settings)}.json"
    if not frozen.exists():
        with replacing(frozen) as draft:
            write_json(draft, settings)
    return frozen
