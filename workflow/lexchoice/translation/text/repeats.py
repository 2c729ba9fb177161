"""The training pairs of the translation system that repeat evaluation text."""

from pathlib import Path

import numpy as np

from lexchoice.corpus.overlap import Repeats, find_overlap
from lexchoice.corpus.sentences import read_sentences
from lexchoice.corpus.side import Side
from lexchoice.errors import LexchoiceError
from lexchoice.provenance import Stored

TRAINING = "train"  # All training corpora count as one.


class Repeated(Stored):
    lines: int
    repeated_lines: int
    removes_overlap: bool


def find_repeats(
    *, training: list[Path], evaluation: list[Path], repeats: Path, summary: Path, removes: bool
) -> None:
    """Stage: both are shards of tokens."""
    source, held_out = (
        Side.of(x.source for x in read_sentences(*training)),
        list(read_sentences(*evaluation)),
    )
    starts = np.array([sentence.starts_document for sentence in held_out])
    (mask,) = find_overlap(iter([source]), [(Side.of(x.source for x in held_out), starts)]).repeats
    if removes and mask.all():
        raise LexchoiceError(
            "every training pair is also evaluation text, so none is left to train on. "
            "To take `dev` and `test` from a training corpus, give it a `split`"
        )
    Repeats.of({TRAINING: mask}).save(repeats, indent=None)
    Repeated(lines=len(mask), repeated_lines=int(mask.sum()), removes_overlap=removes).save(summary)
