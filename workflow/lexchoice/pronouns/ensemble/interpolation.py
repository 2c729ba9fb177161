"""The paper's ensemble (section 4): linear interpolation, with weights fitted on `dev`."""

from pathlib import Path

import numpy as np
import scipy

from lexchoice.errors import LexchoiceError
from lexchoice.pronouns.members.posteriors import mixture, read_members, write_posteriors
from lexchoice.pronouns.task.corpus import load_corpora
from lexchoice.pronouns.task.submission import write_submission
from lexchoice.storage import Array, read_json, write_json

_FLOOR = 1e-12  # Keeps the logarithm finite while SLSQP tries a corner of the simplex.
_TOLERANCE = 1e-5  # Nats per example.
_RESTARTS = 10


def fit_weights(likelihoods: Array) -> Array:
    """Maximise equation 2, given each member's probability of the gold class by example."""
    count = likelihoods.shape[1]
    floored = likelihoods + _FLOOR

    def loss_and_gradient(weights: Array) -> tuple[float, Array]:
        mixed = floored @ weights
        return -np.log(mixed).mean(), -(floored / mixed[:, None]).mean(axis=0)

    uniform = start = np.full(count, 1 / count)
    for _ in range(_RESTARTS):
        found = scipy.optimize.minimize(
            loss_and_gradient,
            start,
            jac=True,
            method="SLSQP",
            bounds=[(0, 1)] * count,
            constraints={"type": "eq", "fun": lambda w: w.sum() - 1, "jac": np.ones_like},
            options={"ftol": 1e-14, "maxiter": 2000},
        ).x.clip(0)
        weights: Array = found / found.sum()
        # SLSQP can stop early and report success. For a concave objective, the steepest
        # slope towards a corner bounds the distance to the optimum.
        if (-loss_and_gradient(weights)[1]).max() - 1 < _TOLERANCE:
            return weights
        start = 0.99 * weights + 0.01 * uniform
    raise LexchoiceError(f"SLSQP found no optimum for the weights of {count} members")


def fit_ensemble(
    *, tables: list[Path], corpora: list[Path], weights: Path, members: list[str]
) -> None:
    """Stage: the members' weights, rounded to four decimals, without those that round to 0."""
    gold = load_corpora(corpora).with_labels().labels
    posteriors = read_members(tables, members).values()
    likelihoods = np.column_stack([table[np.arange(len(gold)), gold] for table in posteriors])
    rounded = zip(members, fit_weights(likelihoods).round(4).tolist(), strict=True)
    write_json(weights, {member: weight for member, weight in rounded if weight > 0})


def apply_ensemble(
    *,
    tables: list[Path],
    weights: Path,
    corpora: list[Path],
    table: Path,
    predictions: Path,
    members: list[str],
) -> None:
    """Stage: the mixture's posterior table and predictions for an evaluation set."""
    corpus, shares = load_corpora(corpora), read_json(weights)
    posteriors = read_members(tables, members)
    mixed = mixture([posteriors[member] for member in shares], list(shares.values()))
    write_posteriors(table, corpus.classes, mixed)
    write_submission(predictions, corpus, mixed.argmax(axis=1))
