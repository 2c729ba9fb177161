"""A back-off n-gram model as an automaton that compiled code can query. Scores are natural logs."""

from typing import NamedTuple

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array

UNKNOWN, BEGIN, END = range(3)  # lmplz lists <unk>, <s> and </s> first.
NO_CONTEXT = 0


class Automaton(NamedTuple):
    """Arrays over the nodes of the n-grams' trie, in which word w is node w + 1."""

    last_word: Array
    score: Array
    backoff: Array
    suffix: Array  # The n-gram without its first word.
    state: Array  # Its longest suffix that some n-gram continues.
    children: Array  # Node n's are `children[n]` up to `children[n + 1]`.


@compiled
def advance(lm: Automaton, state: int, word: int) -> tuple[float, int]:
    """The word's score, and the state after it."""
    score, node = 0.0, word + 1
    while state != NO_CONTEXT:
        low, count = lm.children[state], lm.children[state + 1] - lm.children[state]
        while count > 1:
            half = count >> 1
            low += half * (lm.last_word[low + half] <= word)
            count -= half
        if lm.last_word[low] == word:
            node = low
            break
        score += lm.backoff[state]
        state = lm.suffix[state]
    return score + lm.score[node], lm.state[node]


@compiled
def score_lines(lm: Automaton, words: Array, line_starts: Array, sentences: bool) -> Array:
    """As whole sentences, or else as phrases without any context."""
    scores = np.zeros(len(line_starts) - 1)
    for line in range(len(scores)):
        state = lm.state[BEGIN + 1] if sentences else NO_CONTEXT
        for position in range(line_starts[line], line_starts[line + 1] + sentences):
            word = words[position] if position < line_starts[line + 1] else END
            score, state = advance(lm, state, word)
            scores[line] += score
    return scores
