import itertools

import numpy as np
import pytest
from scipy import stats

from lexchoice import Score
from lexchoice.pronouns.scoring.significance import bootstrap, confidence_intervals, paired_test


def test_p_values_are_those_of_all_possible_swaps():
    gold = np.array([0, 0, 0, 0, 1, 1, 1, 2, 2, 2])
    first = np.array([0, 0, 0, 1, 1, 1, 0, 2, 2, 1])
    second = np.array([0, 1, 2, 0, 0, 0, 0, 1, 2, 0])

    def gap(swaps, metric):
        sides = np.where(swaps, second, first), np.where(swaps, first, second)
        a, b = (getattr(Score.of("abc", gold, side), metric) for side in sides)
        return abs(a - b)

    every = list(itertools.product([False, True], repeat=len(gold)))
    for metric, found in paired_test(3, gold, first, second).items():
        exact = np.mean([gap(swaps, metric) >= gap(every[0], metric) - 1e-9 for swaps in every])
        assert found == pytest.approx(exact, abs=0.02)
    assert set(paired_test(3, gold, first, first).values()) == {1}


def test_the_interval_of_one_class_is_the_binomial_one():
    intervals = confidence_intervals(np.array([[140, 60], [0, 0]]))
    expected = np.array(stats.binom.interval(0.95, 200, 0.7)) / 2
    assert intervals["accuracy"] == pytest.approx(expected, abs=0.51)
    assert intervals["macro_recall"] == pytest.approx(expected / 2, abs=0.26)


def test_with_seeds_the_test_is_that_of_all_swaps_of_the_means():
    rng = np.random.default_rng(3)
    gold, first, second = rng.integers(3, size=8), *rng.integers(3, size=(2, 2, 8))
    first[:, :5] = gold[:5]

    def gap(swaps):
        sides = np.where(swaps, second, first), np.where(swaps, first, second)
        one, other = (np.mean([Score.of("abc", gold, x).macro_f1 for x in side]) for side in sides)
        return abs(one - other)

    gaps = np.array(list(map(gap, itertools.product([False, True], repeat=8))))
    expected = np.mean(gaps >= gaps[0] - 1e-9)
    assert paired_test(3, gold, first, second)["macro_f1"] == pytest.approx(expected, abs=0.02)


def test_the_paired_bootstrap_has_the_spread_of_the_examples_that_differ():
    gold, first = np.zeros(400, int), np.repeat([0, 1], 200)
    second = np.where(np.arange(400) < 40, 1, first)
    one, other = (bootstrap(2, gold, x[None])["accuracy"] for x in (first, second))
    assert (one - other).mean() == pytest.approx(10, abs=0.1)
    assert (one - other).std() == pytest.approx(100 * (0.1 * 0.9 / 400) ** 0.5, rel=0.05)
