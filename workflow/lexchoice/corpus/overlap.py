"""Finding the training text that repeats evaluation text.

Sources are compared by their letters and digits alone, so case, punctuation and tokenising do not
matter. Lengths are in bytes, which makes them about as telling in Chinese as in English.
"""

import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from lexchoice.corpus.side import Side
from lexchoice.provenance import Stored
from lexchoice.storage import Array

_STRETCH = 200  # About 45 words, which do not recur by chance.
_SHORTEST_DOCUMENT = 64
_LONG_LINE = 32  # About 8 words.
_SHORT_LINE = 16
_COMMON = 4  # A long line that the training text has so often is a formula.
_MOSTLY = 2 / 3
_LINES_AT_ONCE, _MARGIN = 100_000, 100
_BASE, _MODULUS = 0x9E3779B97F4A7C15, 2**64  # Of a polynomial hash. NumPy wraps at the modulus.
_NO_LETTERS = re.compile(r"[\W_]+")


def letters_of(text: str) -> bytes:
    return _NO_LETTERS.sub("", html.unescape(text).casefold()).encode()


class Repeats(Stored):
    """For each training corpus that has any, the ranges of its lines that repeat, from 0."""

    lines: dict[str, list[list[int]]]

    @classmethod
    def of(cls, masks: dict[str, Array]) -> Self:
        edges = {x: np.flatnonzero(np.diff(own, prepend=0, append=0)) for x, own in masks.items()}
        return cls(lines={x: own.reshape(-1, 2).tolist() for x, own in edges.items() if len(own)})

    def kept(self, name: str, count: int) -> Array:
        mask = np.ones(count, bool)
        for start, end in self.lines.get(name, []):
            mask[start:end] = False
        return mask


class _Hashes(NamedTuple):
    """Of some lines in a row."""

    first: int
    lines: Array
    lengths: Array
    stretches: Array  # One from each word on,
    spans: Array  # with the letters at which it begins and ends.

    def covered(self, wanted: Array) -> Array:
        """How many letters of each line are in those stretches."""
        bounds = np.cumulative_sum(self.lengths, include_initial=True)
        starts, ends = self.spans[_among(self.stretches, wanted)].T
        if not len(starts):
            return np.zeros(len(self.lines), int)
        edges = np.bincount(starts, minlength=bounds[-1] + 1) - np.bincount(
            ends, minlength=bounds[-1] + 1
        )
        before = np.cumulative_sum(edges.cumsum() > 0, include_initial=True)
        return np.asarray(np.diff(before[bounds]))


def _word_hashes(words: list[str]) -> tuple[Array, Array]:
    hashes, lengths = [], []
    for letters in map(letters_of, words):
        total = 0
        for byte in reversed(letters):
            total = (total * _BASE + byte) % _MODULUS
        hashes.append(total)
        lengths.append(len(letters))
    return np.array(hashes, np.uint64), np.array(lengths, np.uint64)


def _hashes(side: Side) -> Iterator[_Hashes]:
    """In pieces, which overlap so that no stretch is cut."""
    hashes, lengths = _word_hashes(side.words)
    shifts, back = (np.uint64(x) ** lengths for x in (_BASE, pow(_BASE, -1, _MODULUS)))
    for first in range(0, len(side), _LINES_AT_ONCE):
        bounds = side.line_starts[first : first + _LINES_AT_ONCE + _MARGIN + 1]
        tokens, bounds = side.tokens[bounds[0] : bounds[-1]], bounds - bounds[0]
        offsets = np.cumulative_sum(lengths[tokens].astype(int), include_initial=True)
        scales, undone = (
            np.cumulative_prod(x[tokens], include_initial=True) for x in (shifts, back)
        )
        sums = np.cumulative_sum(hashes[tokens] * scales[:-1], include_initial=True)
        starts = np.flatnonzero((lengths[tokens] > 0) & (offsets[:-1] + _STRETCH <= offsets[-1]))
        ends = offsets.searchsorted(offsets[starts] + _STRETCH)
        yield _Hashes(
            first=first,
            lines=np.diff(sums[bounds]) * undone[bounds[:-1]],
            lengths=np.diff(offsets[bounds]),
            stretches=(sums[ends] - sums[starts]) * undone[starts],
            spans=np.column_stack([offsets[starts], offsets[ends]]),
        )


def _among(values: Array, wanted: Array) -> Array:
    """`wanted` is sorted, and far smaller."""
    places = wanted.searchsorted(values)
    return np.asarray(np.append(wanted, np.uint64(0))[places] == values) & (places < len(wanted))


class _Lines(NamedTuple):
    keys: Array
    lengths: Array
    copied: Array  # Whether each is in a stretch that is also evaluation text.

    @classmethod
    def of(cls, side: Side, stretches: Array) -> Self:
        keys, lengths = np.zeros(len(side), np.uint64), np.zeros(len(side), int)
        covered = np.zeros(len(side), int)
        for piece in _hashes(side):
            own = slice(piece.first, piece.first + len(piece.lines))
            keys[own], lengths[own] = piece.lines, piece.lengths
            covered[own] = np.maximum(covered[own], piece.covered(stretches))
        # The line after a stretch may begin with the same word by chance.
        return cls(keys, lengths, 2 * covered > np.minimum(lengths, _STRETCH))


class Overlap(NamedTuple):
    repeats: list[Array]  # For each training text's lines: whether it repeats evaluation text.
    seen: list[Array]  # For each evaluation text's lines: whether it is a line of training text,
    long: list[Array]  # and whether it is long.


def find_overlap(training: Iterator[Side], evaluation: Sequence[tuple[Side, Array]]) -> Overlap:
    """Each evaluation text comes with which of its lines begin a document."""
    pieces = [piece.stretches for side, _ in evaluation for piece in _hashes(side)]
    stretches = np.unique(np.concatenate(pieces))
    trained = [_Lines.of(side, stretches) for side in training]
    held_out = [_Lines.of(side, stretches[:0]) for side, _ in evaluation]
    texts = list(zip(held_out, (starts for _, starts in evaluation), strict=True))
    documents = [keys for text, starts in texts for keys in _short_documents(text, starts)]
    copied = [x.copied | _copies_of(documents, x) for x in trained]
    rest = np.sort(np.concatenate([x.keys[~own] for x, own in zip(trained, copied, strict=True)]))
    wanted = np.unique(np.concatenate([_scattered(text, starts, rest) for text, starts in texts]))
    every = np.concatenate([x.keys for x in trained])
    return Overlap(
        repeats=[own | _among(x.keys, wanted) for x, own in zip(trained, copied, strict=True)],
        seen=[np.isin(x.keys, every) & (x.lengths > 0) for x in held_out],
        long=[x.lengths >= _LONG_LINE for x in held_out],
    )


def _short_documents(text: _Lines, starts: Array) -> Iterator[Array]:
    """The keys of the lines of each document that has no stretch."""
    for lines in np.split(np.arange(len(starts)), np.flatnonzero(starts)):
        if _SHORTEST_DOCUMENT <= text.lengths[lines].sum() < _STRETCH:
            yield text.keys[lines[text.lengths[lines] > 0]]


def _copies_of(documents: list[Array], text: _Lines) -> Array:
    filled, mask = np.flatnonzero(text.lengths), np.zeros(len(text.keys), bool)
    keys, by_first = text.keys[filled], dict[int, list[Array]]()
    for document in documents:
        by_first.setdefault(document[0], []).append(document)
    for start in np.flatnonzero(_among(keys, np.array(sorted(by_first), np.uint64))):
        for document in by_first[keys[start]]:
            own = slice(start, start + len(document))
            mask[filled[own]] |= np.array_equal(keys[own], document)
    return mask


def _scattered(text: _Lines, starts: Array, training: Array) -> Array:
    """The keys of passages that the training text has line by line, in another order."""
    counts = training.searchsorted(text.keys, "right") - training.searchsorted(text.keys)
    is_seen, is_long = counts > 0, text.lengths >= _LONG_LINE
    is_rare = is_seen & np.where(
        is_long, counts < _COMMON, (counts == 1) & (text.lengths >= _SHORT_LINE)
    )
    passages = (starts | (~is_seen & (text.lengths > 0))).cumsum()
    telling, rare, seen = (
        np.bincount(passages, text.lengths * lines)[passages]
        for lines in (is_rare & is_long, is_rare, is_seen)
    )
    # In text of few patterns, most lines recur, and so do runs of them.
    is_repeated = (telling >= _STRETCH) & (rare >= _MOSTLY * seen)
    return np.asarray(text.keys[is_repeated & is_seen & (is_rare | is_long)])
