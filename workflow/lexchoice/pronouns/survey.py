"""A pair's data in figures: sizes, classes, and the overlap of evaluation with training text."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.pronouns.corpus import Corpus
from lexchoice.storage import read_json, write_json

LONG_LINE = 8  # Tokens. Shorter lines, such as "Thank you .", recur by chance.


def survey_data(
    *, corpora: list[Path], faults: list[Path], survey: Path, pair: str, parts: list[dict[str, Any]]
) -> None:
    """Stage: `parts` names the corpora in turn. Those marked `prepared` have a file in `faults`."""
    found, counts = [], map(read_json, faults)
    numbers: dict[str, int] = {}
    held_out = {}
    for part, path in zip(parts, corpora, strict=True):
        corpus = Corpus.load(path)
        sizes = np.bincount(corpus.labels[corpus.labels >= 0], minlength=len(corpus.classes))
        own = {"lines": corpus.line_count, "examples": len(corpus.labels)}
        classes = dict(zip(corpus.classes, sizes.tolist(), strict=True)) if corpus.labelled else {}
        found.append(part | own | {"classes": classes, "faults": part["prepared"] and next(counts)})
        if part["role"] == "evaluation":
            held_out[len(found) - 1] = list(_lines(corpus.source, numbers)), corpus.example_lines
    wanted, shared = {line for lines, _ in held_out.values() for line in lines if line}, set()
    for part, path in zip(parts, corpora, strict=True):
        if part["role"] == "train":
            shared |= wanted.intersection(_lines(Corpus.load(path).source, numbers))
    for number, (lines, example_lines) in held_out.items():
        seen = np.array([line in shared for line in lines])
        long = np.array([len(line) >= 4 * LONG_LINE for line in lines])
        overlap = {"lines": seen, "long_lines": seen & long, "examples": seen[example_lines]}
        found[number]["overlap"] = {name: int(flags.sum()) for name, flags in overlap.items()}
    write_json(survey, {"format_version": 1, "pair": pair, "corpora": found})


def _lines(side: Side, numbers: dict[str, int]) -> Iterator[bytes]:
    """Each line as four bytes a word, whatever its case."""
    known = [numbers.setdefault(word.lower(), len(numbers)) for word in side.words]
    tokens = np.array(known, dtype=np.int32)[side.tokens]
    return (tokens[a:b].tobytes() for a, b in itertools.pairwise(side.line_starts.tolist()))
