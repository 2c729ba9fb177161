"""Cutting one corpus into training, development and test text."""

import hashlib
import itertools
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lexchoice.config.corpora import Split
from lexchoice.corpus.overlap import letters_of
from lexchoice.errors import InputError

TRAIN = "train"


class Portion(NamedTuple):
    name: str  # `train`, `dev` or `test`.
    split: Split

    def lines(self, sources: Iterable[tuple[list[str], bool]], corpus: Path) -> list[bool]:
        """For each source line, given with whether it begins a document: whether it is in here.

        A hash of the text decides. So copies of a document stay together, the order of the corpus
        does not matter, and neither set changes with the size of the other.
        """
        by_line = self.split.unit == "sentences"
        units: list[list[bytes]] = []
        for words, starts_document in sources:
            if by_line or starts_document or not units:
                units.append([])
            units[-1].append(letters_of(" ".join(words)))
        keys = [hashlib.sha256(b"".join(x)).digest() if any(x) else b"" for x in units]
        ranked, (dev, test) = sorted(set(keys) - {b""}), (self.split.dev, self.split.test)
        if dev + test >= len(ranked):
            cause = (
                f"'split' sets {dev + test} {self.split.unit} aside, but the corpus has only "
                f"{len(ranked)}, and training needs some too"
            )
            if not by_line:
                cause += (
                    ". Blank lines or 'doc_ids' separate documents; "
                    "for unrelated sentences, add `unit: sentences`"
                )
            raise InputError(corpus, None, cause)
        names = dict.fromkeys(ranked[:test], "test") | dict.fromkeys(ranked[::-1][:dev], "dev")
        chosen = (
            [names.get(x, TRAIN) == self.name] * len(own)
            for x, own in zip(keys, units, strict=True)
        )
        return list(itertools.chain.from_iterable(chosen))
