"""Finding what a run's folder holds beyond the needs of its config. Only our own files count."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from lexchoice.plan.files import DOWNLOADS, MEMBERS
from lexchoice.provenance import RECORD, ArtifactRecord
from lexchoice.runner.job import CHECKPOINT
from lexchoice.runner.migration import old_outputs
from lexchoice.storage import DRAFT, files_under, sha256

WORK = Path("work")
_ARTIFACT = re.compile(r".+\.[0-9a-f]{16}")
_MEMBER = re.compile(r"[0-9a-f]{16}-.+")


def _files_of_artifact(folder: Path) -> list[Path]:
    """The record is the last, so that a killed cleaning can go on."""
    try:
        listed = [folder / name for name in ArtifactRecord.load(folder / RECORD).files]
    except OSError, ValueError:
        return []
    return [*listed, folder / RECORD]


def unneeded(needed: Collection[str]) -> Iterator[list[Path]]:
    """The files of each thing under `work/` that is no `needed` artifact or download."""
    for path in sorted(WORK.glob("*/*")):
        if path.name.startswith(DRAFT):
            yield files_under(path)
        elif str(path).removesuffix(CHECKPOINT) in needed:
            continue
        elif str(path.parent) == DOWNLOADS:
            if path.is_file() and path.name.startswith(f"{sha256(path)[:16]}-"):
                yield [path]
        elif str(path.parent) == MEMBERS:
            if path.is_file() and _MEMBER.fullmatch(path.name):
                yield [path]
        elif path.suffix == CHECKPOINT and _ARTIFACT.fullmatch(path.stem):
            yield [path]
        elif _ARTIFACT.fullmatch(path.name):
            yield _files_of_artifact(path)
    for name in old_outputs():
        if name.startswith(f"{WORK}/") and not name.startswith(DOWNLOADS):
            yield files_under(Path(name))
