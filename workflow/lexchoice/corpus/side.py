"""The text of one language as compact arrays."""

import functools
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lexchoice.storage import Array


@dataclass(frozen=True)
class Side:
    words: list[str]  # Two entries may be equal, as when a lemma had two tags.
    tokens: Array  # Indices into `words`.
    line_starts: Array  # Indices into `tokens`, and its length at the end.

    @classmethod
    def of(cls, lines: Iterable[Sequence[str]]) -> Side:
        builder = SideBuilder()
        for line in lines:
            builder.add(line)
        return builder.build()

    def __len__(self) -> int:
        return len(self.line_starts) - 1

    def __iter__(self) -> Iterator[list[str]]:
        return map(self.line, range(len(self)))

    def text(self, start: int, end: int) -> list[str]:
        return [self.words[token] for token in self.tokens[start:end].tolist()]

    def line(self, line: int) -> list[str]:
        return self.text(self.line_starts[line], self.line_starts[line + 1])

    def line_bounds(self) -> tuple[Array, Array]:
        """For each token, where its line starts and ends."""
        starts, sizes = self.line_starts, np.diff(self.line_starts)
        return np.repeat(starts[:-1], sizes), np.repeat(starts[1:], sizes)

    def places(self, lines: Array) -> tuple[Array, Array]:
        """The tokens' indices of some lines, and where each line begins among them."""
        return ranges(self.line_starts[:-1][lines], self.line_starts[1:][lines])

    def selection(self, lines: Array) -> Side:
        places, starts = self.places(lines)
        return Side(self.words, self.tokens[places], starts)

    def counts(self) -> Counter[str]:
        counts = Counter[str]()
        for word, count in zip(self.words, np.bincount(self.tokens).tolist(), strict=False):
            counts[word] += count
        return counts

    def numbered_by(self, numbers: Mapping[str, int], unknown: int) -> Array:
        """The tokens in another vocabulary."""
        return np.array([numbers.get(word, unknown) for word in self.words], np.int32)[self.tokens]

    @functools.cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    def to_arrays(self, name: str) -> dict[str, Array]:
        words = np.frombuffer("\n".join(self.words).encode(), dtype=np.uint8)
        arrays = {"words": words, "tokens": self.tokens, "line_starts": self.line_starts}
        return {f"{name}.{key}": value for key, value in arrays.items()}

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array], name: str) -> Self:
        words = arrays[f"{name}.words"].tobytes().decode().split("\n")
        return cls(words, arrays[f"{name}.tokens"], arrays[f"{name}.line_starts"])

    def followed_by(self, other: Side) -> Side:
        return Side(
            self.words + other.words,
            np.concatenate([self.tokens, other.tokens + len(self.words)]),
            np.concatenate([self.line_starts[:-1], other.line_starts + len(self.tokens)]),
        )


def numbering() -> dict[str, int]:
    """Gives each new key the next number."""
    numbers: defaultdict[str, int] = defaultdict(lambda: len(numbers))
    return numbers


class SideBuilder:
    def __init__(self) -> None:
        self._numbers = numbering()
        self.tokens = array("i")
        self.line_starts = array("q", [0])

    def add(self, line: Sequence[str]) -> None:
        self.tokens.extend(map(self._numbers.__getitem__, line))
        self.line_starts.append(len(self.tokens))

    def build(self) -> Side:
        return Side(list(self._numbers), np.asarray(self.tokens), np.asarray(self.line_starts))


def ranges(starts: Array, ends: Array) -> tuple[Array, Array]:
    """All indices of the ranges in a row, and where each range begins among them."""
    bounds = np.concatenate([[0], np.cumsum(ends - starts)])
    return np.arange(bounds[-1]) + np.repeat(starts - bounds[:-1], ends - starts), bounds
