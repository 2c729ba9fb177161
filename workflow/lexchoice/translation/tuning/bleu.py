"""BLEU on word numbers, fast enough for n-best lists. Reported scores come from sacreBLEU."""

import numpy as np

from lexchoice.jit import compiled
from lexchoice.storage import Array

ORDER = 4
# A row of statistics has the matches and then the n-grams of each order, and this at the end.
REFERENCE_LENGTH = 2 * ORDER


@compiled
def _repeats(words: Array, start: int, other: Array, stop: int, counts: Array) -> None:
    """How often each n-gram from `start` on begins in `other` before `stop`."""
    counts.fill(0)
    for place in range(stop):
        for n in range(min(ORDER, len(words) - start, len(other) - place)):
            if words[start + n] != other[place + n]:
                break
            counts[n] += 1


@compiled
def statistics(
    words: Array, starts: Array, lines: Array, references: Array, reference_starts: Array
) -> Array:
    """For translations of `lines`. `reference_starts` has a row for each reference text."""
    rows = np.zeros((len(lines), REFERENCE_LENGTH + 1), np.int32)
    earlier, found, most = np.zeros(ORDER, np.int64), np.zeros(ORDER, np.int64), np.zeros(ORDER)
    for row, line in enumerate(lines):
        own, nearest = words[starts[row] : starts[row + 1]], 0
        for bounds in reference_starts:
            length = bounds[line + 1] - bounds[line]
            gap, least = abs(length - len(own)), abs(nearest - len(own))
            if length and (not nearest or gap < least or (gap == least and length < nearest)):
                nearest = length
        rows[row, REFERENCE_LENGTH] = nearest
        for start in range(len(own)):
            _repeats(own, start, own, start, earlier)
            most.fill(0)
            for bounds in reference_starts:
                reference = references[bounds[line] : bounds[line + 1]]
                _repeats(own, start, reference, len(reference), found)
                for n in range(ORDER):
                    most[n] = max(most[n], found[n])
            for n in range(min(ORDER, len(own) - start)):
                rows[row, n] += earlier[n] < most[n]
                rows[row, ORDER + n] += 1
    return rows


@compiled
def bleu(totals: Array) -> float:
    """In percent, from summed statistics. An order without matches counts as half a match."""
    if not totals[ORDER]:
        return 0.0
    logs = min(1 - totals[REFERENCE_LENGTH] / totals[ORDER], 0)
    for n in range(ORDER):
        logs += np.log(max(totals[n], 0.5) / max(totals[ORDER + n], 1)) / ORDER
    return float(100 * np.exp(logs))
