"""Counting flags, and comparing translations of one source by them."""

import itertools
from collections import Counter
from collections.abc import Sequence

import scipy

from lexchoice.pronouns.review.reviewer import Line


class Summary:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self.checked, self.flagged = [0] * len(names), [0] * len(names)
        # Source pronouns that are flagged in the one translation and not in the other.
        self._only = Counter[tuple[int, int]]()

    def add(self, lines: Sequence[Line]) -> None:
        """The same line of each translation."""
        flags = [{f.source_span for f in line.findings if f.flagged} for line in lines]
        for number, line in enumerate(lines):
            self.checked[number] += len(line.findings)
            self.flagged[number] += sum(finding.flagged for finding in line.findings)
        for one, other in itertools.permutations(range(len(lines)), 2):
            self._only[one, other] += len(flags[one] - flags[other])

    def sentences(self) -> list[str]:
        counts = [
            f"{name}: {flagged:,} of {checked:,} checked pronouns flagged"
            + (f" ({flagged / checked:.1%})" if checked else "")
            for name, checked, flagged in zip(self._names, self.checked, self.flagged, strict=True)
        ]
        pairs = itertools.combinations(range(len(self._names)), 2)
        return [*counts, *itertools.starmap(self._comparison, pairs)]

    def _comparison(self, one: int, other: int) -> str:
        first, second = self._only[one, other], self._only[other, one]
        p_value = scipy.stats.binomtest(first, first + second).pvalue if first + second else 1
        return (
            f"Flagged only in {self._names[one]}: {first:,}; only in {self._names[other]}: "
            f"{second:,}; p = {p_value:.3g} by the two-sided sign test"
        )
