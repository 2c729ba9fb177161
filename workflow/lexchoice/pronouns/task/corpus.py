"""A task file as compact arrays, which every stage after the reader works on."""

import functools
import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.errors import LexchoiceError
from lexchoice.storage import Array, read_arrays, read_metadata, write_arrays

PLACEHOLDER = ""  # No real token is empty.
UNLABELLED = -1
_COLUMNS = ("document_starts", "example_lines", "triggers", "placeholders", "labels")


@dataclass(frozen=True)
class Corpus:
    """Parallel lines and their examples. An example is a placeholder; they are in text order."""

    classes: tuple[str, ...]
    tagged: bool  # Whether the target came as `lemma|POS`.
    source: Side
    target: Side
    document_starts: Array  # For each line, whether it begins a document.
    example_lines: Array  # For each example: its line,
    triggers: Array  # the index of its source pronoun in `source.tokens`,
    placeholders: Array  # its own index in `target.tokens`,
    labels: Array  # and its class, or UNLABELLED.

    @property
    def line_count(self) -> int:
        return len(self.document_starts)

    @property
    def labelled(self) -> bool:
        return len(self.labels) > 0 and bool(self.labels.min() != UNLABELLED)

    @property
    def has_target_words(self) -> bool:
        return len(self.target.tokens) > len(self.placeholders)

    def fingerprint(self) -> str:
        """The same for two evaluation sets if they have the same text, examples and labels."""
        labels = [self.classes[x] if x != UNLABELLED else "" for x in self.labels.tolist()]
        content = [list(self.source), list(self.target), self.triggers.tolist(), labels]
        return hashlib.sha256(json.dumps([sorted(self.classes), content]).encode()).hexdigest()

    def with_labels(self) -> Self:
        """For training and fitting, which would otherwise take UNLABELLED for the last class."""
        if UNLABELLED in self.labels:
            raise LexchoiceError("a corpus for training or fitting has no labels in column 1")
        return self

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self, name) for name in _COLUMNS}
        arrays |= self.source.to_arrays("source") | self.target.to_arrays("target")
        metadata = {
            "classes": self.classes,
            "tagged": self.tagged,
            "labelled": self.labelled,
            "lines": self.line_count,
            "examples": len(self.labels),
            "first_example_line": int(self.example_lines[0]) + 1 if len(self.labels) else None,
        }
        write_arrays(path, arrays, metadata)

    @classmethod
    def load(cls, path: Path) -> Self:
        arrays, metadata = read_arrays(path), read_metadata(path)
        source, target = Side.from_arrays(arrays, "source"), Side.from_arrays(arrays, "target")
        columns = {name: arrays[name] for name in _COLUMNS}
        return cls(tuple(metadata["classes"]), metadata["tagged"], source, target, **columns)

    def only_lines(self, kept: Array) -> Corpus:
        """By a mask. A document begins after each gap."""
        examples, after_gap = kept[self.example_lines], np.append(True, ~kept[:-1])
        sources, targets = self.source.places(kept)[0], self.target.places(kept)[0]
        return Corpus(
            classes=self.classes,
            tagged=self.tagged,
            source=self.source.selection(kept),
            target=self.target.selection(kept),
            document_starts=(self.document_starts | after_gap)[kept],
            example_lines=np.flatnonzero(kept).searchsorted(self.example_lines[examples]),
            triggers=sources.searchsorted(self.triggers[examples]),
            placeholders=targets.searchsorted(self.placeholders[examples]),
            labels=self.labels[examples],
        )

    def followed_by(self, other: Corpus) -> Corpus:
        def joined(name: str, shift: int = 0) -> Array:
            later = getattr(other, name)
            return np.concatenate([getattr(self, name), later + shift if shift else later])

        return Corpus(
            classes=self.classes,
            tagged=self.tagged,
            source=self.source.followed_by(other.source),
            target=self.target.followed_by(other.target),
            document_starts=joined("document_starts"),
            example_lines=joined("example_lines", self.line_count),
            triggers=joined("triggers", len(self.source.tokens)),
            placeholders=joined("placeholders", len(self.target.tokens)),
            labels=joined("labels"),
        )


def describe_target(tagged: bool) -> str:
    return "lemma|POS text" if tagged else "untagged text"


def load_corpora(paths: Sequence[Path]) -> Corpus:
    """The stored corpora as one, in the given order."""
    return functools.reduce(Corpus.followed_by, map(Corpus.load, paths))
