"""Cutting a paragraph and its translation into sentences that match."""

import itertools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from lexchoice.review.cleaning import Cleaned, cleaned

# Not after an initial, a title or an ordinal number.
_BREAK = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z\d]\.)(?<!\b(?:Mr|Ms|Dr|St|Sr|\d\d)\.)(?<!\b(?:Mrs|Sra|Sig)\.)"
    r" (?=[A-ZÀ-Þ¿¡\d])"
)
# How many sentences of each side may match, and at what cost (Gale and Church 1993).
_MATCHES = {(1, 1): 0.0, (2, 1): 2.3, (1, 2): 2.3, (3, 1): 4.6, (1, 3): 4.6, (1, 0): 7, (0, 1): 7}
_VARIANCE = 6.8  # Of a translation's length, for each letter.
_BEAM = 12


class Sentence(NamedTuple):
    """One sentence of a translation, with the source of it and of any that it was split from."""

    source: Cleaned
    target: Cleaned
    share: tuple[float, float] = (0, 1)  # The part of `source` that it roughly translates.


def _bounds(text: str) -> list[int]:
    return [0, *(match.end() for match in _BREAK.finditer(text)), len(text) + 1]


def _matching(source: list[int], target: list[int]) -> list[tuple[int, int]]:
    """The numbers of the bounds that go together, by the lengths between them."""
    last, ratio = (len(source) - 1, len(target) - 1), source[-1] / target[-1]
    if 1 in last:
        return [(0, 0), last]
    costs = [dict[tuple[int, int], float]() for _ in range(sum(last) + 1)]
    costs[0][0, 0], previous = 0, {}
    for diagonal in costs:
        for (i, j), cost in sorted(diagonal.items(), key=lambda item: item[1])[:_BEAM]:
            for (sources, targets), penalty in _MATCHES.items():
                reached = i + sources, j + targets
                if reached[0] > last[0] or reached[1] > last[1]:
                    continue
                one = source[reached[0]] - source[i]
                other = (target[reached[1]] - target[j]) * ratio
                total = cost + penalty + (one - other) ** 2 / (_VARIANCE * (one + other))
                if total < costs[sum(reached)].get(reached, math.inf):
                    costs[sum(reached)][reached], previous[reached] = total, (i, j)
    path = [last]
    while path[-1] in previous:
        path.append(previous[path[-1]])
    return path[::-1]


def sentences_of(source: str, target: str) -> Iterator[Sentence]:
    left, right = cleaned(source), cleaned(target)
    if not right.text:
        return
    sources, targets = _bounds(left.text), _bounds(right.text)
    for (i, j), (next_i, next_j) in itertools.pairwise(_matching(sources, targets)):
        own_source = left.part(sources[i], max(sources[next_i] - 1, 0))
        first, length = targets[j], targets[next_j] - targets[j]
        for start, end in itertools.pairwise(targets[j : next_j + 1]):
            share = (start - first) / length, (end - first) / length
            yield Sentence(own_source, right.part(start, end - 1), share)
