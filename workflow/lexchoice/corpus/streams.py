"""The source text of a file or a pipe. Plain text from a pipe is given as it comes."""

import contextlib
import io
import itertools
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexchoice.corpus.formats import plain
from lexchoice.corpus.formats.base import SOURCE, Request, Segment
from lexchoice.corpus.formats.table import format_by_start
from lexchoice.corpus.given import as_files, is_pipe, name_of, open_pipe
from lexchoice.corpus.lines import MAX_LINE_BYTES, open_bytes, read_lines
from lexchoice.corpus.parallel import read_side
from lexchoice.errors import InputError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_LINES_LOOKED_AT = 50


class _Rejoined(io.RawIOBase):
    """A pipe, with the start that has been taken from it."""

    def __init__(self, start: bytes, rest: io.BufferedIOBase) -> None:
        self._start, self._rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: WriteableBuffer) -> int:
        return self._start.readinto(buffer) or self._rest.readinto1(buffer)


def read_source(
    path: Path, languages: Sequence[str], columns: Sequence[int] | None
) -> Iterator[Segment]:
    request, name = Request(languages, SOURCE, columns, drafts=True), Path(name_of(path))
    if not is_pipe(path):
        with as_files(file=path) as files:
            yield from read_side(files["file"], request)
        return
    with contextlib.ExitStack() as stack:
        pipe = stack.enter_context(open_pipe(path))
        if pipe.isatty():
            yield from plain.segments_of(read_lines(name, pipe))
            return
        stream = stack.enter_context(open_bytes(name, pipe))
        lines = iter(lambda: stream.readline(MAX_LINE_BYTES), b"")
        start = b"".join(itertools.islice(lines, _LINES_LOOKED_AT))
        whole = io.BufferedReader(_Rejoined(start, stream))
        if (known := format_by_start(start, name)) is plain.FORMAT:
            yield from plain.segments_of(read_lines(name, whole))
            return
        copy = stack.enter_context(tempfile.NamedTemporaryFile(prefix="lexchoice-"))
        shutil.copyfileobj(whole, copy)
        copy.flush()
        try:
            yield from read_side(Path(copy.name), request, known)
        except InputError as error:
            raise InputError(name, error.line, error.cause) from None
