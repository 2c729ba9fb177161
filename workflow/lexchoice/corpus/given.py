"""Text as commands and the Python API take it: a file, pipe, archive's member, string or list."""

import contextlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from lexchoice.corpus.archives import extract, split_member
from lexchoice.errors import InputError

type Given = str | os.PathLike[str] | Iterable[str | int]
# Without spaces, or with an ending such as `.en`. So a mistyped path is not read as a sentence.
_LIKE_A_PATH = re.compile(r"\S*[^\s.!?]|[^\t\n]*\.[A-Za-z][\w-]*")


def is_standard_input(path: Path) -> bool:
    return str(path) in ("-", "/dev/stdin")


def name_of(path: Path) -> str:
    return "standard input" if is_standard_input(path) else str(path)


def is_pipe(path: Path) -> bool:
    return is_standard_input(path) or path.is_fifo()


def open_pipe(path: Path) -> contextlib.AbstractContextManager[BinaryIO]:
    return contextlib.nullcontext(sys.stdin.buffer) if is_standard_input(path) else path.open("rb")


@contextlib.contextmanager
def as_files(**texts: Given | None) -> Iterator[dict[str, Path]]:
    """A file for each text that is not None. A fault in one of ours names what was given."""
    with tempfile.TemporaryDirectory(prefix="lexchoice-") as scratch:
        copies = _Copies(Path(scratch))
        files = {name: copies.of(text, name) for name, text in texts.items() if text is not None}
        try:
            yield files
        except InputError as error:
            if scratch not in str(error):
                raise
            path, cause = copies.renamed(str(error.path)), copies.renamed(error.cause)
            raise InputError(path, error.line, cause) from None


class _Copies:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._files: dict[str, Path] = {}  # By the name of what was given.

    def renamed(self, message: str) -> str:
        for name, file in self._files.items():
            message = message.replace(str(file), name)
        return message

    def of(self, text: Given, name: str) -> Path:
        if isinstance(text, os.PathLike):
            return self._of_path(Path(text))
        if not isinstance(text, str):
            lines = [str(line).rstrip("\r\n") for line in text]
            for number, line in enumerate(lines, start=1):
                if "\n" in line:
                    raise InputError(f"<{name}>", number, "an item of a list must be one line")
            text = "".join(f"{line}\n" for line in lines)
        elif _LIKE_A_PATH.fullmatch(text) or os.path.exists(text):
            return self._of_path(Path(text))
        file = self._new(f"<{name}>")
        file.write_bytes(text.encode(errors="surrogatepass"))
        return file

    def _new(self, name: str) -> Path:
        """Its own name stays, since that may tell its format."""
        file = self._files[name] = self._scratch / str(len(self._files)) / Path(name).name
        file.parent.mkdir()
        return file

    def _of_path(self, path: Path) -> Path:
        name = name_of(path)
        if name in self._files:
            return self._files[name]
        if is_pipe(path):
            with open_pipe(path) as pipe, self._new(name).open("wb") as copy:
                shutil.copyfileobj(pipe, copy)
        elif inside := split_member(path):
            extract(inside[0], {inside[1]: self._new(name)})
        return self._files.get(name, path)
