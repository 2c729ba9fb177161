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
LONG_LINE = 32  # About 8 words.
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
    spans: Array  # with its first line and its last.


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
        line_of = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
        yield _Hashes(
            first=first,
            lines=np.diff(sums[bounds]) * undone[bounds[:-1]],
            lengths=np.diff(offsets[bounds]),
            stretches=(sums[ends] - sums[starts]) * undone[starts],
            spans=first + np.column_stack([line_of[starts], line_of[ends - 1]]),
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
        edges = np.zeros(len(side) + 1, int)
        for piece in _hashes(side):
            own = slice(piece.first, piece.first + len(piece.lines))
            keys[own], lengths[own] = piece.lines, piece.lengths
            firsts, lasts = piece.spans[_among(piece.stretches, stretches)].T
            np.add.at(edges, firsts, 1)
            np.add.at(edges, lasts + 1, -1)
        return cls(keys, lengths, edges.cumsum()[:-1] > 0)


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
    rest = np.sort(np.concatenate([x.keys[~x.copied] for x in trained]))
    starts = (own for _, own in evaluation)
    scattered = [_scattered(*each, rest) for each in zip(held_out, starts, strict=True)]
    wanted, every = np.unique(np.concatenate(scattered)), np.concatenate([x.keys for x in trained])
    return Overlap(
        repeats=[x.copied | _among(x.keys, wanted) for x in trained],
        seen=[np.isin(x.keys, every) & (x.lengths > 0) for x in held_out],
        long=[x.lengths >= LONG_LINE for x in held_out],
    )


def _scattered(text: _Lines, starts: Array, training: Array) -> Array:
    """The keys of passages that the training text has line by line, in another order."""
    counts = training.searchsorted(text.keys, "right") - training.searchsorted(text.keys)
    unseen, is_long = (counts == 0) & (text.lengths > 0), text.lengths >= LONG_LINE
    is_rare = (
        (counts > 0) & (counts < np.where(is_long, _COMMON, 2)) & (text.lengths >= _SHORT_LINE)
    )
    documents, passages = starts.cumsum(), (starts | unseen).cumsum()
    is_whole = np.bincount(documents, unseen)[documents] == 0
    evidence = np.bincount(passages, text.lengths * (is_rare & is_long))[passages]
    # In text of few patterns, most lines recur, and so do runs of them.
    rare, every = (np.bincount(passages, text.lengths * x)[passages] for x in (is_rare, ~unseen))
    is_repeated = evidence >= np.where(is_whole, _SHORTEST_DOCUMENT, _STRETCH)
    is_repeated &= rare >= _MOSTLY * every
    return np.asarray(text.keys[is_repeated & (counts > 0) & (is_rare | is_long)])
