"""Subtitles in SRT or WebVTT. A file is one document, and two files are paired by time."""

import re
from collections.abc import Iterator
from pathlib import Path

from pysubs2 import SSAEvent
from pysubs2.formats.subrip import SubripFormat
from pysubs2.formats.webvtt import WebVTTFormat

from lexchoice.corpus.formats.base import Format, Request, Segment, starting_with
from lexchoice.corpus.formats.by_time import by_time
from lexchoice.corpus.formats.inline import unescaped, without_tags
from lexchoice.corpus.lines import read_lines
from lexchoice.errors import InputError

_TIMING = re.compile(r"\s*\d+:\d\S*\s*-+\s*>")
_CUE_TAG = re.compile(r"<rt>[^<]*|</?(?:[cvibu]|lang|ruby|rt)(?:[. ][^<>]*)?>|<[\d:.]+>")


def _times(line: str, path: Path, number: int) -> tuple[int, int]:
    for form in (SubripFormat, WebVTTFormat):
        if len(stamps := form.TIMESTAMP.findall(line)) == 2:
            return form.timestamp_to_ms(stamps[0]), form.timestamp_to_ms(stamps[1])
    raise InputError(path, number, "expected times such as 00:00:01,000 --> 00:00:02,500")


def _segments(path: Path, request: Request) -> Iterator[Segment]:
    """pysubs2's own reader gives no places, and takes WebVTT's notes and ids for text."""
    cue, lines, count, is_vtt = None, list[str](), 0, False
    for number, line in read_lines(path):
        if not _TIMING.match(line):
            is_vtt = is_vtt or (not cue and line.startswith("WEBVTT"))
            lines.append(line.strip())
            continue
        count += 1
        name = lines.pop() if _ends_in_name(lines, is_vtt, is_first=not cue) else str(count)
        if cue:
            yield cue._replace(text=_text(lines, is_vtt))
        cue, lines = Segment("", number + 1, id=name, time=_times(line, path, number)), []
    if not cue:
        raise InputError(path, None, "the file has no cue")
    yield cue._replace(text=_text(lines, is_vtt))


def _ends_in_name(lines: list[str], is_vtt: bool, is_first: bool) -> bool:
    """Whether the last of the lines before a cue's times is its number or id."""
    if not lines or not lines[-1]:
        return False
    if not is_vtt:
        return lines[-1].isdecimal()
    if len(lines) == 1:
        return not is_first  # Before the first cue, that line is the header.
    return not lines[-2]


def _text(lines: list[str], is_vtt: bool) -> str:
    if is_vtt and "" in lines:  # Notes and styles follow.
        lines = lines[: lines.index("")]
    text = without_tags(_CUE_TAG.sub("", " ".join(filter(None, lines))))
    return unescaped(SSAEvent(text=text).plaintext if "\\" in text else text)


FORMAT = Format(
    "subtitles",
    (".srt", ".vtt"),
    starting_with(r"\s*(?:WEBVTT\b|(?:\d+\s+)?\d+:\d\d[\d:.,]*\s*-->)"),
    segments=_segments,
    paired=by_time,
)
