"""The system `best`: its members' pooled posteriors, and a decision rule for one metric."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from lexchoice.pronouns.corpus import load_corpora
from lexchoice.pronouns.decision import Decision
from lexchoice.pronouns.interpolation import fit_weights
from lexchoice.pronouns.pooling import (
    Pool,
    calibration_error,
    cross_validated,
    features_of,
    folds_of,
    held_out,
    log_loss,
)
from lexchoice.pronouns.posteriors import read_posteriors, write_posteriors
from lexchoice.pronouns.submission import write_submission
from lexchoice.storage import Array, read_json, write_json


def fit_pool(
    *, tables: list[Path], corpora: list[Path], pool: Path, members: list[str], metric: str
) -> None:
    """Stage: the members' weights, the classes' biases and the decision rule."""
    corpus, posteriors = load_corpora(corpora).with_labels(), list(map(read_posteriors, tables))
    features, gold, folds = features_of(posteriors), corpus.labels, folds_of(corpus)
    penalty, pooled = cross_validated(features, gold, folds)
    found = Pool.fit(features, gold, penalty)
    compared = {
        f"{members[-1]} alone": posteriors[-1],
        "linear interpolation": _interpolated(np.stack(posteriors, axis=-1), gold, folds),
        "log-linear pool": pooled,
    }
    fitted = {
        "weights": dict(zip(members, found.weights, strict=True)),
        "biases": found.biases,
        "rule": asdict(Decision.fit(pooled, metric)),
        "penalty": penalty,
        "cross_validation": {
            name: {"log_loss": log_loss(t, gold), "calibration_error": calibration_error(t, gold)}
            for name, t in compared.items()
        },
    }
    write_json(pool, fitted)


def _interpolated(stacked: Array, gold: Array, folds: Array) -> Array:
    """The paper's combination of the same members, held out in the same way."""
    if len(gold) == 1:  # There is nothing to fit on.
        return np.asarray(stacked.mean(axis=-1))
    likelihoods = stacked[np.arange(len(gold)), gold]
    return held_out(folds, lambda seen, new: stacked[new] @ fit_weights(likelihoods[seen]))


def pool_and_decide(tables: list[Array], fitted: dict[str, Any]) -> tuple[Array, Array]:
    """The posterior table, and each example's chosen class."""
    pool = Pool(list(fitted["weights"].values()), fitted["biases"])
    table = pool.posteriors(features_of(tables))
    return table, Decision(**fitted["rule"]).choose(table)


def apply_pool(
    *, tables: list[Path], pool: Path, corpora: list[Path], table: Path, predictions: Path
) -> None:
    """Stage: the pool's posterior table and predictions for an evaluation set."""
    corpus = load_corpora(corpora)
    pooled, chosen = pool_and_decide(list(map(read_posteriors, tables)), read_json(pool))
    write_posteriors(table, corpus.classes, pooled)
    write_submission(predictions, corpus, chosen)
