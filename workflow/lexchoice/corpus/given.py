"""Text as the Python API takes it: a path, a string, or lines."""

import contextlib
import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from lexchoice.errors import InputError

Given = str | os.PathLike[str] | Iterable[str | int]
# Without spaces, or with an ending such as `.en`. So a mistyped path is not read as a sentence.
_LIKE_A_PATH = re.compile(r"\S*[^\s.!?]|[^\t\n]*\.[A-Za-z][\w-]*")


@contextlib.contextmanager
def as_files(**texts: Given | None) -> Iterator[dict[str, Path]]:
    """A file for each text that is not None. A fault in one of ours names the argument."""
    with tempfile.TemporaryDirectory(prefix="lexchoice-") as scratch:
        files = {}
        for name, text in texts.items():
            if text is not None:
                files[name] = _as_file(text, Path(scratch, f"<{name}>"))
        try:
            yield files
        except InputError as error:
            if scratch not in str(error):
                raise
            path, cause = (str(x).replace(f"{scratch}/", "") for x in (error.path, error.cause))
            raise InputError(path, error.line, cause) from None


def _as_file(text: Given, file: Path) -> Path:
    if isinstance(text, os.PathLike):
        return Path(text)
    if not isinstance(text, str):
        lines = [str(line).rstrip("\r\n") for line in text]
        for number, line in enumerate(lines, start=1):
            if "\n" in line:
                raise InputError(file.name, number, "an item of a list must be one line")
        text = "".join(f"{line}\n" for line in lines)
    elif _LIKE_A_PATH.fullmatch(text) or os.path.exists(text):
        return Path(text)
    file.write_bytes(text.encode(errors="surrogatepass"))
    return file
