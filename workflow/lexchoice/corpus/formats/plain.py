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
    r"|<CHAPTER\b[^>]*>\s*$)"
    r"|<SPEAKER\b.*>\s*$|</?[Pp]>\s*$)"
)


def segments_of(lines: Iterable[tuple[int, str]]) -> Iterator[Segment]:
    document = ""
    for number, line in lines:
        markup = MARKUP_LINE.match(line) if "<" in line else None
        yield Segment(line, number, document, is_markup=bool(markup))
        if markup and markup["ends_document"]:
            document = f"after line {number}"


def _segments(path: Path, request: Request) -> Iterator[Segment]:
    return segments_of(read_lines(path))


FORMAT = Format("plain text", segments=_segments)
