"""The start of a file, which tells its format, and all of one that cannot be streamed."""

import re
from pathlib import Path

from lexchoice.corpus.archives import Allowance
from lexchoice.corpus.lines import UTF_8, encoding_of, open_bytes
from lexchoice.errors import InputError

_START_BYTES = 2**17


def start_of(path: Path) -> bytes:
    with open_bytes(path) as stream:
        return stream.read(_START_BYTES)


def legible(start: bytes) -> str:
    """Good enough to tell a format by."""
    return start.decode(encoding_of(start), errors="replace").removeprefix("\ufeff")


def whole_bytes(path: Path) -> bytes:
    with open_bytes(path) as stream:
        return b"".join(Allowance(path).blocks_of(stream))


def whole_text(path: Path, declaration: re.Pattern[str]) -> str:
    """`declaration` finds the encoding that the file declares, by the rules of its format."""
    content = whole_bytes(path)
    declared = declaration.search(legible(content[:_START_BYTES]))
    encoding = encoding_of(content, declared[1] if declared else UTF_8)
    try:
        return content.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n")
    except LookupError:
        raise InputError(
            path, None, f"the encoding {encoding} is unknown; save it as UTF-8"
        ) from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(
            path, line, f"the text is not {encoding.upper()}; save it as UTF-8"
        ) from None
