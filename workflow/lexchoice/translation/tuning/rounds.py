"""Tuning in rounds: translate, and optimise on the n-best lists of all rounds so far."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

import numpy as np

from lexchoice.config.translation import Tuning
from lexchoice.errors import LexchoiceError
from lexchoice.storage import Array, read_arrays, read_metadata, replacing, write_arrays
from lexchoice.translation.decoder.features import (
    RESCORING_WEIGHTS,
    UNKNOWN_WORDS,
    named_weights,
    weight_vector,
)
from lexchoice.translation.stored.description import Decoding, Tuned
from lexchoice.translation.system import System
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.tuning.bleu import bleu
from lexchoice.translation.tuning.candidates import Candidates
from lexchoice.translation.tuning.mert import minimise_errors
from lexchoice.translation.tuning.risk import minimise_risk

log = logging.getLogger(__name__)
_JITTER = 0.3  # The seed moves the risk tuner's start, as it does MERT's restarts.
_SETTLED = 1e-3
_HELD = "held_"


class Round(TypedDict):
    bleu: float
    candidates: int
    weights: dict[str, float]


class TuningText:
    """A text, with the system that translates it."""

    def __init__(self, system: System, text: Bitext) -> None:
        self._system, self._text = system, text
        self._matches = system.matches(text.layers)

    def candidates(self, weights: Array, best: int) -> Candidates:
        found = self._system.decoder.decode(self._matches, weights, best)
        return Candidates.of(found, self._text.targets)

    def rescored(self, weights: Array) -> Candidates:
        found = self._system.lists_to_rescore(self._matches, self._text.layers, weights)
        return Candidates.of(found, self._text.targets)


class Tuner:
    """A round depends only on the seed and on what `checkpoint` holds of the rounds before."""

    def __init__(self, tuning: Tuning, start: Array, seed: int, checkpoint: Path) -> None:
        self._tuning, self._seed, self._checkpoint = tuning, seed, checkpoint
        self._anchor = start[:UNKNOWN_WORDS]
        self._stored: Candidates | None = None
        self._weights, self.rounds = start.copy(), list[Round]()
        if checkpoint.is_file():
            arrays, self.rounds = read_arrays(checkpoint), read_metadata(checkpoint)
            self._weights, self._stored = arrays.pop("weights"), Candidates(**arrays)
            log.info("going on after round %d", len(self.rounds))
        elif tuning.tuner == "risk":
            factors = np.random.default_rng(seed).lognormal(0, _JITTER, UNKNOWN_WORDS)
            self._weights[:UNKNOWN_WORDS] *= factors

    def tune(self, texts: Sequence[TuningText], threads: int) -> dict[str, float]:
        """The chosen weights by name: MERT's best round's, or else the last."""
        while self._tuning.tuner != "none":
            best = self._tuning.nbest
            found = Candidates.in_a_row([text.candidates(self._weights, best) for text in texts])
            lists = (self._stored or found).joined(found)
            score = bleu(found.statistics[found.bounds[:-1]].sum(axis=0))
            weights = named_weights(self._weights)
            self.rounds.append(Round(bleu=score, candidates=len(lists.lines), weights=weights))
            log.info(
                "round %d: BLEU %.2f, %d candidates", len(self.rounds), score, len(lists.lines)
            )
            if len(self.rounds) > self._tuning.most_rounds:
                break
            tuned = self._optimised(lists, threads)
            settled = abs(tuned - self._weights[:UNKNOWN_WORDS]).max() < _SETTLED
            if settled and self._tuning.tuner == "risk":  # MERT's next restarts may get further.
                break
            self._stored, self._weights[:UNKNOWN_WORDS] = lists, tuned
            self._save(lists)
        if self._tuning.tuner == "mert":
            return max(self.rounds, key=lambda each: each["bleu"])["weights"]
        return named_weights(self._weights)

    def _optimised(self, lists: Candidates, threads: int) -> Array:
        weights = self._weights[:UNKNOWN_WORDS]
        if self._tuning.tuner == "risk":
            return minimise_risk(lists, weights, self._anchor, self._tuning.penalty)
        rng = np.random.default_rng([self._seed, len(self.rounds)])
        return minimise_errors(lists, weights, rng, self._tuning.restarts, threads)

    def _save(self, lists: Candidates) -> None:
        with replacing(self._checkpoint) as draft:
            write_arrays(draft, lists._asdict() | {"weights": self._weights}, self.rounds)


def _rescoring(
    texts: list[TuningText], weights: dict[str, float], tuning: Tuning
) -> dict[str, float]:
    """By minimum risk, held near the search's weights. The lists do not depend on these."""
    start = weight_vector(weights | RESCORING_WEIGHTS)
    if tuning.tuner == "none":
        return named_weights(start)
    lists = Candidates.in_a_row([text.rescored(weight_vector(weights)) for text in texts])
    anchor = np.delete(start, UNKNOWN_WORDS)
    tuned = minimise_risk(lists, anchor, anchor, tuning.penalty)
    return named_weights(np.insert(tuned, UNKNOWN_WORDS, start[UNKNOWN_WORDS]))


def tune_weights(
    *,
    bitext: Path,
    tags: Path | None = None,
    weights: Path,
    system: Decoding,
    tuning: Tuning,
    seed: int,
    checkpoint: Path,
    fold: tuple[int, int] | None = None,
    threads: int,
    **files: Path,
) -> None:
    """Stage: tune, and with `fold` leave out that one of so many folds.

    `files` are the system's parts. Those that start with `held_` are the training text, and the
    parts that were made without its held-out pairs.
    """
    held = {x.removeprefix(_HELD): files.pop(x) for x in list(files) if x.startswith(_HELD)}
    text, whole = Bitext.load(bitext, tags), System(system, threads, **files)
    if fold:
        if len(text.source) < fold[1]:
            raise LexchoiceError(f"'dev' has too few lines for {fold[1]} folds of 'compare_tuners'")
        text = text.selection(~text.in_fold(*fold))
    texts, count = [TuningText(whole, text)], 0
    if held:
        training = Bitext.load(held.pop("bitext"), held.pop("tags", None))
        pairs = training.selection(training.held_out(tuning.pairs))
        if count := len(pairs.source):
            texts.append(TuningText(System(system, threads, **files | held), pairs))
    tuner = Tuner(tuning, weight_vector(whole.default_weights), seed, checkpoint)
    found = tuner.tune(texts, threads)
    rescoring = _rescoring(texts, found, tuning) if whole.rescores else None
    tuned = {"weights": found, "rescoring": rescoring, "held_out": count, "rounds": tuner.rounds}
    Tuned.model_validate(tuned).save(weights)
