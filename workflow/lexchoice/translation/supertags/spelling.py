"""What the tagger sees of a word. Case is not among it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from lexchoice.corpus.tokens import normalise
from lexchoice.storage import Array

CLUES = 9  # For each word. The first is the word itself.
_PENN_SPELLINGS = {"``": '"', "''": '"', "-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]"}
_LEAST_COUNT = 2


def plain_words(tokens: Sequence[str]) -> list[str]:
    """One spelling for the treebanks' `do n't` and Moses' `don 't`, token for token."""
    words = [_PENN_SPELLINGS.get(token.lower()) or normalise(token).lower() for token in tokens]
    for number in range(1, len(words)):
        if words[number] == "'t" and words[number - 1].endswith("n"):
            words[number - 1 : number + 1] = words[number - 1][:-1], "n't"
    return [re.sub(r"\d", "0", word) for word in words]


def _clues(word: str) -> list[str]:
    shape = re.sub(r"(.)\1+", r"\1", re.sub(r"[^\W\d]", "a", word))
    affixes = [f"<{word[:n]}" for n in (1, 2, 3)] + [f">{word[-n:]}" for n in (1, 2, 3, 4)]
    return [f"={word}", *affixes, f"~{shape}"]


def frequent_clues(sentences: Iterable[Sequence[str]]) -> list[str]:
    counts = Counter(clue for s in sentences for word in plain_words(s) for clue in _clues(word))
    return [clue for clue, count in counts.items() if count >= _LEAST_COUNT]


class Speller:
    def __init__(self, clues: Sequence[str]) -> None:
        self._numbers = {clue: number for number, clue in enumerate(clues, start=1)}

    def __call__(self, tokens: Sequence[str]) -> Array:
        """A row of clues for each token, with 0 for an unknown one."""
        rows = [[self._numbers.get(clue, 0) for clue in _clues(w)] for w in plain_words(tokens)]
        return np.array(rows, np.int32).reshape(-1, CLUES)
