"""The source-aware text of Figure 1: each placeholder follows its source pronoun."""

import itertools
from collections.abc import Iterator

import numpy as np

from lexchoice.ngram.words import escape
from lexchoice.pronouns.task.corpus import Corpus

_LINES_AT_ONCE = 20_000


def class_word(name: str) -> str:
    """`REPLACE ils` as one word, which no escaped token can equal."""
    return f"<REPLACE:{escape(name)}>"


def escaped_triggers(corpus: Corpus) -> list[str]:
    return [escape(corpus.source.words[word]) for word in corpus.source.tokens[corpus.triggers]]


def training_text(corpus: Corpus) -> Iterator[str]:
    """The labelled corpus as KenLM's input, many lines at a time."""
    words = np.array([escape(word) for word in corpus.target.words], dtype=object)
    class_words = [class_word(name) for name in corpus.classes]
    examples = zip(escaped_triggers(corpus), corpus.labels.tolist(), strict=True)
    fillers = np.array([f"{word} {class_words[label]}" for word, label in examples], dtype=object)
    for first in range(0, corpus.line_count, _LINES_AT_ONCE):
        starts = corpus.target.line_starts[first : first + _LINES_AT_ONCE + 1]
        tokens = words[corpus.target.tokens[starts[0] : starts[-1]]]
        inside = slice(*np.searchsorted(corpus.placeholders, starts[[0, -1]]))
        tokens[corpus.placeholders[inside] - starts[0]] = fillers[inside]
        text, bounds = tokens.tolist(), (starts - starts[0]).tolist()
        yield "".join(" ".join(text[a:b]) + "\n" for a, b in itertools.pairwise(bounds))
