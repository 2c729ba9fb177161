"""Taking files out of zip and tar archives, within a limit on their size."""

import contextlib
import difflib
import io
import shutil
import tarfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import IO

from rich.filesize import decimal

from lexchoice.errors import InputError, LexchoiceError
from lexchoice.storage import replacing

SUFFIXES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".txz", ".tar.bz2", ".tbz2")
_MOST_GROWTH = 100  # Text packs to a third or a tenth of its size.
_ALWAYS_ALLOWED = 250_000_000
_BLOCK_BYTES = 2**20
_LEAST_COST = 512  # Of a member, so that empty ones count too.


class Allowance:
    """What one packed file may grow to."""

    def __init__(self, packed: Path) -> None:
        self._packed = packed
        self._limit = self._left = max(_MOST_GROWTH * packed.stat().st_size, _ALWAYS_ALLOWED)

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            cause = (
                f"it unpacks to more than {decimal(self._limit)}, the limit for its size; "
                "if you trust it, unpack it yourself"
            )
            raise InputError(self._packed, None, cause)

    def blocks_of(self, unpacked: io.IOBase) -> Iterator[bytes]:
        while block := unpacked.read(_BLOCK_BYTES):
            self.spend(len(block))
            yield block


def is_archive(path: Path) -> bool:
    with contextlib.suppress(OSError, EOFError):
        return zipfile.is_zipfile(path) or tarfile.is_tarfile(path)
    return False


def split_member(path: Path) -> tuple[Path, str] | None:
    """The archive and its member, for a path such as `corpus.zip/text.en`."""
    archive = next((parent for parent in path.parents if parent.is_file()), None)
    return (archive, path.relative_to(archive).as_posix()) if archive else None


def _opened(archive: Path, allowance: Allowance) -> Iterator[tuple[str, IO[bytes]]]:
    """Both libraries end a member at the size that the archive states for it."""
    if tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            for member in tar:
                allowance.spend(max(member.size, _LEAST_COST))
                if member.isfile() and (stream := tar.extractfile(member)):
                    yield member.name, stream
        return
    with zipfile.ZipFile(archive) as zipped:
        for entry in zipped.infolist():
            allowance.spend(max(entry.file_size, _LEAST_COST))
            if not entry.is_dir():
                with zipped.open(entry) as stream:
                    yield entry.filename, stream


@contextlib.contextmanager
def _faults_of(archive: Path) -> Iterator[None]:
    try:
        yield
    except LexchoiceError:
        raise
    except Exception as error:  # Each decompressor has exceptions of its own.
        if isinstance(error, OSError) and error.errno:
            raise
        cause = f"this is no zip or tar archive, or it is truncated or damaged ({error})"
        raise InputError(archive, None, cause) from None


def _members(archive: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """Without links, the hidden files that macOS adds, and names that lead out of the archive."""
    for name, stream in _opened(archive, Allowance(archive)):
        path = PurePosixPath(name.replace("\\", "/").lstrip("/"))
        if path.name and not path.name.startswith(".") and ".." not in path.parts:
            yield str(path), stream


def members_of(archive: Path) -> list[str]:
    with _faults_of(archive):
        return [name for name, _ in _members(archive)]


def read_members(archive: Path, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    with _faults_of(archive):
        return {name: x.read() for name, x in _members(archive) if name.endswith(suffixes)}


def _full_name(wanted: str, names: set[str], archive: Path) -> str:
    """The folders may be left out, if that leaves no doubt."""
    wanted = str(PurePosixPath(wanted))
    found = [wanted] if wanted in names else sorted(x for x in names if x.endswith(f"/{wanted}"))
    if len(found) != 1:
        known = ", ".join(found or difflib.get_close_matches(wanted, names, n=10, cutoff=0))
        problem = "several members are named" if found else "there is no member"
        raise InputError(archive, None, f"{problem} {wanted}; it has {known}")
    return found[0]


def extract(archive: Path, places: Mapping[str, Path]) -> None:
    """Write each named member to its place."""
    names = set(members_of(archive))
    wanted: dict[str, list[Path]] = {}
    for name, place in places.items():
        wanted.setdefault(_full_name(name, names, archive), []).append(place)
    with _faults_of(archive):
        for name, stream in _members(archive):
            for place in wanted.get(name, []):
                stream.seek(0)
                with replacing(place) as draft, draft.open("wb") as copy:
                    shutil.copyfileobj(stream, copy)
