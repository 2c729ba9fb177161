import itertools
import json

import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import approx_fprime

from lexchoice.config.translation import Tuning
from lexchoice.corpus.side import Side
from lexchoice.translation.decoder.decoding import Decoder, Translations
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.tuning.bleu import bleu
from lexchoice.translation.tuning.candidates import Candidates
from lexchoice.translation.tuning.mert import line_search
from lexchoice.translation.tuning.risk import Risk
from lexchoice.translation.tuning.rounds import tune_weights
from tests.bitexts import decoding, random_pairs

WORDS = st.lists(st.sampled_from("abc"), min_size=1, max_size=9)


def random_candidates(seed, lines=6, size=5):
    """With whole numbers for features, so that lines are parallel and crossings coincide."""
    rng, count = np.random.default_rng(seed), lines * size
    outputs, references = (
        Side.of(rng.choice(list("ab"), rng.integers(4, 9)) for _ in range(n))
        for n in (count, lines)
    )
    features = np.column_stack([rng.integers(-3, 4, (count, 15)), np.zeros(count)])
    return Candidates.of(
        Translations(np.arange(count) // size, outputs, features, None, None, None), [references]
    )


@given(WORDS, st.lists(WORDS, min_size=1, max_size=3))
def test_the_statistics_are_sacrebleus(output, references):
    found = Translations(np.arange(1), Side.of([output]), np.zeros((1, 16)), None, None, None)
    (row,) = Candidates.of(found, [Side.of([one]) for one in references]).statistics
    expected = sacrebleu.corpus_bleu([" ".join(output)], [[" ".join(x)] for x in references])
    assert row.tolist() == [*expected.counts, *expected.totals, expected.ref_len]
    assert not all(expected.counts) or bleu(row.astype(int)) == pytest.approx(expected.score)


@pytest.mark.parametrize("seed", range(20))
def test_the_line_search_is_exact(seed):
    pool = random_candidates(seed)
    scores, slopes = np.ascontiguousarray(pool.features.T[:2], float)

    def at(step):
        chosen = pool.bounds[:-1] + (scores + step * slopes).reshape(6, 5).argmax(axis=1)
        return bleu(pool.statistics[chosen].sum(axis=0))

    order = np.lexsort((slopes, pool.lines))
    step, best = line_search(scores, slopes, order, pool.bounds, pool.statistics)
    assert best == at(step) == max(map(at, np.arange(-7.001, 7, 1 / 61)))


@pytest.mark.parametrize("seed", range(3))
def test_the_risks_gradient_is_its_slope(seed):
    risk, point = (
        Risk(random_candidates(seed), np.zeros(15), 2),
        np.random.default_rng(seed).normal(0, 0.05, 15),
    )
    np.testing.assert_allclose(
        risk(point)[1], approx_fprime(point, lambda x: risk(x)[0]), atol=1e-5
    )


def test_each_candidate_is_kept_once():
    one, other = random_candidates(1), random_candidates(2)
    both = one.joined(other).joined(one)
    assert both.bounds.tolist() == list(range(0, 61, 10))
    np.testing.assert_array_equal(both.features[5:10], other.features[:5])


@pytest.fixture
def tune(toy_system, tmp_path):
    Bitext.of(random_pairs(40, 3)).save(tmp_path / "dev")

    def run(tuner, seed=1, threads=1):
        tune_weights(
            table=toy_system / "table",
            lm=toy_system / "lm",
            bitext=tmp_path / "dev",
            weights=tmp_path / "weights",
            system=decoding(beam=10),
            tuning=Tuning(tuner=tuner, rounds=4, nbest=30, restarts=3, penalty=1),
            seed=seed,
            checkpoint=tmp_path / "checkpoint",
            threads=threads,
        )
        (tmp_path / "checkpoint").unlink(missing_ok=True)  # As the runner does.
        return json.loads((tmp_path / "weights").read_text())

    return run


@pytest.mark.parametrize("tuner", ["mert", "risk"])
def test_tuning_gains_and_depends_on_the_seed_alone(tune, tuner):
    found = tune(tuner)
    (chosen, *_) = (x for x in found["rounds"] if x["weights"] == found["weights"])
    assert chosen["bleu"] > found["rounds"][0]["bleu"] + 1
    assert found["weights"]["unknown_words"] == 1
    assert tune(tuner, threads=2) == found != tune(tuner, seed=2)
    assert tune("none")["weights"] == DEFAULT_WEIGHTS


@pytest.mark.parametrize("tuner", ["mert", "risk"])
def test_a_stopped_run_goes_on_to_the_same_weights(tune, tuner, monkeypatch):
    straight, calls, decode = tune(tuner), itertools.count(1), Decoder.decode

    def stopping(*arguments):
        if next(calls) == 3:
            raise KeyboardInterrupt
        return decode(*arguments)

    monkeypatch.setattr(Decoder, "decode", stopping)
    with pytest.raises(KeyboardInterrupt):
        tune(tuner)
    assert tune(tuner) == straight
    assert next(calls) == len(straight["rounds"]) + 2
