"""Corpora given as a URL and a checksum. One of Snakemake's storage plugins fetches them."""

import shutil
from pathlib import Path

from lexchoice.errors import LexchoiceError
from lexchoice.storage import replacing, sha256


def keep_download(*, fetched: Path, file: Path, url: str, checksum: str) -> None:
    """Stage: check a fetched file and keep it, so that later runs need no network."""
    if (found := sha256(fetched)) != checksum:
        fetched.unlink()  # Or the next run would take this copy again.
        raise LexchoiceError(f"{url}: its sha256 is {found}, where the config has {checksum}")
    with replacing(file) as draft:
        shutil.copyfile(fetched, draft)
