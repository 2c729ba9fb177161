"""Whether an artifact on disk is still what its job wrote."""

from pathlib import Path

from lexchoice.plan.fingerprint import has_checksum
from lexchoice.provenance import RECORD, ArtifactRecord


def read_record(folder: Path) -> ArtifactRecord | None:
    try:
        return ArtifactRecord.load(folder / RECORD)
    except OSError, ValueError:
        return None


def is_intact(folder: Path) -> bool:
    if not (record := read_record(folder)):
        return False
    return all(has_checksum(folder / name, record.checksums.get(name)) for name in record.files)


def checksums_of(output: Path) -> dict[Path, str]:
    """Of an artifact's output, or of each file in it, as its job wrote them."""
    record = read_record(output.parent)
    written = record.checksums if record else {}
    files = {output.parent / name: checksum for name, checksum in written.items()}
    return {file: checksum for file, checksum in files.items() if file.is_relative_to(output)}
