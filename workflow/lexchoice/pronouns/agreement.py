"""Judging a pronoun against those that differ from it only in agreement."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lexchoice.pronouns.corpus import load_corpora
from lexchoice.pronouns.posteriors import read_posteriors
from lexchoice.provenance import Stored
from lexchoice.storage import Array, write_json

_FALSE_ALARMS = 0.02
_FLOOR = 1e-12  # A table may give 0 to all agreeing classes.


class Threshold(Stored):
    agreement: list[str]
    threshold: float
    fitted_on: int  # Pronouns.


def among(table: Array, agreeing: Sequence[int]) -> Array:
    """Posteriors given that the pronoun is one of `agreeing`, so that no paraphrase competes."""
    kept = (table + _FLOOR) * np.isin(np.arange(table.shape[1]), agreeing)
    return np.asarray(kept / kept.sum(axis=1, keepdims=True))


def fit_threshold(
    *, table: Path, corpora: list[Path], threshold: Path, agreement: list[str]
) -> None:
    """Stage: the probability below which at most 2% of the development set's pronouns fall."""
    corpus = load_corpora(corpora)
    agreeing = list(map(corpus.classes.index, agreement))
    checked = np.flatnonzero(np.isin(corpus.labels, agreeing))
    ordered = np.sort(among(read_posteriors(table), agreeing)[checked, corpus.labels[checked]])
    fitted = None
    if len(checked):
        # A pronoun that is more likely than not is never flagged, however sure the model was.
        limit = min(float(ordered[int(_FALSE_ALARMS * len(checked))]), 0.5)
        fitted = Threshold(
            agreement=agreement, threshold=limit, fitted_on=len(checked)
        ).model_dump()
    write_json(threshold, fitted)
