"""Pairing two files by the order of their segments, and noticing when they have slipped."""

import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.formats.base import Segment, Unit
from lexchoice.corpus.formats.lengths import WINDOW, lacks_a_line, matches_better
from lexchoice.errors import InputError

_STRAY = "a stray blank line: the next lines match the other file's lines before them"


class _Row(NamedTuple):
    segments: tuple[Segment, Segment]
    texts: tuple[str, str]

    @property
    def blank_side(self) -> int | None:
        """If there is just one."""
        return self.texts.index("") if bool(self.texts[0]) != bool(self.texts[1]) else None


def _text(segment: Segment | None) -> str:
    return "" if not segment or segment.is_markup else segment.text.strip()


def line_by_line(
    sources: Iterable[Segment], targets: Iterable[Segment], source: Path, target: Path
) -> Iterator[Unit]:
    """Blank lines that end both files, or the longer one, are dropped."""
    paths = source, target
    recent: deque[_Row] = deque(maxlen=WINDOW + 1)
    blank: list[Unit] = []
    one_sided: dict[int, int] = {}  # For each side, the first line that is blank only there.
    pairs = itertools.zip_longest(sources, targets)
    for count, (left, right) in enumerate(pairs):
        if not (left and right):
            rest = [left or right, *(one or other for one, other in pairs)]
            if extra := [n for n, segment in enumerate(rest, start=1) if _text(segment)]:
                shorter, longer = paths[::-1] if left else paths
                cause = f"the file has {count} lines, but {longer} has {count + extra[-1]}"
                raise InputError(shorter, count + 1, cause + _hint(one_sided, paths))
            break
        row = _Row((left, right), (_text(left), _text(right)))
        if not (left.text.strip() or right.text.strip()):
            blank.append(Unit(left, right))
            continue
        if (side := row.blank_side) is not None:
            one_sided.setdefault(side, row.segments[side].line)
        recent.append(row)
        if one_sided and len(recent) > WINDOW:
            _refuse_stray_line(recent, paths)
        yield from blank
        blank = []
        yield Unit(left, right)
    if recent and recent[-1].blank_side is not None:
        _refuse_padded_end(list(recent), one_sided, paths)


def _hint(one_sided: dict[int, int], paths: tuple[Path, Path]) -> str:
    for side, line in one_sided.items():
        return f"; line {line} is blank only in {paths[side]}"
    return ""


def _refuse_stray_line(recent: deque[_Row], paths: tuple[Path, Path]) -> None:
    """A stray blank line in each file leaves their lengths equal, and the text between shifted."""
    if (side := recent[0].blank_side) is not None:
        own, other = ([row.texts[n] for row in recent] for n in (side, 1 - side))
        if matches_better(own[1:], other, other[1:]):
            raise InputError(paths[side], recent[0].segments[side].line, _STRAY)


def _refuse_padded_end(
    rows: list[_Row], one_sided: dict[int, int], paths: tuple[Path, Path]
) -> None:
    """An empty last line may be an editor's, which hides that a line is missing before it."""
    side = rows[-1].blank_side
    assert side is not None
    own, other = ([row.texts[n] for row in rows] for n in (side, 1 - side))
    if any(row.blank_side == 1 - side for row in rows) or lacks_a_line(own[:-1], other):
        cause = f"this last line is blank, and the lines before it do not match {paths[1 - side]}"
        earlier = {n: line for n, line in one_sided.items() if n != side}
        raise InputError(paths[side], rows[-1].segments[side].line, cause + _hint(earlier, paths))
