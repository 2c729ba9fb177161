import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax

from lexchoice.pronouns.ensemble.best import fit_pool
from lexchoice.pronouns.ensemble.decision import Decision
from lexchoice.pronouns.ensemble.habits import with_habits
from lexchoice.pronouns.ensemble.pooling import (
    Pool,
    calibration_error,
    cross_validated,
    features_of,
    folds_of,
    held_out,
    log_loss,
)
from lexchoice.pronouns.members.posteriors import write_posteriors
from lexchoice.pronouns.scoring.metrics import METRICS, Score
from lexchoice.storage import read_json
from tests.text import EN_FR, corpus_of, line


def sampled(table, rng):
    return (table.cumsum(axis=1) < rng.random((len(table), 1))).sum(axis=1)


def test_the_pool_finds_the_model_behind_the_labels():
    rng, true = np.random.default_rng(0), Pool([0.3, 0.0, 0.8], [0.5, -0.5, 0.0])
    features = features_of(rng.dirichlet([1, 1, 1], (3, 30_000)))
    found = Pool.fit(features, sampled(true.posteriors(features), rng), 1)
    np.testing.assert_allclose(found.weights, true.weights, atol=0.03)
    np.testing.assert_allclose(found.biases, true.biases, atol=0.03)


def test_an_overconfident_member_is_calibrated():
    rng = np.random.default_rng(1)
    scores = rng.normal(size=(4000, 4))
    gold, member = sampled(softmax(scores, axis=1), rng), softmax(3 * scores, axis=1)
    _, pooled = cross_validated(features_of([member]), gold, np.arange(4000) % 10)
    assert calibration_error(pooled, gold) < 0.03 < 0.2 < calibration_error(member, gold)


def test_cross_validation_holds_useless_members_back():
    rng = np.random.default_rng(2)
    tables = rng.dirichlet([1, 1, 1], (30, 100))
    gold = sampled(tables[-1], rng)
    penalty, pooled = cross_validated(features_of(tables), gold, np.arange(100) % 10)
    assert penalty >= 30
    assert log_loss(pooled, gold) < log_loss(tables[-1], gold) + 0.05


@given(st.lists(st.integers(0, 4), min_size=1))
def test_held_out_rows_return_to_their_places(folds):
    numbers = np.arange(len(folds))

    def predict(seen, new):
        assert not (seen & new).any()
        return numbers[new]

    assert held_out(np.array(folds), predict).tolist() == numbers.tolist()


@pytest.mark.parametrize(("ids", "folds"), [("aabcc", [0, 0, 1, 2, 2]), ("aaaab", [0, 2, 4, 6, 8])])
def test_folds_are_documents_where_there_are_enough(tmp_path, ids, folds):
    corpus = corpus_of(tmp_path, [line("il", "it", "REPLACE_0")] * 5, ids)
    assert folds_of(corpus).tolist() == folds


@pytest.mark.parametrize("metric", METRICS)
def test_no_reweighting_of_the_classes_beats_the_rule(metric):
    rng = np.random.default_rng(3)
    table = softmax(rng.normal([2.5, 0, -1.5], 1.2, (60_000, 3)), axis=1)
    gold = sampled(table, rng)

    def score(chosen):
        return getattr(Score.of("abc", gold, chosen), metric)

    grid = itertools.product([1], *[[1, 1.5, 2, 3, 5, 8, 14, 25]] * 2)
    searched = max(score((table * scales).argmax(axis=1)) for scales in grid)
    assert score(Decision.fit(table, metric).choose(table)) > searched - 0.3


def test_a_development_set_of_one_example_still_gives_a_pool(tmp_path):
    corpus_of(tmp_path, [line("il", "it", "REPLACE_0")]).save(tmp_path / "dev")
    write_posteriors(tmp_path / "table", EN_FR.classes, np.full((1, 8), 1 / 8))
    files = {"tables": [tmp_path / "table"] * 2, "corpora": [tmp_path / "dev"]}
    fit_pool(
        **files,
        pool=tmp_path / "pool",
        members=["a", "b"],
        metric="macro_f1",
        anchor="b",
        interchangeable=[],
    )
    losses = [own["log_loss"] for own in read_json(tmp_path / "pool")["cross_validation"].values()]
    assert losses == pytest.approx([np.log(8)] * 3)


def test_interchangeable_classes_share_their_probability_as_the_document_does(tmp_path):
    example = line("il", "it", "REPLACE_0")
    lines = [line(target="Cela cela"), example, line(target="cela on"), example, line(target="on")]
    corpus, table = corpus_of(tmp_path, lines, "aaabb"), np.full((2, 8), 1 / 8)
    found = with_habits(table, corpus, ["cela", "on"])
    columns = [EN_FR.classes.index(name) for name in ("cela", "on", "il")]
    np.testing.assert_allclose(found[:, columns], np.array([[4, 2, 3], [2, 4, 3]]) / 24)
