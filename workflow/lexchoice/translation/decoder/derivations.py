"""What the decoder has found: the translations, and the phrases that each is made of."""

import dataclasses
import itertools
from typing import NamedTuple, Self

from lexchoice.corpus.sentences import Links
from lexchoice.corpus.side import Side, ranges
from lexchoice.storage import Array
from lexchoice.translation.decoder.table import Table
from lexchoice.translation.phrases.trie import MISSING
from lexchoice.translation.writing.literals import PLACEHOLDER


class Derivation(NamedTuple):
    words: list[str]
    links: Links
    copies: dict[int, int]  # For a word that passes through, its source token.
    features: Array
    score: float

    def followed_by(self, other: Derivation, tokens: int) -> Derivation:
        """`other` translates what comes after so many source tokens."""
        words = len(self.words)
        return Derivation(
            self.words + other.words,
            self.links + [(i + tokens, j + words) for i, j in other.links],
            self.copies | {j + words: i + tokens for j, i in other.copies.items()},
            self.features + other.features,
            self.score + other.score,
        )


@dataclasses.dataclass(frozen=True)
class Translations:
    """Each line's translations follow each other, best first."""

    lines: Array
    text: Side
    features: Array
    scores: Array
    steps: Array  # Rows of a phrase's entry, or MISSING, and where in its line it starts and ends.
    step_starts: Array

    def selection(self, rows: Array) -> Self:
        steps, step_starts = ranges(self.step_starts[rows], self.step_starts[rows + 1])
        return type(self)(
            self.lines[rows],
            self.text.selection(rows),
            self.features[rows],
            self.scores[rows],
            self.steps[steps],
            step_starts,
        )

    def derivation(self, row: int, source: list[str], table: Table) -> Derivation:
        words, links, copies, done = self.text.line(row), [], dict[int, int](), 0
        steps = self.steps[self.step_starts[row] : self.step_starts[row + 1]]
        for entry, start, end in steps.tolist():
            size = 1 if entry == MISSING else table.target_length(entry)
            own = [] if entry == MISSING else table.links_of(entry)
            # A table without word links gives those of whole phrases.
            own = own or list(itertools.product(range(end - start), range(size)))
            links += [(start + i, done + j) for i, j in own if start + i < end and j < size]
            targets = (j for j in range(done, done + size) if words[j] == PLACEHOLDER)
            sources = (i for i in range(start, end) if source[i] == PLACEHOLDER)
            copies |= (
                {done: start} if entry == MISSING else dict(zip(targets, sources, strict=False))
            )
            done += size
        links = sorted({*links, *((i, j) for j, i in copies.items())})
        return Derivation(words, links, copies, self.features[row], float(self.scores[row]))
