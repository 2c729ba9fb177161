"""A pair's data in figures: sizes, classes, and the overlap of evaluation with training text."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.pronouns.task.corpus import Corpus
from lexchoice.provenance import Stored
from lexchoice.storage import read_json

LONG_LINE = 8  # Tokens. Shorter lines, such as "Thank you .", recur by chance.


class Overlap(Stored):
    lines: int
    long_lines: int
    examples: int


class Surveyed(Stored):
    role: str
    name: str
    prepared: bool  # From plain text.
    lines: int = 0
    examples: int = 0
    classes: dict[str, int] = {}
    faults: dict[str, int] | Literal[False] = False
    overlap: Overlap | None = None


class Survey(Stored):
    format_version: int = 1
    pair: str
    corpora: list[Surveyed]


def survey_data(
    *, corpora: list[Path], faults: list[Path], survey: Path, pair: str, parts: list[Surveyed]
) -> None:
    """Stage: `parts` names the corpora in turn. Each prepared one has a file in `faults`."""
    counts = map(read_json, faults)
    numbers: dict[str, int] = {}
    held_out = []
    for part, path in zip(parts, corpora, strict=True):
        corpus = Corpus.load(path)
        part.lines, part.examples = corpus.line_count, len(corpus.labels)
        if corpus.labelled:
            sizes = np.bincount(corpus.labels, minlength=len(corpus.classes))
            part.classes = dict(zip(corpus.classes, sizes.tolist(), strict=True))
        if part.prepared:
            part.faults = next(counts)
        if part.role == "evaluation":
            held_out.append((part, list(_lines(corpus.source, numbers)), corpus.example_lines))
    wanted, shared = {line for _, lines, _ in held_out for line in lines if line}, set()
    for part, path in zip(parts, corpora, strict=True):
        if part.role == "train":
            shared |= wanted.intersection(_lines(Corpus.load(path).source, numbers))
    for part, lines, example_lines in held_out:
        seen = np.array([line in shared for line in lines])
        long = np.array([len(line) >= 4 * LONG_LINE for line in lines])
        part.overlap = Overlap(
            lines=int(seen.sum()),
            long_lines=int((seen & long).sum()),
            examples=int(seen[example_lines].sum()),
        )
    Survey(pair=pair, corpora=parts).save(survey)


def _lines(side: Side, numbers: dict[str, int]) -> Iterator[bytes]:
    """Each line as four bytes a word, whatever its case."""
    known = [numbers.setdefault(word.lower(), len(numbers)) for word in side.words]
    tokens = np.array(known, dtype=np.int32)[side.tokens]
    return (tokens[a:b].tobytes() for a, b in itertools.pairwise(side.line_starts.tolist()))
