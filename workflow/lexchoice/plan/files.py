"""The files that a config names: on disk, in an archive, behind a URL, or made by another rule."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from lexchoice.config.corpora import Download
from lexchoice.corpus.archives import split_member
from lexchoice.errors import InputError
from lexchoice.plan.fingerprint import checksum, digest

DOWNLOADS, MEMBERS = "work/downloads", "work/members"


class Place:
    """A setting that a job gets as `path`, and that counts in its digest only as `identity`."""

    def __init__(self, path: str, identity: str = "") -> None:
        self.path, self._identity = path, identity

    @property
    def identity(self) -> str:
        return self._identity


def _file_name(path: str) -> str:
    return re.sub(r"[^A-Za-z0-9.-]", "_", Path(path).name)[-100:]


class UserFile(Place):
    """It counts by its checksum, so its name, place and date rerun nothing.

    A member counts by its archive's checksum and its name there.
    """

    def __init__(self, written: str | Download, data: str, from_rule: bool = False) -> None:
        self.download = written if isinstance(written, Download) else None
        self.from_rule = from_rule and not self.download
        self.archive: Path | None = None  # If that is on disk.
        self.member = self.download.member if self.download else None
        if isinstance(written, Download):
            known = written.sha256 or ""
            super().__init__(f"{DOWNLOADS}/{known[:16]}-{_file_name(written.public_url)}", known)
        else:
            path = written if from_rule else os.path.join(data, os.path.expanduser(written))
            super().__init__(path)
            if not from_rule and not os.path.exists(path) and (inside := split_member(Path(path))):
                self.archive, self.member = inside
                self._identity = checksum(self.archive)
        if self.member and self._identity:
            self._identity += f"/{self.member}"
            self.path = f"{MEMBERS}/{digest(self._identity)}-{_file_name(self.member)}"

    @property
    def identity(self) -> str:
        self._identity = self._identity or checksum(Path(self.path))
        return self._identity

    def assume_present(self) -> None:
        """So that a dry run can plan without it."""
        self._identity = f"missing {self.path}"

    @property
    def is_provided(self) -> bool:
        """Whether the run itself puts it under `work/`."""
        return bool(self.download or self.archive)

    @property
    def is_present(self) -> bool:
        """Whether its identity can be known."""
        return bool(self._identity) if self.is_provided else os.path.isfile(self.path)


type Files = dict[str, UserFile]


def user_files(
    written: Mapping[str, str | Download | None], data: str, from_rule: bool = False
) -> Files:
    return {key: UserFile(file, data, from_rule) for key, file in written.items() if file}


def missing_files(files: list[UserFile]) -> list[UserFile]:
    on_disk = [file for file in files if not (file.is_provided or file.from_rule)]
    for path in (Path(file.path) for file in on_disk):
        if path.is_fifo() or path.is_char_device() or path.is_socket():
            cause = "this is a pipe, and a run reads its corpora more than once; save it as a file"
            raise InputError(path, None, cause)
    return [file for file in on_disk if not os.path.exists(file.path)]
