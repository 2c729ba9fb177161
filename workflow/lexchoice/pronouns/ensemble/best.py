"""The systems `best` and `combined`: pooled posteriors, and a decision rule for one metric."""

from pathlib import Path

import numpy as np

from lexchoice.pronouns.ensemble.decision import Decision
from lexchoice.pronouns.ensemble.habits import with_habits
from lexchoice.pronouns.ensemble.interpolation import fit_weights
from lexchoice.pronouns.ensemble.pooling import (
    Pool,
    calibration_error,
    cross_validated,
    features_of,
    folds_of,
    held_out,
    log_loss,
)
from lexchoice.pronouns.members.posteriors import read_members, write_posteriors
from lexchoice.pronouns.task.corpus import Corpus, load_corpora
from lexchoice.pronouns.task.submission import write_submission
from lexchoice.provenance import Stored
from lexchoice.storage import Array


class HeldOutScore(Stored):
    log_loss: float
    calibration_error: float


class FittedPool(Stored):
    weights: dict[str, float]
    biases: list[float]
    rule: Decision
    penalty: float
    cross_validation: dict[str, HeldOutScore]
    interchangeable: list[str] = []

    def decide(self, tables: list[Array], corpus: Corpus) -> tuple[Array, Array]:
        """From the members' tables in the order of `weights`, to the pool's and its choices."""
        features = features_of(
            [*tables[:-1], with_habits(tables[-1], corpus, self.interchangeable)]
        )
        table = Pool(list(self.weights.values()), self.biases).posteriors(features)
        return table, self.rule.choose(table)


def fit_pool(
    *,
    tables: list[Path],
    corpora: list[Path],
    pool: Path,
    members: list[str],
    metric: str,
    anchor: str | None,
    interchangeable: list[str],
) -> None:
    """Stage: the members' weights, the classes' biases and the decision rule.

    The pool is pulled towards the member `anchor`, or else towards the one with the least loss.
    """
    corpus, posteriors = load_corpora(corpora).with_labels(), read_members(tables, members)
    gold, folds = corpus.labels, folds_of(corpus)
    anchor = anchor or min(members, key=lambda name: log_loss(posteriors[name], gold))
    posteriors[anchor] = posteriors.pop(anchor)  # `Pool.fit` takes the last.
    ordered = list(posteriors.values())
    features = features_of([*ordered[:-1], with_habits(ordered[-1], corpus, interchangeable)])
    penalty, pooled = cross_validated(features, gold, folds)
    found = Pool.fit(features, gold, penalty)
    compared = {
        f"{anchor} alone": posteriors[anchor],
        "linear interpolation": _interpolated(np.stack(ordered, axis=-1), gold, folds),
        "log-linear pool": pooled,
    }
    FittedPool(
        weights=dict(zip(posteriors, found.weights, strict=True)),
        biases=found.biases,
        rule=Decision.fit(pooled, metric),
        penalty=penalty,
        interchangeable=interchangeable,
        cross_validation={
            name: HeldOutScore(
                log_loss=log_loss(table, gold), calibration_error=calibration_error(table, gold)
            )
            for name, table in compared.items()
        },
    ).save(pool)


def _interpolated(stacked: Array, gold: Array, folds: Array) -> Array:
    """The paper's combination of the same members, held out in the same way."""
    if len(gold) == 1:  # There is nothing to fit on.
        return np.asarray(stacked.mean(axis=-1))
    likelihoods = stacked[np.arange(len(gold)), gold]
    return held_out(folds, lambda seen, new: stacked[new] @ fit_weights(likelihoods[seen]))


def apply_pool(
    *,
    tables: list[Path],
    pool: Path,
    corpora: list[Path],
    table: Path,
    predictions: Path,
    members: list[str],
) -> None:
    """Stage: the pool's posterior table and predictions for an evaluation set."""
    corpus, fitted = load_corpora(corpora), FittedPool.load(pool)
    posteriors = read_members(tables, members)
    pooled, chosen = fitted.decide([posteriors[name] for name in fitted.weights], corpus)
    write_posteriors(table, corpus.classes, pooled)
    write_submission(predictions, corpus, chosen)
