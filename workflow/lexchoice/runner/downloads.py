"""Putting downloads and the members of archives into the run's folder, before its first job."""

import shutil
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from lexchoice.corpus.archives import extract
from lexchoice.downloads.cache import Finder, cache_folder
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.plan.files import WHERE_FROM, UserFile
from lexchoice.plan.fingerprint import checksum
from lexchoice.progress import progress_log
from lexchoice.storage import replacing, share_file


def _is_in_place(file: UserFile) -> bool:
    place = Path(file.path)
    return place.is_file() and bool(file.member or checksum(place) == file.identity)


def provide_files(files: Iterable[UserFile], data: Path) -> None:
    by_origin: dict[str, list[UserFile]] = defaultdict(list)
    for file in files:
        if file.is_provided and not _is_in_place(file):
            by_origin[file.identity.partition("/")[0]].append(file)
    finder = Finder(data)
    for sha256, wanted in by_origin.items():
        download = wanted[0].download
        origin = _found(finder, download.url, sha256, data) if download else wanted[0].archive
        assert origin
        for file in wanted:
            if not file.member:
                _keep(origin, Path(file.path))
        if places := {file.member: Path(file.path) for file in wanted if file.member}:
            progress_log.info("unpacking %s", ", ".join(places))
            try:
                extract(origin, places)
            except InputError as error:
                raise InputError(
                    download.public_url if download else origin, None, error.cause
                ) from None


def _found(finder: Finder, url: str, sha256: str, data: Path) -> Path:
    try:
        return finder.find(url, sha256)
    except LexchoiceError as error:
        advice = f"A file with the right checksum under {data}, which --data changes, serves too."
        raise LexchoiceError(f"{error}\n{advice}\n{WHERE_FROM}") from None


def _keep(origin: Path, place: Path) -> None:
    with replacing(place) as draft:
        # The user may edit a file under --data, so only the cache's are shared.
        copy = share_file if origin.parent == cache_folder("downloads") else shutil.copyfile
        copy(origin, draft)
