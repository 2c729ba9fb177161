"""What every format is asked for, and what it gives."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lexchoice.errors import InputError
from lexchoice.languages import closeness

SOURCE, TARGET = 0, 1


class Segment(NamedTuple):
    """A stretch of text in one language, with its place in the user's file."""

    text: str
    line: int  # From 1. In a spreadsheet, the row.
    document: str = ""  # A new one begins where this changes.
    language: str = ""  # As the file declares it, if it does.
    id: str = ""  # The file's own name for it.
    time: tuple[int, int] | None = None  # Of a cue, in milliseconds.
    is_markup: bool = False  # A line such as `<P>`, which has a place but no text.


class Unit(NamedTuple):
    """A segment and its translation. The file may lack either."""

    source: Segment | None
    target: Segment | None


class Request(NamedTuple):
    languages: Sequence[str]  # The source's and the target's code.
    side: int | None = None  # SOURCE or TARGET, if the other is not needed from this file.
    columns: Sequence[int] | None = None  # Of a table, from 1.
    system: str | None = None  # Whose translation, in place of the reference.
    drafts: bool = False  # Also what is not fit for training: fuzzy entries and test suites.
    is_plain: bool = False  # Two files are plain text, whatever they look like.


type Pairing = Callable[[Iterable[Segment], Iterable[Segment], Path, Path], Iterator[Unit]]


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...] = ()
    recognises: Callable[[str], object] = lambda start: False  # By the start of the text.
    units: Callable[[Path, Request], Iterator[Unit]] | None = None  # If a file has both sides.
    segments: Callable[[Path, Request], Iterator[Segment]] | None = None  # If it has one.
    paired: Pairing | None = None  # How two such files match, if not line by line.
    systems: Callable[[Path, Request], list[str]] | None = None  # Names of its translations.
    has_columns: bool = False


def starting_with(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.IGNORECASE).match


def fits(declared: Sequence[str], request: Request) -> bool:
    """Whether the languages that a file declares, where it does, are those asked for."""
    sides = [SOURCE] if request.side == SOURCE else [SOURCE, TARGET]
    return all(not declared[n] or closeness(declared[n], request.languages[n]) for n in sides)


def other_languages(path: Path, found: Iterable[str], request: Request) -> InputError:
    wanted = " to ".join(request.languages[: 1 if request.side == SOURCE else 2])
    listing = ", ".join(sorted(found)[:20])
    return InputError(path, None, f"{wanted} is needed, but the file has {listing}")
