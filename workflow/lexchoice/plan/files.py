"""The files that a config names: on disk, behind a URL, or made by another workflow's rule."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from lexchoice.config.corpora import Download
from lexchoice.errors import LexchoiceError
from lexchoice.plan.fingerprint import checksum

DOWNLOADS = "work/downloads"


class Place:
    """A setting that a job gets as `path`, and that counts in its digest only as `identity`."""

    def __init__(self, path: str, identity: str = "") -> None:
        self.path, self._identity = path, identity

    @property
    def identity(self) -> str:
        return self._identity


class UserFile(Place):
    """It counts by its checksum, so its name, place and date rerun nothing."""

    def __init__(self, written: str | Download, data: str, from_rule: bool = False) -> None:
        self.download = written if isinstance(written, Download) else None
        self.from_rule = from_rule and not self.download
        if isinstance(written, Download):
            known = written.sha256.lower()
            name = re.sub(r"[^A-Za-z0-9.-]", "_", Path(urlsplit(written.url).path).name)
            super().__init__(f"{DOWNLOADS}/{known[:16]}-{name}", known)
        else:
            super().__init__(
                written if from_rule else os.path.join(data, os.path.expanduser(written))
            )

    @property
    def identity(self) -> str:
        self._identity = self._identity or checksum(Path(self.path))
        return self._identity

    @property
    def is_on_disk(self) -> bool:
        """Whether it has to be there before any job runs."""
        return not (self.download or self.from_rule)


Files = dict[str, UserFile]


def user_files(
    written: Mapping[str, str | Download | None], data: str, from_rule: bool = False
) -> Files:
    return {key: UserFile(file, data, from_rule) for key, file in written.items() if file}


def require_files(files: list[UserFile], data: str) -> None:
    missing = dict.fromkeys(f.path for f in files if f.is_on_disk and not os.path.exists(f.path))
    if missing:
        listing = "".join(f"\n  {path}" for path in missing)
        raise LexchoiceError(
            f"{len(missing)} file(s) not found. Relative paths start at {data}, "
            f"which --data changes.{listing}"
        )
