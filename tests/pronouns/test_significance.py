import itertools

import numpy as np
import pytest
from scipy import stats

from lexchoice import Score
from lexchoice.pronouns.scoring.significance import confidence_intervals, paired_test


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
