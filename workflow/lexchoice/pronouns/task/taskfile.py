"""Reading and validating the shared task's five-column files."""

import re
import unicodedata
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexchoice.corpus.documents import with_document_starts
from lexchoice.corpus.lines import read_lines, split_tokens, task_columns, without_blank_tail
from lexchoice.corpus.links import checked_ends
from lexchoice.corpus.side import Side, SideBuilder
from lexchoice.errors import InputError
from lexchoice.progress import tracked
from lexchoice.pronouns.task.corpus import PLACEHOLDER, UNLABELLED, Corpus
from lexchoice.pronouns.task.pair import Pair

MAX_PLACEHOLDERS = 1000
_PLACEHOLDER = re.compile(r"REPLACE_(-?[0-9]+)")


class Segment(NamedTuple):
    labels: list[int]
    source: list[str]
    target: list[str]
    placeholders: list[tuple[int, int]]  # Source index and target index.


def read_segments(path: Path, pair: Pair) -> Iterator[Segment]:
    """Stream a file that is either labelled throughout or blind throughout."""
    first_line: dict[bool, int] = {}  # Of the lines with placeholders, by whether it has labels.
    for number, line in without_blank_tail(read_lines(path)):
        try:
            segment = _parse_segment(line, pair)
        except ValueError as error:
            raise InputError(path, number, str(error)) from None
        if segment.placeholders:
            first_line.setdefault(bool(segment.labels), number)
            if len(first_line) == 2:
                cause = f"placeholders without labels, although line {first_line[True]} has labels"
                raise InputError(path, first_line[False], cause)
        yield segment


def _parse_segment(line: str, pair: Pair) -> Segment:
    columns = task_columns(line)
    labels = [pair.class_number(label) for label in split_tokens(columns[0])]
    source, target = split_tokens(columns[2]), split_tokens(columns[3])
    placeholders = _take_placeholders(target, len(source)) if "REPLACE_" in columns[3] else []
    if labels and len(labels) != len(placeholders):
        raise ValueError(f"{len(labels)} label(s) for {len(placeholders)} placeholder(s)")
    # The models use no links, but a wrong one shows that the tokens or columns have shifted.
    checked_ends(columns[4], len(source), len(target))
    return Segment(labels, source, target, placeholders)


def _take_placeholders(target: list[str], source_length: int) -> list[tuple[int, int]]:
    placeholders = []
    for position, token in enumerate(target):
        if match := _PLACEHOLDER.fullmatch(token):
            if not 0 <= int(match[1][:18]) < source_length:
                cause = f"points past the source, which has {source_length} tokens counted from 0"
                raise ValueError(f"{token[:40]} {cause}")
            placeholders.append((int(match[1]), position))
            target[position] = PLACEHOLDER
    if len(placeholders) > MAX_PLACEHOLDERS:
        raise ValueError(
            f"{len(placeholders)} placeholders; the limit is {MAX_PLACEHOLDERS} a line"
        )
    return placeholders


def _composed(side: Side) -> Side:
    words = [unicodedata.normalize("NFC", word) for word in side.words]
    return Side(words, side.tokens, side.line_starts)


def read_task_file(path: Path, pair: Pair, doc_ids: Path | None = None) -> Corpus:
    def lines() -> Iterator[tuple[Segment, bool]]:
        empty = True
        for segment in tracked(read_segments(path, pair), "lines"):
            empty = empty and not segment.target
            yield segment, False  # A task file has no blank lines between its documents.
        if empty:
            raise InputError(path, 1, "the corpus is empty")

    return _build_corpus(with_document_starts(lines(), doc_ids, path), pair)


def read_corpus(*, file: Path, doc_ids: Path | None = None, corpus: Path, pair: Pair) -> None:
    """Stage: validate a task file and store it as arrays."""
    read_task_file(file, pair, doc_ids).save(corpus)


def _build_corpus(segments: Iterable[tuple[Segment, bool]], pair: Pair) -> Corpus:
    """Each segment comes with whether it begins a document."""
    source, target = SideBuilder(), SideBuilder()
    examples, document_starts = array("q"), bytearray()
    for line, (segment, starts_document) in enumerate(segments):
        document_starts.append(starts_document)
        for number, (source_index, target_index) in enumerate(segment.placeholders):
            label = segment.labels[number] if segment.labels else UNLABELLED
            positions = len(source.tokens) + source_index, len(target.tokens) + target_index
            examples.extend((line, *positions, label))
        source.add(segment.source)
        target.add(segment.target)
    lines, triggers, placeholders, labels = np.asarray(examples).reshape(-1, 4).T.copy()
    target_side, tagged = _without_tags(_composed(target.build()))
    return Corpus(
        classes=pair.classes,
        tagged=tagged,
        source=_composed(source.build()),
        target=target_side,
        document_starts=np.frombuffer(document_starts, dtype=bool),
        example_lines=lines,
        triggers=triggers,
        placeholders=placeholders,
        labels=labels,
    )


def _without_tags(side: Side) -> tuple[Side, bool]:
    """Strip `|POS` if the file is in that form. Inflected text may hold a stray `|` too."""
    lemmas = [word.rpartition("|")[0] for word in side.words]
    counts = np.bincount(side.tokens)
    with_tag = counts[[bool(lemma) for lemma in lemmas]].sum()
    if 2 * with_tag <= counts[[word != PLACEHOLDER for word in side.words]].sum():
        return side, False
    words = [lemma or word for lemma, word in zip(lemmas, side.words, strict=True)]
    return Side(words, side.tokens, side.line_starts), True
