"""BLEU, NIST, WER and PER, from statistics that add up over sentences, and chrF."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from lexchoice.languages import CHINESE
from lexchoice.storage import Array
from lexchoice.translation.text.preparation import Preparation

Tokens = Sequence[str]
METRICS = {"bleu": "BLEU", "nist": "NIST", "wer": "WER", "per": "PER"}
ERROR_RATES = ("wer", "per")
_NIST_ORDER = 5
_NIST_BREVITY = math.log(0.5) / math.log(1.5) ** 2  # Two thirds of the length halve the score.


def _ngrams(tokens: Tokens) -> Counter[tuple[str, ...]]:
    return Counter(
        tuple(tokens[start : start + n])
        for n in range(1, _NIST_ORDER + 1)
        for start in range(len(tokens) - n + 1)
    )


def _unordered_errors(output: Tokens, reference: Tokens) -> int:
    return max(len(output), len(reference)) - (Counter(output) & Counter(reference)).total()


class Scorer:
    def __init__(self, references: Sequence[Sequence[Tokens]]) -> None:
        """Each sentence's references. An empty one counts only where there is no other."""
        self._references = [[one for one in own if one] or [[]] for own in references]
        self._bleu = BLEU(tokenize="none", effective_order=True, force=True)
        self._counts = Counter[tuple[str, ...]]()
        for reference in (one for own in self._references for one in own):
            self._counts.update(_ngrams(reference))
            self._counts[()] += len(reference)

    def statistics(self, outputs: Sequence[Tokens]) -> dict[str, list[list[float]]]:
        """For each metric, a row for each sentence."""
        pairs = list(zip(outputs, self._references, strict=True))
        return {
            "bleu": [self._bleu_row(*pair) for pair in pairs],
            "nist": [self._nist_row(*pair) for pair in pairs],
            "wer": [_nearest(Levenshtein.distance, *pair) for pair in pairs],
            "per": [_nearest(_unordered_errors, *pair) for pair in pairs],
        }

    def _bleu_row(self, output: Tokens, references: list[Tokens]) -> list[float]:
        found = self._bleu.sentence_score(" ".join(output), list(map(" ".join, references)))
        return [*found.counts, *found.totals, found.sys_len, found.ref_len]

    def _nist_row(self, output: Tokens, references: list[Tokens]) -> list[float]:
        most, gains = Counter[tuple[str, ...]](), [0.0] * _NIST_ORDER
        for reference in references:
            most |= _ngrams(reference)
        for ngram, count in (_ngrams(output) & most).items():
            gains[len(ngram) - 1] += count * math.log2(
                self._counts[ngram[:-1]] / self._counts[ngram]
            )
        totals = [max(len(output) - n, 0) for n in range(_NIST_ORDER)]
        return [*gains, *totals, sum(map(len, references)) / len(references)]


class TextScorer:
    """Raw text is cut into sacreBLEU's tokens, so that its scores compare with anyone's."""

    def __init__(self, references: Sequence[Sequence[str]], rules: Preparation) -> None:
        """`references` are whole texts."""
        by_line = [[one for one in own if one] or [""] for own in zip(*references, strict=True)]
        # For sacreBLEU, a reference that a line lacks is None.
        self._texts: list[Any] = list(itertools.zip_longest(*by_line))
        tokeniser = "none" if rules.tokenised else "zh" if rules.languages[1] == CHINESE else "13a"
        standard = BLEU(tokenize=tokeniser, references=self._texts)
        self.signature, self._tokenise = str(standard.get_signature()), standard.tokenizer
        self._scorer = Scorer([list(map(self._tokens, own)) for own in by_line])

    def _tokens(self, text: str) -> list[str]:
        return str(self._tokenise(text)).split()

    def statistics(self, outputs: Sequence[str]) -> dict[str, list[list[float]]]:
        return self._scorer.statistics(list(map(self._tokens, outputs)))

    def chrf(self, outputs: Sequence[str]) -> float:
        return float(CHRF().corpus_score(outputs, self._texts).score)


def _nearest(
    errors: Callable[[Tokens, Tokens], int], output: Tokens, references: list[Tokens]
) -> list[float]:
    """The errors against the nearest reference, and the references' mean length."""
    fewest = min(errors(output, reference) for reference in references)
    return [fewest, sum(map(len, references)) / len(references)]


def score(metric: str, totals: Array, *, sentence: bool = False) -> float:
    """From summed rows. A single sentence's BLEU leaves out the orders that it is too short for."""
    if metric == "bleu":
        *counts, length, reference = map(int, totals)
        smoothed = BLEU.compute_bleu(
            counts[:4], counts[4:], length, reference, "exp", effective_order=sentence
        )
        return smoothed.score
    if metric in ERROR_RATES:
        return float(100 * totals[0] / max(totals[1], 1))
    gains, ngrams, reference = totals[:_NIST_ORDER], totals[_NIST_ORDER:-1], totals[-1]
    if not ngrams[0] or not reference:
        return 0.0
    brevity = math.exp(_NIST_BREVITY * math.log(min(ngrams[0] / reference, 1)) ** 2)
    return float((gains / np.maximum(ngrams, 1)).sum() * brevity)
