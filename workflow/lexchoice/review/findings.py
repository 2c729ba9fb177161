"""What the reviewer says about a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from lexchoice.review.cleaning import Span

KEY_LENGTH = 10
Verdict = Literal["passed", "doubtful", "flagged", "accepted"]


class Antecedent(NamedTuple):
    word: str
    line: int
    row: int  # The `row` of its `Line`,
    span: Span  # and its letters in that `target`.


@dataclass(frozen=True)
class Finding:
    """A checked pronoun. The probabilities are among the forms that differ in gender."""

    found: str
    suggested: str
    probability: float  # Of the suggestion.
    found_probability: float
    verdict: Verdict
    antecedent: Antecedent | None
    key: str  # The same as long as the sentence, its source and the sentence before it are.
    source_span: Span  # Letters of the line's `source`,
    target_span: Span  # and of its `target`.

    @property
    def flagged(self) -> bool:
        return self.verdict == "flagged"

    @property
    def is_reported(self) -> bool:
        return self.verdict in ("flagged", "doubtful")


@dataclass(frozen=True)
class Line:
    """A segment of the user's text, as it was written."""

    row: int  # Counts the segments of one translation.
    order: int  # The same in each translation of a source.
    number: int  # Of the line in the translation's file.
    id: str
    time: tuple[int, int] | None
    starts_document: bool
    source: str
    target: str
    findings: list[Finding] = field(default_factory=list)


def side_by_side(reviews: Sequence[Iterator[Line]]) -> Iterator[list[Line]]:
    """A line of each translation of one source. A translation that skips it gets an empty one."""
    waiting = [next(review, None) for review in reviews]
    while present := [line for line in waiting if line]:
        # Cues that are cut differently may begin together and end apart.
        first = min(present, key=lambda line: (line.order, -len(line.source)))
        row = []
        for number, line in enumerate(waiting):
            if line and line.order == first.order:
                row.append(line)
                waiting[number] = next(reviews[number], None)
            else:
                row.append(replace(first, row=-1, target="", findings=[]))
        yield row
