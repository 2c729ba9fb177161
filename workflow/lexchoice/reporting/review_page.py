"""A review as one page, with the pronouns marked in their documents."""

import contextlib
import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lexchoice.corpus.formats.whole import start_of
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.review.cleaning import Span
from lexchoice.review.findings import Finding, Line
from lexchoice.review.summary import Summary

_GENERATOR = "lexchoice review"
_HELD_ROWS = 100


class Mark(NamedTuple):
    finding: Finding | None = None
    link: str = ""  # To its antecedent.
    anchor: str = ""  # If it is one.


def require_replaceable(page: Path) -> None:
    """Only an earlier review, or an empty file, may be replaced."""
    if page.exists():
        start = b"?"
        with contextlib.suppress(InputError):
            start = start_of(page)[:1000] if page.is_file() else start
        if start and f'<meta name="generator" content="{_GENERATOR}">'.encode() not in start:
            raise LexchoiceError(f"{page} exists and is no review's page, so it stays as it is")


def _pieces(text: str, marks: dict[Span, Mark]) -> Iterator[tuple[str, Mark]]:
    done = 0
    for (start, end), mark in sorted(marks.items(), key=lambda item: item[0]):
        yield text[done:start], Mark()
        yield text[max(start, done) : end], mark
        done = max(end, done)
    yield text[done:], Mark()


def _anchor(translation: int, row: int, span: Span) -> str:
    return f"at-{translation}-{row}-{span[0]}"


class _Row:
    """A line of each translation, and the antecedents in them that later rows have named."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.is_reported = any(x.is_reported for line in lines for x in line.findings)
        self.marks = [
            {x.target_span: Mark(x, _link(number, x)) for x in line.findings}
            for number, line in enumerate(lines)
        ]

    def source_pieces(self) -> Iterator[tuple[str, Mark]]:
        source = max((line.source for line in self.lines), key=len)
        findings = [x for line in self.lines if line.source == source for x in line.findings]
        findings.sort(key=lambda finding: (finding.flagged, finding.is_reported))
        return _pieces(source, {finding.source_span: Mark(finding) for finding in findings})

    def target_pieces(self) -> Iterator[Iterator[tuple[str, Mark]]]:
        return map(_pieces, (line.target for line in self.lines), self.marks, strict=True)


def _link(translation: int, finding: Finding) -> str:
    antecedent = finding.antecedent
    return _anchor(translation, antecedent.row, antecedent.span) if antecedent else ""


def _linked(rows: Iterable[Sequence[Line]]) -> Iterator[_Row]:
    """A row is held back for as long as a later pronoun can refer to it."""
    held, by_place = deque[_Row](), dict[tuple[int, int], _Row]()
    for lines in rows:
        if not any(line.source.strip() or line.target.strip() for line in lines):
            continue
        held.append(row := _Row(lines))
        for number, line in enumerate(lines):
            by_place[number, line.row] = row
            for finding in line.findings:
                antecedent = finding.antecedent
                if antecedent and (earlier := by_place.get((number, antecedent.row))):
                    mark = earlier.marks[number].get(antecedent.span, Mark())
                    anchor = _link(number, finding)
                    earlier.marks[number][antecedent.span] = mark._replace(anchor=anchor)
                    earlier.is_reported |= finding.is_reported
        if len(held) > _HELD_ROWS:
            for number, line in enumerate(held[0].lines):
                by_place.pop((number, line.row), None)
            yield held.popleft()
    yield from held


def write_review(
    page: Path, names: Sequence[str], rows: Iterable[Sequence[Line]], summary: Summary
) -> None:
    """`names` are the source's and the translations'. `summary` is read after the last row."""
    from lexchoice.reporting.page import write_page  # Most reviews need no templates.

    page.parent.mkdir(parents=True, exist_ok=True)
    draft = page.with_name(f".draft-{os.getpid()}-{page.name}")
    try:
        write_page(
            draft,
            "review.html",
            generator=_GENERATOR,
            names=names,
            rows=_linked(rows),
            summary=summary,
        )
        draft.replace(page)
    finally:
        draft.unlink(missing_ok=True)
