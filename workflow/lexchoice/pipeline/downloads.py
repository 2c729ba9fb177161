"""Corpora given as a URL and a checksum. One of Snakemake's storage plugins fetches them."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from lexchoice.errors import LexchoiceError
from lexchoice.storage import sha256


def without_secrets(url: str) -> str:
    """For messages and records: no user, password or query."""
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="").geturl()


def local_name(url: str, checksum: str) -> str:
    name = re.sub(r"[^A-Za-z0-9.-]", "_", Path(urlsplit(url).path).name)
    return f"{checksum[:16]}-{name}"


def keep_download(*, fetched: Path, file: Path, url: str, checksum: str) -> None:
    """Stage: check a fetched file and keep it, so that later runs need no network."""
    if (found := sha256(fetched)) != checksum:
        fetched.unlink()  # Or the next run would take this copy again.
        raise LexchoiceError(f"{url}: its sha256 is {found}, where the config has {checksum}")
    shutil.copyfile(fetched, file)
