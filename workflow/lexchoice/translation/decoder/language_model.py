"""The target's KenLM model: estimating it, and turning it into an automaton."""

import itertools
import math
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexchoice.corpus.lines import read_lines
from lexchoice.corpus.side import Side
from lexchoice.ngram.estimation import estimate
from lexchoice.storage import Array, read_arrays, write_arrays
from lexchoice.translation.decoder.automaton import UNKNOWN, Automaton
from lexchoice.translation.phrases.trie import Trie, key_of
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.escapes import escape


@dataclass(frozen=True)
class LanguageModel:
    vocabulary: Side  # Escaped words, without any text.
    automaton: Automaton

    def numbers(self, words: Sequence[str]) -> Array:
        known = self.vocabulary.numbers
        return np.array([known.get(escape(word), UNKNOWN) for word in words], np.int32)

    def save(self, path: Path) -> None:
        write_arrays(path, self.vocabulary.to_arrays("vocabulary") | self.automaton._asdict())

    @classmethod
    def load(cls, path: Path) -> Self:
        arrays = read_arrays(path)
        automaton = Automaton(*(arrays[name] for name in Automaton._fields))
        return cls(Side.from_arrays(arrays, "vocabulary"), automaton)


def _orders(arpa: Path, numbers: dict[str, int]) -> Iterator[tuple[Array, Array]]:
    """For each order, the n-grams' words and their scores and back-offs. It fills `numbers`."""
    lines = (line for _, line in read_lines(arpa))
    counts = [
        int(line.partition("=")[2]) for line in itertools.takewhile(bool, lines) if "=" in line
    ]
    entries = (line for line in lines if "\t" in line)
    for order, count in enumerate(counts, start=1):
        words, values = array("i"), array("f")
        for line in itertools.islice(entries, count):
            score, ngram, *backoff = line.split("\t")
            words.extend([numbers.setdefault(word, len(numbers)) for word in ngram.split(" ")])
            values.extend((float(score), float(backoff[0]) if backoff else 0))
        yield np.asarray(words).reshape(-1, order), np.asarray(values).reshape(-1, 2)


def read_arpa(arpa: Path) -> LanguageModel:
    """For lmplz's unpruned output, which has every prefix and suffix of its n-grams."""
    numbers: dict[str, int] = {}
    trie, values, suffix = Trie(np.zeros(0, np.int64)), [np.zeros((1, 2))], np.zeros(1, np.int32)
    for words, own in _orders(arpa, numbers):
        count, order = words.shape
        starts, shorter = np.arange(count) * order, np.full(count, order - 1)
        keys = key_of(trie.find(words.ravel(), starts, shorter), words[:, -1])
        ranks = np.argsort(keys)
        suffix = np.concatenate([suffix, trie.find(words.ravel(), starts + 1, shorter)[ranks]])
        values.append(own[ranks])
        trie = Trie(np.concatenate([trie.keys, keys[ranks]]))
    children = np.searchsorted(trie.parents, np.arange(len(trie) + 1)) + 1
    state = np.arange(len(trie))
    while (ended := np.diff(children)[state] == 0).any():
        state[ended] = suffix[state[ended]]
    scores = np.ascontiguousarray(np.concatenate(values).T * math.log(10), np.float32)
    last_word = np.concatenate([[0], trie.last_words])
    last_word, *links = (x.astype(np.int32) for x in (last_word, suffix, state, children))
    vocabulary = Side(list(numbers), np.zeros(0, np.int32), np.zeros(1, np.int64))
    return LanguageModel(vocabulary, Automaton(last_word, *scores, *links))


def train_target_lm(
    *,
    bitext: Path,
    arpa: Path,
    lm: Path,
    lm_order: int,
    memory_mb: int,
    scratch: Path | None = None,
) -> None:
    """Stage: the model as ARPA text, which Moses reads too, and as an automaton."""
    lines = (" ".join(map(escape, line)) + "\n" for line in Bitext.load(bitext).target)
    estimate(lines, arpa, order=lm_order, memory_mb=memory_mb, scratch=scratch)
    read_arpa(arpa).save(lm)
