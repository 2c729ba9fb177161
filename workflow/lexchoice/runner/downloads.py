"""Putting downloads and the members of archives into the run's folder, before its first job."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from lexchoice.config.corpora import Download
from lexchoice.corpus.archives import extract
from lexchoice.downloads import pins
from lexchoice.downloads.cache import Finder, cache_folder
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.plan.artifacts import read_record
from lexchoice.plan.files import UserFile
from lexchoice.plan.fingerprint import checksum, has_checksum
from lexchoice.plan.graph import Job
from lexchoice.progress import progress_log
from lexchoice.runner.logs import log_of, logged_error
from lexchoice.storage import replacing, share_file

_UNPACKED = Path(".lexchoice/members")  # The checksum that each had when it was unpacked.


def is_unpacked(place: Path) -> bool:
    """Whether the file is an archive's member, as a run has unpacked it."""
    note = _UNPACKED / place.name
    return note.is_file() and has_checksum(place, note.read_text("ascii", "replace"))


def _is_in_place(file: UserFile) -> bool:
    place = Path(file.path)
    return is_unpacked(place) if file.member else has_checksum(place, file.identity)


def provide_files(files: Iterable[UserFile], data: Path) -> None:
    by_origin: dict[str, list[UserFile]] = defaultdict(list)
    for file in files:
        if file.is_provided and not _is_in_place(file):
            by_origin[file.identity.partition("/")[0]].append(file)
    finder = Finder(data)
    for wanted in by_origin.values():
        download = wanted[0].download
        origin = _found(finder, download, data) if download else wanted[0].archive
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
            for place in places.values():
                with replacing(_UNPACKED / place.name) as draft:
                    draft.write_text(checksum(place), encoding="ascii")


def _found(finder: Finder, download: Download, data: Path) -> Path:
    try:
        return finder.find(download)
    except LexchoiceError as error:
        advice = f"A copy of that name under {data}, which --data changes, serves too."
        raise LexchoiceError(f"{error}\n{advice}") from None


def _keep(origin: Path, place: Path) -> None:
    with replacing(place) as draft:
        # The user may edit a file under --data, so only the cache's are shared.
        copy = share_file if origin.parent == cache_folder("downloads") else Path.copy
        copy(origin, draft)


def settle_trials(folder: Path, jobs: Iterable[Job]) -> None:
    """At a run's end: a new checksum stays unless a job that read its file has refused it."""
    readers: dict[tuple[str, str], list[Job]] = defaultdict(list)
    for job in jobs:
        for download in filter(None, (file.download for file in job.files)):
            if download.sha256 and pins.trials_of(download.sha256):
                readers[download.sha256, download.public_url].append(job)
    for (sha256, url), own in readers.items():
        unmade = [job for job in own if not read_record(folder / job.folder)]
        if any(logged_error(folder / log_of(job.folder)) for job in unmade):
            pins.withdraw(sha256)
            progress_log.warning(
                "No checksum is kept for %s, so the next run fetches it again", url
            )
        elif len(unmade) < len(own):
            pins.confirm(sha256)
