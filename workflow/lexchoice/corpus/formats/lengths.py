"""Telling by their lengths whether the lines of two files have slipped against each other."""

import math
from collections.abc import Sequence

WINDOW = 12  # So many lines show it.
_FEWEST = 5
_MARGIN = 2.5


def _mismatch(left: Sequence[str], right: Sequence[str]) -> float:
    lengths = zip(map(len, left), map(len, right), strict=False)
    return sum(abs(math.log((a + 10) / (b + 10))) for a, b in lengths)


def matches_better(lines: Sequence[str], shifted: Sequence[str], in_place: Sequence[str]) -> bool:
    return _mismatch(lines, shifted) < _mismatch(lines, in_place) / _MARGIN


def lacks_a_line(shorter: Sequence[str], longer: Sequence[str]) -> bool:
    """`longer` has one line more. Whether the one that `shorter` lacks is not simply the last."""
    return any(
        matches_better(shorter[-size:], longer[-size:], longer[-size - 1 : -1])
        for size in {_FEWEST, WINDOW, min(len(shorter), WINDOW)}
        if _FEWEST <= size <= len(shorter)
    )
