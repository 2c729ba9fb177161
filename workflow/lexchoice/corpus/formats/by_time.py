"""Pairing two files of subtitles by their times, however their cues are cut."""

import heapq
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.formats.base import Segment, Unit
from lexchoice.errors import InputError

_SHARED = 1 / 3  # Two cues go together if they overlap for so much of the shorter one.
_SAME_MS = 100
_LONGEST_GROUP = 30


class _Showing(NamedTuple):
    start: int
    end: int
    is_target: bool
    number: int


class _Group(NamedTuple):
    """The numbers of cues that translate each other."""

    sources: range
    targets: range


def _span(cue: Segment) -> tuple[int, int]:
    assert cue.time
    return cue.time[0], max(cue.time[1], cue.time[0] + 1)


def _only_delayed(sources: list[Segment], targets: list[Segment]) -> bool:
    """Whether both files have the same cues, at the same times or after one delay."""
    if len(sources) != len(targets):
        return False
    delays = [
        late - early
        for one, other in zip(sources, targets, strict=True)
        for early, late in zip(_span(one), _span(other), strict=True)
    ]
    return max(delays) - min(delays) <= _SAME_MS


def _links(sources: list[Segment], targets: list[Segment]) -> Iterator[tuple[int, int]]:
    """The numbers of the cues that go together."""
    on_screen: dict[bool, list[_Showing]] = {False: [], True: []}
    sides = (
        [_Showing(*_span(cue), is_target, number) for number, cue in enumerate(cues)]
        for is_target, cues in ((False, sources), (True, targets))
    )
    for cue in heapq.merge(*sides):
        others = [other for other in on_screen[not cue.is_target] if other.end > cue.start]
        on_screen[not cue.is_target] = others[-_LONGEST_GROUP:]
        for other in others:
            shorter = min(cue.end - cue.start, other.end - other.start)
            if min(cue.end, other.end) - cue.start >= _SHARED * shorter:
                yield (other.number, cue.number) if cue.is_target else (cue.number, other.number)
        on_screen[cue.is_target].append(cue)


def _covering(one: range, other: range) -> range:
    return range(min(one.start, other.start), max(one.stop, other.stop))


def _groups(links: Iterable[tuple[int, int]]) -> list[_Group]:
    groups: list[_Group] = []
    for source, target in sorted(links):
        group = _Group(range(source, source + 1), range(target, target + 1))
        while groups and any(x.start < y.stop for x, y in zip(group, groups[-1], strict=True)):
            group = _Group(*map(_covering, group, groups.pop(), strict=True))
        groups.append(group)
    return groups


def _joined(cues: list[Segment], numbers: range) -> Segment:
    first, last = cues[numbers[0]], cues[numbers[-1]]
    return first._replace(
        text=" ".join(cues[number].text for number in numbers),
        id=first.id if len(numbers) == 1 else f"{first.id}-{last.id}",
        time=(_span(first)[0], _span(last)[1]),
    )


def by_time(
    sources: Iterable[Segment], targets: Iterable[Segment], source: Path, target: Path
) -> Iterator[Unit]:
    left, right = (sorted(side, key=lambda cue: _span(cue)[0]) for side in (sources, targets))
    if _only_delayed(left, right):
        for cues in zip(left, right, strict=True):
            yield Unit(*(cue if cue.text.strip() else None for cue in cues))
        return
    left, right = ([cue for cue in side if cue.text.strip()] for side in (left, right))
    groups = _groups(_links(left, right))
    sizes = [len(group.sources) for group in groups]
    if 2 * sum(sizes) < min(len(left), len(right)) or max(sizes, default=0) > _LONGEST_GROUP:
        cause = f"the cues' times do not match those of {source}; synchronise the files first"
        raise InputError(target, None, cause)
    done = _Group(range(0), range(0))
    for group in groups:
        yield from (Unit(cue, None) for cue in left[done.sources.stop : group.sources.start])
        yield from (Unit(None, cue) for cue in right[done.targets.stop : group.targets.start])
        yield Unit(_joined(left, group.sources), _joined(right, group.targets))
        done = group
    yield from (Unit(cue, None) for cue in left[done.sources.stop :])
    yield from (Unit(None, cue) for cue in right[done.targets.stop :])
