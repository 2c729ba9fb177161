"""The words that the networks know, and each word's row in the embedding table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.pronouns.task.corpus import PLACEHOLDER, Corpus
from lexchoice.storage import Array, read_json, write_json

# One table holds both languages: these rows, then the source words, then the target words.
PADDING, HIDDEN_PLACEHOLDER, UNKNOWN_SOURCE, UNKNOWN_TARGET = range(4)
_FIRST_WORD = 4


@dataclass(frozen=True)
class Vocabulary:
    source: list[str]
    target: list[str]

    @classmethod
    def of(cls, corpora: Iterable[Corpus], min_count: int) -> Self:
        source: Counter[str] = Counter()
        target: Counter[str] = Counter()
        for corpus in corpora:
            source.update(corpus.source.counts())
            target.update(corpus.target.counts())
        return cls(_frequent(source, min_count), _frequent(target, min_count))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**read_json(path))

    def __len__(self) -> int:
        return _FIRST_WORD + len(self.source) + len(self.target)

    def source_rows(self, words: list[str]) -> Array:
        return _rows(words, self.source, _FIRST_WORD, UNKNOWN_SOURCE)

    def target_rows(self, words: list[str]) -> Array:
        return _rows(words, self.target, _FIRST_WORD + len(self.source), UNKNOWN_TARGET)


def _frequent(counts: Counter[str], min_count: int) -> list[str]:
    words = [word for word, count in counts.items() if count >= min_count and word != PLACEHOLDER]
    return sorted(words, key=lambda word: (-counts[word], word))


def _rows(words: list[str], known: list[str], first_row: int, unknown: int) -> Array:
    rows = {word: row for row, word in enumerate(known, first_row)}
    rows[PLACEHOLDER] = HIDDEN_PLACEHOLDER
    return np.array([rows.get(word, unknown) for word in words], dtype=np.int32)


def build_vocabulary(*, corpora: list[Path], vocabulary: Path, min_count: int) -> None:
    """Stage: count the words of the corpora and keep the frequent ones."""
    words = Vocabulary.of(map(Corpus.load, corpora), min_count)
    write_json(vocabulary, {"source": words.source, "target": words.target})
