"""Lines and tokens of a text file, split only where the corpus formats split them."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

from xopen import xopen

from lexchoice.errors import InputError

Item = TypeVar("Item")
MAX_LINE_BYTES = 1_000_000


def read_lines(path: Path, opened: BinaryIO | None = None) -> Iterator[tuple[int, str]]:
    """Stream numbered lines of UTF-8 text, plain or compressed. Only LF and CRLF end a line.

    If a stream is already `opened`, `path` only names it.
    """
    for number, raw in enumerate(_raw_lines(path, opened), start=1):
        if number == 1 and not raw.endswith(b"\n") and b"\r" in raw.rstrip(b"\r"):
            raise InputError(path, 1, "the lines end in CR alone; save the file with LF or CRLF")
        if len(raw) > MAX_LINE_BYTES:
            raise InputError(path, number, f"the line is longer than {MAX_LINE_BYTES:,} bytes")
        try:
            line = raw.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            cause = f"byte {error.start + 1} is not UTF-8; save the file as UTF-8"
            raise InputError(path, number, cause) from None
        yield number, line.rstrip("\r\n")


def _raw_lines(path: Path, opened: BinaryIO | None) -> Iterator[bytes]:
    number = 0
    try:
        with xopen(opened or path, "rb", threads=0) as stream:
            for number in itertools.count(1):  # noqa: B007 - the handler below reports it
                if not (raw := stream.readline(MAX_LINE_BYTES + 1)):
                    return
                yield raw
    except Exception as error:  # Each decompressor has exceptions of its own.
        if isinstance(error, OSError) and error.strerror:
            raise InputError(path, None, error.strerror) from None
        raise InputError(path, number, f"the archive is truncated or damaged ({error})") from None


def without_blank_tail(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Drop the blank lines that editors leave at the end of a file, and keep all others."""
    last_kept = 0
    for number, line in lines:
        if line.strip(" "):
            for blank in range(last_kept + 1, number):
                yield blank, ""
            yield number, line
            last_kept = number


def split_tokens(text: str) -> list[str]:
    """Split at ASCII spaces only: a no-break space belongs to its token."""
    tokens = text.split(" ")
    return [token for token in tokens if token] if "" in tokens else tokens


def beside(items: Iterable[Item], path: Path, corpus: Path) -> Iterator[tuple[Item, str]]:
    """Each line of a corpus with its line of another file, which may end in blank lines."""
    rows = itertools.zip_longest(items, (line for _, line in read_lines(path)))
    for number, (item, line) in enumerate(rows, start=1):
        if item is not None and line is not None:
            yield item, line
            continue
        rest = [line, *(later for _, later in rows)]
        if item is not None or any(text.strip() for text in rest):
            shorter, longer = number - 1, number - 1 + len(rest)
            own, other = (longer, shorter) if item is None else (shorter, longer)
            raise InputError(path, number, f"the file has {own} lines, but {corpus} has {other}")
