"""Plain text, a segment a line."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lexchoice.corpus.formats.base import Format, Request, Segment
from lexchoice.corpus.lines import read_lines

# IWSLT's training files have the first kind between their talks, and Europarl has the others.
MARKUP_LINE = re.compile(
    r"\s*(?:(?P<ends_document>"
    r"</?(?:url|keywords|speaker|talkid|title|description|reviewer|translator|doc)\b[^>]*>"
    r"|</?(?:CHAPTER|DOC)\b[^>]*>\s*$)"
    r"|<SPEAKER\b.*>\s*$|</?[Pp]>\s*$)"
)
_LONE_TAG = re.compile(r"\s*</?[A-Za-z][\w:.-]*(?:\s+[\w:-]+\s*=[^<>]*)?/?>\s*")


def segments_of(lines: Iterable[tuple[int, str]]) -> Iterator[Segment]:
    document = ""
    for number, line in lines:
        if "<" not in line:
            yield Segment(line, number, document)
            continue
        markup = MARKUP_LINE.match(line)
        yield Segment(line, number, document, is_markup=bool(markup or _LONE_TAG.fullmatch(line)))
        if markup and markup["ends_document"]:
            document = f"after line {number}"


def _segments(path: Path, request: Request) -> Iterator[Segment]:
    return segments_of(read_lines(path))


FORMAT = Format("plain text", segments=_segments)
