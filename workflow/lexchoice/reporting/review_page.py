"""A review as one page, with the pronouns marked in their documents."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lexchoice.corpus.formats.whole import start_of
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.pronouns.review.reviewer import Finding, Line
from lexchoice.pronouns.review.summary import Summary
from lexchoice.reporting.page import write_page

_GENERATOR = "lexchoice review"
Piece = tuple[str, Finding | None]


def require_replaceable(page: Path) -> None:
    """Only an earlier review, or an empty file, may be replaced."""
    if page.exists():
        start = b"?"
        with contextlib.suppress(InputError):
            start = start_of(page)[:1000] if page.is_file() else start
        if start and f'<meta name="generator" content="{_GENERATOR}">'.encode() not in start:
            raise LexchoiceError(f"{page} exists and is no review's page, so it stays as it is")


def _pieces(text: str, marks: dict[tuple[int, int], Finding]) -> Iterator[Piece]:
    done = 0
    for (start, end), finding in sorted(marks.items(), key=lambda mark: mark[0]):
        yield text[done:start], None
        yield text[max(start, done) : end], finding
        done = max(end, done)
    yield text[done:], None


def _source_pieces(lines: Sequence[Line]) -> Iterator[Piece]:
    source = max((line.source for line in lines), key=len)
    findings = sorted((f for line in lines for f in line.findings), key=lambda f: f.flagged)
    return _pieces(source, {finding.source_span: finding for finding in findings})


def _target_pieces(line: Line) -> Iterator[Piece]:
    return _pieces(line.target, {finding.target_span: finding for finding in line.findings})


def write_review(
    page: Path, names: Sequence[str], rows: Iterable[Sequence[Line]], summary: Summary
) -> None:
    """`names` are the source's and the translations'. `summary` is read after the last row."""
    page.parent.mkdir(parents=True, exist_ok=True)
    draft = page.with_name(f".draft-{os.getpid()}-{page.name}")
    try:
        write_page(
            draft,
            "review.html",
            generator=_GENERATOR,
            names=names,
            rows=rows,
            summary=summary,
            source_pieces=_source_pieces,
            target_pieces=_target_pieces,
        )
        draft.replace(page)
    finally:
        draft.unlink(missing_ok=True)
