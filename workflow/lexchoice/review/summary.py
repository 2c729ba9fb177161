"""Counting flags, and comparing translations of one source by them."""

import itertools
from collections import Counter
from collections.abc import Sequence

from lexchoice.review.findings import Line, Verdict


class Summary:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.counts = [Counter[Verdict]() for _ in names]
        # Source pronouns that are flagged in the one translation and not in the other.
        self._only = Counter[tuple[int, int]]()

    def add(self, lines: Sequence[Line]) -> None:
        """The same line of each translation."""
        flags = [{f.source_span for f in line.findings if f.flagged} for line in lines]
        for counts, line in zip(self.counts, lines, strict=True):
            counts.update(finding.verdict for finding in line.findings)
        for one, other in itertools.permutations(range(len(lines)), 2):
            self._only[one, other] += len(flags[one] - flags[other])

    def sentences(self) -> list[str]:
        pairs = itertools.combinations(range(len(self.names)), 2)
        return [
            *map(_counted, self.names, self.counts, strict=True),
            *itertools.starmap(self._comparison, pairs),
        ]

    def _comparison(self, one: int, other: int) -> str:
        import scipy

        first, second = self._only[one, other], self._only[other, one]
        p_value = scipy.stats.binomtest(first, first + second).pvalue if first + second else 1
        return (
            f"Flagged only in {self.names[one]}: {first:,}; only in {self.names[other]}: "
            f"{second:,}; p = {p_value:.3g} by the two-sided sign test"
        )


def _counted(name: str, counts: Counter[Verdict]) -> str:
    flagged, checked = counts["flagged"], counts.total()
    sentence = f"{name}: {flagged:,} of {checked:,} checked pronouns flagged"
    if checked:
        sentence += f" ({flagged / checked:.1%})"
    for verdict, count in sorted(counts.items()):
        if verdict in ("doubtful", "accepted"):
            sentence += f", {count:,} {verdict}"
    return sentence
