"""Lines and tokens of a text file, split only where the corpus formats split them."""

import codecs
import contextlib
import io
import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, cast

from xopen import xopen

from lexchoice.errors import InputError, LexchoiceError

MAX_LINE_BYTES = 1_000_000
UTF_8, UTF_16 = "utf-8", "utf-16"


@contextlib.contextmanager
def open_bytes(path: Path, opened: BinaryIO | None = None) -> Iterator[io.BufferedReader]:
    """A file, plain or compressed. If a stream is already `opened`, `path` only names it."""
    try:
        with xopen(opened or path, "rb", threads=0) as stream:
            yield cast(io.BufferedReader, stream)
    except LexchoiceError, MemoryError:
        raise
    except Exception as error:  # Each decompressor has exceptions of its own.
        raise _unreadable(path, None, error) from None


def _unreadable(path: Path, line: int | None, error: Exception) -> InputError:
    if isinstance(error, OSError) and error.strerror:
        return InputError(path, None, error.strerror)
    return InputError(path, line, f"the archive is truncated or damaged ({error})")


def encoding_of(start: bytes, declared: str = UTF_8) -> str:
    """A byte order mark outranks what the file's format declares."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return UTF_16
    return UTF_8 if start.startswith(codecs.BOM_UTF8) else declared


def read_lines(path: Path, opened: BinaryIO | None = None) -> Iterator[tuple[int, str]]:
    """Stream numbered lines of text. Only LF and CRLF end a line."""
    for number, raw in enumerate(_raw_lines(path, opened), start=1):
        if number == 1 and not raw.endswith(b"\n") and b"\r" in raw.rstrip(b"\r"):
            raise InputError(path, 1, "the lines end in CR alone; save the file with LF or CRLF")
        if len(raw) > MAX_LINE_BYTES:
            raise InputError(path, number, f"the line is longer than {MAX_LINE_BYTES:,} bytes")
        try:
            line = raw.decode()
        except UnicodeDecodeError as error:
            cause = f"byte {error.start + 1} is not UTF-8; save the file as UTF-8"
            raise InputError(path, number, cause) from None
        yield number, line.removeprefix("\ufeff").rstrip("\r\n")


def _raw_lines(path: Path, opened: BinaryIO | None) -> Iterator[bytes]:
    """UTF-16 is given as UTF-8."""
    number, limit = 1, MAX_LINE_BYTES + 1
    with open_bytes(path, opened) as stream:
        try:
            is_wide = encoding_of(stream.peek(2)) == UTF_16
            text = io.TextIOWrapper(stream, UTF_16, newline="\n") if is_wide else None
            while raw := text.readline(limit).encode() if text else stream.readline(limit):
                yield raw
                number += 1
        except UnicodeError:
            raise InputError(path, None, "the UTF-16 text is truncated or damaged") from None
        except Exception as error:
            raise _unreadable(path, number, error) from None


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


def task_columns(line: str) -> list[str]:
    """The five of a task file. Raises ValueError for any other number."""
    columns = line.split("\t")
    if len(columns) < 5 or "".join(columns[5:]).strip(" "):
        raise ValueError(f"expected 5 tab-separated columns, found {len(columns)}")
    return columns


def beside[Item](items: Iterable[Item], path: Path, corpus: Path) -> Iterator[tuple[Item, str]]:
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
