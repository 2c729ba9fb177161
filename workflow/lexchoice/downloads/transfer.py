"""Fetching a URL into a file, with progress and further tries."""

import gzip
import shutil
import time
from collections.abc import Iterable
from http import HTTPStatus
from pathlib import Path

import requests
import urllib3
from rich.filesize import decimal

from lexchoice.corpus.archives import Allowance
from lexchoice.errors import LexchoiceError
from lexchoice.progress import progress_log
from lexchoice.storage import sha256
from lexchoice.urls import public_url

PAUSES = (1, 3, 9)  # Seconds before each further try.
SECONDS_BETWEEN_REPORTS = 3
_TIMEOUTS = (15, 60)  # To connect, and for the next bytes.
_BLOCK_BYTES = 2**16
_PASSING = {408, 425, 429, 500, 502, 503, 504}


class TransferError(LexchoiceError):
    def __init__(self, cause: str, may_pass: bool = False) -> None:
        super().__init__(cause)
        self.may_pass = may_pass


def transfer(url: str, file: Path, checksum: str | None) -> None:
    """The libraries' own messages quote the whole URL, so none is passed on."""
    is_http = url.startswith(("http://", "https://"))
    for pause in [*PAUSES, None]:
        try:
            return _over_http(url, file, checksum) if is_http else _over_fsspec(url, file)
        except TransferError as error:
            if not (error.may_pass and pause is not None):
                raise TransferError(f"cannot download {public_url(url)}: {error}") from None
            progress_log.warning("%s: %s; trying again in %s s", public_url(url), error, pause)
            time.sleep(pause)


def _save(blocks: Iterable[bytes], file: Path, url: str, size: str) -> None:
    total = f" of {decimal(int(size))}" if size.isdecimal() else ""
    last_report = time.monotonic()
    with file.open("wb") as stream:
        for block in blocks:
            stream.write(block)
            if time.monotonic() - last_report > SECONDS_BETWEEN_REPORTS:
                progress_log.info("    %s: %s%s", public_url(url), decimal(stream.tell()), total)
                last_report = time.monotonic()


def _over_http(url: str, file: Path, checksum: str | None) -> None:
    headers = {"Accept-Encoding": "identity"}
    try:
        with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUTS) as response:
            if (status := response.status_code) != HTTPStatus.OK:
                phrase = next((x.phrase for x in HTTPStatus if x == status), "")
                raise TransferError(f"the server answers {status} {phrase}", status in _PASSING)
            blocks = response.raw.stream(_BLOCK_BYTES, decode_content=False)
            _save(blocks, file, url, response.headers.get("Content-Length", ""))
    except requests.exceptions.SSLError:
        raise TransferError("no secure connection; is the server's certificate trusted?") from None
    except requests.Timeout, urllib3.exceptions.TimeoutError:
        raise TransferError("the server does not answer", may_pass=True) from None
    except requests.ConnectionError:
        raise TransferError("no connection to the server", may_pass=True) from None
    except (requests.RequestException, ValueError) as error:
        raise TransferError(f"the request failed ({type(error).__name__})") from None
    except urllib3.exceptions.HTTPError:
        raise TransferError("the connection broke", may_pass=True) from None
    # Servers use this header both for a .gz file, and for text that they pack on the way.
    if "gzip" in response.headers.get("Content-Encoding", ""):
        as_published = sha256(file) == checksum if checksum else public_url(url).endswith("gz")
        if not as_published:
            _unzip(file)


def _unzip(file: Path) -> None:
    unpacked = file.with_suffix(".unpacked")
    try:
        with gzip.open(file) as packed, unpacked.open("wb") as stream:
            stream.writelines(Allowance(file).blocks_of(packed))
    except gzip.BadGzipFile, EOFError:
        raise TransferError("the server's answer is damaged", may_pass=True) from None
    shutil.move(unpacked, file)


def _over_fsspec(url: str, file: Path) -> None:
    import fsspec

    try:
        fsspec.get_filesystem_class(url.partition(":")[0])
    except (ImportError, ValueError) as error:  # These name the package to install.
        raise TransferError(str(error)) from None
    try:
        with fsspec.open(url) as remote:
            _save(iter(lambda: remote.read(_BLOCK_BYTES), b""), file, url, str(remote.size))
    except Exception as error:  # Each kind of storage has exceptions of its own.
        may_pass = isinstance(error, ConnectionError | TimeoutError)
        raise TransferError(f"the request failed ({type(error).__name__})", may_pass) from None
