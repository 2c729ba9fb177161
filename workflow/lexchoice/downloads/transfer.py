"""Fetching a URL into a file, with progress and further tries that go on where the last broke."""

import contextlib
import re
import time
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from pathlib import Path

import requests
import tenacity
import urllib3
from rich.filesize import decimal

from lexchoice.corpus.archives import Allowance
from lexchoice.errors import LexchoiceError
from lexchoice.progress import progress_log
from lexchoice.provenance import Stored
from lexchoice.storage import replacing, sha256
from lexchoice.urls import public_url

FIRST_PAUSE_SECONDS = 1  # It triples with each further try.
SECONDS_BETWEEN_REPORTS = 3
_TRIES = 4  # In a row, without getting further into the file.
_LONGEST_PAUSE_SECONDS = 600
_TIMEOUTS = (15, 60)  # To connect, and for the next bytes.
_BLOCK_BYTES = 2**16
_PASSING = {408, 425, 429, 500, 502, 503, 504}
_PACKED_NAME = re.compile(r"(gz|zst)$")


class TransferError(LexchoiceError):
    def __init__(self, cause: str, may_pass: bool = False, pause: float = 0) -> None:
        """`pause` is the number of seconds that the server asks us to wait."""
        super().__init__(cause)
        self.may_pass, self.pause = may_pass, pause


class _Origin(Stored):
    """What the server said of the bytes that are here so far."""

    validator: str  # It changes with the file. Empty if the server gives none.
    encoding: str

    @classmethod
    def of(cls, response: requests.Response) -> _Origin:
        tag = response.headers.get("ETag", "W/")  # A weak tag cannot vouch for a range.
        validator = response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag
        encoding = response.headers.get("Content-Encoding", "").lower().removeprefix("identity")
        return cls(validator=validator, encoding=encoding)


class Transfer:
    """The libraries' own messages quote the whole URL, so none is passed on."""

    def __init__(self, url: str, checksum: str | None, folder: Path) -> None:
        """`folder` keeps what has arrived, also for a later run."""
        self._url, self._checksum = url, checksum
        self._file, self._origin = folder / "download", folder / "origin.json"
        self._furthest, self._failures = self._size(), 0
        self._answers_seen: set[str] = set()

    def run(self) -> Path:
        is_http = self._url.lower().startswith(("http://", "https://"))
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(self._is_worth_another_try),
            wait=self._pause,
            before_sleep=self._announce,
        )
        try:
            retrying(self._over_http if is_http else self._over_fsspec)
        except TransferError as error:
            raise TransferError(f"cannot download {public_url(self._url)}: {error}") from None
        return self._file

    def _size(self) -> int:
        return self._file.stat().st_size if self._file.exists() else 0

    def _is_worth_another_try(self, error: BaseException) -> bool:
        self._failures = 1 if self._size() > self._furthest else self._failures + 1
        self._furthest = max(self._furthest, self._size())
        return isinstance(error, TransferError) and error.may_pass and self._failures < _TRIES

    def _pause(self, state: tenacity.RetryCallState) -> float:
        return max(_error_of(state).pause, FIRST_PAUSE_SECONDS * 3.0 ** (self._failures - 1))

    def _announce(self, state: tenacity.RetryCallState) -> None:
        shown = public_url(self._url), _error_of(state), state.upcoming_sleep
        progress_log.warning("%s: %s; trying again in %.0f s", *shown)

    def _save(self, blocks: Iterable[bytes], start: int, size: int | None) -> None:
        total = f" of {decimal(size)}" if size else ""
        last_report = time.monotonic()
        with self._file.open("ab" if start else "wb") as stream:
            for block in blocks:
                stream.write(block)
                if time.monotonic() - last_report > SECONDS_BETWEEN_REPORTS:
                    done = decimal(stream.tell())
                    progress_log.info("    %s: %s%s", public_url(self._url), done, total)
                    last_report = time.monotonic()

    def _resumable(self) -> _Origin | None:
        """Without a validator, only a checksum could show that the file has changed meanwhile."""
        with contextlib.suppress(OSError, ValueError):
            origin = _Origin.load(self._origin)
            if self._size() and (origin.validator or self._checksum):
                return origin
        return None

    def _start_anew(self, cause: str) -> TransferError:
        self._origin.unlink(missing_ok=True)
        return TransferError(cause, may_pass=True)

    def _over_http(self) -> None:
        headers, earlier = {"Accept-Encoding": "identity"}, self._resumable()
        if earlier:
            headers["Range"] = f"bytes={self._size()}-"
            if earlier.validator:
                headers["If-Range"] = earlier.validator
        with (
            _faults_of_http(),
            requests.get(self._url, headers=headers, stream=True, timeout=_TIMEOUTS) as response,
        ):
            origin = _Origin.of(response)
            start, size = self._extent(response, earlier)
            if not start:
                self._file.unlink(missing_ok=True)
                origin.save(self._origin)
            self._save(response.raw.stream(_BLOCK_BYTES, decode_content=False), start, size)
        if size and self._size() < size:
            raise TransferError("the server sent only a part", may_pass=True)
        self._origin.unlink()
        if origin.encoding:
            self._decode(origin.encoding)
        has_known_end = size is not None or response.raw.chunked
        if self._checksum and (start or not has_known_end) and sha256(self._file) != self._checksum:
            self._require_twice("the file's checksum is wrong, so it may have been cut or changed")
        if not self._checksum and not has_known_end:
            self._require_twice("the server gives no length, so the file may have been cut")

    def _extent(
        self, response: requests.Response, earlier: _Origin | None
    ) -> tuple[int, int | None]:
        """Where in the file the answer starts, and the file's size."""
        status = response.status_code
        if status == HTTPStatus.OK:
            return 0, response.raw.length_remaining
        if earlier and status == HTTPStatus.PARTIAL_CONTENT:
            part = re.fullmatch(r"bytes (\d+)-\d+/(\d+)", response.headers.get("Content-Range", ""))
            if part and int(part[1]) == self._size() and _Origin.of(response) == earlier:
                return self._size(), int(part[2])
        if earlier and status in (HTTPStatus.PARTIAL_CONTENT, HTTPStatus.RANGE_NOT_SATISFIABLE):
            raise self._start_anew("the server cannot go on from where the file broke off")
        raise _refusal(response)

    def _require_twice(self, doubt: str) -> None:
        """An answer that comes twice alike was not cut by chance."""
        if (found := sha256(self._file)) not in self._answers_seen:
            self._answers_seen.add(found)
            self._furthest = max(self._furthest, self._size())
            raise self._start_anew(doubt)

    def _decode(self, encoding: str) -> None:
        """Servers name an encoding both for a packed file, and for what they pack on the way."""
        if self._checksum:
            as_published = sha256(self._file) == self._checksum
        else:
            as_published = encoding != "deflate" and bool(
                _PACKED_NAME.search(public_url(self._url))
            )
        if as_published:
            return
        if not set(re.split(r",\s*", encoding)) <= set(urllib3.HTTPResponse.CONTENT_DECODERS):
            raise TransferError("the server packs its answer in a way that cannot be read here")
        with self._file.open("rb") as packed, replacing(self._file) as draft:
            headers = {"Content-Encoding": encoding}
            unpacked = urllib3.HTTPResponse(packed, headers, preload_content=False)
            with _faults_of_http(), draft.open("wb") as stream:
                stream.writelines(Allowance(self._file).blocks_of(unpacked))

    def _over_fsspec(self) -> None:
        import fsspec

        scheme = self._url.partition(":")[0].lower()
        try:
            fsspec.get_filesystem_class(scheme)
        except (ImportError, ValueError) as error:  # These name the package to install.
            raise TransferError(str(error)) from None
        try:
            # fsspec would take a %20 in a file's address as it stands.
            with fsspec.open(Path.from_uri(self._url) if scheme == "file" else self._url) as remote:
                self._save(iter(lambda: remote.read(_BLOCK_BYTES), b""), 0, remote.size)
        except Exception as error:  # Each kind of storage has exceptions of its own.
            may_pass = isinstance(error, ConnectionError | TimeoutError)
            raise TransferError(f"the request failed ({type(error).__name__})", may_pass) from None


def _error_of(state: tenacity.RetryCallState) -> TransferError:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, TransferError)
    return error


def _refusal(response: requests.Response) -> TransferError:
    status, pause = response.status_code, 0.0
    cause = f"the server answers {status} {next((x.phrase for x in HTTPStatus if x == status), '')}"
    with contextlib.suppress(urllib3.exceptions.InvalidHeader):
        pause = urllib3.Retry().get_retry_after(response.raw) or 0
    if pause > _LONGEST_PAUSE_SECONDS:
        return TransferError(f"{cause}, and asks to be left alone for {pause / 60:.0f} minutes")
    return TransferError(cause, status in _PASSING, pause)


@contextlib.contextmanager
def _faults_of_http() -> Iterator[None]:
    try:
        yield
    except requests.exceptions.SSLError:
        raise TransferError("no secure connection; is the server's certificate trusted?") from None
    except requests.exceptions.ProxyError:
        cause = "no connection through the proxy; check http_proxy, https_proxy and no_proxy"
        raise TransferError(cause, may_pass=True) from None
    except requests.Timeout, urllib3.exceptions.TimeoutError:
        raise TransferError("the server does not answer", may_pass=True) from None
    except requests.ConnectionError:
        raise TransferError("no connection to the server", may_pass=True) from None
    except (requests.RequestException, ValueError) as error:
        raise TransferError(f"the request failed ({type(error).__name__})") from None
    except urllib3.exceptions.DecodeError:
        raise TransferError("the server's answer is damaged", may_pass=True) from None
    except urllib3.exceptions.HTTPError:
        raise TransferError("the connection broke", may_pass=True) from None
