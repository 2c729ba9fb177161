import numpy as np
import pytest

from lexchoice.pronouns.ensemble.interpolation import fit_ensemble, fit_weights
from lexchoice.pronouns.members.posteriors import write_posteriors
from lexchoice.storage import read_json
from tests.text import EN_FR, corpus_of, line


def expectation_maximisation(likelihoods, rounds=20_000):
    weights = np.full(likelihoods.shape[1], 1 / likelihoods.shape[1])
    for _ in range(rounds):
        weights *= (1 / (likelihoods @ weights)) @ likelihoods / len(likelihoods)
    return weights


@pytest.mark.parametrize(("members", "seed"), [(2, 0), (24, 1), (81, 2), (120, 3)])
def test_the_optimum_is_that_of_em(members, seed):
    # Like snapshots, neighbouring members are alike, and later ones are sure of themselves.
    rng = np.random.default_rng(seed)
    drift = rng.normal(0, 0.7, (400, members)).cumsum(axis=1)
    likelihoods = 1 / (1 + np.exp(-rng.normal(1, 1, (400, 1)) - drift))
    found, reference = fit_weights(likelihoods), expectation_maximisation(likelihoods)
    assert found.min() >= 0
    assert found.sum() == pytest.approx(1)
    gain = np.log(likelihoods @ found).mean() - np.log(likelihoods @ reference).mean()
    assert -1e-7 < gain < 1e-4
    assert found == pytest.approx(reference, abs=0.01)


def test_an_example_that_every_member_rules_out_is_ignored():
    likelihoods = np.array([[1, 0], [1, 0], [1, 0], [0, 1], [0, 0]])
    assert fit_weights(likelihoods) == pytest.approx([0.75, 0.25], abs=1e-5)


def test_stored_weights_are_rounded_and_leave_out_useless_members(tmp_path):
    lines = [line(label, "it", "REPLACE_0") for label in ("ce", "ce", "elle")]
    corpus_of(tmp_path, lines).save(tmp_path / "dev")
    members = ["ce", "elle", "elles"]
    for number, member in enumerate(members):
        write_posteriors(tmp_path / member, EN_FR.classes, np.eye(8)[[number] * 3])
    tables, weights = [tmp_path / member for member in members], tmp_path / "weights"
    fit_ensemble(tables=tables, corpora=[tmp_path / "dev"], weights=weights, members=members)
    assert read_json(weights) == {"ce": 0.6667, "elle": 0.3333}
