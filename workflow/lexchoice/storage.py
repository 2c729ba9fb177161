"""The formats of artifacts: JSON, and safetensors for arrays. Neither can run code."""

import contextlib
import glob
import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import safetensors
import safetensors.numpy
from numpy.typing import NDArray

type Array = NDArray[Any]
DRAFT = ".draft-"
_LARGE_BYTES = 2**20
_TIMESTAMP = ".snakemake_timestamp"  # Snakemake leaves it in a rule's output folder.


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_arrays(path: Path, arrays: Mapping[str, Array], metadata: object = None) -> None:
    # One metadata key, because safetensors writes several in a random order.
    header = {"facts": json.dumps(metadata, sort_keys=True)}
    path.write_bytes(safetensors.numpy.save(dict(arrays), header))


def read_arrays(path: Path) -> dict[str, Array]:
    return safetensors.numpy.load_file(path)


def read_metadata(path: Path) -> Any:
    """What `write_arrays` stored beside the arrays, without reading those."""
    with safetensors.safe_open(path, framework="numpy") as stored:
        return json.loads(stored.metadata()["facts"])


def holds_arrays(path: Path) -> bool:
    """A file that has been cut short does not."""
    try:
        read_metadata(path)
    except safetensors.SafetensorError:
        return False
    return True


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def files_under(path: Path, *, hidden: bool = True) -> list[Path]:
    """The file itself, or all files in a folder, sorted. File managers add `hidden` ones."""
    found = path.rglob("*" if hidden else "[!.]*")
    return sorted(filter(Path.is_file, [path, *found]))


def share_file(source: str | Path, target: str | Path) -> None:
    """A large file becomes a hard link, so use this only where checksums would show an edit."""
    if os.path.getsize(source) > _LARGE_BYTES:
        with contextlib.suppress(OSError):  # Some file systems have no hard links.
            return os.link(source, target)
    Path(source).copy(target)


def copy_folder(source: Path, target: Path, *, shared: bool = False) -> Path:
    unused = shutil.ignore_patterns(_TIMESTAMP)
    copy = share_file if shared else shutil.copyfile
    shutil.copytree(source, target, ignore=unused, copy_function=copy)
    return target


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A name for a draft of a file or folder, which takes the place of `path` in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for stale in path.parent.glob(f"{DRAFT}{'?' * 8}-{glob.escape(path.name)}"):
        _remove(stale)  # A killed job has left it.
    draft = path.with_name(f"{DRAFT}{uuid.uuid4().hex[:8]}-{path.name}")
    try:
        yield draft
        # A full disk may show only here, and a crash must not leave a renamed, empty file.
        for file in files_under(draft):
            with file.open("rb") as stream:
                os.fsync(stream.fileno())
        if draft.is_dir():
            _remove(path)
        draft.replace(path)
    finally:
        _remove(draft)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def remove_files(folder: Path, names: Iterable[str | Path]) -> None:
    """Those under `folder`, with the folders there that they leave empty."""
    for name in map(Path, names):
        if name.is_absolute() or ".." in name.parts:
            continue
        (folder / name).unlink(missing_ok=True)
        for parent in name.parents[:-1]:
            if any(path.name != _TIMESTAMP for path in (folder / parent).glob("*")):
                break
            _remove(folder / parent)
