"""Reading parallel text in the forms in which users have it. The words are split only at spaces."""

import itertools
import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lexchoice.corpus.documents import with_document_starts
from lexchoice.corpus.lines import beside, read_lines, split_tokens, without_blank_tail
from lexchoice.corpus.links import parse_links
from lexchoice.corpus.markup import is_markup, read_segs
from lexchoice.corpus.sentences import Sentence
from lexchoice.errors import InputError

# The lines between the talks of IWSLT's training files.
_TALK_HEADER = re.compile(
    r"\s*</?(url|keywords|speaker|talkid|title|description|reviewer|translator|doc)\b[^>]*>"
)
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_WINDOW = 12  # Lines after a one-sided blank that show whether the files have slipped.


def _words(text: str) -> list[str]:
    blank = text.isspace() or _TALK_HEADER.match(text)
    return [] if blank else split_tokens(text.replace("\t", " "))


def read_two_files(source: Path, target: Path, languages: Sequence[str]) -> Iterator[Sentence]:
    for path in (source, target):
        if path.is_fifo() or path.is_char_device():
            raise InputError(path, None, "the text is read twice, so it cannot come from a pipe")
    if is_markup(source) and is_markup(target):
        return _matched_segs(source, target, languages)
    return _in_step(_line_by_line(source, target, languages), source, target)


def _side(path: Path, language: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether the file itself says that a document begins there."""
    if not is_markup(path):
        return ((line, False) for _, line in without_blank_tail(read_lines(path)))
    steps = itertools.pairwise([None, *read_segs(path, language)])
    return ((" ".join(b.text.split()), not a or a.document != b.document) for a, b in steps if b)


def _line_by_line(source: Path, target: Path, languages: Sequence[str]) -> Iterator[Sentence]:
    rows = itertools.zip_longest(_side(source, languages[0]), _side(target, languages[1]))
    hint = ""
    for number, (left, right) in enumerate(rows, start=1):
        if not (left and right):
            shorter, longer = (target, source) if left else (source, target)
            total = number + sum(1 for _ in rows)
            cause = f"the file has {number - 1} lines, but {longer} has {total}{hint}"
            raise InputError(shorter, number, cause)
        sentence = Sentence(number, left[1] or right[1], _words(left[0]), _words(right[0]))
        if not hint and bool(sentence.source) != bool(sentence.target):
            hint = f"; line {number} is blank only in {target if sentence.source else source}"
        yield sentence


def _in_step(sentences: Iterable[Sentence], source: Path, target: Path) -> Iterator[Sentence]:
    """A stray blank line in each file leaves their lengths equal, and the text between shifted."""
    recent: deque[Sentence] = deque(maxlen=_WINDOW + 1)
    for sentence in sentences:
        recent.append(sentence)
        first = recent[0]
        if len(recent) > _WINDOW and bool(first.source) != bool(first.target):
            sides = [s.source for s in recent], [s.target for s in recent]
            blank, full = sides[::-1] if first.source else sides
            if _mismatch(blank[1:], full) < _mismatch(blank[1:], full[1:]) / 2.5:
                cause = (
                    "a stray blank line: the next lines match the other file's lines before them"
                )
                raise InputError(target if first.source else source, first.line, cause)
        yield sentence


def _mismatch(left: list[list[str]], right: list[list[str]]) -> float:
    lengths = ((len("".join(a)), len("".join(b))) for a, b in zip(left, right, strict=False))
    return sum(abs(math.log((a + 10) / (b + 10))) for a, b in lengths)


def _matched_segs(source: Path, target: Path, languages: Sequence[str]) -> Iterator[Sentence]:
    segs = read_segs(source, languages[0])
    others = {(seg.document, seg.number): seg for seg in read_segs(target, languages[1])}
    if len(segs) != len(others):
        cause = f"the file has {len(others)} segments, but {source} has {len(segs)}"
        raise InputError(target, None, cause)
    for number, seg in enumerate(segs, start=1):
        if not (other := others.get((seg.document, seg.number))):
            cause = f"{target} lacks segment {seg.number} of document {seg.document}"
            raise InputError(source, seg.line, cause)
        starts = number == 1 or segs[number - 2].document != seg.document
        yield Sentence(number, starts, seg.text.split(), other.text.split())


def read_tsv(path: Path, columns: Sequence[int] | None = None) -> Iterator[Sentence]:
    """`columns` count from 1. Without them, there must be exactly two."""
    first, second = columns or (1, 2)
    every_cell = (cell for _, line in read_lines(path) for cell in line.split("\t") if cell.strip())
    all_quoted = all(map(_QUOTED.fullmatch, every_cell))
    for number, line in without_blank_tail(read_lines(path)):
        cells = line.split("\t") if line.strip() else [""] * max(first, second)
        if len(cells) < max(first, second) or (not columns and "".join(cells[2:]).strip()):
            advice = "" if columns or len(cells) < 2 else "; `columns` chooses two of more"
            cause = f"expected {max(first, second)} tab-separated columns, found {len(cells)}"
            raise InputError(path, number, cause + advice)
        yield Sentence(
            number, False, _cell(cells[first - 1], all_quoted), _cell(cells[second - 1], all_quoted)
        )


def _cell(text: str, all_quoted: bool) -> list[str]:
    """Quotes are text, unless a spreadsheet has put them around every cell or doubled them."""
    quoted = (all_quoted or '""' in text[1:-1]) and _QUOTED.fullmatch(text)
    return _words(text[1:-1].replace('""', '"') if quoted else text)


def with_documents(
    sentences: Iterable[Sentence], doc_ids: Path | None, corpus: Path
) -> Iterator[Sentence]:
    """A document begins after a blank line, and where its id or the markup says so."""
    lines = ((sentence, not (sentence.source or sentence.target)) for sentence in sentences)
    for sentence, starts in with_document_starts(lines, doc_ids, corpus):
        sentence.starts_document |= starts
        yield sentence


def with_links(sentences: Iterable[Sentence], links: Path, corpus: Path) -> Iterator[Sentence]:
    for sentence, line in beside(sentences, links, corpus):
        try:
            sentence.links = parse_links(line, len(sentence.source), len(sentence.target))
        except ValueError as error:
            raise InputError(links, sentence.line, str(error)) from None
        yield sentence
